"""Surprise me: generates symmetric rulebooks, and picks those whose pictures have visible structure.

Only thirteen rules shape the picture: the six for 2×2 blocks, and those for their six outputs and the start. If all
their outputs have a symmetry, so has every iteration. Thousands of such designs are drawn at once and judged by
their substitution alone, without being rendered.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fractal.rules.blocks import SHAPE_OF, SHAPES, SMALL_SHAPES, all_blocks, orientations
from core.fractal.rules.editing import from_motif, from_rules, motif_of, with_start
from core.fractal.rules.patterns import DEFAULT_START, Cells, side_of, to_cells, to_pattern
from core.fractal.rules.rulebook import Rulebook
from core.fractal.rules.stepping import cut, join, match, turned
from core.fractal.rules.symmetry import FULL, Symmetry, orbits, output_symmetries, rulebook_symmetry, symmetry_of

SURPRISE_ITERATION = 18
_MIRROR, _DIAGONALS, _MIRRORS = frozenset({0, 4}), frozenset({0, 2, 5, 7}), frozenset({0, 2, 4, 6})
_SHEET = FULL, _DIAGONALS, FULL, _MIRRORS, _MIRROR, FULL, _DIAGONALS, FULL
_DRAWN, _RELATIVES_DRAWN, _SHORTLIST = 2000, 700, 200
_LEVELS = 4
_MOST_ALIKE = 0.6
_LEAST_MERIT = 1e-4  # so that likeness still counts among designs that have none
# Without some luck, the same few favourites would lead every sheet.
_LEAST_LUCK = 0.6
_CHANGES = 2.5  # in a relative, on average: a cell of a 3×3 output or a quarter of a 4×4, with its mirror images
_FEWEST_IN_MOTIF = 5

Floats = NDArray[np.float64]


class _Designs(NamedTuple):
    small: Cells  # [design, 6, 3, 3]: the outputs of the 2×2 rules
    large: Cells  # [design, 7, 4, 4]: the outputs for those six, and for the start
    start: str = DEFAULT_START  # one block

    def only(self, places: NDArray[np.intp] | list[int]) -> "_Designs":
        return _Designs(self.small[places], self.large[places], self.start)

    def shapes_read(self) -> NDArray[np.uint8]:
        """Of the blocks that `large` is for. Where two are of one shape, the first one's output counts."""
        return np.insert(match(self.small), SMALL_SHAPES, SHAPE_OF[self.start], axis=-1)

    def rulebooks(self, spare: list[str]) -> Iterator[Rulebook]:
        """With `spare` for the other outputs, so that another start or an edit never meets a missing rule."""
        for small, large, shapes in zip(self.small, self.large, self.shapes_read(), strict=True):
            outputs = [*map(to_pattern, small), *spare[SMALL_SHAPES:]]
            for shape, output in zip(shapes[::-1], large[::-1], strict=True):
                outputs[shape] = to_pattern(output)
            yield from_rules(zip(SHAPES, outputs, strict=True))


def surprises(count: int, seed: int | None = None) -> Iterator[Rulebook]:
    """Of several symmetries, and no two that look alike. Each symmetry is searched when its turn comes."""
    rng = np.random.default_rng(seed)
    wanted = [_SHEET[k % len(_SHEET)] for k in range(count)]
    waiting: dict[Symmetry, Iterator[Rulebook]] = {}
    chosen: list[_Designs] = []
    for symmetry in wanted:
        if symmetry not in waiting:
            drawn = _Designs(_symmetric(rng, symmetry, (_DRAWN, 6), 3), _symmetric(rng, symmetry, (_DRAWN, 7), 4))
            chosen.append(_choose(rng, drawn, wanted.count(symmetry), unlike=chosen))
            waiting[symmetry] = chosen[-1].rulebooks(_spare_outputs(symmetry))
        yield next(waiting[symmetry])


def more_like(rulebook: Rulebook, count: int, seed: int | None = None) -> Iterator[Rulebook]:
    """Rulebooks that differ from this one in a few cells, keep its symmetry and its start, and still resemble it."""
    rng = np.random.default_rng(seed)
    motif = motif_of(rulebook)
    for relative in map(from_motif, _motifs_like(rng, motif)[:count]) if motif else _relatives(rng, rulebook, count):
        yield with_start(relative, rulebook.start)


def _motifs_like(rng: np.random.Generator, motif: str) -> list[str]:
    """The nearest first. A change to one output would only break the rules that carry the motif."""
    symmetry, own = symmetry_of(motif), orientations(motif)
    others = [block for block in all_blocks(3) if _FEWEST_IN_MOTIF <= block.count("#") < 9 and block not in own]
    others = [
        block for block in others if all(len(set(seen.split("/"))) > 1 for seen in orientations(block)[:2])
    ]  # no stripes

    def distance(other: str) -> float:
        lost = len(symmetry - symmetry_of(other))
        return sum(a != b for a, b in zip(motif, other, strict=True)) + 0.6 * lost + 2 * rng.random()

    nearest: dict[int, str] = {}
    for other in sorted(others, key=distance):
        nearest.setdefault(SHAPE_OF[other], other)
    return list(nearest.values())


