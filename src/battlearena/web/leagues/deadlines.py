"""What happens when a fixture's time is up."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise

import msgspec
from django.utils import timezone

from battlearena.core.record import CONCEDE, NEW_DICE, Step
from battlearena.web import jobs
from battlearena.web.leagues import office, season, verdicts
from battlearena.web.models import Entry, Table
from battlearena.web.models.leagues import Bout, Fixture, League
from battlearena.web.tables.faults import PausedError
from battlearena.web.tables.sitting import sitting

LULL = timedelta(minutes=10)
"""A game is not stopped until it has been still for this long."""


def expire(table_id: str) -> None:
    with office.locked(League.objects.get(fixtures__bouts__table=table_id).id) as league:
        bout = office.bouts().get(table=table_id)
        fixture = office.fixture_in(league, bout.fixture_id)
        if league.status not in office.UNDER_WAY:
            return
        if bout.table.status in Table.NOT_OVER and fixture.deadline and not fixture.verdict:
            if fixture.deadline > timezone.now():
                jobs.schedule("fixture", bout.table, fixture.deadline)
            elif bout.table.status == Table.Status.OPEN:
                _forfeit_the_absent(fixture, bout)
            elif not bout.table.paused:
                with suppress(PausedError):
                    _stop_the_game(fixture, bout)
        season.advance(league)


def _forfeit_the_absent(fixture: Fixture, bout: Bout) -> None:
    seats = zip(bout.pair, bout.table.seats.all(), strict=False)
    present = [entrant for entrant, seat in seats if seat.taken]
    absent = " and ".join(entrant.name for entrant in bout.pair if entrant not in present)
    office.log(fixture.league, f"Time is up for {verdicts.label(fixture)}: {absent} never sat down.")
    season.decide(fixture, verdicts.by_forfeit(fixture, present))


def _stop_the_game(fixture: Fixture, bout: Bout) -> None:
    steps, now = _steps(bout.table), timezone.now()
    # Opening a menu and going back must not keep a game alive.
    still_since = max(
        (when for when, step in steps if step.events or _ends_a_pause(step)), default=steps[0][0]
    )
    if now < still_since + LULL:
        jobs.schedule("fixture", bout.table, still_since + LULL)
        return
    with sitting(bout.table_id, "the league's deadline") as at:
        waits = _waits(bout.table, steps, now)
        # In a Monster Bash, play goes on after one entrant has conceded.
        conceded = [seat.index for seat in at.seats if seat.conceded]
        loser = conceded[0] if conceded else waits.index(max(waits))
        why = f"{bout.pair[loser].name} {'has conceded' if conceded else 'kept the table waiting longer'}"
        office.log(fixture.league, f"Time is up for {verdicts.label(fixture)}: {why}.")
        at.note(f"The league's deadline has passed, and {why}.")
        if not conceded:
            at.step(loser, CONCEDE)
        if at.match.result is None:
            at.enter_result(1 - loser, "the league's deadline passed")


def _ends_a_pause(step: Step) -> bool:
    return step.choice.startswith(NEW_DICE)


def make_up_for_pause(fixture: Fixture, table: Table, paused: datetime) -> None:
    if fixture.deadline:
        fixture.deadline += timezone.now() - paused
        fixture.save()
        jobs.schedule("fixture", table, fixture.deadline)


def kept_waiting(table: Table) -> list[timedelta]:
    """By each entrant of a game being played, in seat order."""
    return _waits(table, _steps(table), timezone.now())


def _steps(table: Table) -> list[tuple[datetime, Step]]:
    stored = table.entries.filter(kind=Entry.Kind.STEP).values_list("created", "step")
    return [(when, msgspec.json.decode(bytes(step), type=Step)) for when, step in stored]


def _waits(table: Table, steps: Sequence[tuple[datetime, Step]], now: datetime) -> list[timedelta]:
    """The time taken to sit down, and then over each move. A bot takes none."""
    seats = list(table.seats.all())
    waits = [(seat.sat or table.created) - table.created for seat in seats]
    moves = [
        *((when, None if _ends_a_pause(step) else step.seat) for when, step in steps),
        (now, table.waiting_on),
    ]
    for (asked, _), (answered, index) in pairwise(moves):
        if index is not None:
            waits[index] += answered - asked
    return [timedelta() if seat.bot else wait for seat, wait in zip(seats[:2], waits, strict=False)]
