"""What each game asks of a player, beyond hurting the nearest enemy."""

from functools import cache

from battlearena.pf2e.arena.modes.clown_defense import CLOWN, ClownDefense
from battlearena.pf2e.arena.modes.king_of_the_hill import KingOfTheHill, throne
from battlearena.pf2e.arena.modes.massacre import RUSH_COST, Massacre
from battlearena.pf2e.arena.modes.monster_bash import MONSTER, MonsterBash, at_large, losses
from battlearena.pf2e.combat.grid import POINTS, Space, distance
from battlearena.pf2e.combat.options import DECLINE, YES, Choice
from battlearena.pf2e.combat.state import Combatant, FightState


class Goal:
    """The Standard game's: defeat everyone."""

    has_another_way_to_win = False
    """Than to outlast the enemy, or to have more XP left at the end."""

    def __init__(self, state: FightState) -> None:
        self.state = state

    def quarry(self, who: Combatant) -> list[Combatant]:
        """The enemies worth going to."""
        return self.state.enemies(who)

    def priority(self, who: Combatant, foe: Combatant) -> float:
        """What harm to this enemy counts for."""
        return 1

    def post(self, who: Combatant) -> int:
        """The cells where it should be and stay, if there are any."""
        return 0

    def can_spare_hero_point(self, team: int) -> bool:
        return True

    def managerial_choice(self, seat: int, option: Choice) -> float:
        """The worth of an answer to a question about no one creature."""
        return option != DECLINE


class _Waves(Goal):
    def can_spare_hero_point(self, team: int) -> bool:
        """A whole wave's turn is worth more than two rerolls."""
        state = self.state
        assert isinstance(state.mode, Massacre)
        can_rush = team not in state.mode.rushed and any(
            who.team == team and who.fate == "reserve" for who in state.combatants
        )
        return not can_rush or state.hero_points[team] > RUSH_COST


class _Clowns(Goal):
    def quarry(self, who: Combatant) -> list[Combatant]:
        """A clown is worth a blow in passing, but not a chase."""
        return [foe for foe in self.state.enemies(who) if foe.role != CLOWN]


class _Hill(Goal):
    has_another_way_to_win = True

    @property
    def _held(self) -> dict[int, int]:
        assert isinstance(self.state.mode, KingOfTheHill)
        return self.state.mode.held

    def quarry(self, who: Combatant) -> list[Combatant]:
        foes = self.state.enemies(who)
        return [foe for foe in foes if foe.id in self._held] or foes

    def priority(self, who: Combatant, foe: Combatant) -> float:
        return 1 + self._held.get(foe.id, 0)

    def post(self, who: Combatant) -> int:
        """One claims the crown, unless an enemy would get there first. The rest fight."""
        state, held = self.state, self._held
        if who.id in held:
            return throne(state, who)
        friends = [who, *state.allies(who)]
        if any(friend.id in held for friend in friends) or any(foe.id in held for foe in state.enemies(who)):
            return 0
        crown = Space(*POINTS[state.battlefield.terrain.crown.bit_length() - 1], 1)

        def strides(friend: Combatant) -> tuple[float, int]:
            speed = max(friend.creature.speeds.land, friend.creature.speeds.fly, 1)
            return distance(friend.space, crown) / speed, friend.id

        return throne(state, who) if min(friends, key=strides) is who else 0


class _Monster(Goal):
    def quarry(self, who: Combatant) -> list[Combatant]:
        """Teams that fight each other first both lose to the monster."""
        foes = self.state.enemies(who)
        return [foe for foe in foes if foe.role == MONSTER] if self._common_cause(who) else foes

    def priority(self, who: Combatant, foe: Combatant) -> float:
        return 0.1 if self._common_cause(who) and foe.role != MONSTER else 1

    def _common_cause(self, who: Combatant) -> bool:
        return who.role != MONSTER and at_large(self.state)

    def managerial_choice(self, seat: int, option: Choice) -> float:
        """It calls a truce that it would win, or that would draw a fight in which it is the weaker."""
        side = next(team.side for team in self.state.teams if team.seat == seat)
        lost = losses(self.state)
        lead = min(xp for other, xp in lost.items() if other != side) - lost[side]
        strength = sum(who.hp if who.side == side else -who.hp for who in self.state.fighting())
        return (option.id == YES) == (lead > 0 or (lead == 0 and strength < 0))


_GOALS = {Massacre: _Waves, ClownDefense: _Clowns, KingOfTheHill: _Hill, MonsterBash: _Monster}


def goal_in(state: FightState) -> Goal:
    return _goal_of(type(state.mode).__mro__)(state)


@cache
def _goal_of(lineage: tuple[type, ...]) -> type[Goal]:
    return next((goal for mode, goal in _GOALS.items() if mode in lineage), Goal)
