"""Talismans that change a weapon, or its attack roll."""

from msgspec.structs import replace

from battlearena.pf2e.abilities.language import Rule, Rules
from battlearena.pf2e.abilities.language.alterations import AddStrike, ChangeStrikes
from battlearena.pf2e.abilities.language.checks import ExtraDamage, Modifier
from battlearena.pf2e.abilities.language.conditions import Grant, Permanent
from battlearena.pf2e.abilities.language.gear import Returning
from battlearena.pf2e.abilities.language.glue import Branch, Choose, Upon, myself
from battlearena.pf2e.abilities.language.requirements import (
    About,
    AnyOf,
    Cause,
    Conversely,
    InReach,
    Itself,
    Not,
    Within,
)
from battlearena.pf2e.abilities.language.senses import ConcealedFrom, Detects, KeenEyes
from battlearena.pf2e.abilities.language.spellwork import MarkedByGranter
from battlearena.pf2e.abilities.language.strikes import ChangeWeapon, CountsAs
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.language.zones import Aura
from battlearena.pf2e.abilities.terms import (
    END_OF_THIS_TURN,
    ONE_MINUTE,
    PRECIOUS_METALS,
    Condition,
    Damage,
    Formula,
    rounds,
)
from battlearena.pf2e.bestiary.items.arming import with_runes
from battlearena.pf2e.bestiary.items.entries.activation import (
    AN_ATTACK,
    CONCENTRATE,
    MANIPULATE,
    UNTIL_THIS_TURN_ENDS,
    activity,
    free_action,
    item_bonus,
)
from battlearena.pf2e.bestiary.items.entries.host_strikes import (
    before_the_roll,
    for_one_strike,
    gaining,
    until_thrown,
)
from battlearena.pf2e.bestiary.items.item import UnfitError
from battlearena.pf2e.bestiary.items.script import FOUR_ENERGIES, Fitted, item_entry
from battlearena.pf2e.bestiary.training import Proficiency

_POTENCY_LEVELS = (0, 2, 10, 16)
_STRIKING_LEVELS = (0, 4, 12, 19)


@item_entry("1bf02132", "8adc5132", "19ecf132")
def potency_crystal(it: Fitted, grade: int, bonus: int) -> Rules:
    own = it.bearer.gear_named[it.host]
    if min(own.potency, own.striking) >= grade:
        return ()
    strike = it.host_strikes[0]
    traits = with_runes(strike, grade, max(grade, own.striking)).traits
    dice = strike.dice + max(0, grade - own.striking)
    gained = tuple(trait for trait in traits if trait not in strike.traits)
    striking = gaining(it, *gained, dice_at_least=dice)
    potent = item_bonus(bonus, "attack", when=(it.with_host,))
    by_name = AnyOf(tuple(Cause(f"with:{name.lower()}") for name in it.host_names))
    maneuvers = item_bonus(bonus, "athletics", when=(Cause("attack"), by_name))
    return before_the_roll(it, Grant((striking, potent, maneuvers, *until_thrown(it), UNTIL_THIS_TURN_ENDS)))


@item_entry("eb4f100d")
def tiger_menuki(it: Fitted) -> Rules:
    return before_the_roll(it, Grant((gaining(it, "forceful", "sweep"), *until_thrown(it)), ONE_MINUTE))


@item_entry("95659295")
def energized_cartridge(it: Fitted, lingering: Formula) -> Rules:
    it.require_with_host(Proficiency.TRAINED)

    def charged(energy: str) -> Branch:
        burn = ExtraDamage(Damage(lingering, energy, "persistent"), (it.with_host,), "critical hit")
        return Branch(
            energy.title(), (for_one_strike(ChangeStrikes(it.host_names, damage_type=energy), burn),)
        )

    return before_the_roll(it, Choose(tuple(map(charged, FOUR_ENERGIES))))


@item_entry("f175de3b")
def goblin_eye_orb(it: Fitted) -> Rules:
    if not any(strike.group in ("crossbow", "firearm") for strike in it.host_strikes):
        raise UnfitError(f"does nothing on {it.host}, which is no crossbow or firearm")
    it.require_with_host(Proficiency.EXPERT)
    it.require(Proficiency.EXPERT, "perception")
    obscured = About("subject", (Conversely((ConcealedFrom(),)), Detects()))
    return before_the_roll(it, for_one_strike(KeenEyes(0, 0)), (obscured,))


