"""Count the cells that are on."""

import json
from argparse import ArgumentParser, Namespace

from core.commands.options import declare_fractal, declare_json, integer, load_fractal
from core.commands.terminal import DONE
from core.fractal.engine.fractal import CLASSIC_ITERATIONS
from core.numbers import digits

EXAMPLES = ["count input.txt", "count input.txt -n 1,000"]


def declare(parser: ArgumentParser) -> None:
    declare_fractal(parser)
    parser.add_argument("-n", type=integer, help="the iteration; the start is 0")
    declare_json(parser)


def run(options: Namespace) -> int:
    fractal = load_fractal(options)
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
