"""Wrong programs, as people write them. Each makes the next grid from rows of text; `printers` prints them.

A program is listed with the signs or mistakes of which any one describes its bug.
"""

from functools import cache

import numpy as np

WRONG = {}


def bug(*causes):
    def listed(program):
        WRONG[program.__name__] = program, causes
        return program

    return listed


def turn(rows):
    return _turned(tuple(rows))


@cache
def _turned(rows):
    return tuple("".join(column) for column in zip(*rows[::-1], strict=True))


def mirror(rows):
    return tuple(row[::-1] for row in rows)


def transpose(rows):
    return tuple(map("".join, zip(*rows, strict=True)))


def turns(rows):
    return [rows, turn(rows), turn(turn(rows)), turn(turn(turn(rows)))]


def find(book, block):
    return next(book[way] for way in turns(block) + turns(mirror(block)) if way in book)


def size_for(grid):
    return 2 if len(grid) % 2 == 0 else 3


def split(grid, size=None):
    size = size or size_for(grid)
    corners = range(0, len(grid), size)
    return [[tuple(row[x : x + size] for row in grid[y : y + size]) for x in corners] for y in corners]


def glue(outputs):
    return ["".join(parts) for band in outputs for parts in zip(*band, strict=True)]


def each_block(grid, replace, size=None):
    return glue([[replace(block) for block in band] for band in split(grid, size)])


def empty(side):
    return ("." * side,) * side


def right(book, grid):
    return each_block(grid, lambda block: find(book, block))


def written(book, grid, places):
    """Copies each output into a blank grid at the corner that `places` gives."""
    size, blocks = size_for(grid), split(grid)
    new = [list(row) for row in empty(len(blocks) * (size + 1))]
    for r, c, top, left in places(len(blocks), size):
        for y, row in enumerate(find(book, blocks[r][c])):
            new[top + y][left : left + size + 1] = row
    return ["".join(row) for row in new]


@bug("three-before-two")
def three_first(book, grid):
    return each_block(grid, lambda block: find(book, block), 3 if len(grid) % 3 == 0 else 2)


@bug("no-rule")
def never_mirrors(book, grid):
    table = {way: output for block, output in book.items() for way in turns(block)}
    return each_block(grid, lambda block: table["/".join(block)] if block not in table else table[block])


@bug("no-rule")
def only_flips(book, grid):
    table = {way: out for block, out in book.items() for way in (block, block[::-1], mirror(block))}
    return each_block(grid, table.__getitem__)


@bug("no-rule")
def turns_by_transposing(book, grid):
    table = {way: out for b, out in book.items() for way in (b, transpose(b), mirror(b), transpose(mirror(b)))}
    return each_block(grid, table.__getitem__)


@bug("blank-output")
def blank_without_a_rule(book, grid):
    return each_block(grid, lambda block: book.get(block, empty(len(block) + 1)))


@bug("block-kept", "blank-output")
def keeps_an_unmatched_block(book, grid):
    return each_block(grid, lambda block: book.get(block, (*(f"{row}." for row in block), "." * (len(block) + 1))))


@bug("turned-output")
def turns_the_output_with_the_rule(book, grid):
    table = {}
    for block, output in book.items():
        table.update(zip(turns(mirror(block)) + turns(block), turns(mirror(output)) + turns(output), strict=True))
    return each_block(grid, table.__getitem__)


@bug("turned-output")
def writes_x_for_y(book, grid):
    return each_block(grid, lambda block: transpose(find(book, block)))


@bug("turned-output")
def reads_bits_backwards(book, grid):
    return each_block(grid, lambda block: mirror(find(book, block)))


@bug("other-rule")
def matches_by_count(book, grid):
    table = {(len(block), "".join(block).count("#")): output for block, output in book.items()}
    return each_block(grid, lambda block: table[len(block), "".join(block).count("#")])


