"""Analysing, dealing and generating, through the library and the command line."""

import os
import random
import statistics
import subprocess
import time
from collections import defaultdict
from functools import partial
from itertools import count, islice
from pathlib import Path

from core.teleporter import analyze, parse_puzzle
from core.teleporter.design.editing import LINK_SHAPES
from core.teleporter.design.findings.results import survey
from core.teleporter.design.generating import EXTRAS, Request, Sizes, generate, search_deals
from core.teleporter.model.faults import goal_faults
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.survey.grades import GRADES
from tests.benchmarks.commands import MAIN
from tests.benchmarks.measuring import SEED, faster, median, report, seconds, span, within
from tests.samples import puzzle_of, puzzle_path
from tests.twins.teleporter import Oracle, random_puzzle, scrambled, with_random_rules

SHAPES = [(3, 3, 3), (2, 2, 2, 2), (3, 3, 2, 2), (3, 3, 3, 3), (2,) * 5, (1,) * 7, (4, 4, 4), (3, 2, 2, 2, 2)]


def fresh_casts():
    """The text of solvable puzzles of 1,000 to 10,000 states, half of them with guards, bans or a carrier."""
    for seed in count(SEED):
        rng = random.Random(seed)
        text = random_puzzle(seed, rng.choice(SHAPES), rng.choice(LINK_SHAPES), rng.uniform(0.1, 0.4))
        text = with_random_rules(text, seed) if seed % 2 else text
        if (analyze(parse_puzzle(text), most_states=10_000).reachable or 0) >= 1000:
            yield scrambled(text, seed, 500)


def run():
    casts = list(islice(fresh_casts(), 20))
    analysing(casts[:5])
    findings(casts)
    dealing(casts[:6])
    keeping(casts[:4])
    generating()
    commands(casts[0])
    grades()


def analysing(casts):
    ours = sum(median(lambda text=text: analyze(parse_puzzle(text)), 3) for text in casts)
    plain = sum(seconds(Oracle(text).analyze) + seconds(Oracle(text).measures) for text in casts)
    faster(f"analyze {len(casts)} fresh puzzles / plain breadth-first search", ours, plain, 30)
    texts = {f"4x3-all-{k}": puzzle_path(f"4x3-all-{k}").read_text() for k in range(3)}
    for name, text in (texts | {"a fresh 4x3": random_puzzle(SEED, [3] * 4)}).items():
        within(f"analyze {name}", median(lambda text=text: analyze(parse_puzzle(text)), 3), 0.1)
    within("analyze the 8-puzzle", seconds(partial(analyze, puzzle_of("eight-hardest"))), 1)
    puzzle, found = parse_puzzle(random_puzzle(SEED, [2] * 6).replace("conflicts =", "#")), []
    duration = seconds(lambda: found.append(analyze(puzzle)))
    report(
        "analyze 6 camps × 2, no conflicts",
        f"{span(duration)}, {found[0].reachable:,} states",
        "default limits",
        found[0].reachable == 7_484_400,
    )


def findings(casts):
    to_plans, to_effects = [], []
    for puzzle in map(parse_puzzle, casts):
        began = time.perf_counter()
        arrivals = [(time.perf_counter() - began, known) for known in survey(puzzle)]
        to_plans.append(next(at for at, known in arrivals if known.measures))
        to_effects.append(next(at for at, known in arrivals if len(known.effects) == len(puzzle.rules)))
    within(f"figures with plans, to 10,000 states, worst of {len(casts)}", max(to_plans), 0.1)
    within(f"all rules' effects, worst of {len(casts)}", max(to_effects), 1)


