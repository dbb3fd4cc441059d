"""Where a league's fixtures leave its entrants."""

from collections.abc import Iterator, Sequence

from battlearena.web.leagues.standings import Fate, Showing, Standing, standings
from battlearena.web.models.leagues import Entrant, Fixture, League


def _showings(fixture: Fixture) -> Iterator[Showing[Entrant]]:
    if fixture.verdict in ("", Fixture.Verdict.VOID) or fixture.basis == Fixture.Basis.BYE:
        return
    short_of_a_win: Fate = "forfeited" if fixture.basis == Fixture.Basis.FORFEIT else "lost"
    if fixture.verdict == Fixture.Verdict.DRAW:
        short_of_a_win = "drew"
    for who, against in fixture.pair, fixture.pair[::-1]:
        yield Showing(who, against, "won" if who == fixture.winner else short_of_a_win)


def table_of(league: League, fixtures: Sequence[Fixture]) -> list[Standing[Entrant]]:
    entrants = list(league.entrants.exclude(seed=None).select_related("user"))
    return standings(entrants, (showing for fixture in fixtures for showing in _showings(fixture)))


def champions(league: League, fixtures: Sequence[Fixture]) -> list[Entrant]:
    """Once all fixtures are decided. A withdrawn entrant takes no title, unless it has won a final."""
    if league.knockout:
        winner, walkover = fixtures[-1].winner, fixtures[-1].basis == Fixture.Basis.BYE
        return [winner] if winner and (winner.status == Entrant.Status.ENTERED or not walkover) else []
    rows = [row for row in table_of(league, fixtures) if row.who.status == Entrant.Status.ENTERED]
    return [row.who for row in rows if row.points and row.rank == rows[0].rank]
