"""The bundled levels, in chapters. The catalogue holds all that a list needs, so a file is read only for use."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from resources import FOLDER


class Level(NamedTuple):
    file: str
    title: str
    idea: str
    par: int  # the fewest swaps
    grade: str
    identity: str  # that of its puzzle, by which results are stored

    @property
    def path(self) -> Path:
        return FOLDER / "puzzles" / self.file

    @property
    def name(self) -> str:
        return self.path.stem

    def text(self) -> str:
        return self.path.read_text("utf-8")


class Chapter(NamedTuple):
    title: str
    lesson: str
    levels: tuple[Level, ...]


CHAPTERS = [
    Chapter(chapter["title"], chapter["lesson"], tuple(Level(**entry) for entry in chapter["levels"]))
    for chapter in tomllib.loads((FOLDER / "levels.toml").read_text("utf-8"))["chapters"]
]
LEVELS = [level for chapter in CHAPTERS for level in chapter.levels]


def level_named(name: str) -> Level:
    """By its file's name, as `ring-road`."""
    return next(level for level in LEVELS if level.file.rpartition("/")[2] == f"{name}.toml")


FIRST_LEVEL = level_named("three-camps")


def theme_texts() -> list[str]:
    """The casts that Another puzzle deals."""
    return [path.read_text("utf-8") for path in sorted((FOLDER / "themes").glob("*.toml"))]
