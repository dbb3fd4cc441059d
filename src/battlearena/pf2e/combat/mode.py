"""How a game plugs into the combat."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from battlearena.core.decisions import Result

if TYPE_CHECKING:
    from battlearena.pf2e.combat.fight import Fight
    from battlearena.pf2e.combat.state import Combatant, FightState


class Mode(Struct, frozen=True, omit_defaults=True, tag=True, tag_field="mode"):
    """A hook may push frames that ask questions of their own.

    The mode is part of the state, so it keeps score by replacing itself there.
    """

    def set_up(self, fight: "Fight") -> None: ...

    def round_began(self, fight: "Fight") -> None: ...

    def before_turn(self, fight: "Fight") -> None: ...

    def turn_began(self, fight: "Fight", who: "Combatant") -> None:
        """It has just regained its actions."""

    def turn_ended(self, fight: "Fight", who: "Combatant") -> None: ...

    def moved(self, fight: "Fight", who: "Combatant", path: Sequence[int]) -> None: ...

    def defeated(self, fight: "Fight", who: "Combatant", by: "Combatant | None") -> None: ...

    def sides_left(self, state: "FightState") -> set[int]:
        members = (who for who in state.combatants if who.fate in ("fighting", "waiting") and not who.role)
        # The dying keep no side in the game, since nobody is left to heal them. A regenerator gets up.
        standing = (who for who in members if who.hp or "slow-to-die" not in who.rules.qualities)
        return {who.side for who in standing if who.side == state.teams[who.team].side}

    def result(self, state: "FightState") -> Result | None:
        sides = self.sides_left(state)
        if len(sides) > 1:
            return None
        if not sides:
            return Result(None, "every side has fallen", state.round)
        losers = [who for who in state.combatants if who.side not in sides and not who.role]
        yielded = {who.team for who in losers if who.fate == "surrendered"}
        gave_up = yielded and yielded == {who.team for who in losers}
        return Result(sides.pop(), "surrender" if gave_up else "last side standing", state.round)
