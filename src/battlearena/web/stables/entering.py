"""Taking a stable to a table, and refusing ranks that nobody has earned."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from battlearena.core.errors import RulesError
from battlearena.pf2e.arena.ranks import rank_after
from battlearena.pf2e.arena.team_files import parse_team
from battlearena.pf2e.arena.team_files.toml_form import write_toml_form
from battlearena.pf2e.arena.team_rules import check_team
from battlearena.pf2e.arena.teams import Member, Team
from battlearena.web.games import GAMES
from battlearena.web.games.base import Json, split_parts
from battlearena.web.games.pathfinder import Pathfinder, bestiary, event_of
from battlearena.web.models import Seat, Table, User
from battlearena.web.models.stables import Appearance, Stable
from battlearena.web.stables.careers import Roster, appearances, engagements, roster, rosters
from battlearena.web.stables.keeping import lock_stables_of
from battlearena.web.stables.kits import Kit, kit_for, saved_teams, without_items

_MARK = re.compile(r"^\W*# *Kept at /stables/([0-9]{1,18})\s*$", re.MULTILINE)


class Offer(NamedTuple):
    value: str
    label: str
    text: str
    fits: bool


def team_file(stable: Roster, kit: Kit | None = None) -> str:
    """To anything but the site, its first line is a comment."""
    text = write_toml_form(kit.team if kit else stable.team, bestiary())
    return f"# Kept at {stable.stable.get_absolute_url()}\n{text}"


def offers(user: User | None, terms: Json) -> list[Offer]:
    """A player's stables, as teams to pick. Each comes first with its kit, if it has one."""
    if user is None:
        return []
    offered, saved = [], saved_teams(user, terms)
    for each in rosters(user.stables.filter(retired=False)):
        if kit := kit_for(each.team, saved):
            offered.append(_offer(each, terms, kit))
        offered.append(_offer(each, terms))
    return offered


def _offer(stable: Roster, terms: Json, kit: Kit | None = None) -> Offer:
    if stable.engagement and not terms["friendly"]:
        hindrance = "in another game"
    elif stable.left < 0:
        hindrance = "over its budget"
    else:
        verdict = check_team(kit.team if kit else stable.team, event_of(terms), terms["mode"])
        hindrance = "" if verdict.legal else "not legal here"
    risk = "" if terms["friendly"] else "lives at risk"
    remarks = ", ".join(filter(None, ("stable", kit and kit.remark, hindrance or risk)))
    value = f"stable:{stable.stable.pk}" + ":kit" * bool(kit)
    return Offer(value, f"{stable.stable.name} ({remarks})", team_file(stable, kit), not hindrance)


def fielded(seat: Seat) -> list[Stable]:
    return list(Stable.objects.filter(pk__in=appearances().filter(seat=seat).values("fighter__stable")))


def seal(table: Table, seat: Seat, user: User | None, lineup: str, granted: str = "") -> None:
    """Enters any stables in a lineup for the game. Call it inside a sitting; `user` is None for a bot.

    `granted` is what the site itself gave this seat to build on, so the ranks and prices in it are genuine.
    """
    role = GAMES[table.game].role(table.terms, seat.index)
    if table.game != Pathfinder.key or not role.contends:
        return
    seat.appearances.all().delete()
    stables = []
    for wave, text in enumerate(split_parts(lineup) if len(role.parts) > 1 else [lineup]):
        team = parse_team(text, bestiary())
        if mark := _MARK.search(text):
            stables.append(_enter_copy(table, seat, wave, _own_stable(user, int(mark[1])), team))
        else:
            _refuse_claims(team, parse_team(granted, bestiary()) if granted else Team("", ()))
    if table.sequel_to_id and user:
        earlier = Seat.objects.filter(table=table.sequel_to_id, user=user)
        owed = [fielded(each) for each in earlier]
        if owed and all(owed) and stables not in owed:
            raise RulesError(f"{owed[0][0].name} won this place. Refill that stable, and pick it.")


