"""Surprise me: generates symmetric rulebooks, and picks those whose pictures have visible structure.

Only thirteen rules shape the picture: the six for 2×2 blocks, and those for their six outputs and the start. If all
their outputs have a symmetry, so has every iteration. Thousands of such designs are drawn at once and judged by
their substitution alone, without being rendered.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from core.fractal.rules.blocks import SHAPE_OF, SHAPES, SMALL_SHAPES
from core.fractal.rules.patterns import DEFAULT_START, Cells, to_pattern
from core.fractal.rules.rulebook import Rulebook, parse_rulebook
from core.fractal.rules.stepping import cut, join, match

SURPRISE_ITERATION = 18
# Each lists the orientations, as indices into ORIENTATIONS, that leave an output as it is.
_SYMMETRIES = {"full": (0, 1, 2, 3, 4, 5, 6, 7), "mirror": (0, 4), "diagonals": (0, 2, 5, 7), "mirrors": (0, 2, 4, 6)}
_SHEET = ("full", "diagonals", "full", "mirrors", "mirror", "full", "diagonals", "full")
_DRAWN, _SHORTLIST = 2000, 200
_LEVELS = 4
_MOST_ALIKE = 0.6
# Without some luck, the same few favourites would lead every sheet.
_LEAST_LUCK = 0.6

Floats = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class RulebookDesign:
    symmetry: str
    small: Cells  # [6, 3, 3]: the outputs of the 2×2 rules
    large: Cells  # [7, 4, 4]: the outputs for those six, and for the start

    @cached_property
    def rulebook(self) -> Rulebook:
        """Complete, so that another start or an edit never meets a missing rule."""
        spare = _symmetric(np.random.default_rng(0), self.symmetry, (len(SHAPES),), 4)
        outputs = [*self.small, *spare[SMALL_SHAPES:]]
        for shape, output in reversed(list(zip(_shapes_read(self.small), self.large, strict=True))):
            outputs[shape] = output
        rules = zip(SHAPES, map(to_pattern, outputs), strict=True)
        return parse_rulebook("".join(f"{block} => {output}\n" for block, output in rules))


def surprises(count: int, seed: int | None = None) -> Iterator[RulebookDesign]:
    """Designs of several symmetries, no two of which look alike. Each symmetry is searched when its turn comes."""
    rng = np.random.default_rng(seed)
    wanted = [_SHEET[k % len(_SHEET)] for k in range(count)]
    waiting: dict[str, list[RulebookDesign]] = {}
    chosen: list[RulebookDesign] = []
    for symmetry in wanted:
        if symmetry not in waiting:
            small, large = (_symmetric(rng, symmetry, (_DRAWN, many), side) for many, side in ((6, 3), (7, 4)))
            waiting[symmetry] = _choose(
                rng, RulebookDesign(symmetry, small, large), wanted.count(symmetry), unlike=chosen
            )
            chosen += waiting[symmetry]
        yield waiting[symmetry].pop(0)


def more_like(design: RulebookDesign, count: int, seed: int | None = None) -> list[RulebookDesign]:
    """Designs that differ from this one in a few cells, and still resemble it."""
    rng = np.random.default_rng(seed)
    small = design.small ^ _symmetric(rng, design.symmetry, (_DRAWN, 6), 3, on=0.08)
    large = design.large ^ _symmetric(rng, design.symmetry, (_DRAWN, 7), 4, on=0.08)
    return _choose(rng, RulebookDesign(design.symmetry, small, large), count, unlike=[design], related=True)


def _symmetric(rng: np.random.Generator, symmetry: str, many: tuple[int, ...], side: int, on: float = 0.5) -> Cells:
    orbits = _orbits(symmetry, side)
    cells: Cells = (rng.random((*many, orbits.max() + 1), np.float32) < on).view(np.uint8)[..., orbits]
    return cells


@cache
def _orbits(symmetry: str, side: int) -> NDArray[np.intp]:
    """Numbers a square's cells so that those which the symmetry exchanges are equal."""
    places = np.arange(side * side).reshape(side, side)
    images = [np.rot90(places[:, ::-1] if k >= 4 else places, -k) for k in _SYMMETRIES[symmetry]]
    return np.unique(np.min(images, axis=0), return_inverse=True)[1].reshape(side, side)


def _shapes_read(small: Cells) -> NDArray[np.uint8]:
    """Of the blocks that `RulebookDesign.large` is for. Where two are of one shape, the first one's output counts."""
    return np.insert(match(small), SMALL_SHAPES, SHAPE_OF[DEFAULT_START], axis=-1)


