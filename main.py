"""Declares the commands. With none, opens the window.

Each command imports only what it needs: most finish sooner than Qt would take to load.
"""

import argparse
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from core import __version__
from core.errors import InputError
from core.files import naming, read_text, write_text
from core.numbers import digits, parse_integer
from core.terminal import ANSWER_IS_NO, DONE, GAVE_UP, run_command, say, shown_progress

if TYPE_CHECKING:
    from core.fractal import Fractal
    from core.teleporter import Puzzle

EXIT_STATUS = {"solved": DONE, "unsolvable": ANSWER_IS_NO, "gave_up": GAVE_UP}

EXAMPLES = {
    "count": ["count input.txt", "count input.txt -n 1,000"],
    "render": ["render input.txt -n 12 -o grid.png", "render input.txt -n 300 --region 0,0,80,40 -o corner.txt"],
    "diagnose": ["diagnose input.txt -n 5 --answer 134", "diagnose input.txt -n 5 --grid mine.txt"],
    "solve": ["solve puzzle.toml"],
    "analyze": ["analyze puzzle.toml --json"],
    "generate": ["generate --camps 4 --capacity 2 --min-moves 6 --seed 1 -o new.toml"],
}


def count(options: Namespace) -> int:
    """Count the cells that are on."""
    from core.fractal.engine.fractal import CLASSIC_ITERATIONS

    fractal = _fractal(options)
    reports = []
    for n in CLASSIC_ITERATIONS if options.n is None else [options.n]:
        reports.append({"iteration": n, "count": digits(fractal.count(n))})
        if options.json:
            reports[-1]["side"] = digits(fractal.side(n))
        else:
            print(("After {iteration}: {count}" if options.n is None else "{count}").format(**reports[-1]))
    if options.json:
        print(json.dumps({"answers": reports} if options.n is None else reports[0]))
    return DONE


def render(options: Namespace) -> int:
    """Write a grid or a region as .txt, .png, .npy, .rle or .gif."""
    from core.fractal.view.exports import export
    from core.fractal.view.places import parse_region

    fractal, region = _fractal(options), None if options.region is None else parse_region(options.region)
    if options.output.exists() and options.rules.exists() and options.output.samefile(options.rules):
        raise InputError(f"{options.output} is the rulebook itself. Choose another name for the output.")
    with shown_progress() as progress:
        export(fractal, options.n, options.output, region, progress)
    return DONE


def diagnose(options: Namespace) -> int:
    """Check your count or grid, and find the mistake behind a wrong one."""
    from core.fractal.check.diagnosis import diagnose_count, diagnose_grid
    from core.fractal.check.printed_grid import MAX_GRID_BYTES, parse_grid
    from core.fractal.check.reports import diagnosis_json, diagnosis_paragraphs

    fractal = _fractal(options)
    with shown_progress() as progress:
        if options.grid is None:
            found = diagnose_count(fractal, options.n, options.answer, progress)
        else:
            found = diagnose_grid(fractal, options.n, _load(options.grid, parse_grid, MAX_GRID_BYTES), progress)
    print(json.dumps(diagnosis_json(found)) if options.json else "\n\n".join(diagnosis_paragraphs(found)))
    return DONE if found.correct else ANSWER_IS_NO


def solve(options: Namespace) -> int:
    """Find a shortest solution of a teleporter puzzle, or prove that there is none."""
    from core import teleporter
    from core.teleporter.design.reports import solution_json, solution_text

    return _search(options, teleporter.solve, solution_json, solution_text)


def analyze(options: Namespace) -> int:
    """Count a teleporter puzzle's states and shortest solutions."""
    from core import teleporter
    from core.teleporter.design.reports import analysis_json, analysis_text

    return _search(options, teleporter.analyze, analysis_json, analysis_text)


def generate(options: Namespace) -> int:
    """Write a new, solvable teleporter puzzle."""
    from core.numbers import counted
    from core.teleporter.design import generator
    from core.teleporter.design.reports import shortfall
    from core.teleporter.model.puzzle_file import write_puzzle

    seed = generator.fresh_seed() if options.seed is None else options.seed
    request = generator.Request(options.camps, options.capacity, options.min_moves, options.unique, options.links, seed)
    with shown_progress() as progress:
        made = generator.generate(request, time_limit=options.time_limit, progress=progress)
    if made is None or not made.as_asked:
        say(shortfall(request, made) + (f" For that, use --min-moves {made.moves} --seed {seed}." if made else ""))
        return GAVE_UP
    write_text(options.output, write_puzzle(made.puzzle))
    say(f"Wrote {options.output}: {counted(made.moves, 'swap')}, seed {seed}.")
    return DONE


