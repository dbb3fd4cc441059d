"""Creatures that join a fight in progress: spawn, and the halves of one that splits."""

from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING

from msgspec.structs import replace

from battlearena.pf2e.abilities.language.remains import RestsInPeace
from battlearena.pf2e.abilities.language.spawn import Spawn, Split, Vanish
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.terms import Size
from battlearena.pf2e.bestiary.creature import Creature
from battlearena.pf2e.combat import conditions
from battlearena.pf2e.combat.company.cast import HitPointsSet, Joined
from battlearena.pf2e.combat.conditions import own_conditions, with_implied
from battlearena.pf2e.combat.frames import FightFrame, Scene
from battlearena.pf2e.combat.gear.hands import loadouts
from battlearena.pf2e.combat.grid import POINTS, Space, distance
from battlearena.pf2e.combat.harm.defeat import AFTER_DEFEAT, defeat
from battlearena.pf2e.combat.harm.repose import kept_at_rest
from battlearena.pf2e.combat.interpreter import interprets
from battlearena.pf2e.combat.lasting.conditions import Granted
from battlearena.pf2e.combat.lasting.spawn import Rising
from battlearena.pf2e.combat.motion.placement import make_room
from battlearena.pf2e.combat.opening import arm, entrant
from battlearena.pf2e.combat.options import Choice
from battlearena.pf2e.combat.reactions import listens, responses
from battlearena.pf2e.combat.requirements import case_of
from battlearena.pf2e.combat.shapes.room import as_options, nearest, vacancies
from battlearena.pf2e.combat.state import Combatant, FightState
from battlearena.pf2e.combat.statistics import Tags

if TYPE_CHECKING:
    from battlearena.pf2e.combat.fight import Fight

SPAWN = "spawn"
SUMMONED = "summoned"
JOINED = SPAWN, SUMMONED
"""Their roles."""


def newcomer(
    state: FightState, creature: Creature, maker: Combatant, role: str, near: Space, stem: str = ""
) -> Combatant:
    """It is not in the fight until it joins."""
    stem, taken = stem or f"{maker.name}'s {creature.name}", {other.name for other in state.combatants}
    name = next(name for n in count(1) if (name := stem if n == 1 else f"{stem} {n}") not in taken)
    place = maker.team, maker.side, maker.seat
    return Combatant(len(state.combatants), name, creature, *place, 0, creature.hp, near, role=role)


def join(fight: "Fight", who: Combatant, space: Space, beside: Combatant, *, after: bool = False) -> None:
    """Its place in the order is just before another's, or just after."""
    state = fight.state
    who.space, who.fate, who.initiative = space, "fighting", beside.initiative
    who.conditions = with_implied(own_conditions(who))
    arm(who, loadouts(who.creature)[0])
    state.combatants.append(who)
    order = [*state.acted, *state.waiting]
    place = order.index(beside.id) + after if beside.id in order else len(order)
    order.insert(place, who.id)
    passed = len(state.acted) + (place < len(state.acted) or not state.round)
    state.acted, state.waiting = tuple(order[:passed]), tuple(order[passed:])
    fight.emit(Joined(entrant(who), space.point, who.hp, beside.id, after))
    fight.push(*responses(state, who, Trigger.ENTERS, who))


def kind_of(state: FightState, effect: Spawn, source: Combatant) -> Creature | None:
    """The bestiary's stat block, which has none of the source's rank; or else the source's own."""
    own = source.printed or source.creature
    name = effect.creature or own.name
    return next((each for each in (*state.spawnable.creatures, own) if each.name == name), None)


@interprets(Spawn, needs_target=False)
def _spawn(fight: "Fight", effect: Spawn, scene: Scene, source: Combatant, target: Combatant) -> None:
    if effect.for_granter:
        source = case_of(fight.state, scene).party("granter")
        scene = replace(scene, source=source.id)
    if effect.rounds is None:
        _raise(fight, effect, scene, before=source)
    elif target.fate == "dead" and not (
        target.rules.of(RestsInPeace) or any(type(old) is Rising for old in target.effects)
    ):
        turn = target.turns + conditions.roll_total(fight, effect.rounds)
        target.effects += (Rising(scene.name, source.id, spawn=effect, scene=scene, turn=turn),)


