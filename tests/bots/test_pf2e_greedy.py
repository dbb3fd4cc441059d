from functools import partial

import pytest

from battlearena.bots.pf2e.greedy import GreedyManager
from battlearena.bots.player import RandomPlayer, play_out
from battlearena.pf2e.abilities import glossary
from battlearena.pf2e.abilities.language.aims import Area
from battlearena.pf2e.abilities.language.checks import MakeStrike, Save
from battlearena.pf2e.abilities.language.conditions import Inflict
from battlearena.pf2e.abilities.language.glue import If, To
from battlearena.pf2e.abilities.language.harm import Harm, Regeneration
from battlearena.pf2e.abilities.language.holds import Hold
from battlearena.pf2e.abilities.language.movement import Move, MovedAtLeast
from battlearena.pf2e.abilities.language.rules import Activity, Casting
from battlearena.pf2e.abilities.parts import Gear
from battlearena.pf2e.abilities.spells import cast
from battlearena.pf2e.abilities.terms import Condition
from battlearena.pf2e.arena.game import ArenaFight, arena_game
from battlearena.pf2e.arena.random_teams import random_team
from battlearena.pf2e.arena.teams import Event, distinct_names
from battlearena.pf2e.bestiary.store import Bestiary
from battlearena.pf2e.combat.events import Acted
from tests.pf2e.scenario import Skirmish, damage, dummy, strike

HERO, FOE = dummy("Hero", skills={}), dummy("Foe")
STURDY = dict.fromkeys(("fortitude", "reflex", "will"), 30)


def first_turn(skirmish):
    """What greedy does with the first creature's turn."""
    fight, bot, acts = skirmish.fight, GreedyManager("seed"), []
    while fight.state.active == 0:
        fight.choose(bot.choose(fight.decision, partial(fight.view, 0)))
        acts += [(event.name, event.targets) for event in fight.events if isinstance(event, Acted)]
    return acts


def test_it_closes_and_attacks():
    assert first_turn(Skirmish([(HERO, 0, 0)], [(FOE, 10, 0)])) == [("Stride", ())] * 2 + [
        ("Strike: Club", (1,))
    ]


def test_it_goes_to_the_flank():
    fight = Skirmish([(HERO, 3, 3), (dummy("Ally"), -1, 0)], [(FOE, 0, 0)])
    first_turn(fight)
    assert fight.at(fight[0]) == (1, 0, 0)


def test_it_focuses_on_the_wounded():
    fight = Skirmish([(HERO, 0, 0)], [(FOE, 1, 0), (FOE, 0, 1), (FOE, -1, 0)])
    fight[2].hp = 30
    assert first_turn(fight.refresh())[0] == ("Strike: Club", (2,))


def test_it_aims_an_area_at_enemies_and_away_from_allies():
    fire = glossary.breath(2, Area(shape="cone", feet=15), Save("reflex", 20, (damage("20 fire"),)), None)
    dragon = dummy("Dragon", rules={"Breath": fire})
    fight = Skirmish([(dragon, 0, 0), (HERO, 2, 1)], [(FOE, 2, -1), (FOE, 1, -2)])
    assert first_turn(fight)[0] == ("Breath", (2, 3))


def test_it_reloads_and_shoots_again():
    archer = dummy(
        gear=(Gear("Crossbow", "2"),), strikes=(strike("Crossbow", increment=120, reload=1, gear="Crossbow"),)
    )
    acts = first_turn(Skirmish([(archer, 0, 0)], [(FOE, 12, 0)]))
    assert [name for name, _ in acts] == ["Strike: Crossbow", "Reload Crossbow", "Strike: Crossbow"]


def test_it_walks_round_a_wall():
    rows = ("...#...",) * 7 + (".......",)
    fight = Skirmish([(HERO, 2, 0)], [(FOE, 4, 0)], rows=rows)
    first_turn(fight)
    assert fight.at(fight[0])[0] > 3


@pytest.mark.parametrize(("dice", "victim"), [("1d6+4 slashing", 2), ("1d6+4 fire", 1)])
def test_it_strikes_a_fallen_troll_only_to_finish_it(dice, victim):
    troll = dummy("Troll", rules={"Regeneration": [Regeneration(10, ("fire",))]})
    fight = Skirmish([(dummy(skills={}, strikes=(strike(dice=dice),)), 0, 0)], [(troll, 1, 0), (FOE, -4, 0)])
    fight.apply(Harm((damage("100 slashing"),)), source=fight[0], target=fight[1])
    assert next(targets for _, targets in first_turn(fight) if targets) == (victim,)


