"""What a fixture's games come to, and how that is said."""

from collections.abc import Sequence
from typing import NamedTuple

from battlearena.web.leagues.pairing import knockout_round_name
from battlearena.web.models import Table
from battlearena.web.models.leagues import Bout, Entrant, Fixture, League

MOST_DRAWS = 3
"""In a knockout fixture, before the higher seed goes through."""


class Finding(NamedTuple):
    verdict: str = ""
    basis: str = Fixture.Basis.PLAY


def bouts_of(fixture: Fixture, *statuses: Table.Status) -> list[Bout]:
    """Those of its present pair, since a corrected knockout may have had another."""
    pair = set(fixture.pair)
    return [bout for bout in fixture.bouts.all() if set(bout.pair) == pair and bout.table.status in statuses]


def feeders(fixture: Fixture, fixtures: Sequence[Fixture]) -> list[Fixture]:
    """The knockout fixtures whose winners meet in this one."""
    if not fixture.league.knockout:
        return []
    return [each for each in fixtures if (each.round + 1, each.place // 2) == (fixture.round, fixture.place)]


def by_play(fixture: Fixture) -> tuple[Finding, Bout] | None:
    """The earliest game that settles it counts."""
    for number, bout in enumerate(bouts_of(fixture, Table.Status.FINISHED), 1):
        if bout.winner:
            return Finding(fixture.in_favour_of(bout.winner)), bout
        if not fixture.league.knockout:
            drawn = bout.table.winner is None
            return Finding(Fixture.Verdict.DRAW if drawn else Fixture.Verdict.NEITHER), bout
        if number == MOST_DRAWS:
            higher_seed = min(fixture.pair, key=lambda entrant: entrant.seed or 0)
            return Finding(fixture.in_favour_of(higher_seed), Fixture.Basis.SEEDING), bout
    return None


def by_forfeit(fixture: Fixture, present: list[Entrant]) -> Finding:
    return Finding(fixture.in_favour_of(present[0] if present else None), Fixture.Basis.FORFEIT)


def judge(fixture: Fixture) -> Finding:
    """For a fixture whose pair is known. No verdict means that a game is being played, or must be."""
    pair = fixture.pair
    if len(pair) < 2:
        return Finding(fixture.in_favour_of(pair[0] if pair else None), Fixture.Basis.BYE)
    if played := by_play(fixture):
        return played[0]
    if fixture.basis == Fixture.Basis.FORFEIT:
        return Finding(fixture.verdict, fixture.basis)
    if bouts_of(fixture, Table.Status.PLAYING):
        return Finding()
    games = bouts_of(fixture, Table.Status.OPEN, Table.Status.VOID)
    if games and games[-1].table.status == Table.Status.VOID and not fixture.league.knockout:
        return Finding(Fixture.Verdict.VOID)
    present = [entrant for entrant in pair if entrant.status == Entrant.Status.ENTERED]
    return by_forfeit(fixture, present) if len(present) < 2 else Finding()


def round_name(league: League, number: int) -> str:
    if not league.knockout:
        return f"Round {number}"
    return knockout_round_name(number, league.fixtures.filter(round=1).count().bit_length())


def label(fixture: Fixture, pair: Sequence[Entrant] = ()) -> str:
    names = " v ".join(entrant.name for entrant in pair or fixture.pair)
    return f"{names} ({round_name(fixture.league, fixture.round).lower()})"


def in_words(fixture: Fixture) -> str:
    winner = fixture.winner.name if fixture.winner else ""
    match fixture.basis, fixture.verdict:
        case _, "":
            return ""
        case Fixture.Basis.BYE, _:
            return f"{winner} has a bye" if winner else "Nobody is left to play"
        case Fixture.Basis.FORFEIT, _:
            return f"{winner} wins by forfeit" if winner else "Both forfeit"
        case Fixture.Basis.SEEDING, _:
            return f"{winner} goes through as the higher seed"
        case _, Fixture.Verdict.NEITHER:
            return "Both lose to the monster"
    return f"{winner} wins" if winner else fixture.get_verdict_display()
