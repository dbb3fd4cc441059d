"""Triggers, and the windows that they open."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from battlearena.pf2e.abilities.index import damage_in
from battlearena.pf2e.abilities.language import Effect, Effects
from battlearena.pf2e.abilities.language.actions import action_tag, spell_tag
from battlearena.pf2e.abilities.language.checks import MakeStrike, Save, SkillCheck, SpellAttack
from battlearena.pf2e.abilities.language.conditions import Grant, Inflict
from battlearena.pf2e.abilities.language.glue import If, Recharge, Upon
from battlearena.pf2e.abilities.language.harm import Dealing, Harm
from battlearena.pf2e.abilities.language.rules import Casting, Reaction
from battlearena.pf2e.abilities.language.spills import Spill
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.terms import Condition, Damage
from battlearena.pf2e.combat.events import Acted, Happened
from battlearena.pf2e.combat.frames import FightFrame, Scene
from battlearena.pf2e.combat.harm.defenses import immune_to_effect, temporarily_immune
from battlearena.pf2e.combat.interpreter import Perform
from battlearena.pf2e.combat.minds.restraint import lost_on, may_react
from battlearena.pf2e.combat.options import DECLINE, YES, Choice
from battlearena.pf2e.combat.positions import within
from battlearena.pf2e.combat.prospects import can_begin
from battlearena.pf2e.combat.requirements import case_of, met
from battlearena.pf2e.combat.rolling.checks import BEFORE_FORTUNE, finds_target, flat_check
from battlearena.pf2e.combat.senses.hiding import acts_openly, stop_hiding
from battlearena.pf2e.combat.senses.perception import unnoticed
from battlearena.pf2e.combat.state import Combatant, Done, FightState, ReadyTrigger
from battlearena.pf2e.combat.statistics import Tags
from battlearena.pf2e.combat.troops.ranks import too_many_for
from battlearena.pf2e.combat.uses import has_use, spend_use, traits_of

if TYPE_CHECKING:
    from battlearena.pf2e.combat.fight import Fight

Listener = Callable[[FightState, Combatant, Combatant, Tags], Iterable[FightFrame]]
"""Takes the state, the trigger's subject, the other creature and the cause."""

BLOWS = (Trigger.IS_HIT, Trigger.DAMAGED)
GRABBED_DC = 5
"""Of the flat check for a manipulate action."""

_LISTENERS: dict[Trigger, list[Listener]] = {trigger: [] for trigger in Trigger}


def listens(*triggers: Trigger) -> Callable[[Listener], Listener]:
    """For the game's own rules. Their frames run before any creature's answer to the trigger."""

    def register(listener: Listener) -> Listener:
        for trigger in triggers:
            _LISTENERS[trigger].append(listener)
        return listener

    return register


def responses(
    state: FightState,
    subject: Combatant,
    trigger: Trigger,
    other: Combatant,
    cause: Tags = (),
    *,
    strike: int | None = None,
    amount: int = 0,
) -> list[FightFrame]:
    """A frame for each rule that waits on this trigger, the automatic ones first."""
    frames: list[FightFrame] = []
    for listener in _LISTENERS[trigger]:
        frames += listener(state, subject, other, cause)
    its_own = subject.creature.rules.reactions.get(trigger)
    waiting = [(subject, *pair) for pair in its_own] if its_own else []
    for watcher in state.combatants:
        watching = watcher.creature.rules.watching
        if watching and trigger in watching and watcher is not subject and watcher.fate == "fighting":
            waiting += [
                (watcher, *pair) for pair in watching[trigger] if _watches(state, watcher, pair[1], subject)
            ]
    for who, entry, rule in sorted(waiting, key=lambda each: each[2].cost != "automatic") if waiting else ():
        own = who is subject
        scene = Scene(
            who.id,
            other.id,
            entry.name,
            traits_of(entry) + rule.traits,
            cause,
            entry.casting,
            strike if own else None,
            subject=None if own else subject.id,
            amount=amount,
        )
        frames.append(Respond(rule, scene))
    return frames


