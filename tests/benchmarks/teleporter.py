"""Analysing and generating, through the library."""

from functools import partial

from core.teleporter import analyze, parse_puzzle
from core.teleporter.design.generator import LINK_SHAPES, Request, generate
from tests.benchmarks.measuring import SEED, faster, median, report, seconds, span, within
from tests.samples import puzzle_path
from tests.twins.teleporter import Oracle, random_puzzle


def run():
    texts = {f"4x3-all-{k}": puzzle_path(f"4x3-all-{k}").read_text() for k in range(3)}
    for name, text in (texts | {"a fresh 4x3": random_puzzle(SEED, [3] * 4)}).items():
        ours = median(lambda text=text: analyze(parse_puzzle(text)), 3)
        faster(f"analyze {name} / plain breadth-first search", ours, seconds(Oracle(text).analyze), 30)
    puzzle, found = parse_puzzle(random_puzzle(SEED, [2] * 6).replace("conflicts =", "#")), []
    duration = seconds(lambda: found.append(analyze(puzzle)))
    report(
        "analyze 6 camps × 2, no conflicts",
        f"{span(duration)}, {found[0].reachable:,} states",
        "default limits",
        found[0].reachable == 7_484_400,
    )
    for size, least, unique in (
        ((3, 2), 5, False),
        ((4, 2), 6, False),
        ((4, 3), 9, False),
        ((4, 2), 4, True),
        ((4, 3), 6, True),
    ):
        asked = [Request(*size, least, unique, links, SEED + k) for links in LINK_SHAPES for k in range(3)]
        worst = max(seconds(partial(generate, request)) for request in asked)
        within(f"generate {size[0]}×{size[1]}, {least}+ swaps{', unique' * unique}, worst of 12", worst, 5)
