import pytest

from core.errors import InputError
from core.teleporter import parse_puzzle, solve
from core.teleporter.design.generator import Request, generate, hardest_goal
from core.teleporter.model.puzzle_writing import write_puzzle
from tests.samples import PUZZLE_ANSWERS, puzzle_of
from tests.twins.teleporter import Oracle


@pytest.mark.parametrize(
    "asked",
    [
        Request(2, 1),
        Request(3, 2, 5, seed=1),
        Request(4, 2, 8, links="ring"),
        Request(4, 2, 5, True, "line", 3),
        Request(4, 2, 4, True),
        Request(4, 2, 9, links="star"),
    ],
)
def test_generated_puzzles_are_as_asked(asked):
    made = generate(asked)
    truth = Oracle(write_puzzle(made.puzzle)).analyze()
    assert made.as_asked
    assert made.moves == truth["moves"] >= (asked.min_moves or 1)
    assert not asked.unique or truth["shortest_solutions"] == 1
    assert made.puzzle.capacities == (asked.capacity,) * asked.camps
    assert len(made.puzzle.linked) == {"ring": 4, "line": 3, "star": 3}.get(
        asked.links, asked.camps * (asked.camps - 1) // 2
    )
    assert generate(asked) == made


def test_a_puzzle_too_large_to_list_is_generated_too():
    made = generate(Request(8, 4, 10))
    assert solve(parse_puzzle(write_puzzle(made.puzzle))).moves == made.moves >= 10


def test_the_nearest_is_offered_when_nothing_fits():
    made = generate(Request(2, 2, 50), time_limit=0.5)
    assert (made.as_asked, made.moves) == (False, solve(made.puzzle).moves)


@pytest.mark.parametrize("size", [(1, 2), (2, 0), (17, 1), (9, 8)])
def test_impossible_sizes_are_refused(size):
    with pytest.raises(InputError):
        Request(*size)


@pytest.mark.parametrize("name", PUZZLE_ANSWERS)
def test_the_hardest_goal_lies_in_the_last_layer(name):
    assert solve(hardest_goal(puzzle_of(name))).moves == len(PUZZLE_ANSWERS[name]["layers"]) - 1