def enlist(seat: Seat, wave: int, stable: Stable) -> Roster:
    """Writes its creatures into the seat, unless they are not free to fight."""
    table, lethal = seat.table, not seat.table.terms["friendly"]
    lock_stables_of(stable.owner_id)
    stable.refresh_from_db()
    own = appearances().filter(fighter__stable=stable)
    if own.filter(seat__table=table).exists():
        raise RulesError(f"{stable.name} is already in this game. Pick another team.")
    # Asked before the careers are read, so that a game which ends meanwhile has its dead counted.
    if lethal and (busy := engagements().filter(fighter__stable=stable).first()):
        raise RulesError(
            f"{stable.name} is in {busy.seat.table.title}, and a creature is in one lethal game at a time. "
            "Finish or leave that game, or play a friendly one."
        )
    now = roster(stable)
    if stable.retired:
        raise RulesError(f"{stable.name} is retired.")
    if now.left < 0:
        raise RulesError(f"{stable.name} is {-now.left} XP over its budget. Dismiss a creature first.")
    # An appearance counts only in a seat that is taken, and the sitting saves its seats last.
    Seat.objects.filter(pk=seat.pk).update(user=stable.owner_id)
    Appearance.objects.bulk_create(
        Appearance(
            fighter=career.fighter, seat=seat, wave=wave, place=place, games=career.games, lethal=lethal
        )
        for place, career in enumerate(now.fit)
    )
    return now


def _own_stable(user: User | None, stable_id: int) -> Stable:
    if stable := user and user.stables.filter(pk=stable_id).first():
        return stable
    raise RulesError(
        'Only its own manager can field a stable. To play a team like it, delete the line "# Kept at" '
        "and each creature's games."
    )


def _enter_copy(table: Table, seat: Seat, wave: int, stable: Stable, copy: Team) -> Stable:
    now = enlist(seat, wave, stable)
    if without_items(copy) != now.team:
        raise RulesError(f"This is not {stable.name} as it now stands. Pick the stable from the list again.")
    if table.rated:
        # A final has the Arena Master of the fight that led to it.
        first = table.sequel_to or table
        master = first.host if first.seats.filter(invited=stable.owner).exists() else None
        refuse_unproven_ranks(now, table.terms, master)
    return stable


def refuse_unproven_ranks(stable: Roster, terms: Json, master: User | None, *, ahead: bool = False) -> None:
    """Anybody can be an Arena Master or beat a feeble bot, so neither may raise a rank for the ladder.

    `ahead` of a league, its Master has yet to take over what another Master admitted.
    """
    options = event_of(terms).options
    for career in stable.fit:
        proven = career.witnessed_games + (career.games_known_to(master) if master else 0)
        if ahead and career.admission and career.admission.by != master:
            proven += career.admission.games
        if (rank := rank_after(career.games, options)) != rank_after(proven, options):
            raise RulesError(
                f"{career.fighter.name} is {str(rank).title()} after {career.games} games, of which a rated "
                f"match can count {proven}. It counts those played here against another account, and those "
                "that its own Arena Master arranged or vouches for. Play unrated, pick another team, or "
                "dismiss it."
            )


def _refuse_claims(team: Team, granted: Team) -> None:
    if claims := list(_claims(team, granted)):
        raise RulesError(
            f"{team.name} claims what is not in the site's records: {'; '.join(claims)}. "
            "Delete that, or pick a stable whose creatures have earned it."
        )


def _claims(team: Team, granted: Team) -> Iterator[str]:
    if team.drafted and not granted.drafted:
        yield "drafted"
    unused = [_terms_of_hire(member) for member in granted.members]
    for member in team.members:
        if _terms_of_hire(member) in unused:
            unused.remove(_terms_of_hire(member))
        elif keys := [key for key in ("games", "xp", "elite_adjusted") if getattr(member, key)]:
            yield f"{' and '.join(keys)} for {member.name}"


def _terms_of_hire(member: Member) -> tuple[object, ...]:
    return member.creature, member.games, member.xp, member.elite_adjusted
