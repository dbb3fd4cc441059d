"""The ability language's conditions and granted rules."""

from itertools import count
from typing import TYPE_CHECKING

from msgspec.structs import replace

from battlearena.pf2e.abilities.language.checks import Feinted
from battlearena.pf2e.abilities.language.conditions import (
    Count,
    Counted,
    End,
    Grant,
    Immunize,
    Inflict,
    OnlyWhile,
    Relieve,
    RepeatSave,
    Under,
)
from battlearena.pf2e.abilities.language.techniques import Lessens
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.skill_actions import FALL_PRONE
from battlearena.pf2e.abilities.terms import SELF_ENDING, Condition, level_dc
from battlearena.pf2e.combat import conditions
from battlearena.pf2e.combat.events import Happened
from battlearena.pf2e.combat.frames import Scene
from battlearena.pf2e.combat.gear.drawing import let_fall
from battlearena.pf2e.combat.harm.defeat import AT_ZERO, reduce_to_zero, slay
from battlearena.pf2e.combat.interpreter import Perform, interprets
from battlearena.pf2e.combat.lasting import Lasting
from battlearena.pf2e.combat.lasting.conditions import Granted, Immunity, Inflicted, Tally
from battlearena.pf2e.combat.lasting.harm import Afflicted
from battlearena.pf2e.combat.motion.falling import Fall
from battlearena.pf2e.combat.reactions import responses
from battlearena.pf2e.combat.requirements import Case, judges
from battlearena.pf2e.combat.rolling.effects import dc_in
from battlearena.pf2e.combat.state import Combatant, FightState

if TYPE_CHECKING:
    from battlearena.pf2e.combat.fight import Fight

_DEEP_SLEEP_RANK = 4


def _escape_dc(state: FightState, scene: Scene, printed: int | None) -> int | None:
    return None if printed is None else dc_in(state, scene, printed).total


def _repeated(state: FightState, scene: Scene, repeat: RepeatSave | None) -> RepeatSave | None:
    return repeat and replace(repeat, dc=dc_in(state, scene, repeat.dc).total)


def _filed_under(condition: Condition, scene: Scene) -> str:
    if condition is Condition.PRONE:
        # The end of what knocked a creature down does not stand it up.
        return condition.value
    # To be weary after a rage is not to be under it.
    return f"Aftermath of {scene.name}" if conditions.AFTERMATH in scene.cause else scene.name


@interprets(Inflict)
def _inflict(fight: "Fight", effect: Inflict, scene: Scene, source: Combatant, target: Combatant) -> None:
    state, condition = fight.state, effect.condition
    if condition in target.creature.immune and scene.name != AT_ZERO:
        fight.emit(Happened(target.id, "immune", condition.value))
        return
    if condition is Condition.PRONE and (condition in target.conditions or target.space.z < 0):
        return
    had = target.conditions.get(condition, 0)
    own = (
        old.value
        for old in target.effects
        if type(old) is Inflicted and (old.name, old.condition) == (scene.name, condition)
    )
    base = max(own, default=0) if effect.adds_to_its_own else had
    value = min(effect.up_to, base + effect.value) if effect.up_to else effect.value
    for ability, rule in () if effect.up_to and base else target.rules.of(Lessens):
        if rule.condition is condition and not (value := value - 1):
            fight.emit(Happened(target.id, "lessened", f"{ability.name} reduces {condition} 1 to nothing"))
            return
    sleep = "sleep" in scene.traits
    deep = effect.deep or (sleep and scene.casting is not None and scene.casting.rank >= _DEEP_SLEEP_RANK)
    inflicted = Inflicted(
        _filed_under(condition, scene),
        source.id,
        conditions.ending(fight, effect.duration, scene),
        _escape_dc(state, scene, effect.escape_dc),
        condition=condition,
        value=value,
        dc=scene.dc or (scene.casting.dc if scene.casting else level_dc(source.creature.level)),
        repeat=_repeated(state, scene, effect.repeat),
        traits=scene.traits,
        by_stage=scene.staged and effect.duration is None and condition not in SELF_ENDING,
        spell_rank=scene.casting.rank if scene.casting else None,
        deep=deep,
    )

    def superseded(old: Lasting) -> bool:
        same = type(old) is Inflicted and (old.name, old.source, old.condition) == (
            scene.name,
            source.id,
            condition,
        )
        return same and type(old) is Inflicted and old.value <= value

    had_hp = target.hp > 0
    conditions.set_effects(
        fight, target, (*(old for old in target.effects if not superseded(old)), inflicted)
    )
    if value > had:
        fight.push(
            *responses(fight.state, target, Trigger.GAINS_CONDITION, source, (condition.value, *scene.traits))
        )
    if condition is Condition.UNCONSCIOUS:
        target.taking_cover, target.raised, target.parrying = False, "", ""
        conditions.release_holds(fight, target)
        fight.push(Fall(target.id))
        if not effect.upright:
            for grip in target.held:
                if grip.hands:
                    let_fall(fight, target, grip.gear)
                    fight.emit(Happened(target.id, "dropped", grip.gear))
            fight.push(Perform((FALL_PRONE,), scene))
    elif condition is Condition.PRONE:
        fight.push(Fall(target.id))
    elif condition is Condition.DRAINED and had_hp and not target.hp:
        reduce_to_zero(fight, target, source, (), 0)
    elif condition is Condition.DOOMED and value >= 4:
        slay(fight, target, source)


