"""A stat block in words, for the terminal and the site alike."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import asdict

from battlearena.core.status import Status
from battlearena.pf2e.abilities.language.rules import Ability
from battlearena.pf2e.abilities.parts import Gear, Strike, aside
from battlearena.pf2e.abilities.terms import ATTRIBUTES
from battlearena.pf2e.bestiary.creature import Creature

_COSTS = {"": "", "1": "1 action", "reaction": "reaction", "free": "free action"}


class Line(NamedTuple):
    heading: str
    text: str


def general(creature: Creature) -> list[Line]:
    silent = "" if creature.speaks else " (cannot speak)"
    return _lines(
        Perception="; ".join(filter(None, (f"{creature.perception:+}", ", ".join(creature.senses)))),
        Languages=(", ".join(creature.languages).title() + silent) if creature.languages else "",
        Skills=_modifiers(creature.skills.items()),
        Attributes=_modifiers((name, creature.attributes.get(name, 0)) for name in ATTRIBUTES),
        Gear=", ".join(map(_gear, creature.gear)),
    )


def defences(creature: Creature) -> list[Line]:
    return _lines(
        AC=f"{creature.ac}; {_modifiers(creature.saves.items())}",
        HP=f"{creature.hp}" + (f"; Hardness {creature.hardness}" if creature.hardness else ""),
        Immunities=", ".join(sorted(creature.immune)),
        Weaknesses=", ".join(f"{weakness.to} {weakness.value}" for weakness in creature.weaknesses),
        Resistances=", ".join(map(str, creature.resistances)),
    )


def speed(creature: Creature) -> Line:
    speeds = [
        f"{gait} {feet} feet".removeprefix("land ") for gait, feet in asdict(creature.speeds).items() if feet
    ]
    return Line("Speed", ", ".join(speeds) or "none")


def strike_line(strike: Strike) -> Line:
    return Line("Ranged" if strike.ranged else "Melee", str(strike))


def cost(printed: str) -> str:
    """A long casting time, such as "1 minute", has its own unit."""
    return _COSTS.get(printed, f"{printed} actions" if printed[-1:].isdigit() else printed)


def particulars(ability: Ability, creature: Creature) -> tuple[str, ...]:
    """An ability's traits, or how the creature casts a spell."""
    casting = ability.casting
    if casting is None:
        return ability.traits
    uses = "at will"
    if casting.pool:
        sharers = sum(
            other.casting is not None and other.casting.pool == casting.pool for other in creature.abilities
        )
        size = creature.pools.get(casting.pool, 0)
        uses = f"{size} {'shared ' * (sharers > 1)}use{'s' * (size != 1)}"
    numbers = (f"DC {casting.dc}", f"attack {casting.attack:+}") if casting.dc else ()
    return f"rank {casting.rank} spell", *numbers, uses


def _lines(**texts: str) -> list[Line]:
    return [Line(heading, text) for heading, text in texts.items() if text]


def _modifiers(named: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name.title()} {value:+}" for name, value in named)


def _gear(gear: Gear) -> str:
    shield = gear.shield
    return gear.name + aside(
        f"{gear.count}" if gear.count > 1 else "",
        f"{gear.ammunition} shots" if gear.ammunition else "",
        f"+{shield.bonus} AC, Hardness {shield.hardness}, HP {shield.hp}, BT {shield.broken_threshold}"
        if shield
        else "",
    )


REWORDED = "Its text has been reworded since its rules were written. Check them against it."


def explanation(ability: Ability) -> list[str]:
    """What the referee will do, a sentence for each rule. It is made from the rules, not from the text."""
    clauses = [rule.explain() for rule in ability.rules]
    if not clauses and ability.status is Status.ENFORCED:
        clauses = ["it is applied through the rest of the stat block"]
    return [f"{clause[:1].upper()}{clause[1:]}." for clause in clauses]
