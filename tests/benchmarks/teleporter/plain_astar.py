"""Plain A* on the cycle and link bounds, as a setter would write it. Every item needs a destination."""

import heapq
import itertools
from functools import cache


def cycles_from(arcs, path):
    for a, b in set(arcs):
        if a == path[-1][1]:
            if b == path[0][0]:
                yield [*path, (a, b)]
            elif all(b != seen for _, seen in path):
                yield from cycles_from(arcs, [*path, (a, b)])


@cache
def free_swaps(arcs):
    """The fewest swaps with no conflicts and all links: each cycle of k arcs costs k - 1."""
    if not arcs:
        return 0
    pair = next(([(a, b), (b, a)] for a, b in arcs if (b, a) in arcs), None)
    costs = []
    for cycle in [pair] if pair else cycles_from(arcs, [arcs[0]]):
        rest = list(arcs)
        for arc in cycle:
            rest.remove(arc)
        costs.append(len(cycle) - 1 + free_swaps(tuple(rest)))
    return min(costs)


def fewest_moves(o):
    camps, home = range(len(o.camps)), {n: o.camps.index(i["destination"]) for n, i in o.items.items()}
    far = {(a, b): 0 if a == b else 1 if (min(a, b), max(a, b)) in o.links else 99 for a in camps for b in camps}
    for k, a, b in itertools.product(camps, repeat=3):
        far[a, b] = min(far[a, b], far[a, k] + far[k, b])
    o.calm = cache(o.calm)

    def bound(state):
        arcs = tuple(sorted((c, home[i]) for c in camps for i in state[c] if home[i] != c))
        return max(free_swaps(arcs), (sum(far[arc] for arc in arcs) + 1) // 2)

    order, best, queue = itertools.count(), {o.start: 0}, [(0, 0, 0, o.start)]
    while queue:
        _, back, _, state = heapq.heappop(queue)
        if o.solved(state):
            return -back
        for pair in (p for a, b in o.links for p in itertools.product(state[a], state[b]) if -back == best[state]):
            if (new := o.swap(state, *pair)) and 1 - back < best.get(new, 999):
                best[new] = 1 - back
                heapq.heappush(queue, (1 - back + bound(new), back - 1, next(order), new))
    return None