@interprets(Relieve)
def _relieve(fight: "Fight", effect: Relieve, scene: Scene, source: Combatant, target: Combatant) -> None:
    conditions.relieve(fight, target, effect.condition, effect.by)


@interprets(Grant)
def _grant(fight: "Fight", effect: Grant, scene: Scene, source: Combatant, target: Combatant) -> None:
    name = effect.name or scene.name
    if effect.cumulative:
        taken = {old.name for old in target.effects}
        name = next(numbered for n in count(1) if (numbered := f"{name} {n}") not in taken)
    granted = Granted(
        name,
        source.id,
        conditions.ending(fight, effect.duration, scene),
        _escape_dc(fight.state, scene, effect.escape_dc),
        rules=effect.rules,
        traits=scene.traits,
        by_stage=scene.staged and effect.duration is None,
        repeat=_repeated(fight.state, scene, effect.repeat),
        casting=scene.casting and replace(scene.casting, pool=""),
        afterwards=effect.afterwards,
        quiet=effect.quiet,
    )
    if granted not in target.effects:
        # Two feints are two facts, each about its own feinter; any other effect does not stack with itself.
        personal = any(type(rule) is Feinted for rule in effect.rules)
        # So are two creatures' marks.
        apart = personal or not effect.rules
        kept = (
            old
            for old in target.effects
            if type(old) is not Granted
            or old.name != name
            or (apart and old.source != source.id)
            or (old.lent and old.rules != effect.rules)
        )
        conditions.set_effects(fight, target, (*kept, granted))
        fight.state.watchful |= bool(target.rules.of(OnlyWhile))
        if personal:
            attacks = "next melee attack" if Feinted(once=True) in effect.rules else "melee attacks"
            fight.emit(Happened(target.id, "feinted", f"{source.name}'s {attacks}"))
        elif not effect.quiet:
            fight.emit(Happened(target.id, "effect-gained", name))


@interprets(End)
def _end(fight: "Fight", effect: End, scene: Scene, source: Combatant, target: Combatant) -> None:
    name = effect.name or scene.name

    def over(old: Lasting) -> bool:
        return old.name == name and (type(old) is Inflicted or (type(old) is Granted and not old.lent))

    conditions.remove(fight, target, over)


@judges(Under)
def _under(test: Under, case: Case) -> bool:
    return any(
        isinstance(effect, Granted | Inflicted | Afflicted)
        and effect.name == (test.name or case.ability)
        and (not test.from_source or effect.source == case.source.id)
        and (not test.from_its_side or case.state.combatants[effect.source].side == case.source.side)
        for effect in case.party(test.who).effects
    )


def tally(who: Combatant, name: str) -> int:
    return next((effect.count for effect in who.effects if type(effect) is Tally and effect.name == name), 0)


@interprets(Count)
def _count(fight: "Fight", effect: Count, scene: Scene, source: Combatant, target: Combatant) -> None:
    names = effect.name, effect.empties
    total = max(0, min(effect.up_to, sum(tally(target, name) for name in names) + effect.by))
    conditions.remove(fight, target, lambda old: type(old) is Tally and old.name in names)
    if total:
        conditions.add(fight, target, Tally(effect.name, source.id, count=total))


@judges(Counted)
def _counted(test: Counted, case: Case) -> bool:
    return tally(case.party(test.who), test.name) >= test.at_least


@interprets(Immunize)
def _immunize(fight: "Fight", effect: Immunize, scene: Scene, source: Combatant, target: Combatant) -> None:
    ends = conditions.ending(fight, effect.duration, scene)
    conditions.add(fight, target, Immunity(scene.name, source.id, ends, from_anyone=effect.from_anyone))