def _snipers_bead(it: Fitted, increments: int) -> Rules:
    it.require_with_host(Proficiency.MASTER)
    shot = next(strike for strike in it.host_strikes if strike.ranged)
    feet = increments * shot.increment
    far = About("subject", (Not(Within(shot.increment)), Within(feet)))
    return before_the_roll(it, for_one_strike(ChangeWeapon(shot.name, increment=feet)), (far,))


@item_entry("659b9e3b")
def snipers_bead(it: Fitted) -> Rules:
    return _snipers_bead(it, 2)


@item_entry("57b69e3b")
def greater_snipers_bead(it: Fitted) -> Rules:
    return _snipers_bead(it, 4)


@item_entry("26487e3b")
def major_snipers_bead(it: Fitted) -> Rules:
    return _snipers_bead(it, 6)


def _alloy_orb(it: Fitted, highest_level: int) -> Rules:
    own = it.bearer.gear_named[it.host]
    if max(own.level, _POTENCY_LEVELS[own.potency], _STRIKING_LEVELS[own.striking]) > highest_level:
        raise UnfitError(f"does nothing on {it.host}, which is above level {highest_level}")

    def turned(metal: str) -> Rule:
        alloy = CountsAs((metal,), it.host_names, tuple(other for other in PRECIOUS_METALS if other != metal))
        plated = Grant((alloy, *until_thrown(it)), ONE_MINUTE)
        return activity(it, 1, CONCENTRATE, plated, variant=metal.replace("-", " "))

    return turned("cold-iron"), turned("silver")


@item_entry("f7782dfe")
def low_grade_alloy_orb(it: Fitted) -> Rules:
    return _alloy_orb(it, 8)


@item_entry("038cd52f")
def standard_grade_alloy_orb(it: Fitted) -> Rules:
    return _alloy_orb(it, 15)


@item_entry("cbf1a00d")
def high_grade_alloy_orb(it: Fitted) -> Rules:
    return _alloy_orb(it, 20)


@item_entry("97827118")
def dragonbone_arrowhead(it: Fitted, feet: int) -> Rules:
    it.require_with_host(Proficiency.EXPERT)
    if it.on_handwraps:
        raise UnfitError(f"cannot go on {it.host}, since an unarmed attack cannot be thrown")
    if throws := [strike for strike in it.host_strikes if strike.thrown]:
        thrown = throws[0]
        gift: Rule = ChangeWeapon(thrown.name, increment=max(feet, thrown.increment))
    elif blows := [strike for strike in it.host_strikes if not strike.ranged]:
        blow, scores = blows[0], it.bearer.attributes
        in_melee = max(scores["str"], scores["dex"]) if "finesse" in blow.traits else scores["str"]
        attack = blow.attack - in_melee + scores["dex"]
        thrown = replace(blow, attack=attack, increment=feet, traits=(*blow.traits, f"thrown-{feet}"))
        gift = AddStrike(thrown)
    else:
        raise UnfitError(f"cannot go on {it.host}, which is no melee or thrown weapon")
    return (activity(it, 1, MANIPULATE, Grant((gift, Returning(thrown.name)), END_OF_THIS_TURN)),)


@item_entry("cde2d9d1")
def grudgestone(it: Fitted, bonus: int) -> Rules:
    grudge = Grant((Modifier(("damage",), bonus, "status", (it.with_host, MarkedByGranter())),), ONE_MINUTE)
    wronged = Itself(), AN_ATTACK, Cause("critical-success")
    vow = free_action(it, Trigger.ROLLED, wronged, Upon("subject", (Grant((), ONE_MINUTE),)), myself(grudge))
    return (replace(vow, of="other"),)


@item_entry("dd239e3b")
def jade_bauble(it: Fitted) -> Rules:
    blows = [strike for strike in it.host_strikes if not strike.ranged]
    # The weapon's reach decides; the aura need only be no smaller, even if its bearer is enlarged.
    feet, near = blows[0].reach + 15, InReach(blows[0].name)
    lure = Aura(feet, who="enemies", where=(near,), rules=(Permanent(Condition.OFF_GUARD),))
    return (activity(it, 1, CONCENTRATE, Grant((lure,), rounds(1))),)
