"""Choosing where to stand."""

from collections.abc import Iterable, Sequence
from heapq import nsmallest
from typing import NamedTuple

from battlearena.bots.pf2e.goals import goal_in
from battlearena.bots.pf2e.worth import blow, finishing, strike_worth
from battlearena.pf2e.abilities.index import damage_in
from battlearena.pf2e.abilities.language.aims import Area, Chosen
from battlearena.pf2e.combat.gear.hands import grip_on, ready_strikes
from battlearena.pf2e.combat.grid import distance, distances, on_opposite_sides
from battlearena.pf2e.combat.motion.going import Gait, Going
from battlearena.pf2e.combat.motion.moves import explore
from battlearena.pf2e.combat.motion.provoking import watched_by
from battlearena.pf2e.combat.positions import airborne, can_hit, has_line, touch
from battlearena.pf2e.combat.state import Combatant, FightState
from battlearena.pf2e.combat.uses import has_use

_SPOTS_WEIGHED = 10
_LONGEST_WALK = 250
"""In feet: enough to cross the arena by a winding way."""


class Spot(NamedTuple):
    short: int
    """How many squares too far from the nearest enemy it is to fight."""
    worth: float
    """Of the best Strike from there."""
    cell: int


def fighting_range(state: FightState, who: Combatant) -> int:
    """How near it wants to be, in squares: the range of its damaging cantrips or of its best Strike."""
    strikes = [strike for _, strike in ready_strikes(state, who)]
    strikes += [
        strike for strike in who.creature.strikes if strike.gear in who.unloaded and grip_on(who, strike.gear)
    ]
    ranges = [
        activity.aim.range + (activity.aim.feet if type(activity.aim) is Area else 0)
        for ability, activity in who.creature.rules.activities
        if isinstance(activity.aim, Area | Chosen)
        and activity.aim.who != "allies"
        and (
            not strikes or (ability.casting and not ability.casting.pool and any(damage_in(activity.effects)))
        )
        and has_use(who, ability.name, activity.limit, ability.casting)
    ]
    if ranges:
        return min(ranges) // 5
    if not strikes:
        return touch(who) // 5
    best = max(
        strikes, key=lambda strike: strike.attack + sum(damage.formula.mean for damage in strike.damage)
    )
    return (best.increment or best.reach) // 5


def best_strike(state: FightState, who: Combatant) -> float:
    foes = [(foe, 5 * distance(who.space, foe.space)) for foe in state.enemies(who)]
    return max(
        (
            strike_worth(state, who, strike, foe)
            for _, strike in ready_strikes(state, who)
            for foe, feet in foes
            if feet <= strike.farthest + 5 and can_hit(state, who, strike, foe)
        ),
        default=0,
    )


def felled_if_it_stands(state: FightState, who: Combatant) -> bool:
    """Whether one hit by each enemy that could react would take all the Hit Points that it has."""
    watchers = (foe for foe in state.enemies(who) if watched_by(state, foe, who) >> who.space.cell & 1)
    return sum(map(blow, watchers)) >= who.hp


def _quarry(state: FightState, who: Combatant) -> list[Combatant]:
    """The enemies worth going to. A fallen regenerator that it cannot finish comes last."""
    foes, strikes = goal_in(state).quarry(who), who.creature.strikes
    return [
        foe for foe in foes if foe.hp or any(finishing(foe, each.damage, each.traits) for each in strikes)
    ] or foes


def _waypoint(state: FightState, who: Combatant, gait: Gait, goals: int, cells: Sequence[int]) -> int | None:
    """The last of these cells on the shortest way to a goal."""
    walk, ends = explore(state, who, Going(gait, _LONGEST_WALK))
    goal = walk.nearest(goals & ends)
    route = () if goal is None else walk.route(goal).cells
    return next((cell for cell in reversed(route) if cell in cells), None)


def towards_post(state: FightState, who: Combatant, going: Going, cells: Sequence[int]) -> int | None:
    """The end of a move that takes it nearest to where the game wants it, unless it is there."""
    post = goal_in(state).post(who)
    if not post or post >> who.space.cell & 1 or going.gait not in ("stride", "fly"):
        return None
    waypoint = _waypoint(state, who, going.gait, post, cells)
    return None if waypoint == who.space.cell else waypoint


