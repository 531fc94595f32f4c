"""Places in the fractal as text: what Go to reads and Copy view writes."""

import math
import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from core.errors import InputError, excerpt
from core.fractal.engine.fractal import Fractal, check_viewable
from core.fractal.view.camera import Camera, Region, scaled
from core.numbers import digits, parse_integer, shorten

_VIEW = re.compile(r"view\s+(\d{1,9})\s+(\d{1,5}(?:\.\d{1,9})?)\s+(\d+)\s+(\d+)")


class TypedPlace(NamedTuple):
    iteration: int
    camera: Camera
    cell: tuple[int, int] | None


def describe_view(iteration: int, camera: Camera) -> str:
    """The iteration, log₂ of the picture's size in pixels, and its middle pixel: no more digits than the zoom needs."""
    zoom = f"{math.log2(camera.size):.6f}".rstrip("0").rstrip(".")
    x, y = camera.middle_cell(scaled(1, float(zoom)))
    return f"view {iteration} {zoom} {digits(x)} {digits(y)}"


def parse_place(text: str, fractal: Fractal, iteration: int, camera: Camera) -> TypedPlace:
    """Reads `x, y`, a cell of the present iteration, or a copied view."""
    typed = unicodedata.normalize("NFKC", text).strip()
    if view := _VIEW.fullmatch(typed):
        size = scaled(1, float(view[2]))
        x, y = (Fraction(2 * parse_integer(pixel) + 1, 2 * size) for pixel in (view[3], view[4]))
        if max(x, y) > 1:
            raise InputError("That view lies outside the grid. Copy the whole text again.")
        return TypedPlace(check_viewable(int(view[1])), Camera(size).centred(x, y), None)
    column, row = _numbers(typed, 2, "x, y, such as 104, 77, or paste a copied view")
    side = fractal.side(iteration)
    if max(column, row) >= side:
        raise InputError(f"That cell is outside the grid: x and y run from 0 to {shorten(side - 1)} at this iteration.")
    return TypedPlace(iteration, camera.close_on(side, column, row), (column, row))


def parse_region(text: str) -> Region:
    x, y, width, height = _numbers(unicodedata.normalize("NFKC", text), 4, "X,Y,W,H, such as 0,0,80,40")
    if not width or not height:
        raise InputError("The region is empty: its width and height must be at least 1.")
    return x, y, width, height


def _numbers(text: str, count: int, form: str) -> list[int]:
    bare = re.sub(r"(?i)[()\[\]]|\b[xywh](?![a-z])\s*[=:]?", " ", text).strip()
    # Commas and spaces also group thousands, so the firmest separator that gives the right count wins.
    for separator in (";", r",\s", ",", r"\s+"):
        if len(parts := re.split(separator, bare)) == count:
            return [parse_integer(part) for part in parts]
    raise InputError(f"Cannot read {excerpt(text.strip())}. Write {form}.")
