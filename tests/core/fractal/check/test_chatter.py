"""Counts among other numbers. Each way of printing takes the counts and the sides of iterations 0 to 18."""

import pytest

from core.fractal.check.diagnosis import diagnose_log
from tests.samples import fractal_of


def each(line, first=1, last=5):
    return "".join(f"{line(n)}\n" for n in range(first, last + 1))


# With the first iteration whose count it shows, from 3 on.
STYLES = {
    "debug macro": (3, lambda on, side: each(lambda n: f"[a.rs:7] grid.len() = {side[n]}\n[a.rs:8] f(g) = {on[n]}")),
    "list and bytes": (3, lambda on, _: f"{on[:6]}".replace(" ", "") + "\n(0.04 secs, 12,345,678 bytes)"),
    "list of pairs": (3, lambda on, side: str(list(zip(side[:7], on, strict=False)))),
    "wide table": (3, lambda on, side: each(lambda n: f"{n} {n * n // 3} {side[n] ** 2 // 9} {side[n]} {on[n]}")),
    "unknown keys": (3, lambda on, side: each(lambda n: f'{{"pid":44,"n":{side[n]},"v":{on[n]},"memo":{4 * n}}}')),
    "other language": (3, lambda on, side: each(lambda n: f"Durchlauf {n}: Größe {side[n]}, {on[n]} an")),
    "countdown": (3, lambda on, _: each(lambda n: f"{5 - n} iterations left, {on[n]} pixels on", 0)),
    "in turn": (5, lambda on, side: each(lambda n: f"{n - 1}\n{side[n]}\n{on[n]}")),
    "before the step": (3, lambda on, _: each(lambda n: f"Starting step {n}: {on[n - 1]} on") + f"{on[5]}"),
    "numbered anew": (3, lambda on, _: each(lambda n: f"step {n - 1 - 5 * (n > 5)} -> {on[n]}", last=18)),
    "sides, then answer": (5, lambda on, side: each(lambda n: f"{n - 1} {side[n]}") + f"Part 1: {on[5]}"),
    "areas, then answer": (5, lambda on, side: each(lambda n: side[n] ** 2) + f"{on[5]}"),
    "rules and variants": (5, lambda on, _: f"Total rules: 108\n528\nTotal: 59\nPart 1: {on[5]}"),
    "bare timings": (5, lambda on, _: f"{on[5]}\n31\n{on[18]}\n4120"),
    "unknown words": (5, lambda on, _: f"silver: {on[5]}\ngold: {on[18]}\nlookups: 896807"),
    "session": (5, lambda on, _: f"In [12]: solve(5)\nOut[12]: {on[5]}\nIn [13]: solve(18)\nOut[13]: {on[18]}"),
    "example first": (5, lambda on, _: f"demo: 12 (expected 12)\nanswer: {on[5]}"),
    "growing tally": (5, lambda on, _: each(lambda n: f"step {n}: lookups {3 * n * n + 2}") + f"Result: {on[5]}"),
    "other days": (5, lambda on, _: f"Day 20 Part 1: 243\nDay 21 Part 1: {on[5]}"),
    "R": (5, lambda on, _: f"[1] {on[5]}\n[1] {on[18]}"),
    "repeats": (5, lambda on, _: f"Part 1: {on[5]}\nPart 1 ran 100 times"),
    "complaints": (5, lambda on, _: f"error: no config file\n{on[5]}\n0 errors, 0 missing"),
    "loop counter": (18, lambda on, _: each(str, 0, 17) + f"{on[18]}"),
    "progress bar": (18, lambda on, _: each(lambda n: f"[{'#' * n:.<18}]", last=18) + f"{on[18]}"),
    "shapes": (18, lambda on, side: each(lambda n: (side[n], side[n]), last=18) + f"{on[18]}"),
}


@pytest.mark.parametrize("name", ["random-1", "random-2"])
@pytest.mark.parametrize("style", STYLES)
def test_only_wrong_counts_are_called_wrong(style, name, no_replays):
    fractal, (first_shown, printed) = fractal_of(name), STYLES[style]
    counts, sides = ([measure(n) for n in range(19)] for measure in (fractal.count, fractal.side))
    found = diagnose_log(fractal, printed(counts, sides))
    assert (found.correct, found.understood[-1].iteration >= first_shown) == (True, True)
    wrong = [count + (n >= 3) * (count // 10) for n, count in enumerate(counts)]
    found = diagnose_log(fractal, printed(wrong, sides))
    # Among unknown words, two right numbers do not make a column of counts.
    assert found.first_wrong == first_shown or (style in ("debug macro", "unknown keys") and found.correct is None)


@pytest.mark.parametrize(
    ("log", "n"),
    [
        ("8", 5),
        ("Part 1: 3", 5),
        ("iteration 5: 122\nPart 1: 88", 5),
        ("122\nPart 2: 40", 18),
        ("i=1 on=0\ni=2 on=0", 1),
    ],
)
def test_a_lone_or_plainly_labelled_count_is_wrong_however_odd(log, n):
    assert diagnose_log(fractal_of("random-1"), log).first_wrong == n


@pytest.mark.parametrize("chatter", ["Compiling 1 file (.ex)", "collected 2 items", "Downloaded 131 crates"])
def test_a_tools_chatter_does_not_hide_a_traceback(chatter):
    found = diagnose_log(fractal_of("random-1"), f"{chatter}\nKeyError: ('.#.', '..#', '###')")
    assert (found.first_wrong, [sign.id for sign in found.signs]) == (1, ["no-rule"])
