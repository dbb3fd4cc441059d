"""What a rune or talisman does to the Strikes made with its host."""

from msgspec.structs import replace

from battlearena.pf2e.abilities.language import Effect, Requirements, Rule, Rules
from battlearena.pf2e.abilities.language.alterations import ChangeStrikes
from battlearena.pf2e.abilities.language.checks import ExtraDamage, MakeStrike
from battlearena.pf2e.abilities.language.conditions import Grant
from battlearena.pf2e.abilities.language.glue import myself
from battlearena.pf2e.abilities.language.minds import ends_when
from battlearena.pf2e.abilities.language.requirements import Cause, Itself
from battlearena.pf2e.abilities.language.rules import Reaction
from battlearena.pf2e.abilities.language.strikes import CountsAs, ReviseDamage
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.bestiary.items.entries.activation import UNTIL_THIS_TURN_ENDS, free_action
from battlearena.pf2e.bestiary.items.script import Fitted


def gaining(it: Fitted, *traits: str, dice_at_least: int = 0) -> ChangeStrikes:
    change = ChangeStrikes(traits=traits, dice_at_least=dice_at_least)
    return replace(change, kind="unarmed") if it.on_handwraps else replace(change, strikes=it.host_names)


def counting_as(it: Fitted, trait: str) -> CountsAs:
    return CountsAs((trait,), unarmed=True) if it.on_handwraps else CountsAs((trait,), it.host_names)


def host_strike(it: Fitted) -> MakeStrike:
    return MakeStrike(unarmed=True) if it.on_handwraps else MakeStrike(it.host_names)


def before_the_roll(it: Fitted, effect: Effect, requires: Requirements = ()) -> Rules:
    """Of a Strike with its host. The subject is whoever is attacked."""
    return (
        replace(free_action(it, Trigger.TARGETED, (Itself(), it.with_host, *requires), effect), of="other"),
    )


def _ends_after_a_strike(*requires: Cause) -> Rules:
    return ends_when(*requires, on=Trigger.HITS), ends_when(*requires, on=Trigger.MISSES)


def for_one_strike(*rules: Rule) -> Grant:
    return Grant((*rules, *_ends_after_a_strike(), UNTIL_THIS_TURN_ENDS))


def before_damage(it: Fitted, requires: Requirements, *rules: Rule) -> Rules:
    """The Strike is marked, since where two combine their damage the second may be finished first."""
    mark = Cause(f"charged:{it.item.name.lower()}")
    charge = Grant(
        (*(_only_if(mark, rule) for rule in rules), *_ends_after_a_strike(mark), UNTIL_THIS_TURN_ENDS)
    )
    requires = (it.with_host, *requires)
    return (free_action(it, Trigger.ROLLED, requires, myself(charge), ReviseDamage(mark.tag)),)


def _only_if(mark: Cause, rule: Rule) -> Rule:
    if isinstance(rule, ExtraDamage):
        return replace(rule, when=(mark, *rule.when))
    assert isinstance(rule, Reaction)
    return replace(rule, requires=(mark, *rule.requires))


def until_thrown(it: Fitted) -> Rules:
    """Granted rules. A talisman is on one weapon of a stack, and the next one drawn has none."""
    gear = it.bearer.gear_named.get(it.host)
    if gear is None or gear.count < 2 or "returning" in gear.runes:
        return ()
    return _ends_after_a_strike(it.with_host, Cause("thrown"))
