"""A CSV table of sides and counts for a range of iterations."""

import math
import re
from pathlib import Path
from typing import BinaryIO

from core.errors import InputError, excerpt
from core.files import MEGABYTE, replacing
from core.fractal.engine.fractal import Fractal
from core.numbers import digits, parse_integer
from core.progress import Progress, unwatched

TABLE_HEADER = "iteration", "side", "count"
_LARGEST_TABLE = 256 * MEGABYTE
_DIGITS_AN_ITERATION = math.log10(3)  # of a side and a count together


def parse_iterations(text: str) -> int | range:
    """`18`, or `0-18` with both ends."""
    ends = re.split(r"[-–−]|\.\.|:|\bto\b", text, maxsplit=1)
    if len(ends) == 1 or not ends[0].strip():
        return parse_integer(text)
    if not ends[1].strip():
        raise InputError(f"{excerpt(text.strip())} has no last iteration. Write it like 0-18.")
    first, last = map(parse_integer, ends)
    if first > last:
        raise InputError(f"{excerpt(text.strip())} runs backwards. Write the earlier iteration first, like 0-18.")
    return range(first, last + 1)


def check_table(fractal: Fractal, iterations: range) -> None:
    fractal.tiling(iterations[-1])
    if (size := len(iterations) * (iterations[0] + iterations[-1]) / 2 * _DIGITS_AN_ITERATION) > _LARGEST_TABLE:
        raise InputError(
            f"That table would take {size / MEGABYTE:,.0f} MB, and the limit is {_LARGEST_TABLE // MEGABYTE} MB. "
            "Ask for fewer iterations."
        )


def write_table(fractal: Fractal, iterations: range, file: BinaryIO, progress: Progress = unwatched) -> None:
    """As CSV. Nothing is written unless the last iteration can be counted."""
    check_table(fractal, iterations)
    file.write(f"{','.join(TABLE_HEADER)}\n".encode())
    for n, side, count in fractal.counts(iterations[0], iterations[-1]):
        progress("Counting", (n - iterations[0]) / len(iterations))
        file.write(f"{n},{digits(side)},{digits(count)}\n".encode())


def export_table(fractal: Fractal, iterations: range, path: Path, progress: Progress = unwatched) -> Path:
    with replacing(path) as file:
        write_table(fractal, iterations, file, progress)
    return path
