"""Talismans for Strikes."""

from functools import partial

import pytest
from msgspec.structs import replace

from battlearena.pf2e.abilities.glossary import reactive_strike, sneak_attack
from battlearena.pf2e.abilities.language.actions import TakeAction
from battlearena.pf2e.abilities.language.checks import MakeStrike
from battlearena.pf2e.abilities.language.conditions import Inflict
from battlearena.pf2e.abilities.language.persistent import EndPersistent
from battlearena.pf2e.abilities.language.rules import Activity
from battlearena.pf2e.abilities.parts import Gear, Weakness
from battlearena.pf2e.abilities.specialization import critical_specialization
from battlearena.pf2e.abilities.spells import as_spell
from battlearena.pf2e.abilities.terms import Condition, Formula, Size
from battlearena.pf2e.bestiary.characters.character import Feature
from battlearena.pf2e.bestiary.characters.pregenerated import pregenerated
from battlearena.pf2e.bestiary.characters.stat_block import stat_block
from battlearena.pf2e.bestiary.items.item import Carried
from battlearena.pf2e.bestiary.items.outfitting import outfit
from tests.pf2e.items.charmed import ARCHER, FOE, SHIELDED, SWORD, bot_choice, given, lingering, staged
from tests.pf2e.scenario import Skirmish, dummy, strike

OFF_GUARD = Inflict(Condition.OFF_GUARD)
SNEAKY = {"Sneak Attack": sneak_attack(Formula(3, 6))}
SWING = "Strike: Sword", "Foe"
SHOOT = "Strike: Crossbow", "Foe"
WEREWOLF = dummy("Foe", weaknesses=(Weakness("silver", 5),))


@pytest.fixture
def having(real_shop):
    return partial(staged, real_shop)


def exposed(game):
    return game.apply(OFF_GUARD, source=game[0], target=game[1])


@pytest.mark.parametrize(("grade", "runes"), [("", 1), (" (Greater)", 2), (" (Major)", 3)])
def test_a_crystal_gives_fundamental_runes_for_the_turn(having, grade, runes):
    game, ones = having(f"Potency Crystal{grade}"), "1" + ",1" * runes
    game.do(*SWING, "Potency Crystal", dice=f"d20=10 d8={ones}").do(*SWING, dice="d20=2")
    game.turn_of(game[0]).do(*SWING, dice="d20=10 d8=1")
    assert (game.modifiers, game.damage) == ([10 + runes, 5 + runes, 10], [5 + runes, 5])


def test_a_crystal_adds_only_what_the_weapon_lacks(having):
    game = having("Weapon Potency (+1)", "Potency Crystal").do(
        *SWING, "Potency Crystal", dice="d20=10 d8=1,1"
    )
    assert game.modifiers == [11]


def test_a_crystal_used_on_an_enemys_turn_ends_with_that_turn(having):
    game = having("Potency Crystal", rules={"Reactive Strike": reactive_strike()})
    game.turn_of(game[1]).do("Stride", (3, 0), "Reactive Strike", "Potency Crystal", dice="d20=2")
    assert game[0].effects
    assert not game.turn_of(game[0])[0].effects


def test_a_talisman_needs_its_weapon_in_hand(having):
    game = having("Fear Gem", strikes=(SWORD, replace(SWORD, name="Fist", gear="")))
    assert game.offers("Fear Gem")
    assert not game.hold(game[0]).offers("Fear Gem")


def test_a_talisman_on_handwraps_needs_nothing_in_hand(real_shop):
    wraps, gem = (real_shop.find(name) for name in ("Handwraps of Mighty Blows", "Fear Gem"))
    monk, unfit = stat_block(pregenerated("fighter", 1), [Carried(wraps), Carried(gem, on=wraps.name)])
    assert (unfit, Skirmish([(monk, 0, 0)], [(FOE, 1, 0)]).offers("Fear Gem")) == ([], True)


def test_a_claw_gives_the_critical_specialization(having):
    game = having("Predator's Claw").do(*SWING, "Predator's Claw", dice="d20=20 d8=1")
    assert Condition.OFF_GUARD in game[1].conditions
    game = having("Predator's Claw", strikes=(replace(SWORD, group="pick"),))
    game.do(*SWING, "Predator's Claw", dice="d20=20 d8=1").do(*SWING, dice="d20=20 d8=1")
    assert game.damage == [12, 10]


def test_a_claw_is_not_offered_to_one_who_has_the_specialization(having):
    game = having("Predator's Claw", rules={"Mastery": critical_specialization("sword", 20)})
    assert game.do(*SWING, dice="d20=20 d8=1").topic == "action"


