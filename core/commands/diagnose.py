"""Check whatever your program printed, and find where it goes wrong."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from core.commands.options import declare_fractal, declare_json, integer, load, load_fractal
from core.commands.terminal import ANSWER_IS_NO, BAD_INPUT, DONE, shown_progress
from core.errors import InputError
from core.fractal.check.diagnosis import diagnose, diagnose_log
from core.fractal.check.log.lines import MAX_LOG_BYTES
from core.fractal.check.log.reading import read_grid
from core.fractal.check.reports import diagnosis_json, diagnosis_text
from core.fractal.check.results import Result

EXAMPLES = [
    "diagnose input.txt --log mine.log",
    "diagnose input.txt -n 5 --answer 134",
    "diagnose input.txt -n 5 --grid mine.txt",
]


def declare(parser: ArgumentParser) -> None:
    declare_fractal(parser)
    either = parser.add_mutually_exclusive_group(required=True)
    either.add_argument(
        "--log", type=Path, metavar="FILE", help="counts, grids or a traceback, as printed; - for standard input"
    )
    either.add_argument("--answer", type=integer, metavar="COUNT", help="your count for iteration N")
    either.add_argument("--grid", type=Path, metavar="FILE", help="your grid for iteration N")
    parser.add_argument("-n", type=integer, help="the iteration; the start is 0. A log needs none")
    declare_json(parser)


def run(options: Namespace) -> int:
    if options.log is None and options.n is None:
        raise InputError("--answer and --grid need -n, the iteration. --log finds it by itself.")
    if str(options.rules) == "-" == str(options.log or options.grid):
        raise InputError("Only one file can come from standard input. Give the rulebook by its name.")
    fractal = load_fractal(options)
    with shown_progress() as progress:
        if options.log:
            found = load(options.log, lambda text: diagnose_log(fractal, text, options.n, progress), MAX_LOG_BYTES)
        else:
            grid = options.grid and load(options.grid, read_grid, MAX_LOG_BYTES)
            found = diagnose(fractal, [Result(options.n, cells=grid, count=options.answer)], progress=progress)
    print(json.dumps(diagnosis_json(found)) if options.json else diagnosis_text(found))
    return {True: DONE, False: ANSWER_IS_NO, None: BAD_INPUT}[found.correct]
