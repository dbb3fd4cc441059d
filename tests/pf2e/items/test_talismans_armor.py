"""Talismans for skills, movement and defense."""

from functools import partial

import pytest

from battlearena.pf2e.abilities.language.checks import Save, SpellAttack
from battlearena.pf2e.abilities.language.conditions import Inflict
from battlearena.pf2e.abilities.language.footing import balance
from battlearena.pf2e.abilities.language.holds import Hold
from battlearena.pf2e.abilities.language.movement import Plummet
from battlearena.pf2e.abilities.parts import Gear
from battlearena.pf2e.abilities.terms import Condition
from battlearena.pf2e.combat import events
from battlearena.pf2e.combat.initiative import RollInitiative
from battlearena.pf2e.combat.senses.hiding import set_hiding
from battlearena.pf2e.combat.state import Hiding
from tests.pf2e.items.charmed import CLIFF, FOE, SHIELDED, bonus, bot_choice, staged
from tests.pf2e.scenario import dummy, strike

INVISIBLE = Inflict(Condition.INVISIBLE)
CLUB = "Strike: Club", "Hero"
FAR = [(FOE, 12, 0)]
RUBBLE = {"rows": (".:::::....",), "foes": [(FOE, 9, 0)]}


@pytest.fixture
def having(real_shop):
    return partial(staged, real_shop)


def upon(game, who, effect, **more):
    return game.apply(effect, source=game[1], target=game[who], **more)


def test_a_fang_adds_strength_to_a_trip(having):
    assert having("Wolf Fang").do("Trip", "Wolf Fang", dice="d20=10").damage == [4]
    assert having("Wolf Fang").do("Trip", dice="d20=9").topic == "action"


def test_a_pendant_shoves_twice_as_far_once(having):
    game = having("Bronze Bull Pendant").do("Bronze Bull Pendant", dice="d20=9")
    assert (game.modifiers, game.at(game[1])) == ([11], (3, 0, 0))
    assert not having("Bronze Bull Pendant", foes=FAR).offers("Bronze Bull Pendant")


@pytest.mark.parametrize(("roll", "degree"), [(10, "critical success"), (9, "failure"), (1, "failure")])
def test_an_opal_betters_one_feint(having, roll, degree):
    game = having("Mesmerizing Opal").do("Mesmerizing Opal", dice=f"d20={roll}").do("Feint", dice="d20=10")
    assert ([each for *_, each in game.checks], game[0].actions) == ([degree, "success"], 1)


def test_a_panther_sneaks_at_full_speed(having):
    game = upon(having("Onyx Panther", foes=FAR), 0, INVISIBLE).do("Onyx Panther", (0, 5), dice="d20=9")
    assert game[0].hiding[1].undetected
    assert game.do("Sneak").offers((0, 10))


def test_a_spike_catches_an_edge_without_a_hand(having):
    game = having("Savior Spike", rows=CLIFF, at=(1, 1, 4), foes=[(FOE, 5, 2)], gear=(Gear("Sword", "2"),))
    roll = game.state.battlefield.climb_dc - 11
    upon(game, 0, Plummet()).do("Grab an Edge", "Savior Spike", dice=f"d20={roll}")
    assert (game.modifiers, game[0].clinging) == ([11], True)


def test_a_shark_tooth_slips_a_hold_with_acrobatics(having):
    game = upon(having("Shark Tooth Charm", skills={"acrobatics": 10, "athletics": 20}), 0, Hold())
    assert game.do("Shark Tooth Charm", dice="d20=9").checks == [(20, 20, "critical success")]


@pytest.mark.parametrize(("choice", "dice", "damage"), [("Let go", "", []), ("Hold on", "d8=2,3", [5])])
def test_a_shark_tooth_bites_whoever_holds_on(having, choice, dice, damage):
    game = upon(having("Shark Tooth Charm"), 0, Hold()).do("Shark Tooth Charm", choice, dice=f"d20=1 {dice}")
    assert (game.damage, Condition.GRABBED in game[0].conditions) == (damage, bool(damage))
    assert game[1].hp == 100 - sum(damage)


@pytest.mark.parametrize(("grade", "count"), [("", 2), (" (Greater)", 3)])
def test_a_trophy_demoralizes_several_with_one_roll(having, grade, count):
    names = "Ann", "Bob", "Cal", "Dot"
    game = having(f"Grim Trophy{grade}", foes=[(dummy(name), 2, y) for y, name in enumerate(names)])
    game.do("Grim Trophy", *names[:count], dice="d20=10")
    assert sum(Condition.FRIGHTENED in who.conditions for who in game.state.combatants) == count


