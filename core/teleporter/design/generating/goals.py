"""Lists or draws a cast's goals. Each is given as a *finished* puzzle: one that starts with every item home."""

import random
from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, count, islice

from core.teleporter.design.generating.kept import Kept
from core.teleporter.model.puzzle import Puzzle, State, link_between

_MOST_FILLINGS_TRIED = 60_000
_REPAIRS_PER_ITEM = 50


class TooMany(Exception):
    """There are more states than can be listed quickly."""


def started_at(puzzle: Puzzle, state: State) -> Puzzle:
    items = (replace(item, origin=camp) for item, camp in zip(puzzle.items, state, strict=True))
    return replace(puzzle, items=tuple(sorted(items, key=lambda item: item.origin)))


def finished(puzzle: Puzzle) -> Puzzle:
    """Its start made its goal. Items without a destination stay so."""
    items = (item if item.destination is None else replace(item, destination=item.origin) for item in puzzle.items)
    return replace(puzzle, items=tuple(items))


def every_goal(cast: Puzzle, kept: Kept, rng: random.Random) -> list[State]:
    """A solved state for each, in random order. To exchange like items or like camps makes no other. Raises TooMany."""
    bound, held = [home is not None for home in cast.destinations], Counter(cast.attribute_numbers)
    # Items with an attribute to themselves are nobody's twins, so only the rules can tell them apart.
    labels = [
        (role, attribute if held[attribute] > 1 else None, has_home)
        for role, attribute, has_home in zip(cast.roles, cast.attribute_numbers, bound, strict=True)
    ]
    unsettled, named_camps = kept.unsettled(cast), {*kept.origins.values(), *kept.destinations.values()}
    order = rng.sample(unsettled, len(unsettled))
    states = _arrangements(cast, {item: labels[item] for item in order}, _like_camps(cast, named_camps))
    goals: dict[Hashable, State] = {}
    for state in states if any(bound[item] for item in unsettled) else islice(states, 1):
        homes = Counter((labels[item], camp) for item, camp in enumerate(state) if bound[item])
        goals.setdefault(frozenset(homes.items()), state)
    return rng.sample(list(goals.values()), len(goals))


def solved_states(goal: Puzzle) -> list[State]:
    """One for each way to seat the items without a destination, twins not told apart. Raises TooMany."""
    free = {k: goal.attribute_numbers[k] for k, home in enumerate(goal.destinations) if home is None}
    return list(_arrangements(goal, free, {})) if free else [goal.start]


def random_goal(cast: Puzzle, kept: Kept, rng: random.Random) -> Puzzle | None:
    """Shuffles, then exchanges items for as long as that breaks no more rules. None if some stay broken."""
    unsettled, seats = kept.unsettled(cast), list(cast.start)
    for camp in kept.destinations.values():
        seats.remove(camp)
    shuffled = iter(rng.sample(seats, len(seats)))
    state = [kept.destinations[item.name] if item.name in kept.destinations else next(shuffled) for item in cast.items]

    def broken(camp: int) -> int:
        held = (item.attribute for item, place in zip(cast.items, state, strict=True) if place == camp)
        return len(cast.referee.against_holding(camp, held))

    faults = list(map(broken, range(len(cast.camps))))
    for _ in range(_REPAIRS_PER_ITEM * len(state)):
        if not any(faults):
            return finished(started_at(cast, tuple(state)))
        if not (at_fault := [item for item in unsettled if faults[state[item]]]):
            break
        one, other = rng.choice(at_fault), rng.choice(unsettled)
        here, there = state[one], state[other]
        state[one], state[other] = there, here
        if sum(after := (broken(here), broken(there))) <= faults[here] + faults[there]:
            faults[here], faults[there] = after
        else:
            state[one], state[other] = here, there
    return None


def _like_camps(cast: Puzzle, apart: Container[int]) -> dict[int, int]:
    """By camp: the last one before it that only its name tells apart, if there is one."""
    verdicts, camps = cast.verdicts, range(len(cast.camps))
    open_camps = [camp for camp in camps if camp not in apart]

    def surroundings(camp: int, other: int) -> Hashable:
        links = (link_between(camp, third) for third in camps if third not in (camp, other))
        ways = tuple(link in cast.linked and verdicts.stopped(link) for link in links)
        return cast.capacities[camp], verdicts.barred.get(camp, frozenset()), ways

    return {b: a for a, b in combinations(open_camps, 2) if surroundings(a, b) == surroundings(b, a)}


def _arrangements(puzzle: Puzzle, labels: Mapping[int, Hashable], like_camps: dict[int, int]) -> Iterator[State]:
    """Every state that obeys the rules, with unlabelled items at home. Those with one label are not told apart."""
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for item, label in labels.items():
        groups[label].append(item)
    members, state, tried = list(groups.values()), [home or 0 for home in puzzle.destinations], count()
    staying = [
        [item.attribute for k, item in enumerate(puzzle.items) if state[k] == camp and k not in labels]
        for camp in range(len(puzzle.camps))
    ]

    @cache
    def allowed(camp: int, chosen: Sequence[int]) -> bool:
        arriving = [puzzle.items[members[group][0]].attribute for group in chosen]
        return not puzzle.referee.against_holding(camp, staying[camp] + arriving)

    def fill(filled: list[tuple[int, ...]], left: list[int]) -> Iterator[State]:
        if (camp := len(filled)) == len(puzzle.camps):
            yield tuple(state)
            return
        present = [group for group, number in enumerate(left) if number]
        for chosen in combinations_with_replacement(present, puzzle.capacities[camp] - len(staying[camp])):
            if next(tried) > _MOST_FILLINGS_TRIED:
                raise TooMany
            if camp in like_camps and chosen < filled[like_camps[camp]]:
                continue
            rest = left.copy()
            for group in chosen:
                rest[group] -= 1
            if min(rest, default=0) >= 0 and allowed(camp, chosen):
                for group in set(chosen):
                    for item in members[group][rest[group] : left[group]]:
                        state[item] = camp
                yield from fill([*filled, chosen], rest)

    return fill([], list(map(len, members)))