def _watches(state: FightState, watcher: Combatant, rule: Reaction, subject: Combatant) -> bool:
    if rule.of == ("enemy" if watcher.side == subject.side else "ally"):
        return False
    return rule.within is None or within(state, watcher, subject, rule.within)


class Respond(FightFrame, frozen=True):
    reaction: Reaction
    scene: Scene

    def run(self, fight: "Fight") -> None:
        state, reaction, scene = fight.state, self.reaction, self.scene
        who, other = state.combatants[scene.source], state.combatants[scene.target]
        if reaction.cost == "automatic":
            able = who.fate == "fighting" or reaction.trigger is Trigger.DIES or self._felled_by_it(who)
        else:
            able = who.can_react_with(scene.name) if reaction.cost == "reaction" else who.can_act
            able = able and not unnoticed(who, other) and may_react(state, who, reaction, scene)
        if not (
            able
            and Answered(who.id, scene.name, reaction.trigger) not in fight.stack
            and (
                reaction.trigger is not Trigger.HITS
                or reaction.cost == "automatic"
                or other.fate == "fighting"
            )
            and has_use(who, scene.name, reaction.limit, self._casting)
            and case_of(state, scene).meets(reaction.requires)
            and can_begin(state, reaction.effects, who, other)
        ):
            return
        if reaction.cost == "automatic":
            self._perform(fight, who)
        else:
            subject = who if scene.subject is None else state.combatants[scene.subject]
            occasion = reaction.trigger.words.format(subject=subject.name, other=other.name)
            occasion = occasion.replace(" damage", f" {scene.amount} damage") if scene.amount else occasion
            use = Choice(
                YES, scene.name, action=reaction.trigger.value, targets=(other.id,), number=scene.amount
            )
            fight.offer(self, who, "reaction", f"{occasion}. Use {scene.name}?", (use, DECLINE))

    def answer(self, fight: "Fight", option: Choice) -> None:
        if option.id == YES:
            who = fight.state.combatants[self.scene.source]
            if self.reaction.cost == "reaction":
                who.spend_reaction(self.scene.name)
            self._close_window(fight)
            fight.emit(Acted(who.id, self.scene.name, self.reaction.cost))
            if who.hiding and acts_openly(self.reaction.effects):
                stop_hiding(fight, who)
            other = fight.state.combatants[self.scene.target]
            tags = (*self.scene.traits, action_tag(self.scene.name))
            tags += (spell_tag(self.scene.name),) * ("spell" in tags)
            fight.push(Reacted(who.id, other.id, tags))
            self._perform(fight, who)
            window = responses(fight.state, who, Trigger.REACTS, other, tags)
            if "manipulate" in self.reaction.traits:
                if Condition.GRABBED in who.conditions and not flat_check(fight, who, "grabbed", GRABBED_DC):
                    fight.push(Proceed(who.id, disrupted=True))
                    return
                window += provoked(fight.state, who, self.reaction.traits)
            if window:
                fight.push(*window, Proceed(who.id))
            if self.reaction.trigger is Trigger.TEMPTS_FATE or {"fortune", "misfortune"} & {
                *self.scene.traits
            }:
                for watch in BEFORE_FORTUNE:
                    watch(fight, who)

    def _close_window(self, fight: "Fight") -> None:
        """A creature answers a trigger with only one action.

        Most triggers here stand for many printed ones, so only an opening or a talisman rules out the rest.
        """
        stack, scene, trigger = fight.stack, self.scene, self.reaction.trigger
        for place in reversed(range(len(stack))):
            if type(rival := stack[place]) is not Respond or rival.reaction.trigger is not trigger:
                return
            same = (rival.scene.source, rival.scene.target) == (scene.source, scene.target)
            alike = trigger is Trigger.PROVOKED or "talisman" in (*scene.traits, *rival.scene.traits)
            if same and alike and rival.reaction.cost != "automatic":
                del stack[place]

    def _felled_by_it(self, who: Combatant) -> bool:
        """The blow that fells a creature is a blow like any other."""
        own_wound = self.reaction.trigger in BLOWS and self.scene.subject is None
        return own_wound and who.fate in ("dead", "knocked out")

    @property
    def _casting(self) -> Casting | None:
        """What a spell does unbidden spends no slot."""
        return None if self.reaction.cost == "automatic" else self.scene.casting

    def _perform(self, fight: "Fight", who: Combatant) -> None:
        spend_use(fight, who, self.scene.name, self.reaction.limit, self._casting)
        fight.push(Answered(who.id, self.scene.name, self.reaction.trigger))
        if _aimed_at_target(self.reaction, self.scene):
            fight.push(Befall(self.reaction.effects, self.scene))
        else:
            fight.push(Perform(self.reaction.effects, self.scene))


