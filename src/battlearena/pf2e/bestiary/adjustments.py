"""Raising or lowering a whole stat block, as the elite and weak adjustments and the arena's ranks do."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from battlearena.pf2e.abilities.language import Rule
from battlearena.pf2e.abilities.language.adhesion import StickWeapon
from battlearena.pf2e.abilities.language.afflictions import Expose
from battlearena.pf2e.abilities.language.alterations import AddStrike
from battlearena.pf2e.abilities.language.checks import Save, SkillCheck, SpellAttack
from battlearena.pf2e.abilities.language.conditions import Grant, Inflict, RepeatSave
from battlearena.pf2e.abilities.language.footing import SaveOrSkill
from battlearena.pf2e.abilities.language.gullets import TakeIn
from battlearena.pf2e.abilities.language.harm import Harm
from battlearena.pf2e.abilities.language.holds import Hold, Removable, Toss
from battlearena.pf2e.abilities.language.magic import AsSpell, Barrage
from battlearena.pf2e.abilities.language.rules import Ability, Activity, Reaction
from battlearena.pf2e.abilities.language.zones import Aura, WhileInside
from battlearena.pf2e.abilities.parts import Strike
from battlearena.pf2e.abilities.terms import SKILL_ATTRIBUTES, Damage, Term
from battlearena.pf2e.bestiary.creature import Creature

_PRINTED_NUMBERS: dict[type, str] = {
    **dict.fromkeys((Save, RepeatSave, SaveOrSkill, Expose, AsSpell, Removable, StickWeapon, Toss), "dc"),
    **dict.fromkeys((Inflict, Grant, Hold, TakeIn, WhileInside), "escape_dc"),
    **dict.fromkeys((SkillCheck, SpellAttack), "modifier"),
}
"""The field in which a term holds a DC or a modifier. Flat checks and counteract modifiers never change."""


class Adjustment(Struct, frozen=True, kw_only=True):
    name: str
    hp: int
    bonus: int
    """To AC, attack modifiers, skills, DCs and damage. Abilities of limited use gain twice the damage."""
    saves: int = 0
    """To saves and Perception."""
    basic_saves_are_limited: bool = False

    def apply(self, creature: Creature) -> Creature:
        bonus = self.bonus
        text = (
            f"Its numbers include {bonus:+} to AC, attacks, skills, DCs and damage; the printed texts do not."
        )
        return replace(
            creature,
            hp=max(1, creature.hp + self.hp),
            ac=creature.ac + bonus,
            perception=creature.perception + self.saves,
            saves={save: value + self.saves for save, value in creature.saves.items()},
            # Untrained skills rise too, so they have to be listed.
            skills={skill: creature.skill(skill) + bonus for skill in SKILL_ATTRIBUTES},
            strikes=tuple(map(self._strike, creature.strikes)),
            abilities=(*map(self._ability, creature.abilities), Ability(self.name, text=text)),
        )

    def _strike(self, strike: Strike) -> Strike:
        return replace(strike, attack=strike.attack + self.bonus, damage=_raised(strike.damage, self.bonus))

    def _in_other_forms(self, term: Any) -> Any:
        """A shape's Strikes are the creature's own. Those of a spell's battle form are not."""
        if isinstance(term, AddStrike):
            return replace(term, strike=self._strike(term.strike))
        return _rewrite_fields(term, self._in_other_forms)

    def _ability(self, ability: Ability) -> Ability:
        casting = ability.casting
        spends_slot = casting is not None and casting.pool != ""
        rules = tuple(self._damage(rule, spends_slot) for rule in _rewrite(ability.rules, self._numbers))
        if casting:
            casting = replace(casting, dc=casting.dc + self.bonus, attack=casting.attack + self.bonus)
        else:
            rules = _rewrite(rules, self._in_other_forms)
        return replace(ability, rules=rules, casting=casting)

    def _numbers(self, term: Any) -> Any:
        """A number that is left out follows a skill or a spell's DC, and so has risen already."""
        term, name = _rewrite_fields(term, self._numbers), _PRINTED_NUMBERS.get(type(term))
        number = name and getattr(term, name)
        return replace(term, **{name: number + self.bonus}) if name and number else term

    def _damage(self, rule: Rule, spends_slot: bool) -> Any:
        """The bonus goes on the main damage, and not on what follows from it."""
        if not isinstance(rule, Activity | Reaction | Aura):
            return rule
        limited = spends_slot or (not isinstance(rule, Aura) and rule.limit is not None)
        extra = self.bonus * (2 if limited else 1)

        def visit(term: Any) -> Any:
            if isinstance(term, Save) and _has_main(term.basic):
                twice = limited or self.basic_saves_are_limited
                return replace(term, basic=_raised(term.basic, self.bonus * (2 if twice else 1)))
            if isinstance(term, Harm | SpellAttack) and _has_main(term.damage):
                return replace(term, damage=_raised(term.damage, extra))
            if isinstance(term, Barrage):
                return replace(term, bonus=term.bonus + extra)
            if isinstance(term, Expose | Grant) or (isinstance(term, SkillCheck) and term.action == "trip"):
                return term  # Poison stages, lasting rules and a Trip's fall are not the main damage.
            raised = _rewrite_fields(term, visit)
            if isinstance(term, SkillCheck):
                # What it suffers for its own blunder is no part of the attack.
                return replace(raised, critical_failure=term.critical_failure)
            return raised

        return replace(rule, effects=_rewrite(rule.effects, visit))


def elite(creature: Creature) -> Creature:
    level = creature.level
    hp = 10 if level <= 1 else 15 if level <= 4 else 20 if level <= 19 else 30
    adjusted = Adjustment(name="Elite Adjustment", hp=hp, bonus=2, saves=2).apply(creature)
    return replace(adjusted, level=level + (2 if level <= 0 else 1))


def weak(creature: Creature) -> Creature:
    level = creature.level
    hp = 10 if level <= 2 else 15 if level <= 5 else 20 if level <= 20 else 30
    adjusted = Adjustment(name="Weak Adjustment", hp=-hp, bonus=-2, saves=-2).apply(creature)
    return replace(adjusted, level=max(-1, level - (2 if level == 1 else 1)))


def _has_main(damage: tuple[Damage, ...]) -> bool:
    return any(not part.category for part in damage)


def _raised(damage: tuple[Damage, ...], bonus: int) -> tuple[Damage, ...]:
    main = next((index for index, part in enumerate(damage) if not part.category), None)
    return tuple(
        replace(part, formula=replace(part.formula, bonus=part.formula.bonus + bonus))
        if index == main
        else part
        for index, part in enumerate(damage)
    )


def _rewrite(value: Any, visit: Callable[[Term], Term]) -> Any:
    if isinstance(value, tuple):
        return tuple(_rewrite(item, visit) for item in value)
    return visit(value) if isinstance(value, Term) else value


def _rewrite_fields(term: Any, visit: Callable[[Term], Term]) -> Any:
    return replace(term, **{name: _rewrite(getattr(term, name), visit) for name in term.__struct_fields__})