def _load(path: Path, parse: Callable[[str], Any], *limit: int) -> Any:
    text = read_text(path, *limit)
    with naming("standard input" if str(path) == "-" else path):
        return parse(text)


def _fractal(options: Namespace) -> "Fractal":
    from core.fractal import Fractal, parse_rulebook

    return Fractal(_load(options.rules, parse_rulebook), options.start)


def _search(
    options: Namespace,
    search: Callable[..., Any],
    as_json: Callable[[Any], Any],
    as_text: Callable[["Puzzle", Any], str],
) -> int:
    from core.teleporter import parse_puzzle
    from core.teleporter.model.checks import near_misses

    puzzle = _load(options.puzzle, parse_puzzle)
    for note in near_misses(puzzle):
        say(note)
    with shown_progress() as progress:
        result = search(puzzle, time_limit=options.time_limit, progress=progress)
    print(json.dumps(as_json(result)) if options.json else as_text(puzzle, result))
    return EXIT_STATUS[result.status]


def _integer(text: str) -> int:
    try:
        return parse_integer(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _examples(lines: list[str]) -> dict[str, Any]:
    epilog = "\n  puzzlescope ".join(["examples:", *lines])
    return {"epilog": epilog, "formatter_class": argparse.RawDescriptionHelpFormatter}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "puzzlescope",
        usage="puzzlescope [FILE]\n       puzzlescope COMMAND ...",
        description="Look inside two puzzles. Without a command it opens the window, on FILE if one is given.\n"
        "Exit status: 0 done, 1 the answer is no, 2 bad input, 3 gave up at a limit.",
        **_examples(["input.txt", *(lines[0] for lines in EXAMPLES.values())]),
    )
    parser.add_argument("--version", action="version", version=f"puzzlescope {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="puzzlescope", required=True)
    for run in (count, render, diagnose, solve, analyze, generate):
        name = run.__name__
        command = commands.add_parser(name, help=run.__doc__, description=run.__doc__, **_examples(EXAMPLES[name]))
        command.set_defaults(run=run)
        add = command.add_argument
        if run in (count, render, diagnose):
            add("rules", type=Path, metavar="RULES", help="a rulebook, or - for standard input")
            add("-n", type=_integer, required=run is not count, help="the iteration; the start is 0")
            add("--start", metavar="P", help="another start, such as .#./..#/###")
        if run in (solve, analyze):
            add("puzzle", type=Path, metavar="PUZZLE", help="a puzzle in TOML, or - for standard input")
        if run is render:
            add("--region", metavar="X,Y,W,H", help="only these cells")
        if run is diagnose:
            either = command.add_mutually_exclusive_group(required=True)
            either.add_argument("--answer", type=_integer, metavar="COUNT", help="your count")
            either.add_argument("--grid", type=Path, metavar="FILE", help="your grid, as your program prints it")
        if run is generate:
            add("--camps", type=_integer, required=True, metavar="C", help="how many camps")
            add("--capacity", type=_integer, required=True, metavar="K", help="items in each camp")
            add("--min-moves", type=_integer, metavar="M", help="no solution is shorter")
            add("--unique", action="store_true", help="exactly one shortest solution")
            add("--links", default="all", metavar="all|ring|line|star", help="which camps are linked (default: all)")
            add("--seed", type=_integer, metavar="S", help="the same seed gives the same puzzle")
        if run in (solve, analyze, generate):
            add("--time-limit", type=float, default=60, metavar="S", help="give up after so many seconds (default: 60)")
        if run in (render, generate):
            add("-o", "--output", type=Path, required=True, metavar="OUT", help="the file to write")
        else:
            add("--json", action="store_true", help="print JSON")
    return parser


def _dispatch(arguments: list[str]) -> int:
    first = arguments[0] if arguments else ""
    if len(arguments) > 1 or first in EXAMPLES or (first.startswith("-") and first != "-"):
        options = _parser().parse_args(arguments)
        status: int = options.run(options)
        return status
    from gui.shell.launch import open_window

    return open_window(Path(first) if first else None)


def main(arguments: list[str] | None = None) -> int:
    # Nothing here multiplies float matrices, and numpy starts faster without a pool of threads for that.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return run_command(lambda: _dispatch(sys.argv[1:] if arguments is None else arguments))


if __name__ == "__main__":
    sys.exit(main())
