"""When a bot gives up.

Only a regenerator needs to: where nothing can kill it, it would get up and be felled until the last round.
"""

from math import inf

from battlearena.bots.pf2e.goals import goal_in
from battlearena.bots.pf2e.worth import finishing, strike_worth
from battlearena.core.decisions import Decision
from battlearena.pf2e.abilities.terms import Condition
from battlearena.pf2e.arena.modes.standard import Standard, surviving_xp
from battlearena.pf2e.combat.options import Choice
from battlearena.pf2e.combat.state import UNDEFEATED, Combatant, FightState

_FALLS = 3
_STRIKES_A_ROUND = 2
"""Each with no multiple attack penalty, which flatters it: such a creature often does outlast its enemies."""
_WORTH_SPARING = 10
"""In rounds. With fewer left it sees the game out, which earns its survivors experience."""


def gives_up(state: FightState, decision: Decision[Choice]) -> bool:
    """It would lose at the last round on surviving XP, whatever it could kill before then."""
    if decision.topic != "action" or decision.subject is None or not isinstance(state.mode, Standard):
        return False
    who, rounds_left = state.combatants[decision.subject], state.mode.options.last_round - state.round
    if not _beaten_down(who) or rounds_left < _WORTH_SPARING or goal_in(state).has_another_way_to_win:
        return False
    # Once it has attacked, its penalty would make the odds look worse than they are.
    if who.attacks:
        return False
    ours = [
        each
        for each in state.combatants
        if each.side == who.side and each.fate in UNDEFEATED and not each.role
    ]
    if not all(_beaten_down(each) and state.teams[each.team].seat == decision.seat for each in ours):
        return False
    # With a third side in the game, its enemies may yet kill each other.
    if not ours or len(state.mode.sides_left(state)) != 2:
        return False
    xp = surviving_xp(state)
    return max(xp.values()) - _xp_to_take(state, ours, rounds_left) > xp[who.side]


def _xp_to_take(state: FightState, attackers: list[Combatant], rounds: float) -> int:
    """What they could kill in the time, going first for the most XP a round."""
    foes = (foe for foe in state.enemies(attackers[0]) if foe.worth and not foe.role)
    prey = [(_rounds_to_kill(state, attackers, foe), foe.worth) for foe in foes]
    taken = 0
    for needed, worth in sorted(prey, key=lambda each: each[0] / each[1]):
        if needed <= rounds:
            rounds, taken = rounds - needed, taken + worth
    return taken


def _beaten_down(who: Combatant) -> bool:
    return who.creature.rules.regeneration is not None and who.conditions.get(Condition.WOUNDED, 0) >= _FALLS


def _rounds_to_kill(state: FightState, attackers: list[Combatant], foe: Combatant) -> float:
    strikes = (strike for who in attackers for strike in who.creature.strikes)
    if not any(finishing(foe, strike.damage, strike.traits) for strike in strikes):
        return inf
    harm = sum(
        max((strike_worth(state, who, strike, foe) for strike in who.creature.strikes), default=0)
        for who in attackers
    )
    return foe.hp / (_STRIKES_A_ROUND * harm) if harm else inf
