"""The position and zoom of the view, in Python integers, since floats fail after a few dozen iterations."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

# Places are shares of the grid's side in fixed point, fine enough to part the pixels of a cell at iteration 10,000.
_BITS = 5400
_WHOLE = 1 << _BITS
_FIT_MARGIN = 0.96
_CLOSE_CELL = 24
_LARGEST_CELL = 160

Region = tuple[int, int, int, int]  # X, Y, W and H, in cells


class Viewport(NamedTuple):
    """In device pixels."""

    width: int
    height: int

    @staticmethod
    def shaped_like(width: int, height: int, longest: int) -> "Viewport":
        return Viewport(*(max(1, longest * length // max(width, height)) for length in (width, height)))


class Crop(NamedTuple):
    """Where a frame lies in a region."""

    x: float = 0.5  # from 0 against the left edge to 1 against the right
    y: float = 0.5
    scale: float = 1  # its size, as a share of the largest that fits


UNCROPPED = Crop()


@dataclass(frozen=True)
class Camera:
    """The middle of the view, and how many pixels the whole grid spans.

    Neither depends on the iteration, so changing that keeps the same part of the picture in view.
    """

    size: int
    x: int = _WHOLE // 2
    y: int = _WHOLE // 2

    @staticmethod
    def fitting(viewport: Viewport) -> "Camera":
        return Camera(max(1, int(min(viewport) * _FIT_MARGIN)))

    @staticmethod
    def filled_by(region: Region, side: int, longest: int) -> tuple["Camera", Viewport]:
        """A view of just these cells, with no margin, whose longer side has so many pixels."""
        x, y, width, height = region
        size = longest * side // max(width, height)
        viewport = Viewport.shaped_like(width, height, longest)
        return Camera._with_corner(size, x * size // side, y * size // side, viewport), viewport

    @staticmethod
    def framing(region: Region, side: int, viewport: Viewport, crop: Crop) -> "Camera":
        """A view that is filled with a part of these cells."""
        x, y, width, height = region
        cell = max(Fraction(viewport.width, width), Fraction(viewport.height, height)) / Fraction(crop.scale)
        size = math.ceil(cell * side)
        left, top = (
            math.floor((first + length * Fraction(place)) * size / side - pixels * Fraction(place))
            for first, length, place, pixels in (
                (x, width, crop.x, viewport.width),
                (y, height, crop.y, viewport.height),
            )
        )
        return Camera._with_corner(size, left, top, viewport)

    @staticmethod
    def _with_corner(size: int, left: int, top: int, viewport: Viewport) -> "Camera":
        x, y = (
            ((min(first, size - length) + length // 2) << _BITS) // size
            for first, length in zip((left, top), viewport, strict=True)
        )
        return Camera(size, x, y)

    def corner(self, viewport: Viewport) -> tuple[int, int]:
        """Which pixel of the whole picture is at the viewport's top left."""
        return self._pixel(self.x) - viewport.width // 2, self._pixel(self.y) - viewport.height // 2

    def cell_at(self, viewport: Viewport, side: int, px: int, py: int) -> tuple[int, int] | None:
        left, top = self.corner(viewport)
        x, y = ((2 * pixel + 1) * side // (2 * self.size) for pixel in (left + px, top + py))
        return (x, y) if 0 <= x < side and 0 <= y < side else None

    def edge(self, side: int, index: int) -> int:
        """The first pixel of the whole picture that shows column or row `index`, or a later one."""
        return -((side - 2 * index * self.size) // (2 * side))

    def cuts(self, viewport: Viewport, side: int, step: int) -> list[list[int]]:
        """Across and down, the pixels in view at which every `step`-th cell begins. For close views only."""
        found = []
        for first, length in zip(self.corner(viewport), viewport, strict=True):
            block, lead = divmod(max(first, 0) * side, self.size * step)
            begin, pitch = max(-first, 0) - lead / side, self.size * step / side
            count = min(side // step - block, int((length - begin) / pitch) + 1)
            found.append([math.ceil(begin + k * pitch - 0.5) for k in range(1, count)])
        return found

    def visible_region(self, viewport: Viewport, side: int) -> Region:
        (x, right), (y, bottom) = (
            (max(first, 0) * side // self.size, min(-(-(first + length) * side // self.size), side))
            for first, length in zip(self.corner(viewport), viewport, strict=True)
        )
        return x, y, right - x, bottom - y

    def middle_cell(self, side: int) -> tuple[int, int]:
        return self.x * side >> _BITS, self.y * side >> _BITS

    def middle(self) -> tuple[float, float]:
        """As shares of the side."""
        return self.x / _WHOLE, self.y / _WHOLE

    def centred(self, x: Fraction, y: Fraction) -> "Camera":
        """On a place given as shares of the side."""
        return Camera(self.size, _inside(int(x * _WHOLE)), _inside(int(y * _WHOLE)))

    def on_cell(self, side: int, x: int, y: int) -> "Camera":
        return self.centred(*middle_of((x, y, 1, 1), side))

    def close_on(self, side: int, x: int, y: int) -> "Camera":
        """On a cell, and near enough to see it."""
        return Camera(max(self.size, side * _CLOSE_CELL)).on_cell(side, x, y)

    def snug(self, viewport: Viewport) -> "Camera":
        """Moved just enough to leave no needless margin beside the grid."""
        x, y = (
            max(margin := min((length << _BITS) // (2 * self.size), _WHOLE // 2), min(place, _WHOLE - margin))
            for place, length in zip((self.x, self.y), viewport, strict=True)
        )
        return Camera(self.size, x, y)

    def panned(self, right: int, down: int) -> "Camera":
        """With the picture moved so many pixels."""
        x, y = self.x - (right << _BITS) // self.size, self.y - (down << _BITS) // self.size
        return Camera(self.size, _inside(x), _inside(y))

    def resized(self, size: int, right: int = 0, down: int = 0) -> "Camera":
        """Zoomed so that the point so many pixels from the middle stays where it is."""

        def moved(middle: int, offset: int) -> int:
            return _inside(middle + (offset << _BITS) // self.size - (offset << _BITS) // size)

        return Camera(size, moved(self.x, right), moved(self.y, down))

    def zoomed(self, doublings: float, viewport: Viewport, side: int, right: int = 0, down: int = 0) -> "Camera":
        smallest, largest = size_range(viewport, side)
        size = max(smallest, min(scaled(self.size, doublings), largest))
        return self.resized(size, right, down)

    def limited(self, viewport: Viewport, side: int) -> "Camera":
        """What is really shown: never the inside of a single cell, never a speck."""
        smallest, largest = size_range(viewport, side)
        return replace(self, size=max(smallest, min(self.size, largest)))

    def _pixel(self, place: int) -> int:
        # Rounding just off the half keeps a pan by whole pixels from flickering between two results.
        return (place * self.size + _WHOLE * 7 // 16) >> _BITS


def middle_of(region: Region, side: int) -> tuple[Fraction, Fraction]:
    """As shares of the side."""
    x, y, width, height = region
    return Fraction(2 * x + width, 2 * side), Fraction(2 * y + height, 2 * side)


def size_range(viewport: Viewport, side: int) -> tuple[int, int]:
    fit = Camera.fitting(viewport).size
    return max(1, min(fit // 2, side)), max(fit, side * _LARGEST_CELL)


def scaled(size: int, doublings: float) -> int:
    """`size` × 2^`doublings`, changed by at least a pixel so that a tiny picture can still grow."""
    whole = math.floor(doublings)
    exact = size * Fraction(2 ** (doublings - whole)) * Fraction(2) ** whole
    return math.ceil(exact) if doublings > 0 else math.floor(exact)


def _inside(place: int) -> int:
    return max(0, min(place, _WHOLE - 1))
