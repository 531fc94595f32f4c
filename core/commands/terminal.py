"""How commands behave in a terminal and in a pipe."""

import errno
import io
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from core.errors import InputError, printable
from core.progress import Progress, unwatched

DONE, ANSWER_IS_NO, BAD_INPUT, GAVE_UP = 0, 1, 2, 3
STATUS_OF_SEARCH = {"solved": DONE, "unsolvable": ANSWER_IS_NO, "gave_up": GAVE_UP}
_INTERRUPTED, _PIPE_CLOSED = 130, 141
_QUIET_SECONDS = 0.4


class GaveUp(Exception):
    """A limit was reached with nothing to write. The message says which."""


def run_command(command: Callable[[], int]) -> int:
    """Turns what can go wrong into one message and an exit status."""
    _prepare_streams()
    try:
        try:
            return command()
        finally:
            sys.stdout.flush()
    except InputError as error:
        say(str(error))
        return BAD_INPUT
    except GaveUp as limit:
        say(str(limit))
        return GAVE_UP
    except MemoryError:
        say("There is not enough memory for this. Ask for something smaller.")
        return GAVE_UP
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Files report their own failures as InputError, so this is standard output.
        _silence(sys.stdout)
        if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and sys.platform == "win32"):
            return _PIPE_CLOSED
        say(f"Cannot write to standard output: {error.strerror}.")
        return BAD_INPUT


@contextmanager
def unwinding_when_terminated() -> Iterator[None]:
    """Lets `finally` blocks remove what is half written when the process is told to end."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    # One that is ignored, as under nohup, stays so.
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def say(message: str) -> None:
    try:
        print(f"puzzlescope: {printable(message)}", file=sys.stderr, flush=True)
    except OSError:
        _silence(sys.stderr)


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        # As under pythonw on Windows.
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _silence(stream: TextIO) -> None:
    """Python flushes once more on its way out, and would complain and change the exit status."""
    with suppress(io.UnsupportedOperation):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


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
