"""A puzzle's answer as a strip of letters for each card. Each time a card is teleported, one letter is crossed off.

An item's *trips* are the numbers of times that it is swapped in the shortest solutions. Its part of the answer stands
at each of them, and every other entry is a decoy.
"""

import random
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, count, pairwise

import numpy as np

from core.errors import InputError
from core.teleporter.model.puzzle import Puzzle, Swap
from core.teleporter.reasons.shortest_ways import ShortestWays, SwapTable, settled_solution
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.search.seats import places_of, seating_of
from core.teleporter.search.space import Space
from core.teleporter.survey.plan_counting import links_to_go

MOST_LETTERS_ON_A_CARD = 3

_ENGLISH = "EEEEEEEEEEETTTTTTTAAAAAAAAOOOOOOOIIIIIIINNNNNNNSSSSSSRRRRRRRHHHLLLLLDDDCCCCUUUMMMPPPGGFFYYBBWKVXZJQ"
_MOST_SWAPS_TRIED = 300_000  # in looking for a longer way that spells the answer


@dataclass(frozen=True)
class Strips:
    """Cards are read in the order of the puzzle's items, and numbered so from 1. A blank entry is ""."""

    letters: tuple[tuple[str, ...], ...]  # [item][trips made]
    only_par: bool | None  # whether no longer solution spells the answer; None if that is not known

    def showing(self, swaps: Iterable[Swap]) -> list[str | None]:
        """By item: its first entry that is not crossed off, or None if its strip is used up."""
        trips = Counter(item for swap in swaps for item in swap)
        return [strip[trips[item]] if trips[item] < len(strip) else None for item, strip in enumerate(self.letters)]


def answer_letters(answer: str) -> list[str]:
    """In capitals, each with its accents, and without spaces or punctuation."""
    letters: list[str] = []
    for character in unicodedata.normalize("NFC", answer.upper()):
        if character.isalnum():
            letters.append(character)
        elif letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
    return letters


def strips_of(puzzle: Puzzle, budget: Budget) -> Strips:
    """The same each time. Raises InputError, saying why, if the puzzle cannot carry its answer."""
    letters = answer_letters(puzzle.answer)
    if not letters:
        raise InputError("The answer has no letter or digit to put on a card.")
    if len(letters) > (most := MOST_LETTERS_ON_A_CARD * len(puzzle.items)):
        raise InputError(f"The answer has {len(letters)} letters, and these cards hold at most {most}.")
    budget.doing = "Making the strips"
    try:
        solution = settled_solution(puzzle, puzzle.start, budget)
        if not solution.moves:
            reason = "has no solution" if solution.moves is None else "is solved before any swap"
            raise InputError(f"The puzzle {reason}, so it cannot carry an answer.")
        trips = trips_of(puzzle, solution.moves, budget)
    except (OverBudget, MemoryError):
        raise InputError("Its shortest solutions are too many to follow, so no strips can be made.") from None
    chance = random.Random(f"{puzzle.identity} {''.join(letters)}")
    return Strips(_filled(letters, trips, chance), _only_par_spells(puzzle, solution.moves, trips))


def trips_of(puzzle: Puzzle, moves: int, budget: Budget) -> list[frozenset[int]]:
    """By item. `moves` must be the fewest swaps."""
    items = np.arange(len(puzzle.items))
    ways = ShortestWays(puzzle, puzzle.start, moves, budget, traits=items.tolist())
    # [state, item]: bit k is set if some way on from there swaps the item k times.
    ahead = np.ones((ways.swaps.seatings.shape[1], len(items)), np.uint64 if moves < 64 else object)
    for states, swaps, groups in ways.backward():
        budget.check()
        counts = ahead[ways.targets[swaps]]
        counts[np.arange(len(counts)), ways.swaps.items[:, swaps]] *= 2
        ahead[states] = np.bitwise_or.reduceat(counts, groups, axis=0)
    return [frozenset(k for k in range(moves + 1) if int(bits) >> k & 1) for bits in ahead[0]]


