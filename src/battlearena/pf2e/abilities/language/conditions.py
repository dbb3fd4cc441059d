"""Conditions, and other things that stay on a creature for a while.

What an ability leaves on a creature goes by the ability's name, unless it is given another.
"""

from battlearena.pf2e.abilities import language
from battlearena.pf2e.abilities.language.base import (
    BaseEffect,
    BaseRequirement,
    BaseRule,
    lasting,
    named,
    provided,
    told,
)
from battlearena.pf2e.abilities.language.checks import SaveName
from battlearena.pf2e.abilities.language.requirements import Party
from battlearena.pf2e.abilities.terms import VALUED_CONDITIONS, Condition, Duration, Term


class RepeatSave(Term, frozen=True):
    """A save at the end of each of the target's turns, which ends the effect on a success."""

    save: SaveName
    dc: int | None = None
    easing: int = 0
    """How much the DC drops on each attempt, the first included."""


def _ends(duration: Duration | None, escape_dc: int | None, repeat: RepeatSave | None) -> str:
    words = lasting(duration)
    if escape_dc is not None:
        words += f", ended by an Escape against {f'DC {escape_dc}' if escape_dc else 'the spell DC'}"
    if repeat:
        dc = f"DC {repeat.dc} " if repeat.dc else ""
        easing = f" that is {repeat.easing} easier each time" if repeat.easing else ""
        words += f", ended by a {dc}{repeat.save.title()} save at the end of the target's turn{easing}"
    return words


class Inflict(BaseEffect, frozen=True):
    """A condition. With no duration it ends as its own rules say, or with its affliction's stage.

    Stunned with a duration costs every action while it lasts.
    """

    condition: Condition
    value: int = 1
    duration: Duration | None = None
    escape_dc: int | None = None
    """Lets Escape end it, with all else that this ability laid on the target. 0 is the spell's DC."""
    repeat: RepeatSave | None = None
    up_to: int = 0
    """If set, the value is added to what the target has, up to this."""
    deep: bool = False
    """Unconsciousness that no noise ends."""
    upright: bool = False
    """Unconsciousness in which it neither falls prone nor drops what it holds."""
    adds_to_its_own: bool = False
    """With `up_to`: it is added only to what abilities of this name have inflicted."""

    stays_on_target = True

    def explain(self) -> str:
        value = f" {self.value}" if self.condition in VALUED_CONDITIONS else ""
        more = f" more, up to {self.up_to}" if self.up_to else ", and no noise wakes it" * self.deep
        more += ", but stays standing and armed" * self.upright
        more += " (adding only to this ability's own)" * self.adds_to_its_own
        return (
            f"the target is {self.condition}{value}{more}{_ends(self.duration, self.escape_dc, self.repeat)}"
        )


class Relieve(BaseEffect, frozen=True):
    """Lower a condition's value, or with no amount end it."""

    condition: Condition
    by: int | None = None

    stays_on_target = True

    def explain(self) -> str:
        return f"the target's {self.condition} condition {f'drops by {self.by}' if self.by else 'ends'}"


class Grant(BaseEffect, frozen=True):
    """Rules that the target has for a while. They replace what it was granted under the same name.

    In those rules the target is the source. With no rules this is a mark, for `Under` to find.
    """

    rules: "language.Rules"
    duration: Duration | None = None
    escape_dc: int | None = None
    repeat: RepeatSave | None = None
    name: str = ""
    afterwards: "language.Effects" = ()
    """What befalls the target when it ends, in whatever way."""
    cumulative: bool = False
    """Each is numbered, and replaces none."""
    quiet: bool = False
    """It is the referee's bookkeeping, and stays out of the log."""

    stays_on_target = True

    def explain(self) -> str:
        ends = _ends(self.duration, self.escape_dc, self.repeat)
        rules = (
            f", with rules of its own: {{{'; '.join(r.explain() for r in self.rules)}}}" if self.rules else ""
        )
        afterwards = f"; when that ends, {told(self.afterwards)}" if self.afterwards else ""
        ends = " once more" * self.cumulative + ends
        return f"the target is under {self.name or 'this effect'}{ends}{rules}{afterwards}"


class End(BaseEffect, frozen=True):
    """The rules and conditions that the target has under this name end."""

    name: str = ""

    stays_on_target = True

    def explain(self) -> str:
        return f"{self.name or 'this effect'} ends on the target"


class Under(BaseRequirement, frozen=True):
    """It has granted rules, a condition or an affliction of this name."""

    name: str = ""
    who: Party = "source"
    from_source: bool = False
    from_its_side: bool = False

    def explain(self) -> str:
        whose = "its own " * self.from_source + "its side's " * self.from_its_side
        return f"{named(self.who)} is under {whose}{self.name or 'this effect'}"


class Count(BaseEffect, frozen=True):
    """Change a number that the target keeps, which starts at 0 and never goes below."""

    name: str
    by: int = 1
    up_to: int = 99
    empties: str = ""
    """Another of its counts, all of which passes into this one."""

    stays_on_target = True

    def explain(self) -> str:
        changes = (
            f"changes by {self.by:+}" * bool(self.by or not self.empties),
            f"takes over all its {self.empties}" * bool(self.empties),
        )
        most = f", up to {self.up_to}" * (self.up_to < 99)
        return f"the target's count of {self.name} {' and '.join(filter(None, changes))}{most}"


class Counted(BaseRequirement, frozen=True):
    name: str
    at_least: int = 1
    who: Party = "source"

    def explain(self) -> str:
        return f"{named(self.who)} has counted {self.at_least} or more of {self.name}"


class Immunize(BaseEffect, frozen=True):
    """The target is temporarily immune to this creature's use of this ability."""

    duration: Duration | None = None
    from_anyone: bool = False
    """And to every other creature's ability of this name."""

    def explain(self) -> str:
        whose = "anyone's" if self.from_anyone else "its"
        return f"the target is immune to {whose} use of this{lasting(self.duration)}"


class Permanent(BaseRule, frozen=True):
    """A condition that the creature has for as long as it has this rule. Nothing else lowers it."""

    condition: Condition
    value: int = 1

    def explain(self) -> str:
        return f"it is {self.condition}" + f" {self.value}" * (self.condition in VALUED_CONDITIONS)


class OnlyWhile(BaseRule, frozen=True):
    """A granted rule: the grant ends the moment that these are not met, even in the middle of a move."""

    requires: "language.Requirements"

    def explain(self) -> str:
        return f"this effect lasts{provided(self.requires, 'only while')}"
