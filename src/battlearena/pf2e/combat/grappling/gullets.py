"""Being swallowed or engulfed, and getting out again."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from battlearena.core.events import Line
from battlearena.pf2e.abilities.language.breath import Breathless
from battlearena.pf2e.abilities.language.conditions import Grant, Inflict
from battlearena.pf2e.abilities.language.gullets import Contains, HasRoom, TakeIn
from battlearena.pf2e.abilities.language.holds import Hold, WhileHolding
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.terms import Condition, Size
from battlearena.pf2e.combat import conditions
from battlearena.pf2e.combat.events import FightEvent, Happened
from battlearena.pf2e.combat.frames import FightFrame, Scene
from battlearena.pf2e.combat.gear.hands import holds
from battlearena.pf2e.combat.grappling.carrying import CARRIED, free_place
from battlearena.pf2e.combat.grappling.effects import take_hold
from battlearena.pf2e.combat.grappling.holding import contents, hold_on
from battlearena.pf2e.combat.grid import WIDEST
from battlearena.pf2e.combat.harm.damage import AFTER_DAMAGE, Suffer
from battlearena.pf2e.combat.interpreter import Perform, interprets
from battlearena.pf2e.combat.lasting.holds import Gripped
from battlearena.pf2e.combat.motion.falling import Fall
from battlearena.pf2e.combat.motion.placement import relocate
from battlearena.pf2e.combat.positions import airborne
from battlearena.pf2e.combat.reactions import listens, responses
from battlearena.pf2e.combat.requirements import Case, judges
from battlearena.pf2e.combat.rolling.effects import dc_in
from battlearena.pf2e.combat.state import Combatant, FightState
from battlearena.pf2e.combat.statistics import Tags

if TYPE_CHECKING:
    from battlearena.pf2e.combat.fight import Fight

CUTTING = frozenset({"piercing", "slashing"})
_STIFLED = WhileHolding((Inflict(Condition.SLOWED), Grant((Breathless(),))))
_ANYWHERE = 5 * WIDEST


class TakenIn(FightEvent, frozen=True):
    who: int
    host: int
    how: str

    def line(self, name: Callable[[int], str]) -> Line:
        return Line(f"{name(self.who)} is {self.how} by {name(self.host)}.")


class CameOut(FightEvent, frozen=True):
    who: int
    host: int

    def line(self, name: Callable[[int], str]) -> Line:
        return Line(f"{name(self.who)} is out of {name(self.host)}.")


@interprets(TakeIn)
def _take_in(fight: "Fight", effect: TakeIn, scene: Scene, source: Combatant, target: Combatant) -> None:
    if Condition.GRABBED in target.creature.immune:
        fight.emit(Happened(target.id, "immune", Condition.GRABBED.value))
        return
    if source.fate != "fighting" or target.inside is not None or source.inside is not None:
        return
    mouth = hold_on(source, target)
    conditions.release_holds(fight, target)
    # The monster's own hold gives way to the new one with no moment of freedom between.
    conditions.remove(fight, target, lambda old: type(old) is Gripped and old.source != source.id)
    inside = Gripped(
        scene.name,
        source.id,
        escape_dc=dc_in(fight.state, scene, effect.escape_dc).total if effect.escape_dc else None,
        hold=Hold(until=None),
        strike=mouth.strike if mouth else None,
        limb="body",
        borne=True,
        gullet=effect,
        traits=tuple(trait for trait in scene.traits if trait != "attack"),
    )
    take_hold(fight, target, inside)
    target.inside = source.id
    fight.emit(TakenIn(target.id, source.id, effect.how))
    relocate(fight, target, [source.space.cell], CARRIED)
    window = responses(fight.state, target, Trigger.GAINS_CONDITION, source, (effect.how,))
    fight.push(Perform((_STIFLED, *effect.digest), _scene(inside, target)), *window)


def _scene(hold: Gripped, victim: Combatant) -> Scene:
    return Scene(hold.source, victim.id, hold.name, hold.traits)


def containing(state: FightState, who: Combatant) -> Gripped | None:
    return None if who.inside is None else hold_on(state.combatants[who.inside], who)


@listens(Trigger.TURN_END)
def _digest(state: FightState, who: Combatant, other: Combatant, cause: Tags) -> Iterator[FightFrame]:
    hold = containing(state, who)
    if hold and hold.gullet and state.combatants[hold.source].fate == "fighting":
        yield Perform(hold.gullet.digest, _scene(hold, who))


def _rupture(fight: "Fight", blow: Suffer) -> None:
    state = fight.state
    attacker = state.combatants[blow.source]
    hold = containing(state, attacker) if attacker.inside == blow.target else None
    if hold and hold.gullet and ("attack" in blow.cause or "spell" in blow.cause):
        cutting = replace(blow, rolls=tuple(roll for roll in blow.rolls if roll.type in CUTTING))
        if min(blow.amount, cutting.defended(state)) >= hold.gullet.rupture:
            conditions.remove(fight, attacker, lambda effect: effect == hold)


def _come_out(fight: "Fight", who: Combatant, lost: Sequence[Gripped]) -> None:
    state = fight.state
    if who.inside is None or containing(state, who):
        return
    host, who.inside = state.combatants[who.inside], None
    fight.emit(CameOut(who.id, host.id))
    # One that has left by magic is outside already.
    if who.space.cell == host.space.cell:
        near = host.space if host.space.z >= 0 else host.space._replace(z=0)
        ground = state.battlefield.terrain.footing[who.space.side].ground
        # The air above a host of its own size is as near as the floor beside it.
        cell = (
            (not airborne(state, host) and free_place(state, who, near, 5, near.point, ground))
            or free_place(state, who, near, 5, near.point)
            or free_place(state, who, near, _ANYWHERE, near.point)
        )
        if cell and cell != who.space.cell:
            relocate(fight, who, [cell], "displaced")
        fight.push(Fall(who.id))


AFTER_DAMAGE.append(_rupture)
conditions.AFTER_RELEASE.append(_come_out)


def _area(size: Size) -> float:
    return 0.25 if size is Size.TINY else size.squares**2


@judges(HasRoom)
def _has_room(test: HasRoom, case: Case) -> bool:
    size, sizes = (
        case.target.creature.size,
        [each.creature.size for each in contents(case.state, case.source)],
    )
    if test.limb:
        sizes = [
            each.creature.size for each, hold in holds(case.state, case.source) if hold.limb == test.limb
        ]
    if test.gullet is None:
        return sum(map(_area, (size, *sizes))) <= _area(case.source.creature.size)
    most = Size[test.gullet.upper()]
    return size <= most and sum(0.5 ** (most - each) for each in sizes) < 1


@judges(Contains)
def _contains(test: Contains, case: Case) -> bool:
    return case.target.inside == case.source.id