def _raise(fight: "Fight", effect: Spawn, scene: Scene, before: Combatant) -> None:
    state = fight.state
    source, target = state.combatants[scene.source], state.combatants[scene.target]
    if (creature := kind_of(state, effect, source)) is None or (effect.bound and source.fate != "fighting"):
        return
    if "undead" in creature.traits and target.fate == "dead" and kept_at_rest(fight, target, scene):
        return
    near = state.battlefield.terrain.beneath(target.space)
    who = newcomer(state, creature, source, SPAWN, near)
    if spaces := nearest(state, vacancies(state, who), near):
        join(fight, who, spaces[0], before)
        granter = source if effect.granter == "source" else target
        if effect.rules and granter.fate == "fighting":
            conditions.add(fight, who, Granted(scene.name, granter.id, rules=effect.rules))


@listens(Trigger.TURN_END)
def _the_dead_stir(state: FightState, who: Combatant, other: Combatant, cause: Tags) -> Iterator[FightFrame]:
    """A body rises as its own turn comes round, which is before that of anyone still fighting."""
    for index in state.waiting + state.acted:
        body = state.combatants[index]
        if body.fate == "fighting":
            return
        yield from (Rise(body.id, e) for e in body.effects if type(e) is Rising and e.turn <= body.turns + 1)


class Rise(FightFrame, frozen=True):
    body: int
    rising: Rising

    def run(self, fight: "Fight") -> None:
        body = fight.state.combatants[self.body]
        if self.rising in body.effects:
            body.effects = tuple(effect for effect in body.effects if effect != self.rising)
            _raise(fight, self.rising.spawn, self.rising.scene, before=body)


def _credit_the_last_blow(fight: "Fight", piece: Combatant) -> None:
    """What has split is killed by whoever fells its last piece."""
    if piece.half_of is not None and (whole := fight.state.combatants[piece.half_of]).fate != "fighting":
        whole.defeated_by = piece.defeated_by


AFTER_DEFEAT.append(_credit_the_last_blow)


@interprets(Split, needs_target=False)
def _split(fight: "Fight", effect: Split, scene: Scene, source: Combatant, target: Combatant) -> None:
    fight.push(PlaceHalf(source.id, effect))


class PlaceHalf(FightFrame, frozen=True):
    who: int
    effect: Split

    def _half(self, state: FightState) -> Combatant:
        who = state.combatants[self.who]
        whole = who.printed or who.creature
        role = SPAWN if who.role in JOINED else who.role
        half = newcomer(state, whole, who, role, who.space, f"Split {whole.name}")
        if role != SPAWN:
            half.half_of, half.wave = who.id if who.half_of is None else who.half_of, who.wave
        return half

    def run(self, fight: "Fight") -> None:
        state = fight.state
        who, half = state.combatants[self.who], self._half(state)
        for ousting in (0, len(Size) if self.effect.ousts == "anyone" else half.creature.size):
            spaces = [s for s in vacancies(state, half, ousting=ousting) if distance(s, who.space) == 1]
            if spaces:
                prompt = f"Where does the other half of {who.name} appear?"
                fight.offer(self, who, "destination", prompt, as_options(state, spaces))
                return

    def answer(self, fight: "Fight", option: Choice) -> None:
        state = fight.state
        who, half = state.combatants[self.who], self._half(state)
        who.hp = half.hp = who.hp // 2
        half.worth = who.worth // 2
        who.worth -= half.worth
        fight.emit(HitPointsSet(who.id, who.hp, who.max_hp))
        join(fight, half, Space(*POINTS[option.number], half.creature.size.squares), beside=who)
        for other in state.fighting():
            if other is not half and other.space.mask & half.space.mask:
                make_room(fight, other)


@interprets(Vanish)
def _vanish(fight: "Fight", effect: Vanish, scene: Scene, source: Combatant, target: Combatant) -> None:
    defeat(fight, target, "vanished", None)