def _filled(letters: list[str], trips: list[frozenset[int]], chance: random.Random) -> tuple[tuple[str, ...], ...]:
    """No choice of one entry from each strip spells the answer, but that of the true entries."""
    sizes = _letters_per_card(len(letters), trips, chance)
    answer, ends = "".join(letters), [len("".join(letters[:end])) for end in accumulate(sizes, initial=0)]
    length = max(max(own) + len(own) for own in trips) + 1 + chance.randrange(2)
    strips, spelled = [], {0}  # how far into the answer the strips so far can get
    for own, (begin, end) in zip(trips, pairwise(ends), strict=True):
        # A wrong choice of entries has a last decoy, and that one would have to end where the true entry does.
        forbidden = {answer[place:end] for place in spelled if place <= end}
        strip = [answer[begin:end]] * length
        free = set(range(length)) - own
        while free:
            # The true entry stands at each of the trips, so a decoy repeats in the same pattern.
            places = max(({trip + shift for trip in own} & free for shift in range(-length, length)), key=len)
            decoy = _decoy(letters, sizes, forbidden | set(strip), forbidden, chance)
            strip, free = [decoy if place in places else entry for place, entry in enumerate(strip)], free - places
        spelled = {place + len(entry) for place in spelled for entry in strip if answer.startswith(entry, place)}
        strips.append(tuple(strip))
    return tuple(strips)


def _letters_per_card(letters: int, trips: list[frozenset[int]], chance: random.Random) -> list[int]:
    """As even as can be. Cards that must move get letters first, so that the start shows little of the answer.

    Among them, cards with different trips take turns, so that the answer does not stand in one column of the strips.
    """
    each, spare = divmod(letters, len(trips))
    shuffled = sorted(range(len(trips)), key=lambda _: chance.random())
    turns = {item: sum(bool(trips[k] & trips[item]) for k in shuffled[:place]) for place, item in enumerate(shuffled)}
    fuller = sorted(shuffled, key=lambda item: (0 in trips[item], turns[item]))[:spare]
    return [each + (item in fuller) for item in range(len(trips))]


def _decoy(letters: list[str], sizes: list[int], unwanted: set[str], forbidden: set[str], chance: random.Random) -> str:
    """As long as some true entry, and in the answer's script."""
    for attempt in count():
        size = chance.choice(sizes) + attempt // 200
        decoy = "".join(chance.choice(_look_alikes(chance.choice(letters))) for _ in range(size))
        if decoy not in (unwanted if attempt < 50 else forbidden):
            break
    return decoy


@lru_cache
def _look_alikes(letter: str) -> Sequence[str]:
    """Letters of its script, with its accents."""
    base, accents = letter[0], letter[1:]
    if base in _ENGLISH:
        return [other + accents for other in _ENGLISH]

    def sort(character: str) -> str:
        """Such as CYRILLIC CAPITAL LETTER. Ligatures, final forms and rarities are of other sorts."""
        return unicodedata.name(character, "").rpartition(" ")[0]

    near = map(chr, range(max(ord(base) - 16, 0), min(ord(base) + 16, sys.maxunicode) + 1))
    return [other + accents for other in near if sort(other) == sort(base)]


def _only_par_spells(puzzle: Puzzle, par: int, trips: list[frozenset[int]]) -> bool | None:
    """A longer solution spells the answer if it leaves every item at one of its trips. This looks for one."""
    most = np.array([max(own) for own in trips])
    longest, tried = int(most.sum()) // 2, 0
    space, seatings = Space(puzzle, range(len(most))), seating_of(puzzle.start)
    links, made = links_to_go(puzzle), np.zeros((1, len(most)), np.int16)  # [state, item]: its trips so far
    spells = np.array([[k in own for k in range(most.max() + 1)] for own in trips])
    for length in range(1, longest + 1) if longest > par else ():
        pairs, states = places_of(np.flatnonzero(space.legal(seatings)), len(made))
        swaps = SwapTable.of(space, seatings, pairs, states)
        needed = made[states, swaps.items] + 1 + links[swaps.items, swaps.camps[::-1]]
        kept = np.flatnonzero((needed <= most[swaps.items]).all(axis=0))
        if not len(kept):
            break
        if (tried := tried + len(kept)) > _MOST_SWAPS_TRIED:
            return None
        seatings, made = space.seats.exchanged(seatings, pairs[kept], states[kept]), made[states[kept]]
        made[np.arange(len(kept)), swaps.items[:, kept]] += 1
        rows = np.column_stack([space.camp_of[seatings.argsort(axis=0)].T.astype(np.int16), made])
        distinct = np.unique(np.ascontiguousarray(rows).view(f"V{rows[0].nbytes}"), return_index=True)[1]
        seatings, made = seatings.take(distinct, axis=1), made[distinct]
        if length > par and spells[np.arange(len(most)), made[space.at_goal(seatings)]].all(axis=1).any():
            return False
    return True
