"""One Strike, from its attack roll to all that follows the hit."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from battlearena.pf2e.abilities.language import Effects
from battlearena.pf2e.abilities.language.checks import (
    STRIKE_DAMAGED,
    Feinted,
    MakeStrike,
)
from battlearena.pf2e.abilities.language.harm import StrikeDamage
from battlearena.pf2e.abilities.language.strikes import Backlash, IfBlowDealt, RandomDamageType, ReviseDamage
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.parts import Strike
from battlearena.pf2e.abilities.terms import Degree
from battlearena.pf2e.combat import conditions
from battlearena.pf2e.combat.events import Happened, Roll
from battlearena.pf2e.combat.frames import AfterCheck, FightFrame, Scene
from battlearena.pf2e.combat.gear.hands import loose, ready_strikes
from battlearena.pf2e.combat.harm.damage import Hurt, Wound, deal
from battlearena.pf2e.combat.harm.defeat import EndOfBlow
from battlearena.pf2e.combat.harm.defenses import doubles
from battlearena.pf2e.combat.interpreter import Perform, interprets
from battlearena.pf2e.combat.lasting.harm import Scale, Vigor
from battlearena.pf2e.combat.positions import can_hit, within
from battlearena.pf2e.combat.reactions import Proceed, responses
from battlearena.pf2e.combat.rolling.checks import Check, Upcoming, degree_tags, finds_target
from battlearena.pf2e.combat.senses.hiding import stop_hiding
from battlearena.pf2e.combat.senses.hunches import as_guessed, guessed, guessed_right
from battlearena.pf2e.combat.state import Combatant, FightState, Swing
from battlearena.pf2e.combat.statistics import Tags, feints, on_its_turn
from battlearena.pf2e.combat.striking.attacks import USUAL, Manner, Part, as_made, plan_attack, plan_damage

if TYPE_CHECKING:
    from battlearena.pf2e.combat.fight import Fight


def count_attack(state: FightState, who: Combatant, count: int = 1) -> None:
    who.taking_cover = False
    if on_its_turn(state, who):
        who.attacks += count


def spend_feint(fight: "Fight", who: Combatant, target: Combatant) -> None:
    """An ordinary Feint is good for one melee attack."""
    spent = [feint for feint in feints(target, who) if Feinted(once=True) in feint.rules]
    conditions.remove(fight, target, lambda effect: effect in spent)


class Targeting(Upcoming, frozen=True, kw_only=True):
    """An attack that has been declared."""

    instead: int | None = None
    """The creature that it has been turned upon."""

    def held_up(self, fight: "Fight", who: Combatant, target: Combatant, tags: Tags) -> bool:
        """Open the window for its target and others to react in, if they have not had it."""
        cause = (*tags, "targeted")
        window = () if self.announced else responses(fight.state, target, Trigger.TARGETED, who, cause)
        if window:
            fight.push(*window, Proceed(who.id), replace(self, announced=True))
        return bool(window)


class Attempt(Targeting, frozen=True):
    """The attack roll of a Strike."""

    who: int
    strike: int
    target: int
    manner: Manner = USUAL
    scene: Scene | None = None
    """Of the ability that this Strike is part of."""
    counts_as: int = 1

    def run(self, fight: "Fight") -> None:
        state, effect = fight.state, self.manner.effect
        who = state.combatants[self.who]
        target = state.combatants[self.target if self.instead is None else self.instead]
        # A reaction may have changed things since the Strike was declared.
        strike = dict(ready_strikes(state, who)).get(self.strike)
        if strike is None or target.fate != "fighting" or not who.can_act:
            return
        if self.instead is None and guessed(who, target):
            self._on_a_guess(fight, who, strike, target)
            return
        if self.instead is None and not can_hit(state, who, as_made(strike, effect), target):
            return
        attack = plan_attack(state, who, strike, target, self.manner)
        if self.held_up(fight, who, target, (*attack.tags, "attack-roll")):
            return
        manner = self.manner
        for _, rule in who.rules.of(RandomDamageType):
            if rule.strike == strike.name:
                manner = manner._replace(damage_type=rule.types[fight.dice.roll(len(rule.types)) - 1])
        hit, critical_hit = plan_damage(state, who, strike, target, attack.tags, manner)
        self._spend(state, who, strike, target)
        if not strike.ranged and target.effects:
            spend_feint(fight, who, target)
        found = finds_target(fight, who, target)
        fight.push(Land(replace(self, target=target.id), attack.tags, tuple(hit), tuple(critical_hit), found))
        if found:
            check = Check(who.id, attack.modifier, attack.armor_class, "attack", target.id, tags=attack.tags)
            fight.push(self.handed_to(replace(check, shared=True) if effect and effect.one_roll else check))

    def _spend(self, state: FightState, who: Combatant, strike: Strike, target: Combatant) -> None:
        effect = self.manner.effect
        if effect and (effect.penalty == "deferred" or effect.one_roll):
            who.deferred_attacks += self.counts_as
        elif not self.manner.exempt:
            count_attack(state, who, self.counts_as)
        if strike.ranged:
            loose(state, who, strike, target)

    def _on_a_guess(self, fight: "Fight", who: Combatant, strike: Strike, target: Combatant) -> None:
        if guessed_right(fight, who, target):
            fight.push(self)
        else:
            self._spend(fight.state, who, strike, as_guessed(who, target))
            stop_hiding(fight, who)


class Land(AfterCheck, frozen=True):
    attempt: Attempt
    tags: Tags
    hit: tuple[Part, ...]
    critical_hit: tuple[Part, ...]
    rolled: bool = True
    """False if a flat check spoiled it first."""

    @property
    def splash(self) -> list[Part]:
        return [part for part in self.hit if part.damage.category == "splash"]

    def run(self, fight: "Fight") -> None:
        state, attempt, degree = fight.state, self.attempt, self.degree
        who, target = state.combatants[attempt.who], state.combatants[attempt.target]
        effect = attempt.manner.effect
        swing = Swing(attempt.strike, target.id, degree >= Degree.SUCCESS, degree is Degree.CRITICAL_SUCCESS)
        who.swings += (swing,)
        who.just_struck = swing if swing.hit else None
        scene = Scene(who.id, target.id, self.hit[0].source if self.hit else attempt.manner.ability)
        hurt, after = self._blow(fight, scene) if swing.hit else (None, self._miss(state, who, target))
        if self.rolled and (splash := self.splash) and degree is not Degree.CRITICAL_FAILURE:
            nearby = [
                other for other in state.fighting() if other is not target and within(state, target, other, 5)
            ]
            for victim in nearby if swing.hit else [target]:
                after.append(deal(fight, splash, "full", replace(scene, target=victim.id), self.tags))
        if effect and attempt.scene and (outcome := effect.outcome(degree)):
            follows = replace(attempt.scene, target=target.id, strike=attempt.strike)
            after.append(Outcome(outcome, follows, _stamina(target)))
        if hurt:
            after.append(Blow(self, hurt.rolls))
        if hurt and effect and effect.combined and (pile := fight.pending(Combine)):
            hurts = (*pile.hurts, hurt)
            fight.amend(Combine, hurts=_precise_once(hurts, effect) if effect.precision_once else hurts)
            place = fight.stack.index(fight.pending(Combine) or pile)
            fight.stack[place:place] = reversed(after)
        else:
            fight.push(*([hurt] if hurt else []), *after)

    def _blow(self, fight: "Fight", scene: Scene) -> tuple[Hurt, list[FightFrame]]:
        target, critical = fight.state.combatants[scene.target], self.degree is Degree.CRITICAL_SUCCESS
        parts, tags = (self.critical_hit, (*self.tags, "critical")) if critical else (self.hit, self.tags)
        scale: Scale = "double" if critical and doubles(target, (part.damage for part in parts)) else "full"
        if critical and scale == "full":
            fight.emit(Happened(target.id, "undoubled"))
        razing = 2 * self.hit[0].damage.formula.count if "razing" in tags and self.hit else 0
        dealt = (f"deals:{part.damage.type}" for part in parts if part.damage.category != "persistent")
        after = AfterHit(
            scene.source, target.id, self.attempt.strike, (*tags, *dict.fromkeys(dealt)), _stamina(target)
        )
        effect = self.attempt.manner.effect
        shared = fight.pending(SharedDamage) if effect and effect.one_damage_roll else None
        hurt = deal(fight, parts, scale, scene, tags, razing, shared.rolls if shared else ())
        if shared:
            fight.amend(SharedDamage, rolls=(*shared.rolls, *hurt.rolls))
        return hurt, [after]

    def _miss(self, state: FightState, who: Combatant, target: Combatant) -> list[FightFrame]:
        cause = (*self.tags, *(degree_tags(self.degree) if self.rolled else ("flat-check",)))
        return [
            *responses(state, who, Trigger.MISSES, target, cause, strike=self.attempt.strike),
            *responses(state, target, Trigger.IS_MISSED, who, cause),
        ]


def _precise_once(hurts: tuple[Hurt, ...], effect: MakeStrike) -> tuple[Hurt, ...]:
    amounts = [sum(roll.amount for roll in hurt.rolls if roll.precision) for hurt in hurts]
    kept = amounts.index(max(amounts) if effect.paired else next(filter(None, amounts), 0))
    return tuple(
        replace(hurt, rolls=tuple(roll for roll in hurt.rolls if n == kept or not roll.precision))
        for n, hurt in enumerate(hurts)
    )


class SharedDamage(FightFrame, frozen=True):
    """Lies beneath the hits that one damage roll serves, and keeps it for them."""

    rolls: tuple[Roll, ...] = ()

    def run(self, fight: "Fight") -> None:
        pass


class Combine(FightFrame, frozen=True):
    """Gathers the damage of several Strikes. What follows each hit waits beneath it."""

    hurts: tuple[Hurt, ...] = ()

    def run(self, fight: "Fight") -> None:
        for target in dict.fromkeys(hurt.target for hurt in self.hurts):
            hurts = [hurt for hurt in self.hurts if hurt.target == target]
            fight.push(
                replace(
                    hurts[0],
                    rolls=tuple(roll for hurt in hurts for roll in hurt.rolls),
                    tags=tuple(dict.fromkeys(tag for hurt in hurts for tag in hurt.tags)),
                    lingering=tuple(each for hurt in hurts for each in hurt.lingering),
                )
            )


def _stamina(who: Combatant) -> int:
    return who.hp + sum(effect.amount for effect in who.effects if type(effect) is Vigor)


class Outcome(FightFrame, frozen=True):
    effects: Effects
    scene: Scene
    stamina_before: int

    def run(self, fight: "Fight") -> None:
        scene = self.scene
        hurt = _stamina(fight.state.combatants[scene.target]) < self.stamina_before
        fight.push(
            Perform(self.effects, replace(scene, cause=(*scene.cause, STRIKE_DAMAGED)) if hurt else scene)
        )


class Blow(FightFrame, frozen=True):
    """Lies beneath all that follows a hit, and keeps the damage that was rolled."""

    land: Land
    rolls: tuple[Roll, ...]

    def run(self, fight: "Fight") -> None:
        pass

    def added_by(self, ability: str) -> tuple[Roll, ...]:
        return tuple(roll for roll in self.rolls if roll.source == ability)


class AfterHit(EndOfBlow, frozen=True):
    who: int
    target: int
    strike: int
    tags: Tags
    stamina_before: int

    def run(self, fight: "Fight") -> None:
        who, target = fight.state.combatants[self.who], fight.state.combatants[self.target]
        cause = (*self.tags, "damaging") if _stamina(target) < self.stamina_before else self.tags
        fight.push(
            *responses(fight.state, who, Trigger.HITS, target, cause, strike=self.strike),
            *responses(fight.state, target, Trigger.IS_HIT, who, cause),
        )

    def fell_on(self, who: Combatant) -> bool:
        return self.target == who.id


@interprets(StrikeDamage)
def _strike_damage(
    fight: "Fight", effect: StrikeDamage, scene: Scene, source: Combatant, target: Combatant
) -> None:
    for strike in source.creature.strikes:
        if strike.name.lower() == effect.strike.lower():
            parts = plan_damage(fight.state, source, strike, target, strike.traits)[0]
            fight.push(deal(fight, parts, "full", scene, strike.traits))
            return


@interprets(Backlash, needs_target=False)
def _backlash(fight: "Fight", effect: Backlash, scene: Scene, source: Combatant, target: Combatant) -> None:
    if blow := fight.pending(Blow):
        fight.push(Hurt(source.id, source.id, blow.added_by(scene.name), scene.traits))


@interprets(ReviseDamage, needs_target=False)
def _revise_damage(
    fight: "Fight", effect: ReviseDamage, scene: Scene, source: Combatant, target: Combatant
) -> None:
    if land := fight.pending(Land):
        strike, manner = source.creature.strikes[land.attempt.strike], land.attempt.manner
        tags = (*land.tags, effect.tag)
        hit, critical_hit = plan_damage(fight.state, source, strike, target, tags, manner)
        fight.amend(Land, tags=tags, hit=tuple(hit), critical_hit=tuple(critical_hit))


@interprets(IfBlowDealt, needs_target=False)
def _if_blow_dealt(
    fight: "Fight", effect: IfBlowDealt, scene: Scene, source: Combatant, target: Combatant
) -> None:
    if (wound := fight.pending(Wound)) and wound.of_type(fight.state, effect.type) >= effect.at_least:
        fight.push(Perform(effect.then, scene))
