"""The later games that rest on a result which has since been changed."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from battlearena.pf2e.arena.careers import DEAD
from battlearena.pf2e.arena.ranks import Rank, rank_after
from battlearena.web.games.pathfinder import event_of
from battlearena.web.models import Seat, Table
from battlearena.web.models.stables import Stable
from battlearena.web.stables.careers import Career, Game, Roster, appearances, rosters
from battlearena.web.stables.fates import was_fought
from battlearena.web.tables.sitting import sitting


class Affected(NamedTuple):
    table: Table
    reasons: list[str]
    seats: set[int]
    """Those whose lineups the reasons concern."""


def later_games(table: Table) -> list[Affected]:
    """In the order of their posting. Their results stand until somebody voids or corrects them too."""
    found: dict[Table, list[tuple[Seat, str]]] = defaultdict(list)
    stables = Stable.objects.filter(pk__in=appearances().filter(seat__table=table).values("fighter__stable"))
    amended = table.outcomes.count() > 1
    for stable in rosters(stables if amended else ()):
        for career in stable.careers:
            changed = next((game for game in career.history if game.table == table and _changed(game)), None)
            for game, reason in _consequences(stable, career, changed) if changed else ():
                found[game.table].append((game.appearance.seat, reason))
    affected = {
        later: Affected(later, [reason for _, reason in each], {seat.index for seat, _ in each})
        for later, each in found.items()
    }
    if amended and (sequel := _overtaken_sequel(table)):
        named = affected.setdefault(sequel, Affected(sequel, [], set()))
        named.reasons.append("Its players reached it by the old result.")
    return sorted(affected.values(), key=lambda each: each.table.created)


def _overtaken_sequel(table: Table) -> Table | None:
    """A final or a draft's fight that has begun, though the result that led to it no longer stands."""
    if table.status != Table.Status.VOID and table.winner == table.outcomes.earliest("pk").winner:
        return None
    return Table.objects.filter(sequel_to=table, status__in=Table.BEGUN).first()


def warn_later_games(table: Table) -> list[Affected]:
    """Leaves a notice in each, and takes a lineup that is now wrong out of any that has not begun."""
    affected = later_games(table)
    for later in affected:
        with sitting(later.table.id) as at:
            at.note(f"The result of {table.title} has been changed. {' '.join(later.reasons)}")
            for seat in at.seats if at.table.status == Table.Status.OPEN else ():
                if seat.index not in later.seats:
                    continue
                if seat.user_id == at.table.host_id and not seat.invited_id:
                    at.table.status = Table.Status.CANCELLED
                    at.table.reason = "a corrected result changed the host's stable"
                else:
                    seat.user, seat.sat, seat.nonce = None, None, ""
                    seat.lineup = seat.lineup if at.table.sequel_to_id else ""
    return affected


def _changed(game: Game) -> bool:
    now = (game.fate.fate == DEAD, game.fate.games) if game.fate else (False, 0)
    told = {(fate.fate == DEAD, fate.games) for fate in game.appearance.fates.all()}
    # While a game is void it counts for nothing, and stables go on from there.
    if game.table.outcomes.filter(void=True).exists():
        told.add((False, 0))
    return told != {now}


def _matters(game: Game, changed: Game) -> bool:
    table = game.table
    stands = not table.over or (table.status == Table.Status.FINISHED and was_fought(table))
    return game.appearance.lethal and game.appearance.created > changed.appearance.created and stands


def _consequences(stable: Roster, career: Career, changed: Game) -> Iterator[tuple[Game, str]]:
    name = career.fighter.name
    for game in career.history:
        if _matters(game, changed):
            options, then = event_of(game.table.terms).options, career.as_of(game.appearance.created)
            fielded, due = rank_after(game.appearance.games, options), rank_after(then.games, options)
            if game.posthumous:
                yield game, f"{name} was fielded, but had already died."
            elif fielded != due:
                yield game, f"{name} was fielded as {_a(fielded)}, but was {_a(due)} by then."
    if any(fate.fate == DEAD for fate in changed.appearance.fates.all()):
        yield from _missed(stable, career, changed)


def _missed(stable: Roster, career: Career, changed: Game) -> Iterator[tuple[Game, str]]:
    """The games that its stable played while it was wrongly taken for dead."""
    fighter, attended = career.fighter, {game.table for game in career.history}
    missed: dict[Table, list[Game]] = defaultdict(list)
    for mate in stable.careers:
        for game in mate.history:
            moment = game.appearance.created
            gone = career.as_of(moment).death or (fighter.dismissed and fighter.dismissed < moment)
            if game.table not in attended and not gone and _matters(game, changed):
                missed[game.table].append(game)
    for games in missed.values():
        mates = (game.appearance.fighter for game in games)
        hired = [mate.name for mate in mates if mate.hired > changed.appearance.created]
        instead = f", and with {' and '.join(hired)}, hired since" if hired else ""
        yield games[0], f"{fighter.name} was alive, but {stable.stable.name} went without it{instead}."


def _a(rank: Rank | None) -> str:
    return {None: "a recruit", Rank.VETERAN: "a Veteran", Rank.ELITE: "an Elite"}[rank]
