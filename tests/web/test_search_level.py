"""The search bot as a level of difficulty."""

import pytest
from django.db import connection

from battlearena.bots.pf2e import search
from battlearena.bots.player import RandomPlayer
from battlearena.web import jobs
from battlearena.web.handlers import PLAY, THINKING
from battlearena.web.models import Job, Seat, Table
from battlearena.web.tables import unattended
from battlearena.web.tables.levels import LEVELS
from tests.web.visitors import move, run_jobs


def its_turn(alice, game):
    table = alice.challenge(game, opponent="bot", bot="search")
    while move(table, alice):
        pass
    assert Table.objects.get(pk=table).waiting_on == 1
    return table


def version(table):
    return Table.objects.get(pk=table).version


@pytest.mark.parametrize("game", ["pf2e", "vtes"])
def test_only_the_thinking_process_moves_a_search_bot(alice, game, monkeypatch):
    monkeypatch.setitem(LEVELS, "search", LEVELS["search"]._replace(player="search:2"))
    table = its_turn(alice, game)
    before = version(table)
    run_jobs()
    PLAY["bot"](table)
    assert version(table) == before
    assert jobs.run_next(THINKING)
    assert version(table) == before + 1
    assert alice.sees(table)["seats"][1]["name"] == "Search bot"


def test_it_thinks_for_a_second_with_no_lock_and_a_stale_move_is_dropped(alice, monkeypatch):
    table, depth, asked = its_turn(alice, "vtes"), len(connection.atomic_blocks), []

    class Interrupted(RandomPlayer):
        def choose(self, decision, look):
            asked.append(len(connection.atomic_blocks))
            alice.call(f"tables/{table}/concede")
            return super().choose(decision, look)

    monkeypatch.setattr(unattended, "bot", lambda game, name, seed: asked.append(name) or Interrupted(seed))
    jobs.run_next(THINKING)
    assert asked[:2] == ["search:1s", depth]
    assert alice.sees(table)["result"]["winner"] == 1
    assert not Job.objects.filter(kind="search").exists()


def test_a_bot_that_gives_up_concedes_at_the_table(alice, monkeypatch):
    table = its_turn(alice, "pf2e")
    monkeypatch.setattr(search, "gives_up", lambda state, decision: True)
    jobs.run_next(THINKING)
    result = alice.sees(table)["result"]
    assert (result["winner"], result["reason"]) == (0, "surrender")
    assert Seat.objects.get(table=table, index=1).conceded


def test_it_is_offered_wherever_a_bot_is_chosen(alice):
    assert 'value="search"' in alice.get("/new/vtes").text
    alice.post("/new/vtes", {"opponent": "bot", "bot": "search", "lineup": "random"})
    table = alice.challenge("pf2e", terms={"teams": 4})
    assert alice.get(f"/t/{table}").text.count('value="search"') >= 3
    alice.post(f"/t/{table}/add-bot", {"seat": "1", "bot": "search"})
    alice.post(f"/t/{table}/accept", {"seat": "2", "lineup": "random", "bot": "search", "give": ""})
    alice.ok(f"tables/{table}/add-bot", bot="search")
    assert Seat.objects.filter(bot="search").count() == 4


def test_the_level_beside_the_button_does_not_give_away_a_seat_that_the_host_fills(alice):
    table = alice.challenge("pf2e")
    alice.post(f"/t/{table}/accept", {"seat": "1", "lineup": "random", "bot": "greedy"})
    assert [seat["name"] for seat in alice.sees(table)["seats"]] == ["Alice", "Alice"]


def test_nobody_sets_a_budget_of_their_own(alice):
    reply = alice.call("challenges", game="draft", opponent="bot", bot="search:9999s")
    assert "The bots are greedy, search, random." in reply.text
