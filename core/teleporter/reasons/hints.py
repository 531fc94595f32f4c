"""A hint that teaches: the one thing that a player most needs to hear from a state, and why it is so."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate, combinations

import numpy as np

from core.numbers import counted
from core.progress import Progress, unwatched
from core.teleporter.looks.icons import is_sliding
from core.teleporter.model.puzzle import Item, Puzzle, State, Swap
from core.teleporter.model.rules import Link, Rule, fold
from core.teleporter.model.swaps import Objection, objection_to, swap_in_prose, swapped
from core.teleporter.reasons.ideas import (
    MOST_EXTRA_SWAPS,
    besides_the_carrier,
    forcing_rules,
    is_obvious,
    ranked_ideas,
    still_forced,
    without,
)
from core.teleporter.reasons.lessons import Idea, Lesson, Pairing, Precedence, Telling, groups_by, twin_groups
from core.teleporter.reasons.shortest_ways import ShortestWays, settled_solution
from core.teleporter.search.budget import TIME_LIMIT, Budget, OverBudget
from core.teleporter.search.packed_rules import passengers
from core.teleporter.search.solution import Solution
from core.teleporter.search.solver import solve_gradually

_SECONDS = 2.0
_MEMORY = 200_000_000
_MOST_WAYS_FOLLOWED = 8


@dataclass(frozen=True)
class TemptingWay:
    """The start of a way that would avoid the lesson, up to the swap that is refused."""

    swaps: tuple[Swap, ...]  # all allowed
    refused: Swap
    objection: Objection


@dataclass(frozen=True)
class Why:
    """What forces a lesson. It is some rules, or a camp's seats, or a link that is missing."""

    text: str
    rules: tuple[Rule, ...] = ()
    full_camp: int | None = None
    missing_link: Link | None = None
    tempting: TemptingWay | None = None


@dataclass(frozen=True)
class Hint:
    text: str
    found: str  # the same, told to a player who has won at par
    items: tuple[int, ...]  # the cards that it is about
    target: int | None  # a camp that the first of them, or a twin of it, must enter
    why: Why | None


def hint_from(
    puzzle: Puzzle, state: State, *, seconds: float = _SECONDS, progress: Progress = unwatched
) -> Hint | None:
    """None where no idea is left, or where the shortest solutions are out of reach."""
    budget = Budget(seconds, _MEMORY, progress)
    try:
        moves = settled_solution(puzzle, state, budget).moves
        if not moves:
            return None
        ways = ShortestWays(puzzle, state, moves, budget)
        ideas = ranked_ideas(ways, budget)
        if ideas and not is_obvious(puzzle, ideas[0]):
            return _hint_of_crux(ways, ideas, budget)
        return hint_without_ideas(ways, budget) if state == puzzle.start else None
    except (OverBudget, MemoryError):
        return None


def advice_from(
    puzzle: Puzzle,
    state: State,
    known: Sequence[Swap] | None,
    time_limit: float = TIME_LIMIT,
    *,
    progress: Progress = unwatched,
) -> Iterator[Solution | Hint | None]:
    """Ever better solutions. If the last one settles the matter, there follows the hint, or None if there is none."""
    for solution in solve_gradually(puzzle, state, known, time_limit=time_limit, progress=progress):
        yield solution
    if solution.settled:
        yield hint_from(puzzle, state, progress=progress) if solution.moves else None


def _hint_of_crux(ways: ShortestWays, ideas: Sequence[Idea], budget: Budget) -> Hint:
    puzzle, state, crux = ways.puzzle, ways.state, ideas[0]
    target, as_far_as = crux.target, None
    if target is None and ideas[1:] and ideas[1].items == crux.items:
        target = ideas[1].camp
        as_far_as = target if puzzle.distances[crux.camp][target] > 1 else None
    text, found = (crux.sentence(puzzle, state, telling, as_far_as) for telling in (Telling.HINT, Telling.FOUND))
    why = None
    with suppress(OverBudget, MemoryError):
        why = _why_of_crux(ways, crux, budget)
    return Hint(text, found, crux.items, target, why)


