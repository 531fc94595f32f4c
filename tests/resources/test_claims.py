import re

import pytest

from core.teleporter import parse_puzzle
from core.teleporter.search.budget import Budget
from core.teleporter.strips import strips_of
from resources.levels import LEVELS, level_named
from tests.resources.claims import CLAIMS
from tests.resources.study import study_of


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_what_the_text_claims_is_true(level):
    puzzle, claims = parse_puzzle(level.text()), CLAIMS[level.name]
    told = " ".join([puzzle.closing, *puzzle.hints])
    assert puzzle.description and puzzle.closing
    for sentence in re.split(r"(?<=\.) ", told):
        assert any(words in sentence for words in claims), sentence
    for words, holds in claims.items():
        assert words in f"{puzzle.description} {told}"
        assert holds(study_of(level)), words


@pytest.mark.parametrize("name", ["the-butler-did-it", "dragons", "apprentice"])
def test_an_answer_is_spelled_at_par_and_only_then(name):
    puzzle, study = parse_puzzle((level := level_named(name)).text()), study_of(level)
    strips = strips_of(puzzle, Budget())
    trips = [study.trips(item.name) for item in puzzle.items]
    shown = [{strip[trip] for trip in own} for strip, own in zip(strips.letters, trips, strict=True)]
    assert shown == [{letter} for letter in puzzle.answer]
    assert sum(map(max, trips)) < 2 * level.par + 2 and strips.only_par