class Proceed(FightFrame, frozen=True):
    """Stands over the frame of an action that others may react to."""

    who: int
    disrupted: bool = False
    whole: bool = False
    """It is no mere part of an action."""

    def run(self, fight: "Fight") -> None:
        if self.disrupted or not fight.state.combatants[self.who].can_act:
            fight.stack.pop()
            if self.whole:
                fight.amend(Finish, lost=True)


class Finish(FightFrame, frozen=True):
    who: int
    target: int
    tags: Tags
    paid_for: bool
    """With the actions of its turn."""
    lost: bool = False

    def run(self, fight: "Fight") -> None:
        who, target = fight.state.combatants[self.who], fight.state.combatants[self.target]
        if self.paid_for and who.doing:
            who.done, who.doing = (*who.done, Done() if self.lost else who.doing), None
        if not self.lost:
            fight.push(*responses(fight.state, who, Trigger.ACTED, target, self.tags))


class Reacted(FightFrame, frozen=True):
    who: int
    other: int
    tags: Tags

    def run(self, fight: "Fight") -> None:
        who, other = fight.state.combatants[self.who], fight.state.combatants[self.other]
        fight.push(*responses(fight.state, who, Trigger.REACTED, other, self.tags))


class Answered(FightFrame, frozen=True):
    """Lies under an answer while it runs, so that two rules cannot set each other off for ever."""

    who: int
    name: str
    trigger: Trigger

    def run(self, fight: "Fight") -> None:
        pass


def _aimed_at_target(reaction: Reaction, scene: Scene) -> bool:
    """A reaction that opens on another creature meets its immunities, as an activity would."""
    if reaction.trigger is Trigger.HITS:
        # What a hit does for the attacker happens even if the blow has felled its target.
        return not all(isinstance(effect, Upon | Recharge | Spill) for effect in reaction.effects)
    opens_on_it = bool(reaction.effects) and isinstance(reaction.effects[0], Save | Inflict | Harm | Grant)
    return (
        opens_on_it
        and scene.target != scene.source
        and reaction.trigger not in (Trigger.AFFECTED, Trigger.REACHED)
    )


def provoked(state: FightState, actor: Combatant, cause: Tags) -> list[FightFrame]:
    return [
        frame
        for foe in state.enemies(actor)
        for frame in responses(state, foe, Trigger.PROVOKED, actor, cause)
    ]


def lying_in_wait(state: FightState, actor: Combatant, trigger: ReadyTrigger) -> list[Combatant]:
    """The enemies that have readied an action for this."""
    return [
        foe
        for foe in state.combatants
        if foe.readied and foe.readied.trigger == trigger and foe.side != actor.side and foe.can_react
        if not unnoticed(foe, actor)
    ]


class OfferReadied(FightFrame, frozen=True):
    who: int

    def run(self, fight: "Fight") -> None:
        who = fight.state.combatants[self.who]
        if who.can_react and (action := self._action(fight, who)):
            use = Choice(YES, action.label, action="readied")
            fight.offer(self, who, "reaction", f"Does {who.name} take the readied action?", (use, DECLINE))

    def answer(self, fight: "Fight", option: Choice) -> None:
        who = fight.state.combatants[self.who]
        if option.id == YES and who.readied and (action := self._action(fight, who)):
            who.readied = who.readied._replace(firing=True)
            who.spend_reaction()
            fight.push(Unready(who.id))
            fight.begin(who, action, "reaction")

    @staticmethod
    def _action(fight: "Fight", who: Combatant) -> Choice | None:
        return next(
            (choice for choice in fight.menu(who, 1) if who.readied and choice.id == who.readied.option), None
        )


