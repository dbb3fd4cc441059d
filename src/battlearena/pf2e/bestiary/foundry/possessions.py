"""What a creature carries: the gear that it holds, and entries for everything else."""

import re
from collections.abc import Iterator
from typing import Literal, get_args

from msgspec.structs import replace

from battlearena.pf2e.abilities.language.rules import Ability
from battlearena.pf2e.abilities.parts import Armor, ArmorCategory, Gear, Material, Shield, rune_family
from battlearena.pf2e.abilities.printed.entry import inert, unsupported
from battlearena.pf2e.bestiary.foundry.consumables import consumable
from battlearena.pf2e.bestiary.foundry.documents import (
    Action,
    ArmorItem,
    Attack,
    Npc,
    Possession,
    ShieldItem,
    Traits,
    Value,
    Weapon,
)
from battlearena.pf2e.bestiary.foundry.markup import plain_text, slugify, title
from battlearena.pf2e.bestiary.foundry.rule_elements import granted_attack

MAGICAL_TRAITS = frozenset({"arcane", "divine", "magical", "occult", "primal"})
MADE_BY_CRAFT = MAGICAL_TRAITS | {"alchemical", "invested"}
_HANDS: dict[str, Literal["0", "1+", "2"]] = {
    "worngloves": "0",
    "held-in-one-plus-hands": "1+",
    "held-in-two-hands": "2",
}
_UNLISTED_WEAPONS = {
    "held-in-two-hands": r"(?<!hand-)crossbow|glaive|great(?:axe|club|sword)|halberd|longspear|maul|scythe",
    "held-in-one-plus-hands": r"longbow|shortbow",
    "held-in-one-hand": r"axe|club|crossbow|dagger|hatchet|knife|(?:long|short)sword|mace|rapier|scimitar"
    r"|flaming-sword|spear|staff|trident|warhammer",
}
_ARMS = {"three": 3, "four": 4, "six": 6, "eight": 8}
_AMMUNITION = {"bow": "arrow", "crossbow": "bolt", "dart": "dart", "firearm": "round", "sling": "bullet"}


_WOODEN = (
    r"(?:bow|club|staff|sling|blowgun|spear|javelin|whip|sap|bola|torch|(?:wooden|tower)-shield|nunchaku)"
    r"(?:-|$)"
)
_ARMOR_MATERIALS: dict[str | None, Material] = dict.fromkeys(("chain", "composite", "plate"), "metal")
_PLAIN_BOMBS = r"Alchemist's Fire|Acid Flask"
ROCK, NET = "Rock", "Net"


def material_of(item: Weapon | ShieldItem) -> Material:
    if item.name == ROCK:
        return "stone"
    if isinstance(item, Weapon) and item.group == "bomb":
        return "other"
    return "wood" if re.search(_WOODEN, item.base_item or slugify(item.name)) else "metal"


def armor_material(item: ArmorItem) -> Material:
    return _ARMOR_MATERIALS.get(item.group, "other")


def _property_runes(item: Possession) -> tuple[str, ...]:
    listed = item.runes.property
    return tuple(
        rune_family(name) for name in (listed.values() if isinstance(listed, dict) else listed) if name
    )


def _told_apart(weapons: list[Weapon]) -> list[Weapon]:
    """The data calls both a silver and a cold iron dagger "Dagger", and like names make one stack."""
    return [
        replace(weapon, name=f"{title(weapon.material.type)} {weapon.name}")
        if weapon.material.type
        and any(other.name == weapon.name and other.material != weapon.material for other in weapons)
        else weapon
        for weapon in weapons
    ]


