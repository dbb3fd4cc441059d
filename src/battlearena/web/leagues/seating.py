"""The stables with which entrants play a Pathfinder league."""

from collections.abc import Iterable, Sequence
from itertools import permutations

from battlearena.core.errors import InputError, RulesError
from battlearena.pf2e.arena.team_rules import require_legal
from battlearena.web.games.base import join_parts, split_parts
from battlearena.web.games.pathfinder import Pathfinder
from battlearena.web.games.pathfinder_terms import event_of, mode_of
from battlearena.web.models import Table, User
from battlearena.web.models.leagues import Entrant, League
from battlearena.web.models.stables import Stable
from battlearena.web.stables.careers import Roster, rosters
from battlearena.web.stables.entering import refuse_unproven_ranks, team_file
from battlearena.web.stables.kits import Kit, kit_for, saved_teams


def stables_needed(league: League) -> int:
    return mode_of(league.terms).waves if league.game == Pathfinder.key else 0


def eligible_stables(league: League, user: User) -> list[Stable]:
    if not stables_needed(league):
        return []
    return list(user.stables.filter(retired=False, level=league.terms["level"], event=league.terms["event"]))


def entries_for(stable: Stable) -> list[Entrant]:
    """Its places in leagues that are not over, and then its manager's invitations that it could answer."""
    entries = (
        Entrant.objects.filter(
            user=stable.owner_id, league__status__in=(League.Status.INVITING, League.Status.RUNNING)
        )
        .select_related("league")
        .order_by("-pk")
    )
    invitations = entries.filter(status=Entrant.Status.INVITED, league__status=League.Status.INVITING)
    return [
        *entries.filter(status=Entrant.Status.ENTERED, stables=stable),
        *(each for each in invitations if stable in eligible_stables(each.league, stable.owner)),
    ]


def enter_stables(entrant: Entrant, user: User, stable_ids: Sequence[str]) -> list[Stable]:
    league = entrant.league
    chosen = [stable for stable in eligible_stables(league, user) if str(stable.pk) in stable_ids]
    if len(chosen) != (needed := stables_needed(league)):
        wanted = "one of your stables" if needed == 1 else f"{needed} of your stables, one for each wave,"
        raise InputError(f"Choose {wanted} of this league's level and budget.")
    for roster in rosters(chosen):
        require_legal(roster.team, event_of(league.terms))
        if league.rated:
            refuse_unproven_ranks(roster, league.terms, league.master, ahead=True)
    entrant.stables.set(chosen)
    return chosen


def offers(table: Table, user: User | None) -> list[tuple[str, str]] | None:
    """The name and text of each lineup that an entrant may bring. None where they may bring any."""
    if user is None or not (stables := rosters(_stables_at(table, user))):
        return None
    saved = saved_teams(user, table.terms)
    kitted = [_named_file(roster, kit_for(roster.team, saved)) for roster in stables]
    bare = [_named_file(roster, None) for roster in stables]
    return [
        (", then ".join(name for name, _ in waves), join_parts(text for _, text in waves))
        for files in ([bare] if kitted == bare else [kitted, bare])
        for waves in permutations(files)
    ]


def _named_file(stable: Roster, kit: Kit | None) -> tuple[str, str]:
    return stable.stable.name + (f" ({kit.remark})" if kit else ""), team_file(stable, kit)


def check(table: Table, user: User, lineup: str) -> None:
    """A stable's file names it in its first line, and sealing it proves the rest."""
    stables = _stables_at(table, user)
    if stables and _headings(split_parts(lineup)) != _headings(map(team_file, rosters(stables))):
        names = " and ".join(stable.name for stable in stables)
        raise RulesError(f"You entered this league with {names}, and can field nothing else in it.")


def _headings(files: Iterable[str]) -> list[str]:
    return sorted(text.strip().splitlines()[0].strip() for text in files)


def _stables_at(table: Table, user: User | None) -> list[Stable]:
    entrant = user and Entrant.objects.filter(league__fixtures__bouts__table=table, user=user).first()
    return list(entrant.stables.all()) if entrant else []
