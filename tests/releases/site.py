"""Filling a site's database for a sample, and playing a sample's tables out. Django must be set up first."""

from django.conf import settings

from battlearena.bots.player import Vantage
from battlearena.bots.roster import bot
from battlearena.web.games import GAMES
from battlearena.web.games.pathfinder_terms import OFFERED
from battlearena.web.models import Table, User
from tests.web.games import PEBBLE, WOLF
from tests.web.visitors import Visitor, ready_made, run_jobs

settings.ALLOWED_HOSTS, settings.ARENA_BOT_PACE = ["testserver"], 0


def play(person, table, moves):
    """As the greedy bot would, for so many moves or to the end."""
    for _ in range(moves):
        run_jobs()
        stored = Table.objects.get(pk=table)
        if stored.status != Table.Status.PLAYING:
            return
        match = GAMES[stored.game].match_type.resume(bytes(stored.snapshot))
        decision = match.decision
        option = bot(match.game, "greedy", "1").choose(decision, Vantage(match, decision.seat))
        person.does(table, "choose", decision=decision.id, option=option)


def leave_in_play(person, moves, *challenge, **terms):
    """The site draws the seed, so a small game may be over at once. Then another is begun."""
    while True:
        play(person, table := person.challenge(*challenge, opponent="bot", **terms), moves)
        run_jobs()
        if Table.objects.get(pk=table).status == Table.Status.PLAYING:
            return


def fill():
    """A table in mid-play for each game, and one that is over."""
    alice = Visitor("Alice")
    for name, mode in OFFERED.items():
        own, other = ("\n---\n".join([each] * mode.waves) for each in (WOLF, PEBBLE))
        if name == "party-clash":
            own = other = "Fighter 2\nRogue 2\nCleric 2\nWizard 2"
        others = dict.fromkeys(range(1, mode.managers[0]), other)
        terms = {"mode": name, "last_round": 2}
        leave_in_play(alice, 2, "pf2e", own, terms=terms, other_lineups=others)
    leave_in_play(alice, 1, "vtes", ready_made("vtes"))
    play(alice, alice.ok("challenges", game="draft", opponent="bot")["id"], 2)
    play(alice, alice.challenge("vtes", ready_made("vtes"), opponent="bot"), 1000)


def finish():
    """How many tables were in play. Each is played out, and then its pages are opened."""
    alice = Visitor()
    alice.force_login(User.objects.get(username="Alice"), "django.contrib.auth.backends.ModelBackend")
    tables = dict(Table.objects.values_list("pk", "status"))
    for table in tables:
        play(alice, table, 1000)
        assert alice.sees(table)["status"] == "finished"
        assert [alice.get(f"/t/{table}{page}").status_code for page in ("", "/replay")] == [200, 200]
    return list(tables.values()).count(Table.Status.PLAYING)
