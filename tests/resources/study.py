"""All the shortest solutions of a level, found by the slow twin."""

from collections import Counter, defaultdict
from functools import cache, cached_property

from tests.twins.teleporter import Oracle


class Way:
    """One shortest solution."""

    def __init__(self, level, states):
        self._items, camps = level.items, level.camps
        self.states = [
            {item: camp for camp, held in zip(camps, state, strict=True) for item in held} for state in states
        ]

    def route(self, item):
        """The camps that an item is in, from first to last."""
        places = [state[item] for state in self.states]
        return [place for k, place in enumerate(places) if k == 0 or place != places[k - 1]]

    def swap(self, k):
        before, after = self.states[:-1][k], self.states[1:][k]
        return {item for item in before if before[item] != after[item]}

    @property
    def swaps(self):
        return [self.swap(k) for k in range(len(self.states) - 1)]

    @property
    def moved(self):
        return set().union(*self.swaps)

    def kinds(self, items):
        return sorted(self._items[item]["attribute"] for item in items)

    def holding(self, camp):
        """By state: the attributes in a camp."""
        return [self.kinds(item for item, at in state.items() if at == camp) for state in self.states]

    def visitors(self, camp):
        return {item for item in self.moved if camp in self.route(item)[1:-1]}


class Study(Oracle):
    def __init__(self, text, par):
        super().__init__(text)
        self.par = par
        self.distance = cache(self.distance)
        self.swaps = cache(lambda state: list(Oracle.swaps(self, state)))

    def layers(self):
        """Without the states that are too far out for par: a swap brings two items one link nearer at best."""
        seen, layer = {self.start}, Counter([self.start])
        for left in range(self.par - 1, -2, -1):
            yield layer
            after = Counter()
            for state, ways in layer.items():
                after.update({new: ways for _, new in self.swaps(state) if self.distance(new) <= 2 * left})
            layer = Counter({state: ways for state, ways in after.items() if state not in seen})
            seen.update(layer)

    @cached_property
    def on_the_way(self):
        """By layer: the states of shortest solutions. Fails unless par is the fewest swaps."""
        *before, last = self.layers()
        assert not any(self.solved(state) for layer in before for state in layer)
        kept = [set(filter(self.solved, last))]
        assert kept[0]
        for layer in reversed(before):
            kept.insert(0, {old for state in kept[0] for _, old in self.swaps(state) if old in layer})
        return kept

    def always(self, holds):
        paths = [[self.start]]
        for layer in self.on_the_way[1:]:
            paths = [[*path, new] for path in paths for _, new in self.swaps(path[-1]) if new in layer]
        return all(holds(Way(self, path)) for path in paths)

    def outcomes(self, first, then):
        """What `then(value, swap)` makes of `first` along each shortest solution, where they are too many to list."""
        values = {self.start: {first}}
        for layer in self.on_the_way[1:]:
            after = defaultdict(set)
            for state, so_far in values.items():
                for swap, new in self.swaps(state):
                    if new in layer:
                        after[new] |= {then(value, swap) for value in so_far}
            values = after
        return set().union(*values.values())

    def totals(self, counts):
        """How many swaps `counts(one, other)` holds for, in the shortest solutions."""
        return self.outcomes(0, lambda total, swap: total + counts(*swap[1::2]))

    def trips(self, item):
        return self.totals(lambda *swapped: item in swapped)

    def seen(self):
        return [state for layer in Oracle.layers(self) for state in layer]

    @cached_property
    def greedy_chance(self):
        """Of making par, for a player who lowers the distance most, avoids states seen, and breaks ties at random.

        On a shortest way, the only state seen that is one swap off is the one before.
        """
        chances = Counter({(None, self.start): 1.0})
        for layer in self.on_the_way[1:]:
            after = Counter()
            for (before, state), chance in chances.items():
                fresh = [new for _, new in self.swaps(state) if new != before]
                nearest = min(map(self.distance, fresh))
                best = [new for new in fresh if self.distance(new) == nearest]
                after.update({(state, new): chance / len(best) for new in best if new in layer})
            chances = after
        return sum(chances.values())

    def having(self, *attributes):
        return {name for name, item in self.items.items() if item["attribute"] in attributes}

    @property
    def misplaced(self):
        places = zip(self.camps, self.start, strict=True)
        return {item for camp, held in places for item in held if self.items[item].get("destination", camp) != camp}

    @property
    def unruled(self):
        named = [*(pair for pair, _ in self.conflicts), *self.camp_bans, *self.link_bans.values()]
        return set(self.items) - self.having(*set().union(*named))

    def links_between(self, camp, other):
        return self.far[self.camps.index(camp), self.camps.index(other)]

    def neighbours(self, camp):
        return {other for other in self.camps if self.links_between(camp, other) == 1}


@cache
def study_of(level):
    return Study(level.text(), level.par)
