from dataclasses import replace
from functools import cache

import pytest

from core.icon_font import icon_codes
from core.teleporter import analyze, parse_puzzle
from core.teleporter.model.rules import CampBan, Carrier, Conflict, LinkBan
from core.teleporter.model.warnings import warnings_about
from core.teleporter.search.budget import Budget
from core.teleporter.survey.effects import rule_effects
from gui.teleporter.records.format_1 import _key
from resources import FOLDER
from resources.levels import BUNDLED, CHAPTERS, LEVELS, level_named
from tests.resources.study import study_of

# Players' results hang on these, so their puzzles may never change.
RELEASED = {
    "baggage-hub": "a0b9c0eef867d008c78a",
    "branch-line": "a085af60e9a1edceca79",
    "cat-and-canary": "34d69f32f2e9ade9b90f",
    "divas": "0bf5e3bb8a7423e7eb42",
    "ferry": "142db90772ae66c20fb3",
    "food-chain": "12071bb973f03a610657",
    "last-chaperone": "c48b6c4ba2fa21af06ec",
    "long-evening": "10e00fb8efdac7389654",
    "lost-post": "4cd067092dd3716e0938",
    "make-way": "169edac8102b29e8f413",
    "night-train": "41ff5d1470dfa3f9aa87",
    "packing-peanuts": "0faa9e322e65eb218f58",
    "ring-road": "4f9dc5ff21d4cc159ab9",
    "room-at-the-inn": "581a27b1e8eafe3081d8",
    "three-camps-variant": "ccfce4486b18522b8cb1",
    "three-camps": "da60f50e534dd35d7ffa",
    "two-islands": "1b3b1dc9c8a4a64049a4",
}
TOO_LARGE_FOR_THE_TWIN = {"last-chaperone", "long-evening"}
STUDIED = [level for level in LEVELS if level.name not in TOO_LARGE_FOR_THE_TWIN]


def each_of(levels):
    return pytest.mark.parametrize("level", levels, ids=lambda level: level.name)


@cache
def puzzle_of(level):
    return parse_puzzle(level.text())


@cache
def analysis_of(level):
    return analyze(puzzle_of(level))


@each_of(LEVELS)
def test_the_catalogue_is_true(level):
    puzzle, analysis = puzzle_of(level), analysis_of(level)
    assert (
        replace(level, title=puzzle.title, par=analysis.moves, grade=analysis.grade, identity=puzzle.identity) == level
    )


@each_of(STUDIED)
def test_the_twin_agrees_on_par_plans_and_setbacks(level):
    study, analysis = study_of(level), analysis_of(level)
    assert len(study.on_the_way) == level.par + 1
    assert study.measures() == {"plans": analysis.plans, "setbacks": analysis.setbacks}


def test_every_file_is_listed_once():
    files = (FOLDER / "puzzles").rglob("*.toml")
    assert sorted(level.path for level in LEVELS) == sorted(path for path in files if path.stem != "collection")
    assert not BUNDLED.problems
    for field in ("name", "title", "identity"):
        assert len({getattr(level, field) for level in LEVELS}) == len(LEVELS)


def test_released_levels_are_the_same_puzzles():
    assert {name: _key(puzzle_of(level_named(name))) for name in RELEASED} == RELEASED


def test_there_are_many_levels_and_most_are_small():
    assert len(LEVELS) >= 45
    assert sum(len(puzzle_of(level).items) <= 10 for level in LEVELS) > 0.9 * len(LEVELS)


def test_many_levels_have_one_plan():
    assert sum(analysis_of(level).plans == 1 for level in LEVELS) >= 24


def test_the_greedy_player_seldom_makes_par():
    assert sum(study_of(level).greedy_chance <= 0.1 for level in STUDIED) >= 30


@pytest.mark.parametrize("name", ["lost-post", "branch-line", "no-dogs", "three-camps", "frogs-and-toads"])
def test_the_greedy_chance_is_that_of_a_simulated_player(name):
    study = study_of(level_named(name))
    assert study.greedy_share(study.par, games=2000) == pytest.approx(study.greedy_chance, abs=0.04)


@pytest.mark.parametrize(
    ("title", "is_taught"),
    [
        ("Rivals", lambda rule: isinstance(rule, Conflict) and len(rule.pair) == 1),
        ("Guards", lambda rule: isinstance(rule, Conflict) and rule.unless),
        ("Camp bans", lambda rule: isinstance(rule, CampBan)),
        ("Link bans", lambda rule: isinstance(rule, LinkBan)),
        ("Carriers", lambda rule: isinstance(rule, Carrier)),
    ],
)
def test_a_rule_is_first_met_alone_in_the_tiny_level_that_opens_its_chapter(title, is_taught):
    opener = next(chapter.levels[0] for chapter in CHAPTERS if chapter.title == title)
    assert opener == next(level for level in LEVELS if any(map(is_taught, puzzle_of(level).rules)))
    assert len(puzzle_of(opener).rules) == 1
    assert opener.par <= 4


@each_of([level for level in LEVELS if level.name not in RELEASED])
def test_no_rule_is_idle(level):
    puzzle = puzzle_of(level)
    assert [effect.idle for effect in rule_effects(puzzle, analysis_of(level), Budget())] == [False] * len(puzzle.rules)
    assert not warnings_about(puzzle)


@each_of(LEVELS)
def test_each_camp_and_attribute_has_an_icon_of_its_own(level):
    puzzle = puzzle_of(level)
    icons = dict(puzzle.icons)
    assert set(icons) >= set(puzzle.attributes)
    for names in (list(icons.values()), [look.icon for look in puzzle.camp_looks]):
        assert len(set(names) & set(icon_codes())) == len(names)
