"""The numbers of a log, each with its column and with the iteration that the program gives for it."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from core.fractal.check.log.words import Called, Said
from core.fractal.engine.fractal import CLASSIC_ITERATIONS

SHORTEST_SERIES = 3


class Column(NamedTuple):
    """Numbers in the same place of lines with the same words come from one place in the program."""

    shape: str
    called: Called
    width: int
    place: int


class Number(NamedTuple):
    line: int
    value: int
    called: Called
    column: Column
    label: int | None = None
    part: int | None = None  # 5 or 18, if it is given as the answer to a part
    heading: int | None = None  # the last iteration named at or above it
    is_below: bool = False  # that is on an earlier line


def numbers_in(said: list[tuple[int, Said]]) -> list[Number]:
    """From what each line says. A heading lends its iteration or part to the one count below it."""
    said = list(_tables_read(said))
    alike = Counter((result.shape, len(result.numbers)) for _, result in said)
    sections: list[list[tuple[int, Said]]] = [[]]
    for entry in said:
        if entry[1].iteration is not None or entry[1].part is not None:
            sections.append([])
        sections[-1].append(entry)
    numbers: list[Number] = []
    for section in filter(None, sections):
        first_line, heading = section[0]
        found = [
            Number(
                line, value, called, _column(line, result, k, alike), None, None, heading.iteration, line > first_line
            )
            for line, result in section
            for k, (value, called) in enumerate(result.numbers)
        ]
        counts = [k for k, number in enumerate(found) if number.called >= Called.NOTHING]
        is_asked = heading.part or heading.iteration in CLASSIC_ITERATIONS
        if is_asked and not counts:
            counts = [k for k, n in enumerate(found) if n.called == Called.UNKNOWN and n.line == first_line]
        if len(counts) == 1 or [found[k].line == first_line for k in counts[:2]] == [True, False]:
            found[counts[0]] = found[counts[0]]._replace(label=heading.iteration, part=heading.part)
        numbers += found
    # “1: 122” and “2: 2007113” are the two parts: no first iteration has room for so many.
    labelled = [number for number in numbers if number.label is not None]
    if [number.label for number in labelled] == [1, 2] and labelled[1].value > 1000 * labelled[0].value > 0:
        parts = dict(zip(labelled, CLASSIC_ITERATIONS, strict=True))
        return [n._replace(label=None, heading=None, part=parts[n]) if n in parts else n for n in numbers]
    return numbers


def _column(line: int, said: Said, k: int, alike: Counter[tuple[str, int]]) -> Column:
    """A list on one line is a column by itself."""
    width = len(said.numbers)
    is_list = said.is_list and alike[said.shape, width] < SHORTEST_SERIES
    return Column(said.shape, said.numbers[k][1], *((1, line) if is_list else (width, k)))


def _tables_read(said: list[tuple[int, Said]]) -> Iterator[tuple[int, Said]]:
    """Lines of bare numbers whose first column counts up are a table by iteration. So is a line of such pairs."""
    for width, group in groupby(said, lambda entry: 0 if entry[1].shape else len(entry[1].numbers)):
        entries = list(group)
        line, first = entries[0]
        if width > 3 and len(entries) == 1 and width % 2 == 0 and _count_up([n for n, _ in first.numbers[::2]]):
            entries = [(line, Said(numbers=first.numbers[at : at + 2])) for at in range(0, width, 2)]
        if width > 1 and _count_up([result.numbers[0][0] for _, result in entries]):
            entries = [(line, Said(result.numbers[0][0], numbers=result.numbers[1:])) for line, result in entries]
        yield from entries


def _count_up(numbers: list[int]) -> bool:
    """As iterations do: evenly, from the first few. A series of counts does not."""
    steps = {after - before for before, after in pairwise(numbers[:4])}
    return numbers[:2] == [*CLASSIC_ITERATIONS] or (numbers[0] <= 3 and steps in ({1}, {3}))
