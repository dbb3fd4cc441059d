"""Spells that hinder the mind or the body."""

from battlearena.pf2e.abilities.language import Rules
from battlearena.pf2e.abilities.language.aims import Chosen
from battlearena.pf2e.abilities.language.checks import Modifier, Save, SaveName, SpellAttack
from battlearena.pf2e.abilities.language.conditions import Grant, Inflict, Permanent
from battlearena.pf2e.abilities.language.minds import ends_when
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.spells.entry import (
    Version,
    burst,
    cone,
    dice,
    every_other,
    spell,
    two_actions,
)
from battlearena.pf2e.abilities.terms import ONE_MINUTE, Condition, rounds


def _creatures(count: int) -> str:
    return "A creature" if count == 1 else f"Up to {count} creatures"


@spell("Daze", 1, "cantrip concentrate manipulate mental nonlethal")
def daze(rank: int) -> Version:
    damage = dice(every_other(rank), 6, "mental")
    save = Save("will", basic=(damage,), critical_failure=(Inflict(Condition.STUNNED),))
    return Version(
        two_actions(Chosen(range=60), save),
        f"{damage} to a creature within 60 feet, basic Will. Critical failure adds stunned 1.",
    )


@spell("Fear", 1, "concentrate emotion fear manipulate mental", legacy=True)
def fear(rank: int) -> Version:
    count = 5 if rank >= 3 else 1
    save = Save(
        "will",
        critical_success=(),
        success=(Inflict(Condition.FRIGHTENED, 1),),
        failure=(Inflict(Condition.FRIGHTENED, 2),),
        critical_failure=(Inflict(Condition.FRIGHTENED, 3), Inflict(Condition.FLEEING, duration=rounds(1))),
    )
    return Version(
        two_actions(Chosen(range=30, count=count), save),
        f"{_creatures(count)} within 30 feet, Will. Success: frightened 1. Failure: frightened 2. "
        "Critical failure: frightened 3, and flees for 1 round.",
    )


@spell("Agonizing Despair", 3, "concentrate emotion fear manipulate mental", legacy=True)
def agonizing_despair(rank: int) -> Version:
    damage = dice(2 * rank - 2, 6, "mental")
    save = Save(
        "will",
        basic=(damage,),
        critical_success=(),
        success=(Inflict(Condition.FRIGHTENED, 1),),
        failure=(Inflict(Condition.FRIGHTENED, 2),),
        critical_failure=(Inflict(Condition.FRIGHTENED, 3),),
    )
    return Version(
        two_actions(Chosen(range=60), save),
        f"{damage} to a creature within 60 feet, basic Will. It is frightened 1 on a success, "
        "2 on a failure and 3 on a critical failure.",
    )


@spell("Sleep", 1, "concentrate incapacitation manipulate mental sleep", legacy=True)
def sleep(rank: int) -> Version | Rules:
    drowsy = (Grant((Modifier(("perception",), -1, "status"),), rounds(1)),)
    if rank >= 4:
        deep = Permanent(Condition.UNCONSCIOUS), ends_when(on=Trigger.DAMAGED), ends_when(on=Trigger.HEALED)
        brief, long = ((Inflict(Condition.UNCONSCIOUS), Grant(deep, rounds(count))) for count in (1, 10))
        slumber = Save("will", critical_success=(), success=drowsy, failure=brief, critical_failure=long)
        return two_actions(burst(5, within=30), slumber)
    save = Save(
        "will",
        critical_success=(),
        success=drowsy,
        failure=(Inflict(Condition.UNCONSCIOUS, duration=ONE_MINUTE, upright=True),),
        critical_failure=(Inflict(Condition.UNCONSCIOUS, duration=rounds(600), upright=True),),
    )
    return Version(
        two_actions(burst(5, within=30), save),
        "A 5-foot burst within 30 feet, Will. Success: -1 to Perception for 1 round. Failure: asleep on its "
        "feet for 1 minute, or 1 hour on a critical failure, unless something wakes it.",
    )


@spell("Dizzying Colors", 1, "concentrate illusion incapacitation manipulate visual", legacy="Color Spray")
def dizzying_colors(rank: int) -> Version:
    save = Save(
        "will",
        critical_success=(),
        success=(Inflict(Condition.DAZZLED, duration=rounds(1)),),
        failure=(
            Inflict(Condition.STUNNED),
            Inflict(Condition.BLINDED, duration=rounds(1)),
            Inflict(Condition.DAZZLED, duration=ONE_MINUTE),
        ),
        critical_failure=(
            Inflict(Condition.STUNNED, duration=rounds(1)),
            Inflict(Condition.BLINDED, duration=ONE_MINUTE),
        ),
    )
    return Version(
        two_actions(cone(15), save),
        "A 15-foot cone, Will. Success: dazzled for 1 round. Failure: stunned 1, blinded for 1 round and "
        "dazzled for 1 minute. Critical failure: stunned for 1 round and blinded for 1 minute.",
    )


def _wither(condition: Condition, save_name: SaveName) -> Version:
    save = Save(
        save_name,
        critical_success=(),
        success=(Inflict(condition, 1, rounds(1)),),
        failure=(Inflict(condition, 2, ONE_MINUTE),),
        critical_failure=(Inflict(condition, 3, ONE_MINUTE),),
    )
    return Version(
        two_actions(Chosen(range=30), save),
        f"A creature within 30 feet, {save_name.title()}. Success: {condition} 1 for 1 round. "
        f"Failure: {condition} 2 for 1 minute, or 3 on a critical failure.",
    )


@spell("Enfeeble", 1, "concentrate manipulate")
def enfeeble(rank: int) -> Version:
    return _wither(Condition.ENFEEBLED, "fortitude")


@spell("Stupefy", 2, "concentrate manipulate mental")
def stupefy(rank: int) -> Version:
    return _wither(Condition.STUPEFIED, "will")


@spell("Slow", 3, "concentrate manipulate", legacy=True)
def slow(rank: int) -> Version:
    count = 10 if rank >= 6 else 1
    save = Save(
        "fortitude",
        critical_success=(),
        success=(Inflict(Condition.SLOWED, 1, rounds(1)),),
        failure=(Inflict(Condition.SLOWED, 1, ONE_MINUTE),),
        critical_failure=(Inflict(Condition.SLOWED, 2, ONE_MINUTE),),
    )
    return Version(
        two_actions(Chosen(range=30, count=count), save),
        f"{_creatures(count)} within 30 feet, Fortitude. Success: slowed 1 for 1 round. "
        "Failure: slowed 1 for 1 minute, or 2 on a critical failure.",
    )


@spell("Tangle Vine", 1, "attack cantrip concentrate manipulate plant wood", legacy="Tanglefoot")
def tangle_vine(rank: int) -> Version:
    count = 10 if rank >= 4 else 2 if rank >= 2 else 1
    hobble = Grant((Modifier(("speed",), -10, "circumstance"),), rounds(count), escape_dc=0)
    root = Inflict(Condition.IMMOBILIZED, duration=rounds(count), escape_dc=0)
    return Version(
        two_actions(Chosen(range=30), SpellAttack(success=(hobble,), critical_success=(hobble, root))),
        f"Spell attack within 30 feet. A hit costs 10 feet of Speed, and a critical hit immobilizes, "
        f"for {count} round{'s' * (count > 1)} or until the target Escapes.",
    )
