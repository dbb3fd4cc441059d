"""Rolling a d20: Aid before it, a Hero Point after, and the rules that change its result."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec.structs import replace

from battlearena.core.events import Line
from battlearena.pf2e.abilities.language.magic import Unerring
from battlearena.pf2e.abilities.language.minds import Luckless
from battlearena.pf2e.abilities.language.rolls import ChangeResult, Keep, Luck
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.terms import AID_DC, SKILL_ATTRIBUTES, Degree
from battlearena.pf2e.combat.bonus import NO_SHARED_LANGUAGE, Bonus
from battlearena.pf2e.combat.events import (
    Acted,
    Checked,
    FightEvent,
    FlatChecked,
    HeroPointsChanged,
    Number,
    is_against_ac,
    verdict_on,
)
from battlearena.pf2e.combat.frames import AfterCheck, FightFrame
from battlearena.pf2e.combat.gear.hands import ready_strikes
from battlearena.pf2e.combat.options import DECLINE, YES, Choice, accept
from battlearena.pf2e.combat.positions import in_reach, threatens
from battlearena.pf2e.combat.requirements import met
from battlearena.pf2e.combat.senses.hiding import SureAim, stop_hiding
from battlearena.pf2e.combat.senses.perception import miss_chance
from battlearena.pf2e.combat.state import Combatant, FightState
from battlearena.pf2e.combat.statistics import Tags, degree_of, modifier, shifted, with_bonuses
from battlearena.pf2e.combat.striking.attacks import Manner, plan_attack

if TYPE_CHECKING:
    from battlearena.pf2e.combat.fight import Fight

AID = "action:aid"
_AID_BONUS = {Degree.CRITICAL_SUCCESS: 2, Degree.SUCCESS: 1, Degree.FAILURE: 0, Degree.CRITICAL_FAILURE: -1}

BEFORE_FORTUNE: list[Callable[["Fight", Combatant], None]] = []
"""Called when the next frame is a creature's use of fortune or misfortune."""


def flat_check(fight: "Fight", who: Combatant, reason: str, dc: int) -> bool:
    die = fight.dice.roll(20)
    fight.emit(FlatChecked(who.id, reason, die, dc))
    return die >= dc


def finds_target(fight: "Fight", who: Combatant, target: Combatant) -> bool:
    chance = miss_chance(fight.state, who, target)
    if who.hiding and target.side != who.side:
        stop_hiding(fight, who)
    if chance is None or not chance[1] or who.rules.of(Unerring):
        return True
    found = SureAim(who.id, target.id) in fight.stack or flat_check(fight, who, *chance)
    for consequence in () if found else AFTER_LOSING_TARGET:
        consequence(fight, who, target)
    return found


AFTER_LOSING_TARGET: list[Callable[["Fight", Combatant, Combatant], None]] = []
"""Told of a creature whose flat check has failed, and of its target."""


def change_hero_points(fight: "Fight", team: int, change: int) -> None:
    points = list(fight.state.hero_points)
    points[team] += change
    fight.state.hero_points = tuple(points)
    fight.emit(HeroPointsChanged(team, change, points[team]))


class Upcoming(FightFrame, frozen=True, kw_only=True):
    """A roll whose result is not settled, with what reactions have done to it."""

    to_roll: tuple[Bonus, ...] = ()
    to_dc: tuple[Bonus, ...] = ()
    luck: tuple[Keep, ...] = ()
    steps: int = 0
    announced: bool = False
    """Its window for reactions has been opened."""

    def handed_to(self, check: "Check") -> "Check":
        return replace(check, to_roll=self.to_roll, to_dc=self.to_dc, luck=self.luck, steps=self.steps)


class SharedRoll(FightFrame, frozen=True):
    """Lies beneath checks that one roll decides, and keeps it for them."""

    die: int = 0
    modifier: Number | None = None

    def run(self, fight: "Fight") -> None:
        pass


WINDOWS: dict[Trigger, Callable[["Fight", "Check"], bool]] = {}
"""Each pushes the answers to a trigger, with the check beneath them, and says whether there were any.

Reactions make checks of their own, so they enter themselves here.
"""


