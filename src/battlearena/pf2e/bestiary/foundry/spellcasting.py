"""A creature's spells: the rank and DC of each, and the slots, uses or Focus Points that it spends."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from battlearena.core.status import Status
from battlearena.pf2e.abilities.covens import by_coven
from battlearena.pf2e.abilities.language.afflictions import Expose
from battlearena.pf2e.abilities.language.base import terms
from battlearena.pf2e.abilities.language.checks import Save, SpellAttack
from battlearena.pf2e.abilities.language.footing import SaveOrSkill
from battlearena.pf2e.abilities.language.magic import Counteract
from battlearena.pf2e.abilities.language.rules import FOCUS_POINTS, Ability, Casting
from battlearena.pf2e.abilities.printed.entry import InertError, NotUnderstoodError
from battlearena.pf2e.abilities.spells import Caster, cast, find, inert_reason
from battlearena.pf2e.abilities.spells.usage import constant, self_only, told_apart, while_under
from battlearena.pf2e.abilities.terms import DC_ABOVE_ATTACK, half_level
from battlearena.pf2e.bestiary.creature import Creature
from battlearena.pf2e.bestiary.foundry.documents import Npc, Spell, SpellcastingEntry
from battlearena.pf2e.bestiary.foundry.markup import plain_text

_NEED_A_DC = Save, SaveOrSkill, SpellAttack, Expose, Counteract
_RANK = r"(\d+)(?:st|nd|rd|th)"
_USAGE = re.compile(rf"{_RANK}|at[ -]will|constant|self only|\d+/day|[x\u00d7] ?\d+")

_ELEMENTS = ("air", "earth", "metal", "water", "wood")
_COMPONENTS = ("concentrate", "manipulate")


class _Use(NamedTuple):
    rank: int
    pool: str = ""
    size: int = 0


def read_spells(
    npc: Npc, creature: Creature, language: Mapping[str, Any]
) -> tuple[list[Ability], dict[str, int]]:
    entries = {entry.id: entry for entry in npc.all(SpellcastingEntry)}
    spells: list[Ability] = []
    pools: dict[str, int] = {}
    for spell in npc.all(Spell):
        printed = Ability(
            spell.name, traits=spell.traits.value, text=plain_text(spell.description.value, language)
        )
        entry = entries.get(spell.location.value or "")
        uses = list(_uses(spell, entry, npc)) if entry and not spell.ritual else []
        if entry is None or not uses:
            spells.append(_uncast(spell, entry, printed))
            continue
        for use in uses:
            # A list with no DC of its own has that of the creature's others.
            dc = entry.spelldc.dc or max(other.spelldc.dc for other in entries.values())
            casting = Casting(use.rank, dc, entry.spelldc.value or dc - DC_ABOVE_ATTACK, use.pool)
            ability = _ability(spell, entry, creature, printed, casting)
            # The same spell listed twice is two uses of it, unless slots or Focus Points pay for it.
            again = ability in spells and entry.prepared.value in ("innate", "prepared")
            spells.append(ability)
            if use.pool:
                pools[use.pool] = use.size + (pools[use.pool] if again else 0)
    return list(told_apart(list(dict.fromkeys(spells)))), pools


def _uses(spell: Spell, entry: SpellcastingEntry, npc: Npc) -> Iterator[_Use]:
    kind, location = entry.prepared.value, spell.location
    by_level = half_level(npc.system.details.level.value)
    automatic = max(
        spell.level.value, location.auto_heighten_level or entry.auto_heighten_level.value or by_level
    )
    listed = location.heightened_level or spell.level.value
    if noted := re.search(rf"\({_RANK}\)", spell.name):
        automatic = listed = int(noted[1])
    slots = {int(name.removeprefix("slot")): held for name, held in entry.slots.items()}

    def own_pool(rank: int) -> str:
        return f"{spell.name}, rank {rank} ({entry.name})"

    if "cantrip" in spell.traits.value:
        yield _Use(automatic)
    elif re.search(r"\(.*\b(?:at[ -]will|constant)", spell.name.lower()) or _is_covens(entry):
        yield _Use(listed)
    elif kind == "focus":
        yield _Use(automatic, FOCUS_POINTS, _focus_points(npc))
    elif kind == "prepared":
        for rank, held in slots.items():
            if count := sum(prepared.id == spell.id for prepared in held.prepared):
                yield _Use(rank, own_pool(rank), count)
    elif kind == "spontaneous":
        for rank, held in slots.items():
            if held.max and (rank == listed or (location.signature and rank >= spell.level.value)):
                yield _Use(rank, f"Rank {rank} slots ({entry.name})", held.max)
    else:
        yield _Use(listed, own_pool(listed), location.uses.max)


def _focus_points(npc: Npc) -> int:
    """Some stat blocks leave the pool out. The rules give a point for each focus spell, up to 3."""
    spells = [spell.traits.value for spell in npc.all(Spell)]
    known = sum("focus" in traits and "cantrip" not in traits for traits in spells)
    return npc.system.resources.focus.max or max(1, min(3, known))


def _is_covens(entry: SpellcastingEntry) -> bool:
    return "coven" in entry.name.lower()


def _uncast(spell: Spell, entry: SpellcastingEntry | None, printed: Ability) -> Ability:
    if spell.ritual:
        return replace(printed, status=Status.INERT, reason="a ritual takes longer than any fight")
    if entry and entry.prepared.value == "prepared":
        return replace(printed, status=Status.INERT, reason="it is not prepared")
    return replace(printed, status=Status.UNSUPPORTED, reason="the data gives no slot or DC for it")


def _ability(
    spell: Spell, entry: SpellcastingEntry, creature: Creature, printed: Ability, casting: Casting
) -> Ability:
    name = re.sub(r" ?\(at[ -]will\)", "", spell.name, flags=re.IGNORECASE)
    cost = "" if "constant" in name.lower() else spell.time.value.lower()
    printed = replace(printed, name=name, cost=cost, casting=casting)
    try:
        known = _known(spell, entry, creature, printed, casting)
    except InertError as why:
        return replace(printed, status=Status.INERT, reason=str(why))
    except NotUnderstoodError as why:
        return replace(printed, status=Status.UNSUPPORTED, reason=str(why))
    if not casting.dc and any(isinstance(term, _NEED_A_DC) for rule in known.rules for term in terms(rule)):
        return replace(printed, status=Status.UNSUPPORTED, reason="the data gives no DC for it")
    # A spell has its caster's tradition as a trait, which some bonuses to saves look for.
    traits = tuple(dict.fromkeys(filter(None, (*_traits(spell, known), entry.tradition.value))))
    return replace(printed, rules=by_coven(known.rules) if _is_covens(entry) else known.rules, traits=traits)


def _traits(spell: Spell, known: Ability) -> tuple[str, ...]:
    """The remaster gave some spells an element that their legacy copies lack."""
    own = spell.traits.value
    kept = (
        trait
        for trait in known.traits
        if spell.publication.remaster or trait in own or trait not in _ELEMENTS
    )
    return *kept, *(trait for trait in own if trait in _COMPONENTS)


def _known(
    spell: Spell, entry: SpellcastingEntry, creature: Creature, printed: Ability, casting: Casting
) -> Ability:
    name, _, brackets = spell.name.partition(" (")
    notes = [note for part in re.split(r"[(),;]", brackets.lower()) if (note := part.strip())]
    if re.search("minute|hour|day|week", printed.cost):
        raise InertError(f"it takes {printed.cost} to cast, which no fight allows")
    if reason := inert_reason(name):
        raise InertError(reason)
    if entry.prepared.value == "items":
        raise NotUnderstoodError("items cannot be activated in a fight")
    restriction = ", ".join(note for note in notes if not _USAGE.fullmatch(note))
    modifier = creature.attributes.get(entry.ability.value or "cha", 0)
    caster = Caster(creature, modifier, printed.text, restriction)
    known = cast(name, casting, caster, legacy=not spell.publication.remaster)
    if known is None:
        differs = find(name, legacy=spell.publication.remaster) and not find(
            name, legacy=not spell.publication.remaster
        )
        raise NotUnderstoodError(
            "the referee has only the other edition's spell"
            if differs
            else "the referee has no rule for this spell"
        )
    if caster.take("attuned element"):
        return replace(known, rules=while_under(f"Attuned to {name}", known.rules))
    if caster.restriction:
        raise NotUnderstoodError(f"its restriction ({caster.restriction}) is not applied")
    if "constant" in notes:
        return replace(known, rules=constant(known.rules))
    return replace(known, rules=self_only(known.rules)) if "self only" in notes else known
