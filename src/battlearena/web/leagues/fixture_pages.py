"""A fixture's page, where its Arena Master rules on it."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.timesince import timesince
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from battlearena.core.errors import InputError
from battlearena.web.games import GAMES
from battlearena.web.games.base import Json
from battlearena.web.leagues import deadlines, office, rulings, sheets, verdicts
from battlearena.web.leagues.actions import NO_SUCH_ACTION, account, number, page_with_actions
from battlearena.web.models import Table, User
from battlearena.web.models.leagues import Bout, Fixture, League
from battlearena.web.stables import masters
from battlearena.web.stables.affected import later_games


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def fixture_page(request: HttpRequest, league_id: str, fixture_id: int) -> HttpResponse:
    league = get_object_or_404(League, pk=league_id)
    return page_with_actions(
        request,
        "leagues/fixture.html",
        lambda user: _act(league_id, user, fixture_id, request.POST),
        lambda: _context(office.fixture_in(league, fixture_id), account(request), request.POST),
    )


def _act(league_id: str, user: User, fixture_id: int, form: QueryDict) -> str:
    table, winner, reason = form.get("table", ""), form.get("winner", ""), form.get("reason", "")
    match form.get("do"):
        case "extend":
            days = number(form, "days", "Give the days as a whole number.")
            rulings.extend(league_id, user, fixture_id, days, whole_round="whole_round" in form)
            return "The deadline is put back."
        case "award":
            rulings.award(league_id, user, fixture_id, winner, reason)
            return "The forfeit is declared."
        case "reopen":
            rulings.reopen(league_id, user, fixture_id)
            return "The fixture is reopened."
        case "enter":
            dead, reserves = masters.read_dead(form) or (), form.getlist("reserve")
            rulings.enter_real_game(league_id, user, fixture_id, winner, dead, reserves)
            return "The result is entered."
        case "void":
            rulings.void(league_id, user, fixture_id, table, reason)
            return "The game is void."
        case "correct":
            rulings.correct(league_id, user, fixture_id, table, winner, reason, masters.read_dead(form))
            return "The result is corrected."
    raise InputError(NO_SUCH_ACTION)


def _context(fixture: Fixture, user: User | None, form: QueryDict) -> Json:
    league = fixture.league
    line = sheets.line(fixture, list(league.fixtures.filter(round=fixture.round - 1)))
    ruling = office.rules(league, user) and league.status in office.UNDER_WAY
    games = [bout for bout in fixture.bouts.all() if bout.table.status != Table.Status.CANCELLED]
    context: Json = {
        "league": league,
        "game": GAMES[league.game],
        "fixture": fixture,
        "line": line,
        "round": verdicts.round_name(league, fixture.round),
        "games": [_game(league, bout, user if ruling else None, form) for bout in games],
        "waits": _waits(line.live) if line.live and fixture.deadline else [],
        "later_rounds": sheets.overtaken_by(fixture),
    }
    if ruling:
        stables = [stable for entrant in fixture.pair for stable in entrant.stables.all()]
        lethal = stables and not league.terms["friendly"]
        context |= {
            "can_extend": rulings.can_extend(fixture),
            "can_award": rulings.is_unplayed(fixture),
            "can_reopen": rulings.can_reopen(fixture),
            "can_enter": rulings.can_enter_real_game(fixture),
            "results": rulings.results_on_offer(league, fixture.pair),
            "waves": [(each, str(each.pk) in form.getlist("reserve")) for each in stables]
            if lethal and len(stables) > len(fixture.pair)
            else [],
            "roll": masters.muster(stables, _ticked(form, form.get("do") == "enter")) if lethal else [],
        }
    return context


def _game(league: League, bout: Bout, master: User | None, form: QueryDict) -> Json:
    table, results = bout.table, rulings.results_on_offer(league, bout.pair)
    was_sent = form.get("table") == table.id
    present = rulings.result_of(bout) if table.status == Table.Status.FINISHED else ""
    roll = masters.roll_call(table) if table.over else []
    return {
        "bout": bout,
        "table": table,
        "result": results.get(present, ""),
        "dead": [line.career.fighter for line in roll if line.dead and present],
        "affected": later_games(table),
        "amendable": table.status != Table.Status.OPEN and master is not None,
        "barred": "" if rulings.may_amend(league, master, bout) else rulings.NOT_YOUR_OWN,
        "results": results,
        "was_sent": was_sent,
        "chosen": form.get("winner") if was_sent else present,
        "roll": masters.roll_call(table, _ticked(form, True)) if was_sent and table.over else roll,
    }


def _ticked(form: QueryDict, was_sent: bool) -> set[int]:
    return {int(each) for each in form.getlist("dead") if was_sent and each.isdecimal() and len(each) < 19}


def _waits(bout: Bout) -> list[tuple[str, str]]:
    if bout.table.status != Table.Status.PLAYING:
        return []
    now, waits = timezone.now(), deadlines.kept_waiting(bout.table)
    return [
        (entrant.name, timesince(now - wait, now)) for entrant, wait in zip(bout.pair, waits, strict=True)
    ]