def _choose(
    rng: np.random.Generator, drawn: RulebookDesign, count: int, unlike: list[RulebookDesign], *, related: bool = False
) -> list[RulebookDesign]:
    """The best of many designs, stacked in one, that are no near copy of each other or of those given."""
    children, densities = _substitutions(drawn.small, drawn.large)
    merit = _merit(children, densities)
    best = np.unique(merit.round(9), return_index=True)[1][-_SHORTLIST:]
    faces, merit = _faces(children[best], densities[best]), merit[best] * rng.uniform(_LEAST_LUCK, 1, len(best))
    alike = np.zeros(len(best))
    for other in unlike:
        likeness = faces @ _faces(*_substitutions(other.small[None], other.large[None]))[0]
        alike = np.maximum(alike, abs(likeness))
        merit *= likeness.clip(0.02) if related else 1
    chosen = []
    for _ in range(count):
        k = np.argmax((merit + 1e-9) * np.clip((1 - alike) / (1 - _MOST_ALIKE), 0, 1))
        chosen.append(RulebookDesign(drawn.symmetry, drawn.small[best[k]], drawn.large[best[k]]))
        alike = np.maximum(alike, abs(faces @ faces[k]))
    return chosen


def _substitutions(small: Cells, large: Cells) -> tuple[NDArray[np.uint8], Floats]:
    """[design, symbol, 3, 3]: the nine that each symbol and the start become; [design, symbol]: their density."""
    design, shapes = np.arange(len(small))[:, None], _shapes_read(small)
    large = large[design, (shapes[:, :, None] == shapes[:, None, :]).argmax(axis=-1)]
    children = match(cut(join(small[design[..., None, None], match(cut(large, 2))]), 2))
    return children, small.mean(axis=(2, 3))[design[..., None, None], children[:, :SMALL_SHAPES]].mean(axis=(2, 3))


def _merit(children: NDArray[np.uint8], densities: Floats) -> Floats:
    """High where every scale has its share of the contrast, in several shades of which none fills the picture.

    Noise has all its contrast at the finest scale, and a flat design has it at the coarsest.
    """
    steps = (children.reshape(-1, 7, 9, 1) == np.arange(SMALL_SHAPES)).mean(axis=2)
    shares, means = [steps[:, SMALL_SHAPES]], [densities]
    for _ in range(_LEVELS - 1):
        shares.append(np.einsum("ds,dst->dt", shares[-1], steps[:, :SMALL_SHAPES]))
        means.insert(0, np.einsum("dst,dt->ds", steps[:, :SMALL_SHAPES], means[0]))
    seen = np.where(shares[-1] > 0, densities, np.nan)
    span = np.maximum(np.nanmax(seen, axis=1) - np.nanmin(seen, axis=1), 0.02)
    mean = (shares[-1] * densities).sum(axis=1, keepdims=True)
    variances = [(share * (value - mean) ** 2).sum(axis=1) for share, value in zip(shares, means, strict=True)]
    contrasts = np.sqrt(np.maximum(np.diff(variances, axis=0, prepend=0), 0)) / span
    same_shade = abs(densities[:, :, None] - densities[:, None, :]) < 0.12 * span[:, None, None]
    variety = np.maximum(1 - np.einsum("ds,dst,dt->d", shares[-1], same_shade, shares[-1]), 0)
    calm = 1 - 1.5 * np.maximum(contrasts[-1] - 0.2, 0)
    pallor = np.maximum((mean[:, 0] - np.nanmin(seen, axis=1)) / span - 0.5, 0)
    merit: Floats = np.cbrt(np.minimum(contrasts[:-1], 0.2).prod(axis=0)) * variety**0.7 * calm * (1 - pallor)
    return merit * _texture(children, densities, shares[-1], span)


def _texture(children: NDArray[np.uint8], densities: Floats, shares: Floats, span: Floats) -> Floats:
    """Low for a picture that is mostly flat or mere stripes: its shade must change both across and down."""
    shades = densities[np.arange(len(children))[:, None, None, None], children[:, :SMALL_SHAPES]]
    crossed = abs(np.diff(np.diff(shades, axis=2), axis=3)).max(axis=(2, 3)) > 0.2 * span[:, None]
    solid = (children[:, :SMALL_SHAPES] == np.arange(SMALL_SHAPES)[:, None, None]).all(axis=(2, 3))
    textured: Floats = np.minimum((shares * crossed).sum(axis=1), 0.72) - 0.3 * (shares * solid).sum(axis=1)
    return textured.clip(0)


def _faces(children: NDArray[np.uint8], densities: Floats) -> Floats:
    """Coarse pictures, scaled so that the product of two is their correlation."""
    design, symbols = np.arange(len(children))[:, None, None], children[:, SMALL_SHAPES]
    for _ in range(2):
        symbols = join(children[design, symbols])
    faces = densities[design, symbols].reshape(len(children), -1)
    faces -= faces.mean(axis=1, keepdims=True)
    scaled: Floats = faces / (np.linalg.norm(faces, axis=1, keepdims=True) + 1e-12)
    return scaled
