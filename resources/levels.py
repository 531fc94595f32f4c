"""The bundled levels: a collection whose files are read only for use, since a catalogue holds all that a list needs."""

import tomllib
from pathlib import Path

from core.teleporter.collection import Level
from core.teleporter.collection.reading import Outline, Reading, read_level
from core.teleporter.model.puzzle import Puzzle
from resources import FOLDER

_CATALOGUE = tomllib.loads((FOLDER / "levels.toml").read_text("utf-8"))


def _catalogued(path: Path) -> Reading:
    return Level(path, *_CATALOGUE[path.stem]) if path.stem in _CATALOGUE else read_level(path)


# These files are UTF-8, so launch need not load what tells encodings apart.
BUNDLED = Outline(FOLDER / "puzzles", lambda path: path.read_text("utf-8")).filled(_catalogued)
CHAPTERS, LEVELS = BUNDLED.chapters, BUNDLED.levels


def level_named(name: str) -> Level:
    """By its file's name, as `ring-road`."""
    return next(level for level in LEVELS if level.name == name)


def level_of(puzzle: Puzzle) -> Level | None:
    """The one that it is, whatever its words and looks."""
    return next((level for level in LEVELS if level.identity == puzzle.identity), None)


FIRST_LEVEL = level_named("three-camps")


def theme_texts() -> list[str]:
    """The casts that Another puzzle deals."""
    return [path.read_text("utf-8") for path in sorted((FOLDER / "themes").glob("*.toml"))]
