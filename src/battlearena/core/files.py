"""The data folder, and reading and writing users' files."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

import platformdirs

from battlearena.core.errors import InputError

MEGABYTE = 1_000_000

_inputs = ContextVar[set[Path] | None]("inputs", default=None)


def data_folder() -> Path:
    return Path(os.environ.get("ARENA_HOME") or platformdirs.user_data_path("battle-arena")).expanduser()


def offline() -> bool:
    return os.environ.get("ARENA_OFFLINE", "") not in ("", "0")


@contextmanager
def noting_inputs() -> Iterator[None]:
    """For `was_read`. A command's arguments do not name them all: a team file names its characters'."""
    token = _inputs.set(set())
    try:
        yield
    finally:
        _inputs.reset(token)


def was_read(path: Path) -> bool:
    return path.is_file() and any(each.exists() and each.samefile(path) for each in _inputs.get() or ())


def read_text(path: Path, largest: int = MEGABYTE) -> str:
    """Reads no more than `largest` bytes, whatever the path leads to."""
    try:
        with path.open("rb") as file:
            content = file.read(largest + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise InputError(f"No file can be called {str(path)!r}.") from error
    if (inputs := _inputs.get()) is not None:
        inputs.add(path)
    if len(content) > largest:
        raise InputError(f"{path} is too large: such a file is at most {largest // MEGABYTE} MB.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.end].splitlines())
        raise InputError(f"{path}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from error


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a failure leaves the earlier one as it was."""
    try:
        # Replacing would put a plain file in the place of a device, or of a link.
        if path.exists() and not path.is_file():
            raise InputError(f"Cannot write {path}: it is not an ordinary file.")
        real = Path(os.path.realpath(path))
        draft = real.with_name(f".{real.name}.{os.getpid()}.part")
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            if real.exists():
                shutil.copymode(real, draft)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
