"""The options that several commands share, and the files that they name."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from core.commands.terminal import say
from core.errors import InputError
from core.files import MAX_FILE_BYTES, naming, read_text
from core.kinds import is_sheet
from core.numbers import parse_integer

if TYPE_CHECKING:
    from core.fractal import Fractal
    from core.teleporter import Puzzle

Value = TypeVar("Value")


def checked(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    """An option's `type`, with the message of its InputError."""

    def convert(text: str) -> Value:
        try:
            return parse(text)
        except InputError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


integer = checked(parse_integer)


def load(path: Path, parse: Callable[[str], Value], limit: int = MAX_FILE_BYTES) -> Value:
    text = read_text(path, limit)
    with naming("standard input" if str(path) == "-" else path):
        return parse(text)


def declare_fractal(parser: ArgumentParser) -> None:
    parser.add_argument("rules", type=Path, metavar="RULES", help="a rulebook, or - for standard input")
    parser.add_argument("--start", metavar="P", help="another start, such as .#./..#/###")


def load_fractal(options: Namespace) -> "Fractal":
    from core.fractal import Fractal, parse_rulebook

    rulebook = load(options.rules, parse_rulebook)
    for note in rulebook.notes:
        say(note)
    return Fractal(rulebook, options.start)


def declare_puzzle(parser: ArgumentParser) -> None:
    parser.add_argument("puzzle", type=Path, metavar="PUZZLE", help="a puzzle in TOML, or - for standard input")


def load_puzzle(path: Path, *, may_be_unfinished: bool = False) -> "Puzzle":
    from core.teleporter.model.file.reading import parse_design, parse_puzzle
    from core.teleporter.model.warnings import warnings_about

    if is_sheet(path):
        raise InputError(f"{path} is a spreadsheet. Open it in the window, and save it as a puzzle.")
    puzzle = load(path, parse_design if may_be_unfinished else parse_puzzle)
    for doubt in warnings_about(puzzle):
        say(doubt)
    return puzzle


def declare_time_limit(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--time-limit", type=float, default=60, metavar="S", help="give up after so many seconds (default: 60)"
    )


def declare_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
