from dataclasses import replace

import pytest

from core.errors import InputError
from core.icon_font import icon_codes
from core.teleporter import analyze, parse_puzzle, solve
from core.teleporter.design.generating.themes import themed_puzzle
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.warnings import warnings_about
from resources.levels import theme_texts
from tests.twins.teleporter import Oracle

THEMES = theme_texts()
NOTHING_TO_IT = """
[[camps]]
name = "Here"
items = [{ name = "One", attribute = "Neutral" }]
[[camps]]
name = "There"
items = [{ name = "Other", attribute = "Neutral" }]
"""


@pytest.mark.parametrize("seed", range(0, len(THEMES), 3))
@pytest.mark.parametrize(
    ("grade", "pars", "setbacks"), [("easy", (4, 5), 0), ("medium", (5, 7), 1), ("hard", (8, 12), 2)]
)
def test_a_deal_has_its_grade_and_needs_all_its_rules(grade, pars, setbacks, seed):
    _, puzzle = themed_puzzle(THEMES[seed:] + THEMES[:seed], grade, seed)
    analysis, twin = analyze(puzzle), Oracle(write_puzzle(puzzle)).measures()
    assert (analysis.grade, analysis.plans, analysis.setbacks) == (grade, twin["plans"], twin["setbacks"])
    assert min(twin["setbacks"], max(setbacks, 1)) == setbacks
    assert pars[0] <= analysis.moves <= pars[1]
    assert grade != "hard" or analysis.plans <= 3
    for rule in puzzle.rules:
        assert solve(replace(puzzle, rules=tuple(set(puzzle.rules) - {rule}))).moves < analysis.moves


@pytest.mark.parametrize("text", THEMES, ids=lambda text: parse_puzzle(text).title)
def test_each_theme_can_be_dealt_and_keeps_its_words_and_icons(text):
    theme, (_, puzzle) = parse_puzzle(text), themed_puzzle([text] * 5, "hard", 0)
    assert replace(puzzle, items=theme.items) == theme
    assert None not in puzzle.destinations
    assert "item_order" not in write_puzzle(puzzle)
    assert theme.description and theme.closing and not warnings_about(theme)
    icons = [*(look.icon for look in theme.camp_looks), *map(dict(theme.icons).get, theme.attributes)]
    assert set(icons) <= set(icon_codes())


def test_a_seed_gives_one_puzzle_unless_that_has_been_seen():
    seen = []
    for _ in range(8):
        seen.append(themed_puzzle(THEMES, "medium", 0, seen)[1].identity)
    assert themed_puzzle(THEMES, "medium", 0)[1].identity == seen[0]
    assert len(set(seen)) == 8


def test_a_theme_with_no_such_deal_is_passed_over():
    assert themed_puzzle([NOTHING_TO_IT, *THEMES], "hard", 0)[0] > 0
    with pytest.raises(InputError, match="No hard puzzle"):
        themed_puzzle([NOTHING_TO_IT], "hard", 0)