def at_post(state: FightState, who: Combatant) -> bool:
    return bool(goal_in(state).post(who) >> who.space.cell & 1)


_Promise = tuple[int, bool, bool, int, int]


class Survey:
    """The places that a creature could stand in one position. Each is weighed once, however it is reached.

    The state must be the bot's own copy, since the creature is stood on each likely spot in turn.
    """

    def __init__(self, state: FightState, who: Combatant) -> None:
        self._state, self._who, self._home = state, who, who.space
        self._wanted, self._foes = fighting_range(state, who), _quarry(state, who)
        allies = [ally.space for ally in state.allies(who)]
        self._flankers = {foe.id: [a for a in allies if distance(a, foe.space) <= 2] for foe in self._foes}
        self._promises: dict[int, _Promise] = {}
        self._spots: dict[int, Spot] = {}

    @property
    def has_quarry(self) -> bool:
        return bool(self._foes)

    def best_spot(self, cells: Iterable[int]) -> Spot | None:
        likely = (
            nsmallest(_SPOTS_WEIGHED, self._nearest(list(cells)), key=self._promise) if self._foes else ()
        )
        close = self._wanted <= 4
        return max(
            map(self._spot, likely), key=lambda s: (s.worth > 0 and close, -s.short, s.worth), default=None
        )

    def best_move(self, going: Going, cells: Sequence[int]) -> Spot | None:
        """The best of a move's ends. A walker with no enemy in reach of any takes the shortest way round."""
        state, home, spot = self._state, self._home, self.best_spot(cells)
        if spot is None or spot.worth or not spot.short or going.gait != "stride":
            return spot
        feet, goals = 5 * min(self._wanted, 2), 0
        for foe in self._foes:
            goals |= state.battlefield.terrain.reach_zone(foe.space, feet, home.side)
        waypoint = _waypoint(state, self._who, "stride", goals, cells)
        if waypoint is None:
            return spot
        # It is progress, even where it leads farther off as the crow flies.
        return Spot(min(spot.short, self._spot(home.cell).short - 1), 0, waypoint)

    def _nearest(self, cells: list[int]) -> list[int]:
        """Without those that are too far off to be among the most promising."""
        if len(cells) <= _SPOTS_WEIGHED or self._home.wings:
            return cells
        aparts = [
            *map(min, zip(*(distances(cells, self._home.side, foe.space) for foe in self._foes), strict=True))
        ]
        limit = max(self._wanted + 1, sorted(aparts)[_SPOTS_WEIGHED - 1])
        return [cell for cell, apart in zip(cells, aparts, strict=True) if apart <= limit]

    def _promise(self, cell: int) -> _Promise:
        if known := self._promises.get(cell):
            return known
        space, wanted = self._home.at(cell), self._wanted
        aparts = [distance(space, foe.space) for foe in self._foes]
        apart = min(aparts)
        foe = self._foes[aparts.index(apart)]
        # Among equals it stays low and moves little; while closing it takes the straighter line.
        if apart > wanted:
            offline = abs(space.x - foe.space.x) + abs(space.y - foe.space.y)
            promise = apart - wanted, True, space.z != 0, 0, offline
        else:
            flanking = wanted <= 4 and any(
                on_opposite_sides(space, a, foe.space) for a in self._flankers[foe.id]
            )
            cut_off = not self._state.battlefield.terrain.reaches(space, foe.space, 5 * wanted)
            promise = int(cut_off), not flanking, space.z != 0, foe.hp, distance(self._home, space)
        self._promises[cell] = promise
        return promise

    def _spot(self, cell: int) -> Spot:
        if cell not in self._spots:
            state, who = self._state, self._who
            who.space = space = self._home.at(cell)
            blind = not any(has_line(state, space, foe.space) for foe in self._foes)
            worth = best_strike(state, who) * (0.8 if airborne(state, who) else 1)
            who.space = self._home
            self._spots[cell] = Spot(self._promise(cell)[0] + blind, worth, cell)
        return self._spots[cell]
