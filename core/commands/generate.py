"""Write a new, solvable teleporter puzzle, or deal one's items again."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from core.commands.options import declare_time_limit, integer, load_puzzle
from core.commands.output import declare_output, is_standard_output, opened_output
from core.commands.terminal import DONE, GaveUp, say, shown_progress
from core.errors import InputError, excerpt
from core.teleporter.design.generating import Deal, Request, Sizes, fresh_seed, generate, shortfall
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.survey.grades import GRADES
from core.teleporter.survey.plans import MOST_PLANS

EXAMPLES = [
    "generate --camps 4 --capacity 2 --min-moves 6 --seed 1 -o new.toml",
    "generate --camps 3 --capacity 3 --with guards,bans --max-plans 1 --min-setbacks 1 -o new.toml",
    "generate --from puzzle.toml --max-plans 2 -o new.toml",
    'generate --from puzzle.toml --keep-goals --pin "Count Dracula" --grade hard -o new.toml',
]


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--camps", type=integer, metavar="C", help="how many camps")
    add("--capacity", type=integer, metavar="K", help="items in each camp")
    add("--links", metavar="all|ring|line|star", help="which camps are linked (default: all)")
    add("--with", dest="extras", metavar="guards,bans,carrier", help="kinds of rule to use besides conflicts")
    add("--from", dest="cast", type=Path, metavar="PUZZLE", help="instead of those four: deal this puzzle again")
    add("--keep-goals", action="store_true", help="with --from: deal only the start")
    add("--pin", action="append", default=[], metavar="ITEM", help="with --from: keep its start and goal; repeatable")
    add("--grade", type=str.lower, choices=GRADES, metavar="|".join(GRADES), help="how hard it is")
    add("--min-moves", type=integer, metavar="M", help="no solution is shorter")
    add("--max-plans", type=integer, metavar="P", help="at most so many plans")
    add("--min-setbacks", type=integer, default=0, metavar="K", help="at least so many setbacks")
    add("--unique", action="store_true", help="exactly one shortest solution")
    add("--seed", type=integer, metavar="S", help="the same seed gives the same puzzle")
    declare_time_limit(parser)
    declare_output(parser, "TOML")


def run(options: Namespace) -> int:
    request = Request(
        _source(options),
        min_moves=options.min_moves,
        max_plans=options.max_plans,
        min_setbacks=options.min_setbacks,
        grade=options.grade,
        keep_goals=options.keep_goals,
        pins=tuple(options.pin),
        unique=options.unique,
        seed=fresh_seed() if options.seed is None else options.seed,
    )
    with opened_output(options) as file:
        with shown_progress() as progress:
            offer = generate(request, time_limit=options.time_limit, progress=progress)
        if not offer.fits:
            raise GaveUp(shortfall(request, offer) + (_advice(request, offer.deals[0]) if offer.deals else ""))
        deal = offer.deals[0]
        file.write(write_puzzle(deal.puzzle).encode())
    where = "a puzzle" if is_standard_output(options) else options.output
    grade = [deal.measures.grade] if deal.measures and request.grade else []
    merits = f" {deal.merits.words(deal.puzzle).capitalize()}." if deal.merits else ""
    say(f"Wrote {where}: {', '.join(grade + deal.figures)}, seed {request.seed}.{merits}")
    if not deal.is_new:
        say("That is the start and the goal that it had: no better deal was found.")
    elif isinstance(request.source, Puzzle):
        for hint in request.source.hints:
            say(f"Left out a hint that was written for the old start: {excerpt(hint, len(hint))}")
    return DONE


def _source(options: Namespace) -> Puzzle | Sizes:
    sizes = {
        "--camps": options.camps,
        "--capacity": options.capacity,
        "--links": options.links,
        "--with": options.extras,
    }
    if options.cast is not None:
        if given := [name for name, value in sizes.items() if value is not None]:
            raise InputError(f"--from keeps the puzzle's camps, links and rules. Leave out {' and '.join(given)}.")
        return load_puzzle(options.cast, may_be_unfinished=True)  # since its start is not kept
    if options.keep_goals or options.pin:
        raise InputError(f"{'--pin' if options.pin else '--keep-goals'} needs --from, the puzzle to deal again.")
    if options.camps is None or options.capacity is None:
        raise InputError("Give --camps and --capacity for a new puzzle, or --from to deal one again.")
    extras = tuple((options.extras or "").lower().replace(",", " ").split())
    return Sizes(options.camps, options.capacity, "all" if options.links is None else options.links, extras)


def _advice(request: Request, nearest: Deal) -> str:
    advice, measures = f"--min-moves {nearest.moves}", nearest.measures
    if request.asks_measures and (measures is None or (request.max_plans and measures.plans == MOST_PLANS)):
        return ""
    if measures and request.max_plans:
        advice += f" --max-plans {measures.plans}"
    if measures and request.min_setbacks:
        advice += f" --min-setbacks {measures.setbacks}"
    if measures and request.grade:
        advice += f" --grade {measures.grade}"
    return f" For that, use {advice} --seed {request.seed}."
