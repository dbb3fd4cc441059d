"""Deadlines, and the forfeits that they end in."""

from datetime import timedelta

import pytest
from django.utils import timezone

from battlearena.web.leagues import deadlines
from battlearena.web.models import Job, Outcome, Rating
from battlearena.web.models.stables import Stable
from battlearena.web.stables.careers import roster
from tests.web.leagues import Season, refusal, taken, work
from tests.web.stable_yard import play
from tests.web.visitors import move

pytestmark = pytest.mark.django_db


@pytest.fixture
def wait(monkeypatch):
    """Moves the site's clock on, and lets the worker catch up."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def pass_time(**span):
        now[0] += timedelta(**span)
        work()

    return pass_time


def to_move(cup, table):
    """The name of whoever is, and the other's."""
    return sorted(cup.players, key=lambda name: not cup.players[name].sees(table)["decision"])


def test_whoever_never_sat_down_forfeits_once_and_the_ladder_stays_still(wait):
    cup = Season(2, rated="on")
    table = cup.sit("Ben", "Ann")
    wait(days=6, hours=23)
    assert cup.said("Ann", "Ben") == ""
    wait(hours=1)
    assert (cup.said("Ann", "Ben"), cup.table("Ann", "Ben").status) == ("Ben wins by forfeit", "cancelled")
    log = cup.log()
    deadlines.expire(table)
    assert cup.log() == log
    assert "Ann never sat down" in log
    assert not Rating.objects.exists()


def test_a_double_forfeit_scores_nothing_and_the_next_round_has_its_own_days(wait):
    cup = Season(4)
    wait(days=7)
    assert (cup.said("Ann", "Dan"), set(cup.points().values())) == ("Both forfeit", {0})
    assert (cup.league.round, cup.fixture("Ann", "Cat").deadline) == (2, timezone.now() + timedelta(days=7))


def test_a_double_forfeit_in_a_knockout_gives_the_next_opponent_a_bye(wait):
    cup = Season(4, pairing="knockout")
    cup.play("Cat", "Ben")
    wait(days=7)
    assert cup.league.champions == ["Cat"]


def test_a_bot_is_always_there(wait):
    cup = Season(1, bots=1)
    wait(days=7)
    assert cup.league.champions == ["Greedy bot 1"]


def test_a_league_without_days_has_no_deadline():
    cup = Season(2, days=0)
    assert not Job.objects.filter(kind="fixture").exists()
    assert "no deadline" in refusal(cup.rule("Ann", "Ben", "extend", days=1))


def test_whoever_stops_moving_loses(wait):
    cup = Season(2)
    cup.sit("Ann", "Ben")
    idler, other = to_move(cup, cup.sit("Ben", "Ann"))
    wait(days=7)
    assert cup.said("Ann", "Ben") == f"{other} wins"
    assert f"{idler} kept the table waiting longer" in cup.log()


def test_moving_at_the_last_hour_does_not_pass_the_loss_on(wait):
    cup = Season(2, "pf2e")
    cup.sit("Ann", "Ben")
    idler, other = to_move(cup, table := cup.sit("Ben", "Ann"))
    wait(days=6, hours=23)
    while move(table, cup.players[idler]):
        pass
    assert to_move(cup, table)[0] == other
    assert f"{idler}, 6\xa0days" in cup.master.get(cup.fixture("Ann", "Ben").get_absolute_url()).text
    wait(hours=1)
    assert cup.said("Ann", "Ben") == f"{other} wins"


@pytest.mark.parametrize(("early", "late"), [("Ann", "Ben"), ("Ben", "Ann")])
def test_sitting_down_at_the_last_hour_does_not_either(wait, early, late):
    cup = Season(2, "pf2e")
    cup.sit(early, late)
    wait(days=6, hours=23)
    cup.sit(late, early)
    wait(hours=1)
    assert cup.said("Ann", "Ben") == f"{early} wins"


def test_a_game_is_not_stopped_while_moves_are_coming(wait):
    cup = Season(2, "pf2e")
    wait(days=6, hours=23, minutes=55)
    cup.sit("Ann", "Ben")
    cup.sit("Ben", "Ann")
    wait(minutes=9)
    assert cup.table("Ann", "Ben").status == "playing"
    wait(minutes=1)
    assert cup.table("Ann", "Ben").status == "finished"


def test_a_monster_bash_ends_at_the_deadline_though_the_monster_is_alive(wait):
    cup = Season(2, "pf2e", mode="monster-bash")
    cup.sit("Ann", "Ben")
    wait(days=5)
    cup.sit("Ben", "Ann")
    assert [seat.bot for seat in cup.table("Ann", "Ben").seats.all()] == ["", "", "greedy"]
    wait(days=2)
    assert (cup.said("Ann", "Ben"), Outcome.objects.count()) == ("Ann wins", 1)


def test_the_master_extends_a_fixture_or_a_round(wait):
    cup = Season(4)
    assert "1 to 90" in refusal(cup.rule("Ann", "Dan", "extend", days=0))
    taken(cup.rule("Ann", "Dan", "extend", days=2))
    taken(cup.rule("Ann", "Dan", "extend", days=1, whole_round="on"))
    wait(days=7)
    assert (cup.said("Ann", "Dan"), cup.said("Ben", "Cat")) == ("", "")
    wait(days=1)
    assert (cup.said("Ann", "Dan"), cup.said("Ben", "Cat")) == ("", "Both forfeit")
    wait(days=2)
    assert cup.said("Ann", "Dan") == "Both forfeit"


def test_a_forfeited_fixture_can_be_reopened_or_entered_from_a_real_table(wait):
    cup = Season(4)
    wait(days=7)
    taken(cup.rule("Ann", "Dan", "reopen"))
    cup.play("Dan", "Ann")
    cup.enter("Cat", "Ben")
    assert cup.points() == {"Ann": 0, "Ben": 0, "Cat": 3, "Dan": 3}


@pytest.mark.parametrize("mode", ["standard", "monster-bash"])
def test_only_the_winner_on_the_deadline_earns_experience(wait, mode):
    cup = Season(2, "pf2e", mode=mode)
    cup.sit("Ann", "Ben")
    play(cup.sit("Ben", "Ann"), loser=None)
    wait(days=8)
    games = {each.owner.username: roster(each).living[0].games for each in Stable.objects.all()}
    assert (games.pop(cup.fixture("Ann", "Ben").winner.name), *games.values()) == (1, 0)


def test_there_is_no_title_when_nobody_has_played(wait):
    cup = Season(2)
    wait(days=8)
    assert (cup.league.status, cup.league.champions) == ("finished", [])


def test_one_who_has_withdrawn_takes_no_title_by_a_bye(wait):
    cup = Season(4, pairing="knockout")
    cup.play("Ann", "Dan")
    cup.does("remove", entrant=cup.league.entrants.get(user__username="Ann").pk)
    wait(days=8)
    assert (cup.league.status, cup.league.champions) == ("finished", [])
