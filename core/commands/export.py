"""Write a puzzle as a web page to play (.html), a statement (.md) or a map of its states (.dot, .svg)."""

from argparse import ArgumentParser, Namespace

from core.commands.options import declare_puzzle, load_puzzle
from core.commands.output import declare_output, is_standard_output, opened_output
from core.commands.terminal import DONE, GaveUp, say, shown_progress
from core.errors import InputError
from core.teleporter.exports.formats import PAR_SECONDS, export, extensions_in_words
from core.teleporter.search.budget import OverBudget

EXAMPLES = ["export puzzle.toml -o puzzle.html", "export puzzle.toml --solution -o puzzle.md"]


def declare(parser: ArgumentParser) -> None:
    declare_puzzle(parser)
    parser.add_argument("--solution", action="store_true", help="include a solution")
    limit = f"search for par for so many seconds (default: {PAR_SECONDS})"
    parser.add_argument("--time-limit", type=float, default=PAR_SECONDS, metavar="S", help=limit)
    declare_output(parser)


def run(options: Namespace) -> int:
    if is_standard_output(options):
        raise InputError(
            "-o - is not for export: the format comes from the file's extension, and standard output has none. "
            f"Name a {extensions_in_words()} file."
        )
    puzzle = load_puzzle(options.puzzle)
    with opened_output(options) as file, shown_progress() as progress:
        try:
            made = export(puzzle, options.output.suffix, options.solution, None, options.time_limit, progress=progress)
        except OverBudget as limit:
            raise GaveUp(f"Gave up mapping the states at {limit}.") from None
        file.write(made.text.encode())
    if made.caveat:
        say(f"Wrote {options.output}. {made.caveat}")
    return DONE
