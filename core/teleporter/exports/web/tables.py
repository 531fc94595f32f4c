"""The referee's answers as tables, so that the page's script looks a swap up and decides no rule.

A *question* is a few items: the two that cross a link, or those in a camp, the one that arrives first. A table gives
each item a letter, and items share one if its rules cannot tell them apart. The *key* of a question is the first item's
letter and then the others' in order. A reason is words with gaps, which stand for the question's items and camps.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple, assert_never

from core.errors import InputError
from core.teleporter.model.puzzle import MAX_ITEMS, Puzzle, link_between
from core.teleporter.model.rules import CampBan, Carrier, Conflict, LinkBan, Rule, fold
from core.teleporter.model.swaps import (
    Objection,
    described,
    objection_to,
    objection_to_crossing,
    objections_to_holding,
)

MOST_QUESTIONS = 50_000

_FIRST_LETTER = ord("0")
# Stand-ins for the names of items and camps. No file can hold a lone surrogate, so no user's text looks like one.
_MARKS = [chr(0xD800 + k) for k in range(2 * MAX_ITEMS)]
_MARK = re.compile(f"([{_MARKS[0]}-{_MARKS[-1]}])")

Question = tuple[int, ...]
Ask = Callable[[Puzzle, Question], Objection | None]


class _Table(NamedTuple):
    rules: tuple[Rule, ...]
    letters: str  # by item
    size: int  # of its questions
    camps: tuple[int, ...]  # those that its reasons name; the script puts a swap's own in their place
    ask: Ask


def verdict_tables(puzzle: Puzzle) -> dict[str, Any]:
    """Raises InputError, before asking any, if the questions are too many."""
    tables: dict[object, _Table] = {}
    on_crossing, on_arrival, on_company = _by_question(puzzle)

    def number(same_answers: object, rules: Sequence[Rule], size: int, camps: tuple[int, ...], ask: Ask) -> int:
        if same_answers not in tables:
            tables[same_answers] = _Table(tuple(rules), _letters(puzzle, rules), size, camps, ask)
        return list(tables).index(same_answers)

    def crossing(here: int, there: int) -> int:
        if here == there:
            state = (here,) * len(puzzle.items)
            return number("one camp", (), 2, (here,), lambda cast, pair: objection_to(cast, state, (pair[0], pair[1])))
        link = link_between(here, there)
        rules = [rule for rule in on_crossing if rule.camps in ((), link)]

        def ask(cast: Puzzle, pair: Question) -> Objection | None:
            return objection_to_crossing(cast, here, there, (pair[0], pair[1]))

        return number((link in puzzle.linked, *rules), rules, 2, (here, there), ask)

    def holding(camp: int, seats: int) -> list[int]:
        def ask(cast: Puzzle, held: Question) -> Objection | None:
            return next(iter(objections_to_holding(cast, camp, held)), None)

        # Kept apart, the rules about the arrival alone let all camps of a size share the one large table.
        parts = [
            ([rule for rule in rules if rule.camps in ((), (camp,))], size)
            for rules, size in ((on_arrival, 1), (on_company, seats))
        ]
        return [
            number(("holding", size, *rules), rules, size, (camp,), ask) for rules, size in parts if rules and seats
        ]

    camps = range(len(puzzle.camps))
    crossings = [[crossing(here, there) for there in camps] for here in camps]
    holdings = [holding(camp, seats) for camp, seats in enumerate(puzzle.capacities)]
    asked = list(islice(((t, q) for t in tables.values() for q in _questions(t)), MOST_QUESTIONS + 1))
    if len(asked) > MOST_QUESTIONS:
        raise InputError(
            f"This puzzle is too large for a web page: its camps can be filled in more than {MOST_QUESTIONS:,} ways "
            "that its rules tell apart. Use smaller camps, or fewer attributes with conflicts."
        )
    reasons: dict[tuple[Any, ...], int] = {}
    answered = [_answered(puzzle, table, reasons) for table in tables.values()]
    worded = [{"rule": rule, "items": items, "words": words} for rule, items, words in reasons]
    return {"crossings": crossings, "holdings": holdings, "tables": answered, "reasons": worded}


def _by_question(puzzle: Puzzle) -> tuple[list[Rule], list[Rule], list[Rule]]:
    """The rules that look at the two items that cross, at the one that arrives, and at all items in a camp."""
    on_crossing: list[Rule] = []
    on_arrival: list[Rule] = []
    on_company: list[Rule] = []
    for rule in puzzle.rules:
        match rule:
            case Carrier() | LinkBan():
                on_crossing.append(rule)
            case CampBan():
                on_arrival.append(rule)
            case Conflict():
                on_company.append(rule)
            case _:
                assert_never(rule)
    return on_crossing, on_arrival, on_company


def _letters(puzzle: Puzzle, rules: Sequence[Rule]) -> str:
    named = {fold(attribute) for rule in rules for attribute in rule.attributes}
    labels = [fold(item.attribute) if fold(item.attribute) in named else None for item in puzzle.items]
    return "".join(chr(_FIRST_LETTER + labels.index(label)) for label in labels)


def _questions(table: _Table) -> Iterator[Question]:
    """One for each key that the puzzle's items can spell."""
    for first in map(table.letters.index, Counter(table.letters)):
        others = sorted((letter, item) for item, letter in enumerate(table.letters) if item != first)
        for rest in _choices(others, table.size - 1):
            yield first, *rest


def _choices(items: list[tuple[str, int]], size: int) -> Iterator[Question]:
    """Each choice of letters once, from items in the order of their letters."""
    if not size:
        yield ()
        return
    for k, (letter, item) in enumerate(items[: max(0, len(items) - size + 1)]):
        if not k or letter != items[k - 1][0]:
            for rest in _choices(items[k + 1 :], size - 1):
                yield item, *rest


def _answered(puzzle: Puzzle, table: _Table, reasons: dict[tuple[Any, ...], int]) -> dict[str, Any]:
    """The keys that are refused, by the number of their reason. New reasons are added to `reasons`."""
    cast = replace(
        puzzle,
        items=tuple(replace(item, name=_MARKS[k]) for k, item in enumerate(puzzle.items)),
        camps=tuple(_MARKS[MAX_ITEMS : MAX_ITEMS + len(puzzle.camps)]),
        rules=table.rules,
    )
    rule_numbers: dict[Rule | None, int] = {rule: k for k, rule in enumerate(puzzle.rules)}
    refused = defaultdict(list)
    for question in _questions(table):
        if objection := table.ask(cast, question):
            words = _with_gaps(cast, objection, question, table.camps)
            reason = rule_numbers.get(objection.rule), tuple(map(question.index, objection.items)), words
            refused[reasons.setdefault(reason, len(reasons))].append("".join(table.letters[k] for k in question))
    return {"letters": table.letters, "size": table.size, "refused": {k: " ".join(v) for k, v in refused.items()}}


def _with_gaps(cast: Puzzle, objection: Objection, question: Question, camps: tuple[int, ...]) -> tuple[Any, ...]:
    """A gap is what goes there, and the place in the question of the item or camp."""
    text, full = objection.reason, set()
    for item in objection.items:
        if (description := described(cast, item)) in text:
            text = text.replace(description, _MARKS[item])
            full.add(item)

    def gap(mark: int) -> tuple[str, int]:
        if mark >= MAX_ITEMS:
            return "camp", camps.index(mark - MAX_ITEMS)
        return "described" if mark in full else "name", question.index(mark)

    parts = enumerate(_MARK.split(text))
    return tuple(gap(ord(part) - ord(_MARKS[0])) if k % 2 else part for k, part in parts if part)
