"""Reading users' files as text, and writing a file so that a failure leaves the old one intact."""

import math
import os
import stat
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from core.errors import InputError

MEGABYTE = 2**20
MAX_FILE_BYTES = MEGABYTE

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the first that fits; Windows-1252 is Excel's ordinary CSV
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a file, or of standard input for `-`."""
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Choose a file inside it.")
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if path.suffix.lower() in _WORKBOOKS and data.startswith((b"PK\3\4", b"\xd0\xcf")):
        raise InputError(f"{path} is a spreadsheet's own file. Copy its rows and paste them, or save it as CSV.")
    if len(data) > limit:
        raise _too_large(str(path), limit)
    text = _decode(data)
    if text is None or "\0" in text:
        cause = "it may be a picture or a document" if b"\0" in data else "its encoding is unknown"
        raise InputError(f"{path} is not plain text: {cause}. Save it as UTF-8 text.")
    return text


def read_beginning(path: Path) -> str:
    """About the first megabyte of a file of any size, or "" if it is not text. Raises OSError."""
    with path.open("rb") as file:
        data = file.read(MEGABYTE + 1)
    end = MEGABYTE
    while 0 < end < len(data) and 0x80 <= data[end] < 0xC0:  # within a character of UTF-8
        end -= 2  # and UTF-16 needs an even length
    return _decode(data[:end]) or ""


def _decode(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # Its guesses go by what prose looks like, and garble a rulebook with one é. So it only says what fits.
    fitting = from_bytes(
        data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    first = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    return None if first is None else str(first)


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
    partial = target.with_name(f"{_partial_prefix(target)}{os.urandom(4).hex()}.partial")
    try:
        existing = path.stat() if path.exists() else None
        if existing and not stat.S_ISREG(existing.st_mode):
            raise InputError(f"Cannot write {path}: it is a folder or a device, not a file.")
        if existing and not os.access(target, os.W_OK):
            raise InputError(f"Cannot write {path}: it is read-only.")
        remove_partials(target)
        try:
            with partial.open("xb") as file:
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


def remove_partials(path: Path) -> None:
    """Removes what a process left behind that was killed while `replacing` this file."""
    target = Path(os.path.realpath(path))
    with suppress(OSError):
        for partial in target.parent.glob(f"{_partial_prefix(target)}*.partial"):
            partial.unlink()


def _partial_prefix(target: Path) -> str:
    # Not the name itself, which may be as long as a name can be.
    return f".{zlib.crc32(os.fsencode(target.name)):08x}-"


def _move_over(partial: Path, target: Path) -> None:
    """On Windows a virus scanner may hold either file for a moment."""
    for pause in _RETRY_PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            partial.replace(target)
            return
        time.sleep(pause)
    partial.replace(target)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())
