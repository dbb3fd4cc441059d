"""What an Arena Master can do about a fixture. None of it puts a game on the ladder."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta

from django.shortcuts import get_object_or_404
from django.utils import timezone

from battlearena.core.errors import InputError, RulesError, StaleChoiceError
from battlearena.web.leagues import bouts, deadlines, office, season, verdicts
from battlearena.web.leagues.founding import MOST_DAYS
from battlearena.web.models import Table, User
from battlearena.web.models.leagues import Bout, Entrant, Fixture, League
from battlearena.web.models.stables import Fighter, Stable
from battlearena.web.moderation import powers
from battlearena.web.stables import masters
from battlearena.web.tables.sitting import ForbiddenError, sitting
from battlearena.web.text import one_line

NOT_YOUR_OWN = "You played in this rated game, so only the administrator can change its result."


@contextmanager
def _ruling(league_id: str, user: User, fixture_id: int) -> Iterator[Fixture]:
    with office.as_master(league_id, user, *office.UNDER_WAY) as league:
        # A game may have ended since the worker last looked.
        season.advance(league)
        yield office.fixture_in(league, fixture_id)
        season.advance(league)


def _log(fixture: Fixture, user: User, deed: str) -> None:
    office.log(fixture.league, f"{office.style(fixture.league, user)} {deed}.")


def can_extend(fixture: Fixture) -> bool:
    return bool(fixture.deadline) and not fixture.verdict


def extend(league_id: str, user: User, fixture_id: int, days: int, *, whole_round: bool = False) -> None:
    """The job that was set for the old deadline finds the new one."""
    with _ruling(league_id, user, fixture_id) as fixture:
        if not 1 <= days <= MOST_DAYS:
            raise InputError(f"Give 1 to {MOST_DAYS} more days.")
        if not can_extend(fixture):
            raise StaleChoiceError("This fixture has no deadline ahead of it.")
        league, now = fixture.league, timezone.now()
        for each in league.fixtures.filter(round=fixture.round, verdict="") if whole_round else [fixture]:
            if each.deadline:
                each.deadline = max(each.deadline, now) + timedelta(days=days)
                each.save()
        what = verdicts.round_name(league, fixture.round).lower() if whole_round else verdicts.label(fixture)
        _log(fixture, user, f"gives {days} more day{'s' * (days > 1)} for {what}")


def is_unplayed(fixture: Fixture) -> bool:
    """Its pair is known, and no game has settled it or is settling it."""
    playing = verdicts.bouts_of(fixture, Table.Status.PLAYING)
    return len(fixture.pair) == 2 and not playing and not verdicts.by_play(fixture)


def _require_unplayed(fixture: Fixture) -> None:
    if not is_unplayed(fixture):
        raise StaleChoiceError("This fixture is being played, has been, or has no pair to play it.")


def award(league_id: str, user: User, fixture_id: int, winner: str, reason: str) -> None:
    """A forfeit in favour of an entrant, given by id, or of "neither"."""
    with _ruling(league_id, user, fixture_id) as fixture:
        _require_unplayed(fixture)
        present = [entrant for entrant in fixture.pair if str(entrant.pk) == winner]
        if not present and winner != Fixture.Verdict.NEITHER:
            raise InputError("Choose who wins by forfeit, or that both forfeit.")
        finding = verdicts.by_forfeit(fixture, present)
        if finding == (fixture.verdict, fixture.basis):
            raise StaleChoiceError("That is already the result.")
        _log(fixture, user, f"declares a forfeit in {verdicts.label(fixture)}: {powers.read_reason(reason)}")
        season.decide(fixture, finding)


def can_reopen(fixture: Fixture) -> bool:
    staying = all(entrant.status == Entrant.Status.ENTERED for entrant in fixture.pair)
    return bool(fixture.verdict) and staying and is_unplayed(fixture)


def reopen(league_id: str, user: User, fixture_id: int) -> None:
    """Has a forfeited or void fixture played after all."""
    with _ruling(league_id, user, fixture_id) as fixture:
        if not can_reopen(fixture):
            raise StaleChoiceError("Only a forfeited or void fixture, with both its entrants, is reopened.")
        _log(fixture, user, f"reopens {verdicts.label(fixture)}")
        season.decide(fixture, verdicts.Finding())
        # A void game would void its fixture again, unless another table follows it.
        if fixture.round <= fixture.league.round or verdicts.bouts_of(fixture, Table.Status.VOID):
            bouts.set_table(fixture)


def can_enter_real_game(fixture: Fixture) -> bool:
    return is_unplayed(fixture) and all(entrant.user for entrant in fixture.pair)


def enter_real_game(
    league_id: str,
    user: User,
    fixture_id: int,
    winner: str,
    dead: Collection[int] = (),
    reserves: Collection[str] = (),
) -> None:
    """It is never rated, since the site saw nothing of it.

    `winner` is a key of `results_on_offer`, and `reserves` holds the ids of the waves that never came on.
    """
    with _ruling(league_id, user, fixture_id) as fixture:
        _require_unplayed(fixture)
        if not can_enter_real_game(fixture):
            raise RulesError("A bot cannot play at a real table.")
        waiting = verdicts.bouts_of(fixture, Table.Status.OPEN)
        table = waiting[-1].table if waiting else bouts.set_table(fixture)
        bout = office.bouts().get(table=table)
        with sitting(table.id) as at:
            at.table.rated = False
        stables = {seat: _waves_fielded(entrant, reserves) for seat, entrant in enumerate(bout.pair)}
        masters.enter_real_game(table.id, user, stables, _side(bout, winner), dead)


def _waves_fielded(entrant: Entrant, reserves: Collection[str]) -> list[Stable]:
    entered = list(entrant.stables.all())
    fielded = [stable for stable in entered if str(stable.pk) not in reserves]
    if entered and not fielded:
        raise InputError(f"At least one of {entrant.name}'s waves came on.")
    return fielded


def may_amend(league: League, user: User | None, bout: Bout) -> bool:
    own = bout.table.rated and user in (bout.first.user, bout.second.user)
    return user is not None and office.rules(league, user) and (user.is_staff or not own)


def _bout_to_amend(fixture: Fixture, user: User, table_id: str) -> Bout:
    bout = get_object_or_404(office.bouts(), fixture=fixture, table=one_line(table_id))
    if not may_amend(fixture.league, user, bout):
        raise ForbiddenError(NOT_YOUR_OWN)
    return bout


def void(league_id: str, user: User, fixture_id: int, table_id: str, reason: str) -> None:
    with _ruling(league_id, user, fixture_id) as fixture:
        bout = _bout_to_amend(fixture, user, table_id)
        powers.void(bout.table_id, user, reason, office=office.style(fixture.league, user))


def roll_back(league_id: str, user: User, fixture_id: int, table_id: str, entry: int, reason: str) -> None:
    with _ruling(league_id, user, fixture_id) as fixture:
        table = _bout_to_amend(fixture, user, table_id).table
        powers.roll_back(table.id, entry, reason, office=office.style(fixture.league, user))
        assert table.paused is not None
        deadlines.make_up_for_pause(fixture, table, table.paused)
        _log(fixture, user, f"rolls back {verdicts.label(fixture)}: {powers.read_reason(reason)}")


def correct(
    league_id: str,
    user: User,
    fixture_id: int,
    table_id: str,
    winner: str,
    reason: str,
    dead: Collection[int] | None = None,
) -> None:
    with _ruling(league_id, user, fixture_id) as fixture:
        bout, style = _bout_to_amend(fixture, user, table_id), office.style(fixture.league, user)
        powers.correct(bout.table_id, user, _side(bout, winner), reason, dead, office=style)


def admit(league_id: str, user: User, stable_id: int, games: Mapping[int, int], note: str) -> None:
    """Vouches for the games that an entrant's creatures survived elsewhere."""
    with office.as_master(league_id, user, League.Status.INVITING, League.Status.RUNNING) as league:
        stable = entered_stable(league, stable_id)
        masters.admit(user, stable, games, note)
        vouched = (f"{each.name}, {games[each.pk]}" for each in Fighter.objects.filter(pk__in=games))
        deed = f"admits {stable.name} with games survived elsewhere ({'; '.join(vouched)})"
        office.log(league, f"{office.style(league, user)} {deed}: {one_line(note).rstrip('. ')}.")


def entered_stable(league: League, stable_id: int) -> Stable:
    entered = league.entrants.filter(status=Entrant.Status.ENTERED).values("stables")
    return get_object_or_404(Stable.objects.filter(pk__in=entered), pk=stable_id)


def results_on_offer(league: League, pair: list[Entrant]) -> dict[str, str]:
    """In words, by what a form sends. A winner is named by id, since the seats may not be set yet."""
    results = {str(entrant.pk): f"{entrant.name} won" for entrant in pair} | {"draw": "A draw"}
    return results | ({"monster": "The monster won"} if bouts.monsters(league) else {})


def result_of(bout: Bout) -> str:
    """Of a finished game, as a key of `results_on_offer`."""
    return next(result for result, side in _sides(bout).items() if side == bout.table.winner)


def _sides(bout: Bout) -> dict[str, int | None]:
    return {str(bout.first_id): 0, str(bout.second_id): 1, "monster": 2, "draw": None}


def _side(bout: Bout, winner: str) -> int | None:
    if winner not in results_on_offer(bout.fixture.league, bout.pair):
        raise InputError("Choose the winner, or a draw.")
    return _sides(bout)[winner]