class Unready(FightFrame, frozen=True):
    who: int

    def run(self, fight: "Fight") -> None:
        fight.state.combatants[self.who].readied = None


class Befall(FightFrame, frozen=True):
    """An ability's effects reach one creature, unless it is immune."""

    effects: Effects
    scene: Scene
    aimed: bool = False
    """It was singled out by sight, so concealment may spoil it."""
    announced: bool = False

    def run(self, fight: "Fight") -> None:
        scene = self.scene
        source, target = fight.state.combatants[scene.source], fight.state.combatants[scene.target]
        if target.fate != "fighting":
            return
        kinds = tuple(damage.type for damage in damage_in(self.effects))
        if not self.announced and (
            window := responses(fight.state, target, Trigger.AFFECTED, source, scene.traits + kinds)
        ):
            fight.push(*window, replace(self, announced=True))
        elif temporarily_immune(target, source, scene.name) or too_many_for(target, self.effects, scene):
            fight.emit(Happened(target.id, "immune", scene.name))
        elif immune_to_effect(target, scene.traits, kinds):
            fight.emit(Happened(target.id, "immune", scene.name))
            if _minds_it_anyway(fight.state, scene, kinds):
                self._arrive(fight, immune=True)
        elif lost_on(target, source, scene.traits):
            fight.emit(Happened(target.id, "immune", f"{scene.name}, for want of a shared language"))
        else:
            self._arrive(fight, immune=False)

    def _arrive(self, fight: "Fight", *, immune: bool) -> None:
        state = fight.state
        if self.aimed and not finds_target(
            fight, state.combatants[self.scene.source], state.combatants[self.scene.target]
        ):
            return
        check = _deciding_check(state, self.effects, self.scene)
        # A Strike's own damage tells of its arrival.
        undecided = check is not None and type(check) is not MakeStrike
        scene = replace(self.scene, undecided=undecided, immune=immune and undecided)
        window = [] if check else reached(state, replace(scene, immune=immune), damage_in(self.effects))
        effects = self.effects if not immune else (check,) if check and undecided else ()
        fight.push(*window, Perform(effects, scene))


def _deciding_check(state: FightState, effects: Effects, scene: Scene) -> Effect | None:
    """The roll that comes before anything is done to the target."""
    for index, effect in enumerate(effects):
        if isinstance(effect, Save | SkillCheck | SpellAttack | MakeStrike):
            return effect
        if isinstance(effect, Harm | Inflict):
            return None
        if isinstance(effect, If):
            branch = effect.then if case_of(state, scene).meets(effect.requires) else effect.otherwise
            return _deciding_check(state, branch + effects[index + 1 :], scene)
        if isinstance(effect, Dealing):
            return _deciding_check(state, effect.effects, scene)
    return None


def _turned_aside(state: FightState, scene: Scene, kinds: Iterable[str]) -> Tags:
    """The damage types for which the target ignores the whole effect."""
    immune = state.combatants[scene.target].creature.immune
    return tuple(kind for kind in kinds if kind in scene.traits and kind in immune)


def _minds_it_anyway(state: FightState, scene: Scene, kinds: Tags) -> bool:
    """Whether a rule of an immune target waits on this effect, so that its check is still worth rolling."""
    source, target = state.combatants[scene.source], state.combatants[scene.target]
    causes = {Trigger.REACHED: scene.traits + kinds, Trigger.WEATHERED: _turned_aside(state, scene, kinds)}
    return any(
        cause and met(state, rule.requires, target, source, cause, ability.name)
        for trigger, cause in causes.items()
        for ability, rule in target.rules.reactions.get(trigger, ())
    )


def reached(state: FightState, scene: Scene, damage: Iterable[Damage]) -> list[FightFrame]:
    """The answers to an effect that has got through to its target with this damage."""
    source, target = state.combatants[scene.source], state.combatants[scene.target]
    kinds = tuple(each.type for each in damage)
    window = responses(state, target, Trigger.REACHED, source, scene.traits + kinds)
    if scene.immune and (ignored := _turned_aside(state, scene, kinds)):
        window += responses(state, target, Trigger.WEATHERED, source, ignored)
    return window
