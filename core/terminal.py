"""How commands behave in a terminal and in a pipe."""

import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from core.errors import InputError, printable
from core.progress import Progress, unwatched

DONE, ANSWER_IS_NO, BAD_INPUT, GAVE_UP = 0, 1, 2, 3
_INTERRUPTED, _PIPE_CLOSED = 130, 141
_QUIET_SECONDS = 0.4


def run_command(command: Callable[[], int]) -> int:
    """Turns what can go wrong into one message and an exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = command()
        sys.stdout.flush()
    except InputError as error:
        say(str(error))
        return BAD_INPUT
    except MemoryError:
        say("There is not enough memory for this. Ask for something smaller.")
        return GAVE_UP
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on its way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return status


def say(message: str) -> None:
    print(f"puzzlescope: {printable(message)}", file=sys.stderr)


@contextmanager
def shown_progress() -> Iterator[Progress]:
    """A progress bar on a terminal, once the work has turned out to be long."""
    if not sys.stderr.isatty():
        yield unwatched
        return
    began, bar = time.monotonic(), None

    def progress(doing: str, share: float | None) -> None:
        nonlocal bar
        if time.monotonic() - began < _QUIET_SECONDS:
            return
        if bar is None:
            from rich import console
            from rich import progress as bars

            columns = bars.TextColumn("{task.description}", markup=False), bars.BarColumn(), bars.TimeElapsedColumn()
            bar = stack.enter_context(bars.Progress(*columns, console=console.Console(stderr=True), transient=True))
            bar.add_task(doing, total=None)
        bar.update(bar.task_ids[0], description=doing, total=None if share is None else 1, completed=share)

    with ExitStack() as stack:
        yield progress
