"""Logging the results that somebody typed, whether on the league's pages or the administrator's."""

from collections.abc import Sequence

from battlearena.pf2e.arena.careers import DEAD
from battlearena.web.leagues import bouts, office, verdicts
from battlearena.web.models import Outcome, Table
from battlearena.web.models.leagues import Bout, Fixture
from battlearena.web.stables.affected import later_games


def tell_amendments(fixture: Fixture, fixtures: Sequence[Fixture]) -> None:
    for bout in fixture.bouts.all():
        outcomes = sorted(bout.table.outcomes.all(), key=lambda outcome: outcome.pk)
        if bout.outcomes_told == len(outcomes):
            continue
        affected = {later.table: later.reasons for later in later_games(bout.table)}
        for replay in _needless_replays(fixture):
            reason = "An earlier game now decides the fixture. Until it is voided, this one counts too."
            affected[replay.table] = [*affected.get(replay.table, ()), reason]
        for outcome in outcomes[bout.outcomes_told :]:
            if outcome.by:
                deed = _deed(bout, outcome, first=outcome == outcomes[0])
                text = f"{office.style(fixture.league, outcome.by)} {deed}."
                office.log(fixture.league, text, affected if outcome == outcomes[-1] else None)
        # A stable that the change has touched is sent from its seat, and needs time to come back.
        for other in fixtures if affected else ():
            for waiting in verdicts.bouts_of(other, Table.Status.OPEN):
                if waiting.table in affected:
                    bouts.allow_time(other, waiting.table)
        bout.outcomes_told = len(outcomes)
        bout.save(update_fields=["outcomes_told"])


def _needless_replays(fixture: Fixture) -> list[Bout]:
    begun, played = verdicts.bouts_of(fixture, *Table.BEGUN), verdicts.by_play(fixture)
    return begun[begun.index(played[1]) + 1 :] if played else []


def _deed(bout: Bout, outcome: Outcome, *, first: bool) -> str:
    game = verdicts.label(bout.fixture, bout.pair)
    if outcome.void:
        return f"voids {game}: {outcome.reason}"
    names = [*(entrant.name for entrant in bout.pair), "the monster"]
    result = "a draw" if outcome.winner is None else f"a win for {names[outcome.winner]}"
    if outcome.fates.exists():
        dead = outcome.fates.filter(fate=DEAD).values_list("appearance__fighter__name", flat=True)
        result += f", with {' and '.join(dead) or 'nobody'} dead"
    if first:
        return f"enters {game} from a real table, as {result}"
    return f"corrects {game} to {result}: {outcome.reason}"
