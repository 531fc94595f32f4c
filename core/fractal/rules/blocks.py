"""Blocks, their eight orientations, and the 108 shapes that they fall into."""

import itertools

# Mirroring is left to right and comes first; turns are clockwise.
ORIENTATIONS = (
    "as it stands",
    "turned 90°",
    "turned 180°",
    "turned 270°",
    "mirrored",
    "mirrored, turned 90°",
    "mirrored, turned 180°",
    "mirrored, turned 270°",
)


def orientations(block: str) -> list[str]:
    """The block in each of ORIENTATIONS."""
    found = []
    for rows in (block.split("/"), [row[::-1] for row in block.split("/")]):
        for _ in range(4):
            found.append("/".join(rows))
            rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    return found


def all_blocks(side: int) -> list[str]:
    """Every block, in the order of its cells read as a binary number."""
    rows = ["".join(cells) for cells in itertools.product(".#", repeat=side)]
    return ["/".join(block) for block in itertools.product(rows, repeat=side)]


def _number_shapes() -> tuple[list[str], dict[str, int]]:
    shapes: list[str] = []
    shape_of: dict[str, int] = {}
    for block in all_blocks(2) + all_blocks(3):
        if block not in shape_of:
            shape_of.update(dict.fromkeys(orientations(block), len(shapes)))
            shapes.append(block)
    return shapes, shape_of


# One block of each shape, the six 2×2 ones first, and every block's place in that list.
SHAPES, SHAPE_OF = _number_shapes()
SMALL_SHAPES = 6