@pytest.mark.parametrize(
    "useless",
    [
        strike("Web", 20, "1 fire", riders=("Unenforced",)),
        strike("Flame", 20, "1 fire plus 9d6 persistent fire"),
    ],
)
def test_it_does_not_use_a_strike_that_can_do_nothing(useless):
    hero = dummy(skills={}, strikes=(useless, strike(attack=5, dice="1d4 slashing")))
    fight = Skirmish([(hero, 0, 0)], [(dummy(immunities=("fire",), saves=STURDY), 1, 0)])
    assert first_turn(fight)[0] == ("Strike: Club", (1,))


def test_it_lets_go_when_its_only_limb_is_busy():
    hero = dummy(skills={}, strikes=(strike(riders=("Grab",)),), rules={"Grab": glossary.grab(legacy=True)})
    fight = Skirmish([(hero, 0, 0)], [(dummy(saves=STURDY), 1, 0)])
    fight.do("Strike: Club", dice="d20=15 d6=1").do("Grab").turn_of(fight[0])
    assert [name for name, _ in first_turn(fight)][:2] == ["Let go of Dummy 2", "Strike: Club"]


def test_it_does_not_risk_a_restraint_on_another_grapple():
    fight = Skirmish([(dummy(strikes=(), skills={"athletics": 14}), 0, 0)], [(FOE, 1, 0)])
    fight.apply(Hold(restrained=True), source=fight[0], target=fight[1])
    assert ("Grapple", (1,)) not in first_turn(fight)


def test_a_hex_that_will_not_work_does_not_keep_it_at_range():
    hag = dummy(skills={}, abilities=(cast("Sleep", Casting(1, 20, 10)),))
    fight = Skirmish([(hag, 0, 0)], [(dummy(immunities=("sleep", "fear")), 5, 0)])
    assert [name for name, _ in first_turn(fight)][:2] == ["Stride", "Strike: Club"]


def test_it_charges():
    gore = If((MovedAtLeast(20),), (MakeStrike(bonus=2),), (MakeStrike(),))
    boar = dummy(rules={"Charge": [Activity(2, (Move(), Move(), gore))]})
    assert first_turn(Skirmish([(boar, 0, 0)], [(FOE, 10, 0)]))[0] == ("Charge", ())


def test_it_wins_nine_in_ten_mirror_fights_against_random():
    wins = 0
    for seed in range(20):
        event, side = Event(1 + seed % 8), seed % 2
        team = random_team(Bestiary.open(), event, seed)
        fight = ArenaFight.start(arena_game(distinct_names([team, team]), event), str(seed), skip_forced=True)
        players = [RandomPlayer(str(seed))]
        players.insert(side, GreedyManager(str(seed)))
        play_out(fight, players)
        wins += fight.result.winner == side
    assert wins >= 18


def test_it_casts_no_sure_strike_with_nobody_to_strike():
    seer = dummy(skills={}, abilities=(cast("Sure Strike", Casting(1, 20, 10)),), speeds={"land": 5})
    assert [name for name, _ in first_turn(Skirmish([(seer, 0, 0)], [(FOE, 10, 0)]))] == ["Stride"] * 3


def test_it_neither_feints_nor_sneaks_at_a_regenerator_that_is_down():
    troll = dummy("Troll", rules={"Regeneration": [Regeneration(10, ("fire",))]}, hp=5)
    fight = Skirmish([(dummy(skills={"deception": 10, "stealth": 10}), 0, 0)], [(troll, 1, 0)])
    fight.do("Strike", dice="d20=10 d6=1")
    assert not {"Feint", "Sneak"} & {name for name, _ in first_turn(fight)}


@pytest.mark.parametrize(("hp", "foe_at", "stands"), [(5, 1, False), (100, 1, True), (5, 2, True)])
def test_it_strikes_from_the_ground_where_standing_would_get_it_felled(hp, foe_at, stands):
    guard = dummy(rules={"Reactive Strike": glossary.reactive_strike()}, strikes=(strike(reach=10),))
    fight = Skirmish([(HERO, 0, 0)], [(guard, foe_at, 0)])
    fight.apply(Inflict(Condition.PRONE), source=fight[1], target=fight[0])
    fight[0].hp = hp
    assert first_turn(fight.refresh())[0][0] == ("Stand" if stands else "Strike: Club")


@pytest.mark.parametrize(("immune", "first"), [((), "Wail"), (("mental",), "Strike: Club")])
def test_it_sees_that_those_caught_by_a_later_part_of_an_ability_are_immune(immune, first):
    cry = To(Area(shape="emanation", feet=30, who="enemies"), (Inflict(Condition.FRIGHTENED, 4),))
    wailer = dummy(skills={}, rules={"Wail": [Activity(1, (cry,), traits=("mental",))]})
    fight = Skirmish([(wailer, 0, 0)], [(dummy(immunities=immune), 1, 0)])
    assert first_turn(fight)[0][0] == first
