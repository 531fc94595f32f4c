"""Small random puzzles with the slow twin's answers, worked out once for all tests."""

import json
import math
import random
import re
from functools import cache, cached_property

from core.teleporter import parse_puzzle
from core.teleporter.model.faults import goal_faults
from core.teleporter.search.solution import named
from tests.twins.teleporter import Oracle, random_puzzle, scrambled, with_random_rules

SHAPES = [(2, 2, 2), (3, 2, 1), (1,) * 5, (1,) * 6, (2, 2, 2, 1), (3, 3, 1), (2, 1, 2, 1), (2, 0, 2, 2)]


class Case:
    def __init__(self, text):
        self.puzzle, self.oracle = parse_puzzle(text), Oracle(text)

    @cached_property
    def layers(self):
        """Up to the first that holds the goal."""
        layers = []
        for layer in self.oracle.layers():
            layers.append(layer)
            if any(map(self.oracle.solved, layer)):
                break
        return layers

    @cached_property
    def fewest(self):
        return len(self.layers) - 1 if any(map(self.oracle.solved, self.layers[-1])) else None

    @cached_property
    def on_the_way(self):
        """By swaps made, the states of all shortest solutions."""
        ways = [set(filter(self.oracle.solved, self.layers[-1]))]
        for layer in reversed(self.layers[:-1]):
            ways.insert(0, {before for state in ways[0] for _, before in self.oracle.swaps(state) if before in layer})
        return [[self.numbered(state) for state in states] for states in ways]

    def numbered(self, camps):
        return tuple(next(k for k, camp in enumerate(camps) if item.name in camp) for item in self.puzzle.items)

    def is_solved_by(self, steps):
        return self.oracle.replays(named(self.puzzle, steps))


@cache
def small_case(seed):
    """Three in four have guards, bans or a carrier, and most of those are made solvable."""
    rng = random.Random(seed)
    shape, links = rng.choice(SHAPES), rng.choice(["all", "ring", "ring", "line", "line", "star", "some"])
    text = random_puzzle(seed, shape, links, rng.uniform(0.1, 0.5), rng.choice([0, 0, 0.3]), self_clash=0.2)
    if seed % 4:
        text = with_random_rules(text, seed)
    return Case(scrambled(text, seed, 200) if seed % 4 > 1 and 0 not in shape and Oracle(text).links else text)


def searched_cases(count=150):
    """Those that reach a search."""
    return [case for case in map(small_case, range(count)) if not goal_faults(case.puzzle) and case.fewest != 0]


def large_text(seed, camps, capacity, links, conflicts):
    """With conflicts it is solvable by construction. `links` may also be "grid"."""
    text = random_puzzle(seed, [capacity] * camps, "all" if links == "grid" else links)
    if links == "grid":
        names, width = Oracle(text).camps, math.isqrt(camps)
        across = [names[k : k + 2] for k in range(camps - 1) if (k + 1) % width]
        down = [[names[k], names[k + width]] for k in range(camps - width)]
        text = text.replace("conflicts =", f"links = {json.dumps(across + down)}\nconflicts =")
    return scrambled(text, seed) if conflicts else re.sub("conflicts =.*\n", "", text)
