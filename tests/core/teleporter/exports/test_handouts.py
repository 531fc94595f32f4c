from dataclasses import replace

import pytest

from core.errors import InputError
from core.progress import Cancelled
from core.teleporter.collection import read_collection
from core.teleporter.exports.formats import WRITERS, export
from core.teleporter.exports.handouts import handout_of, handouts_of
from core.teleporter.exports.wording import other_solutions
from resources.levels import level_named
from tests.rounds import ANSWER, answered, holds_answer, write_round
from tests.samples import puzzle_of


@pytest.mark.parametrize("extension", WRITERS)
def test_no_export_without_the_solution_holds_the_answer(extension):
    assert not holds_answer(export(answered("three-camps"), extension, with_hints=True).text)


@pytest.mark.parametrize("extension", [".html", ".md"])
def test_an_answer_that_cannot_be_carried_is_refused_and_not_dropped(extension):
    with pytest.raises(InputError, match="no solution, so it cannot carry an answer"):
        export(replace(puzzle_of("unsolvable"), answer=ANSWER), extension)


@pytest.mark.parametrize(
    ("level", "said"),
    [
        ("muddy-boots", "the only shortest"),
        ("half-time", "one of 32 orders of the same swaps"),
        ("ferry", "like items stand in"),
        ("three-captains", "one of 9 plans"),
    ],
)
def test_a_key_says_whether_its_solution_is_one_of_several(level, said):
    puzzle, solution, _, measures = handout_of(level_named(level).puzzle, with_solution=True)
    assert said in other_solutions(puzzle, solution, measures)
    assert other_solutions(puzzle, solution, None) == "Other solutions may be as short."


def test_what_is_broken_is_named_and_the_rest_is_numbered_without_it(tmp_path):
    made = handouts_of(read_collection(write_round(tmp_path, broken=True)))
    assert [(title, list(handouts)) for title, _, handouts in made.chapters] == [("", [1, 2]), ("Finale", [3])]
    assert [line.partition(":")[0] for line in made.caveat.splitlines()] == ["Left out 2 torn.toml", "Left out “Stuck”"]


def test_progress_goes_from_puzzle_to_puzzle_and_can_cancel(tmp_path):
    shares = []

    def progress(_doing, share):
        shares.append(share)
        if share > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        handouts_of(read_collection(write_round(tmp_path)), progress=progress)
    assert sorted(set(shares)) == [0, 1 / 3, 2 / 3]
