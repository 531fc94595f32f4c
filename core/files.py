"""Reading what users bring, and writing without ever damaging what is there."""

import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, Literal

import webencodings

from core.errors import InputError

MEGABYTE = 2**20
MAX_FILE_BYTES = MEGABYTE

Kind = Literal["rulebook", "puzzle"]

_PUZZLE = re.compile(r"^[ \t]*(?:\[\[?[ \t]*camps?\b|(?:camps|conflicts)[ \t]*=)", re.MULTILINE | re.IGNORECASE)
_RULE = re.compile(r"[#.]/[#.]{2,3}\s{0,9}(?:=>|->|⇒|→)")
_WEB_PAGE = re.compile(r"<!doctype html|<html[\s>]|please log in", re.IGNORECASE)


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a file, or of standard input for `-`."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Choose a file inside it.")
    try:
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


def kind_of(text: str) -> Kind | None:
    """What a text seems meant to be, whether or not it is valid."""
    if _PUZZLE.search(text):
        return "puzzle"
    return "rulebook" if _RULE.search(text) else None


def check_kind(text: str, wanted: str) -> None:
    """For a text that could not be read as `wanted`: raises the plainer cause, if it is something else altogether."""
    if not text.strip():
        raise InputError(f"It is empty: there is no {wanted} in it.")
    kind = kind_of(text)
    if kind is None and _WEB_PAGE.search(text):
        raise InputError(f"This is a web page or a login notice, not a {wanted}. Log in and save the plain text.")
    if kind not in (None, wanted):
        found = "teleporter puzzle" if kind == "puzzle" else "rulebook of the fractal"
        raise InputError(f"This is a {found}, not a {wanted}.")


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
        existing = target.stat() if target.exists() else None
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
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from None


def write_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())
