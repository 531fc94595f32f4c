"""Write a puzzle or a collection as a web page to play (.html) or a statement (.md), or map its states (.dot, .svg)."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from core.commands.options import load_puzzle
from core.commands.output import declare_output, is_standard_output, opened_output
from core.commands.terminal import DONE, GaveUp, say, shown_progress
from core.errors import InputError
from core.kinds import collection_folder
from core.teleporter.collection import read_collection
from core.teleporter.exports.formats import WRITERS, export
from core.teleporter.exports.handouts import PAR_SECONDS
from core.teleporter.model.swaps import listed
from core.teleporter.search.budget import OverBudget

EXAMPLES = [
    "export puzzle.toml -o puzzle.html",
    "export puzzle.toml --solution -o puzzle.md",
    "export round --hints -o round.html",
]


def declare(parser: ArgumentParser) -> None:
    source = "a puzzle in TOML, a folder of them, or - for standard input"
    parser.add_argument("puzzle", type=Path, metavar="PUZZLE", help=source)
    parser.add_argument("--solution", action="store_true", help="include a solution")
    parser.add_argument("--hints", action="store_true", help="give a web page a Hint button")
    limit = f"search for each puzzle's par for so many seconds (default: {PAR_SECONDS})"
    parser.add_argument("--time-limit", type=float, default=PAR_SECONDS, metavar="S", help=limit)
    declare_output(parser)


def run(options: Namespace) -> int:
    if is_standard_output(options):
        raise InputError(
            "-o - is not for export: the format comes from the file's extension, and standard output has none. "
            f"Name a {listed(list(WRITERS), 'or')} file."
        )
    extension = options.output.suffix
    if options.hints and extension.lower() != ".html":
        raise InputError("Only a web page has hints. Name an .html file, or leave out --hints.")
    folder = collection_folder(options.puzzle)
    subject = read_collection(folder) if folder else load_puzzle(options.puzzle)
    with opened_output(options) as file, shown_progress() as progress:
        try:
            made = export(
                subject,
                extension,
                options.solution,
                time_limit=options.time_limit,
                with_hints=options.hints,
                progress=progress,
            )
        except OverBudget as limit:
            raise GaveUp(f"Gave up mapping the states at {limit}.") from None
        file.write(made.text.encode())
    for k, line in enumerate(made.caveat.splitlines()):
        say(line if k else f"Wrote {options.output}. {line}")
    return DONE
