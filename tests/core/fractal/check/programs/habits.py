"""Whole programs that print as other languages and tools do."""

import json

from tests.core.fractal.check.programs.whole import START, lit, parse, program
from tests.core.fractal.check.programs.wrong import (
    each_block,
    empty,
    find,
    glue,
    mirror,
    right,
    size_for,
    split,
    transpose,
    turn,
    turns,
)


def steps(text, watch, step, last=5):
    book, grid = parse(text), START
    for i in range(1, last + 1):
        watch(grid := list(step(book, grid)))
        yield i, grid


@program("no-rule")
def java_turns_three_times(text, watch):
    book, grid = parse(text), START
    for i in range(5):
        for block in (block for band in split(grid) for block in band):
            if not {*turns(block)[:3], *turns(mirror(block))[:1]} & {*book}:
                print(f'Exception in thread "main" java.util.NoSuchElementException: No rule for [{", ".join(block)}]')
                print("\tat aoc.Day21.enhance(Day21.java:58)\n\tat aoc.Day21.main(Day21.java:17)")
                return watch([])
        watch(grid := right(book, grid))
        print(f"Iteration {i}: size = {len(grid)}, count = {lit(grid)}")
    return None


@program("turned-output")
def node_reverses_in_place(text, watch):
    for _, grid in steps(
        text, watch, lambda book, g: each_block(g, lambda b: find(book, b)[:: 1 if b in book else -1])
    ):
        print("[\n" + ",\n".join("  [ " + ", ".join(map(repr, row)) + " ]" for row in grid) + "\n]")


@program("misplaced-output", "other-rule")
def c_indexes_by_the_wrong_width(text, watch):
    def step(book, grid):
        flat = [find(book, block) for band in split(grid) for block in band]
        n = len(split(grid))
        return glue([[flat[(r * size_for(grid) + c) % len(flat)] for c in range(n)] for r in range(n)])

    for i, grid in steps(text, watch, step):
        print(f"n={len(grid)} it={i}", *(row.replace("#", "1 ").replace(".", "0 ") for row in grid), sep="\n")


@program("other-rule", "misplaced-output")
def haskell_zips_the_wrong_rows(text, watch):
    def step(book, grid):
        n = len(grid) // size_for(grid)
        return right(book, [row for r in range(n) for row in grid[r::n]])

    for _, grid in steps(text, watch, step):
        print(json.dumps(grid, separators=(",", ":")))


@program("blank-output")
def go_gets_the_zero_value(text, watch):
    def step(book, grid):
        table = {way: out for block, out in book.items() for way in turns(block)}
        return each_block(grid, lambda block: table.get(block, empty(len(block) + 1)))

    for i, grid in steps(text, watch, step):
        print("step", i, "[" + " ".join(f"[{' '.join(str(c == '#').lower() for c in row)}]" for row in grid) + "]")


@program("clipped-output", "no-such-output")
def csharp_substring_drops_a_character(text, watch):
    def step(book, grid):
        return each_block(grid, lambda block: (*find(book, block)[:-1], find(book, block)[-1][:-1] + "."))

    for i, grid in steps(text, watch, step):
        print(f"Pass {i} - Size: {len(grid)} - On: {lit(grid)}", *grid, "", sep="\r\n")


@program("wrong-side")
def ruby_joins_without_transposing(text, watch):
    def step(book, grid):
        if len(grid) != len(grid[0]):
            raise IndexError("element size differs")
        return [row for band in split(grid) for block in band for row in find(book, block)]

    for _, grid in steps(text, watch, step):
        print(json.dumps(grid))


@program("wrong-cut")
def rust_always_cuts_by_two_once_it_can(text, watch):
    def step(book, grid):
        even = len(grid) // 2 * 2
        return right(book, grid if len(grid) == 3 else [row[:even] for row in grid[:even]])

    for i, grid in steps(text, watch, step, 6):
        print(f'[2017-12-21T05:1{i}:00Z INFO  day21] Image {{ size: {len(grid)}, pixels: "{"".join(grid)}" }}')


