"""When a Strike can be made, who is off-guard to it, and what earlier Strikes did."""

from battlearena.pf2e.abilities import language
from battlearena.pf2e.abilities.language.base import (
    BaseEffect,
    BaseRequirement,
    BaseRule,
    named,
    provided,
    told,
)
from battlearena.pf2e.abilities.language.requirements import Party


class StrikeRequires(BaseRule, frozen=True):
    strike: str
    requires: "language.Requirements" = ()
    """Asked with the source as its own target."""
    where: "language.Requirements" = ()
    """What its target must meet."""

    def explain(self) -> str:
        at = provided(self.where, "at a target such that")
        return f"it can Strike with {self.strike} only{provided(self.requires)}{at}"


class CountsAs(BaseRule, frozen=True):
    """Traits for defenses to see, such as silver or ghost-touch."""

    traits: tuple[str, ...] = ()
    strikes: tuple[str, ...] = ()
    """Empty is all."""
    without: tuple[str, ...] = ()
    unarmed: bool = False
    """Only its unarmed Strikes."""

    def explain(self) -> str:
        traits = ", ".join((*self.traits, *(f"not {trait}" for trait in self.without)))
        which = " and ".join(self.strikes) or ("unarmed" if self.unarmed else "own")
        return f"its {which} Strikes count as {traits}"


class ChangeWeapon(BaseRule, frozen=True):
    """It alters the ranged Strikes of this name, while granted."""

    strike: str
    die: int = 0
    increment: int = 0

    def explain(self) -> str:
        changes = (
            self.die and f"d{self.die} damage dice",
            self.increment and f"{self.increment}-foot increments",
        )
        return f"its ranged {self.strike} Strike has {' and '.join(str(each) for each in changes if each)}"


class RandomDamageType(BaseRule, frozen=True):
    strike: str
    types: tuple[str, ...]

    def explain(self) -> str:
        return f"each {self.strike} Strike deals {' or '.join(self.types)} damage, at random"


class Backlash(BaseEffect, frozen=True):
    """In answer to HITS."""

    def explain(self) -> str:
        return "it takes the damage that this ability added to the Strike"


class ReviseDamage(BaseEffect, frozen=True):
    """In answer to ROLLED, after a Grant. The Strike gains the tag, by which the granted rules know it."""

    tag: str

    def explain(self) -> str:
        return "that counts for this Strike and its damage"


class IfBlowDealt(BaseEffect, frozen=True):
    """In answer to DAMAGED. It counts what got past the defenses."""

    type: str
    at_least: int
    then: "language.Effects"

    def explain(self) -> str:
        return f"(if {self.at_least} or more of it was {self.type}, {told(self.then)})"


class Merciful(BaseRule, frozen=True):
    when: "language.Requirements" = ()

    def explain(self) -> str:
        return f"it takes no penalty for making an attack nonlethal{provided(self.when)}"


class Merciless(BaseRule, frozen=True):
    when: "language.Requirements" = ()

    def explain(self) -> str:
        return f"it takes no penalty for making an attack lethal{provided(self.when)}"


class CatchesOffGuard(BaseRule, frozen=True):
    when: "language.Requirements" = ()

    def explain(self) -> str:
        return f"the target is off-guard to its attacks{provided(self.when)}"


class OffGuardTo(BaseRule, frozen=True):
    when: "language.Requirements" = ()
    """The attacker is the target."""

    def explain(self) -> str:
        return f"it is off-guard to the target's attacks{provided(self.when)}"


class DenyAdvantage(BaseRule, frozen=True):
    level: int
    flanking_only: bool = False

    def explain(self) -> str:
        more = ", by being unseen or by attacking before it has acted" * (not self.flanking_only)
        return f"creatures of level {self.level} or lower cannot make it off-guard by flanking{more}"


class LastTarget(BaseRequirement, frozen=True):
    def explain(self) -> str:
        return "its last Strike since its turn began was at the target"


class Between(BaseRequirement, frozen=True):
    """A third creature stands in the line from the source to the target."""

    where: "language.Requirements" = ()

    def explain(self) -> str:
        return f"(a creature between it and the target could be a target{provided(self.where, 'such that')})"


class Screens(BaseRequirement, frozen=True):
    def explain(self) -> str:
        return "it gives the subject lesser cover from the target"


class Unobstructive(BaseRule, frozen=True):
    def explain(self) -> str:
        return "it gives enemies no cover against its allies' ranged attacks"


class Trained(BaseRequirement, frozen=True):
    skill: str
    who: Party = "target"

    def explain(self) -> str:
        return f"{named(self.who)} has {self.skill.title()} among its skills"


class ByDexterity(BaseRequirement, frozen=True):
    def explain(self) -> str:
        return "the attack roll is based on Dexterity"
