"""What happens in a fight. Combatants are given by their index in `Began`."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from battlearena.core.decisions import Result
from battlearena.core.events import Event, Line
from battlearena.pf2e.abilities.terms import Condition, Degree
from battlearena.pf2e.combat.battlefield import Battlefield
from battlearena.pf2e.combat.bonus import Bonus
from battlearena.pf2e.combat.grid import Point
from battlearena.pf2e.combat.state import Fate, Team


class Number(NamedTuple):
    """A modifier or DC: what the stat block says, and the bonuses and penalties that count."""

    name: str
    base: int
    bonuses: tuple[Bonus, ...] = ()

    @property
    def total(self) -> int:
        total = self.base
        for bonus in self.bonuses:
            total += bonus.value
        return total


class Roll(NamedTuple):
    """Damage or healing dice."""

    source: str
    formula: str
    faces: tuple[int, ...]
    amount: int
    """After doubling or halving."""
    type: str
    scale: str = "full"
    precision: bool = False


class Entrant(NamedTuple):
    name: str
    creature: str
    team: int
    hp: int
    side: int
    """Of its space, in squares."""
    wave: int = 0
    role: str = ""
    token_scale: int = 100


class FightEvent(Event, frozen=True):
    def line(self, name: Callable[[int], str]) -> Line | None:
        """How an event that is defined beside its own rules is told; `name` names a combatant."""
        return None


class Began(FightEvent, frozen=True):
    battlefield: Battlefield
    teams: tuple[Team, ...]
    entrants: tuple[Entrant, ...]


class Deployed(FightEvent, frozen=True):
    who: int
    point: Point
    holding: tuple[str, ...]


class RolledInitiative(FightEvent, frozen=True):
    who: int
    die: int
    modifier: Number
    tie_breaks: tuple[int, ...] = ()
    place: int = 0
    """Where it joins the order as that stands, the fallen included."""


class RoundBegan(FightEvent, frozen=True):
    round: int


class HeroPointsChanged(FightEvent, frozen=True):
    team: int
    change: int
    total: int


class TurnBegan(FightEvent, frozen=True):
    who: int


class Acted(FightEvent, frozen=True):
    who: int
    name: str
    cost: int | Literal["reaction", "free", "automatic"]
    targets: tuple[int, ...] = ()


class Ruled(FightEvent, frozen=True):
    """An unsupported ability is about to do what the table has agreed."""

    who: int
    ability: str


def is_against_ac(dc: Number, against: int | None) -> bool:
    return dc.name == "AC" and against is not None


def verdict_on(degree: Degree, *, against_ac: bool) -> str:
    return ("critical miss", "miss", "hit", "critical hit")[degree] if against_ac else degree.label


class Checked(FightEvent, frozen=True):
    who: int
    die: int
    modifier: Number
    dc: Number
    degree: Degree
    against: int | None = None
    incapacitation: bool = False
    """That trait moved the degree by a step."""
    reroll: bool = False
    thrown: bool = False


class FlatChecked(FightEvent, frozen=True):
    who: int
    reason: str
    die: int
    dc: int


class Damaged(FightEvent, frozen=True):
    who: int
    source: int
    rolls: tuple[Roll, ...]
    adjustments: tuple[Bonus, ...]
    """Immunity, weakness, resistance, Hardness and shields."""
    amount: int
    hp: int
    max_hp: int


class Healed(FightEvent, frozen=True):
    who: int
    roll: Roll
    amount: int
    hp: int
    max_hp: int


class ConditionChanged(FightEvent, frozen=True):
    who: int
    condition: Condition
    value: int
    """0 when it ends."""


class Moved(FightEvent, frozen=True):
    who: int
    how: str
    """A gait, or forced, fall or displaced."""
    path: tuple[Point, ...]


Happening = Literal[
    "affliction-stage",
    "affliction-ended",
    "delays",
    "disrupted",
    "dropped",
    "effect-ended",
    "effect-gained",
    "feinted",
    "grip-weakened",
    "immune",
    "lessened",
    "loses-actions",
    "lot-drawn",
    "persistent-gained",
    "persistent-ended",
    "expends",
    "recharged",
    "recharging",
    "regeneration-stopped",
    "shield-broken",
    "shield-damaged",
    "shield-destroyed",
    "short-run-up",
    "stays-standing",
    "temporary-hp",
    "undoubled",
]


class Happened(FightEvent, frozen=True):
    """A small fact about one combatant."""

    who: int
    what: Happening
    subject: str = ""
    value: int = 0


class Defeated(FightEvent, frozen=True):
    who: int
    fate: Fate
    by: int | None
    petrified: bool = False


class Ended(FightEvent, frozen=True):
    result: Result
