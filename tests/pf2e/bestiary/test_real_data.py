"""The traps of the real data, each on a creature that shows it."""

import pytest

from battlearena.core.status import Status
from battlearena.pf2e.abilities.glossary import grab, knockdown
from battlearena.pf2e.abilities.language.conditions import Permanent
from battlearena.pf2e.abilities.language.rules import Quality
from battlearena.pf2e.abilities.language.zones import Aura
from battlearena.pf2e.abilities.parts import Resistance
from tests.pf2e.bestiary.invented import ability


def strike(creature, name):
    return next(strike for strike in creature.strikes if strike.name == name)


def damage(creature, name):
    return [str(part) for part in strike(creature, name).damage]


@pytest.fixture
def find(real_bestiary):
    return real_bestiary.find


def test_every_npc_is_read_but_one_that_has_no_hit_points(real_bestiary):
    imported = [listing for listing in real_bestiary.listings if listing.pack != "starter"]
    assert len(imported) == 5733 - 1
    assert sum(listing.rarity == "common" for listing in imported) == 2141
    assert not real_bestiary.knows("Phantasmal Protagonist")


def test_every_stat_block_holds_together(real_bestiary):
    for listing in real_bestiary.listings:
        creature = listing.creature
        names = {entry.name for entry in creature.abilities}
        for attack in creature.strikes:
            assert names.issuperset(attack.riders), creature.name
            assert attack.gear in ("", *creature.gear_named), creature.name
        for entry in creature.abilities:
            if entry.status is not Status.ENFORCED:
                assert entry.reason, (creature.name, entry.name)
                assert not entry.rules, (creature.name, entry.name)
            if entry.casting:
                assert entry.casting.pool in ("", *creature.pools), (creature.name, entry.name)
            assert not any(mark in entry.text for mark in ("@UUID", "@Check", "@Damage", "<p>")), (
                creature.name
            )


@pytest.mark.parametrize(
    ("name", "abilities"),
    [
        ("Wolf", ["Knockdown", "Pack Attack"]),
        ("Boar", ["Ferocity", "Boar Charge"]),
        ("Hell Hound", ["Hellfire Breath", "Pack Attack"]),
        ("Owlbear", ["Bloodcurdling Screech", "Grab"]),
        ("Ghoul", ["Paralysis", "Void Healing"]),
        ("Troll", ["Regeneration 20 (Deactivated by Acid or Fire)", "Attack of Opportunity", "Rend"]),
        ("Dwarf Warrior", ["Dwarven Doughtiness", "Shield Block"]),
        ("Hobgoblin Soldier", ["Formation", "Reactive Strike", "Shield Block"]),
        ("Goblin Warrior", ["Goblin Scuttle"]),
        ("Kobold Warrior", ["Sneak Attack"]),
        ("Animated Armor", ["Construct Armor (Hardness 9)"]),
        ("Spider Swarm", ["Swarming Bites", "Spider Swarm Venom", "Swarm Mind"]),
        ("Giant Scorpion", ["Constrict", "Grab", "Giant Scorpion Venom"]),
        ("Leopard", ["Pounce", "Sneak Attack"]),
        ("Valkyrie", ["Reactive Strike"]),
        ("Tooth Fairy", ["Sleep"]),
    ],
)
def test_the_commonest_abilities_are_enforced(find, name, abilities):
    assert {ability(find(name), entry).status for entry in abilities} == {Status.ENFORCED}


def test_grab_and_knockdown_follow_the_creatures_own_book(find):
    assert ability(find("Owlbear"), "Grab").rules == grab(legacy=True)
    assert "With no roll" in ability(find("Owlbear"), "Grab").text
    assert ability(find("Crocodile"), "Grab").rules == grab()
    assert ability(find("Giant Whiptail Centipede"), "Knockdown").rules == knockdown(legacy=True)
    assert "Trip" in ability(find("Wolf"), "Knockdown").text


def test_a_grabber_with_no_athletics_rolls_untrained(find):
    mosquito = find("Giant Mosquito")
    assert mosquito.skill("athletics") == mosquito.attributes["str"]


def test_immunities_that_traits_bring(find):
    assert "mental" in find("Skeleton Guard").immune
    assert "poison" in find("Scarecrow").immune
    assert "prone" in find("Rat Swarm").immune
    assert "bleed" in find("Revenant").immune
    assert ability(find("Ecorche"), "Void Healing").rules == (Quality("void-healing"),)


