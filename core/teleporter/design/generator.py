"""Making puzzles: draw a start, then search outward from it for a goal that is far enough."""

import random
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, pairwise
from typing import NamedTuple

import numpy as np

from core.errors import InputError
from core.numbers import counted
from core.progress import Progress, unwatched
from core.teleporter.design.editing import exchange_origins, set_attribute, toggle_conflict, with_goal
from core.teleporter.design.names import ADJECTIVES, CAMP_NAMES, NOUNS
from core.teleporter.model.checks import start_faults
from core.teleporter.model.puzzle import Item, Puzzle, State, check_limits
from core.teleporter.model.rules import Conflict
from core.teleporter.search.budget import TIME_LIMIT, Budget, OutOfMemory, OverBudget
from core.teleporter.search.solver import solve
from core.teleporter.search.space import seating_of
from core.teleporter.survey.analysis import Census
from core.teleporter.survey.routes import count_solutions, distinct_space

LINK_SHAPES = ("all", "ring", "line", "star")

# Effort on one start is capped by size, not by the clock, so that a seed gives the same puzzle on every machine.
_MOST_MOVES_PER_START = 3_000_000
_MEMORY_PER_CHECK = 10_000_000
_SMALL_PUZZLE = 1_000_000  # arrangements
_PATIENCE = 120
_NEUTRAL_SHARE = 0.25


@dataclass(frozen=True)
class Request:
    camps: int
    capacity: int
    min_moves: int | None = None  # None: as many as the first fair start allows
    unique: bool = False
    links: str = "all"
    seed: int = 0

    def __post_init__(self) -> None:
        if self.camps < 2 or self.capacity < 1:
            raise InputError("A puzzle needs at least 2 camps with at least 1 item each.")
        check_limits(self.camps, self.camps * self.capacity)
        if self.links not in LINK_SHAPES:
            raise InputError(f"Links must be one of {', '.join(LINK_SHAPES)}.")


class Generated(NamedTuple):
    puzzle: Puzzle
    moves: int
    as_asked: bool  # otherwise it is the nearest that was found in time


def fresh_seed() -> int:
    return random.randrange(1_000_000)