class Check(Upcoming, frozen=True):
    """Push it just before the AfterCheck that takes its degree."""

    who: int
    modifier: Number
    dc: Number
    kind: Literal["attack", "skill", "save"]
    """Perception counts as a save: neither can be aided or rerolled."""
    against: int | None = None
    incapacitation: int = 0
    """The step by which that trait moves the degree."""
    aid_offered: bool = False
    tags: Tags = ()
    shared: bool = False
    """It uses the SharedRoll beneath it."""
    floor: int = 0
    """Another's total, which it may use instead."""
    die: int = 0
    """The one that counts, once rolled."""
    first_die: int = 0
    answered: tuple[tuple[int, str], ...] = ()
    """Who has had the chance to change the result, and with which ability."""

    @property
    def cause(self) -> Tags:
        if self.kind == "attack":
            return (*self.tags, "attack-roll", "attack")
        statistic = self.modifier.name.lower()
        return (*self.tags, statistic) if statistic == "perception" else (*self.tags, statistic, self.kind)

    @property
    def against_ac(self) -> bool:
        return is_against_ac(self.dc, self.against)

    def parties(self, state: FightState) -> tuple[Combatant, Combatant]:
        return state.combatants[self.who], state.combatants[
            self.who if self.against is None else self.against
        ]

    def run(self, fight: "Fight") -> None:
        state = fight.state
        if self.die:
            self._settle(fight)
            return
        if self.shared and (earlier := fight.pending(SharedRoll)) and earlier.modifier:
            number = self._sharing(earlier.modifier)
            fight.push(replace(self, modifier=number, to_roll=()).showing(fight, earlier.die))
            return
        if self.kind != "save" and not self.aid_offered:
            offers = [OfferAid(ally.id, self) for ally in state.combatants if ally.aiding == self.who]
            if offers:
                fight.push(*offers, replace(self, aid_offered=True))
                return
        if not self.announced and WINDOWS[Trigger.ROLLS](fight, self):
            return
        who = state.combatants[self.who]
        if self.announced and who.fate != "fighting":
            fight.stack.pop()
            return
        rolled = self._roll(fight)
        spare = state.hero_points[who.team] and self.kind != "save" and not rolled.luck
        spare = spare and not who.rules.of(Luckless)
        if spare and (degree := rolled.result(state).degree) is not Degree.CRITICAL_SUCCESS:
            fight.push(OfferReroll(rolled, degree))
        else:
            rolled._settle(fight)

    def _sharing(self, first: Number) -> Number:
        """All that the first check had, except that each listener understands or not for itself."""
        common = first._replace(bonuses=tuple(each for each in first.bonuses if each != NO_SHARED_LANGUAGE))
        return with_bonuses(common, (NO_SHARED_LANGUAGE,) * (NO_SHARED_LANGUAGE in self.modifier.bonuses))

    def _roll(self, fight: "Fight") -> "Check":
        cast = self.cast(fight)
        return cast.showing(fight, cast.die)

    def cast(self, fight: "Fight") -> "Check":
        """The check with its die rolled, but not yet told."""
        who, other = self.parties(fight.state)
        luck = self.luck + tuple(
            rule.keep
            for ability, rule in who.rules.of(Luck)
            if self._fits(rule.statistics)
            and met(fight.state, rule.when, who, other, self.cause, ability.name)
        )
        die = first = fight.dice.roll(20)
        if who.rules.of(Luckless):
            luck = tuple(keep for keep in luck if keep != "better")
        if len(set(luck)) == 1:
            dice = die, fight.dice.roll(20)
            die = max(dice) if "better" in luck else min(dice)
            fight.emit(RolledTwice(who.id, dice, die))
        return replace(self, luck=luck, first_die=first, die=die)

    def _settle(self, fight: "Fight") -> None:
        if self.shared:
            fight.amend(SharedRoll, die=self.die, modifier=with_bonuses(self.modifier, self.to_roll))
        total = self.die + with_bonuses(self.modifier, self.to_roll).total
        result = self.result(fight.state)
        fight.amend(AfterCheck, degree=result.degree, total=total, changed=bool(result.changed_by))
        WINDOWS[Trigger.ROLLED](fight, self)

    def _fits(self, statistics: Tags) -> bool:
        # A maneuver has the attack trait, but is no attack roll.
        return any(self.kind == "attack" if each == "attack" else each in self.cause for each in statistics)

    def showing(self, fight: "Fight", die: int, *, reroll: bool = False) -> "Check":
        """Tell the table of this die, and give the check as rolled."""
        rolled = replace(self, die=die)
        result = rolled.result(fight.state)
        number, dc = with_bonuses(self.modifier, self.to_roll), with_bonuses(self.dc, self.to_dc)
        thrown = self.kind == "attack" and "thrown" in self.tags and "ranged" in self.tags
        fight.emit(
            Checked(self.who, die, number, dc, result.degree, self.against, result.outclassed, reroll, thrown)
        )
        if result.changed_by:
            fight.emit(ResultChanged(self.who, result.changed_by, result.degree, self.against_ac))
        return rolled

    def result(self, state: FightState) -> "Result":
        number, dc = with_bonuses(self.modifier, self.to_roll), with_bonuses(self.dc, self.to_dc)
        natural = degree_of(self.die, self.die + number.total, dc.total)
        if self.floor:
            natural = max(natural, degree_of(0, self.floor, dc.total))
        degree = shifted(natural, self.incapacitation)
        who, other = self.parties(state)
        for owner, foe, against_it in (who, other, False), (other, who, True):
            for ability, rule in owner.rules.of(ChangeResult):
                if (
                    (rule.rolled, rule.against_it) == (degree, against_it)
                    and not (against_it and who is other)
                    and self._fits(rule.statistics)
                    and met(state, rule.when, owner, foe, (*self.cause, f"natural-{self.die}"), ability.name)
                ):
                    return Result(shifted(rule.becomes, self.steps), degree != natural, ability.name)
        return Result(shifted(degree, self.steps), degree != natural)