def test_a_resistance_kept_in_a_rule_element(find):
    exceptions = "force", "ghost-touch", "spirit", "vitality"
    assert find("Wraith").resistances == (Resistance("all", 5, exceptions, ("non-magical",)),)


def test_damage_entries(find):
    assert damage(find("Deinonychus"), "Talon")[1] == "1d4 persistent bleed"
    assert damage(find("Giant Toad"), "Tongue") == []
    assert find("Spider Swarm").strikes == ()
    assert damage(find("Goblin Pyro"), "Torch") == ["1d4 bludgeoning", "1 fire"]
    assert all(attack.damage[0].type != "bleed" for attack in find("Sedacthy Scout").strikes)


def test_riders(find):
    assert ability(find("Majungasaurus"), "Grab").rules == grab()
    assert find("Giant Rat").strikes[0].riders == ("Putrid Plague",)


def test_reach_and_range(find):
    assert find("Stonefish").strikes[0].reach == 0
    assert strike(find("Aapoph Granitescale"), "Longspear").reach == 10
    assert strike(find("Goblin Warrior"), "Shortbow").increment == 60
    assert strike(find("Ogre Warrior"), "Javelin").increment == 30
    assert strike(find("Drthak"), "Screech").farthest == 60
    assert find("Azarketi Crab Catcher").strikes


def test_troops_and_ranges_of_actions_are_read(find):
    regiment = find("Archer Regiment")
    assert not find("Mitflit Vermin Cavalry").unsupported
    assert ability(regiment, "Dagger Defense").cost == "1 to 3"


def test_restricted_reactive_strikes(find):
    (reaction,) = next(entry.rules for entry in find("Giant Scorpion").abilities if "Reactive" in entry.name)
    assert reaction.effects[0].strikes == ("Stinger",)
    assert ability(find("Giant Viper"), "Coiled Strike (Special)").status is Status.ENFORCED


def test_a_zombie_is_slowed_once(find):
    rules = [rule for entry in find("Plague Zombie").abilities for rule in entry.rules]
    assert sum(isinstance(rule, Permanent) for rule in rules) == 1


def test_hardness_and_broken_armor(find):
    armor = find("Animated Armor")
    (grant,) = ability(armor, "Construct Armor (Hardness 9)").rules[0].effects[0].effects
    assert (armor.hardness, armor.ac + grant.rules[0].value) == (9, 13)


def test_a_poison_stage_whose_damage_has_no_tag(find):
    (venom,) = ability(find("Giant Scorpion"), "Giant Scorpion Venom").rules[0].effects
    assert [str(stage.effects[0].damage[0]) for stage in venom.stages] == [
        "1d10 poison",
        "2d10 poison",
        "2d10 poison",
    ]


def test_a_damage_aura_that_gives_no_timing_has_the_glossarys(find):
    ((_, aura),) = find("Combusted").rules.of(Aura)
    assert aura.when == ("enters", "starts")


def test_speeds(find):
    assert find("Goblin Shark").speeds.land == find("Kinzaruk").speeds.land == 0
    assert "Air Walk 25 feet" in find("Thanadaemon").unsupported
    assert ability(find("Icewyrm"), "Ice burrow only").status is Status.ENFORCED


def test_traits_and_skills(find):
    assert find("Ghoul").traits == ("ghoul", "undead", "unholy")
    assert "kholo" in find("Kholo Hunter").traits
    assert all(name.isalpha() for name in find("Spear Frog").skills)


def test_rituals_are_inert(find):
    assert any("ritual" in entry.reason for entry in find("Priest of Pharasma").abilities)


def test_the_same_name_in_two_books(find):
    assert find("Barghest").remaster
    assert not find("Barghest", "Bestiary").remaster


def test_an_elite_flag_is_applied(find):
    valet = find("Mummy Valet")
    assert (valet.level, valet.hp, valet.ac) == (7, 130, 25)


def test_like_weapons_of_two_metals_are_two_items(real_bestiary):
    elf = real_bestiary.find("Ekujae Guardian")
    for name in "Silver Dagger", "Cold Iron Dagger":
        assert (strike(elf, name).gear, elf.gear_named[name].count) == (name, 1)


def test_a_tail_named_for_a_weapon_is_not_held(real_creature):
    assert real_creature("Snapdrake").gear == ()


def test_a_spell_that_needs_a_dc_which_the_data_lacks_is_unsupported(real_bestiary):
    assert ability(real_bestiary.find("Kitsune Trickster"), "Charm").status is Status.UNSUPPORTED
