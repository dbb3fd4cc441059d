"""What an import leaves in the data folder: an index, with each stat block packed beside its line."""

import zlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from battlearena.core.errors import InputError
from battlearena.core.files import write_whole
from battlearena.core.formats import Versioned, refuse_newer
from battlearena.pf2e.bestiary.creature import Creature
from battlearena.pf2e.bestiary.items.item import Item

T = TypeVar("T")

FORMAT = 5
"""Of the file. Every later release must read it, so a term may gain a field only with a default."""
EDITION = 2
"""Raise it whenever the same data would compile differently, so that users are advised to import again."""
FILE_NAME = "pf2e-bestiary.msgpack"

_STALE = (
    "The imported creatures are damaged or from another version. Run `arena pf2e import` to import again."
)


class Listing(msgspec.Struct, frozen=True, array_like=True, dict=True):
    """What a search needs to know of a creature. The stat block is unpacked only when it is asked for."""

    name: str
    level: int
    pack: str
    book: str
    rarity: str
    remaster: bool
    traits: tuple[str, ...]
    unsupported: tuple[str, ...]
    packed: bytes

    @classmethod
    def of(cls, creature: Creature) -> Self:
        return cls(
            creature.name,
            creature.level,
            creature.pack,
            creature.book,
            creature.rarity,
            creature.remaster,
            creature.traits,
            tuple(creature.unsupported),
            _pack(creature),
        )

    @cached_property
    def creature(self) -> Creature:
        return _unpack(self.packed, Creature)


class Compiled(msgspec.Struct, frozen=True):
    format: int
    sha256: str | None = None
    """Of the zip that was imported."""
    listings: Sequence[Listing] = ()
    packed_items: bytes = b""
    edition: int = EDITION


def unpack_items(packed: bytes) -> list[Item]:
    return _unpack(packed, list[Item]) if packed else []


def _pack(value: object) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(value))


def _unpack(packed: bytes, shape: type[T]) -> T:
    try:
        return msgspec.msgpack.decode(zlib.decompress(packed), type=shape)
    except (msgspec.DecodeError, zlib.error) as error:
        raise InputError(_STALE) from error


def save(folder: Path, listings: Sequence[Listing], items: Sequence[Item], sha256: str | None) -> None:
    write_whole(folder / FILE_NAME, msgspec.msgpack.encode(Compiled(FORMAT, sha256, listings, _pack(items))))


def load(folder: Path) -> Compiled:
    """Empty before any import."""
    path = folder / FILE_NAME
    try:
        content = path.read_bytes()
        refuse_newer(str(path), msgspec.msgpack.decode(content, type=Versioned).format, FORMAT)
        compiled = msgspec.msgpack.decode(content, type=Compiled)
    except FileNotFoundError:
        return Compiled(FORMAT)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except msgspec.DecodeError as error:
        raise InputError(_STALE) from error
    if compiled.format != FORMAT:
        raise InputError(_STALE)
    return compiled
