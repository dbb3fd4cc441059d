"""A player that does whatever looks best right now."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from msgspec.structs import replace

from battlearena.bots.pf2e.activities import activity_worth, aimed, free_hand_worth
from battlearena.bots.pf2e.footwork import (
    Spot,
    Survey,
    at_post,
    best_strike,
    felled_if_it_stands,
    towards_post,
)
from battlearena.bots.pf2e.goals import goal_in
from battlearena.bots.pf2e.journeys import where_to
from battlearena.bots.pf2e.surrender import gives_up
from battlearena.bots.pf2e.worth import ANSWERS, ability_worth, blow, strike_worth
from battlearena.core.decisions import Decision
from battlearena.core.plugins import import_all
from battlearena.core.record import CONCEDE
from battlearena.pf2e.abilities.index import RuleIndex
from battlearena.pf2e.abilities.language.base import terms
from battlearena.pf2e.abilities.language.checks import SkillCheck
from battlearena.pf2e.abilities.language.gear import Wielding
from battlearena.pf2e.abilities.language.harm import Harm
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.parts import Strike
from battlearena.pf2e.abilities.terms import Degree
from battlearena.pf2e.combat.actions import ACTIONS
from battlearena.pf2e.combat.actions.base import AimAction, Outlook
from battlearena.pf2e.combat.actions.moving import going_by
from battlearena.pf2e.combat.actions.skills import SkillAction
from battlearena.pf2e.combat.aiming import TakeAim
from battlearena.pf2e.combat.effect_glue import ChooseBranch
from battlearena.pf2e.combat.fight import FightView
from battlearena.pf2e.combat.frames import FightFrame, Scene
from battlearena.pf2e.combat.gear.hands import free_hands, loadouts, returns
from battlearena.pf2e.combat.grid import POINTS, each_cell
from battlearena.pf2e.combat.lasting.holds import Gripped
from battlearena.pf2e.combat.motion.going import Going
from battlearena.pf2e.combat.motion.movement import ChooseDestination
from battlearena.pf2e.combat.motion.moves import destinations
from battlearena.pf2e.combat.motion.provoking import watched
from battlearena.pf2e.combat.options import YES, Choice
from battlearena.pf2e.combat.positions import airborne, within
from battlearena.pf2e.combat.reactions import Respond
from battlearena.pf2e.combat.rolling.checks import OfferReroll
from battlearena.pf2e.combat.state import Combatant, FightState, Grip
from battlearena.pf2e.combat.striking.attacks import Manner
from battlearena.pf2e.combat.striking.odds import chances

import_all("battlearena.bots.pf2e.appraisals")

_WORTHWHILE = 0.01
_LATER_STRIKES = 4
_FREEING_A_HAND = {"loosen": 3, "stow": 3.5, "drop": 4}
"""The actions that it comes to, with using the hand and arming again. What is dropped may be left behind."""


class GreedyManager:
    def __init__(self, seed: str) -> None:
        self._random = Random(seed)
        self._judge: _Judge | None = None
        self._judged = -1

    def choose(self, decision: Decision[Choice], look: Callable[[], Any]) -> str:
        view = look()
        if gives_up(view.state, decision):
            return CONCEDE
        return self.best(decision.options, self.worths(decision, view)).id

    def worths(self, decision: Decision[Choice], view: FightView) -> list[float]:
        if decision.subject is None:
            goal = goal_in(view.state)
            return [goal.managerial_choice(decision.seat, option) for option in decision.options]
        # The second step of a choice is made in the position of the first, which has been surveyed.
        unchanged = decision.revocable and decision.id == self._judged + 1
        if not (unchanged and self._judge and self._judge.who.id == decision.subject):
            self._judge = _Judge(view.state, view.state.combatants[decision.subject])
        self._judged = decision.id
        return self._judge.worths(view.question, decision.topic, decision.options)

    def best(self, options: Sequence[Choice], worths: Sequence[float]) -> Choice:
        most = max(worths)
        best = [option for option, worth in zip(options, worths, strict=True) if worth == most]
        return best[int(self._random.random() * len(best))]


class _Judge:
    """Weighs one creature's options in one position."""

    def __init__(self, state: FightState, who: Combatant) -> None:
        self.state, self.who = state, who

    @cached_property
    def _survey(self) -> Survey:
        return Survey(self.state, self.who)

    @cached_property
    def _best_strike(self) -> float:
        """As things stand."""
        return best_strike(self.state, self.who)

    def worths(self, question: FightFrame | None, topic: str, options: Sequence[Choice]) -> list[float]:
        if isinstance(question, ChooseDestination):
            return self._destinations(question, options)
        if topic == "action":
            outlook, cell = Outlook(self.state, self.who), self.who.space.cell
            here = self._survey.best_spot([cell]) or Spot(0, 0, cell)
            return [self._action(option, outlook, here) for option in options]
        return [self._answer(question, topic, option) for option in options]

    def _answer(self, question: FightFrame | None, topic: str, option: Choice) -> float:
        state, who = self.state, self.who
        if answer := ANSWERS.get(type(question)):
            return answer(question, option, state, who)
        match question:
            case AimAction():
                return self._aim(question.entry, option)
            case TakeAim():
                scenes = (
                    replace(aimed(question.scene, question.aim), target=target) for target in option.targets
                )
                return sum(ability_worth(state, question.effects, scene) for scene in scenes)
            case ChooseBranch():
                return ability_worth(state, question.effect.branches[option.number].effects, question.scene)
            case Respond(reaction, scene) if reaction.trigger is Trigger.HITS:
                # Improved Grab and the like can backfire, or lose a hold that it has.
                risky = any(type(effect) is SkillCheck for effect in reaction.effects)
                return (option.id == YES) == (not risky or ability_worth(state, reaction.effects, scene) > 0)
            case Respond(reaction, scene):
                return (option.id == YES) == (ability_worth(state, reaction.effects, scene) >= 0)
            case OfferReroll():
                odds = chances(question.check.modifier.total - question.check.dc.total)
                wise = question.degree < Degree.SUCCESS and sum(odds[Degree.SUCCESS :]) >= 0.45
                wise &= goal_in(state).can_spare_hero_point(who.team)
                return (option.id == YES) == wise
        match topic:
            case "strike":
                return self._strike(option)
            case "deploy" if option.point:
                terrain = state.battlefield.terrain
                return (
                    -abs(2 * option.point[0] - terrain.width) - abs(2 * option.point[1] - terrain.depth) / 4
                )
            case "loadout":
                return _armament(who, loadouts(who.creature)[option.number])
            case "gait":
                return option.number + (option.id == "stride")
        return option.id != "no"

    def _strike(self, aim: Choice) -> float:
        assert aim.strike is not None
        strike, foe = self.who.creature.strikes[aim.strike], self.state.combatants[aim.targets[0]]
        # Throwing away its only weapon costs an action later.
        if "bomb" in strike.traits:
            return strike_worth(self.state, self.who, strike, foe) + self._splash(strike, foe)
        lost = strike.thrown and not returns(self.who, strike)
        return strike_worth(self.state, self.who, strike, foe, Manner(aim.detail)) * (0.6 if lost else 1)

    def _splash(self, strike: Strike, foe: Combatant) -> float:
        """To those beside the target, itself and its allies among them."""
        state, splash = self.state, Harm(tuple(each for each in strike.damage if each.category == "splash"))
        beside = (other for other in state.fighting() if other is not foe and within(state, foe, other, 5))
        return (
            sum(
                ability_worth(state, (splash,), Scene(self.who.id, other.id, strike.name)) for other in beside
            )
            / 2
        )

    def _aim(self, entry: Choice, aim: Choice) -> float:
        action = ACTIONS[entry.action]
        if isinstance(action, SkillAction):
            return 0.7 * ability_worth(self.state, (action.check,), action.scene(self.state, self.who, aim))
        if entry.action == "strike":
            return self._strike(aim)
        if aim.action == "free":
            return self._letting_go(self.state.combatants[aim.targets[0]])
        if aim.action in _FREEING_A_HAND:
            return self._freeing_a_hand(aim)
        return self._handling(aim) if entry.action == "interact" else 0

    def _action(self, entry: Choice, outlook: Outlook, here: Spot) -> float:
        """Its worth for each action that it costs."""
        state, who = self.state, self.who
        if answer := ANSWERS.get(entry.action):
            return answer(outlook, entry, state, who)
        match entry.action:
            case "end-turn":
                return _WORTHWHILE
            case "ability":
                return activity_worth(state, who, entry, here) / max(1, entry.actions)
            case "stride" | "step" | "fly" | "burrow" | "climb":
                return self._moving(going_by(state, who, entry.action), here)
            case "stand":
                return 0 if felled_if_it_stands(state, who) and self._best_strike else 3 * blow(who)
            case "raise-shield" | "parry":
                return blow(who) * (0.3 if who.actions == 1 and outlook.nearest <= 30 else 0.01)
            case "retch" | "assist-recovery":
                return 0.1 * blow(who)
            case "strike" | "interact" | "release" | "grapple" | "trip" | "demoralize" | "feint":
                return max(self._aim(entry, aim) for aim in ACTIONS[entry.action].aims(outlook, entry))
        return 0

    def _moving(self, going: Going, here: Spot) -> float:
        state, who = self.state, self.who
        if going.gait == "fly" and airborne(state, who) and not who.flew and who.actions == 1:
            return 10 * blow(who)
        if going.gait == "burrow" and who.space.z >= 0 and who.creature.speeds.land:
            return 0
        cells = [*each_cell(destinations(state, who, going))]
        if towards_post(state, who, going, cells) is not None:
            return 2 * blow(who) + going.feet / 100
        if at_post(state, who):
            return 0
        # With its last action it has no attack left to gain by a better place, so it need not look for one.
        settled = who.actions == 1 and (here.worth or not here.short) and self._survey.has_quarry and cells
        if (spot := here if settled else self._survey.best_move(going, cells)) is None:
            return 0
        if spot.short < here.short and not here.worth:
            # Closing is worth most of a blow; the rest prefers the gait that gains most ground.
            gain = (
                blow(who) * (0.5 if spot.worth else 0.3)
                + 0.05 * (here.short - spot.short)
                + 0.01 * spot.worth
            )
        else:
            # A better place, such as a flank, pays back over the attacks that are left and the allies' too.
            gain = (spot.worth - here.worth) * (who.actions - 1) * 1.5
        exposed = going.provokes and watched(state, who) >> who.space.cell & 1
        return gain - (0.25 * blow(who) if exposed else 0) - 0.001 * (going.gait != "stride")

    def _destinations(self, question: ChooseDestination, options: Sequence[Choice]) -> list[float]:
        cell = where_to(
            self.state, self.who, question.going, [*each_cell(question.ends(self.state))], self._survey
        )
        return [option.number == (cell if option.point else POINTS[cell][2]) for option in options]

    def _letting_go(self, victim: Combatant) -> float:
        """It is worth something only where the hold ties up the limb that it would Strike with."""
        state, who = self.state, self.who
        # The turn's last action is better spent than on undoing the Grab before it.
        if who.actions < 2 or self._best_strike:
            return 0
        effects = victim.effects
        victim.effects = tuple(e for e in effects if type(e) is not Gripped or e.source != who.id)
        gain = best_strike(state, who)
        victim.effects = effects
        return 0.7 * gain

    def _freeing_a_hand(self, aim: Choice) -> float:
        state, who = self.state, self.who
        worth = free_hand_worth(state, who, who.actions - (aim.action == "stow"))
        if worth < blow(who) / 2 or free_hands(state, who) > 0 or who.creature.gear_named[aim.detail].shield:
            return 0
        return worth / _FREEING_A_HAND[aim.action]

    def _handling(self, aim: Choice) -> float:
        """By how much it improves the best Strike from here, or else by arming an empty-handed creature."""
        state, who = self.state, self.who
        if aim.action == "wake":
            return blow(who)
        held, unloaded, before = who.held, who.unloaded, self._best_strike
        if aim.action != "reload" and free_hand_worth(state, who, who.actions) > max(
            blow(who) / 2, 2 * before
        ):
            return 0
        if aim.action == "reload":
            who.unloaded = {}
        elif aim.action == "regrip":
            who.held = (*(grip for grip in held if grip.gear != aim.detail), Grip(aim.detail, aim.number))
        elif aim.action in ("draw", "swap", "pick-up"):
            who.held = (*(grip for grip in held if grip.gear != aim.item), Grip(aim.detail, aim.number))
        gain = best_strike(state, who) - before
        rearmed = _armament(who, who.held) > 0 >= _armament(who, held)
        who.held, who.unloaded = held, unloaded
        strikes = (strike for strike in who.creature.strikes if strike.gear == aim.detail)
        # A melee weapon that costs it nothing in hand serves in later turns too.
        kept = aim.action in ("draw", "pick-up", "regrip") and any(not strike.ranged for strike in strikes)
        unguarded = bool(aim.item and who.creature.gear_named[aim.item].shield)
        worth = gain * (who.actions - 1 + _LATER_STRIKES * kept) * 0.6 + (gain > 0 and not before)
        return worth + blow(who) * (0.35 * rearmed - 0.2 * unguarded)


@lru_cache(maxsize=1 << 8)
def _wielded_for_abilities(rules: RuleIndex) -> list[Wielding]:
    return [term for _, each in rules.activities for term in terms(each) if type(term) is Wielding]


def _armament(who: Combatant, held: tuple[Grip, ...]) -> float:
    """How well these grips arm it: by its best weapon, with something for a shield."""
    creature = who.creature
    gear = {grip.gear: grip.hands for grip in held}
    weapons = [
        (strike.attack + sum(damage.formula.mean for damage in strike.damage) + gear[strike.gear] / 2)
        * (not strike.thrown or 0.5)
        for strike in creature.strikes
        if strike.gear in gear
    ]
    # Something that it holds only for the sake of an ability, such as a net, is best used first.
    needed = _wielded_for_abilities(creature.rules)
    idle = gear.keys() - {strike.gear for strike in creature.strikes}
    return (
        100 * any(Wielding(name) in needed for name in idle)
        + max(weapons, default=0)
        + sum(Wielding(grip.gear) in needed for grip in held)
        + 2 * any(creature.gear_named[name].shield for name in gear)
    )
