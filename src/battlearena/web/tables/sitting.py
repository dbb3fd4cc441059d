"""One transaction at a table: load the match, move it on, and store all that follows."""

import logging
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import timedelta
from functools import cached_property

import msgspec
from django.conf import settings
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from battlearena.core.dice import Dice
from battlearena.core.errors import ArenaError, RulesError, StaleChoiceError
from battlearena.core.match import AnyMatch
from battlearena.core.record import CONCEDE, NEW_DICE, RULING, TAKE_BACK, RecordedMatch, Step, apply
from battlearena.web import jobs
from battlearena.web.games import GAMES
from battlearena.web.ladders import ledger
from battlearena.web.models import Entry, Seat, Table, User, rows
from battlearena.web.tables import moments
from battlearena.web.tables.faults import PAUSED, PausedError, RulesFaultError, rules_at_work
from battlearena.web.tables.levels import LEVELS
from battlearena.web.tables.moments import Moment

_MAIL_GRACE = timedelta(minutes=5)
"""Nobody is written to about a move that they make at once."""


class ForbiddenError(RulesError):
    """Not this visitor's to do."""


def seed_of(table: Table, seats: list[Seat]) -> str:
    return "/".join((table.secret, *(seat.nonce for seat in seats)))


def first_player(table: Table, seats: list[Seat]) -> int:
    """In a forum match: the one die that the site rolls (2.2)."""
    return Dice.from_seed(seed_of(table, seats)).roll(2) - 1


def _columns(row: Model) -> dict[str, object]:
    """JSON is encoded, so that a change made in place shows too."""
    values = ((field.attname, getattr(row, field.attname)) for field in row._meta.concrete_fields)
    return {name: msgspec.json.encode(value) if type(value) is dict else value for name, value in values}


class Sitting:
    def __init__(self, table: Table, during: str) -> None:
        self.table, self.game = table, GAMES[table.game]
        self.seats = moments.read_seats(table)
        self._during = during
        self._earlier = moments.kept(table.id, table.version)
        self._as_read = [(row, _columns(row)) for row in (*self.seats, table)]
        self._entries: list[Entry] = []
        self._attempted: list[tuple[int, str]] = []
        self._moved = self._eventful = False

    @cached_property
    def match(self) -> AnyMatch:
        if self.table.status != Table.Status.PLAYING:
            raise StaleChoiceError(
                "The match has not begun." if self.table.status == "open" else "The match is over."
            )
        if self.table.forum:
            raise RulesError("This match is played in a forum thread.")
        if self.table.paused:
            raise PausedError(PAUSED)
        with self._rules():
            return (self._earlier or Moment(self.table, self.seats)).match()

    def _rules(self, *refusals: type[Exception]) -> AbstractContextManager[None]:
        return rules_at_work(self._during, self._attempted, refusals)

    def seats_of(self, user: User) -> list[Seat]:
        """More than one when a screen is shared; the one to move comes first."""
        own = [seat for seat in self.seats if seat.user_id == user.pk]
        if not own:
            raise ForbiddenError("You have no seat at this table.")
        return sorted(own, key=lambda seat: seat.index != self.table.waiting_on)

    def begin(self) -> None:
        table = self.table
        if table.forum:
            table.status = Table.Status.PLAYING
            return
        seed = seed_of(table, self.seats)
        with self._rules(ArenaError):
            game = RecordedMatch.start(
                self.game.match_type, self.game.setup_at(table, self.seats, seed), seed
            )
            table.status, self.match = Table.Status.PLAYING, game.match
            self._log_step(game.record.steps.pop())
        table.record_head = msgspec.json.encode(game.record)

    def take_up(self, match: AnyMatch, last_hash: str) -> None:
        """Ends a pause, at the position that follows the step with this hash."""
        assert match.decision is not None
        self.match, self._earlier = match, None
        self.table.paused, self.table.last_hash = None, last_hash
        # Each decision so far has had an entry, so this id is new and no stale choice can be taken.
        self.step(match.decision.seat, f"{NEW_DICE}{self.table.entry_count + 1}")

    def step(self, seat: int, choice: str) -> None:
        """Only a ruling or a taking back may be refused. Whoever calls has checked any other choice."""
        match, refusable = self.match, choice == TAKE_BACK or choice.startswith(RULING)
        self._attempted.append((seat, choice))
        with self._rules(ArenaError) if refusable else self._rules():
            self._step(match, seat, choice)

    def _step(self, match: AnyMatch, seat: int, choice: str) -> None:
        if self.table.proposal and not choice.startswith(RULING):
            self.note("The proposed ruling lapses, as play has gone on.")
        apply(match, seat, choice)
        self._log_step(Step.taken(match, seat, choice, self.table.last_hash))
        self.table.proposal = None
        self.seats[seat].conceded |= choice == CONCEDE
        for each in self.seats:
            each.orders = each.orders and self.game.presenter.orders_after_step(
                each.orders, match, each.index
            )
            # To play on is to turn down a draw that another seat has offered.
            each.offers_draw &= each.index == seat or not match.events

    def note(self, text: str) -> None:
        self._log(Entry(kind=Entry.Kind.NOTICE, text=text))

    def say(self, author: User, text: str) -> None:
        self._log(Entry(kind=Entry.Kind.TALK, author=author, text=text))

    def _log_step(self, step: Step) -> None:
        self.table.last_hash = step.hash
        self._moved = True
        self._eventful |= bool(step.events)
        score = "\n".join(self.game.scoreboard(self.match)) if step.events else ""
        self._log(Entry(kind=Entry.Kind.STEP, step=msgspec.json.encode(step), text=score))

    def _log(self, entry: Entry) -> None:
        self.table.entry_count += 1
        entry.table, entry.number = self.table, self.table.entry_count
        self._entries.append(entry)

    def _follow_orders(self) -> None:
        match = self.match
        while (decision := match.decision) and not (seat := self.seats[decision.seat]).bot:
            if (choice := self.game.presenter.standing_choice(seat.orders, match)) is None:
                return
            self._attempted.append((seat.index, choice))
            self._step(match, seat.index, choice)

    def _hand_on(self) -> None:
        """Tell the clock, the bots and the post whose move it is."""
        table, now, decision = self.table, timezone.now(), self.match.decision
        assert decision is not None
        passed_on, seat = decision.seat != table.waiting_on, self.seats[decision.seat]
        table.waiting_on = decision.seat
        if seat.bot:
            table.deadline = None
            pause = settings.ARENA_BOT_PACE if self._eventful else 0
            jobs.schedule(LEVELS[seat.bot].job, table, now + timedelta(seconds=pause))
            return
        # Opening a menu and going back must not wind the clock.
        if table.clock and (passed_on or self._eventful):
            table.deadline = now + timedelta(seconds=table.clock)
            jobs.schedule("deadline", table, table.deadline)
        if passed_on and seat.user and seat.user.email and seat.user.wants_turn_notices:
            jobs.schedule("mail", table, now + _MAIL_GRACE)

    def enter_result(self, winner: int | None, reason: str) -> None:
        # The ledger reads who conceded, and the seats are otherwise saved last.
        Seat.objects.bulk_update(self.seats, ["conceded"])
        ledger.enter(self.table, winner, reason)

    def save(self) -> None:
        table = self.table
        if table.status == Table.Status.PLAYING and "match" in vars(self):
            with rules_at_work("a standing order", self._attempted):
                self._follow_orders()
        if self._moved:
            with self._rules():
                table.snapshot = self.match.snapshot()
                if result := self.match.result:
                    self.enter_result(result.winner, result.reason)
                else:
                    self._hand_on()
        if table.status != Table.Status.PLAYING:
            table.paused = None
        if table.status != Table.Status.PLAYING or table.paused:
            table.waiting_on = table.deadline = table.proposal = None
        for seat in self.seats:
            seat.to_move = seat.index == table.waiting_on
            first = next(each for each in self.seats if each.user_id == seat.user_id)
            seat.ended = table.ended if seat.user_id and seat is first else None
        table.version += 1
        self._write()

    def _write(self) -> None:
        for row, before in self._as_read:
            if changed := [name for name, value in _columns(row).items() if value != before[name]]:
                rows.update(row, changed)
        for entry in self._entries:
            rows.insert(entry)
        if self._moved:
            moment = Moment(self.table, self.seats, self.match.copy())
            moment.follows(self._earlier, self._entries)
            moments.keep(moment)