@pytest.mark.parametrize(("order", "modifiers"), [(("Ann", "Wolf"), [10, 6]), (("Wolf", "Ann"), [6, 10])])
def test_a_trophy_is_weaker_only_against_one_that_does_not_understand(having, order, modifiers):
    game = having("Grim Trophy", foes=[(dummy("Ann"), 2, 0), (dummy("Wolf", languages=()), 2, 1)])
    assert game.do("Grim Trophy", *order, dice="d20=10").modifiers == modifiers


def test_a_breath_of_freedom_escapes_at_once(having):
    game = having("Breath of Freedom")
    upon(game.turn_of(game[1]), 0, Hold()).do("Breath of Freedom", dice="d20=10")
    assert (game[0].conditions, game[0].reaction) == ({}, False)


def test_a_fulu_helps_to_escape_and_then_to_hide(having):
    game = upon(having("Escape Fulu"), 0, Hold()).do("Escape", "Escape Fulu", dice="d20=5")
    assert (game.do("Escape", dice="d20=5").modifiers, bonus(game, "stealth", "action:hide")) == ([12, 7], 2)


def test_a_cat_shortens_a_fall_or_steadies_a_step(having):
    assert upon(having("Jade Cat", at=(0, 0, 4)), 0, Plummet()).do("Jade Cat").damage == []
    game = upon(having("Jade Cat"), 0, balance(20)).do("Jade Cat", dice="d20=10")
    assert game.checks == [(20, 20, "critical success")]


def test_a_stone_lightens_the_step_for_a_turn(having):
    assert not having("Feather Step Stone", **RUBBLE).do("Stride").offers((3, 0))
    game = having("Feather Step Stone", **RUBBLE).do("Feather Step Stone", "Stride", (5, 0))
    assert game[0].actions == 2


def test_the_bot_saves_a_stone_for_rough_ground(having):
    assert bot_choice(having("Feather Step Stone", **RUBBLE)) == "Feather Step Stone"
    assert bot_choice(having("Feather Step Stone", foes=FAR)) == "Stride"


def test_a_grasshopper_leaps_and_flutters_down(having):
    game = having("Emerald Grasshopper").do("Emerald Grasshopper", "10 feet")
    assert not game.offers((0, 9))
    assert game.at(game.do((0, 8))[0]) == (0, 8, 2)
    assert (game.turn_of(game[1]).at(game[0]), game.damage) == ((0, 8, 0), [])


def test_a_greater_grasshopper_serves_every_leap_of_the_turn(having):
    name = "Emerald Grasshopper (Greater)"
    game = having(name).do(name, "floor level", (0, 15), f"{name} (Leap)", "floor level", (0, -5))
    assert game.at(game[0]) == (0, -5, 0)


def test_a_snapleaf_breaks_a_fall(having):
    game = upon(having("Snapleaf", at=(0, 0, 4)), 0, Plummet()).do("Snapleaf")
    assert (game.at(game[0]), game.damage) == ((0, 0, 0), [])


@pytest.mark.parametrize(("name", "feet", "turns"), [("Stormfeather", 25, 10), ("Dragonscale Cameo", 50, 50)])
def test_a_talisman_gives_flight(having, name, feet, turns):
    game = having(name).do(name)
    assert (game[0].creature.speeds.fly, game[0].effects[0].ends.turn - game[0].turns) == (feet, turns)


def test_a_dismissed_stormfeather_lets_its_bearer_down_gently(having):
    game = having("Stormfeather", at=(0, 0, 4)).do("Stormfeather", "Fly (Dismiss)")
    assert (game.at(game[0]), game.damage, game[0].creature.speeds.fly) == ((0, 0, 0), [], 0)


def test_a_band_fades_its_bearer_until_it_attacks(having):
    game = having("Fade Band")
    game.turn_of(game[1]).do(*CLUB, "Fade Band", dice="d20=2").turn_of(game[0])
    assert Condition.INVISIBLE in game[0].conditions
    assert not game.do("Strike: Sword", "Foe", dice="d20=2")[0].conditions


def test_a_band_answers_a_spell_that_misses(having):
    game = upon(having("Fade Band"), 0, SpellAttack(modifier=10), dice="d20=2").do("Fade Band")
    assert Condition.INVISIBLE in game[0].conditions


def test_a_deafened_bearer_can_still_brandish_a_trophy(having):
    game = upon(having("Grim Trophy"), 0, Inflict(Condition.DEAFENED)).do("Grim Trophy", dice="d20=5,10")
    assert game[1].conditions == {Condition.FRIGHTENED: 1}


def test_ghost_dust_hides_its_bearer_through_an_attack(having):
    game = having("Ghost Dust", foes=[(FOE, 6, 0)]).do("Ghost Dust", "Stride", (5, 0))
    assert Condition.INVISIBLE in game.do("Strike: Sword", "Foe", dice="d20=2")[0].conditions


