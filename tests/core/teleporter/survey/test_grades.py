from statistics import mean

import pytest

from core.teleporter.design.generating import Request, Sizes, generate
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.survey.grades import grade_of
from tests.twins.teleporter import Oracle


@pytest.mark.parametrize(
    ("moves", "plans", "setbacks", "grade"),
    [
        (3, 1, 1, "easy"),
        (6, 1, 0, "easy"),
        (90, 11, 0, "easy"),
        (7, 10, 0, "medium"),
        (6, 1, 3, "medium"),
        (14, 144, 1, "medium"),
        (7, 10, 1, "hard"),
        (31, 39, 2, "hard"),
        (9, 1, 4, "hard"),
        (26, 11, 4, "hard"),
        (10, 10, 3, "fiendish"),
    ],
)
def test_grades(moves, plans, setbacks, grade):
    assert grade_of(moves, plans, setbacks) == grade


def test_at_one_length_a_greedy_player_does_worse_on_each_higher_grade():
    def share(grade):
        asked = (Request(Sizes(4, 2, "line"), 7, 7, grade=grade, seed=seed) for seed in range(15))
        return mean(Oracle(write_puzzle(generate(request).deals[0].puzzle)).greedy_share(7) for request in asked)

    easy, medium, hard = map(share, ("easy", "medium", "hard"))
    assert easy > medium > hard
    assert hard < 0.15
