"""Whether every solution has an odd number of swaps, or an even one."""

from itertools import combinations

from core.teleporter.model.puzzle import Puzzle, State
from core.teleporter.search.packed_rules import passengers


def parities(puzzle: Puzzle, state: State) -> set[int]:
    """What the length of a solution may be, modulo 2. If nothing, there is no solution."""
    possible, homes = {0, 1}, puzzle.destinations
    # With one item a camp, each swap is a transposition of the permutation from the state to the goal.
    if max(puzzle.capacities) == 1 and None not in homes:
        targets = [home for _, home in sorted(zip(state, homes, strict=True)) if home is not None]
        possible &= {sum(one > other for one, other in combinations(targets, 2)) % 2}
    # A lone carrier crosses a link in every swap, and where camps alternate like a chessboard's it changes colour.
    carriers = [item for item, rides in enumerate(passengers(puzzle)) if not rides]
    if len(carriers) == 1 and (home := homes[carriers[0]]) is not None:
        far = puzzle.distances[home]
        if all((far[here] + far[there]) % 2 for here, there in puzzle.linked):
            possible &= {far[state[carriers[0]]] % 2}
    return possible