def test_a_lion_claw_pounces_on_the_unaware(having):
    game = upon(having("Lion Claw", foes=[(FOE, 6, 0)]), 0, INVISIBLE)
    assert not game.offers("Lion Claw")
    set_hiding(game.fight, game[0], {1: Hiding(undetected=True)})
    game.refresh().do("Lion Claw", (5, 0), dice="d20=8 d8=1")
    assert (game.damage, game[0].actions) == ([5], 2)


def test_a_lion_claw_keeps_its_bearer_undetected_from_behind_a_wall(having):
    game = having("Lion Claw", at=(1, 0), foes=[(FOE, 4, 0)], rows=("..#...", "..#...", "......"))
    set_hiding(game.fight, game[0], {1: Hiding(undetected=True)})
    assert game.refresh().do("Lion Claw", (3, 1), dice="d20=8 d8=1").checks == [(18, 18, "success")]


def blocking(having, name, dice, foe=FOE):
    game = having(name, foes=[(foe, 1, 0)], **SHIELDED).do("Raise a Shield")
    return game.turn_of(game[1]).do(*CLUB, "Shield Block", name, dice=f"d20=12 d6=4 {dice}")


def test_a_basilisk_eye_slows_the_attacker(having):
    assert blocking(having, "Basilisk Eye", "d20=14")[1].conditions == {Condition.SLOWED: 1}
    assert not blocking(having, "Basilisk Eye", "d20=15")[1].conditions


def test_a_fulu_returns_what_the_shield_stopped(having):
    game = blocking(having, "Rebound Fulu", "")
    assert (game[0].hp, game[1].hp) == (97, 95)


def test_a_disk_disarms_the_weapon_that_struck(having):
    armed = dummy("Foe", gear=(Gear("Knife"), Gear("Club")), strikes=(strike(gear="Club"),))
    game = blocking(having, "Ensnaring Disk", "d20=18", armed)
    assert (game.modifiers[-1], [grip.gear for grip in game[1].held]) == (12, ["Knife"])
    assert not blocking(having, "Ensnaring Disk", "d20=1", armed)[0].conditions


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Fade Band", lambda game: game.turn_of(game[1]).do(*CLUB, dice="d20=2")),
        ("Wolf Fang", lambda game: game.do("Trip", dice="d20=10")),
        ("Breath of Freedom", lambda game: upon(game, 0, Hold())),
        ("Copper Penny", lambda game: upon(game, 0, Inflict(Condition.PRONE))),
        ("Iron Medallion", lambda game: upon(game, 0, Save("will", 20), traits=("fear",))),
        ("Shark Tooth Charm", lambda game: upon(game, 0, Hold())),
        ("Mummified Bat", lambda game: upon(game, 1, INVISIBLE)),
        ("Iron Cube", lambda game: game),
        ("Jade Bauble", lambda game: game.do("Strike: Sword", "Foe", dice="d20=2")),
    ],
)
def test_the_bot_uses_a_talisman_when_it_has_cause(having, name, cause):
    assert bot_choice(cause(having(name))) == name


def test_a_medallion_betters_one_save_against_fear_and_helps_the_rest(having):
    game = upon(having("Iron Medallion"), 0, Save("will", 20), traits=("fear",)).do(
        "Iron Medallion", dice="d20=5"
    )
    upon(game, 0, Save("will", 20), traits=("fear",), dice="d20=5")
    assert game.checks == [(17, 20, "success"), (17, 20, "failure")]


def test_a_penny_stands_its_bearer_up_for_the_turn(having):
    game, prone = having("Copper Penny"), Inflict(Condition.PRONE)
    upon(game.turn_of(game[1]), 0, prone).do("Copper Penny")
    assert not upon(game, 0, prone)[0].conditions
    assert Condition.PRONE in upon(game.turn_of(game[0]), 0, prone)[0].conditions


def test_a_penny_is_not_for_one_who_drops_prone_or_cannot_stand(having):
    assert having("Copper Penny").do("Drop Prone").topic == "action"
    assert upon(upon(having("Copper Penny"), 0, Hold()), 0, Inflict(Condition.PRONE)).topic == "action"


def test_a_bat_fights_the_unseen(having):
    game = upon(having("Mummified Bat"), 1, INVISIBLE).do("Mummified Bat")
    game.do("Strike: Sword", "Foe", dice="d20=5,10 d8=1").turn_of(game[1]).do(*CLUB, dice="d20=2")
    assert (game.damage, game.checks[-1][1]) == ([5], 20)


def test_an_eye_rolls_initiative_twice(having):
    game = having("Eye of Apprehension")
    game.state.acted, game.state.waiting = (), (1,)
    game.fight.push(RollInitiative())
    game.refresh().do("Eye of Apprehension", dice="d20=3,17")
    assert [each.die for each in game.all(events.RolledInitiative)] == [17]
