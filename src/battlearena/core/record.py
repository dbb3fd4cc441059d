"""The match record: how a match began, each step since, and where it stands."""

import re
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct

from battlearena.core.decisions import Result
from battlearena.core.dice import Draw, commitment
from battlearena.core.documents import check_depth, too_deep
from battlearena.core.errors import InputError
from battlearena.core.events import Event
from battlearena.core.formats import Versioned, refuse_newer
from battlearena.core.match import AnyMatch, family

RECORD_FORMAT = 1
_DEEPEST = 200
"""A real creature's rules alone nest 32 levels deep."""
OPENING = "(opening)"
CONCEDE = "(concede)"
TAKE_BACK = "(take back)"
DRAW = "(draw)"
RULING = "(ruling)"
"""The ruling itself follows."""
NEW_DICE = "(new dice)"
"""A rollback. The id of the next decision follows, from which the dice take their new key."""
_NEW_DICE_AND_LABEL = re.compile(rf"{re.escape(NEW_DICE)}([0-9]{{1,18}})")


def plain(value: object) -> Any:
    """A value as JSON would give it back, so that what is hashed and compared is what is stored."""
    return msgspec.json.decode(msgspec.json.encode(value))


def chain(previous: str, content: object) -> str:
    return sha256(previous.encode() + msgspec.json.encode(content, order="sorted")).hexdigest()


class Step(Struct, frozen=True):
    """A choice and all that followed from it, up to the next decision."""

    seat: int | None
    choice: str
    dice: tuple[Draw, ...]
    events: list[dict[str, Any]]
    result: Result | None
    hash: str = ""

    def link(self, previous: str) -> str:
        return chain(previous, (self.seat, self.choice, self.dice, self.events, self.result))

    @classmethod
    def taken(cls, match: AnyMatch, seat: int | None, choice: str, previous: str) -> "Step":
        step = cls(seat, choice, match.dice.drawn, plain(match.events), match.result)
        return msgspec.structs.replace(step, hash=step.link(previous))


class Record(Struct, forbid_unknown_fields=True):
    """It holds the seed and every sealed hand, so it is the referee's copy."""

    format: int
    game: str
    rules_version: int
    seed: str
    commitment: str
    setup: Any
    steps: list[Step]
    snapshot: Any = None

    @property
    def first_link(self) -> str:
        return chain("", (self.format, self.game, self.rules_version, self.commitment, self.setup))

    def events(self, match_type: type[AnyMatch]) -> Iterator[Event]:
        for number, step in enumerate(self.steps):
            try:
                yield from [msgspec.convert(event, family(match_type.event_base)) for event in step.events]
            except msgspec.ValidationError as error:
                raise InputError(f"Step {number} of the record is damaged: {error}.") from error


def decode_record(text: str) -> Record:
    try:
        refuse_newer("This record", msgspec.json.decode(text, type=Versioned).format, RECORD_FORMAT)
        record = msgspec.json.decode(text, type=Record)
    except msgspec.DecodeError as error:
        raise InputError(f"This is not a match record: {error}.") from error
    except RecursionError:
        raise too_deep("This record", _DEEPEST) from None
    parts = [record.setup, record.snapshot, *(step.events for step in record.steps)]
    check_depth(parts, "This record", _DEEPEST)
    return record


class RecordedMatch:
    """A match whose every choice goes into its record."""

    def __init__(self, match: AnyMatch, record: Record) -> None:
        self.match = match
        self.record = record

    @classmethod
    def start(cls, match_type: type[AnyMatch], setup: object, seed: str) -> "RecordedMatch":
        match = match_type.start(setup, seed)
        record = Record(
            RECORD_FORMAT, match.game, match.rules_version, seed, commitment(seed), plain(setup), []
        )
        record.steps.append(Step.taken(match, None, OPENING, record.first_link))
        return cls(match, record)

    @classmethod
    def resume(cls, match_type: type[AnyMatch], record: Record) -> "RecordedMatch":
        return cls(match_type.resume(msgspec.json.encode(record.snapshot)), record)

    def choose(self, seat: int, choice: str) -> None:
        """Take an option's id, or one of this module's choices in brackets."""
        apply(self.match, seat, choice)
        self.record.steps.append(Step.taken(self.match, seat, choice, self.record.steps[-1].hash))

    def encode(self) -> bytes:
        self.record.snapshot = msgspec.json.decode(self.match.snapshot())
        return msgspec.json.encode(self.record)


def new_dice_label(choice: str) -> int | None:
    found = _NEW_DICE_AND_LABEL.fullmatch(choice)
    return int(found[1]) if found else None


def apply(match: AnyMatch, seat: int, choice: str) -> None:
    if choice == CONCEDE:
        match.concede(seat)
    elif choice == TAKE_BACK:
        match.take_back(seat)
    elif choice == DRAW:
        match.agree_draw()
    elif choice.startswith(RULING):
        match.rule(seat, choice.removeprefix(RULING))
    elif (label := new_dice_label(choice)) is not None:
        match.rekey(label)
    else:
        match.choose(choice, seat=seat)
