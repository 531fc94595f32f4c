"""Lets several searches take turns. A turn is measured in work done, not in time, so results repeat."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar

from core.teleporter.search.budget import OutOfMemory

Result = TypeVar("Result")
# Yields how much it has just done, in swaps tried.
Steps = Generator[int, None, Result]


class Task(NamedTuple):
    steps: Steps[None]
    share: Callable[[], float] = lambda: 1  # of the work, relative to the other tasks
    delay: int = 0  # the work that a task with a share of 1 does before this one begins


def finish(steps: Steps[Result]) -> Result:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: Result = stop.value
            return result


def in_turns(*tasks: Task, until: Callable[[], bool] = lambda: False) -> Steps[None]:
    """A task that ends, or runs out of memory, leaves its turns to the others."""
    clocks = {task: float(task.delay) for task in tasks}
    while clocks and not until():
        task = min(clocks, key=clocks.__getitem__)
        try:
            work = next(task.steps)
        except (StopIteration, OutOfMemory, MemoryError):
            del clocks[task]
            work = 0
        else:
            clocks[task] += work / task.share()
        yield work
