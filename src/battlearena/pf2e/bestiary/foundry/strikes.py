"""Strikes, and the gear that they need in hand."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from battlearena.pf2e.abilities.language.rules import Ability
from battlearena.pf2e.abilities.parts import Armor, Gear, Strike
from battlearena.pf2e.abilities.printed.entry import unsupported
from battlearena.pf2e.abilities.terms import DAMAGE_TYPES, PHYSICAL, Damage, Formula
from battlearena.pf2e.bestiary.creature import RULE_TRAITS
from battlearena.pf2e.bestiary.foundry.defences import MATERIALS
from battlearena.pf2e.bestiary.foundry.documents import Attack, DamageRoll, Npc, Range, Weapon
from battlearena.pf2e.bestiary.foundry.markup import plain_text, slugify, title
from battlearena.pf2e.bestiary.foundry.poisons import listed_poisons
from battlearena.pf2e.bestiary.foundry.possessions import MAGICAL_TRAITS, Possessions
from battlearena.pf2e.bestiary.foundry.shapes import own_attacks
from battlearena.pf2e.bestiary.foundry.strike_notes import note_on, read_note

ALIGNMENTS = frozenset({"chaotic", "evil", "good", "lawful"})
_TAG_TRAITS = (MAGICAL_TRAITS | MATERIALS) | {
    *DAMAGE_TYPES,
    *("air", "earth", "fungus", "light", "metal", "plant", "water", "wood", "holy", "unholy", "sanctified"),
    *("auditory", "death", "disease", "emotion", "fear", "illusion", "inhaled", "olfactory", "visual"),
    *("alchemical", "axe", "bomb", "concealable", "consumable", "ghost-touch", "infused", "monk", "staff"),
    *("attached", "dwarf", "elf", "gnome", "goblin", "halfling", "orc", "radiation", "tengu"),
    *("catfolk", "grippli", "hobgoblin", "kobold", "tripkee", "vanara"),
}
"""Traits that have no rules of their own for a creature's Strike."""
_ALWAYS_SKILLED = 3
"""From this level, an attack modifier of 0 is a blank in the data."""
_AMMUNITION = ("arrows", "bolts", "rock", "sling-bullets")
"""Some Strikes list what they shoot among their effects."""


class Arms(NamedTuple):
    strikes: tuple[Strike, ...]
    gear: tuple[Gear, ...]
    entries: tuple[Ability, ...]
    armor: Armor | None
    supplies: dict[str, int]


def read_arms(npc: Npc, rider_names: Mapping[str, str]) -> Arms:
    """`rider_names` gives the ability that each attack effect's slug stands for."""
    carried = Possessions(npc)
    poisons = {poison.name for poison in listed_poisons(npc)}
    named = set(rider_names.values())
    strikes: list[Strike] = []
    wielded: list[Weapon] = []
    entries: list[Ability] = []
    for attack in (*npc.all(Attack), *carried.improvised_attacks, *own_attacks(npc)):
        weapon = carried.weapon_for(attack)
        strike = _strike(npc, attack, weapon, rider_names)
        # A Strike may list its ammunition where abilities belong.
        riders = (
            name for name in strike.riders if name in named | poisons or not carried.is_plain_supply(name)
        )
        strike = replace(strike, gear=_gear_name(strike, weapon, carried), riders=tuple(riders))
        noted = read_note(npc, attack, strike)
        if noted is None and _is_restricted(attack):
            entries.append(_left_out(attack, strike))
            continue
        if not strike.attack and npc.system.details.level.value >= _ALWAYS_SKILLED:
            entries.append(unsupported(f"{attack.name} Strike", "the data gives it no attack modifier"))
            continue
        entries += _trait_gaps(strike)
        entries += noted.entries if noted else [_unread(attack)]
        for each in noted.strikes if noted else (strike,):
            strikes.append(each)
            own = next((item for item in carried.weapons if item.name == each.gear != strike.gear), weapon)
            wielded += [own] if own else []

    for weapon in wielded:
        strikes = _both_ways(strikes, weapon, npc)
    held = {strike.gear for strike in strikes}
    gear = [carried.weapon_gear(weapon) for weapon in wielded if weapon.name in held]
    return Arms(
        tuple(dict.fromkeys(strikes)),
        tuple({item.name: item for item in (*gear, *carried.shield_gear(), *carried.net_gear())}.values()),
        (*entries, *carried.entries(wielded)),
        carried.armor,
        carried.supplies,
    )


def _gear_name(strike: Strike, weapon: Weapon | None, carried: Possessions) -> str:
    if carried.shields and re.search(r"\bshield (?:bash|boss|spikes?)", strike.name.lower()):
        return carried.shields[0].name
    return weapon.name if weapon else ""


