"""Keeping magic going, and undoing it."""

from typing import Literal

from battlearena.pf2e.abilities import language
from battlearena.pf2e.abilities.language.aims import Aim
from battlearena.pf2e.abilities.language.base import BaseEffect, BaseRequirement, BaseRule, lasting, told
from battlearena.pf2e.abilities.parts import aside
from battlearena.pf2e.abilities.terms import END_OF_MY_NEXT_TURN, Condition, Damage, Duration, Formula

SUSTAINED = END_OF_MY_NEXT_TURN
"""The duration of whatever a `Sustainable` ability leaves behind."""


class Sustainable(BaseEffect, frozen=True):
    """The source may Sustain this ability, which keeps for another round all that it left as SUSTAINED."""

    effects: "language.Effects" = ()
    """What else Sustaining does. Their target is this effect's."""
    rounds: int = 100
    once_per_round: bool = False

    def explain(self) -> str:
        when = "on the first Sustain in a round" if self.once_per_round else "on each Sustain"
        effects = f", and {when}, {told(self.effects)}" if self.effects else ""
        return f"it can Sustain this for up to {self.rounds} rounds{effects}"


class Separately(BaseEffect, frozen=True):
    """While anyone keeps up this ability, a further use takes a numbered name and is Sustained by itself."""

    effects: "language.Effects"

    def explain(self) -> str:
        return f"apart from any other use of this, {told(self.effects)}"


class Dismissible(BaseEffect, frozen=True):
    def explain(self) -> str:
        return "it can Dismiss this"


class EndSpell(BaseEffect, frozen=True):
    """All that the source's ability left behind ends, wherever it is: the ability named, or else this one."""

    name: str = ""

    def explain(self) -> str:
        return f"its {self.name or 'use of this'} ends everywhere"


class Counteract(BaseEffect, frozen=True):
    """The source tries to undo one effect of its choice, on the target or anywhere within a range."""

    kind: Literal["spell", "magic", "affliction", "any"] = "spell"
    traits: tuple[str, ...] = ()
    """The effect must have one of these, if any are given."""
    conditions: tuple[Condition, ...] = ()
    """And impose one of these. No curse or disease counts."""
    range: int | None = None
    modifier: int | None = None
    """None is the spell's DC less 10."""
    rank: int | None = None
    """None is the spell's, or half the source's level."""
    suppresses: bool = False
    """An effect that would have yielded at 2 ranks lower is held off until the source's next turn."""
    success: "language.Effects" = ()
    spell: str = ""
    """Only the spell of this name will do."""

    def explain(self) -> str:
        what = self.spell or {"magic": "magical effect", "any": "effect"}.get(self.kind, self.kind)
        what += aside(" or ".join(self.traits), " or ".join(self.conditions))
        where = "on the target" if self.range is None else f"within {self.range} feet"
        how = aside(f"{self.modifier:+}" if self.modifier else "", f"rank {self.rank}" if self.rank else "")
        near_miss = ", or to suppress it for a round if it is up to 2 ranks too strong" * self.suppresses
        success = f"; if it does, {told(self.success)}" if self.success else ""
        return f"it tries to counteract{how} one {what} {where}{near_miss}{success}"


class AsSpell(BaseEffect, frozen=True):
    """A spell's effects, from an ability that casts or copies it."""

    name: str
    rank: int
    dc: int
    traits: tuple[str, ...]
    effects: "language.Effects"
    aim: Aim | None = None
    """None keeps the present target."""

    def explain(self) -> str:
        aim = f", targeting {self.aim.explain()}" if self.aim else ""
        return f"as rank {self.rank} {self.name} at DC {self.dc}{aim}: {told(self.effects)}"


class Casts(BaseRequirement, frozen=True):
    """The target has spells: of this tradition, if one is given."""

    tradition: Literal["", "arcane", "divine", "occult", "primal"] = ""

    def explain(self) -> str:
        return f"the target can cast {self.tradition or 'any'} spells"


class Barrage(BaseEffect, frozen=True):
    """Missiles that cannot miss. Each has a target of its own, and those at one creature strike as one."""

    missiles: int
    damage: Damage
    range: int
    bonus: int = 0
    """To the damage that each target takes, however many missiles strike it."""

    def explain(self) -> str:
        more = f" and then {self.bonus:+}" * bool(self.bonus)
        return (
            f"it shares {self.missiles} unerring missiles of {self.damage} among enemies that it sees "
            f"within {self.range} feet, adding together those at one target{more}"
        )


class Polyglot(BaseRule, frozen=True):
    speaks: bool = True

    def explain(self) -> str:
        return f"it understands{' and speaks' * self.speaks} any language"


class LiftItem(BaseEffect, frozen=True):
    """The source moves a dropped item, and sets it down or holds it aloft while it Sustains this."""

    range: int
    bulk: int
    """The most that it may weigh; 0 is light."""
    feet: int = 20
    same: bool = False
    """It is the item that this ability moved last, and not one of its choice."""

    def explain(self) -> str:
        item = "the same item" if self.same else f"a dropped item of {self.bulk or 'light'} Bulk or less"
        return f"it moves {item}, within {self.range} feet, by {self.feet} feet, or holds it aloft"


class SmashItem(BaseEffect, frozen=True):
    """The source damages a dropped item of its choice. One that breaks is gone."""

    range: int
    formula: Formula
    ignores: int = 0
    """A Hardness up to this does not count."""

    def explain(self) -> str:
        item = f"a dropped item within {self.range} feet"
        return f"it deals {self.formula} to {item}, ignoring a Hardness of up to {self.ignores}"


class LooseItem(BaseRequirement, frozen=True):
    range: int
    bulk: int | None = None

    def explain(self) -> str:
        return (
            f"a dropped item{' that is light enough' * (self.bulk is not None)} is within {self.range} feet"
        )


class CanCounteract(BaseRequirement, frozen=True):
    attempt: Counteract

    def explain(self) -> str:
        return "there is such an effect to counteract"


class EtchRunes(BaseEffect, frozen=True):
    """One weapon that the target wields, of the source's choice, has fundamental runes for a while."""

    potency: int
    duration: Duration

    def explain(self) -> str:
        runes = f"+{self.potency} (item) to attack, at least {self.potency + 1} damage dice and is magical"
        return f"one of the target's weapons has {runes}{lasting(self.duration)}"


class Unerring(BaseRule, frozen=True):
    def explain(self) -> str:
        return (
            "its attack rolls ignore circumstance penalties, and flat checks for concealed or hidden targets"
        )


class SpareFocusPoint(BaseRule, frozen=True):
    """It is outside the pool and is spent first. A creature can spend only one in a fight."""

    trait: str

    def explain(self) -> str:
        return f"it has one more Focus Point, for a {self.trait} spell only"


class HasFocusSpell(BaseRequirement, frozen=True):
    trait: str

    def explain(self) -> str:
        return f"it has a {self.trait} focus spell"
