"""What a collection holds, as immutable values."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from core.errors import InputError, printable
from core.kinds import COLLECTION_FILE
from core.numbers import counted
from core.teleporter.model.file.reading import parse_puzzle
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.survey.grades import Grade


@dataclass(frozen=True)
class Level:
    """A valid puzzle in a collection. It may still be unsolvable."""

    path: Path
    title: str
    identity: str  # that of its puzzle, by which results are stored
    summary: str = ""  # what it is about
    # Reading solves nothing, so only the bundled levels come with these.
    par: int | None = None
    grade: Grade | None = None
    parsed: Puzzle | None = field(default=None, repr=False, hash=False)

    @property
    def name(self) -> str:
        return self.path.stem

    def text(self) -> str:
        """Of a bundled level, which is UTF-8. Any other comes `parsed`."""
        return self.path.read_text("utf-8")

    @cached_property
    def puzzle(self) -> Puzzle:
        return self.parsed or parse_puzzle(self.text())


class Problem(NamedTuple):
    """A file that was meant to be part of a collection, and cannot be used."""

    path: Path
    cause: str


class Chapter(NamedTuple):
    title: str  # the collection's own, for the puzzles that are in no sub-folder
    introduction: str
    levels: tuple[Level, ...]  # at least one
    folder: Path


@dataclass(frozen=True)
class Collection:
    folder: Path
    title: str
    introduction: str
    chapters: tuple[Chapter, ...]
    problems: tuple[Problem, ...]
    files: dict[Path, tuple[Path, ...]]  # by folder, in order: its puzzles, broken, unfinished and left-out ones too
    left_out: frozenset[Path] = frozenset()  # as its setter chose

    @cached_property
    def levels(self) -> tuple[Level, ...]:
        return tuple(level for chapter in self.chapters for level in chapter.levels)

    @property
    def complaints(self) -> list[str]:
        """A line for each problem, which names its file."""
        return [f"{printable(path.relative_to(self.folder).as_posix())}: {cause}" for path, cause in self.problems]

    def refuse_if_empty(self) -> None:
        if not self.levels:
            what = "no puzzle that can be played" if self.problems or self.left_out else "no puzzle"
            words = f"There is {what} in the folder {printable(str(self.folder))}."
            if self.left_out:
                words += f" Its {COLLECTION_FILE} leaves out {counted(len(self.left_out), 'file')}."
            raise InputError(" ".join([words, *self.complaints[:3]]))
