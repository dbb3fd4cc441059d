"""What a map's author wants to know: who fits, who gets through, and whether it is fair."""

from collections.abc import Iterator

from msgspec import Struct

from battlearena.pf2e.abilities.terms import Size
from battlearena.pf2e.combat.battlefield import CROWN, MARKS, PIT, ZONES, Battlefield, Terrain
from battlearena.pf2e.combat.grid import POINTS, WIDEST, Space, each_cell, overlapping, tier
from battlearena.pf2e.combat.motion.pathfinding import Course, Flood

_SIZES = (Size.MEDIUM, Size.LARGE, Size.HUGE, Size.GARGANTUAN)
_LARGEST_TEAM = 13
"""Twelve creatures of 20 XP, and a clown."""
_LONGEST_WALK = 2 * WIDEST * WIDEST


class Survey(Struct, frozen=True):
    room: dict[str, dict[str, int]]
    """By zone and size, how many creatures are sure to fit."""
    fair_for: list[str]
    warnings: list[str]


def survey(battlefield: Battlefield) -> Survey:
    terrain = battlefield.terrain
    zones = {mark: cells for mark, cells in zip(ZONES, terrain.zones, strict=True) if cells}
    room = {
        mark: {size.name.lower(): _room(terrain, cells, size.squares) for size in _SIZES}
        for mark, cells in zones.items()
    }
    fairness = _fairness(battlefield.rows)
    warnings = [
        *(f"It is not symmetric for {game}." for game, fair in fairness.items() if not fair),
        *_cramped(room),
        *_blocked(terrain, zones),
    ]
    return Survey(room, [game for game, fair in fairness.items() if fair], warnings)


def _places(terrain: Terrain, zone: int, side: int) -> int:
    return terrain.footing[side].ground & tier(0) & ~overlapping(terrain.floor & ~zone, side)


def _room(terrain: Terrain, zone: int, side: int) -> int:
    """The best of packing them in rows from each corner."""
    spaces = [Space(*POINTS[cell], side) for cell in each_cell(_places(terrain, zone, side))]

    def packed(across: int, down: int) -> int:
        taken = 0
        for space in sorted(spaces, key=lambda space: (down * space.y, across * space.x)):
            if not taken & space.mask:
                taken |= space.mask
        return taken.bit_count() // side**3

    return max(packed(across, down) for across in (1, -1) for down in (1, -1))


def _cramped(room: dict[str, dict[str, int]]) -> Iterator[str]:
    for mark, held in room.items():
        zone = MARKS[mark].capitalize() if mark == PIT else f"Zone {mark}"
        if mark != PIT and held["medium"] < _LARGEST_TEAM:
            yield f"{zone} holds {held['medium']} of the {_LARGEST_TEAM} creatures that a team can have."
        elif not held["gargantuan"]:
            yield f"{zone} has no room for a Gargantuan creature."


def _blocked(terrain: Terrain, zones: dict[str, int]) -> Iterator[str]:
    """A smaller creature goes wherever a bigger can, so only the smallest that is stuck is named."""
    goals = [(mark, cells) for mark, cells in zones.items() if mark != "A"]
    for mark, cells in goals + [(CROWN, terrain.crown)] * bool(terrain.crown):
        for size in _SIZES:
            footing = terrain.footing[size.squares]
            start = overlapping(zones["A"], size.squares) & footing.ground
            goal = footing.crown if mark == CROWN else overlapping(cells, size.squares)
            course = Course("land", footing.ground, 0, stairs=footing.stairs)
            if not Flood(course, [[start, 0], *[[0, 0]] * _LONGEST_WALK], 0, None).reached & goal:
                place = MARKS[mark] if mark in "BCD" else f"the {MARKS[mark]}"
                yield f"A {size.name.title()} creature cannot walk from zone A to {place}."
                break


def _fairness(rows: tuple[str, ...]) -> dict[str, bool]:
    """A game is fair if turning or mirroring the map can put any side in another's place."""
    swaps = [swap for image in _images(rows) if (swap := _zones_swapped(rows, image))]
    fairness = {"two teams": any(swap["A"] + swap["B"] == "BA" for swap in swaps)}
    if "D" in "".join(rows):
        fairness["two pairs"] = any({swap["A"], swap["C"]} == {"B", "D"} for swap in swaps)
        fairness["four teams"] = {swap["A"] for swap in swaps} == set("ABCD")
    return fairness


def _images(rows: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    columns = tuple(map("".join, zip(*rows, strict=True)))
    for grid in (rows, columns) if len(rows) == len(columns) else (rows,):
        for across in (1, -1):
            for down in (1, -1):
                yield tuple(row[::across] for row in grid[::down])


def _zones_swapped(rows: tuple[str, ...], image: tuple[str, ...]) -> dict[str, str] | None:
    """Which zone lands on which, if the image is otherwise the same map."""
    pairs = set(zip("".join(rows), "".join(image), strict=True))
    if any(was != now and not {was, now} <= set("ABCD") for was, now in pairs):
        return None
    return dict(pairs) if len(dict(pairs)) == len(pairs) else None
