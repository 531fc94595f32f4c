"""Work that can be interleaved with other work. Turns go by work done, not by the clock, so results repeat."""

from collections.abc import Callable, Generator
from typing import NoReturn, TypeVar

Result = TypeVar("Result")
# Yields how much it has just done, in moves tried.
Steps = Generator[int, None, Result]

_IDLE = 10**18  # so much work that its turn never comes again


def finish(steps: Steps[Result]) -> Result:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: Result = stop.value
            return result


def in_turns(main: Steps[Result], aside: Steps[Result], *, ratio: int, head_start: int = 0) -> Steps[Result]:
    """The result of whichever ends first. `main` does `ratio` times the work of `aside`."""
    lead = -head_start
    try:
        while True:
            work = next(main if lead < 0 else aside)
            if work != _IDLE:
                yield work
            lead += work if lead < 0 else -ratio * work
    except StopIteration as stop:
        result: Result = stop.value
        return result


def only_while(wanted: Callable[[], bool], steps: Steps[Result]) -> Steps[Result | None]:
    try:
        while wanted():
            yield next(steps)
    except StopIteration as stop:
        result: Result = stop.value
        return result
    return None


def idle() -> Steps[NoReturn]:
    """Leaves all further turns to the other work."""
    while True:
        yield _IDLE