@contextmanager
def sitting(table_id: str, during: str = "a player's choice") -> Iterator[Sitting]:
    """The table is locked meanwhile. On leaving, all is committed; on an error, nothing is.

    If the rules fail, the match is paused and PausedError is raised. A caller with a transaction of
    its own must catch that within it, or the pause is undone.
    """
    try:
        with _turn_to_write(), transaction.atomic():
            table = moments.read_table(table_id, locked=True)
            last_good, was_paused = table.last_hash, table.paused
            at = Sitting(table, during)
            yield at
            at.save()
    except RulesFaultError as fault:
        if last_good and not was_paused:
            pause(table_id, last_good, fault)
            raise PausedError(PAUSED) from fault
        logging.getLogger(__name__).error("The rules failed at table %s.", table_id, exc_info=fault.__cause__)
        there = "at that position too" if was_paused else "in setting the match up"
        raise RulesError(
            f"The rules failed {there}, so nothing has changed. The host's log has the cause."
        ) from fault


def pause(table_id: str, last_good: str, fault: RulesFaultError) -> None:
    """Unless the match has gone on from the step with that hash, or has stopped already."""
    with sitting(table_id) as at:
        table = at.table
        if (table.status, table.paused, table.last_hash) != (Table.Status.PLAYING, None, last_good):
            return
        fault.keep(table)
        table.paused = timezone.now()
        at.note(f"{fault} The match is paused at its last good position, and its clock is stopped.")
    logging.getLogger(__name__).error(
        "Table %s is paused. `arena fault %s FILE` writes a bug report.",
        table_id,
        table_id,
        exc_info=fault.__cause__,
    )


_writing = threading.Lock()


@contextmanager
def _turn_to_write() -> Iterator[None]:
    """SQLite has waiting writers sleep and try again, so this process's own queue here instead."""
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    # Whoever waits long goes on to the database, to hear from it that it is locked.
    ours = queues and _writing.acquire(timeout=1)
    try:
        yield
    finally:
        if ours:
            _writing.release()
