"""What happens at a table with no request behind it: a bot's move, and a clock running out."""

from contextlib import suppress

from django.utils import timezone

from battlearena.bots.player import Vantage
from battlearena.bots.roster import bot
from battlearena.core.match import AnyMatch
from battlearena.core.record import CONCEDE, apply
from battlearena.web import jobs
from battlearena.web.models import Seat, Table, new_secret
from battlearena.web.tables.faults import PausedError, RulesFaultError, rules_at_work
from battlearena.web.tables.levels import LEVELS
from battlearena.web.tables.moments import latest
from battlearena.web.tables.sitting import pause, sitting

_BOTS_TURN = "a bot's turn"


def move_bot(table_id: str, job: jobs.Kind = "bot") -> None:
    """The bot thinks with no lock held, and its move is dropped if the match has gone on meanwhile."""
    moment = latest(table_id)
    table = moment.table
    mover = next((seat for seat in moment.seats if seat.bot and seat.index == table.waiting_on), None)
    # The job may be left over from another seat, and the quick worker must never take on a search.
    if table.status != Table.Status.PLAYING or table.paused or mover is None or LEVELS[mover.bot].job != job:
        return
    choices: list[tuple[int, str]] = []
    try:
        with rules_at_work(_BOTS_TURN, choices):
            _think(moment.match(), mover, choices)
    except RulesFaultError as fault:
        pause(table_id, table.last_hash, fault)
        return
    with suppress(PausedError), sitting(table_id, _BOTS_TURN) as at:
        if at.table.status == Table.Status.PLAYING and at.table.last_hash == table.last_hash:
            for seat, choice in choices:
                at.step(seat, choice)


def _think(match: AnyMatch, seat: Seat, choices: list[tuple[int, str]]) -> None:
    """Each choice is added as it is made, so that a fault's report has it."""
    # Its own seed is fresh, because anything made from the match's would tell it the dice.
    player = bot(match.game, LEVELS[seat.bot].player, new_secret())
    # A move is every choice up to one that shows, such as an action and then its square.
    while (decision := match.decision) and decision.seat == seat.index and not (choices and match.events):
        choice = player.choose(decision, Vantage(match, seat.index))
        choices.append((seat.index, choice))
        apply(match, seat.index, choice)


def expire_clock(table_id: str) -> None:
    with suppress(PausedError), sitting(table_id, "the running out of a clock") as at:
        table = at.table
        if table.waiting_on is None or table.deadline is None:
            return
        if table.deadline > timezone.now():
            jobs.schedule("deadline", table, table.deadline)
        else:
            at.note(f"{at.seats[table.waiting_on].name} has run out of time.")
            at.step(table.waiting_on, CONCEDE)
