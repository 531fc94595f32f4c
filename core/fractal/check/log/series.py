"""A count for each iteration: numbers in the same place of like lines, or in a list."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise, takewhile

from core.fractal.check.log.words import LoggedNumber, Noun
from core.fractal.check.results import Result, could_be_count, right_count
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, MAX_VIEWED, Fractal

Numbers = list[LoggedNumber]

_SHORTEST_SERIES = 3
_GLANCE = 20  # so many numbers show what a column is
_PART_1 = CLASSIC_ITERATIONS[0]


def tables_of(rows: list[Numbers]) -> Iterator[list[Numbers]]:
    """The columns of like lines. Where the first column numbers the lines, it becomes their label."""
    tables: dict[tuple[str, int, bool], list[Numbers]] = {}
    for row in filter(None, rows):
        tables.setdefault((row[0].form, len(row), row[0].iteration is None), []).append(row)
    for (_, width, is_unlabelled), lines in tables.items():
        if is_unlabelled and width > 1 and _are_labels([line[0].value for line in lines[:_SHORTEST_SERIES]]):
            for label, *numbers in lines:
                label.noun = Noun.OTHER
                for number in numbers:
                    number.iteration = min(max(label.value, 0), MAX_VIEWED)
        is_list = is_unlabelled and len(lines) < _SHORTEST_SERIES <= width
        for table in ([line] for line in lines) if is_list else [zip(*lines, strict=True)]:
            yield [[number for number in column if number.noun is not Noun.OTHER] for column in table]


def _are_labels(values: list[int]) -> bool:
    steps = {later - earlier for earlier, later in pairwise(values)}
    return values == [*CLASSIC_ITERATIONS] or (values[0] <= 3 and steps in ({1}, {3}))


def loop_counter_in(column: Numbers) -> set[LoggedNumber]:
    """The numbers that go up by one, at least four in a row."""
    runs = groupby(pairwise(column), lambda pair: pair[1].value == pair[0].value + 1)
    long_runs = (pairs for goes_up, run in runs if len(pairs := list(run)) >= _SHORTEST_SERIES and goes_up)
    return {number for pairs in long_runs for pair in pairs for number in pair}


def is_in_each_iteration(column: Numbers) -> bool:
    """Whether it has iterations for labels, or holds nothing but sides, areas or the like."""
    if len(column) < _SHORTEST_SERIES:
        return False
    return len({n.iteration for n in column}) >= _SHORTEST_SERIES or all(number.is_size for number in column)


def counts_in_table(fractal: Fractal, columns: list[Numbers]) -> dict[LoggedNumber, Result]:
    """Those of the column with the most right counts. Empty if no column, or more than one, could be it."""
    readings = [counts for column in columns if (counts := _counts_in_column(fractal, column))]
    merits = [sum(count.is_right(fractal) for count in list(counts.values())[:_GLANCE]) for counts in readings]
    return readings[merits.index(max(merits))] if merits and merits.count(max(merits)) == 1 else {}


def _counts_in_column(fractal: Fractal, column: Numbers) -> dict[LoggedNumber, Result]:
    """A program that runs part 2 anew has two series in one column."""
    counts: dict[LoggedNumber, Result] = {}
    starts = [k for k, number in enumerate(column) if not k or _begins_anew(column, k)]
    for first, end in pairwise([*starts, len(column)]):
        counts |= (series := _series(fractal, column[first:end]))
        if not all(count.is_right(fractal) for count in series.values()):
            break  # there is no telling how the next one is numbered
    return counts


def _begins_anew(column: Numbers, k: int) -> bool:
    number, above = column[k], column[k - 1]
    if number.iteration is None or above.iteration is None:
        return number.value == column[0].value < above.value and k >= _PART_1
    return number.iteration < above.iteration


def _series(fractal: Fractal, numbers: Numbers) -> dict[LoggedNumber, Result]:
    """They are counts if they begin with right ones, or are given as counts and could be."""
    head = numbers[0]
    if len(numbers) < _SHORTEST_SERIES and head.iteration not in (0, 1):  # a program may stop early
        return {}
    results = _best_numbering(fractal, numbers)
    right = _right_at_first(fractal, results)
    is_proven = right >= _SHORTEST_SERIES or any(
        r.iteration >= _PART_1 and r.is_right(fractal) for r in results[1:_GLANCE]
    )
    could_be = all(could_be_count(fractal, result.iteration, result.count or 0) for result in results[:_PART_1])
    is_labelled = head.iteration is not None
    is_given = (head.is_plain and could_be) or (is_labelled and (head.noun is Noun.COUNT or right == 2))
    are_sizes = all(number.is_size for number in numbers[:4]) and right < len(numbers)
    if not ((is_proven and right) or (is_given and not are_sizes)):
        return {}
    counts = {n: replace(result, may_be_chatter=not is_proven) for n, result in zip(numbers, results, strict=True)}
    # The last number may be an answer instead, if no label and no right count says otherwise.
    last, result = numbers[-1], results[-1]
    is_misnumbered = last.iteration in CLASSIC_ITERATIONS and last.iteration != result.iteration
    if is_misnumbered or (last.iteration is None and not result.is_right(fractal)):
        del counts[last]
    return counts


def _best_numbering(fractal: Fractal, numbers: Numbers) -> list[Result]:
    """A program may count its iterations from 0, print before each step, or go on from part 1."""

    def beginning_at(first: int) -> list[Result]:
        steps = zip(numbers, _iterations(fractal, numbers, first), strict=True)
        return [Result(n, number.line, count=number.value) for number, n in steps]

    label = 1 if numbers[0].iteration is None else numbers[0].iteration
    is_start = numbers[0].value == right_count(fractal, 0)
    usual = [label, label - 1] if label else [0, 1] if is_start else [1]
    # One right count is too little to show that a series goes on from part 1.
    later = (results for results in map(beginning_at, (_PART_1, _PART_1 + 1)) if _right_at_first(fractal, results) > 1)
    return max([*map(beginning_at, usual), *later], key=partial(_right_at_first, fractal))


def _right_at_first(fractal: Fractal, results: list[Result]) -> int:
    return len(list(takewhile(lambda result: result.is_right(fractal), results)))


def _iterations(fractal: Fractal, numbers: Numbers, first: int) -> Iterator[int]:
    """By their labels, or else in turn. A number that only repeats the one above is part 1's answer."""
    n = first
    yield n
    for above, number in pairwise(numbers):
        if number.iteration is not None and above.iteration is not None:
            n += number.iteration - above.iteration
        elif number.value != above.value or n < _PART_1 or number.value == right_count(fractal, n + 1):
            n += 1
        yield n
