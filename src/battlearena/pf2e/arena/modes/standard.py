"""The Standard game, whose rules all the others add to."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec.structs import replace

from battlearena.core.decisions import Result
from battlearena.pf2e.arena.modes.events import GameAnnounced
from battlearena.pf2e.arena.options import USUAL, EventOptions
from battlearena.pf2e.arena.teams import Event
from battlearena.pf2e.combat.battlefield import Battlefield
from battlearena.pf2e.combat.fight import Fight, Recruit
from battlearena.pf2e.combat.mode import Mode
from battlearena.pf2e.combat.rolling.checks import change_hero_points
from battlearena.pf2e.combat.state import FightState

HERO_POINT_ROUNDS = (1, 2, 3)
HERO_POINT_CAP = 3


class Standard(Mode, frozen=True, tag="standard"):
    title: ClassVar[str] = "Standard"
    summary: ClassVar[str] = "Teams fight until one is left."
    managers: ClassVar[range] = range(2, 5)
    partners: ClassVar[int] = 1
    """How many managers make a side."""
    waves: ClassVar[int] = 1
    """How many teams each manager brings."""
    monster_above: ClassVar[int | None] = None
    """How far the monster's level is above the event's, if there is one."""
    own_map: ClassVar[str] = ""
    """The shipped map that it needs, unless another has the same features."""

    options: EventOptions = USUAL

    @classmethod
    def name(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def sides(cls, managers: int) -> list[int]:
        """The side of each seat. The monster's comes last."""
        sides = [seat // cls.partners for seat in range(managers)]
        return sides if cls.monster_above is None else [*sides, sides[-1] + 1]

    @classmethod
    def managers_of(cls, side: int | None, managers: int) -> list[int]:
        """Their seats. The monster's side has none."""
        return [seat for seat in range(managers) if seat // cls.partners == side]

    @classmethod
    def partner_of(cls, seat: int) -> int | None:
        return seat ^ 1 if cls.partners > 1 else None

    @classmethod
    def lacks(cls, battlefield: Battlefield) -> str:
        """What the game needs that this map does not have."""
        return ""

    @property
    def experience(self) -> int:
        """How many games its survivors are credited with."""
        return 1

    def extras(self, team_name: str, event: Event) -> tuple[Recruit, ...]:
        """Who joins each team without being hired."""
        return ()

    def scoreboard(self, state: FightState) -> list[str]:
        """How the game stands, in lines to show beside the board."""
        return []

    def set_up(self, fight: Fight) -> None:
        fight.emit(GameAnnounced(self.name(), self.title))

    def round_began(self, fight: Fight) -> None:
        state = fight.state
        if state.round in HERO_POINT_ROUNDS:
            still_in = (who for who in state.combatants if who.fate in ("fighting", "reserve"))
            for team in sorted({who.team for who in still_in if not who.role}):
                self.award(fight, team, 1)

    def award(self, fight: Fight, team: int, hero_points: int) -> None:
        if "hero-point-cap" in self.options:
            hero_points = min(hero_points, HERO_POINT_CAP - fight.state.hero_points[team])
        if hero_points:
            change_hero_points(fight, team, hero_points)

    def keep(self, fight: Fight, **score: Any) -> None:
        fight.state.mode = replace(self, **score)

    def result(self, state: FightState) -> Result | None:
        result = super().result(state)
        between_rounds = state.active is None and not state.waiting
        if result or not between_rounds:
            return result
        # Without this, a flier or a burrower could stall for ever.
        last, quiet = self.options.last_round, self.options.quiet_rounds
        if state.round >= last:
            why = f"{last} rounds have passed" if last > 1 else "1 round has passed"
        elif state.round - state.last_harm >= quiet:
            why = f"nobody was hurt for {quiet} round{'s' * (quiet > 1)}"
        else:
            return None
        won, drawn = f"{why}, and it has the most surviving XP", f"{why}, and surviving XP is tied"
        return best_side(state, surviving_xp(state), won, drawn)


def surviving_xp(state: FightState) -> Counter[int]:
    """By side."""
    xp = Counter[int]()
    for who in state.fighting():
        if not who.role:
            xp[who.side] += who.worth
    return xp


def best_side(state: FightState, scores: Mapping[int, int], won: str, drawn: str) -> Result:
    leaders = [side for side, score in scores.items() if score == max(scores.values())]
    return Result(leaders[0], won, state.round) if len(leaders) == 1 else Result(None, drawn, state.round)
