"""Bringing a league into step with its tables. It is harmless to do so at any time."""

from collections.abc import Sequence

from battlearena.web.leagues import bouts, office, verdicts
from battlearena.web.leagues.amendments import tell_amendments
from battlearena.web.leagues.results import champions
from battlearena.web.models import Table
from battlearena.web.models.leagues import Entrant, Fixture, League


def after_game(table_id: str) -> None:
    for league in League.objects.filter(fixtures__bouts__table=table_id):
        with office.locked(league.id) as locked:
            advance(locked)


def advance(league: League) -> None:
    """Call it with the league locked."""
    if league.status not in office.UNDER_WAY:
        return
    fixtures = list(office.fixtures_of(league))
    undecided_round = None
    for fixture in fixtures:
        if undecided_round is None and fixture.round > league.round:
            league.round = fixture.round
        tell_amendments(fixture, fixtures)
        feeders = verdicts.feeders(fixture, fixtures)
        if not feeders or _send_through(fixture, feeders):
            _settle(fixture)
        if not fixture.verdict:
            undecided_round = undecided_round or fixture.round
    league.status = League.Status.RUNNING if undecided_round else League.Status.FINISHED
    names = [] if undecided_round else [entrant.name for entrant in champions(league, fixtures)]
    if names and names != league.champions:
        office.log(league, f"The title goes to {' and '.join(names)}.")
    league.champions = names


def _send_through(fixture: Fixture, feeders: Sequence[Fixture]) -> bool:
    """Fills a knockout fixture from the round before, unless it has begun. False while it must wait."""
    if verdicts.bouts_of(fixture, *Table.BEGUN):
        return True
    winners, known = [each.winner for each in feeders], all(each.verdict for each in feeders)
    if winners != [fixture.first, fixture.second] or (fixture.verdict and not known):
        if len(fixture.pair) == 2:
            office.log(fixture.league, f"{verdicts.label(fixture)} is off, as an earlier result has changed.")
        bouts.clear_tables(fixture, "an earlier result has changed")
        if fixture.winner:
            _tell_later_rounds(fixture, fixture.winner)
        fixture.first, fixture.second = winners
        fixture.verdict, fixture.basis, fixture.deadline = "", Fixture.Basis.PLAY, None
        fixture.save()
    return known


def _settle(fixture: Fixture) -> None:
    finding = verdicts.judge(fixture)
    if finding != (fixture.verdict, fixture.basis):
        decide(fixture, finding)
    if fixture.verdict:
        bouts.clear_tables(fixture, "the fixture is decided")
    elif fixture.round <= fixture.league.round and not verdicts.bouts_of(fixture, *Table.NOT_OVER):
        if verdicts.bouts_of(fixture, Table.Status.FINISHED, Table.Status.VOID):
            office.log(fixture.league, f"{verdicts.label(fixture)} has no winner, and is played again.")
        bouts.set_table(fixture)


def decide(fixture: Fixture, finding: verdicts.Finding) -> None:
    former_winner = fixture.winner
    fixture.verdict, fixture.basis = finding
    fixture.save()
    if fixture.verdict and fixture.basis != Fixture.Basis.BYE:
        office.log(fixture.league, f"{verdicts.label(fixture)}: {verdicts.in_words(fixture)}.")
    if fixture.league.knockout and former_winner and former_winner != fixture.winner:
        _tell_later_rounds(fixture, former_winner)


def _tell_later_rounds(fixture: Fixture, former_winner: Entrant) -> None:
    rounds_after = office.fixtures_of(fixture.league).filter(round__gt=fixture.round)
    later = [each for each in rounds_after if former_winner in each.pair]
    if games := [bout.table for each in later for bout in verdicts.bouts_of(each, *Table.BEGUN)]:
        reason = f"{former_winner.name} reached it by the old result."
        text = "A later game stands until it is voided, and is then paired afresh."
        office.log(fixture.league, text, {table: [reason] for table in games})