@program("turned-output", "turned-grid", "output-transposed")
def matlab_stores_by_column(text, watch):
    for _, grid in steps(text, watch, lambda book, g: each_block(g, lambda block: transpose(find(book, block)))):
        print("\ngrid =\n", *("".join(f"   {int(cell == '#')}" for cell in row) for row in grid), "", sep="\n")


@program("other-rule")
def r_compares_only_the_first_rows(text, watch):
    def replace(book, block):
        return next(out for b, out in book.items() for w in turns(b) + turns(mirror(b)) if w[:2] == block[:2])

    for _, grid in steps(text, watch, lambda book, g: each_block(g, lambda block: replace(book, block))):
        print("     " + " ".join(f"[,{x + 1}]" for x in range(len(grid))))
        print(*(f"[{y + 1},] " + " ".join(f"{int(c == '#'):4}" for c in row) for y, row in enumerate(grid)), sep="\n")


@program("misplaced-output", "repeated-rows")
def kotlin_shares_one_band(text, watch):
    def step(book, grid):
        return glue([[find(book, block) for block in split(grid)[-1]]] * len(split(grid)))

    for i, grid in steps(text, watch, step):
        print(f"{i} -> " + str([list(row) for row in grid]).replace("'", ""))


@program("three-before-two")
def prints_only_both_answers(text, watch):
    def step(book, grid):
        return each_block(grid, lambda block: find(book, block), 2 if len(grid) % 3 else 3)

    *_, (_, grid) = steps(text, lambda _: None, step)
    watch([], 5)
    print(f"** Day 21 **\n  First star  => {lit(grid)}\n  (0.41 seconds)")


@program("block-kept", "no-such-output", "other-rule")
def swaps_input_and_output_of_small_rules(text, watch):
    def replace(book, block):
        rule = next(way for way in turns(block) + turns(mirror(block)) if way in book)
        return book[rule] if len(block) == 3 else (*(f"{row}." for row in rule), "...")

    for i, grid in steps(text, watch, lambda book, g: each_block(g, lambda block: replace(book, block))):
        border = "+" + "-" * len(grid) + "+"
        print(f"Frame {i}", border, *(f"|{row}|" for row in grid), border, sep="\n")


@program("turned-output")
def turns_the_stored_output_each_time(text, watch):
    def step(book, grid):
        new = right(book, grid)
        book.update({block: turn(output) for block, output in book.items()})
        return new

    for i, grid in steps(text, watch, step):
        print(f"day21-1  | iter {i:02}/05", *(f"day21-1  | {row}" for row in grid), sep="\n")


@program()
def pytest_captures_it(text, watch):
    print("============ test session starts ============\nplatform linux -- Python 3.11.6\ncollected 2 items\n")
    for i, grid in steps(text, watch, right):
        print(f"{i}:", *grid, sep="\n")
    print("day21.py ..        [100%]\n============ 2 passed in 0.31s ============")


@program()
def cargo_runs_it(text, watch):
    print("   Compiling day21 v0.1.0\nwarning: unused variable: `n`\n  --> src/main.rs:12:9\n   |\n12 |     let n = 3;")
    print("    Finished dev [unoptimized + debuginfo] target(s) in 1.52s\n     Running `target/debug/day21`")
    counts = [lit(grid) for _, grid in steps(text, watch, right, 9)]
    print(f"5 iterations => {counts[4]}\n9 iterations => {counts[8]}")


@program()
def reports_its_cache(text, watch):
    for i, grid in steps(text, watch, right, 6):
        print(f"step {i}: {lit(grid)} (cache {i * 3} entries, {i * 17} lookups)")
    print("CacheInfo(hits=110, misses=14, maxsize=None, currsize=14)")


@program()
def prints_the_share_that_is_on(text, watch):
    print("| step | side | on | share |\n|---|---|---|---|")
    for i, grid in steps(text, watch, right, 7):
        print(f"| {i} | {len(grid)} | {lit(grid)} | {lit(grid) / len(grid) ** 2:.1%} |")


@program()
def prints_sizes_and_one_answer(text, watch):
    for _, grid in steps(text, watch, right):
        print(len(grid))
    print(lit(grid))


@program()
def prints_its_loop_counter(text, watch):
    for i, grid in steps(text, watch, right, 9):
        print(i - 1)
        if i == 5:
            print(lit(grid))
