"""Whole programs, each with its own way to store a grid and to print it.

Each takes the input's text, and hands every new grid to `watch`, so that a test knows where it really goes wrong.
Those listed with no cause are right.
"""

import logging
import sys
from collections import defaultdict
from itertools import product

import numpy as np

from tests.core.fractal.check.programs.wrong import each_block, find, glue, mirror, right, size_for, split, turn, turns

WHOLE = {}
START = (".#.", "..#", "###")


def program(*causes):
    def listed(function):
        WHOLE[function.__name__] = function, causes
        return function

    return listed


def parse(text):
    return dict(tuple(tuple(side.split("/")) for side in line.split(" => ")) for line in text.splitlines())


def array(pattern):
    return np.array([[cell == "#" for cell in row] for row in pattern], int)


def rows(cells):
    return ["".join(".#"[int(cell)] for cell in row) for row in cells]


def lit(grid):
    return sum(row.count("#") for row in grid)


@program("no-rule")
def flips_both_ways_instead_of_turning(text, watch):
    book = {}
    for block, output in parse(text).items():
        a = array(block)
        for way in (a, np.fliplr(a), np.flipud(a), np.rot90(a, 2)):
            book[way.astype(np.uint8).tobytes()] = array(output)
    grid = array(START)
    for i in range(5):
        k = 3 if len(grid) % 2 else 2
        parts = [np.hsplit(band, len(grid) // k) for band in np.vsplit(grid, len(grid) // k)]
        grid = np.block([[book[part.astype(np.uint8).tobytes()] for part in band] for band in parts])
        watch(rows(grid))
        print(i, grid.shape, grid.sum())


@program("misplaced-output", "blocks-transposed")
def stacks_along_the_wrong_axis(text, watch):
    book, grid = parse(text), START
    for i in range(1, 6):
        cells = np.hstack([np.vstack([array(find(book, block)) for block in band]) for band in split(grid)])
        watch(grid := rows(cells))
        print(f"Grid #{i} ({len(grid)}x{len(grid)}):")
        print(np.where(cells, "#", "."))


@program("wrong-side", "blank-output")
def sizes_a_set_by_its_last_cell(text, watch):
    book, grid = parse(text), START
    for i in range(5):
        on = {(x, y) for y, row in enumerate(right(book, grid)) for x, cell in enumerate(row) if cell == "#"}
        side = max(max(place) for place in on)
        watch(grid := ["".join(".#"[(x, y) in on] for x in range(side)) for y in range(side)])
        print("t =", i + 1)
        print("\n".join(grid))


@program("other-rule")
def hashes_rows_without_a_shift(text, watch):
    def key(block):
        return len(block), sum(int(row.replace("#", "1").replace(".", "0"), 2) for row in block)

    book = {key(way): out for block, out in parse(text).items() for way in turns(block) + turns(mirror(block))}
    grid = START
    for i in range(5):
        watch(grid := each_block(grid, lambda block: book[key(block)]))
        for row in grid:
            print(f"DEBUG {i}: {row}")
    print("pixels:", lit(grid))


@program("other-rule")
def confuses_small_and_large_keys(text, watch):
    def key(block):
        return int("".join(block).replace("#", "1").replace(".", "0"), 2)

    book = {key(way): out for block, out in parse(text).items() for way in turns(block) + turns(mirror(block))}
    grid = START
    for i in range(5):
        watch(grid := each_block(grid, lambda b: [row[: len(b) + 1] for row in book[key(b)][: len(b) + 1]]))
        print(f"=== {i + 1} ===", *grid, sep="\n")


@program("misplaced-output", "other-rule")
def reuses_the_last_output(text, watch):
    book = {way: out for block, out in parse(text).items() for way in turns(block) + turns(mirror(block))[:3]}
    grid, output = START, find(parse(text), START)
    for _ in range(5):
        outputs = []
        for band in split(grid):
            outputs.append([])
            for block in band:
                output = book[block] if block in book and (len(block) == 3 or block[0] != ".#") else output
                outputs[-1].append(output if len(output) > len(block) and len(output) < len(block) + 2 else book[block])
        watch(grid := glue(outputs))
        print(" | ".join(grid), "=>", lit(grid))


@program("other-start")
def types_the_start_wrongly(text, watch):
    book, grid = parse(text), [".#.", "..#", "##."]
    watch(grid, 0)
    print("Initial grid:", *grid, sep="\n")
    for i in range(5):
        watch(grid := right(book, grid))
        print(f"After step {i + 1}, {lit(grid)} pixels are on.")


@program("stray-characters")
def keeps_the_newline_of_each_rule(text, watch):
    book = dict(tuple(tuple(side.split("/")) for side in line.split(" =>")) for line in text.splitlines())
    grid = START
    for i in range(5):
        watch(grid := right(book, grid))
        print("iteration", i + 1, grid)


@program("blank-output", "misplaced-output")
def forgets_the_column_offset(text, watch):
    book, grid = parse(text), START
    for i in range(5):
        cells, k = defaultdict(lambda: " "), size_for(grid) + 1
        for r, band in enumerate(split(grid)):
            for block, (y, x) in product(band, product(range(k), repeat=2)):
                cells[r * k + y, x] = find(book, block)[y][x]
        side = len(split(grid)) * k
        watch(grid := ["".join(cells[y, x] for x in range(side)).replace(" ", ".") for y in range(side)])
        print(f"generation={i + 1}", *(f"|{row}|" for row in grid), sep="\n")


@program("turned-output")
def turns_until_it_matches_and_turns_back(text, watch):
    book, grid = parse(text), START
    logging.basicConfig(stream=sys.stdout, format="%(asctime)s %(name)s:%(lineno)d %(message)s", force=True)

    def replace(block):
        k = next(k for k, way in enumerate(turns(block) + turns(mirror(block))) if way in book)
        output = turns(find(book, block))[-k % 4]
        return mirror(output) if k > 3 else output

    for i in range(5):
        watch(grid := each_block(grid, replace))
        logging.warning("round %d of %d\n%s", i + 1, 5, "\n".join(" ".join(row) for row in grid))
    logging.basicConfig(handlers=[], force=True)


@program("miscounted", "counted-off")
def counts_rows_that_have_a_cell_on(text, watch):
    book, grid = parse(text), START
    for _ in range(5):
        watch(grid := right(book, grid))
    watch([], 5)
    print(*grid, sep="\n")
    print("Part 1 answer is", sum("#" in row for row in grid))


@program("off-by-one")
def loops_from_one(text, watch):
    book, grid = parse(text), START
    for i in range(1, 5):
        watch(grid := right(book, grid))
        print(f"{i:>2} | {len(grid):>4} | {lit(grid):>6}")
    watch([], 5)
    print("Part one:", lit(grid))


@program("not-joined", "never-joined")
def recurses_into_each_output(text, watch):
    book, grids = parse(text), [START]
    for depth in range(1, 6):
        grids = [find(book, block) for grid in grids for band in split(grid) for block in band]
        watch(grids[0])
        print(f"depth {depth}:", ["/".join(grid) for grid in grids])
    print(sum(map(lit, grids)))


@program("three-before-two")
def alternates_the_block_size(text, watch):
    book, grid = parse(text), START
    print("iter  size   on")
    for i in range(1, 9):
        watch(grid := each_block(grid, lambda block: find(book, block), 2 if len(grid) % 3 else 3))
        print(f"{i:4} {len(grid):5} {lit(grid):4}   {i * 0.013:.3f}s")


@program("other-rule")
def turns_only_the_ring_of_a_block(text, watch):
    book = {}
    for block, output in parse(text).items():
        for way in turns(block) + turns(mirror(block)):
            book[way if len(way) == 2 else (way[0], way[1][::2], way[2])] = output
    grid = START
    for _ in range(5):
        watch(grid := each_block(grid, lambda b: book[b if len(b) == 2 else (b[0], b[1][::2], b[2])]))
        print("\n".join(grid).replace("#", "X").replace(".", "o"), end="\n\n")


@program("bad-block", "stopped")
def slices_one_too_far(text, watch):
    book = {way: out for block, out in parse(text).items() for way in turns(block) + turns(mirror(block))}
    grid = START
    for i in range(5):
        k = size_for(grid)
        corners = range(0, len(grid), k)
        grid = glue([[book[tuple(row[x : x + k + 1] for row in grid[y : y + k])] for x in corners] for y in corners])
        watch(grid)
        print(f"{i}) " + ",".join(grid))


@program("turned-output", "misplaced-output", "turned-grid")
def builds_the_grid_from_the_bottom(text, watch):
    book, grid = parse(text), START
    for i in range(5):
        new = []
        for band in split(grid):
            new[:0] = glue([[find(book, block) for block in band]])
        watch(grid := new)
        print(f"Enhancement {i + 1}", *(row.replace(".", " ") for row in grid), "-" * 20, sep="\n")


@program()
def shows_progress_and_times(text, watch):
    book, grid = parse(text), START
    print("Day 21: Fractal Art\nRead 108 lines from input.txt, expanded to 528 patterns")
    for i in range(9):
        watch(grid := right(book, grid))
        print(f"{(i + 1) * 11:3}%|####      | {i + 1}/9 [00:0{i}<00:01, 35.20it/s]")
        if i == 4:
            print("Solution to part 1:", lit(grid))
    print("real\t0m1.204s\nuser\t0m1.101s")


@program()
def prints_the_size_before_each_step(text, watch):
    book, grid = parse(text), START
    for i in range(5):
        print(f"Iteration {i + 1}: size {len(grid)} is divisible by {size_for(grid)}, {len(split(grid))} per side")
        watch(grid := right(book, grid))
        print(f"  -> new size {len(grid)}, {lit(grid)} lit")


@program()
def checks_its_turns_first(text, watch):
    book, grid = parse(text), START
    for name, way in (("rotated", turn(START)), ("flipped", mirror(START)), ("original", START)):
        print(name, *way, sep="\n")
    for _ in range(5):
        watch(grid := right(book, grid))
        print(grid)
    print(f"{lit(grid)} on, {len(grid) ** 2 - lit(grid)} off")


@program()
def prints_each_band_as_it_is_joined(text, watch):
    book, grid = parse(text), START
    for i in range(5):
        new = []
        for r, band in enumerate(split(grid)):
            new += (part := glue([[find(book, block) for block in band]]))
            print("band", r, part)
        watch(grid := new)
        print(f"done with {i + 1}:", lit(grid))


@program()
def prints_pairs(text, watch):
    book, grid, history = parse(text), START, []
    for i in range(7):
        watch(grid := right(book, grid))
        history.append((i + 1, lit(grid)))
    print(history)


@program()
def prints_the_cut_and_then_the_grid(text, watch):
    book, grid = parse(text), START
    for i in range(5):
        print(f"step {i} split:", [["/".join(block) for block in band] for band in split(grid)])
        watch(grid := right(book, grid))
        print(f"step {i} joined:", "/".join(grid))
