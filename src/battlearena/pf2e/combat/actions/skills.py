"""Skill actions against an enemy: who may try them on whom, and with what."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from battlearena.pf2e.abilities import skill_actions
from battlearena.pf2e.abilities.language.actions import OwnVersion, Wordless
from battlearena.pf2e.abilities.language.checks import CanEscape, SkillCheck
from battlearena.pf2e.abilities.language.maneuvers import Wrestles
from battlearena.pf2e.combat.actions.base import Action, Outlook
from battlearena.pf2e.combat.actions.escaping import bonds
from battlearena.pf2e.combat.bonus import NO_SHARED_LANGUAGE, Bonus
from battlearena.pf2e.combat.frames import Scene
from battlearena.pf2e.combat.gear.hands import grip_on, holds, loose
from battlearena.pf2e.combat.harm.defenses import immune_to_effect, temporarily_immune
from battlearena.pf2e.combat.harm.incorporeal import intangible
from battlearena.pf2e.combat.minds.languages import understands
from battlearena.pf2e.combat.options import Choice
from battlearena.pf2e.combat.positions import in_reach, touch, within
from battlearena.pf2e.combat.reactions import Befall
from battlearena.pf2e.combat.requirements import Case, judges
from battlearena.pf2e.combat.state import Combatant, FightState
from battlearena.pf2e.combat.statistics import Tags

if TYPE_CHECKING:
    from battlearena.pf2e.combat.fight import Fight


class SkillAction(Action):
    check: SkillCheck
    prompt, topic = "{action} whom?", "skill-target"

    def scene(self, state: FightState, who: Combatant, aim: Choice) -> Scene:
        return Scene(who.id, aim.targets[0], self.name, self.traits)

    def resolve(self, fight: "Fight", who: Combatant, aim: Choice) -> None:
        own = (rule.check for _, rule in who.rules.of(OwnVersion) if rule.check.action == self.check.action)
        fight.push(Befall((next(own, self.check),), self.scene(fight.state, who, aim)))

    def _open_to_it(self, who: Combatant, foe: Combatant) -> bool:
        return not immune_to_effect(foe, self.traits, ()) and not temporarily_immune(foe, who, self.name)


def _too_large(foe: Combatant, who: Combatant) -> bool:
    larger = foe.creature.size - who.creature.size
    return larger > 1 and all(larger > rule.sizes for _, rule in who.rules.of(Wrestles))


class Maneuver(SkillAction):
    """It takes a free hand, or a weapon with the maneuver's trait."""

    traits = ("attack",)

    def __init__(self, name: str, check: SkillCheck, futile_if_immune: str = "") -> None:
        self.id, self.name, self.check, self.futile_if_immune = name.lower(), name, check, futile_if_immune

    def aims(self, outlook: Outlook, entry: Choice) -> Iterator[Choice]:
        state, who = outlook.state, outlook.who
        weapons = [
            (index, strike)
            for index, strike in outlook.strikes
            if (f"ranged-{self.id}" if strike.increment else self.id) in strike.traits
        ]
        reach = touch(who)
        if not weapons and outlook.nearest > reach + 5:
            return
        for foe, _ in outlook.foes:
            if _too_large(foe, who) or self.futile_if_immune in foe.creature.immune:
                continue
            means: list[int | None] = [
                index
                for index, strike in weapons
                if (
                    within(state, who, foe, strike.increment)
                    if strike.ranged
                    else in_reach(state, who, foe, strike.reach)
                )
            ]
            if self._already_holds(outlook, foe) or (
                outlook.free_hands > 0 and in_reach(state, who, foe, reach)
            ):
                means.insert(0, None)
            for index in (each for each in means if not intangible(who, foe, each)):
                label = foe.name if index is None else f"{foe.name}, with {who.creature.strikes[index].name}"
                yield from self._options(
                    Choice(f"{foe.id}/{index}", label, self.id, strike=index, targets=(foe.id,)), foe
                )

    def _options(self, option: Choice, foe: Combatant) -> Iterator[Choice]:
        yield option

    def _already_holds(self, outlook: Outlook, foe: Combatant) -> bool:
        uses_hold = self.id in ("grapple", "reposition") and bool(foe.effects)
        return uses_hold and any(victim is foe for victim, _ in holds(outlook.state, outlook.who))

    def scene(self, state: FightState, who: Combatant, aim: Choice) -> Scene:
        strike, foe = aim.strike, state.combatants[aim.targets[0]]
        bonuses, cause = [], []
        if strike is not None:
            weapon = who.creature.strikes[strike]
            bonuses.append(Bonus(weapon.name, weapon.item_bonus, "item"))
            if weapon.ranged:
                bonuses.append(Bonus("ranged trip", -2, "circumstance"))
            elif grip := grip_on(who, weapon.gear):
                cause.append("with-weapon")
                bonuses += [Bonus("weakened grip", -2, "circumstance")] if grip.weakened else []
        if (grip := grip_on(foe, aim.detail)) and grip.weakened:
            bonuses.append(Bonus("weakened grip", 2, "circumstance"))
        return Scene(
            who.id,
            foe.id,
            self.name,
            self.traits,
            tuple(cause),
            strike=strike,
            item=aim.detail,
            bonuses=tuple(bonuses),
        )

    def traits_of(self, who: Combatant, aim: Choice) -> Tags:
        thrown = aim.strike is not None and who.creature.strikes[aim.strike].ranged
        return (*self.traits, "ranged") if thrown else self.traits

    def resolve(self, fight: "Fight", who: Combatant, aim: Choice) -> None:
        super().resolve(fight, who, aim)
        if aim.strike is not None and (weapon := who.creature.strikes[aim.strike]).ranged:
            loose(fight.state, who, weapon, fight.state.combatants[aim.targets[0]])


