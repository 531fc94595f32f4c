"""Which of a log's numbers are counts: those in a series, those with a label, and the answers printed last."""

from collections import defaultdict
from collections.abc import Iterator

from core.fractal.check.log.series import Numbers, counts_in_table, is_in_each_iteration, loop_counter_in, tables_of
from core.fractal.check.log.words import LoggedNumber, Noun
from core.fractal.check.results import Result, UnreadLine, could_be_count, first_counts, right_count
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal
from core.numbers import shorten

_PART_1, _PART_2 = CLASSIC_ITERATIONS
_ENDS_BY_MISTAKE = (4, 6, 17, 19, _PART_1 + _PART_2)  # one iteration off, or part 2 not begun anew
_EXAMPLE_COUNTS = ([5, 4, 12], [4, 12], [12])


class CountReader:
    """Each step takes the numbers that it can place. What is left at the end may have to be reported."""

    def __init__(self, fractal: Fractal, rows: list[Numbers]) -> None:
        """`rows` has the numbers of each line."""
        self._fractal, self._rows = fractal, rows
        self._left = dict.fromkeys(number for row in rows for number in row if number.noun is not Noun.OTHER)
        self._counts: list[Result] = []
        self._forms: dict[int, set[str]] = defaultdict(set)  # by iteration: the words beside its count
        self._chatter: set[LoggedNumber] = set()  # printed in each iteration, and no counts

    def read(self, *, is_all: bool) -> list[Result | UnreadLine]:
        """`is_all` if the log has no grid and no crash."""
        self._skip_the_example()
        self._read_series()
        self._read_parts()
        self._read_right_answers()
        self._read_iterations()
        self._read_last_answers()
        if is_all and not self._counts:
            self._read_odd_answers()
        return [*self._counts, *self._unread()]

    def _take(self, number: LoggedNumber, n: int, *, may_be_chatter: bool = False) -> None:
        del self._left[number]
        self._forms[n].add(number.form)
        self._counts.append(Result(n, number.line, count=number.value, may_be_chatter=may_be_chatter))

    def _has_count(self, n: int) -> bool:
        return any(count.iteration == n and not count.may_be_chatter for count in self._counts)

    def _answers_left(self) -> Numbers:
        """One that is right for iteration 1, 2 or 3 may be the end of a short run, and no answer."""
        early = first_counts(self._fractal)[1:4]
        return [number for number in self._left if number not in self._chatter and number.value not in early]

    def _could_be(self, part: int) -> Numbers:
        """Those that could be its answer. A side or an area is not taken for one, unless it is called a count."""
        numbers = (number for number in self._answers_left() if number.noun is Noun.COUNT or not number.is_size)
        return [number for number in numbers if could_be_count(self._fractal, part, number.value)]

    def _skip_the_example(self) -> None:
        """Many programs run the puzzle's example first."""
        numbers = list(self._left)
        values = [number.value for number in numbers]
        if not self._fractal.rulebook.complete or (values[:1] == [12] == first_counts(self._fractal)[1:2]):
            return  # it is the example's own rulebook, or one whose first count is 12 too
        for example in _EXAMPLE_COUNTS:
            if values[: len(example)] == example != values and numbers[len(example) - 1].iteration in (None, 2):
                self._left = dict.fromkeys(numbers[len(example) :])

    def _read_series(self) -> None:
        rows = [[n for n in row if n in self._left or n.noun is Noun.OTHER] for row in self._rows]
        for table in list(tables_of(rows)):
            self._chatter.update(*map(loop_counter_in, table))
            columns = [[n for n in column if n not in self._chatter and not n.part] for column in table]
            counts = counts_in_table(self._fractal, columns)
            self._counts += counts.values()
            for column in table:
                if is_in_each_iteration(column):
                    self._chatter.update(column if counts.keys().isdisjoint(column) else column[:-1])
            for number in counts:
                del self._left[number]
        self._left = {number: None for number in self._left if number.noun is not Noun.OTHER}

    def _read_parts(self) -> None:
        """One number stands for a part: the right one, or else the first that is given as a count."""
        labelled = [number for number in self._left if number not in self._chatter]
        # “1: 122” and “2: 2007113” are the two parts, since iteration 2 has no room for so many cells.
        early = [number for number in labelled if number.iteration in (1, 2) and not number.part]
        if len(early) <= 2 and any(number.value > self._fractal.side(3) ** 2 for number in early):
            for number in early:
                number.iteration, number.part = None, CLASSIC_ITERATIONS[number.iteration == 2]
        for part in CLASSIC_ITERATIONS:
            own = [number for number in labelled if number.part == part]
            right = [number for number in own if number.value == right_count(self._fractal, part)]
            given = [n for n in own if n.is_plain and n.iteration in (None, part)]
            for number in (right or given or [n for n in self._could_be(part) if n.part == part])[:1]:
                self._take(number, part)

    def _read_right_answers(self) -> None:
        """A right answer is seldom luck, whatever its words. Nor is a lone count that fits a later iteration."""
        last = next(reversed(self._left), None)
        for part in CLASSIC_ITERATIONS:
            answer = right_count(self._fractal, part)
            right = [n for n in self._left if n.value == answer and (n not in self._chatter or n is last)]
            # If that is all, the second may be meant for the other part.
            for number in right[:1] if len(right) == len(self._left) and not self._counts else right:
                self._take(number, part)
        alone = [number for row in self._rows for number in row if number.line == 1]
        if len(self._rows) == len(alone) == len(self._left) == 1 and alone[0].is_plain:
            earliest = _PART_1 if self._fractal.rulebook.complete else 1
            fitting = [n for n, count in enumerate(first_counts(self._fractal)) if count == alone[0].value]
            for n in [n for n in fitting if n >= earliest and n not in _ENDS_BY_MISTAKE][:1]:
                self._take(alone[0], n)

    def _read_iterations(self) -> None:
        """What is given as the count of iteration 5 or 18 is that part's answer, unless it has one."""
        for number in [n for n in self._left if n.is_plain and n not in self._chatter]:
            if (n := number.iteration) is not None:
                self._take(number, n, may_be_chatter=n not in CLASSIC_ITERATIONS or self._has_count(n))

    def _read_last_answers(self) -> None:
        """A program prints its answers last. So a part's answer is the last count that could be it."""
        for part, other in ((_PART_2, _PART_1), (_PART_1, _PART_2)):
            later = (count for count in self._counts if count.iteration >= part and not count.may_be_chatter)
            if not any(count.iteration == part or count.is_right(self._fractal) for count in later):
                numbers = self._could_be(part)
                # Unknown words will do for the only such number, if they also stand beside the other answer.
                shared = self._forms[other] | {number.form for number in self._could_be(other)}
                for number in [n for n in numbers if n.is_plain or (len(numbers) == 1 and n.form in shared)][-1:]:
                    self._take(number, part)

    def _read_odd_answers(self) -> None:
        """Where there is nothing else, a count or two are the answers, however odd."""
        for number in self._answers_left() if len(self._left) <= 2 else ():
            if number.is_plain:
                self._take(number, _PART_1 if number.value < self._fractal.side(10) ** 2 else _PART_2)

    def _unread(self) -> Iterator[UnreadLine]:
        """Until both parts have their counts, a number that is left may be one."""
        if not self._has_count(_PART_2):
            yield from (self._doubt(number, may_be_chatter=True) for number in self._left if self._may_matter(number))
            # A number as large as part 2 is not passed over, whatever it is called.
            others = (n for row in self._rows for n in row if n.noun is Noun.OTHER and self._is_large(n))
            yield from (self._doubt(number, may_be_chatter=True) for number in others)
        elif not self._has_count(_PART_1):
            # A right part 2 clears much, but not the one number that may be a wrong part 1.
            first = [n for n in self._could_be(_PART_1) if not n.is_size or n.value in first_counts(self._fractal)]
            yield from (self._doubt(number, may_be_chatter=False) for number in first if len(first) == 1)

    def _may_matter(self, number: LoggedNumber) -> bool:
        if number in self._chatter:
            return self._is_large(number)
        return number.is_plain or number.value >= 100 or not self._counts

    def _is_large(self, number: LoggedNumber) -> bool:
        return not number.is_size and could_be_count(self._fractal, _PART_2, number.value)

    def _doubt(self, number: LoggedNumber, *, may_be_chatter: bool) -> UnreadLine:
        fitting = [n for n, count in enumerate(first_counts(self._fractal)) if count == number.value and n]
        why = f"{shorten(number.value)} may be a count, but has no label."
        why += f" It is right for iteration {fitting[0]}." if fitting else ""
        return UnreadLine(number.line, why, number.value, may_be_chatter)
