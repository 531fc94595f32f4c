"""Reading what users bring, and writing without ever damaging what is there."""

import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

import webencodings

from core.errors import InputError

MEGABYTE = 2**20
MAX_FILE_BYTES = MEGABYTE

_PATIENCE_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4)


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a file, or of standard input for `-`."""
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Choose a file inside it.")
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise _too_large(str(path), limit)
    text: str = webencodings.decode(data, "utf-8")[0]
    if "\0" in text:
        raise InputError(f"{path} is not plain text: it may be a picture or a document. Save it as UTF-8 text.")
    return text


def check_size(text: str, limit: int = MAX_FILE_BYTES) -> None:
    """Holds text that came from no file to the limit of files."""
    if len(text) > limit:
        raise _too_large("The text", limit)


def _too_large(what: str, limit: int) -> InputError:
    return InputError(f"{what} is larger than the limit of {limit // MEGABYTE} MB. Check that it is the right file.")


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Says in every message from the block where the input came from."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write that takes the place of `path` only once it is whole."""
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".{os.urandom(6).hex()}.partial")
    try:
        existing = path.stat() if path.exists() else None
        if existing and not stat.S_ISREG(existing.st_mode):
            raise InputError(f"Cannot write {path}: it is a folder or a device, not a file.")
        if existing and not os.access(target, os.W_OK):
            raise InputError(f"Cannot write {path}: it is read-only.")
        file = partial.open("xb")
        try:
            with file:
                if existing:
                    partial.chmod(stat.S_IMODE(existing.st_mode))
                yield file
                file.flush()
                os.fsync(file.fileno())
            _move_over(partial, target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from None


def _move_over(partial: Path, target: Path) -> None:
    """On Windows a virus scanner may hold either file for a moment."""
    for pause in _PATIENCE_SECONDS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            partial.replace(target)
            return
        time.sleep(pause)
    partial.replace(target)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())