def degree_tags(degree: Degree) -> Tags:
    return degree.label.replace(" ", "-"), "succeeded" if degree >= Degree.SUCCESS else "failed"


class Result(NamedTuple):
    degree: Degree
    outclassed: bool
    """The incapacitation trait moved it."""
    changed_by: str = ""


class RolledTwice(FightEvent, frozen=True):
    who: int
    dice: tuple[int, int]
    kept: int

    def line(self, name: Callable[[int], str]) -> Line:
        return Line(
            f"Of the rolls {self.dice[0]} and {self.dice[1]}, {name(self.who)} keeps the {self.kept}."
        )


class ResultChanged(FightEvent, frozen=True):
    who: int
    ability: str
    degree: Degree
    against_ac: bool = False

    def line(self, name: Callable[[int], str]) -> Line:
        verdict = verdict_on(self.degree, against_ac=self.against_ac)
        return Line(f"With {self.ability}, {name(self.who)}'s result is a {verdict}.")


class OfferReroll(FightFrame, frozen=True):
    check: Check
    degree: Degree

    def run(self, fight: "Fight") -> None:
        who = fight.state.combatants[self.check.who]
        points = fight.state.hero_points[who.team]
        prompt = f"{who.name}'s {self.check.modifier.name} is a {self.degree.label}. Reroll it?"
        fight.offer(self, who, "reroll", prompt, (accept(f"Spend a Hero Point ({points} left)"), DECLINE))

    def answer(self, fight: "Fight", option: Choice) -> None:
        who = fight.state.combatants[self.check.who]
        fight.push(self.check)
        if option.id == YES:
            change_hero_points(fight, who.team, -1)
            fight.push(HeroicReroll())
            for watch in BEFORE_FORTUNE:
                watch(fight, who)


class HeroicReroll(FightFrame, frozen=True):
    """Stands over its check."""

    def run(self, fight: "Fight") -> None:
        check = fight.stack.pop()
        assert isinstance(check, Check)
        fight.push(replace(check, luck=("better",)).showing(fight, fight.dice.roll(20), reroll=True))


def _aid_modifier(state: FightState, aider: Combatant, check: Check) -> Number | None:
    """The aider rolls the same skill, or its best Strike; it must be beside the ally or threaten the foe."""
    ally = state.combatants[check.who]
    foe = state.combatants[check.who if check.against is None else check.against]
    if not (in_reach(state, aider, ally, 5) or (foe is not ally and threatens(state, aider, foe))):
        return None
    if (skill := check.modifier.name.lower()) in SKILL_ATTRIBUTES:
        return modifier(state, aider, skill, foe, (AID,))
    strikes = (strike for _, strike in ready_strikes(state, aider))
    attacks = (plan_attack(state, aider, strike, foe, Manner(exempt=True)).modifier for strike in strikes)
    return max(attacks, key=lambda number: number.total, default=None)


class OfferAid(FightFrame, frozen=True):
    aider: int
    check: Check

    def run(self, fight: "Fight") -> None:
        aider, ally = fight.state.combatants[self.aider], fight.state.combatants[self.check.who]
        if aider.can_react and _aid_modifier(fight.state, aider, self.check):
            prompt = f"{ally.name} is about to roll {self.check.modifier.name}. Does {aider.name} Aid?"
            options = (Choice(YES, "Aid", action="aid", targets=(ally.id,)), DECLINE)
            fight.offer(self, aider, "reaction", prompt, options)

    def answer(self, fight: "Fight", option: Choice) -> None:
        aider = fight.state.combatants[self.aider]
        if option.id == YES and (number := _aid_modifier(fight.state, aider, self.check)):
            aider.reaction, aider.aiding = False, None
            fight.emit(Acted(aider.id, "Aid", "reaction", (self.check.who,)))
            dc, kind = Number("DC", AID_DC), self.check.kind
            fight.push(Check(aider.id, number, dc, kind, aid_offered=True, tags=(AID,)), Aided())


class Aided(AfterCheck, frozen=True):
    def run(self, fight: "Fight") -> None:
        check = fight.pending(Check)
        assert check is not None
        aid = Bonus("Aid", _AID_BONUS[self.degree], "circumstance")
        fight.amend(Check, modifier=with_bonuses(check.modifier, (aid,)))
