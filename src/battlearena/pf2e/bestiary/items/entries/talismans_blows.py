"""Talismans that make a Strike, or add to a hit."""

from msgspec.structs import replace

from battlearena.pf2e.abilities.language import Effect, Effects, Requirement, Rules
from battlearena.pf2e.abilities.language.actions import CanTake, Disrupt, OwnVersion, TakeAction
from battlearena.pf2e.abilities.language.afflictions import Expose, Stage
from battlearena.pf2e.abilities.language.checks import STRIKE_DAMAGED, ExtraDamage, MakeStrike, OffGuard, Save
from battlearena.pf2e.abilities.language.conditions import End, Grant, Inflict, Permanent
from battlearena.pf2e.abilities.language.defenses import HasDefense
from battlearena.pf2e.abilities.language.gear import HandsFree, Wielding
from battlearena.pf2e.abilities.language.glue import If, may, myself
from battlearena.pf2e.abilities.language.harm import Harm
from battlearena.pf2e.abilities.language.magic import CanCounteract, Counteract
from battlearena.pf2e.abilities.language.minds import WithTraits
from battlearena.pf2e.abilities.language.persistent import while_suffering
from battlearena.pf2e.abilities.language.requirements import AllOf, AnyOf, Cause, Has, Not, Within
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.skill_actions import FALL_PRONE, TRIP
from battlearena.pf2e.abilities.specialization import WEAPON_GROUPS, critical_specialization
from battlearena.pf2e.abilities.striking import CRITICAL
from battlearena.pf2e.abilities.terms import END_OF_THIS_TURN, Condition, Damage, Degree, level_dc
from battlearena.pf2e.bestiary.items.entries.activation import (
    CONCENTRATE,
    MANIPULATE,
    activity,
    free_action,
    not_too_large,
    reaction,
)
from battlearena.pf2e.bestiary.items.entries.host_strikes import (
    before_damage,
)
from battlearena.pf2e.bestiary.items.item import UnfitError
from battlearena.pf2e.bestiary.items.script import Fitted, item_entry
from battlearena.pf2e.bestiary.training import Proficiency

_DAMAGED = (Cause(STRIKE_DAMAGED),)
_FRIGHTENING = ("emotion", "fear", "mental")


def _after_a_sly_wound(it: Fitted, *effects: Effect) -> Rules:
    return (free_action(it, Trigger.HITS, (it.with_host, OffGuard(), Cause("damaging")), *effects),)


def _sneak_attacks(it: Fitted) -> list[ExtraDamage]:
    return [rule for name, rule in it.bearer.rules.extra_damage if name.startswith("Sneak Attack")]


@item_entry("8cf82e3b")
def predators_claw(it: Fitted) -> Rules:
    strike, bearer = it.host_strikes[0], it.bearer
    if strike.group not in WEAPON_GROUPS:
        raise UnfitError(f"does nothing on {it.host}, whose weapon group is not known")
    dc = level_dc(bearer.level)
    if training := bearer.training:
        dc = 10 + training.best("class").bonus(bearer.level) + bearer.attributes[training.key_attribute]
    # It is not offered for a hit that has the effect anyway.
    group = Cause(f"group:{strike.group}")
    own = [rule.when for _, rule in bearer.rules.extra_damage if rule.on == "critical hit"]
    own += [
        rule.requires for _, rule in bearer.rules.reactions.get(Trigger.HITS, ()) if CRITICAL in rule.requires
    ]
    lacking = (Not(AllOf(tuple(each for each in when if each != CRITICAL))) for when in own if group in when)
    effect = critical_specialization(strike.group, dc, potency=strike.item_bonus)
    return before_damage(it, (Cause("critical-success"), *lacking), *effect)


@item_entry("2181a24a")
def bloodseeker_beak(it: Fitted, precision: Damage, bleed: Damage) -> Rules:
    rules = [ExtraDamage(precision)]
    if sneaking := tuple(AllOf(rule.when) for rule in _sneak_attacks(it)):
        rules.append(ExtraDamage(bleed, (AnyOf(sneaking),)))
    return before_damage(
        it, (OffGuard(), Cause("succeeded"), Not(HasDefense("immunity", "precision"))), *rules
    )


