"""What the administrator, or a league's Arena Master, can do at a table. Each leaves a notice in its log."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from django.utils import timezone

from battlearena.core.errors import InputError, RulesError, StaleChoiceError
from battlearena.web import jobs
from battlearena.web.ladders import ledger
from battlearena.web.models import Entry, Seat, Table, User
from battlearena.web.models.stables import Fighter
from battlearena.web.stables import fates
from battlearena.web.stables.affected import Affected, warn_later_games
from battlearena.web.tables import rollback
from battlearena.web.tables.sitting import sitting
from battlearena.web.text import one_line

LONGEST_REASON = 200
PLAIN_TITLE = "Untitled"
ADMINISTRATOR = "The administrator"


def side_names(seats: Iterable[Seat]) -> dict[int, str]:
    names: dict[int, list[str]] = defaultdict(list)
    for seat in seats:
        names[seat.side].append(seat.name)
    return {side: " and ".join(each) for side, each in names.items()}


def read_reason(typed: str) -> str:
    """Pages supply the full stop."""
    reason = one_line(typed).rstrip(". ")
    if not 0 < len(reason) <= LONGEST_REASON:
        raise InputError(f"Give a reason of 1 to {LONGEST_REASON} characters. The players will read it.")
    return reason


def cancel(table_id: str, reason: str) -> None:
    """The title goes too, because the challenge's page would still show it."""
    reason = read_reason(reason)
    with sitting(table_id) as at:
        if at.table.status != Table.Status.OPEN:
            raise StaleChoiceError("This challenge is no longer open.")
        at.table.status, at.table.title = Table.Status.CANCELLED, PLAIN_TITLE
        at.table.reason = f"the administrator cancelled it ({reason})"
        at.note(f"The administrator cancels the challenge: {reason}.")
        jobs.schedule("aftermath", at.table, timezone.now())


def void(table_id: str, by: User, reason: str, *, office: str = ADMINISTRATOR) -> list[Affected]:
    reason = read_reason(reason)
    with sitting(table_id) as at:
        if at.table.status not in Table.BEGUN:
            raise StaleChoiceError(f"There is no match to void: this table is {at.table.status}.")
        ledger.enter(at.table, None, reason, void=True, by=by)
        for seat in at.seats:
            seat.offers_draw = False
        at.note(f"{office} voids the match: {reason}.")
    return warn_later_games(at.table)


def roll_back(table_id: str, entry: int, reason: str, *, office: str = ADMINISTRATOR) -> None:
    """`entry` is that of one of the paused match's `rollback.points`."""
    reason = read_reason(reason)
    with sitting(table_id, "a rollback") as at:
        undone = rollback.roll_back(at, entry).undoes
        how_far = f"by {undone} move{'s' * (undone > 1)}" if undone else "to its last good position"
        at.note(
            f"{office} rolls the match back {how_far}: {reason}. "
            "The dice are new, and standing orders are cleared."
        )


def correct(
    table_id: str,
    by: User,
    winner: int | None,
    reason: str,
    dead: Collection[int] | None = None,
    *,
    office: str = ADMINISTRATOR,
) -> list[Affected]:
    """`winner` is a side, or None for a draw. It also gives a void match a result.

    `dead` holds the ids of all the stables' creatures that died; None leaves them as they were.
    """
    reason = read_reason(reason)
    with sitting(table_id) as at:
        table, sides = at.table, side_names(at.seats)
        if not table.over:
            raise RulesError("Only a match that is over has a result to correct.")
        if winner is not None and winner not in sides:
            raise InputError("Choose the winner, or a draw.")
        same_dead = dead is None or set(dead) == fates.the_dead(table)
        if table.status == Table.Status.FINISHED and table.winner == winner and same_dead:
            raise StaleChoiceError("That is already the result.")
        ledger.enter(table, winner, reason, by=by, dead=dead)
        result = "a draw" if winner is None else f"a win for {sides[winner]}"
        if not same_dead:
            names = Fighter.objects.filter(pk__in=dead or ()).values_list("name", flat=True)
            result += f", with {' and '.join(names) or 'none of the stables'} dead"
        at.note(f"{office} corrects the result to {result}: {reason}.")
    return warn_later_games(table)


def remove_post(table_id: str, number: int) -> None:
    """The text is erased, not hidden, so no page can show it by mistake."""
    with sitting(table_id) as at:
        posts = at.table.entries.filter(kind=Entry.Kind.TALK, removed=False)
        if not posts.filter(number=number).update(removed=True, text=""):
            raise StaleChoiceError("There is no such post, or it has been removed already.")
        at.note("The administrator removes a post.")


def remove_title(table_id: str) -> None:
    with sitting(table_id) as at:
        if at.table.title != PLAIN_TITLE:
            at.table.title = PLAIN_TITLE
            at.note("The administrator removes the title.")
