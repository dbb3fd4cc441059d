"""What a player is, and the simplest one."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Protocol

from battlearena.core.decisions import Decision
from battlearena.core.events import Event
from battlearena.core.match import AnyMatch
from battlearena.core.record import apply


class Vantage:
    """All that a player is given of a match. Calling it builds the seat's view."""

    def __init__(self, match: AnyMatch, seat: int) -> None:
        self._match, self._seat = match, seat

    def __call__(self) -> Any:
        return self._match.view(self._seat)

    def imagine(self, seed: str) -> AnyMatch:
        return self._match.imagined(self._seat, seed)


class Player(Protocol):
    def choose(self, decision: Decision[Any], look: Vantage) -> str:
        """The id of an option, or `CONCEDE`."""


class RandomPlayer:
    """Picks evenly among the options. Conceding is not one of them."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed)

    def choose(self, decision: Decision[Any], look: Callable[[], Any]) -> str:
        # Only random() is promised to give the same numbers on every Python version.
        option_id: str = decision.options[int(self._random.random() * len(decision.options))].id
        return option_id


def play_out(
    match: AnyMatch, players: Sequence[Player], watch: Callable[[list[Event]], None] | None = None
) -> int:
    """Play to the result, and count the choices among two or more options. `watch` sees every event."""
    looks = [Vantage(match, seat) for seat in range(len(players))]
    decisions = 0
    while True:
        if watch:
            watch(match.events)
        if (decision := match.decision) is None:
            return decisions
        if len(decision.options) == 1:
            match.choose(decision.options[0].id)
        else:
            decisions += 1
            apply(match, decision.seat, players[decision.seat].choose(decision, looks[decision.seat]))