def test_a_beak_adds_precision_damage_against_the_off_guard(having):
    game = having("Bloodseeker Beak").do(*SWING, dice="d20=10 d8=1")
    exposed(game).do(*SWING, "Bloodseeker Beak", dice="d20=15 d8=1 d4=3")
    assert (game.damage, lingering(game[1])) == ([5, 8], [])


def test_a_beak_makes_a_sneak_attack_bleed(having):
    game = exposed(having("Bloodseeker Beak", rules=SNEAKY))
    game.do(*SWING, "Bloodseeker Beak", dice="d20=10 d8=1 d6=1,1,1 d4=3")
    assert (game.damage, lingering(game[1])) == ([11], ["1d4 persistent bleed"])


@pytest.mark.parametrize(("feats", "dice"), [({}, "1d6"), ({"Twist the Knife": ()}, "3d6")])
def test_a_knot_leaves_its_victim_off_guard_while_it_bleeds(having, feats, dice):
    game = having("Murderer's Knot", rules=SNEAKY | feats, allies=[(dummy("Pal"), 2, 0)])
    game.do(*SWING, "Murderer's Knot", dice="d20=10 d8=1 d6=1,1,1")
    assert (lingering(game[2]), [*game[2].conditions]) == (
        [f"{dice} persistent bleed"],
        [Condition.OFF_GUARD],
    )
    assert not game.apply(EndPersistent(), source=game[2], target=game[2])[2].conditions


@pytest.mark.parametrize(("save", "stunned"), [(20, None), (12, 1), (11, 2)])
def test_a_coil_stuns(having, save, stunned):
    game = exposed(having("Dazing Coil")).do(*SWING, "Dazing Coil", dice=f"d20=10 d8=1 d20={save}")
    assert (game.checks[-1][1], game[1].conditions.get(Condition.STUNNED)) == (31, stunned)


def test_a_sliver_dispels(having):
    game = having("Dispelling Sliver")
    game.apply(as_spell("Fleet Step", 1, 39, aimed=False), source=game[1], target=game[1])
    game.do(*SWING, "Dispelling Sliver", dice="d20=10 d8=1 d20=10")
    assert (game.modifiers[-1], game[1].effects) == (29, ())


@pytest.mark.parametrize(
    ("roll", "feats", "foe", "frightened"),
    [
        (10, {}, FOE, 1),
        (20, {}, FOE, 2),
        (20, {"Intimidating Strike": ()}, FOE, 3),
        (10, {}, dummy("Foe", traits=("mindless",)), None),
        (10, {}, dummy("Foe", hardness=10), None),
    ],
)
def test_a_gem_frightens_whom_it_damages(having, roll, feats, foe, frightened):
    game = having("Fear Gem", rules=feats, foes=[(foe, 1, 0)]).do("Fear Gem", dice=f"d20={roll} d8=1")
    assert (game[1].conditions.get(Condition.FRIGHTENED), game[0].actions) == (frightened, 1)


def test_a_talisman_knows_the_feats_on_a_sheet(real_shop):
    sheet = pregenerated("fighter", 4)
    sheet = replace(sheet, features=(*sheet.features, Feature("Intimidating Strike")))
    weapon = next(
        each.item.name for each in sheet.gear if each.item.weapon and not each.item.weapon.increment
    )
    fighter, _ = stat_block(sheet, [Carried(real_shop.find("Fear Gem"), on=weapon)])
    [gem] = next(ability for ability in fighter.abilities if ability.name == "Fear Gem").rules
    assert "frightened 3" in gem.explain()


@pytest.mark.parametrize("hands", ["1", "2"])
def test_a_cube_trips_at_the_same_penalty(having, hands):
    game = having("Iron Cube", gear=(Gear("Sword", hands),))
    game.do("Iron Cube", "Trip it", dice="d20=10 d8=1 d20=10 d6=3,3").do(*SWING, dice="d20=2")
    assert (game.modifiers, game.damage) == ([10, 10, 0], [5, 6])
    assert Condition.PRONE in game[1].conditions


def test_with_slam_down_a_cube_trips_anything_and_harder(having):
    foes = [(dummy("Foe", size=Size.HUGE), 1, 0)]
    game = having("Iron Cube", foes=foes).do("Iron Cube", dice="d20=10 d8=1")
    assert (game.damage, game.topic) == ([5], "action")
    game = having("Iron Cube", foes=foes, rules={"Slam Down": ()})
    assert game.do("Iron Cube", "Trip it", dice="d20=10 d8=1 d20=10 d8=8,8").damage == [5, 16]


def test_a_tooth_catches_a_foe_off_guard_for_the_turn(having):
    game = having("Gallows Tooth").do("Gallows Tooth", dice="d20=2").do(*SWING, dice="d20=2")
    game.turn_of(game[0]).do(*SWING, dice="d20=2")
    assert [dc for _, dc, _ in game.checks] == [18, 18, 20]