class Disarm(Maneuver):
    def possible(self, outlook: Outlook) -> bool:
        # Alone of the maneuvers, it needs training.
        return "athletics" in outlook.who.creature.skills and super().possible(outlook)

    def _options(self, option: Choice, foe: Combatant) -> Iterator[Choice]:
        for gear in dict.fromkeys(grip.gear for grip in foe.held if grip.hands):
            # A shield is strapped on.
            if foe.creature.gear_named[gear].shield is None:
                yield replace(
                    option, id=f"{option.id}/{gear}", label=f"{gear} of {option.label}", detail=gear
                )


class Demoralize(SkillAction):
    id, name, check = "demoralize", "Demoralize", skill_actions.DEMORALIZE
    traits = ("auditory", "concentrate", "emotion", "fear", "mental")

    def aims(self, outlook: Outlook, entry: Choice) -> Iterator[Choice]:
        for foe, feet in outlook.foes:
            if (
                feet <= 30
                and self._open_to_it(outlook.who, foe)
                and within(outlook.state, outlook.who, foe, 30)
            ):
                yield Choice(str(foe.id), foe.name, self.id, targets=(foe.id,))

    def scene(self, state: FightState, who: Combatant, aim: Choice) -> Scene:
        listener = state.combatants[aim.targets[0]]
        understood = understands(listener, who) or who.rules.of(Wordless)
        penalty = () if understood else (NO_SHARED_LANGUAGE,)
        return Scene(who.id, aim.targets[0], self.name, self.traits, bonuses=penalty)


class Feint(SkillAction):
    id, name, check, traits = "feint", "Feint", skill_actions.FEINT, ("mental",)

    def aims(self, outlook: Outlook, entry: Choice) -> Iterator[Choice]:
        state, who = outlook.state, outlook.who
        # Only a creature trained in Deception can Feint.
        if "deception" in who.creature.skills:
            reach = max(
                (strike.reach for _, strike in outlook.strikes if not strike.increment), default=touch(who)
            )
            for foe, _ in outlook.foes:
                if in_reach(state, who, foe, reach) and self._open_to_it(who, foe):
                    yield Choice(str(foe.id), foe.name, self.id, targets=(foe.id,))


@judges(CanEscape)
def _can_escape(test: CanEscape, case: Case) -> bool:
    return case.source.may_escape and bool(bonds(case.source))
