"""Patterns: squares of cells written as text."""

import re
import unicodedata

import numpy as np
from numpy.typing import NDArray

from core.errors import InputError, excerpt

Cells = NDArray[np.uint8]

DEFAULT_START = ".#./..#/###"
MAX_START_SIDE = 64


def side_of(pattern: str) -> int:
    return pattern.count("/") + 1


def to_cells(pattern: str) -> Cells:
    """Rows of 0 and 1. Patterns of one width, joined by `/`, come out one below the other."""
    characters = np.frombuffer(f"{pattern}/".encode(), np.uint8).reshape(side_of(pattern), -1)
    return (characters[:, :-1] == ord("#")).view(np.uint8)


def to_pattern(cells: Cells) -> str:
    return "/".join("".join(".#"[cell] for cell in row) for row in cells.tolist())


def blank(side: int) -> str:
    return "/".join(["." * side] * side)


def toggled(pattern: str, x: int, y: int) -> str:
    at = y * (side_of(pattern) + 1) + x
    return pattern[:at] + ("." if pattern[at] == "#" else "#") + pattern[at + 1 :]


def parse_pattern(text: str, what: str) -> str:
    """A typed square, its rows parted by `/` or white space."""
    rows = re.split(r"\s*/\s*|\s+", unicodedata.normalize("NFKC", text).strip())
    if stray := re.search(r"[^#.]", "".join(rows)):
        raise InputError(f"{what} has {excerpt(stray[0])} in it. Write rows of # and . like {DEFAULT_START}")
    if any(len(row) != len(rows) for row in rows):
        raise InputError(f"{what} {excerpt(text.strip())} is not a square. Write it like {DEFAULT_START}")
    return "/".join(rows)


def parse_start(text: str) -> str:
    start = parse_pattern(text, "The start")
    side = side_of(start)
    if side > MAX_START_SIDE:
        raise InputError(f"The start has side {side}, past the limit of {MAX_START_SIDE}. Use a smaller one.")
    if side % 2 and side % 3:
        raise InputError(f"The start has side {side}, which cannot be cut into blocks: it must divide by 2 or 3.")
    return start