def _strike(npc: Npc, attack: Attack, weapon: Weapon | None, rider_names: Mapping[str, str]) -> Strike:
    traits = _traits(attack, weapon)
    reach = 0 if npc.system.traits.size.value == "tiny" else 5
    printed = attack.range or Range(_number("range-increment", traits), _number("range", traits))
    # A thrown-N trait makes a Strike ranged, except in older data, which says outright which it is.
    melee = attack.weapon_type is not None and attack.weapon_type.value == "melee"
    increment = 0 if melee else printed.increment or printed.max or _number("thrown", traits) or 0
    reload = _number("reload", traits)
    if reload is None:
        reload = (weapon.reload_actions or 0) if weapon else 0
    if increment and weapon and any(trait.startswith("thrown") for trait in weapon.traits.value):
        traits += [] if any(trait.startswith("thrown") for trait in traits) else ["thrown"]
    own_reach = _number("reach", traits)
    return Strike(
        name=attack.name,
        attack=attack.bonus.value,
        damage=_damage(attack),
        traits=tuple(sorted({trait for trait in traits if not re.match(r"range(-increment)?-\d", trait)})),
        reach=reach + 5 * ("reach" in traits) if own_reach is None else own_reach,
        increment=increment,
        max_range=printed.max or 0,
        reload=reload if increment else 0,
        riders=tuple(
            rider_names.get(slug, title(slug))
            for slug in attack.attack_effects.value
            if slug in rider_names or slug not in _AMMUNITION
        ),
        item_bonus=(weapon.runes.potency or 0) if weapon else 0,
        group=(weapon.group or "") if weapon else "",
    )


def _number(name: str, traits: list[str]) -> int | None:
    found = (re.fullmatch(rf"{name}-(\d+)", trait) for trait in traits)
    return next((int(match[1]) for match in found if match), None)


def _traits(attack: Attack, weapon: Weapon | None) -> list[str]:
    """The printed traits, and the tags that weaknesses and resistances look for."""
    traits = [trait for trait in attack.traits.value if trait not in ALIGNMENTS]
    name = slugify(attack.name)
    traits += [metal for metal in ("adamantine", "cold-iron", "silver") if name.startswith(f"{metal}-")]
    if weapon:
        traits += [weapon.material.type] if weapon.material.type in MATERIALS else []
        traits += [weapon.group] if weapon.group in ("axe", "bomb") else []
        traits += ["magical"] if weapon.runes.potency else []
        traits += ["ghost-touch"] if "ghostTouch" in weapon.runes.property else []
    traits += ["axe"] if re.search(r"(?<!pick)axe$|hatchet$", name) else []
    traits += ["silver"] if "dawnsilver" in traits else []
    return traits + (["magical"] if MAGICAL_TRAITS & {*traits} else [])


def _damage(attack: Attack) -> tuple[Damage, ...]:
    parts = [_damage_part(roll) for roll in attack.damage_rolls.values() if roll.damage.strip()]
    # The data keeps no order, so the weapon's own dice are taken to be the plain physical ones.
    return tuple(sorted(parts, key=lambda part: (bool(part.category), part.type not in PHYSICAL)))


def _damage_part(roll: DamageRoll) -> Damage:
    if roll.damage_type not in DAMAGE_TYPES:
        raise ValueError(f"{roll.damage_type} is not a damage type")
    first, *bonuses = re.split(r"(?=[+-])", "".join(roll.damage.split()))
    formula = Formula.parse(first)
    formula = replace(formula, bonus=formula.bonus + sum(map(int, bonuses)))
    category = "persistent" if roll.damage_type == "bleed" else roll.category or ""
    return Damage(formula, roll.damage_type, category)


def _both_ways(strikes: list[Strike], weapon: Weapon, npc: Npc) -> list[Strike]:
    """A thrown melee weapon has a melee Strike and a ranged one, though only one may be printed."""
    increment = _number("thrown", list(weapon.traits.value))
    own = [strike for strike in strikes if strike.gear == weapon.name]
    if not increment or weapon.range or not own or len({strike.ranged for strike in own}) == 2:
        return strikes
    first = own[0]
    if first.ranged:
        # Foundry reads a printed "Melee dagger (thrown 10 feet)" as ranged.
        melee = replace(first, increment=0, max_range=0)
        at = strikes.index(first)
        return [*strikes[:at], melee, *strikes[at + (len(own) > 1) :]]
    strength, dexterity = (npc.system.abilities[name].mod for name in ("str", "dex"))
    in_melee = max(strength, dexterity) if "finesse" in first.traits else strength
    traits = tuple(sorted({*first.traits, f"thrown-{increment}"}))
    thrown = replace(first, attack=first.attack - in_melee + dexterity, increment=increment, traits=traits)
    return [*strikes, thrown]


def _is_restricted(attack: Attack) -> bool:
    special = attack.action != "strike" or not attack.subject_to_map
    return special or bool(re.search(r"\bRequire", attack.description.value))


def _left_out(attack: Attack, strike: Strike) -> Ability:
    numbers = f"{strike.attack:+}, {' plus '.join(map(str, strike.damage))}"
    text = f"{numbers}\n{plain_text(attack.description.value)}".strip()
    return unsupported(f"{attack.name} Strike", "it has conditions of use, so it is not offered", text)


def has_known_rules(trait: str) -> bool:
    stem = re.sub(r"-\d*d?\d+$|(?<=^versatile)-.*|(?<=^attached)-.*", "", trait)
    return stem in RULE_TRAITS or stem in _TAG_TRAITS


def _trait_gaps(strike: Strike) -> Iterator[Ability]:
    for trait in strike.traits:
        if not has_known_rules(trait):
            yield unsupported(f"{strike.name} ({trait})", "this weapon trait's rules are not applied")


def _unread(attack: Attack) -> Ability:
    return unsupported(f"{attack.name} Strike", "only its listed numbers and traits apply", note_on(attack))
