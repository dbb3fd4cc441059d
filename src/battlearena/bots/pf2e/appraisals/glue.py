"""The worth of effects that combine others."""

from msgspec.structs import replace

from battlearena.bots.pf2e.worth import Appraisal, ability_worth, appraises, blow
from battlearena.pf2e.abilities.language import Effects
from battlearena.pf2e.abilities.language.aims import Aim, Area, Myself
from battlearena.pf2e.abilities.language.base import terms
from battlearena.pf2e.abilities.language.defenses import ReduceDamage
from battlearena.pf2e.abilities.language.glue import (
    AtRandom,
    Choose,
    If,
    Recharge,
    Reversed,
    To,
    Upon,
    Use,
)
from battlearena.pf2e.combat.aiming import candidates
from battlearena.pf2e.combat.areas import placements
from battlearena.pf2e.combat.effect_glue import used_by
from battlearena.pf2e.combat.frames import Scene
from battlearena.pf2e.combat.requirements import case_of


@appraises(If)
def _if(effect: If, it: Appraisal) -> float:
    return it.of(effect.then if case_of(it.state, it.scene).meets(effect.requires) else effect.otherwise)


@appraises(To)
def _to(effect: To, it: Appraisal) -> float:
    return _aimed(it, effect.aim, effect.effects)


def _aimed(it: Appraisal, aim: Aim, effects: Effects) -> float:
    found = candidates(it.state, it.source, aim, it.scene.name, it.target)
    worths = {each.id: ability_worth(it.state, effects, replace(it.scene, target=each.id)) for each in found}
    if type(aim) is Area and aim.around == "source" and aim.shape in ("burst", "cone", "line"):
        groups = (each.caught for each in placements(it.state, it.source, aim, found))
        return max((sum(worths[who] for who in group) for group in groups), default=0)
    return sum(worths.values()) if type(aim) in (Myself, Area) else max(worths.values(), default=0)


@appraises(Upon)
def _upon(effect: Upon, it: Appraisal) -> float:
    return it.upon(case_of(it.state, it.scene).party(effect.party)).of(effect.effects)


@appraises(Reversed)
def _reversed(effect: Reversed, it: Appraisal) -> float:
    if it.target.side != it.source.side:
        # A foe that is asked whether to spare its victim gains nothing by the choice.
        sparing = any(type(term) is ReduceDamage for term in terms(effect))
        return 0 if sparing else -0.4 * blow(it.source)
    return Appraisal(it.state, Scene(it.target.id, it.source.id, it.scene.name)).of(effect.effects)


@appraises(Choose)
def _choose(effect: Choose, it: Appraisal) -> float:
    return max((it.of(branch.effects) for branch in effect.branches), default=0)


@appraises(AtRandom)
def _at_random(effect: AtRandom, it: Appraisal) -> float:
    return sum(it.of(branch.effects) for branch in effect.branches) / len(effect.branches)


@appraises(Use)
def _use(effect: Use, it: Appraisal) -> float:
    if effect.ability == it.scene.name or (found := used_by(it.state, effect, it.source)) is None:
        return 0
    activity, own = found
    used = Appraisal(it.state, own)
    return (
        used.upon(it.target).of(activity.effects)
        if effect.at_target
        else _aimed(used, activity.aim, activity.effects)
    )


@appraises(Recharge)
def _recharge(effect: Recharge, it: Appraisal) -> float:
    return blow(it.source) * ((effect.ability or it.scene.name) in it.source.spent)
