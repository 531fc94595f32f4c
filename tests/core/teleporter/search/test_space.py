import random
from itertools import combinations

import numpy as np
import pytest

from core.teleporter import parse_puzzle
from core.teleporter.model.swaps import objection_to, swapped
from core.teleporter.search.seats import seating_of
from core.teleporter.search.space import Space, sorted_with_order
from tests.twins.teleporter import random_puzzle, with_random_rules


@pytest.mark.parametrize("seed", range(60))
def test_packed_swaps_are_those_that_the_rules_allow(seed):
    rng = random.Random(seed)
    shape = [4] * 16 if seed < 4 else rng.choice([[3] * 4, [4, 1, 3, 2], [5, 0, 4, 3], [4] * 5])
    text = random_puzzle(seed, shape, rng.choice(["all", "ring"]), 0.4, self_clash=0.3)
    puzzle = parse_puzzle(with_random_rules(text, seed) if seed % 4 else text)
    space, state = Space(puzzle, range(len(puzzle.items))), puzzle.start
    for _ in range(2 if seed < 4 else 12):
        allowed = [swap for swap in combinations(range(len(state)), 2) if not objection_to(puzzle, state, swap)]
        pairs, states, keys = space.neighbours(seating := seating_of(state))
        after = space.seats.exchanged(seating, pairs, states)
        assert sorted(space.states(after)) == sorted(swapped(state, swap) for swap in allowed)
        assert (space.keys(after) == keys).all()
        assert len(np.unique(keys)) == len(allowed)
        state = swapped(state, rng.choice(allowed or [(0, 0)]))


@pytest.mark.parametrize("bits", [10, 53, 54, 55, 64])
def test_keys_sort_whether_or_not_they_have_room_for_an_index(bits):
    keys = np.random.default_rng(bits).integers(2**bits, size=1000, dtype=np.uint64)
    ordered, order = sorted_with_order(keys)
    assert ordered.tolist() == sorted(keys.tolist()) == keys[order].tolist()
    assert sorted(order) == list(range(1000))