@item_entry("0b1b7180")
def murderers_knot(it: Fitted, bleed: Damage) -> Rules:
    if it.has("Twist the Knife") and (sneaking := _sneak_attacks(it)):
        bleed = replace(bleed, formula=sneaking[0].damage.formula)
    return _after_a_sly_wound(it, Harm((bleed,)), while_suffering("bleed", Permanent(Condition.OFF_GUARD)))


@item_entry("939945bc")
def dazing_coil(it: Fitted, dc: int) -> Rules:
    dazed, reeling = ((Inflict(Condition.STUNNED, value),) for value in (1, 2))
    return _after_a_sly_wound(it, Save("will", dc, failure=dazed, critical_failure=reeling))


@item_entry("8093d5ad")
def dispelling_sliver(it: Fitted, modifier: int) -> Rules:
    """Nobody can make a Dispelling Slice."""
    dispel = Counteract(modifier=modifier, rank=8)
    return (free_action(it, Trigger.HITS, (it.with_host, Cause("damaging"), CanCounteract(dispel)), dispel),)


@item_entry("d75bf446")
def fear_gem(it: Fitted, actions: int) -> Rules:
    def frighten(value: int) -> Effects:
        fright = Inflict(Condition.FRIGHTENED, value + it.has("Intimidating Strike"))
        return (If(_DAMAGED, (WithTraits(_FRIGHTENING, (fright,)),)),)

    strike = MakeStrike(kind="melee", success=frighten(1), critical_success=frighten(2))
    return (activity(it, actions, CONCENTRATE, strike, without=_FRIGHTENING),)


@item_entry("5672a096")
def iron_cube(it: Fitted, actions: int, impact: Damage) -> Rules:
    fits: Requirement = not_too_large(it)
    both_hands = Wielding(in_two_hands=True)
    hooks = [Wielding(strike.gear) for strike in it.bearer.strikes if strike.gear and "trip" in strike.traits]
    unusual: Requirement = AllOf((both_hands, fits))
    if it.has("Slam Down"):
        weapon = it.host_strikes[0]
        die = max(impact.formula.sides, weapon.damage[0].formula.sides)
        impact = replace(impact, formula=replace(impact.formula, sides=die))
        unusual = AnyOf((both_hands, AllOf((Not(fits), AnyOf((HandsFree(), *hooks))))))
    upright = Not(Has(Condition.PRONE)), Not(HasDefense("immunity", "prone"))
    slam = If(upright, (FALL_PRONE, Harm((impact,))))
    critical = (slam, *(effect for effect in TRIP.outcome(Degree.CRITICAL_SUCCESS) if effect != FALL_PRONE))
    trip = replace(TRIP, success=(slam,), critical_success=critical)
    as_usual = myself(Grant((OwnVersion(trip),))), TakeAction(("trip",), at_target=True), myself(End())
    # A Trip that needs no waiver is the ordinary action, with its weapon's item bonus and reach.
    waived = (unusual, *(Not(AllOf((fits, hook))) for hook in hooks))
    attempt = If(waived, (replace(trip, attack=True),), as_usual)
    follow = If((*_DAMAGED, AnyOf((unusual, AllOf((fits, CanTake("trip")))))), (may("Trip it", attempt),))
    return (
        activity(it, actions, CONCENTRATE, MakeStrike(kind="melee", penalty="deferred", success=(follow,))),
    )


@item_entry("ad70be3b")
def gallows_tooth(it: Fitted) -> Rules:
    exposed = (Inflict(Condition.OFF_GUARD, duration=END_OF_THIS_TURN),)
    strike = MakeStrike(kind="melee", where=(Within(5),), off_guard=True, success=exposed, failure=exposed)
    return (activity(it, 1, MANIPULATE, strike),)


@item_entry("78814cda")
def vipers_fang(it: Fitted, dc: int, poison: Damage) -> Rules:
    it.require_with_host(Proficiency.MASTER)
    venom = Expose(
        "Viper Fang Venom", dc, (Stage((Harm((poison,)), Inflict(Condition.ENFEEBLED))),), max_rounds=4
    )
    disrupt = If((Cause("manipulate"),), (Disrupt(),))
    bite = MakeStrike(
        kind="melee", at="target", penalty="exempt", success=(venom,), critical_success=(disrupt, venom)
    )
    practised = it.has("Reactive Strike") or it.has("Attack of Opportunity")
    return (reaction(it, Trigger.PROVOKED, (), bite, free=practised),)
