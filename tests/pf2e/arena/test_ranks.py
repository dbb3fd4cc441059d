import pytest

from battlearena.pf2e.abilities.index import damage_in
from battlearena.pf2e.abilities.language.base import terms
from battlearena.pf2e.abilities.language.rules import Casting
from battlearena.pf2e.abilities.spells import cast
from battlearena.pf2e.abilities.terms import Formula
from battlearena.pf2e.arena.ranks import Rank, promote
from tests.pf2e.bestiary.invented import ability, action, attack, npc, read, spell, spell_list
from tests.pf2e.scenario import Skirmish, dummy

VENOM = "<p>Saving Throw DC 16 Fortitude</p><p>Stage 1 1d4 poison damage (1 round)</p>"
BITES = (
    "<p>Each enemy in its space takes 2d6 piercing damage (DC 17 basic Reflex save). "
    "Those who fail also take 1d4 acid damage.</p>"
)
NEWT = read(
    npc(
        "Newt",
        attack("Jaws", ("1d8+3", "piercing"), ("1d6", "fire"), effects=["venom"]),
        attack("Ember", ("1d4", "fire", "persistent")),
        action("Venom", VENOM, traits=["poison"]),
        action("Bites", BITES, 1),
        spell_list("innate"),
        spell("Hydraulic Push", "innate"),
        spell("Divine Lance", "innate", traits=["cantrip"]),
        level=2,
    )
)
RANKS = pytest.mark.parametrize(("rank", "bonus"), [(Rank.VETERAN, 1), (Rank.ELITE, 2)])


@pytest.mark.parametrize(("level", "veteran", "elite"), [(-1, 2, 5), (0, 2, 5), (1, 2, 5), (4, 8, 20)])
def test_hit_points_rise_by_level_counted_as_at_least_one(level, veteran, elite):
    creature = read(npc(level=level))
    assert [promote(creature, rank).hp - creature.hp for rank in Rank] == [veteran, elite]


@RANKS
def test_ac_attacks_and_skills_rise_but_not_saves_perception_or_level(rank, bonus):
    promoted = promote(NEWT, rank)
    assert promoted.name == f"{rank.title()} Newt"
    assert (promoted.ac, promoted.strikes[0].attack) == (17 + bonus, 10 + bonus)
    assert (promoted.skill("athletics"), promoted.skill("acrobatics")) == (8 + bonus, 1 + bonus)
    assert (promoted.saves, promoted.perception, promoted.level) == (NEWT.saves, 7, 2)


@RANKS
def test_a_strike_gains_damage_once_and_never_on_persistent_damage_or_poison(rank, bonus):
    promoted = promote(NEWT, rank)
    damage = [[str(part) for part in strike.damage] for strike in promoted.strikes]
    assert damage == [[f"1d8+{3 + bonus} piercing", "1d6 fire"], ["1d4 persistent fire"]]
    (venom,) = ability(promoted, "Venom").rules[0].effects
    assert (venom.dc, str(venom.stages[0].effects[0].damage[0])) == (16 + bonus, "1d4 poison")


@RANKS
def test_a_basic_save_gains_double_on_its_main_damage(rank, bonus):
    (save,) = ability(promote(NEWT, rank), "Bites").rules[0].effects
    assert (save.dc, str(save.basic[0])) == (17 + bonus, f"2d6+{2 * bonus} piercing")
    assert str(save.failure[0].damage[0]) == "1d4 acid"


@RANKS
def test_a_spell_from_a_slot_gains_double_and_a_cantrip_does_not(rank, bonus):
    promoted = promote(NEWT, rank)
    push, lance = ability(promoted, "Hydraulic Push"), ability(promoted, "Divine Lance")
    assert (push.casting.dc, push.casting.attack) == (18 + bonus, 10 + bonus)
    assert next(damage_in(push.rules[0].effects)).formula == Formula(3, 6, 2 * bonus)
    assert next(damage_in(lance.rules[0].effects)).formula == Formula(2, 4, bonus)


def found_in(creature, name, kind):
    rules = ability(creature, name).rules
    return next(term for rule in rules for term in terms(rule) if type(term).__name__ == kind)


@pytest.mark.parametrize(
    ("creature", "name", "kind", "field"),
    [
        ("Gelatinous Cube", "Engulf", "TakeIn", "escape_dc"),
        ("Cave Fisher", "Sticky Filament", "Hold", "escape_dc"),
        ("Mist Stalker", "Solidify Mist", "WhileInside", "escape_dc"),
        ("Draugr", "The Sea's Revenge", "AsSpell", "dc"),
        ("Slurk", "Belly Grease", "SaveOrSkill", "dc"),
        ("Tyrannosaurus", "Fling", "Toss", "dc"),
        ("Hryngar Sharpshooter", "Bola Bolt", "Removable", "dc"),
        ("Living Tar", "Adhesive Mass", "StickWeapon", "dc"),
        ("Tripkee Scout", "Hurl Net", "SpellAttack", "modifier"),
        ("Rust Monster", "Antenna Disarm", "SkillCheck", "modifier"),
    ],
)
def test_every_printed_dc_and_modifier_rises(real_bestiary, creature, name, kind, field):
    printed = real_bestiary.find(creature)
    before, after = (found_in(each, name, kind) for each in (printed, promote(printed, Rank.ELITE)))
    assert getattr(after, field) == getattr(before, field) + 2


def test_a_flat_check_does_not_rise(real_bestiary):
    printed = real_bestiary.find("Flumph")
    flumphs = printed, promote(printed, Rank.ELITE)
    assert len({found_in(each, "Upside Down", "FlatCheck").dc for each in flumphs}) == 1


@pytest.mark.parametrize(
    ("creature", "name", "damage"),
    [
        ("Tyrannosaurus", "Swallow Whole", "3d6+10 bludgeoning"),
        ("Stone Mauler", "Spike Stones", "2d6+2 piercing"),
        ("Wolf", "Knockdown", "1d6 bludgeoning"),
    ],
)
def test_a_gullet_and_an_aura_gain_damage_but_a_trips_fall_does_not(real_bestiary, creature, name, damage):
    promoted = promote(real_bestiary.find(creature), Rank.ELITE)
    assert str(found_in(promoted, name, "Harm").damage[0]) == damage


def test_a_barrage_gains_damage_once_and_not_for_each_missile():
    mage = promote(dummy(abilities=(cast("Force Barrage", Casting(1, 20, 10)),)), Rank.ELITE)
    game = Skirmish([(mage, 0, 0)], [(dummy(), 3, 0)])
    three = next(option.id for option in game.fight.decision.options if option.actions == 3)
    assert game.do(three, dice="d4=1,1,1").damage == [3 * (1 + 1) + 2]


@pytest.mark.parametrize(("creature", "damage"), [("Dig-Widget", "20"), ("Warped Brew Morlock", "2d6")])
def test_what_it_suffers_by_its_own_abilities_does_not_rise(real_bestiary, creature, damage):
    abilities = promote(real_bestiary.find(creature), Rank.ELITE).abilities
    found = (term for each in abilities for rule in each.rules for term in terms(rule))
    assert damage in {str(term.damage[0].formula) for term in found if type(term).__name__ == "Harm"}
