"""Coarser puzzles, in which fewer items have a destination. Whatever takes n swaps there takes at least n for real."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress

from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.bounds import Sieve
from core.teleporter.search.budget import Budget, OutOfMemory
from core.teleporter.search.frontier import Frontier
from core.teleporter.search.space import Seatings, Space
from core.teleporter.search.turns import Steps, idle

MEMORY_SHARE = 0.1


def coarsenings(puzzle: Puzzle) -> Iterator[Sequence[Hashable]]:
    """Conflicts alone; then with the destinations of one class of conflicts, rare ones first; then with all."""
    homes, roles = puzzle.destinations, puzzle.roles
    yield [None] * len(homes)
    for chosen in sorted(set(roles), key=roles.count):
        yield [home if role == chosen else None for home, role in zip(homes, roles, strict=True)]
    yield homes


def refinements(puzzle: Puzzle) -> Iterator[Sequence[Hashable]]:
    """Conflicts alone; then ever more destinations, those of the items with the most conflicts first."""
    labels = list(zip(puzzle.roles, puzzle.destinations, strict=True))
    clashing = {pair for one, other, _ in puzzle.verdicts.clashes for pair in ((one, other), (other, one))}
    attributes = puzzle.attribute_numbers
    clashes = {
        role: sum((own, other) in clashing for other in attributes)
        for role, own in zip(puzzle.roles, attributes, strict=True)
    }
    ranked = sorted(dict.fromkeys(labels), key=lambda label: -clashes[label[0]])
    for count in range(len(ranked)):
        yield [label if label in ranked[:count] else None for label in labels]


def tighten(puzzle: Puzzle, ends: Sequence[Seatings], sieves: Sequence[Sieve], budget: Budget) -> Steps[None]:
    """Teaches each end's sieve the distances to the other end. Ends only on ruling out the sieves' number of swaps.

    The ends take turns in ever finer puzzles, and each search stays where the one before it left a way.
    """
    with suppress(OutOfMemory):
        for level, traits in enumerate(refinements(puzzle)):
            side, space = level % 2, Space(puzzle, traits)
            frontier = Frontier(space, ends[side], budget, sieve=sieves[side], memory_share=MEMORY_SHARE)
            while len(frontier) and frontier.depth < sieves[side].swaps:
                yield from frontier.grow()
            sieves[1 - side].learn(space, frontier.layers)
            if not sieves[1 - side].passes(ends[1 - side], depth=0).all():
                return
    yield from idle()
