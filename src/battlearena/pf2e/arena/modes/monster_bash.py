"""Monster Bash: an elite monster is let loose on both sides."""

from collections import Counter

from battlearena.core.decisions import Result
from battlearena.pf2e.arena.modes.events import DeathBlow, MonsterReleased, TruceAnswered
from battlearena.pf2e.arena.modes.gates import Gated
from battlearena.pf2e.arena.modes.standard import best_side
from battlearena.pf2e.combat.battlefield import PIT, ZONES, Battlefield
from battlearena.pf2e.combat.fight import Fight
from battlearena.pf2e.combat.frames import FightFrame
from battlearena.pf2e.combat.opening import Enter
from battlearena.pf2e.combat.options import YES, Choice, accept
from battlearena.pf2e.combat.state import UNDEFEATED, Combatant, FightState

MONSTER = "monster"
PIT_ZONE = ZONES.index(PIT)
RELEASE = 2
DEATH_BLOW_HERO_POINTS = 2


def the_monster(state: FightState) -> Combatant:
    return next(who for who in state.combatants if who.role == MONSTER)


def at_large(state: FightState) -> bool:
    """Loose, or yet to be. An ooze that has split falls with its last piece."""
    return any(who.role == MONSTER and who.fate in UNDEFEATED for who in state.combatants)


def losses(state: FightState) -> dict[int, int]:
    """The XP that each side with a survivor has lost."""
    lost = Counter[int]()
    for who in state.combatants:
        lost[who.side] += who.worth * (who.fate != "fighting")
    return {who.side: lost[who.side] for who in state.fighting() if not who.role}


class MonsterBash(Gated, frozen=True, tag="monster-bash"):
    title = "Monster Bash"
    summary = "An elite monster, run by a third player, is let loose on both teams in round 2."
    managers = range(2, 3)
    monster_above = 3
    own_map = "monster-pit"

    truce: bool = False

    @classmethod
    def lacks(cls, battlefield: Battlefield) -> str:
        return "" if battlefield.terrain.zones[PIT_ZONE] else "a monster pit"

    def round_began(self, fight: Fight) -> None:
        if not at_large(fight.state):
            fight.push(OfferTruce())
        super().round_began(fight)

    def work_gates(self, fight: Fight, time: int) -> None:
        monster = the_monster(fight.state)
        if time == RELEASE and monster.fate == "reserve":
            monster.fate = "waiting"
            fight.emit(MonsterReleased(monster.id))
            fight.push(Enter())

    def defeated(self, fight: Fight, who: Combatant, by: Combatant | None) -> None:
        if who.role == MONSTER and by and by.side != who.side and not at_large(fight.state):
            fight.emit(DeathBlow(by.id))
            self.award(fight, by.team, DEATH_BLOW_HERO_POINTS)

    def sides_left(self, state: FightState) -> set[int]:
        return super().sides_left(state) | ({the_monster(state).side} if at_large(state) else set())

    def result(self, state: FightState) -> Result | None:
        monster, result = the_monster(state), super().result(state)
        if result and result.winner == monster.side:
            return Result(monster.side, "the monster outlived every team", state.round)
        if result is None and not at_large(state) and (self.truce or "end-with-the-monster" in self.options):
            why = "a truce was called" if self.truce else "the monster has fallen"
            kept = {side: -xp for side, xp in losses(state).items()}
            return best_side(state, kept, f"{why}, and it lost the least XP", f"{why}, with the losses level")
        return result

    def scoreboard(self, state: FightState) -> list[str]:
        monster = the_monster(state)
        if monster.fate == "reserve":
            return [f"{monster.name} is let loose in {self.unit} {RELEASE}."]
        if at_large(state):
            return [f"The death blow on {monster.name} earns {DEATH_BLOW_HERO_POINTS} Hero Points."]
        return [
            f"{' and '.join(team.name for team in state.teams if team.side == side)}: {xp} XP lost."
            for side, xp in losses(state).items()
        ]


class TagTeamMonsterBash(MonsterBash, frozen=True, tag="tag-team-monster-bash"):
    title = "Tag Team Monster Bash"
    summary = "Two pairs of teams, and a monster five levels above the event."
    managers = range(4, 5)
    partners = 2
    monster_above = 5


class OfferTruce(FightFrame, frozen=True):
    """Put to each manager who still has a creature, as each round after the monster's fall begins."""

    agreed: tuple[int, ...] = ()

    def _next(self, state: FightState) -> int | None:
        return min(
            {who.team for who in state.fighting() if not who.role}.difference(self.agreed), default=None
        )

    def run(self, fight: Fight) -> None:
        state, team = fight.state, self._next(fight.state)
        if team is None:
            assert isinstance(state.mode, MonsterBash)
            state.mode.keep(fight, truce=True)
            return
        prompt = f"Does {state.teams[team].name} call a truce? If all do, the least XP lost wins."
        fight.ask(self, state.teams[team].seat, "truce", prompt, (accept("Call a truce"), _FIGHT_ON))

    def answer(self, fight: Fight, option: Choice) -> None:
        team = self._next(fight.state)
        assert team is not None
        fight.emit(TruceAnswered(team, option.id == YES))
        if option.id == YES:
            fight.push(OfferTruce((*self.agreed, team)))


_FIGHT_ON = Choice("no", "Fight on")
