import shutil
from dataclasses import replace

import pytest

from core.teleporter import parse_puzzle, solve
from core.teleporter.model.game import Game
from gui.services.settings import Settings
from gui.teleporter.records import Records
from resources.levels import LEVELS, level_named
from tests.samples import ROOT, puzzle_of, puzzle_path

PUZZLE = puzzle_of("three-camps")
PAR = solve(PUZZLE).steps
DETOUR = (PAR[0], PAR[0], *PAR)


@pytest.fixture
def records(qapp, home):
    return Records(Settings())


def test_only_better_wins_are_kept_and_hinted_ones_apart(records):
    results = []
    for game in (
        Game(PUZZLE, PAR, helped=True),
        Game(PUZZLE, DETOUR),
        Game(PUZZLE, PAR, hinted=True),
        Game(PUZZLE, PAR),
        Game(PUZZLE, DETOUR),
    ):
        records.note(game)
        results.append(records.result(PUZZLE)[:2])
    assert results == [(None, None), (6, 6), (4, 6), (4, 4), (4, 4)]


def test_a_game_is_found_again_in_a_file_that_is_laid_out_otherwise(records):
    head, *camps = puzzle_path("three-camps").read_text().split("[[camps]]")
    other = replace(parse_puzzle("[[camps]]".join([head, *reversed(camps)])), title="Mine", icons=(("Toxic", "bug"),))
    records.note(game := Game(PUZZLE, PAR[:2], hinted=True))
    resumed = records.resumed(other)
    assert (resumed.named_swaps, resumed.hinted, resumed.swaps != game.swaps) == (game.named_swaps, True, True)


def test_every_result_and_game_of_format_2_is_still_there(qapp, home):
    shutil.copytree(ROOT / "tests/stored/format-2/every-level", home)
    records = Records(Settings())
    won = [level for level in LEVELS if records.result(level.puzzle) == (level.par, level.par + 2, True)]
    games = [records.resumed(level.puzzle) for level in won]
    assert [(len(game.swaps), game.hinted, game.helped) for game in games] == [(1, True, False)] * 54


def test_a_level_left_open_by_an_earlier_release_has_its_game_and_the_words_of_today(launch, home):
    shutil.copytree(ROOT / "tests/stored/format-2/open-level", home)
    page = launch().teleporter
    assert page.document.value == page.play.game.puzzle == level_named("last-chaperone").puzzle
    assert (page.play.game.named_swaps, page.needs_saving) == ([("Wizard’s Hat", "Tea Trolley")], False)


def test_every_result_and_game_of_format_1_is_still_there(qapp, home):
    shutil.copytree(ROOT / "tests/stored/format-1/every-level", home)
    # Twice: the second time from what the migration wrote.
    for _ in range(2):
        records = Records(settings := Settings())
        puzzles = {level: parse_puzzle(level.text()) for level in LEVELS}
        won = [level for level, puzzle in puzzles.items() if records.result(puzzle) == (level.par, level.par, True)]
        assert [len(records.resumed(puzzles[level]).swaps) for level in won] == [1] * 17
        assert settings.keys_under("best") + settings.keys_under("unfinished") == []
        settings.flush()
    assert "format=2" in (home / "settings.ini").read_text()
