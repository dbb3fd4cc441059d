"""The pack table, and packs dealt by lot."""

from msgspec import Struct

from battlearena.core.dice import Dice
from battlearena.core.errors import InputError, RulesError
from battlearena.pf2e.arena.random_teams import can_fight, for_hire
from battlearena.pf2e.arena.team_rules import creature_problems
from battlearena.pf2e.arena.teams import Event
from battlearena.pf2e.bestiary.creature import Creature
from battlearena.pf2e.bestiary.store import IMPORT_HINT, Bestiary

MANAGERS = (2, 4)
PACK_LEVELS = (2, 2, 1, 1, 0, 0)
"""How far above the event's level each pack is."""
DROP_LEVEL = 2
DROPS = 2
RARITIES = ("common", "uncommon")


class Supply(Struct, frozen=True):
    """What the Arena Master provides."""

    packs: tuple[tuple[Creature, ...], ...]
    drops: tuple[Creature, ...] = ()
    """The Lucky Drops, without their rank. The draft's own dice place them."""


def pack_rarities(managers: int) -> tuple[str, ...]:
    if managers not in MANAGERS:
        raise InputError(f"A draft is for 2 or 4 managers, not {managers}.")
    return ("common",) * (3 * managers // 2) + ("uncommon",) * (managers // 2)


def deal(
    bestiary: Bestiary,
    event: Event,
    managers: int,
    seed: int | str,
    *,
    lucky_drops: bool = False,
    chosen: Supply | None = None,
) -> Supply:
    """Whatever the Arena Master has not chosen is drawn by lot."""
    dealer = _Dealer(bestiary, event, Dice.from_seed(f"packs {seed}"))
    chosen = chosen or Supply(())
    packs = chosen.packs or tuple(
        tuple(dealer.draw(event.level + above, rarity) for rarity in pack_rarities(managers))
        for above in PACK_LEVELS
    )
    if chosen.drops or not lucky_drops:
        return Supply(packs, chosen.drops)
    return Supply(packs, tuple(dealer.draw(event.level + DROP_LEVEL, *RARITIES) for _ in range(DROPS)))


class _Dealer:
    """Repeats a creature only when it has dealt every other of that level and rarity."""

    def __init__(self, bestiary: Bestiary, event: Event, dice: Dice) -> None:
        self._bestiary, self._event, self._dice = bestiary, event, dice
        self._piles: dict[tuple[int, tuple[str, ...]], list[Creature]] = {}

    def draw(self, level: int, *rarities: str) -> Creature:
        pile = self._piles.setdefault((level, rarities), [])
        if not pile:
            pile += self._best_of(level, rarities)
        return pile.pop(self._dice.roll(len(pile)) - 1)

    def _best_of(self, level: int, rarities: tuple[str, ...]) -> list[Creature]:
        """Those that can fight, if any can. One that is printed as "Elite" would pass for a Lucky Drop."""
        bestiary, event = self._bestiary, self._event
        legal = [
            listing.creature
            for listing in for_hire(bestiary, level, event.options)
            if listing.rarity in rarities
            and not any(creature_problems(listing.creature, event, drafted=True))
        ]
        if not legal:
            hint = "Choose another level or allow more books." if bestiary.has_imported else IMPORT_HINT
            raise RulesError(
                f"A level {event.level} draft needs {' or '.join(rarities)} creatures of level {level}, "
                f"and this event allows none. {hint}"
            )
        return [each for each in legal if can_fight(each) and not each.name.startswith("Elite ")] or legal
