"""Count the cells that are on."""

import sys
from argparse import ArgumentParser, Namespace

from core.commands.options import checked, declare_fractal, declare_json, load_fractal
from core.commands.terminal import DONE
from core.errors import InputError
from core.fractal.engine.fractal import CLASSIC_ITERATIONS
from core.fractal.view.count_table import parse_iterations, write_table
from core.numbers import digits

EXAMPLES = ["count input.txt", "count input.txt -n 1,000", "count input.txt -n 0-18 > counts.csv"]


def declare(parser: ArgumentParser) -> None:
    declare_fractal(parser)
    parser.add_argument(
        "-n", type=checked(parse_iterations), help="the iteration (the start is 0), or A-B for a table in CSV"
    )
    declare_json(parser)


def run(options: Namespace) -> int:
    fractal = load_fractal(options)
    if isinstance(options.n, range):
        if options.json:
            raise InputError("A range of iterations is printed as CSV. Leave out --json, or give one iteration.")
        write_table(fractal, options.n, sys.stdout.buffer)
        return DONE
    reports = []
    for n in CLASSIC_ITERATIONS if options.n is None else [options.n]:
        reports.append({"iteration": n, "count": digits(fractal.count(n))})
        if options.json:
            reports[-1]["side"] = digits(fractal.side(n))
        else:
            print(("After {iteration}: {count}" if options.n is None else "{count}").format(**reports[-1]))
    if options.json:
        import json

        print(json.dumps({"answers": reports} if options.n is None else reports[0]))
    return DONE
