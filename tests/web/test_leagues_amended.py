"""Changes of result that reach beyond one game: replays, later rounds and finals."""

import pytest

from battlearena.web.leagues import office
from battlearena.web.models import Table
from battlearena.web.moderation import powers
from tests.web.leagues import Season, taken
from tests.web.stable_yard import found, lineup, play
from tests.web.visitors import Visitor, run_jobs

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("pairing", ["round-robin", "knockout"])
def test_restoring_a_void_game_names_its_replay(pairing):
    cup = Season(2, pairing=pairing)
    cup.play("Ann", "Ben")
    first = cup.table("Ann", "Ben").id
    taken(cup.rule("Ann", "Ben", "void"))
    if pairing == "round-robin":
        taken(cup.rule("Ann", "Ben", "reopen"))
    cup.play("Ben", "Ann")
    assert not cup.affected()
    taken(cup.rule("Ann", "Ben", "correct", winner="Ann", table=first))
    assert (cup.said("Ann", "Ben"), [*cup.affected()]) == ("Ann wins", [cup.table("Ann", "Ben").id])


def test_a_void_fixture_of_a_later_round_can_be_reopened():
    cup = Season(4)
    pair = [entrant.name for entrant in office.fixtures_of(cup.league).filter(round=3)[0].pair]
    cup.enter(*pair)
    for action in "void", "reopen":
        taken(cup.rule(*pair, action))
    assert (cup.said(*pair), cup.table(*pair).status) == ("", "open")


def test_a_change_that_runs_through_a_knockout_names_the_final():
    cup = Season(5, pairing="knockout")
    for winner, loser in ("Dan", "Eve"), ("Ann", "Dan"), ("Ben", "Cat"), ("Ann", "Ben"):
        cup.play(winner, loser)
    taken(cup.rule("Dan", "Eve", "correct", winner="Eve"))
    taken(cup.rule("Ann", "Dan", "void"))
    assert cup.table("Ann", "Ben").id in cup.affected()


@pytest.fixture
def tag_fight(alice, bob):
    """Alice and Bob have won it without loss. It gives the table, and the winners with their stables."""
    people = alice, bob, Visitor("Carol"), Visitor("Dave")
    stables = [found(person, f"{person.user.username}: Moor Wolf") for person in people]
    table = alice.challenge("pf2e", lineup(stables[0]), terms={"mode": "tag-team"})
    for person, stable in zip(people[1:], stables[1:], strict=True):
        person.does(table, "accept", lineup=lineup(stable))
    play(table, ("Alice", "Carol"), loser=3)
    run_jobs()
    return table, [*zip(people, stables, strict=True)][:2]


def test_a_final_is_open_again_when_its_fights_result_is_restored(tag_fight, administrator):
    table, _ = tag_fight
    powers.void(table, administrator.user, "A slip")
    run_jobs()
    assert Table.objects.get(sequel_to=table).status == "cancelled"
    powers.correct(table, administrator.user, 0, "No slip after all")
    run_jobs()
    assert Table.objects.get(sequel_to=table).status == "open"


def test_a_final_that_was_played_is_named_when_the_other_pair_is_given_the_fight(tag_fight, administrator):
    table, winners = tag_fight
    final = Table.objects.get(sequel_to=table)
    for person, stable in winners:
        person.does(final.id, "accept", lineup=lineup(stable))
    play(final.id)
    (named,) = powers.correct(table, administrator.user, 1, "The wrong pair")
    assert (named.table, named.reasons) == (final, ["Its players reached it by the old result."])