@bug("other-rule")
def matches_sorted_rows(book, grid):
    table = {tuple(sorted(row.count("#") for row in way)): out for b, out in book.items() for way in turns(b)}
    return each_block(grid, lambda block: table[tuple(sorted(row.count("#") for row in block))])


@bug("other-rule")
def falls_through_to_the_last_rule(book, grid):
    def replace(block):
        sized = [pattern for pattern in book if len(pattern) == len(block)]
        return book[next((pattern for pattern in sized if pattern in turns(block)), sized[-1])]

    return each_block(grid, replace)


@bug("flat-split")
def cuts_by_reshaping(book, grid):
    size = size_for(grid)
    blocks = np.array([list(row) for row in grid]).reshape(len(grid) // size, -1, size, size)
    return glue([[find(book, tuple(map("".join, block))) for block in band] for band in blocks])


@bug("flat-join")
def joins_by_reshaping(book, grid):
    cells = "".join("".join(find(book, block)) for band in split(grid) for block in band)
    side = round(len(cells) ** 0.5)
    return [cells[at : at + side] for at in range(0, len(cells), side)]


@bug("stride-of-one")
def forgets_to_multiply(book, grid):
    size = size_for(grid)
    across = range(len(grid) // size)
    return glue([[find(book, tuple(row[x : x + size] for row in grid[y : y + size])) for x in across] for y in across])


@bug("misplaced-output")
def loops_over_columns_first(book, grid):
    return glue([[find(book, block) for block in band] for band in zip(*split(grid), strict=True)])


@bug("misplaced-output")
def pops_from_a_stack(book, grid):
    blocks = split(grid)
    stack = [find(book, block) for band in blocks for block in band]
    return glue([[stack.pop() for _ in band] for band in blocks])


@bug("misplaced-output")
def uses_the_row_index_twice(book, grid):
    blocks = split(grid)
    return glue([[find(book, blocks[r][r]) for _ in blocks] for r in range(len(blocks))])


@bug("repeated-rows")
def shares_one_row(book, grid):
    rows = right(book, grid)
    new = [["."] * len(rows)] * len(rows)
    for y, row in enumerate(rows):
        new[y][:] = row
    return ["".join(row) for row in new]


@bug("overlapping-outputs")
def writes_at_the_old_stride(book, grid):
    return written(book, grid, lambda n, size: [(r, c, r * size, c * size) for r in range(n) for c in range(n)])


@bug("blank-output")
def stops_one_block_short(book, grid):
    def places(n, size):
        return [(r, c, r * (size + 1), c * (size + 1)) for r in range(n) for c in range(max(n - 1, 1))]

    return written(book, grid, places)


@bug("clipped-output")
def copies_only_the_old_size(book, grid):
    return each_block(grid, lambda block: (*(f"{row[:-1]}." for row in find(book, block)[:-1]), "." * (len(block) + 1)))


@bug("wrong-side")
def stacks_the_outputs_of_a_band(book, grid):
    return [row for band in split(grid) for row in glue([[find(book, block) for block in band]])][: len(grid) + 1]


@bug("wrong-side")
def slides_a_window(book, grid):
    size = size_for(grid)
    corners = range(min(len(grid) - size + 1, 9))
    return glue(
        [[find(book, tuple(row[x : x + size] for row in grid[y : y + size])) for x in corners] for y in corners]
    )


@bug("wrong-side")
def always_enhances_the_start(book, _grid):
    return right(book, [".#.", "..#", "###"])


@bug("inverted")
def reads_outputs_inverted(book, grid):
    return [row.translate(str.maketrans("#.", ".#")) for row in right(book, grid)]


@bug("extra-cells")
def never_clears_its_buffer(book, grid):
    old = [row.ljust(99, ".") for row in grid] + ["." * 99] * 99
    return ["".join(map(min, row, before)) for row, before in zip(right(book, grid), old, strict=False)]


@bug("stopped")
def allocates_one_more(book, grid):
    new = [None] * (len(grid) + 1)
    for y, row in enumerate(right(book, grid)):
        new[y] = row
    return new
