import itertools
import unicodedata
from dataclasses import replace

import pytest

from core.errors import InputError
from core.teleporter import parse_puzzle, solve
from core.teleporter.search.budget import Budget
from core.teleporter.strips import strips_of, trips_of
from resources.levels import level_named
from tests.core.teleporter.reasons.puzzles import mixed_puzzle, oracle_of
from tests.twins import reasons

THREE_CAMPS = parse_puzzle(level_named("three-camps").text())
ANSWERS = ["A", "AAA", "ARIA", "NIGHTSHADE", "1984"]


def strips(puzzle, answer):
    return strips_of(replace(puzzle, answer=answer), Budget())


def test_every_shortest_solution_spells_the_answer_and_no_other_entries_do():
    for seed in range(80):
        puzzle, answer = mixed_puzzle(seed), ANSWERS[seed % len(ANSWERS)]
        if not (par := solve(puzzle).moves):
            continue
        trips, letters = reasons.trips(oracle_of(puzzle)), strips(puzzle, answer).letters
        assert trips_of(puzzle, par, Budget()) == [trips[item.name] for item in puzzle.items], seed
        true = [{strip[k] for k in trips[item.name]} for item, strip in zip(puzzle.items, letters, strict=True)]
        spelling = [each for each in itertools.product(*map(set, letters)) if "".join(each) == answer]
        assert spelling == list(itertools.product(*true)), seed
        for item, strip, (entry,) in zip(puzzle.items, letters, true, strict=True):
            assert {k for k, each in enumerate(strip) if each == entry} == trips[item.name], seed
        assert len({len(strip) for strip in letters}) == 1


def test_only_par_is_claimed_just_where_no_longer_win_spells_the_answer():
    claims = []
    for seed in range(60):
        puzzle = mixed_puzzle(seed, shapes=[(2, 1, 1), (2, 2, 1), (1, 1, 1, 1)])
        if not (par := solve(puzzle).moves) or par > 5:
            continue
        made, oracle = strips(puzzle, "ARIA"), oracle_of(puzzle)
        longest = sum(map(max, reasons.trips(oracle).values())) // 2
        spelled = {
            length
            for length, counts in reasons.wins(oracle, longest)
            if "".join(strip[k] if k < len(strip) else "?" for strip, k in zip(made.letters, counts, strict=True))
            == "ARIA"
        }
        assert made.only_par == (spelled == {par}), seed
        claims.append(made.only_par)
    assert set(claims) == {True, False}


@pytest.mark.parametrize(
    ("answer", "spelled"),
    [("Red herring!", "REDHERRING"), ("cafe\u0301", "CAFÉ"), ("мост", "МОСТ"), ("鍵", "鍵"), ("कुंजी", "कुंजी")],
)
def test_a_win_at_par_shows_the_answers_letters(answer, spelled):
    made = strips(THREE_CAMPS, answer)
    assert "".join(made.showing(solve(THREE_CAMPS).steps)) == spelled != "".join(made.showing([]))


def test_decoys_are_in_the_answers_script():
    letters = "".join(entry for strip in strips(THREE_CAMPS, "мост").letters for entry in strip)
    assert {unicodedata.name(letter).split()[0] for letter in letters} == {"CYRILLIC"}
    assert {*"".join(map("".join, strips(THREE_CAMPS, "תשובה").letters))} <= {*"אבגדהוזחטיכלמנסעפצקרשת"}


def test_a_short_answer_does_not_stand_in_one_column():
    puzzle = parse_puzzle(level_named("baggage-hub").text())
    for answer in ("OX", "AN", "BY", "GO", "IT", "UP"):
        trips = trips_of(puzzle, 9, Budget())
        shown = strips(puzzle, answer).showing(solve(puzzle).steps)
        assert not frozenset.intersection(*(own for own, entry in zip(trips, shown, strict=True) if entry))


def test_a_strip_can_be_used_up():
    assert strips(THREE_CAMPS, "ARIA").showing([(0, 1)] * 20)[:2] == [None, None]


def test_strips_are_the_same_in_every_release():
    """A page or a sheet that was handed out must still agree with the setter's window."""
    assert [" ".join(entry or "_" for entry in strip) for strip in strips(THREE_CAMPS, "ARIA").letters] == [
        "T A _ U S",
        "_ R S E U",
        "_ T A I E",
        "_ R C A T",
        "T _ D E Z",
        "E I A B T",
    ]


@pytest.mark.parametrize(
    ("puzzle", "answer", "reason"),
    [
        (THREE_CAMPS, "?!", "no letter or digit"),
        (THREE_CAMPS, "X" * 19, "19 letters, and these cards hold at most 18"),
        (replace(THREE_CAMPS, links=()), "ARIA", "has no solution"),
        (
            replace(THREE_CAMPS, items=tuple(replace(i, destination=None) for i in THREE_CAMPS.items)),
            "ARIA",
            "solved before",
        ),
    ],
)
def test_a_puzzle_that_cannot_carry_an_answer_says_why(puzzle, answer, reason):
    with pytest.raises(InputError, match=reason):
        strips(puzzle, answer)