@pytest.mark.parametrize(("feats", "reaction_left"), [({}, False), ({"Reactive Strike": ()}, True)])
def test_a_fang_strikes_at_an_opening_with_venom(having, feats, reaction_left):
    game = having("Viper's Fang", rules=feats)
    game.turn_of(game[1]).do("Stride", (3, 0), "Viper's Fang", dice="d20=10 d8=1 d20=15 d10=1,2,3")
    assert (game.damage, game[1].conditions, game[0].reaction) == (
        [5, 6],
        {Condition.ENFEEBLED: 1},
        reaction_left,
    )


def test_a_menuki_gives_forceful_and_sweep(having):
    game = having("Tiger Menuki", foes=[(FOE, 1, 0), (dummy("Other"), 0, 1)])
    game.do(*SWING, "Tiger Menuki", dice="d20=2").do("Strike: Sword", "Other", dice="d20=15 d8=1")
    assert (game.modifiers, game.damage) == ([10, 6], [6])


def test_a_cartridge_turns_one_shot_to_energy(having):
    game = having("Energized Cartridge", foes=[(dummy("Foe", immunities=("piercing",)), 3, 0)], **ARCHER)
    game.do(*SHOOT, "Energized Cartridge", "Cold", dice="d20=20 d8=3").do(*SHOOT, dice="d20=15 d8=3")
    assert (game.damage, lingering(game[1])) == ([6, 0], ["1d6 persistent cold"])


def test_an_orb_spares_one_shot_its_flat_check(having):
    game = having("Goblin-Eye Orb", **ARCHER)
    game.apply(Inflict(Condition.INVISIBLE), source=game[1], target=game[1])
    game.do(*SHOOT, "Goblin-Eye Orb", dice="d20=10 d8=3").do(*SHOOT, dice="d20=10")
    assert (game.damage, len(game.checks)) == ([3], 1)


@pytest.mark.parametrize(("grade", "x", "usual"), [("", 8, 3), (" (Greater)", 16, -1), (" (Major)", 17, -3)])
def test_a_bead_spares_one_shot_its_range_penalty(having, grade, x, usual):
    game = having(f"Sniper's Bead{grade}", foes=[(FOE, x, 0)], **ARCHER)
    assert game.do(*SHOOT, "Sniper's Bead", dice="d20=2").do(*SHOOT, dice="d20=2").modifiers == [10, usual]


def test_a_bead_is_no_help_beyond_its_increments(having):
    assert having("Sniper's Bead", foes=[(FOE, 9, 0)], **ARCHER).do(*SHOOT, dice="d20=2").modifiers == [6]


@pytest.mark.parametrize("grade", ["Low", "Standard", "High"])
def test_an_orb_makes_a_weapon_silver(having, grade):
    game = having(f"Alloy Orb ({grade}-Grade)", foes=[(WEREWOLF, 1, 0)])
    game.do(f"Alloy Orb ({grade}-Grade) (silver)").do(*SWING, dice="d20=10 d8=1")
    assert (game.damage, game.offers("Alloy Orb")) == ([10], False)


def test_an_arrowhead_lets_a_sword_be_thrown_and_return(having):
    game = having("Dragonbone Arrowhead", foes=[(FOE, 4, 0)]).do("Dragonbone Arrowhead")
    game.do("Strike: Sword (thrown)", "Foe", dice="d20=12 d8=1")
    assert (game.modifiers, game.damage, len(game[0].held)) == ([8], [5], 1)
    assert not game.turn_of(game[0]).offers("Strike: Sword (thrown)")


@pytest.mark.parametrize(("grade", "more"), [("", 3), (" (Greater)", 5)])
def test_a_stone_bears_a_grudge_against_one_foe(having, grade, more):
    game = having(f"Grudgestone{grade}", foes=[(FOE, 1, 0), (dummy("Other"), 0, 1)])
    game.turn_of(game[1]).do("Strike: Club", "Hero", "Grudgestone", dice="d20=20 d6=1").turn_of(game[0])
    game.do(*SWING, dice="d20=10 d8=1").do("Strike: Sword", "Other", dice="d20=15 d8=1")
    assert game.damage == [10, 5 + more, 5]


def test_a_bauble_leaves_those_in_reach_off_guard(having):
    game = having("Jade Bauble", foes=[(FOE, 1, 0), (dummy("Other"), 2, 0)]).do("Jade Bauble")
    assert [Condition.OFF_GUARD in game[n].conditions for n in (0, 1, 2)] == [False, True, False]
    assert not game.turn_of(game[0])[1].conditions


