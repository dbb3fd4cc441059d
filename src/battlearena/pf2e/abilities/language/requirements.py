"""What must be true for a rule to apply. Those of one subject are beside its effects."""

from typing import Literal

from battlearena.pf2e.abilities import language
from battlearena.pf2e.abilities.language.base import BaseRequirement, named, provided
from battlearena.pf2e.abilities.terms import Condition

Party = Literal["source", "target"]


class Has(BaseRequirement, frozen=True):
    condition: Condition
    at_least: int = 1
    who: Party = "target"

    def explain(self) -> str:
        return f"{named(self.who)} is {self.condition}" + f" {self.at_least} or more" * (self.at_least > 1)


class Is(BaseRequirement, frozen=True):
    trait: str
    """A creature trait, "living", or "void-healing", which every undead is."""
    who: Party = "target"

    def explain(self) -> str:
        return f"{named(self.who)} is {self.trait}"


class Named(BaseRequirement, frozen=True):
    """These words are in the name of the target's stat block, for kinds that no trait tells."""

    words: str

    def explain(self) -> str:
        return f"the target is a kind of {self.words}"


class Ally(BaseRequirement, frozen=True):
    """The target is on the source's side, and is not the source."""

    def explain(self) -> str:
        return "the target is its ally"


class Enemy(BaseRequirement, frozen=True):
    def explain(self) -> str:
        return "the target is its enemy"


class Itself(BaseRequirement, frozen=True):
    def explain(self) -> str:
        return "the target is itself"


class Within(BaseRequirement, frozen=True):
    feet: int

    def explain(self) -> str:
        return f"the target is within {self.feet} feet"


class InReach(BaseRequirement, frozen=True):
    """Of the source's named Strike, or else of its longest melee one."""

    strike: str = ""

    def explain(self) -> str:
        return f"the target is within its {self.strike or 'melee'} reach"


class InReachOfAllies(BaseRequirement, frozen=True):
    """The target is within reach of at least so many of the source's allies."""

    count: int

    def explain(self) -> str:
        return f"the target is within reach of {self.count} or more of its allies"


class NextToAllies(BaseRequirement, frozen=True):
    """The source is adjacent to at least so many of its allies."""

    count: int

    def explain(self) -> str:
        return f"it is adjacent to {self.count} or more allies"


class Someone(BaseRequirement, frozen=True):
    """At least so many creatures in the fight, the source apart, meet these as the target."""

    where: "language.Requirements"
    count: int = 1

    def explain(self) -> str:
        return f"({self.count} or more other creatures could be a target{provided(self.where, 'such that')})"


class LargerByAtMost(BaseRequirement, frozen=True):
    """The target is no more than so many sizes larger than the source."""

    sizes: int

    def explain(self) -> str:
        return f"the target's size is at most its own {self.sizes:+}"


class SizeAtMost(BaseRequirement, frozen=True):
    size: Literal["tiny", "small", "medium", "large", "huge"]

    def explain(self) -> str:
        return f"the target is {self.size.title()} or smaller"


class LevelAtMost(BaseRequirement, frozen=True):
    level: int

    def explain(self) -> str:
        return f"the target is of level {self.level} or lower"


class BelowHalfHealth(BaseRequirement, frozen=True):
    who: Party = "source"

    def explain(self) -> str:
        return f"{named(self.who)} has less than half its Hit Points"


class OwnTurn(BaseRequirement, frozen=True):
    who: Party = "source"

    def explain(self) -> str:
        return f"{named(self.who)} is taking its turn"


class InRound(BaseRequirement, frozen=True):
    number: int

    def explain(self) -> str:
        return f"this is round {self.number}"


class Listed(BaseRequirement, frozen=True):
    """The Strike that hit names this ability in its damage entry."""

    def explain(self) -> str:
        return "the Strike lists this ability"


_KINDS_OF_TAG = {
    "ability": "that comes of {}",
    "action": "the action is {}",
    "charged": "that is the Strike for which its {} was activated",
    "deals": "that deals {} damage",
    "inflicts": "that could make it {}",
    "persistent": "that is persistent damage from {}",
    "rank": "the spell is of rank {}",
    "shield": "the shield is its {}",
    "spell": "the spell is {}",
    "strike": "the Strike is {}",
    "with": "that is done with the {}",
}
_TAGS = {
    **{tag: f"that is a {tag}" for tag in ("cantrip", "curse", "disease", "move", "save", "spell")},
    **{tag: f"that is an {tag}" for tag in ("area", "attack", "illusion")},
    **{tag: f"the check {tag}" for tag in ("failed", "succeeded")},
    "as-dc": "that is another's check against its DC",
    "attack-roll": "that is an attack roll",
    "critical": "that is a critical hit",
    "critical-failure": "the check is a critical failure",
    "critical-success": "the check is a critical success",
    "damaging": "the hit did damage",
    "harmful": "that could deal damage",
    "single-target": "the spell targets one creature",
    "skill": "that is a skill check",
    "strike": "that is a Strike",
    "weapon": "that is with a weapon",
    "with-weapon": "that is with a weapon in hand",
}


class Cause(BaseRequirement, frozen=True):
    """The check, damage or action in question carries this tag.

    Tags are its traits and damage types; melee, ranged, magical or physical; and those in the tables above,
    with names in lower case.
    """

    tag: str

    def explain(self) -> str:
        kind, colon, name = self.tag.partition(":")
        if colon and kind in _KINDS_OF_TAG:
            return _KINDS_OF_TAG[kind].format(name if kind in ("deals", "inflicts") else name.title())
        return _TAGS.get(self.tag, f"that is {self.tag.replace('-', ' ')}")


class AmountAtLeast(BaseRequirement, frozen=True):
    """The damage or healing that set this off."""

    amount: int

    def explain(self) -> str:
        return f"the amount is {self.amount} or more"


class About(BaseRequirement, frozen=True):
    """Requirements with another party as their target; "granter" is whoever granted the source this rule."""

    party: Literal["source", "subject", "granter"]
    requires: "language.Requirements"

    def explain(self) -> str:
        party = "itself" if self.party == "source" else named(self.party)
        return f"(with {party} as the target{provided(self.requires, ',')})".replace(" ,", ",")


class Conversely(BaseRequirement, frozen=True):
    """Requirements with source and target exchanged."""

    requires: "language.Requirements"

    def explain(self) -> str:
        return f'(with "it" and the target exchanged{provided(self.requires, ",")})'.replace(" ,", ",")


class IsGranter(BaseRequirement, frozen=True):
    """The target granted the source this rule."""

    def explain(self) -> str:
        return "the target is the granter"


class Not(BaseRequirement, frozen=True):
    requirement: "language.Requirement"

    def explain(self) -> str:
        return f"not ({self.requirement.explain()})"


class AnyOf(BaseRequirement, frozen=True):
    requirements: "language.Requirements"

    def explain(self) -> str:
        return f"({' or '.join(each.explain() for each in self.requirements)})"


class AllOf(BaseRequirement, frozen=True):
    requirements: "language.Requirements"

    def explain(self) -> str:
        return f"({' and '.join(each.explain() for each in self.requirements)})"