def dealing(casts):
    manor, offers = puzzle_of("manor"), []
    asked = [Request(manor, 13, max_plans=1, min_setbacks=3, seed=SEED + k) for k in range(20)]
    worst = max(seconds(lambda request=request: offers.append(generate(request))) for request in asked)
    assert all(offer.fits for offer in offers)
    within("deal the manor: 13 swaps, 1 plan, 3 setbacks, worst of 20", worst, 5)
    within("deal the manor: none exists", seconds(partial(generate, Request(manor, 15, max_plans=1))), 5)
    asked = [Request(parse_puzzle(text), 6, max_plans=2, min_setbacks=1, seed=SEED) for text in casts]
    within("deal fresh casts: first offer, worst", max(seconds(search_deals(each).__next__) for each in asked), 1)
    offers = [generate(request, time_limit=5) for request in asked]
    fitting, none = sum(offer.fits for offer in offers), sum(offer.exhausted and not offer.fits for offer in offers)
    outcome = f"{fitting} fit, {none} have none, {len(offers) - fitting - none} nearest"
    report("deal fresh casts: 6 swaps, 2 plans, 1 setback, in 5 s", outcome)


def keeping(casts):
    def asked(cast):
        return Request(cast, grade="medium", seed=SEED, keep_goals=True, pins=(cast.items[0].name,))

    requests = [asked(cast) for cast in [puzzle_of("manor"), *map(parse_puzzle, casts)] if not goal_faults(cast)]
    first = max(seconds(search_deals(each).__next__) for each in requests)
    within("deal with goals, a pin and a grade: first offer, worst", first, 1)
    weighed = max(seconds(lambda each=each: list(search_deals(each))) for each in requests)
    within("deal with goals, a pin and a grade: all five weighed, worst", weighed, 5)


def generating():
    for size, least, unique in (
        ((3, 2), 5, False),
        ((4, 2), 6, False),
        ((4, 3), 9, False),
        ((4, 2), 4, True),
        ((4, 3), 6, True),
    ):
        sizes = [Sizes(*size, links) for links in LINK_SHAPES] * 3
        asked = [Request(each, least, unique=unique, seed=SEED + k) for k, each in enumerate(sizes)]
        worst = max(seconds(partial(generate, request)) for request in asked)
        within(f"generate {size[0]}×{size[1]}, {least}+ swaps{', unique' * unique}, worst of 12", worst, 5)
    asked = [Request(Sizes(4, 3, links, EXTRAS), 10, max_plans=1, min_setbacks=2, seed=SEED) for links in LINK_SHAPES]
    worst = max(seconds(partial(generate, request)) for request in asked)
    within("generate 4×3, all rules, 1 plan, 2 setbacks, worst of 4", worst, 5)


def commands(cast):
    fresh = Path(os.environ["PUZZLESCOPE_HOME"]) / "cast.toml"
    fresh.write_text(cast)
    wishes = ["--min-moves", "13", "--max-plans", "1", "--min-setbacks", "3", "-o", "-"]
    for name, line, limit in (
        ("analyze, the 8-puzzle", ["analyze", puzzle_path("eight-hardest")], 1),
        ("analyze --rules, a fresh cast", ["analyze", fresh, "--rules"], 1),
        ("generate --from the manor", ["generate", "--from", puzzle_path("manor"), *wishes], 5),
    ):
        process = partial(subprocess.run, [*MAIN, *line], check=True, capture_output=True)
        within(f"whole process: {name}", median(process, 3), limit)


def grades():
    rng, shares = random.Random(SEED), defaultdict(list)
    for seed in range(SEED, SEED + 300):
        sizes = Sizes(*rng.choice([(4, 2), (3, 3), (5, 2), (4, 3)]), rng.choice(LINK_SHAPES), ("bans",) * (seed % 2))
        asked = Request(sizes, 1, rng.randint(4, 14), grade=rng.choice(GRADES), seed=seed)
        for deal in generate(asked, most_goals=5).deals:
            shares[deal.measures.grade].append(Oracle(write_puzzle(deal.puzzle)).greedy_share(deal.moves))
    for grade in filter(shares.get, GRADES):
        share = f"{statistics.mean(shares[grade]):.0%} of games on {len(shares[grade])} puzzles"
        report(f"a greedy player makes par: {grade}", share)
