"""Small puzzles with all kinds of rule mixed, and their twins."""

import functools
import random

from core.teleporter import parse_puzzle
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.game import Game
from core.teleporter.model.swaps import partners
from tests.twins.teleporter import Oracle, random_puzzle, scrambled, with_random_rules

SHAPES = [(2, 2, 2), (3, 2, 1), (1, 1, 1, 1, 1), (2, 1, 1, 1), (2, 0, 2, 1), (1, 2, 1, 2)]


def mixed_puzzle(seed, *, solvable=True, shapes=SHAPES):
    return _mixed_puzzle(seed, solvable, tuple(shapes))


@functools.cache
def _mixed_puzzle(seed, solvable, shapes):
    rng = random.Random(seed)
    shape, links = rng.choice(shapes), rng.choice(["all", "all", "ring", "line", "star"])
    text = with_random_rules(random_puzzle(seed, shape, links, 0.35, rng.choice([0, 0.3]), 0.4, 0.1), seed)
    return parse_puzzle(scrambled(text, seed, 200) if solvable and 0 not in shape else text)


def oracle_of(puzzle, state=None):
    oracle = Oracle(write_puzzle(puzzle))
    oracle.swaps = functools.cache(lambda old, swaps=oracle.swaps: list(swaps(old)))
    if state:
        oracle.start = named_state(puzzle, state)
    return oracle


def named_state(puzzle, state):
    camps = range(len(puzzle.camps))
    return tuple(frozenset(item.name for item, at in zip(puzzle.items, state, strict=True) if at == k) for k in camps)


def wandering(puzzle, seed, swaps):
    rng, game, items = random.Random(seed), Game(puzzle), range(len(puzzle.items))
    for _ in range(swaps):
        if legal := [(item, other) for item in items for other in partners(puzzle, game.state, item)]:
            game = game.after([rng.choice(legal)])
    return game
