"""The fractal done step by step on lists of strings, sharing no code with the product."""

import random
from functools import cache
from itertools import product

import numpy as np

START = ".#./..#/###"


def variants(rows):
    for _ in range(4):
        rows = tuple("".join(row[k] for row in reversed(rows)) for k in range(len(rows)))
        yield rows
        yield rows[::-1]


def read_rules(text):
    """From every orientation of a block to its output and its line."""
    rules = {}
    for number, line in enumerate(text.splitlines(), 1):
        block, output = (tuple(side.split("/")) for side in line.split(" => "))
        for variant in variants(block):
            rules.setdefault(variant, (output, number))
    return rules


def blocks_of(grid):
    size = 3 if len(grid) % 2 else 2
    corners = range(0, len(grid), size)
    return [[tuple(row[x : x + size] for row in grid[y : y + size]) for x in corners] for y in corners]


def step(rules, grid):
    """Raises KeyError for a missing rule."""
    outputs = [[rules[block][0] for block in band] for band in blocks_of(grid)]
    return ["".join(parts) for band in outputs for parts in zip(*band, strict=True)]


def grids(text, start, last):
    """Iterations 0 to `last`, or as many of them as the rules reach."""
    rules, found = read_rules(text), [start.split("/")]
    try:
        while len(found) <= last:
            found.append(step(rules, found[-1]))
    except KeyError:
        pass
    return found


def rows_of(cells):
    return ["".join(".#"[cell] for cell in row) for row in cells.tolist()]


def random_square(rng, side):
    return "/".join("".join(rng.choices("#.", k=side)) for _ in range(side))


@cache
def random_rulebook(seed, kept=1.0):
    rng, seen, lines = random.Random(seed), set(), []
    for side in (2, 3):
        for block in product(["".join(row) for row in product("#.", repeat=side)], repeat=side):
            if block not in seen:
                seen.update(variants(block))
                if rng.random() < kept:
                    lines.append(f"{'/'.join(rng.choice(list(variants(block))))} => {random_square(rng, side + 1)}")
    return "\n".join(lines) + "\n"


def colours_in(picture):
    """The different [r, g, b] of a picture, in order. Sorting them as single numbers is far quicker than as rows."""
    packed = np.unique(picture @ np.array([1 << 16, 1 << 8, 1]))
    return [[colour >> 16, colour >> 8 & 255, colour & 255] for colour in packed.tolist()]
