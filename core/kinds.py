"""The kinds of file that Puzzlescope opens, told apart by what is in them."""

import os
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from core.errors import InputError


class Kind(NamedTuple):
    name: str
    full_name: str
    extension: str
    telltale: str  # a regular expression


PUZZLE = Kind("puzzle", "teleporter puzzle", ".toml", r"(?im)^[ \t]*(?:\[\[?[ \t]*camps?\b|(?:camps|conflicts)[ \t]*=)")
RULEBOOK = Kind("rulebook", "rulebook of the fractal", ".txt", r"[#.…]/[#.…]{1,3}\s{0,9}(?:=>|->|⇒|→)")
KINDS = (PUZZLE, RULEBOOK)
COLLECTION_FILE = "collection.toml"

_WEB_PAGE = r"(?i)<!doctype html|<html[\s>]|please log in"


@lru_cache(maxsize=1)  # the window asks, and then its page
def kind_of(text: str) -> Kind | None:
    """What a text seems meant to be, whether or not it is valid."""
    return next((kind for kind in KINDS if re.search(kind.telltale, text)), None)


def is_sheet(path: Path) -> bool:
    """By its name: nothing in a cast's text gives it away."""
    return path.suffix.lower() in (".csv", ".tsv")


def collection_folder(path: Path) -> Path | None:
    """The folder that is meant, if the path is one or its `collection.toml`."""
    if path.name == COLLECTION_FILE and os.path.isfile(path):  # noqa: PTH113 (Path's own tests may raise)
        return path.parent
    return path if str(path) != "-" and os.path.isdir(path) else None  # noqa: PTH112


def check_kind(text: str, wanted: str) -> None:
    """For a text that could not be read as `wanted`: raises the plainer cause, if it is something else altogether."""
    if not text.strip():
        raise InputError(f"It is empty: there is no {wanted} in it.")
    kind = kind_of(text)
    if kind is None and re.search(_WEB_PAGE, text):
        raise InputError(f"This is a web page or a login notice, not a {wanted}. Log in and save the plain text.")
    if kind and kind.name != wanted:
        raise InputError(f"This is a {kind.full_name}, not a {wanted}.")
