"""A regenerator that nothing can kill gives up only a game that it cannot save."""

import pytest

from battlearena.bots.player import Vantage, play_out
from battlearena.bots.roster import bot
from battlearena.core.record import CONCEDE
from battlearena.pf2e.abilities.language.harm import Regeneration
from battlearena.pf2e.abilities.terms import Condition
from tests.pf2e.arena.modes.staging import Game, team
from tests.pf2e.scenario import dummy, strike

REGENERATION = {"Regeneration": [Regeneration(5, ("fire",))]}
TROLL = dummy("Troll", rules=REGENERATION, hp=40, ac=10, strikes=(strike(attack=0),))
GIANT = dummy("Giant", level=4, hp=1000, strikes=(strike(attack=20, dice="1d6+15 bludgeoning"),))


def gives_up(*teams, falls=3, round=5, attacks=0, mode="standard"):
    """At A1's turn, after every troll has been felled so many times."""
    game = Game(mode, *teams).until("action", round=2)
    while game.fight.decision.subject != game["A1"].id:
        game.choose(game.idle_choice)
    for who in game.state.combatants:
        who.conditions = {Condition.WOUNDED: falls} if who.creature.name == "Troll" else {}
    game["A1"].attacks, game.state.round = attacks, round
    return bot("pf2e", "greedy", "1").choose(game.fight.decision, Vantage(game.fight, 0)) == CONCEDE


@pytest.mark.parametrize("name", ["greedy", "search:20"])
def test_a_troll_that_is_felled_every_round_surrenders_and_lives(name):
    game = Game("standard", team("A", TROLL), team("B", GIANT))
    play_out(game.fight, [bot("pf2e", name, str(seat)) for seat in range(2)])
    result = game.fight.result
    assert (result.winner, result.reason, game["A1"].fate) == (1, "surrender", "surrendered")
    assert result.rounds < 15


@pytest.mark.parametrize(("falls", "expected"), [(2, False), (3, True)])
def test_it_waits_for_its_third_fall(falls, expected):
    assert gives_up(team("A", TROLL), team("B", GIANT), falls=falls) == expected


@pytest.mark.parametrize(("round", "expected"), [(40, True), (41, False)])
def test_it_sees_out_the_last_ten_rounds(round, expected):
    assert gives_up(team("A", TROLL), team("B", GIANT), round=round) == expected


@pytest.mark.parametrize(("rules", "expected"), [(None, False), (REGENERATION, True)])
def test_it_fights_on_against_a_weak_enemy_unless_it_can_never_kill_it(rules, expected):
    assert gives_up(team("A", TROLL), team("B", dummy(level=4, hp=20, rules=rules))) == expected


@pytest.mark.parametrize(
    "teams",
    [
        pytest.param([team("A", TROLL), team("B", dummy(hp=1000))], id="level on XP"),
        pytest.param([team("A", TROLL), team("B", dummy(hp=1000), dummy(hp=20))], id="one kill from level"),
        pytest.param([team("A", TROLL, dummy(level=0)), team("B", GIANT)], id="a team-mate stands"),
        pytest.param([team("A", TROLL), team("B", GIANT), team("C", GIANT)], id="a third side"),
        pytest.param([team("A", dummy("Troll", strikes=TROLL.strikes)), team("B", GIANT)], id="mortal"),
    ],
)
def test_it_fights_on(teams):
    assert not gives_up(*teams)


def test_it_does_not_leave_a_partner_alone():
    teams = team("A", TROLL), team("B", TROLL), team("C", GIANT), team("D", GIANT)
    assert not gives_up(*teams, mode="tag-team")


def test_it_fights_on_while_it_has_a_wave_to_come():
    waves = team("A", TROLL), team("B"), team("C"), *(team(name, GIANT) for name in "XYZ")
    assert not gives_up(*waves, mode="massacre")


def test_it_fights_on_where_the_hill_could_still_win_the_game():
    assert not gives_up(team("A", TROLL), team("B", GIANT), mode="king-of-the-hill")


def test_it_does_not_judge_by_the_odds_of_a_later_attack():
    assert not gives_up(team("A", TROLL), team("B", GIANT), attacks=1)
