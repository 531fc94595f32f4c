"""Which numbers are counts, and of which iterations: by their labels, as a column, or as the answers printed last."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import groupby, pairwise

from core.fractal.check.log.words import LoggedNumber, Noun
from core.fractal.check.results import Result, UnreadLine, first_counts, right_count
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, MAX_VIEWED, Fractal
from core.numbers import shorten

Numbers = list[LoggedNumber]

_PART_1, _PART_2 = CLASSIC_ITERATIONS
_ENDS_BY_MISTAKE = (4, 6, 17, 19, _PART_1 + _PART_2)
_FAMILIAR = (21, 2017, 528)  # the day, the year, and the rules in all their orientations
_GLANCE = 30


class CountFinder:
    def __init__(self, fractal: Fractal, grids: list[Result]) -> None:
        self._is_input, self._grids, self._first = fractal.rulebook.complete, grids, first_counts(fractal)
        self._right, self._area = partial(right_count, fractal), cache(lambda n: fractal.side(max(n, 0)) ** 2)
        self._found: dict[LoggedNumber, Result] = {}

    def find(self, rows: list[Numbers]) -> list[Result | UnreadLine]:
        """`rows` has the numbers of each line."""
        numbers = [number for row in rows for number in row if number.noun is not Noun.OTHER]
        # Many programs run the puzzle's example first, whose counts are 5, 4 and 12.
        values = [number.value for number in numbers[:4]]
        example = [n for c in ([5, 4, 12], [4, 12]) if values[: len(c)] == c != values for n in numbers[: len(c)]]
        twelves = [(n, after) for n, after in pairwise(numbers) if n.value == 12 and after.iteration != 3]
        example += [n for n, after in twelves if n.part or n.iteration == 2 or after.value in self._first[:2]]
        kept = {*numbers} - {*example} if self._is_input else {*numbers}
        tables = _tables([[number for number in row if number in kept] for row in rows])
        for part in CLASSIC_ITERATIONS:
            self._find_part(part, [number for number in numbers if number in kept and number.part == part])
        left = {number for table in tables for number in self._find_column(table) if number not in self._found}
        loose = [number for row in rows for number in row if number in left or number.noun is Noun.OTHER]
        self._find_right(loose)
        self._find_answers([number for number in loose if number.noun is not Noun.OTHER and number not in self._found])
        return [*self._found.values(), *self._unread([number for number in loose if number not in self._found])]

    def _take(self, number: LoggedNumber, n: int) -> None:
        self._found[number] = Result(n, number.line, count=number.value)

    def _could_be(self, n: int, number: LoggedNumber) -> bool:
        """Neither far too few cells, nor too many for a grid at which a program may end by mistake."""
        return self._area(n) // 50 <= number.value <= self._area(n + _PART_1 if n == _PART_2 else n + 1)

    def _find_part(self, part: int, numbers: Numbers) -> None:
        """One number stands for a part: the right one, or else the first that is plainly given as its answer."""
        own = [number for number in numbers if number.iteration is None]
        plain = [n for n in own if n.is_plain] or [n for n in own if self._could_be(part, n) or not n.value]
        plain = sorted(plain, key=_is_size)[:1] if len({number.value for number in plain}) < 3 else []
        for number in [number for number in numbers if number.value == self._right(part)] or plain:
            self._take(number, part)

    def _find_column(self, table: list[Numbers]) -> Numbers:
        """At most one column of a table has the counts. Returns the numbers that the table does not explain."""
        columns = [self._without_counter([n for n in column if n not in self._found]) for column in table]
        readings = [(*self._as_counts(column), column) for column in columns if column]
        merits = [(bool(c), right, col[0].noun is Noun.COUNT, not _is_size(col[0])) for c, right, col in readings]
        if merits and merits.count(max(merits)) == 1:
            counts, _, column = readings[merits.index(max(merits))]
            self._found |= counts
            columns = [column] if len(counts) > 2 else columns
        return [number for column in columns for number in column]

    def _without_counter(self, column: Numbers) -> Numbers:
        """Nor is anything left of a column of sides or areas."""
        is_sizes = len(column) > 2 and all(map(_is_size, column)) and column[-1].value not in self._first
        steps = groupby(pairwise(column), lambda pair: pair[1].value - pair[0].value)
        counter = {n for step, same in steps if len(pairs := [*same]) > 2 and step for pair in pairs for n in pair}
        return [number for number in column if number not in counter and not is_sizes]

    def _as_counts(self, column: Numbers) -> tuple[dict[LoggedNumber, Result], int]:
        """By the numbering that makes most of them right, and how many that is, if they seem to be counts."""
        labels = [number.iteration for number in column if number.iteration is not None]
        labels = labels if len({*labels}) == len({(number.iteration, number.value) for number in column}) else []
        are_answers = bool(labels) and {*labels} <= {*CLASSIC_ITERATIONS}
        # A program may count from 0, or print before each step.
        is_from_0 = labels[:1] == [0] and column[0].value != self._right(0)
        shifts = [0] if are_answers else [1, 0] if is_from_0 else [0, 1, -1][: len(labels) + 1]
        numberings = [[label + shift for label in labels] for shift in shifts if labels]
        if len(column) > 2 and not (labels and labels[-1] - labels[0] == len(labels) - 1):
            numberings += [self._in_turn(column, first) for first in (1, 0, 3)]

        def right_ones(numbering: list[int]) -> list[int]:
            """One of several may be right by chance."""
            right = [n for x, n in zip(column[:_GLANCE], numbering, strict=False) if self._right(n) == x.value]
            return right if len(right) > 1 or len(column) == 1 else []

        best = max(numberings, key=lambda numbering: len(right_ones(numbering)), default=[])
        right, is_plain = right_ones(best), column[0].is_plain
        grows = len(best) > 3 and all(map(self._could_be, best, column))
        are_sizes = column[0].noun is not Noun.COUNT and all(map(_is_size, column[:4]))
        is_named = is_plain and (grows or bool(labels)) and not are_sizes
        begins_right = bool(right) and right[:2] == best[:2] and bool(is_plain or labels or len(right) > 2)
        is_proven = is_named and any(x.iteration == _PART_1 and x.value == self._right(_PART_1) for x in column)
        is_sure = begins_right or is_proven or (are_answers and is_plain)
        # What a program gives as the count of iteration 5 or 18 is its answer, however it numbers the others.
        is_answer = best and best[-1] in _ENDS_BY_MISTAKE and (best[-1] > 19 or labels[-1:] in ([_PART_1], [_PART_2]))
        pairs = zip(column, best[:-1] if is_answer else best, strict=False) if is_sure or is_named else ()
        is_weak = not is_sure or (
            not labels and (are_sizes or any(a.value > b.value for a, b in pairwise(column[1:6])))
        )
        return {x: Result(max(n, 0), x.line, count=x.value, may_be_chatter=is_weak) for x, n in pairs}, len(right)

    def _in_turn(self, column: Numbers, first: int) -> list[int]:
        """For counts without labels. Some may be left out, an answer may repeat one, and part 2 may start anew."""
        iterations, stride = [first], 1
        for above, number in pairwise(column[: _GLANCE * 3]):
            last = iterations[-1]
            ahead = [n for n in range(last + 1, last + 4) if self._right(n) == number.value]
            n = ahead[0] if ahead else {column[0].value: first, above.value: last}.get(number.value, last + stride)
            is_answer = number.value == self._right(_PART_1) or (last in CLASSIC_ITERATIONS and number in column[-2:])
            if n > last and not ahead and (is_answer or number.value > self._area(n + 1)):
                break
            iterations, stride = [*iterations, n], 3 if n - last == 3 else 1
        return iterations

    def _find_right(self, loose: Numbers) -> None:
        """An answer, the count of a grid, or a count alone. Among many numbers, one may fit part 1 by chance."""
        numbers = [number for number in loose if number.noun is not Noun.OTHER]
        known = {grid.cells_on: grid.iteration for grid in self._grids if not grid.may_be_chatter}
        if len(numbers) == 1 and not self._found:
            late = range(_PART_1 if self._is_input else 1, len(self._first))
            known |= {self._first[n]: n for n in reversed(late) if n not in _ENDS_BY_MISTAKE}
        among_few = {*numbers[-2:], *(x for x in numbers if x.noun is Noun.COUNT or len(numbers) <= _GLANCE)}
        is_twice = len(numbers) == 2 and len({(x.value, x.form) for x in numbers}) == 1  # for both parts, maybe
        for number in numbers[:1] if is_twice else loose:
            if number.value == self._right(_PART_2) or (number.value == self._right(_PART_1) and number in among_few):
                self._take(number, _PART_1 if number.value == self._right(_PART_1) else _PART_2)
            elif number.is_plain and number.value in known:
                self._take(number, known[number.value])

    def _find_answers(self, loose: Numbers) -> None:
        """A program prints its answers last. So for a part that has none, it is the last number that could be one."""
        numbers = [n for n in loose if not _is_size(n) or n.noun is Noun.COUNT or len(loose) == 1 > len(self._found)]
        plain = [number for number in numbers if number.is_plain]
        if any(number.value in self._first[1:4] for number in plain[-2:]):
            return  # it may be a short run, and have no answer
        for grid, last in zip(self._grids[-1:], plain[-1:], strict=False):
            is_its = self._area(grid.iteration) // 10 <= last.value <= self._area(grid.iteration)
            if is_its and last.line >= grid.line and last.value not in self._first and not grid.may_be_chatter:
                self._take(last, grid.iteration)
        for n, other in ((_PART_2, _PART_1), (_PART_1, _PART_2)):
            own = [x for x in numbers if self._could_be(n, x) and x not in self._found]
            results = [*self._grids, *self._found.values()]
            if own and not any(r.iteration == n and r.cells is None for r in results):
                last, proof = max(reversed(own), key=lambda x: x.is_plain), self._right(_PART_2)
                partners = [x.form for x in [*numbers, *self._found] if self._could_be(other, x) and not x.part]
                goes_on = any(r.line > last.line and (r.iteration < n or r.count == proof) for r in results)
                if (len(own) == 1 and last.form in partners) or (last.is_plain and not goes_on):
                    self._take(last, n)
        # Where nothing else is found, one or two counts are the answers however odd, and so are two that could be.
        last_resort = numbers if len(numbers) == 2 and all(map(self._could_be, CLASSIC_ITERATIONS, numbers)) else plain
        for number in last_resort if len(last_resort) <= 2 and not (self._found or self._grids) else ():
            self._take(number, _PART_1 if number.value < self._area(10) else _PART_2)

    def _unread(self, numbers: Numbers) -> Iterator[UnreadLine]:
        """A right part 2 does not clear the one number that may be a wrong part 1."""
        missing = {*CLASSIC_ITERATIONS} - {count.iteration for count in self._found.values()}
        first = [n for n in numbers if self._could_be(_PART_1, n) and (not _is_size(n) or n.value in self._first[4:7])]
        first = [number for number in first if number.noun is not Noun.OTHER]
        for number in numbers:
            is_first = first == [number] and missing == {_PART_1} and (number.is_plain or number.value in self._first)
            if number.noun is Noun.OTHER or _PART_2 not in missing:
                is_second = self._could_be(_PART_2, number) and not _is_size(number)
                may_be_answer = is_first or (is_second and number.is_plain != (_PART_2 in missing))
            else:
                may_be_answer = number.is_plain or not 0 < number.value < 100 or not (self._found or self._grids)
            early = [f" It is right for iteration {n}." for n in (1, 2, 3) if self._right(n) == number.value]
            why = f"{shorten(number.value)} may be a count, but has no label.{''.join(early[:1])}"
            yield from [UnreadLine(number.line, why, number.value, not is_first)] * may_be_answer


def _is_size(number: LoggedNumber) -> bool:
    """Sides, areas, and the numbers of blocks and of rules have no factors but 2 and 3."""
    return (0 < number.value < 10**15 and 6**50 % number.value == 0) or number.value in _FAMILIAR


def _tables(rows: list[Numbers]) -> list[list[Numbers]]:
    """The columns of like lines, of which the first may number them. A list on a line is a column by itself."""
    alike: dict[tuple[str, int, bool], list[Numbers]] = {}
    for row in filter(None, rows):
        alike.setdefault((row[0].form, len(row), row[0].iteration is None), []).append(row)
    tables: list[list[Numbers]] = []
    for (_, width, has_no_labels), lines in alike.items():
        firsts = [line[0].value for line in lines[:3]]
        counts_up = firsts[0] <= 3 and {b - a for a, b in pairwise(firsts)} in ({1}, {3})
        if width > 1 and has_no_labels and (counts_up or firsts == [*CLASSIC_ITERATIONS]):
            for label, number in ((line[0].value, number) for line in lines for number in line):
                number.iteration = min(max(label, 0), MAX_VIEWED)
            lines = [line[1:] for line in lines]
        # “1: 122” and “2: 2007113” are the two parts: iteration 2 has no room for so many.
        if {line[0].iteration for line in lines} <= {1, 2} and lines[-1][0].value > 36 * len(lines[:2]):
            for number in (line[0] for line in lines):
                number.iteration, number.part = None, CLASSIC_ITERATIONS[number.iteration == 2]
        is_list = width > 2 > len(lines) - 1 and lines[0][0].iteration is None
        tables += [[line] for line in lines] if is_list else [list(map(list, zip(*lines, strict=True)))]
    return tables
