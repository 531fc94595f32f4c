"""Write a new, solvable teleporter puzzle."""

from argparse import ArgumentParser, Namespace

from core.commands.options import declare_time_limit, integer
from core.commands.output import declare_output, is_standard_output, opened_output
from core.commands.terminal import DONE, GaveUp, say, shown_progress
from core.numbers import counted
from core.teleporter.design.generator import Request, fresh_seed, generate, shortfall
from core.teleporter.model.puzzle_writing import write_puzzle

EXAMPLES = ["generate --camps 4 --capacity 2 --min-moves 6 --seed 1 -o new.toml"]


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--camps", type=integer, required=True, metavar="C", help="how many camps")
    add("--capacity", type=integer, required=True, metavar="K", help="items in each camp")
    add("--min-moves", type=integer, metavar="M", help="no solution is shorter")
    add("--unique", action="store_true", help="exactly one shortest solution")
    add("--links", default="all", metavar="all|ring|line|star", help="which camps are linked (default: all)")
    add("--seed", type=integer, metavar="S", help="the same seed gives the same puzzle")
    declare_time_limit(parser)
    declare_output(parser, "TOML")


def run(options: Namespace) -> int:
    seed = fresh_seed() if options.seed is None else options.seed
    request = Request(options.camps, options.capacity, options.min_moves, options.unique, options.links, seed)
    with opened_output(options) as file:
        with shown_progress() as progress:
            made = generate(request, time_limit=options.time_limit, progress=progress)
        if made is None or not made.as_asked:
            advice = f" For that, use --min-moves {made.moves} --seed {seed}." if made else ""
            raise GaveUp(shortfall(request, made) + advice)
        file.write(write_puzzle(made.puzzle).encode())
    where = "a puzzle" if is_standard_output(options) else options.output
    say(f"Wrote {where}: {counted(made.moves, 'swap')}, seed {seed}.")
    return DONE
