"""A player that plans each creature's whole turn, and judges it by how the next rounds would go."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import chain, count
from typing import cast

from battlearena.bots.budget import Budget
from battlearena.bots.pf2e.footwork import fighting_range
from battlearena.bots.pf2e.goals import goal_in
from battlearena.bots.pf2e.greedy import GreedyManager
from battlearena.bots.pf2e.plans import Plan, Planner, Step
from battlearena.bots.pf2e.surrender import gives_up
from battlearena.bots.pf2e.trials import boon_worth, tried
from battlearena.bots.pf2e.worth import blow
from battlearena.bots.player import Vantage
from battlearena.core.decisions import Decision
from battlearena.core.record import CONCEDE
from battlearena.pf2e.abilities.index import damage_in
from battlearena.pf2e.combat.fight import Fight
from battlearena.pf2e.combat.grid import POINTS
from battlearena.pf2e.combat.options import Choice
from battlearena.pf2e.combat.positions import airborne
from battlearena.pf2e.combat.state import Combatant, FightState
from battlearena.pf2e.combat.turns import END_TURN

USUAL_BUDGET = Budget(iterations=400)
_MOVES = ("stride", "step", "fly")
_GUARDS = ("raise-shield", "parry")
_DEEDS = ("ability", "grapple", "trip", "demoralize", "feint")
_PLANNED = frozenset({"strike", END_TURN.id, *_MOVES, *_GUARDS, *_DEEDS})
_DEEDS_TRIED = 2
_CLOSE = 4
"""In squares: the longest reach that counts as melee."""
_PATIENCE = 2
"""Rounds without harm, after which it stops waiting for the enemy to come."""


class SearchManager:
    """An iteration weighs one plan. Greedy makes each choice that a plan does not cover."""

    def __init__(self, seed: str, budget: Budget | None = None) -> None:
        self._seed, self._budget, self._greedy = seed, budget or USUAL_BUDGET, GreedyManager(seed)
        self._intent: tuple[Planner, Step] | None = None
        self._last_decision = -1

    def choose(self, decision: Decision[Choice], look: Vantage) -> str:
        following = decision.revocable and decision.id == self._last_decision + 1
        self._last_decision, menu = decision.id, decision.options
        if following and self._intent and (option := _going_on(*self._intent, menu)):
            return option.id
        self._intent = None
        if gives_up((view := look()).state, decision):
            return CONCEDE
        worths = self._greedy.worths(decision, view)
        usual = self._greedy.best(menu, worths)
        if decision.topic != "action" or decision.subject is None:
            return usual.id
        seed = f"{self._seed}/decision {decision.id}"
        fight = cast(Fight, look.imagine(seed))
        who = fight.state.combatants[decision.subject]
        if not _can_plan(view.state, who, menu, usual):
            return _tempered(fight, who, menu, worths, usual, seed).id
        planner = Planner(fight.state, who, menu, _deeds(fight, who, menu, worths, seed))
        weighed = (each for _, each in zip(self._budget.spend(), _best_first(planner), strict=False))
        _, plan = max(weighed, key=lambda each: each[0])
        if not plan.steps:
            return END_TURN.id
        self._intent = planner, plan.steps[0]
        return plan.steps[0].entry


def _can_plan(state: FightState, who: Combatant, menu: Sequence[Choice], usual: Choice) -> bool:
    """A forecast knows nothing of cover, objectives or flight, and little of spells."""
    foes = state.enemies(who)
    return (
        usual.action in _PLANNED
        and END_TURN in menu
        and bool(who.actions)
        and not (who.space.z < 0 or who.space.wings or who.inside is not None or airborne(state, who))
        and state.round - state.last_harm <= _PATIENCE
        and all(foe.hp for foe in foes)
        and not all(foe.unplaced for foe in foes)
        and not goal_in(state).post(who)
        and fighting_range(state, who) <= _CLOSE
        and not any(
            ability.casting and any(damage_in(each.effects)) for ability, each in who.rules.activities
        )
    )


def _tempered(
    fight: Fight, who: Combatant, menu: Sequence[Choice], worths: Sequence[float], usual: Choice, seed: str
) -> Choice:
    """Greedy's choice, unless that is a boon which proves to be worth less than attacking."""
    tempered, tested, best = list(worths), set[int](), menu.index(usual)
    while best not in tested and menu[best].action == "ability":
        tested.add(best)
        actions = max(1, menu[best].actions)
        if (boon := boon_worth(fight, who, menu[best], worths[best] * actions, seed)) is None:
            break
        tempered[best] = min(worths[best], boon / actions)
        best = tempered.index(max(tempered))
    return usual if menu[best].action in (*_MOVES, END_TURN.id) else menu[best]


def _deeds(
    fight: Fight, who: Combatant, menu: Sequence[Choice], worths: Sequence[float], seed: str
) -> list[Step]:
    """Greedy's favourites among the actions that are neither moves nor Strikes, and any way to guard."""
    ranked = sorted(zip(worths, menu, strict=True), key=lambda each: -each[0])
    liked = [(worth, entry) for worth, entry in ranked if entry.action in _DEEDS and worth > 0.02 * blow(who)]
    return [
        *(
            tried(fight, who, entry, worth * max(1, entry.actions), seed)
            for worth, entry in liked[:_DEEDS_TRIED]
        ),
        *(Step(entry.id, entry.actions, guards=True) for entry in menu if entry.action in _GUARDS),
    ]


def _best_first(planner: Planner) -> Iterator[tuple[float, Plan]]:
    """Whole plans with their values. The beginning of the best so far is the next to be tried otherwise."""
    values: dict[object, float] = {}
    order = count()
    beginnings = [(0.0, next(order), planner.start)]
    while beginnings:
        *_, begun = heappop(beginnings)
        for longer in chain(map(begun.then, planner.steps(begun)), (begun,)):
            plan = begun if longer is begun else planner.finished(longer)
            # The order of its steps makes no difference to a plan's value.
            gist = plan.cell, *sorted((each.entry, each.actions, each.harms) for each in plan.steps)
            if gist not in values:
                values[gist] = planner.value(plan)
                yield values[gist], plan
            if longer.actions and longer is not begun:
                heappush(beginnings, (-values[gist], next(order), longer))


def _going_on(planner: Planner, step: Step, options: Sequence[Choice]) -> Choice | None:
    """The target, height or square that the step meant."""
    if step.target is not None:
        return next((option for option in options if option.targets == (step.target,)), None)
    if step.going is None or step.to is None:
        return None
    if options[0].point is None:
        return next((option for option in options if option.number == POINTS[step.to][2]), None)
    squares = {option.number: option for option in options}
    cell = planner.waypoint(step, list(squares))
    return None if cell is None else squares[cell]