def _relatives(rng: np.random.Generator, rulebook: Rulebook, count: int) -> Iterator[Rulebook]:
    symmetry = rulebook_symmetry(rulebook)
    outputs = _spare_outputs(symmetry)
    for rule, has in output_symmetries(rulebook, rulebook.rules.values()):
        if symmetry <= has:
            outputs[SHAPE_OF[rule.block]] = rule.output
    # A larger start grows from the same six blocks, so the usual one can stand in for it.
    start = rulebook.start if side_of(rulebook.start) == 3 else DEFAULT_START
    small = np.array([to_cells(output) for output in outputs[:SMALL_SHAPES]])
    large = np.array([to_cells(outputs[shape]) for shape in (*match(small), SHAPE_OF[start])])
    on = _CHANGES / (6 * (orbits(symmetry, 3).max() + 1) + 7 * (orbits(symmetry, 2).max() + 1))
    toggled = _symmetric(rng, symmetry, (_RELATIVES_DRAWN, 6), 3, on)
    redrawn = _symmetric(rng, symmetry, (_RELATIVES_DRAWN, 7), 2, on).repeat(2, axis=-1).repeat(2, axis=-2)
    drawn = _Designs(
        small ^ toggled, np.where(redrawn, _symmetric(rng, symmetry, (_RELATIVES_DRAWN, 7), 4), large), start
    )
    # An output that was symmetric only through the blocks that it led to may no longer be.
    children, _ = _substitutions(drawn)
    drawn = drawn.only(np.flatnonzero(np.all([turned(children, k) == children for k in symmetry], axis=(0, 2, 3, 4))))
    parent = _Designs(small[None], large[None], start)
    return _choose(rng, drawn, count, unlike=[parent], related=True).rulebooks(outputs)


def _spare_outputs(symmetry: Symmetry) -> list[str]:
    rng = np.random.default_rng(0)
    sides = (SMALL_SHAPES, 3), (len(SHAPES) - SMALL_SHAPES, 4)
    return [to_pattern(cells) for many, side in sides for cells in _symmetric(rng, symmetry, (many,), side)]


def _symmetric(
    rng: np.random.Generator, symmetry: Symmetry, many: tuple[int, ...], side: int, on: float = 0.5
) -> Cells:
    orbit = orbits(symmetry, side)
    cells: Cells = (rng.random((*many, orbit.max() + 1), np.float32) < on).view(np.uint8)[..., orbit]
    return cells


def _choose(
    rng: np.random.Generator, drawn: _Designs, count: int, unlike: list[_Designs], *, related: bool = False
) -> _Designs:
    """The best of many designs that are no near copy of each other or of those given."""
    children, densities = _substitutions(drawn)
    merit = _merit(children, densities) + _LEAST_MERIT
    others = [_thumbnails(*_substitutions(other)) for other in unlike]
    if related:
        merit *= (_thumbnails(children, densities) @ others[0][0]).clip(0.02) ** 2
    best = np.unique(merit.round(12), return_index=True)[1][-_SHORTLIST:]
    if len(best) < count:
        best = np.arange(min(len(merit), _SHORTLIST))
    thumbnails, merit = (
        _thumbnails(children[best], densities[best]),
        merit[best] * rng.uniform(_LEAST_LUCK, 1, len(best)),
    )
    alike = np.zeros(len(best))
    for other in others:
        alike = np.maximum(alike, abs(thumbnails @ other.T).max(axis=1))
    chosen = []
    for _ in range(count):
        k = np.argmax(merit * np.clip((1 - alike) / (1 - _MOST_ALIKE), 1e-6, 1))
        chosen.append(best[k])
        alike, merit[k] = np.maximum(alike, abs(thumbnails @ thumbnails[k])), 0
    return drawn.only(chosen)


def _substitutions(designs: _Designs) -> tuple[NDArray[np.uint8], Floats]:
    """[design, symbol, 3, 3]: the nine that each symbol and the start become; [design, symbol]: their density."""
    small, large, _ = designs
    design, shapes = np.arange(len(small))[:, None], designs.shapes_read()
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


def _thumbnails(children: NDArray[np.uint8], densities: Floats) -> Floats:
    """Coarse pictures, scaled so that the product of two is their correlation."""
    design, symbols = np.arange(len(children))[:, None, None], children[:, SMALL_SHAPES]
    for _ in range(2):
        symbols = join(children[design, symbols])
    thumbnails = densities[design, symbols].reshape(len(children), -1)
    thumbnails -= thumbnails.mean(axis=1, keepdims=True)
    scaled: Floats = thumbnails / (np.linalg.norm(thumbnails, axis=1, keepdims=True) + 1e-12)
    return scaled