@pytest.mark.parametrize(
    ("names", "changes", "cause"),
    [
        (["Viper's Fang"], {"level": 8}, "master with Sword"),
        (["Goblin-Eye Orb"], {}, "no crossbow or firearm"),
        (["Sniper's Bead"], {}, "two-handed crossbow"),
        (["Dragonbone Arrowhead"], ARCHER, "no melee or thrown weapon"),
        (["Weapon Potency (+1)", "Grievous", "Alloy Orb (Low-Grade)"], {}, "above level 8"),
        (["Jade Cat"], {"skills": {}}, "trained in Acrobatics"),
    ],
)
def test_a_talisman_that_cannot_work_is_refused_with_the_cause(real_shop, names, changes, cause):
    ((_, reason),) = given(real_shop, *names, **changes).unfit
    assert cause in reason


def test_the_bot_picks_the_metal_that_hurts_and_saves_the_orb_otherwise(having):
    assert bot_choice(having("Alloy Orb (Low-Grade)", foes=[(WEREWOLF, 1, 0)])).endswith("(silver)")
    assert "Alloy" not in bot_choice(having("Alloy Orb (Low-Grade)", foes=[(FOE, 9, 0)]))


FLURRY = {"Flurry": [Activity(1, (MakeStrike(times=2, combined=True),))]}
FLAIL = replace(SWORD, traits=("trip",))


def test_a_beak_adds_to_only_one_of_two_strikes_that_combine(having):
    game = exposed(having("Bloodseeker Beak", rules=FLURRY))
    assert game.do(
        "Flurry", "Bloodseeker Beak", "Sword at Foe", dice="d20=10 d8=1 d4=3 d20=15 d8=1"
    ).damage == [13]


def test_a_claw_serves_the_first_of_two_strikes_that_combine(having):
    game = having("Predator's Claw", rules=FLURRY)
    game.do("Flurry", "Predator's Claw", "Sword at Foe", dice="d20=20 d8=1 d20=2")
    assert Condition.OFF_GUARD in game[1].conditions


def test_a_listed_crossbow_takes_a_talisman_for_crossbows(real_bestiary):
    cartridge = Carried(real_bestiary.shop.find("Energized Cartridge"), on="Hand Crossbow")
    assert outfit(real_bestiary.find("Drow Priestess"), [cartridge]).unfit == []


def test_a_talisman_and_a_feature_cannot_both_answer_one_hit(real_shop):
    coil = Carried(real_shop.find("Dazing Coil"), on="Arena Stiletto")
    rogue = stat_block(pregenerated("rogue", 14), [coil]).creature
    game = exposed(Skirmish([(rogue, 0, 0)], [(dummy("Foe", hp=500), 1, 0)]))
    game.fight.choose(game._find("Strike: Arena Stiletto").id)
    offered = []
    while game.topic != "action":
        offered += game.options[:1] * (game.topic == "reaction")
        game.fight.choose(game.fight.decision.options[0].id)
    assert offered == ["Debilitating Strike"]


def test_a_fang_and_a_reactive_strike_cannot_both_answer_an_opening_out_of_turn(having):
    game = having("Viper's Fang", rules={"Reactive Strike": reactive_strike()})
    game.apply(Inflict(Condition.PRONE), source=game[0], target=game[1])
    game.apply(TakeAction(("stand",)), source=game[1], target=game[1])
    assert game.do("Reactive Strike", dice="d20=2").topic == "action"


def test_a_crystal_leaves_with_the_javelin_that_it_is_on(having):
    javelin = strike("Javelin", 10, "1d6 piercing", ("thrown",), gear="Javelin", increment=30)
    game = having("Potency Crystal", strikes=(javelin,), gear=(Gear("Javelin", count=2),))
    game.hold(game[0], "Javelin").do("Strike: Javelin", "Foe", "Potency Crystal", dice="d20=2")
    assert game.hold(game[0], "Javelin").do("Strike: Javelin", "Foe", dice="d20=2").modifiers == [11, 5]


def test_a_crystal_helps_a_trip_with_its_weapon(having):
    game = having("Potency Crystal", strikes=(FLAIL,)).do(*SWING, "Potency Crystal", dice="d20=2")
    assert game.do("Trip", "Foe, with Sword", dice="d20=10").modifiers == [11, 6]


def test_a_cube_trips_with_the_item_bonus_of_a_two_handed_trip_weapon(having):
    game = having("Weapon Potency (+1)", "Iron Cube", strikes=(FLAIL,), gear=(Gear("Sword", "2"),))
    assert game.do("Iron Cube", "Trip it", dice="d20=10 d8=1 d20=5").modifiers == [11, 11]


def test_a_cube_offers_no_trip_to_full_hands(having):
    game = having("Iron Cube", gear=SHIELDED["gear"])
    assert game.do("Iron Cube", dice="d20=10 d8=1").topic == "action"


def test_the_bot_activates_a_crystal(having):
    assert bot_choice(having("Potency Crystal").do(*SWING)) == "Potency Crystal"
