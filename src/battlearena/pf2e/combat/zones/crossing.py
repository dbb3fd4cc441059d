"""Moving into and through auras and zones."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, product
from operator import ne
from typing import TYPE_CHECKING

from msgspec.structs import replace

from battlearena.pf2e.abilities.language.footing import Headwind, Impede, OutOfHazards, SaveOrSkill, Swirl
from battlearena.pf2e.abilities.language.forms import InForm, Insubstantial
from battlearena.pf2e.abilities.language.movement import ForceMove, Steadfast, SureFooted
from battlearena.pf2e.abilities.language.zones import Expel
from battlearena.pf2e.combat.frames import AfterCheck, FightFrame, Scene
from battlearena.pf2e.combat.grid import POINTS, TIER, Space, around, distance, overlapping
from battlearena.pf2e.combat.interpreter import Perform, interprets
from battlearena.pf2e.combat.lasting.zones import Crossing, Inside
from battlearena.pf2e.combat.motion.falling import Fall
from battlearena.pf2e.combat.motion.going import Going, gaits
from battlearena.pf2e.combat.motion.hindrances import PATCHES, Patch, hindrances, obstacles
from battlearena.pf2e.combat.motion.movement import Travel, route_to
from battlearena.pf2e.combat.motion.moves import destinations
from battlearena.pf2e.combat.motion.placement import AFTER_MOVING, UNWILLED, relocate
from battlearena.pf2e.combat.options import Choice, places
from battlearena.pf2e.combat.positions import airborne
from battlearena.pf2e.combat.requirements import Case, judges, met
from battlearena.pf2e.combat.rolling.checks import Check
from battlearena.pf2e.combat.rolling.effects import dc_in, saving_throw, threats
from battlearena.pf2e.combat.senses.secrecy import as_known
from battlearena.pf2e.combat.state import Combatant, FightState
from battlearena.pf2e.combat.statistics import modifier
from battlearena.pf2e.combat.zones.fields import emanating, fields
from battlearena.pf2e.combat.zones.presence import acts_on, exposures, scathed_by, settle
from battlearena.pf2e.combat.zones.walls import deflecting_cells
from battlearena.pf2e.combat.zones.zoning import own_zone

if TYPE_CHECKING:
    from battlearena.pf2e.combat.fight import Fight

_ON_FOOT = ("stride", "step", "crawl")
_ON_THE_WING = ("fly", "glide")
_EVERYWHERE = (1 << len(POINTS)) - 1


def _patches(state: FightState, who: Combatant, how: str) -> Iterator[Patch]:
    if not state.sketches:
        return
    medium = "ground" if how in _ON_FOOT else "air" if how in _ON_THE_WING else None
    for field in fields(state):
        influence = field.influence
        hinders = influence.difficult or influence.effects
        if not hinders or field.bearer == who.id or not field.concerns(state, who):
            continue
        if medium and medium in influence.difficult:
            natural = () if field.casting else (f"natural {influence.kind}",)
            yield Patch(field.reached(state), "difficult", (influence.kind, *natural))
        outside = Inside(field.name, field.source) not in who.effects
        on_the_way = {"moves", "treads", "enters" if outside else ""}.intersection(influence.when)
        if on_the_way and acts_on(state, field, who):
            # A flier pauses just outside too, so that it can be turned back to there.
            wary = medium == "air" and "moves" in influence.when
            yield Patch(around(field.cells | field.cells << TIER) if wary else field.cells, "hazardous")
    if how != "teleport" and (wind := deflecting_cells(state)) and _gaseous(state, who):
        yield Patch(wind & ~who.space.mask, "impassable")
    for ability, _ in who.rules.of(Headwind) if how not in UNWILLED else ():
        for zone in state.zones:
            if zone.scene.name == ability.name and (origin := zone.scene.origin):
                apart = distance(origin, who.space)
                upwind = emanating(origin, apart - 1) & zone.mask if apart else 0
                yield Patch(upwind, "impassable")


def _gaseous(state: FightState, who: Combatant) -> bool:
    return bool(who.rules.of(Insubstantial)) or met(state, (InForm("vapor"),), who, who)


def _this_move(fight: "Fight", start: Space) -> Crossing:
    """The moves of one activity are told apart by where each began."""
    state, travel = fight.state, fight.pending(Travel)
    active = state.combatants[state.active or 0]
    origin = (travel and travel.going.origin) or 0
    return Crossing((active.id, active.actions, origin, _moves_left(state, travel)), start.cell)


def _moves_left(state: FightState, travel: Travel | None) -> int:
    """Where several moves are made as one, how many come after this."""
    if travel is None or not (travel.going.move and travel.going.move.several):
        return 0
    who = state.combatants[travel.who]
    speed = gaits(state, who).get(travel.going.gait)
    return (travel.going.feet + 5 * sum(_costs(state, who, travel))) // speed if speed else 0


def _moved(fight: "Fight", who: Combatant, start: Space, how: str) -> None:
    state = fight.state
    if not state.sketches:
        return
    stepped_into = who.space.mask & ~start.mask
    met_here = [field for field in fields(state) if field.bearer != who.id and field.covers(state, who.space)]
    crossed = [field for field in met_here if field.cells & stepped_into]
    if how not in (*UNWILLED, "teleport"):
        fight.push(*exposures(state, who, crossed, "moves", ("move", how), _this_move(fight, start)))
    trodden = crossed if how in (*_ON_FOOT, "forced") else met_here if _lands(fight, how) else []
    if trodden and not airborne(state, who):
        fight.push(*exposures(state, who, trodden, "treads", (how,)))
    settle(fight, who, how)


def _lands(fight: "Fight", how: str) -> bool:
    """A leap passes over every square but its last."""
    if how == "leap":
        travel = fight.pending(Travel)
        return not (travel and travel.going.gait == how and travel.path)
    return how == "fall"


PATCHES.append(_patches)
AFTER_MOVING.append(_moved)


@judges(OutOfHazards)
def _out_of_hazards(test: OutOfHazards, case: Case) -> bool:
    state, who = case.state, case.target
    return not any(field.covers(state, who.space) and acts_on(state, field, who) for field in fields(state))


def better_check(state: FightState, effect: SaveOrSkill, scene: Scene) -> Check:
    source, target = state.combatants[scene.source], state.combatants[scene.target]
    dc, tags = dc_in(state, scene, effect.dc), scene.traits + threats(effect)
    plain = replace(scene, origin=None, traits=tags)
    checks = [saving_throw(state, plain, effect.save, dc)] if effect.save else []
    tags += (f"action:{effect.action}",) * bool(effect.action)
    checks.append(
        Check(
            target.id, modifier(state, target, effect.skill, source, tags), dc, "skill", source.id, tags=tags
        )
    )
    return max(checks, key=lambda check: check.modifier.total)


@interprets(SaveOrSkill)
def _save_or_skill(
    fight: "Fight", effect: SaveOrSkill, scene: Scene, source: Combatant, target: Combatant
) -> None:
    fight.push(better_check(fight.state, effect, scene), Coped(effect, scene))


class Coped(AfterCheck, frozen=True):
    effect: SaveOrSkill
    scene: Scene

    def run(self, fight: "Fight") -> None:
        fight.push(Perform(self.effect.outcome(self.degree), self.scene))


@interprets(Impede)
def _impede(fight: "Fight", effect: Impede, scene: Scene, source: Combatant, target: Combatant) -> None:
    state, travel = fight.state, fight.pending(Travel)
    if travel is None or travel.who != target.id:
        return
    if effect.how == "steered":
        fight.push(Steer(scene))
    elif effect.how in ("slowed", "mired"):
        zone = own_zone(state, scene)
        heavy = zone.mask if zone and effect.how == "slowed" else _EVERYWHERE
        fight.amend(Travel, path=_affordable(state, target, travel, heavy))
    else:
        fight.amend(Travel, path=(), going=travel.going._replace(feet=0))
        if effect.how == "repelled" and (mark := scathed_by(target, scene)) and mark.crossing:
            _repel(fight, target, mark.crossing.came_from, effect.feet)


def _costs(state: FightState, who: Combatant, travel: Travel) -> list[int]:
    """In squares, for each step that is left of its path."""
    rough = hindrances(state, who, travel.going.gait).difficult
    costs, here, odd = [], who.space, who.odd_diagonal
    for cell in travel.path:
        diagonal = sum(map(ne, here.point, POINTS[cell])) > 1
        costs.append(1 + (diagonal and odd) + (rough >> cell & 1))
        here, odd = here.at(cell), odd ^ diagonal
    return costs


def _affordable(state: FightState, who: Combatant, travel: Travel, heavy: int) -> tuple[int, ...]:
    """As much of its path as it can still pay for, now that these cells are difficult terrain."""
    rough = hindrances(state, who, travel.going.gait).difficult
    heavy = overlapping(heavy, who.space.side) & ~rough
    if any(not rule.terrain and not rule.first_square for _, rule in who.rules.of(SureFooted)):
        return travel.path
    costs = _costs(state, who, travel)
    # An ability's move has paid for its path already.
    left = travel.going.feet // 5 + (sum(costs) if travel.going.move else -who.moved // 5)
    left -= not travel.setting_out and heavy >> who.space.cell & 1
    spent = accumulate(cost + (heavy >> cell & 1) for cost, cell in zip(costs, travel.path, strict=True))
    return travel.path[: sum(total <= left for total in spent)]


def _repel(fight: "Fight", who: Combatant, came_from: int, feet: int) -> None:
    state, path = fight.state, [came_from]
    room = state.battlefield.terrain.footing[who.space.side].air & ~obstacles(state, who)[1]
    step = came_from - who.space.cell
    while len(path) <= feet // 5 and room >> path[-1] + step & 1:
        path.append(path[-1] + step)
    relocate(fight, who, path, "forced")


class Steer(FightFrame, frozen=True):
    scene: Scene

    def run(self, fight: "Fight") -> None:
        state, travel = fight.state, fight.pending(Travel)
        who, mover = state.combatants[self.scene.source], state.combatants[self.scene.target]
        if travel:
            going = _halved(state, mover, travel)
            ends = destinations(state, mover, going) & ~hindrances(state, mover, going.gait).hazardous
            options = places(state.battlefield.terrain, mover.space.side, ends | 1 << mover.space.cell)
            fight.offer(self, who, "push", f"Where does {mover.name} stray?", options)

    def answer(self, fight: "Fight", option: Choice) -> None:
        if travel := fight.pending(Travel):
            mover = fight.state.combatants[self.scene.target]
            known = as_known(fight.state, fight.state.combatants[self.scene.source].seat)
            fight.amend(
                Travel, path=route_to(known, mover, _halved(fight.state, mover, travel), option.number)
            )


def _halved(state: FightState, who: Combatant, travel: Travel) -> Going:
    paid = 5 * sum(_costs(state, who, travel)) if travel.going.move else 0
    return Going(travel.going.gait, (travel.going.feet + paid) // 2)


@interprets(Expel)
def _expel(fight: "Fight", effect: Expel, scene: Scene, source: Combatant, target: Combatant) -> None:
    fight.push(PushOut(replace(scene, name=effect.name)))


class PushOut(FightFrame, frozen=True):
    """A slanting push can fall short of the edge, so it goes on until the creature is out or stuck."""

    scene: Scene
    last_at: int | None = None

    def run(self, fight: "Fight") -> None:
        state, scene = fight.state, self.scene
        source, here = state.combatants[scene.source], state.combatants[scene.target].space
        own = (field for field in fields(state) if (field.source, field.name) == (source.id, scene.name))
        field = next((field for field in own if field.covers(state, here)), None)
        if field is None or here.cell == self.last_at:
            return
        zone = own_zone(state, scene)
        centre = (zone and zone.scene.origin) or source.space
        radius = (zone and zone.made_by.margin) or field.feet
        push = ForceMove(radius + 5 - 5 * distance(centre, here), "outward")
        fight.push(Perform((push,), replace(scene, origin=centre)), PushOut(scene, here.cell))


_NEIGHBOURS = tuple(step for step in product((-1, 0, 1), repeat=2) if any(step))


@interprets(Swirl)
def _swirl(fight: "Fight", effect: Swirl, scene: Scene, source: Combatant, target: Combatant) -> None:
    state, eye, here = fight.state, source.space, target.space
    room = state.battlefield.terrain.footing[here.side].air & ~obstacles(state, target)[1]
    radius, sense = distance(eye, here), 1 if effect.clockwise else -1

    def bearing(space: Space) -> complex:
        return complex(
            2 * (space.x - eye.x) + space.side - eye.side, 2 * (space.y - eye.y) + space.side - eye.side
        )

    def turn(a: Space, b: Space) -> float:
        return sense * (bearing(a).conjugate() * bearing(b)).imag

    path: list[int] = []
    left, odd = effect.feet // 5, False
    while True:
        near = (here._replace(x=here.x + dx, y=here.y + dy) for dx, dy in _NEIGHBOURS)
        ring = [space for space in near if distance(eye, space) == radius and turn(here, space) > 0]
        there = min(ring, key=partial(turn, here), default=here)
        diagonal = there.x != here.x and there.y != here.y
        left -= 1 + (diagonal and odd)
        if there == here or left < 0 or not room >> there.cell & 1:
            break
        path.append(there.cell)
        here, odd = there, odd ^ diagonal
    if path and not any(rule.feet >= effect.feet for _, rule in target.rules.of(Steadfast) if not rule.when):
        fight.push(Fall(target.id))
        relocate(fight, target, path, "forced")