def _why_of_crux(ways: ShortestWays, crux: Idea, budget: Budget) -> Why | None:
    if crux.rules is None:
        return None
    if not crux.rules:
        return _why_without_one_rule(ways, crux, budget)
    if is_sliding(ways.puzzle) and not besides_the_carrier(crux.rules):
        return Why(_told_of_sliding(ways.puzzle, crux), crux.rules)
    return _why_by_rules(ways, crux, crux.rules, budget)


def hint_without_ideas(ways: ShortestWays, budget: Budget) -> Hint | None:
    """The first order or pairing that a rule forces, of items that rules name if there is one."""
    puzzle = ways.puzzle
    ruled = [fold(item.attribute) in puzzle.ruled_attributes for item in puzzle.items]
    lessons = ways.in_every_solution(list(dict.fromkeys(_orders_and_pairings(ways))))
    lessons.sort(key=lambda lesson: not all(ruled[item] for item in lesson.items))
    for lesson, rules in zip(lessons, forcing_rules(ways, lessons, budget), strict=True):
        if besides_the_carrier(rules):
            text, found = (lesson.sentence(puzzle, ways.state, each) for each in (Telling.HINT, Telling.FOUND))
            return Hint(text, found, lesson.items, lesson.target, _why_by_rules(ways, lesson, rules, budget))
    return None


def _orders_and_pairings(ways: ShortestWays) -> list[Precedence | Pairing]:
    """Those of one shortest solution, the most telling sorts first. No shortest solution goes against the orders."""
    puzzle, state = ways.puzzle, ways.state
    twins, alike = twin_groups(puzzle), groups_by(puzzle.attribute_numbers)
    orders, pairings, looser = [], [], []
    for swap in ways.first_solution():
        for item, partner in (swap, swap[::-1]):
            camp = state[partner]
            orders += [Precedence(twins[k], twins[item], camp) for k, at in enumerate(ways.state) if at == camp]
        pairings.append(Pairing(*sorted(twins[item] for item in swap)))
        looser.append(Pairing(*sorted(alike[item] for item in swap)))
        state = swapped(state, swap)
    return [*pairings, *(order for order in orders if not order.broken(ways.swaps).any()), *looser]


def _why_by_rules(ways: ShortestWays, lesson: Lesson, rules: Sequence[Rule], budget: Budget) -> Why:
    """Each of the rules forces the lesson. One that names its item is told, or else the one that bites soonest."""
    puzzle, rules = ways.puzzle, besides_the_carrier(rules) or rules
    own = fold(puzzle.items[lesson.items[0]].attribute)
    rules = [rule for rule in rules if own in map(fold, rule.attributes)] or rules
    tempting = [_tempting_way(ways, without(puzzle, [rule]), lesson, budget) for rule in rules]
    rule, way = min(zip(rules, tempting, strict=True), key=lambda each: len(each[1].swaps))
    return Why(_told(puzzle, way), (rule,), tempting=way)


def _why_without_one_rule(ways: ShortestWays, idea: Idea, budget: Budget) -> Why | None:
    """Several rules force the idea, or else it holds without any, and one more seat or link may end it."""
    puzzle, state = ways.puzzle, ways.state

    def avoidable(loosened: Puzzle) -> bool:
        return not still_forced(loosened, state, [idea], budget)[0]

    rules, bare = list(dict.fromkeys(puzzle.rules)), replace(puzzle, rules=())
    if avoidable(bare):
        for rule in rules.copy():
            if avoidable(without(puzzle, fewer := [other for other in rules if other != rule])):
                rules = fewer
        tempting = _tempting_way(ways, without(puzzle, rules), idea, budget)
        return Why(f"{len(rules)} rules force it together. {_told(puzzle, tempting)}", tuple(rules), tempting=tempting)
    for camp in dict.fromkeys([idea.camp, *(state[item] for item in idea.items)]):
        if _a_seat_would_do(bare, state, idea, camp, budget):
            seats = counted(puzzle.capacities[camp], "seat")
            return Why(f"No rule is to blame: {puzzle.camps[camp]} has only {seats}.", full_camp=camp)
    missing = set(combinations(range(len(puzzle.camps)), 2)) - puzzle.linked
    for link in sorted(missing, key=lambda link: (sum(puzzle.distances[idea.camp][end] for end in link), link)):
        if avoidable(replace(bare, links=(*puzzle.linked, link))):
            here, there = (puzzle.camps[end] for end in link)
            return Why(f"No rule is to blame: {here} has no link to {there}.", missing_link=link)
    return None


