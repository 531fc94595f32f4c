"""Check your count or grid, and find the mistake behind a wrong one."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from core.commands.options import declare_fractal, declare_json, integer, load, load_fractal
from core.commands.terminal import ANSWER_IS_NO, DONE, shown_progress
from core.fractal.check.diagnosis import diagnose_count, diagnose_grid
from core.fractal.check.printed_grid import MAX_GRID_BYTES, parse_grid
from core.fractal.check.reports import diagnosis_json, diagnosis_paragraphs

EXAMPLES = ["diagnose input.txt -n 5 --answer 134", "diagnose input.txt -n 5 --grid mine.txt"]


def declare(parser: ArgumentParser) -> None:
    declare_fractal(parser)
    parser.add_argument("-n", type=integer, required=True, help="the iteration; the start is 0")
    either = parser.add_mutually_exclusive_group(required=True)
    either.add_argument("--answer", type=integer, metavar="COUNT", help="your count")
    either.add_argument("--grid", type=Path, metavar="FILE", help="your grid, as your program prints it")
    declare_json(parser)


def run(options: Namespace) -> int:
    fractal = load_fractal(options)
    with shown_progress() as progress:
        if options.grid is None:
            found = diagnose_count(fractal, options.n, options.answer, progress)
        else:
            found = diagnose_grid(fractal, options.n, load(options.grid, parse_grid, MAX_GRID_BYTES), progress)
    print(json.dumps(diagnosis_json(found)) if options.json else "\n\n".join(diagnosis_paragraphs(found)))
    return DONE if found.correct else ANSWER_IS_NO
