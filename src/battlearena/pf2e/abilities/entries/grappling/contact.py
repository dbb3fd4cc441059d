"""Creatures that are unpleasant to touch or to hold."""

from battlearena.pf2e.abilities.entries.grappling.common import (
    maneuver,
    when_touched,
)
from battlearena.pf2e.abilities.language.alterations import Suppress
from battlearena.pf2e.abilities.language.checks import ExtraDamage, Modifier, Save
from battlearena.pf2e.abilities.language.conditions import Grant, Permanent, Under
from battlearena.pf2e.abilities.language.glue import Upon
from battlearena.pf2e.abilities.language.harm import Harm
from battlearena.pf2e.abilities.language.holds import (
    Holding,
)
from battlearena.pf2e.abilities.language.requirements import (
    AllOf,
    AnyOf,
    Cause,
    Conversely,
    Is,
    Itself,
    Listed,
    Not,
)
from battlearena.pf2e.abilities.language.rules import Activity
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.printed.script import Printed, Written, entry
from battlearena.pf2e.abilities.terms import Condition, Damage, Duration, Formula


@entry("Spiny Body", "38c81180")
def spiny_body(it: Printed, damage: Damage) -> Written:
    seized = AnyOf((Cause("grabbed"), Cause("restrained"))), Conversely((Holding(),))
    return it.reaction(Trigger.GAINS_CONDITION, Harm((damage,)), requires=seized)


@entry("Burning Touch", "1414c24a")
def burning_touch(it: Printed, included: Damage, fire: Damage) -> Written:
    return _scorching(it, included, fire, "grapple", "reposition", "shove")


@entry("Burning Touch", "a2a3f24a", "5b1e324a")
def burning_grip(it: Printed, included: Damage, fire: Damage) -> Written:
    return _scorching(it, included, fire, "grapple", "shove")


def _scorching(it: Printed, included: Damage, fire: Damage, *actions: str) -> Written:
    touch = it.reaction(Trigger.ROLLED, Harm((fire,)), requires=(Cause("succeeded"), maneuver(*actions)))
    # The text says that the Strikes list it, but the data may leave it out of them.
    listed = any(included in strike.damage for strike in it.creature.strikes if not strike.ranged)
    return touch if listed else (touch, ExtraDamage(included))


@entry("Irritating Dander", "17ef2e3b")
def irritating_dander(it: Printed) -> Written:
    pox = it.exposure("goblin pox")
    tried = Itself(), maneuver("grapple"), Not(Cause("succeeded"))
    return *when_touched(it, *pox), it.reaction(
        Trigger.ROLLED, Upon("subject", pox), requires=tried, of="other"
    )


@entry("Gremlin Lice", "02000c18")
def gremlin_lice(it: Printed, dc: int, relief: Formula) -> Written:
    soothed = Grant((Suppress((it.entry.name,)),), Duration(relief), name="Scratched")
    scratch = Activity(1, (soothed,), variant="scratch", traits=("manipulate",))
    lice = Save("reflex", dc, failure=(Grant((Permanent(Condition.STUPEFIED), scratch)),))
    fresh = Is("living"), Not(Under(who="target"))
    touching = AnyOf((AllOf((Cause("unarmed"), Cause("melee"))), Listed()))
    by_hand = maneuver("grapple", "reposition", "shove", "trip"), Not(Cause("weapon"))
    return (
        *when_touched(it, lice, requires=fresh),
        it.reaction(Trigger.HITS, lice, requires=(touching, *fresh)),
        it.reaction(Trigger.ROLLED, lice, requires=(*by_hand, *fresh)),
    )


@entry("Betraying Bite", "ea21291b")
def betraying_bite(it: Printed, bonus: int) -> Written:
    return Modifier(("attack",), bonus, when=(Cause("strike"), Conversely((Holding(),))))