def _a_seat_would_do(puzzle: Puzzle, state: State, idea: Idea, camp: int, budget: Budget) -> bool:
    """A spare seat is as good as an item that no rule names, and that may end anywhere."""
    place = sum(puzzle.capacities[: camp + 1])
    roomier = replace(puzzle, items=(*puzzle.items[:place], Item("", "", camp), *puzzle.items[place:]))
    renumbered = replace(idea, items=tuple(item + (item >= place) for item in idea.items))
    return not still_forced(roomier, (*state[:place], camp, *state[place:]), [renumbered], budget)[0]


def _tempting_way(ways: ShortestWays, loosened: Puzzle, lesson: Lesson, budget: Budget) -> TemptingWay:
    """Follows the easier puzzle's shortest solutions without the lesson, to the first state where all are refused."""
    easier = ShortestWays(loosened, ways.state, len(settled_solution(loosened, ways.state, budget).steps), budget)
    avoiding = ~(lesson.happens(easier.swaps) | easier.unavoidable([lesson])[easier.targets, 0])
    followed: dict[int, tuple[State, tuple[Swap, ...]]] = {0: (ways.state, ())}
    while True:
        onward: dict[int, tuple[State, tuple[Swap, ...]]] = {}
        for number, (state, made) in list(followed.items())[:_MOST_WAYS_FOLLOWED]:
            choices = easier.swaps_from(number)
            refusals, numbers = [], choices.start + np.flatnonzero(avoiding[choices.start : choices.stop])
            for choice in numbers.tolist():
                swap = easier.played(choice, state)
                if objection := objection_to(ways.puzzle, state, swap):
                    refusals.append(TemptingWay(made, swap, objection))
                else:
                    onward[easier.targets[choice]] = swapped(state, swap), (*made, swap)
            if len(refusals) == len(numbers):
                way = max(refusals, key=lambda refusal: len({*refusal.refused} & {*lesson.items}))
                return _shortened(ways.puzzle, ways.state, way)
        followed = onward


def _shortened(puzzle: Puzzle, start: State, way: TemptingWay) -> TemptingWay:
    """Without the swaps that have no bearing on the refusal."""

    def is_refused_alike(swaps: tuple[Swap, ...]) -> bool:
        states = list(accumulate(swaps, swapped, initial=start))
        objections = [objection_to(puzzle, *each) for each in zip(states, (*swaps, way.refused), strict=True)]
        return objections == [*[None] * len(swaps), way.objection]

    swaps = way.swaps
    for place in reversed(range(len(swaps))):
        later = {item for swap in (*swaps[place + 1 :], way.refused) for item in swap}
        if later.isdisjoint(swaps[place]) and is_refused_alike(fewer := swaps[:place] + swaps[place + 1 :]):
            swaps = fewer
    return replace(way, swaps=swaps)


def _told_of_sliding(puzzle: Puzzle, idea: Idea) -> str:
    """Nobody is tempted to swap two tiles of a sliding puzzle, so this tells what a way round the idea costs."""
    gap = puzzle.items[passengers(puzzle).index(False)].name
    told = f"{gap} shifts every card in its path, whether that card needs to move or not."
    if idea.extra_swaps is None:
        return told
    at_least = "at least " if idea.extra_swaps > MOST_EXTRA_SWAPS else ""
    return f"{told} A way without that trip would take {at_least}{counted(idea.extra_swaps, 'more swap')}."


def _told(puzzle: Puzzle, way: TemptingWay) -> str:
    swaps = [swap_in_prose(puzzle, swap) for swap in (*way.swaps, way.refused)]
    if len(swaps) > 2:
        opening = f"The tempting way goes well for {len(way.swaps)} swaps, and then swaps {swaps[-1]}"
    else:
        opening = f"It is tempting to swap {', and then '.join(swaps)}"
    return f"{opening}. The catch: {way.objection.reason}."
