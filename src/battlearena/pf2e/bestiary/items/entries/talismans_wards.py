"""Talismans that guard their bearer, or answer a blow on its shield."""

from battlearena.pf2e.abilities.language import Effect, Requirements, Rules
from battlearena.pf2e.abilities.language.actions import CanTake, TakeAction, action_tag
from battlearena.pf2e.abilities.language.alterations import Immune
from battlearena.pf2e.abilities.language.checks import Modifier, Save, SkillCheck
from battlearena.pf2e.abilities.language.conditions import End, Grant, Inflict
from battlearena.pf2e.abilities.language.gear import Disarm, Wielding
from battlearena.pf2e.abilities.language.glue import myself
from battlearena.pf2e.abilities.language.harm import HarmEqually
from battlearena.pf2e.abilities.language.minds import ends_when
from battlearena.pf2e.abilities.language.requirements import Cause, LevelAtMost, Not
from battlearena.pf2e.abilities.language.rolls import AdjustRoll, ChangeResult, Luck
from battlearena.pf2e.abilities.language.rules import Quality, Reaction
from battlearena.pf2e.abilities.language.senses import KeenEyes, Sense
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.terms import ONE_MINUTE, SAVES, Condition, Degree
from battlearena.pf2e.bestiary.items.entries.activation import (
    CONCENTRATE,
    UNTIL_THIS_TURN_ENDS,
    activity,
    free_action,
    item_bonus,
    not_too_large,
)
from battlearena.pf2e.bestiary.items.script import Fitted, item_entry
from battlearena.pf2e.bestiary.training import Proficiency

_MELEE = Cause("melee")


def _on_a_block(it: Fitted, requires: Requirements, *effects: Effect) -> Reaction:
    return free_action(it, Trigger.BLOCKS, (Cause(f"shield:{it.host.lower()}"), *requires), *effects)


@item_entry("dbac7e9d")
def basilisk_eye(it: Fitted, dc: int) -> Rules:
    stiffen = Save("fortitude", dc, failure=(Inflict(Condition.SLOWED, 1, ONE_MINUTE),))
    return (_on_a_block(it, (_MELEE,), stiffen),)


@item_entry("3809291b")
def ensnaring_disk(it: Fitted, bonus: int) -> Rules:
    it.require(Proficiency.EXPERT, "athletics")
    loosen, wrest = (Disarm(wholly=False),), (Disarm(wholly=True),)
    disarm = SkillCheck("athletics", "reflex", "disarm", attack=True, success=loosen, critical_success=wrest)
    sticky = myself(Grant((item_bonus(bonus, "athletics"),)))
    armed = _MELEE, Cause("weapon"), Wielding(who="target"), not_too_large(it)
    return (_on_a_block(it, armed, sticky, disarm, myself(End())),)


@item_entry("778cde3b")
def rebound_fulu(it: Fitted) -> Rules:
    return (_on_a_block(it, (), HarmEqually("amount")),)


@item_entry("a079b9d1")
def iron_medallion(it: Fitted, bonus: int) -> Rules:
    brave = Grant((Modifier(SAVES, bonus, "status", (Cause("fear"),)),), ONE_MINUTE)
    this_once = (
        ChangeResult(("will",), Degree.FAILURE, Degree.SUCCESS),
        ChangeResult(("will",), Degree.CRITICAL_FAILURE, Degree.FAILURE),
        ends_when(on=Trigger.ROLLED),
    )
    effects = AdjustRoll(bonus, type="status"), myself(brave, Grant(this_once, name="Iron nerve"))
    return (free_action(it, Trigger.ROLLS, (Cause("will"), Cause("fear")), *effects),)


@item_entry("69549e3b")
def copper_penny(it: Fitted) -> Rules:
    it.require(Proficiency.EXPERT, "acrobatics")
    steady = Grant((Immune(("prone",)), UNTIL_THIS_TURN_ENDS))
    knocked_down = Cause("prone"), Not(Cause(action_tag("Drop Prone"))), CanTake("stand")
    return (free_action(it, Trigger.GAINS_CONDITION, knocked_down, TakeAction(("stand",)), myself(steady)),)


@item_entry("45988b00")
def mummified_bat(it: Fitted, hidden_dc: int, feet: int) -> Rules:
    close = Sense("vibration sense", 5, of=(LevelAtMost(it.bearer.level),))
    rules: Rules = KeenEyes(0, hidden_dc), Quality("blind-fighting"), close
    if it.has("Blind-Fight"):
        rules += (Sense("echolocation", feet),)
    return (activity(it, 1, CONCENTRATE, Grant(rules, ONE_MINUTE)),)


@item_entry("4e996e3b")
def eye_of_apprehension(it: Fitted) -> Rules:
    it.require(Proficiency.MASTER, "perception")
    jumpy = Grant((Luck(("initiative",), "better"), ends_when(on=Trigger.ROLLED_INITIATIVE)))
    return (free_action(it, Trigger.ENTERS, (), jumpy),)
