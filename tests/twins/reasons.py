"""Slow, plain references for ideas, trips and distances, over the `Oracle`. Items and camps go by name."""

from collections import defaultdict


def shortest_ways(o):
    """The swaps on shortest solutions, last layer first, as (state before, swap, state after)."""
    layers = []
    for layer in o.layers():
        layers.append(layer)
        if ends := set(filter(o.solved, layer)):
            break
    ways = []
    for layer in reversed(layers[:-1]):
        steps = [
            (old, (a, other, b, one), new) for new in ends for (a, one, b, other), old in o.swaps(new) if old in layer
        ]
        ways += steps
        ends = {old for old, _, _ in steps}
    return ways


def twins(o, name):
    def key(item):
        return item["attribute"], item.get("destination")

    return tuple(sorted(other for other, item in o.items.items() if key(item) == key(o.items[name])))


def surprises(o, swap):
    """What a swap does that brings nobody nearer, as (kind, twins, camp)."""
    a, one, b, other = swap
    for name, origin, target in ((one, a, b), (other, b, a)):
        if "destination" not in o.items[name]:
            yield "errand", twins(o, name), o.camps[target]
            continue
        home = o.camps.index(o.items[name]["destination"])
        if origin == home:
            yield "leaves-home", twins(o, name), o.camps[origin]
        if o.far[target, home] >= o.far[origin, home]:
            yield "detour", twins(o, name), o.camps[target]


def ideas(o):
    ahead = {}
    for old, swap, new in shortest_ways(o):
        found = ahead.get(new, frozenset()) | frozenset(surprises(o, swap))
        ahead[old] = ahead.get(old, found) & found
    return ahead.get(o.start, frozenset())


def trips(o):
    """For each item, the numbers of times that it is swapped in the shortest solutions."""
    ahead, none = defaultdict(lambda: defaultdict(set)), {name: {0} for name in o.items}
    for old, (_, one, _, other), new in shortest_ways(o):
        for name, counts in ahead.get(new, none).items():
            ahead[old][name] |= {count + (name in (one, other)) for count in counts}
    return dict(ahead.get(o.start, none))


def fewest_swaps(o, start=None, avoiding=None):
    """None if there is no solution, or none without the idea that is to be avoided."""
    seen, swaps = {start or o.start}, 0
    layer = set(seen)
    while layer and not any(map(o.solved, layer)):
        layer = {new for old in layer for swap, new in o.swaps(old) if avoiding not in surprises(o, swap)} - seen
        seen, swaps = seen | layer, swaps + 1
    return swaps if layer else None


def wins(o, most):
    """Every win of up to `most` swaps, as its length and each item's number of swaps, whatever their order."""
    layer = {(o.start, (0,) * len(o.items))}
    for length in range(1, most + 1):
        layer = {
            (new, tuple(count + (name in swap) for name, count in zip(o.items, counts, strict=True)))
            for old, counts in layer
            for swap, new in o.swaps(old)
        }
        yield from ((length, counts) for state, counts in layer if o.solved(state))
