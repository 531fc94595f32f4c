"""The counts and sides of a log, each with the iteration that the program gives for it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, pairwise
from typing import NamedTuple

from core.errors import InputError
from core.fractal.check.log.words import Said
from core.fractal.engine.fractal import CLASSIC_ITERATIONS
from core.numbers import parse_integer

_FIRST_SIDES = ([3, 4], [4, 6], [3, 9])


class Number(NamedTuple):
    """A count or a side."""

    line: int
    value: int
    label: int | None = None
    part: int | None = None  # 5 or 18, if it is given as the answer to a part
    bare: bool = False  # no word says that it is a count
    beside: tuple[int, ...] = ()  # the numbers on its line


def counts_and_sides(said: list[tuple[int, Said]]) -> tuple[list[Number], list[Number]]:
    """From what each line says. A heading lends its iteration or part to the one count below it."""
    sections: list[list[tuple[int, Said]]] = [[]]
    for entry in _tables_read(said):
        if entry[1].iteration is not None or entry[1].part is not None:
            sections.append([])
        sections[-1].append(entry)
    is_numbered = sum(section[0][1].iteration is not None for section in sections[1:]) > 2
    all_counts: list[Number] = []
    sides: list[Number] = []
    for section in filter(None, sections):
        heading = section[0][1]
        sides += [Number(line, result.side, heading.iteration) for line, result in section if result.side][:1]
        counts = [
            Number(line, value, bare=result.on is None, beside=result.every)
            for line, result in section
            for value in (_bare_numbers(result.numbers) if result.on is None else [result.on])
        ]
        if counts and (len(counts) == 1 or heading.on is not None or (is_numbered and heading.part is None)):
            counts[0] = counts[0]._replace(label=heading.iteration, part=heading.part)
        all_counts += counts
    # “1: 122” and “2: 2007113” are the two parts: no first iteration has room for so many.
    if [count.label for count in all_counts] == [1, 2] and all_counts[1].value > 1000 * all_counts[0].value > 0:
        pairs = zip(all_counts, CLASSIC_ITERATIONS, strict=True)
        return [count._replace(label=None, part=part) for count, part in pairs], sides
    return all_counts, sides


def _tables_read(said: list[tuple[int, Said]]) -> Iterator[tuple[int, Said]]:
    """Lines of bare numbers whose first column counts up are a table by iteration."""

    def columns(entry: tuple[int, Said]) -> list[int]:
        return [parse_integer(number) for number in re.findall(r"\d+", _ungrouped(entry[1].numbers))]

    for width, group in groupby(said, lambda entry: len(columns(entry))):
        entries = list(group)
        rows = [columns(entry) for entry in entries]
        if width > 3 and len(rows) == 1 and width % 2 == 0 and _count_up(rows[0][::2]):
            entries, rows, width = entries * (width // 2), [rows[0][at : at + 2] for at in range(0, width, 2)], 2
        is_labelled = all(":" in result.numbers or ">" in result.numbers for _, result in entries)
        if width in (2, 3) and (is_labelled or _count_up([row[0] for row in rows])):
            is_side = [[row[k] for row in rows[:2]] in _FIRST_SIDES for k in range(1, width)]
            count = 1 if width == 2 or is_side == [False, True] else 2
            for (line, _), row in zip(entries, rows, strict=True):
                yield line, Said(row[0], side=row[3 - count] if width == 3 else None, on=row[count], every=(*row[1:],))
        else:
            yield from entries


def _count_up(numbers: list[int]) -> bool:
    """As iterations do: evenly, from the first few. A series of counts does not."""
    steps = {after - before for before, after in pairwise(numbers[:4])}
    return numbers[:2] == [*CLASSIC_ITERATIONS] or (numbers[0] <= 3 and steps in ({1}, {3}))


def _ungrouped(numbers: str) -> str:
    """Commas that part thousands, where something else parts the numbers."""
    return re.sub(r"(?<=\d),(?=\d{3}\b)", "", numbers) if re.search(r"[^\d,]", numbers) else numbers


def _bare_numbers(numbers: str) -> list[int]:
    with suppress(InputError):
        return [parse_integer(numbers)]
    return [parse_integer(number) for number in re.findall(r"\d+", _ungrouped(numbers))]