class Possessions:
    def __init__(self, npc: Npc) -> None:
        others = [(item, granted_attack(item)) for item in npc.all(Possession)]
        self.improvised_attacks = [attack for _, attack in others if attack]
        self.weapons = _told_apart(npc.all(Weapon))
        self.weapons += [Weapon(item.id, item.name) for item, attack in others if attack]
        self.shields = npc.all(ShieldItem)
        self._others = [item for item, attack in others if not attack]
        self._level = npc.system.details.level.value
        self._infused = " ".join(
            plain_text(action.description.value)
            for action in npc.all(Action)
            if action.name == "Infused Items"
        )
        self._armor = npc.all(ArmorItem)
        self._abilities = [action.name for action in npc.all(Action)]
        self.supplies = {item.name: item.quantity for item in self._others}
        # A creature that needs an action to fetch its rocks, or counts them, must have one in hand.
        if ROCK in self.supplies or "Throw Rock" in self._abilities:
            rocks = Weapon(ROCK, ROCK, traits=Traits(("thrown",)), quantity=self.supplies.get(ROCK, 0))
            self.weapons += [] if any(weapon.name == ROCK for weapon in self.weapons) else [rocks]

    @property
    def armor(self) -> Armor | None:
        for item in self._armor:
            for category in get_args(ArmorCategory):
                if item.category == category and (item.ac_bonus or item.runes.potency):
                    return Armor(
                        item.name,
                        category,
                        item.ac_bonus + (item.runes.potency or 0),
                        armor_material(item),
                        item.dex_cap,
                        item.runes.potency or 0,
                        item.runes.resilient or 0,
                        _property_runes(item),
                    )
        return None

    def is_plain_supply(self, name: str) -> bool:
        return any(item.name == name and not _unenforced(item, in_use=True) for item in self._others)

    def _count(self, item: Possession) -> int:
        """A printed list of infused items is more to be trusted than the data's quantities."""
        listed = re.search(rf"{re.escape(item.name)} \((\d+)\)", self._infused)
        return int(listed[1]) if listed else item.quantity

    def net_gear(self) -> list[Gear]:
        hurled = NET in self.supplies and "Hurl Net" in self._abilities
        return [Gear(NET, "2", self.supplies[NET], material="other")] if hurled else []

    def weapon_for(self, attack: Attack) -> Weapon | None:
        """The weapon that a Strike is made with. The data leaves out many links, and some weapons."""
        name = slugify(attack.name)
        linked = (weapon for weapon in self.weapons if weapon.id == attack.linked_weapon)
        named = (weapon for weapon in self.weapons if name in (slugify(weapon.name), weapon.base_item))
        weapon = next(linked, None) or next(named, None)
        # An unlisted thrown weapon stays uncounted, since nothing says how many are carried.
        if weapon or any(trait.startswith(("thrown", "unarmed")) for trait in attack.traits.value):
            return weapon
        for usage, kinds in _UNLISTED_WEAPONS.items():
            if re.search(rf"(?:^|(?<!tail)-)(?:{kinds})$", name):
                group = "crossbow" if name.endswith("crossbow") else None
                self.weapons.append(Weapon(attack.id, attack.name, group=group, usage=Value(usage)))
                return self.weapons[-1]
        return None

    def weapon_gear(self, weapon: Weapon) -> Gear:
        count = sum(other.quantity for other in self.weapons if other.name == weapon.name)
        shots = sum(item.quantity for item in self._ammunition(weapon))
        hands = _HANDS.get(weapon.usage.value)
        least = int(weapon.name != ROCK)
        bulk, material = int(weapon.bulk.value), material_of(weapon)
        gear = Gear(weapon.name, hands or "1", max(least, count), shots or None, bulk=bulk, material=material)
        potency, striking = weapon.runes.potency or 0, weapon.runes.striking or 0
        return replace(gear, potency=potency, striking=striking, runes=_property_runes(weapon))

    def shield_gear(self) -> list[Gear]:
        return [
            Gear(
                item.name,
                "0" if "buckler" in item.name.lower() else "1",
                shield=Shield(item.ac_bonus, item.hardness, item.hp.max, item.hp.max // 2),
                material=material_of(item),
            )
            for item in self.shields
        ]

    def entries(self, wielded: list[Weapon]) -> Iterator[Ability]:
        """Says what becomes of each thing that the gear and the Strikes do not account for."""
        loaded = [item for weapon in wielded for item in self._ammunition(weapon)]
        names = {weapon.name for weapon in wielded}
        plain = []
        for item in (*self.weapons, *self.shields, *self._others):
            in_use = item.name in names or item in self.shields or item in loaded
            if item.name == NET and self.net_gear():
                continue
            if usable := consumable(item, self._count(item), self._level, wielded):
                yield usable
            elif reason := _unenforced(item, in_use):
                yield unsupported(item.name, reason, plain_text(item.description.value))
            elif not in_use:
                plain.append(item.name if item.quantity == 1 else f"{item.name} ({item.quantity})")
        if plain:
            reason = "armor is already counted in AC, and the stat block gives the rest no Strike or action"
            yield inert("Other Items", reason, ", ".join(plain))

    def _ammunition(self, weapon: Weapon) -> list[Possession]:
        shot = _AMMUNITION.get(weapon.group or "")
        if shot is None or weapon.reload_actions is None:
            return []
        return [
            item
            for item in self._others
            if re.search(rf"\b{shot}s?\b", item.name.lower())
            and (_is_powder(item) or not MADE_BY_CRAFT & {*item.traits.value})
        ]


def _is_powder(item: Possession) -> bool:
    """Ordinary rounds for a firearm are alchemical."""
    return item.name.startswith("Rounds (")


def count_hands(npc: Npc) -> int:
    """The data has no field for this, so only the creature's description can tell."""
    texts = (npc.system.details.public_notes, *(str(item.system.get("description")) for item in npc.items))
    found = re.search(
        rf"\b(?:with|has|have|its|her|his|their|and|to) ({'|'.join(_ARMS)}) arms\b", " ".join(texts)
    )
    return _ARMS[found[1]] if found else 2


def _unenforced(item: Possession, in_use: bool) -> str:
    """Why the item's own rules are not enforced; empty when it has none."""
    if runes := [rune for rune in item.runes.property if rune != "ghostTouch"]:
        return f"its property runes ({', '.join(runes)}) add only the damage that the Strike lists"
    if isinstance(item, ShieldItem):
        if item.runes.reinforcing or re.search(r"tower|fortress", item.base_item or ""):
            return "it is treated as an ordinary shield"
        if item.name.startswith("Sturdy Shield"):
            return ""  # Its magic is all in its Hardness and Hit Points.
    if in_use and (_is_powder(item) or re.search(_PLAIN_BOMBS, item.name)):
        return ""  # The Strike lists all that it does.
    if item.category in ("light", "medium", "heavy") and not (item.description.value or item.rules):
        return ""  # Armor with no text has no rules besides its AC.
    ordinary = item.base_item and slugify(item.name).endswith(item.base_item)
    if ordinary and item.runes.potency and not (item.specific or item.rules):
        return ""  # Fundamental runes are counted in the stat block's numbers.
    if item.specific or MADE_BY_CRAFT & {*item.traits.value} or re.match(r"Net\b|Caltrops", item.name):
        return "only its printed numbers apply" if in_use else "items cannot be activated in a fight"
    return ""
