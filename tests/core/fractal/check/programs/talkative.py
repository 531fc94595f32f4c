"""Right programs that print more than their results."""

from collections import Counter

import numpy as np

from tests.core.fractal.check.programs.printers import bits, on, text
from tests.core.fractal.check.programs.wrong import find, glue, mirror, right, size_for, split, transpose, turns

START = [".#.", "..#", "###"]


def traces_each_replacement(book):
    grid = START
    for n in range(5):
        print(f"== iteration {n}, {len(split(grid)) ** 2} blocks of size {size_for(grid)}")
        for r, band in enumerate(split(grid)):
            for c, block in enumerate(band):
                print(f"({r}, {c}) {'/'.join(block)} -> {'/'.join(find(book, block))}")
        grid = right(book, grid)
        print(text(grid))
    print("Answer:", on(grid))


def draws_each_block_and_output(book):
    grid = START
    for _ in range(5):
        for band in split(grid):
            for block in band:
                print("block", text(block), "becomes", text(find(book, block)), sep="\n")
        grid = right(book, grid)
        print("grid", text(grid), sep="\n")


def draws_the_outputs_but_never_the_grid(book):
    grid = START
    for n in range(1, 6):
        print("Step", n)
        outputs = [[find(book, block) for block in band] for band in split(grid)]
        print(*(text(output) for band in outputs for output in band), sep="\n\n")
        grid = glue(outputs)
    print(on(grid))


def reports_each_failed_orientation(book):
    for way in turns(tuple(START)) + turns(mirror(START)):
        if way not in book:
            print("no match for", "/".join(way))
    prints_before_and_after(book)


def prints_before_and_after(book):
    grid = START
    for n in range(5):
        print(f"Iteration {n + 1}\nBefore:\n{text(grid)}")
        grid = right(book, grid)
        print(f"After:\n{text(grid)}")


def dumps_its_rules_first(book):
    print(len(book), "rules")
    print({"/".join(block): "/".join(output) for block, output in book.items()})
    for block, output in book.items():
        print("/".join(block), "=>", "/".join(output))
    prints_before_and_after(book)


def runs_the_example_first(book):
    example = {("..", ".#"): ("##.", "#..", "..."), tuple(START): ("#..#", "....", "....", "#..#")}
    for rules, last in ((example, 2), (book, 5)):
        grid = START
        for _ in range(last):
            grid = right(rules, grid)
            print(text(grid), end="\n\n")
        print(on(grid))


def starts_again_for_part_two(book):
    for part, last in ((1, 5), (2, 8)):
        grid = START
        for _ in range(last):
            grid = right(book, grid)
            print(on(grid))
        print(f"Part {part}: {on(grid)}" if part == 1 else "...")


def counts_blocks_three_steps_at_a_time(book):
    blocks = Counter([tuple(START)])
    for n in (0, 3):
        print(f"iteration {n}: {len(blocks)} distinct blocks", {"/".join(b): times for b, times in blocks.items()})
        for block, times in blocks.items():
            print(f"  {'/'.join(block)}: {times}")
        grown = {block: right(book, right(book, list(block))) for block in blocks}
        total = sum(on(grown[block]) * times for block, times in blocks.items())
        blocks = Counter(part for band in split(right(book, grown[next(iter(blocks))])) for part in band)
    print("part 1 =", total)


def has_its_own_word_for_on(book):
    print("rules: 108 (2x2: 6, 3x3: 102)")
    grid = START
    for n in range(1, 6):
        grid = right(book, grid)
        print(f"{n}: {len(grid) ** 2} cells in all, {on(grid)} glowing")


def prints_columns_as_rows(book):
    grid = START
    for _ in range(6):
        print(text(transpose(grid)), end="\n\n")
        grid = right(book, grid)


def lets_numpy_shorten_and_is_interrupted(book):
    grid = START
    for n in range(8):
        grid = right(book, grid)
        print(n, np.array(bits(grid)), on(grid), sep="\n")
    print('Traceback (most recent call last):\n  File "21.py", line 9\n    grid = step(grid)\nKeyboardInterrupt')


TALKATIVE = [value for name, value in dict(globals()).items() if getattr(value, "__module__", None) == __name__]