def generate(request: Request, *, time_limit: float = TIME_LIMIT, progress: Progress = unwatched) -> Generated | None:
    """None only if time ran out before any solvable puzzle was found."""
    budget, rng = Budget(time_limit, progress=progress), random.Random(request.seed)
    least = max(1, request.min_moves or (1 if request.unique else min(request.camps * request.capacity // 2, 12)))
    nearest, parent, parent_moves, stale = None, _draw_start(request, rng), 0, 0
    with suppress(OverBudget):
        while nearest is None or not nearest.as_asked:
            budget.check()
            # Far goals are rare among fresh starts, and likelier among small variations of a good one.
            start, moves = _varied(parent, rng) if rng.random() < 0.6 else _draw_start(request, rng), 0
            for goal, moves in _goals(start, least, request.unique, rng, budget):
                if moves > (nearest.moves if nearest else 0):
                    nearest = Generated(with_goal(start, goal), moves, moves >= least)
                    budget.doing = f"Generating: the best so far takes {moves} swaps"
            stale = 0 if moves > parent_moves else stale + 1
            if moves >= parent_moves:
                parent, parent_moves = start, moves
            if stale > _PATIENCE:
                parent, parent_moves, stale = _draw_start(request, rng), 0, 0
    return nearest and nearest._replace(puzzle=_named(nearest.puzzle, request))


def shortfall(request: Request, nearest: Generated | None) -> str:
    """Why a request was not met, and what came nearest."""
    kind = " with exactly one shortest solution" if request.unique else ""
    length = f" of at least {counted(request.min_moves, 'swap')}" if request.min_moves else ""
    offer = f" The nearest takes {counted(nearest.moves, 'swap')}." if nearest else ""
    return f"No puzzle{length}{kind} was found in time.{offer}"


def hardest_goal(puzzle: Puzzle, *, progress: Progress = unwatched) -> Puzzle:
    """The puzzle with its destinations set to a state as far from the start as any."""
    budget = Budget(progress=progress)
    census = Census(puzzle, budget)
    try:
        for depth, layer in enumerate(census.layers()):
            budget.doing = f"Looking for the farthest state: layer {depth}"
            farthest = layer.seatings[:, [layer.ways.argmin()]]
    except OverBudget as limit:
        raise InputError(f"There are too many states to find the farthest within {limit}.") from None
    return with_goal(puzzle, census.space.states(farthest)[0])


def _draw_start(request: Request, rng: random.Random) -> Puzzle:
    """Its items have numbers for names."""
    neutral, *lively = list(ADJECTIVES)[:6]
    conflicts = [
        Conflict(a, b) for a, b in combinations_with_replacement(lively, 2) if rng.random() < (0.2 if a == b else 0.7)
    ]
    puzzle = Puzzle("", CAMP_NAMES[: request.camps], (), tuple(conflicts), _links(request))
    items: list[Item] = []
    for camp in range(request.camps):
        present: list[str] = []
        for _ in range(request.capacity):
            fitting = [new for new in lively if not any(puzzle.in_conflict(new, old) for old in present)]
            present.append(rng.choice(fitting) if fitting and rng.random() > _NEUTRAL_SHARE else neutral)
            items.append(Item(str(len(items)), present[-1], camp))
    return replace(puzzle, items=tuple(items))


def _varied(start: Puzzle, rng: random.Random) -> Puzzle:
    """One change to a conflict, an attribute or the start, that leaves it valid."""
    attributes = list(ADJECTIVES)[:6]
    while True:
        one, other = rng.sample(range(len(start.items)), 2)
        varied = rng.choice(
            [
                toggle_conflict(start, *rng.choices(attributes[1:], k=2)),
                set_attribute(start, one, rng.choice(attributes)),
                exchange_origins(start, one, other),
            ]
        )
        if not start_faults(varied):
            return varied


def _named(puzzle: Puzzle, request: Request) -> Puzzle:
    rng = random.Random(request.seed)
    items = tuple(
        replace(item, name=f"{rng.choice(ADJECTIVES[item.attribute])} {noun}")
        for item, noun in zip(puzzle.items, rng.sample(NOUNS, len(puzzle.items)), strict=True)
    )
    held = Counter(item.attribute for item in items)
    conflicts = sorted(
        (rule for rule in puzzle.conflicts if Counter(rule.attributes) <= held), key=lambda rule: rule.attributes
    )
    title = f"{request.camps} camps of {request.capacity}, seed {request.seed}"
    return replace(puzzle, title=title, items=items, rules=tuple(conflicts))


def _links(request: Request) -> tuple[tuple[int, int], ...] | None:
    line = tuple(pairwise(range(request.camps)))
    ring = (*line, (0, request.camps - 1)) if request.camps > 2 else line
    return {"line": line, "ring": ring, "star": tuple((0, k) for k in range(1, request.camps))}.get(request.links)


def _goals(start: Puzzle, least: int, unique: bool, rng: random.Random, budget: Budget) -> Iterator[tuple[State, int]]:
    """Ever farther fitting states, each with its fewest swaps, for as long as the effort allows."""
    census = Census(start, budget)
    effort = 0
    for depth, layer in enumerate(census.layers()):
        fitting = np.flatnonzero(layer.ways == 1) if unique else np.arange(len(layer.ways))
        # Every step of a unique shortest way is itself unique, so there is none farther out either.
        if not len(fitting):
            return
        goal = census.space.states(layer.seatings[:, [rng.choice(fitting)]])[0]
        yield goal, depth
        effort += len(layer.ways) * len(census.space.near)
        if effort > _MOST_MOVES_PER_START // (5 if unique else 1):
            # Unique ways are found in tight starts, and in a small puzzle another start is the quicker way to one.
            if not unique or start.arrangements > _SMALL_PUZZLE:
                yield from _walk_on(start, goal, depth, least, unique, rng, budget)
            return


def _walk_on(
    start: Puzzle, goal: State, moves: int, least: int, unique: bool, rng: random.Random, budget: Budget
) -> Iterator[tuple[State, int]]:
    """Where the states are too many to list: moves the goal a swap at a time, as long as it comes no nearer."""
    space = distinct_space(start)
    misses = 0
    while moves < least and misses < 4 * len(start.items):
        misses += 1
        seating = seating_of(goal)
        options, states, _ = space.neighbours(seating)
        pick = [rng.randrange(len(options))]
        candidate = space.states(space.seatings_after(seating, options[pick], states[pick]))[0]
        puzzle = with_goal(start, candidate)
        found = solve(puzzle, time_limit=budget.seconds_left, memory_limit=_MEMORY_PER_CHECK, progress=budget.relay)
        budget.check()
        if found.moves is None or found.moves < moves:
            continue
        with suppress(OutOfMemory):
            check = Budget(budget.seconds_left, _MEMORY_PER_CHECK, budget.relay)
            if not unique or count_solutions(puzzle, found.moves, check) == 1:
                goal, moves, misses = candidate, found.moves, 0 if found.moves > moves else misses
                yield goal, moves
