"""One match leading to another: a draft to its fight, and a tag fight to the partners' final."""

from django.db import transaction

from battlearena.web.games import GAMES
from battlearena.web.games.base import Sequel
from battlearena.web.lobby import challenges, seating
from battlearena.web.models import Seat, Table, User
from battlearena.web.tables.sitting import sitting

_OVERTAKEN = "the result that led to it has changed"


@transaction.atomic
def follow(table_id: str) -> Table | None:
    """The table's sequel, opened if it is due. One not yet begun is called off if the result changes."""
    table = Table.objects.select_for_update().get(pk=table_id)
    seats = list(table.seats.select_related("user"))
    opened, due = Table.objects.filter(sequel_to=table).first(), _due(table, seats)
    if due and opened and (opened.status, opened.reason) == (Table.Status.CANCELLED, _OVERTAKEN):
        # The result has been restored. Its teams may have fought since, so they sit down afresh.
        Table.objects.filter(pk=opened.pk).update(sequel_to=None)
        opened = None
    if opened is None:
        return due and _open(table, [seats[index] for index in due.seats], due)
    if due is None:
        with sitting(opened.id) as at:
            if at.table.status == Table.Status.OPEN:
                at.table.status, at.table.reason = Table.Status.CANCELLED, _OVERTAKEN
        return at.table
    return opened


def _due(table: Table, seats: list[Seat]) -> Sequel | None:
    """Only a result that was played out has survivors or picks to go on with."""
    if table.status != Table.Status.FINISHED or not table.snapshot:
        return None
    game = GAMES[table.game]
    match = game.match_type.resume(bytes(table.snapshot))
    if match.result is None or match.result.winner != table.winner:
        return None
    return game.sequel(match, [seat.lineup for seat in seats], table.terms)


def _open(table: Table, going_on: list[Seat], sequel: Sequel) -> Table:
    opened = challenges.arrange(
        _host(table, going_on),
        GAMES[sequel.game],
        sequel.terms,
        f"{sequel.title}: {table.title}",
        [seat.user for seat in going_on],
        clock=table.clock,
        rated=table.rated,
        sequel_to=table,
    )
    with sitting(opened.id) as at:
        seating.seat_as_before(at, going_on, sequel.lineups, settled=sequel.settled)
    with sitting(table.id) as earlier:
        earlier.note(f"{sequel.title} is next.")
    return at.table


def _host(table: Table, going_on: list[Seat]) -> User:
    """A host who has been knocked out should have no power over the others' match."""
    people = [seat.user for seat in going_on if seat.user]
    knocked_out = table.host not in people and table.seats.filter(user=table.host).exists()
    return people[0] if knocked_out and people else table.host
