"""Careers, read from the ledger. No total is stored, so a result counts once and a correction at once."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Self

from django.db.models import Prefetch, Q, QuerySet

from battlearena.core.errors import InputError
from battlearena.pf2e.arena.careers import DEAD
from battlearena.pf2e.arena.options import EventOptions
from battlearena.pf2e.arena.ranks import Rank, rank_after
from battlearena.pf2e.arena.teams import Event, Member, Team, xp_cost
from battlearena.pf2e.bestiary.creature import Creature
from battlearena.web.games.pathfinder import bestiary
from battlearena.web.models import Table, User
from battlearena.web.models.stables import Admission, Appearance, Fate, Fighter, Stable


def stable_event(stable: Stable) -> Event:
    return Event(stable.level, stable.event, EventOptions.read(stable.options))


def appearances() -> QuerySet[Appearance]:
    """Without those at a challenge that was cancelled, or in a seat that was left."""
    return Appearance.objects.exclude(Q(seat__table__status=Table.Status.CANCELLED) | Q(seat__user=None))


def engagements() -> QuerySet[Appearance]:
    return appearances().filter(lethal=True, seat__table__status__in=Table.NOT_OVER)


@dataclass(frozen=True)
class Game:
    """One line of a career."""

    appearance: Appearance
    fate: Fate | None
    """As the ledger now stands. A game that is void, unplayed or under way has none."""
    posthumous: bool
    """A correction has put its death before this game, which therefore earns it nothing."""

    @property
    def table(self) -> Table:
        return self.appearance.seat.table


@dataclass(frozen=True)
class Career:
    fighter: Fighter
    admissions: list[Admission]
    history: list[Game]

    @classmethod
    def of(cls, fighter: Fighter) -> Self:
        history, dead = [], False
        for appearance in fighter.appearances.all():
            stands = appearance.seat.table.status == Table.Status.FINISHED
            fate = max(appearance.fates.all(), key=lambda each: each.pk, default=None) if stands else None
            history.append(Game(appearance, fate, dead))
            dead |= fate is not None and fate.fate == DEAD
        return cls(fighter, list(fighter.admissions.all()), history)

    def as_of(self, moment: datetime) -> "Career":
        """What it had behind it then, by the ledger as it stands now."""
        return Career(
            self.fighter,
            [admission for admission in self.admissions if admission.created < moment],
            [game for game in self.history if game.appearance.created < moment],
        )

    @property
    def fates(self) -> list[Fate]:
        return [game.fate for game in self.history if game.fate and not game.posthumous]

    @property
    def admission(self) -> Admission | None:
        return self.admissions[-1] if self.admissions else None

    @property
    def games_elsewhere(self) -> int:
        return self.admission.games if self.admission else 0

    @property
    def games(self) -> int:
        return self.games_elsewhere + sum(fate.games for fate in self.fates)

    @property
    def games_by_voucher(self) -> dict[User, int]:
        """Those that rest on an Arena Master's word."""
        games = {self.admission.by: self.admission.games} if self.admission and self.admission.games else {}
        for fate in self.fates:
            if fate.vouched_by and fate.games:
                games[fate.vouched_by] = games.get(fate.vouched_by, 0) + fate.games
        return games

    def games_known_to(self, master: User) -> int:
        """Those that this Arena Master vouches for, and those against bots that they arranged."""
        return self.games_by_voucher.get(master, 0) + sum(
            fate.games
            for game in self.history
            if (fate := game.fate) and fate.practice and not (fate.vouched_by or game.posthumous)
            if game.table.host_id == master.pk and game.appearance.seat.invited_id
        )

    @property
    def practice_games(self) -> int:
        return sum(fate.games for fate in self.fates if fate.practice and not fate.vouched_by)

    @property
    def witnessed_games(self) -> int:
        """Those that the site refereed between two accounts."""
        return self.games - self.practice_games - sum(self.games_by_voucher.values())

    @property
    def kills(self) -> int:
        return sum(len(fate.victims) for fate in self.fates)

    @property
    def death(self) -> Game | None:
        return next((game for game in self.history if game.fate and game.fate.fate == DEAD), None)

    @property
    def living(self) -> bool:
        """And still in its stable."""
        return not (self.death or self.fighter.dismissed)

    @property
    def revived(self) -> bool:
        fates = (fate.fate for game in self.history for fate in game.appearance.fates.all())
        return self.living and DEAD in fates

    @property
    def engagement(self) -> Table | None:
        """The lethal game that it is in."""
        lethal = (game.table for game in self.history if game.appearance.lethal)
        return next((table for table in lethal if table.status in Table.NOT_OVER), None)

    @property
    def rank(self) -> Rank | None:
        return rank_after(self.games, stable_event(self.fighter.stable).options)

    @property
    def battle_name(self) -> str:
        """It waits, if a correction has taken away the rank that earned it."""
        return self.fighter.battle_name if self.rank else ""

    @property
    def billing(self) -> str:
        rank = self.rank
        return " ".join(filter(None, (rank and rank.title(), self.fighter.name, self.battle_name)))

    @property
    def xp(self) -> int:
        level = self.creature.level if self.creature else self.fighter.level
        return xp_cost(level, self.fighter.stable.level) or 0

    @cached_property
    def creature(self) -> Creature | None:
        """Its own pack's, or else a namesake of its level. None while the bestiary has neither."""
        fighter = self.fighter
        for pack in (fighter.pack, None):
            try:
                creature = bestiary().find(fighter.kind, pack)
            except InputError:
                continue
            if pack or creature.level == fighter.level:
                return creature
        return None


def careers(fighters: QuerySet[Fighter]) -> list[Career]:
    """In a fixed number of queries."""
    games = (
        appearances().select_related("seat__table").defer("seat__table__snapshot", "seat__table__record_head")
    )
    loaded = fighters.select_related("stable__owner").prefetch_related(
        "admissions__by", Prefetch("appearances", games), "appearances__fates__vouched_by"
    )
    return list(map(Career.of, loaded))


@dataclass(frozen=True)
class Roster:
    stable: Stable
    careers: list[Career]

    @property
    def event(self) -> Event:
        return stable_event(self.stable)

    @property
    def living(self) -> list[Career]:
        return [career for career in self.careers if career.living]

    @property
    def fallen(self) -> list[Career]:
        return [career for career in self.careers if career.death]

    @property
    def dismissed(self) -> list[Career]:
        return [career for career in self.careers if not (career.living or career.death)]

    @property
    def fit(self) -> list[Career]:
        """Those that it fields, in the order of `team`."""
        return [career for career in self.living if career.creature]

    @property
    def team(self) -> Team:
        members = (
            Member(career.fighter.name, career.creature, career.games, career.kills, career.battle_name)
            for career in self.living
            if career.creature
        )
        return Team(self.stable.name, tuple(members))

    @property
    def spent(self) -> int:
        return sum(career.xp for career in self.living)

    @property
    def left(self) -> int:
        return self.event.budget - self.spent

    @property
    def engagement(self) -> Table | None:
        return next(filter(None, (career.engagement for career in self.living)), None)


def roster(stable: Stable) -> Roster:
    return Roster(stable, careers(stable.fighters.all()))


def rosters(stables: Iterable[Stable]) -> list[Roster]:
    by_id = {stable.pk: Roster(stable, []) for stable in stables}
    for career in careers(Fighter.objects.filter(stable__in=by_id)):
        by_id[career.fighter.stable_id].careers.append(career)
    return list(by_id.values())
