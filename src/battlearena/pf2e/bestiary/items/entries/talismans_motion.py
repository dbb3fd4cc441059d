"""Talismans for going, falling and vanishing."""

from msgspec.structs import replace

from battlearena.pf2e.abilities.language import Rules
from battlearena.pf2e.abilities.language.alterations import SetSpeed
from battlearena.pf2e.abilities.language.conditions import End, Grant
from battlearena.pf2e.abilities.language.glue import myself
from battlearena.pf2e.abilities.language.movement import (
    ALL_THE_WAY,
    BreakFall,
    Drift,
    Hovers,
    Move,
    SoftFall,
    SureFooted,
)
from battlearena.pf2e.abilities.language.requirements import Cause, Enemy, Itself, Not, Someone
from battlearena.pf2e.abilities.language.rolls import ChangeResult
from battlearena.pf2e.abilities.language.rules import Activity
from battlearena.pf2e.abilities.language.senses import Detects
from battlearena.pf2e.abilities.language.stealth import StayHidden
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.spells import as_spell
from battlearena.pf2e.abilities.terms import END_OF_THIS_TURN, ONE_MINUTE, Degree, rounds
from battlearena.pf2e.bestiary.items.entries.activation import (
    AN_ATTACK,
    CONCENTRATE,
    MANIPULATE,
    STANDING,
    UNTIL_THIS_TURN_ENDS,
    activity,
    free_action,
    reaction,
)
from battlearena.pf2e.bestiary.items.entries.host_strikes import host_strike
from battlearena.pf2e.bestiary.items.script import Fitted, inert_items, item_entry
from battlearena.pf2e.bestiary.training import Proficiency

inert_items("the arena is dry", "fe4ee00d", "3cc8500d")


@item_entry("99b665db")
def jade_cat(it: Fitted, feet: int) -> Rules:
    it.require(Proficiency.TRAINED, "acrobatics")
    # All that a critical success adds is that the ground is not difficult terrain.
    poised = ChangeResult(("action:balance",), Degree.SUCCESS, Degree.CRITICAL_SUCCESS)
    feline = myself(Grant((SoftFall(feet), poised), ONE_MINUTE))
    return (
        free_action(it, Trigger.FALLS, (), feline),
        free_action(it, Trigger.ROLLS, (Cause("action:balance"),), feline),
    )


@item_entry("aa107e3b")
def feather_step_stone(it: Fitted) -> Rules:
    """It is activated just before the move, since it decides where that can end."""
    it.require(Proficiency.TRAINED, "acrobatics")
    light = Grant((SureFooted(greater=True),), END_OF_THIS_TURN)
    return (activity(it, 0, CONCENTRATE, light, requires=STANDING),)


def _grasshopper(it: Fitted, feet: int, rise: int, descent: int, *, again: bool) -> Rules:
    it.require(Proficiency.TRAINED, "athletics")
    leap = Move(("leap",), feet=feet, rise=rise, rise_apart=True)
    further = (Activity(1, (leap,), requires=STANDING, variant="Leap", traits=("move",)),) * again
    flutter = Grant((Hovers(), *further, UNTIL_THIS_TURN_ENDS), afterwards=(Drift(-descent),))
    return (activity(it, 1, (*CONCENTRATE, "move"), myself(flutter), leap, requires=STANDING),)


@item_entry("d4c859a3")
def emerald_grasshopper(it: Fitted, feet: int, rise: int, descent: int) -> Rules:
    return _grasshopper(it, feet, rise, descent, again=False)


@item_entry("7285a9a3")
def greater_emerald_grasshopper(it: Fitted, feet: int, rise: int, descent: int) -> Rules:
    return _grasshopper(it, feet, rise, descent, again=True)


@item_entry("65f02913")
def snapleaf(it: Fitted) -> Rules:
    """Its invisibility ends with the fall, before anyone can act."""
    return (reaction(it, Trigger.FALLS, (), BreakFall(), traits=MANIPULATE),)


@item_entry("1ee338a1")
def stormfeather(it: Fitted) -> Rules:
    it.require(Proficiency.EXPERT, "acrobatics")
    fly = as_spell("Fly", 4, 0, aimed=False)
    [wings] = fly.effects
    assert isinstance(wings, Grant)
    dismiss = Activity(1, (End(), Drift(-ALL_THE_WAY)), variant="Dismiss", traits=CONCENTRATE)
    brief = Grant((*wings.rules, dismiss), ONE_MINUTE)
    return (activity(it, 1, MANIPULATE, replace(fly, effects=(brief,))),)


@item_entry("4bbb5262")
def dragonscale_cameo(it: Fitted, feet: int) -> Rules:
    return (activity(it, 1, CONCENTRATE, Grant((SetSpeed("fly", feet, at_least=True),), rounds(50))),)


@item_entry("c619c721")
def fade_band(it: Fitted) -> Rules:
    it.require(Proficiency.TRAINED, "stealth")
    fade = myself(as_spell("Invisibility", 2, 0, aimed=False))
    no_strike = Itself(), AN_ATTACK, Cause("failed"), Not(Cause("strike"))
    by_a_spell = replace(reaction(it, Trigger.ROLLED, no_strike, fade), of="other")
    return reaction(it, Trigger.IS_MISSED, (), fade), by_a_spell


@item_entry("2c13a3ed")
def ghost_dust(it: Fitted) -> Rules:
    it.require(Proficiency.TRAINED, "stealth")
    away = Move(("stride", "step", "burrow", "climb", "fly"))
    return (activity(it, 1, CONCENTRATE, as_spell("Invisibility", 4, 0, aimed=False), away),)


@item_entry("ea93fe12")
def lion_claw(it: Fitted) -> Rules:
    it.require(Proficiency.MASTER, "stealth")
    unaware = Enemy(), Not(Detects("target"))
    pounce = StayHidden(), Move(), replace(host_strike(it), where=unaware)
    return (activity(it, 1, MANIPULATE, *pounce, requires=(Someone(unaware),)),)
