"""Parts of a solution that can be solved again on their own."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.teleporter.model.puzzle import Puzzle, State, Swap

_SAMPLES = 12


class Stretch(NamedTuple):
    """A solution in three parts, reordered only among swaps with no camp in common."""

    before: list[Swap]
    swaps: list[Swap]
    after: list[Swap]


def wasteful_stretch(puzzle: Puzzle, start: State, solution: Sequence[Swap], rng: np.random.Generator) -> Stretch:
    """Of a few random stretches, each within some neighbouring camps, the one whose items make the most detours."""
    state, crossed = list(start), []
    for one, other in solution:
        crossed.append((state[one], state[other]))
        state[one], state[other] = state[other], state[one]

    def sample() -> tuple[float, Stretch]:
        first, length = int(rng.integers(len(solution))), rng.integers(4, 5 + len(solution) * 2 // 3)
        nearness = np.array(puzzle.distances)[list(crossed[first])].min(axis=0) + rng.random(len(puzzle.camps))
        region = set(nearness.argsort()[: rng.integers(3, 4 + len(puzzle.camps))].tolist())
        stretch = Stretch(list(solution[:first]), [], [])
        ways: dict[int, tuple[int, int]] = {}  # by item: where the stretch finds it, and where it leaves it
        touched: set[int] = set()  # by the stretch, so that later swaps there must follow it
        closed: set[int] = set()  # by a swap that follows it
        for swap, camps in zip(solution[first:], crossed[first:], strict=True):
            if closed.isdisjoint(camps) and region.issuperset(camps) and len(stretch.swaps) < length:
                stretch.swaps.append(swap)
                touched.update(camps)
                for item, here, there in zip(swap, camps, camps[::-1], strict=True):
                    ways[item] = ways.get(item, (here, there))[0], there
            elif closed.isdisjoint(camps) and touched.isdisjoint(camps):
                stretch.before.append(swap)
            else:
                stretch.after.append(swap)
                closed.update(camps)
        needed = sum(puzzle.distances[here][there] for here, there in ways.values()) / 2
        return (len(stretch.swaps) - needed) / (needed + 5), stretch

    return max((sample() for _ in range(_SAMPLES)), key=lambda scored: scored[0])[1]
