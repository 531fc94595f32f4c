"""The process that does long work for the window. Requests come on standard input, replies go to standard output.

A job is a function that takes `progress`. If it is a generator, each value is sent as it comes.
"""

import ctypes
import gc
import importlib
import os
import pickle
import queue
import signal
import struct
import sys
import threading
import time
import traceback
from collections.abc import Callable, Generator
from typing import Any, BinaryIO, Literal, NamedTuple

from core.errors import InputError
from core.progress import Cancelled

HEADER = struct.Struct("<Q")
_REPORT_EVERY = 0.05
_SECONDS_TO_TIDY = 1.0
_BELOW_NORMAL_PRIORITY = 0x4000


class JobRequest(NamedTuple):
    """Cancels any earlier request. Without a function, that is all it does."""

    number: int
    function: Callable[..., Any] | None = None
    arguments: tuple[Any, ...] = ()


class JobReply(NamedTuple):
    number: int
    kind: Literal["begin", "progress", "result", "failure", "end"]
    value: Any = None


def framed(message: JobRequest | JobReply) -> bytes:
    # As a plain tuple: in the worker this module is `__main__`, so its classes would not be found by name.
    body = pickle.dumps(tuple(message), pickle.HIGHEST_PROTOCOL)
    return HEADER.pack(len(body)) + body


class _Worker:
    def __init__(self, requests: BinaryIO, replies: BinaryIO) -> None:
        self._requests, self._replies = requests, replies
        self._waiting: queue.SimpleQueue[JobRequest | None] = queue.SimpleQueue()
        self._newest: int | None = None
        self._reported = 0.0

    def serve(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        while request := self._waiting.get():
            if request.function and request.number == self._newest:
                self._run(request.number, request.function, request.arguments)
            self._send(JobReply(request.number, "end"))

    def _listen(self) -> None:
        try:
            while header := self._requests.read(HEADER.size):
                request = JobRequest(*pickle.loads(self._requests.read(*HEADER.unpack(header))))
                self._newest = request.number
                self._waiting.put(request)
        finally:
            # The window has gone, killed or not. A job gets a moment to remove its half-written file.
            self._newest = None
            self._waiting.put(None)
            time.sleep(_SECONDS_TO_TIDY)
            os._exit(0)

    def _run(self, number: int, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        def progress(doing: str, share: float | None) -> None:
            if number != self._newest:
                raise Cancelled
            if time.monotonic() - self._reported > _REPORT_EVERY:
                self._reported = time.monotonic()
                self._send(JobReply(number, "progress", (doing, share)))

        self._send(JobReply(number, "begin"))
        try:
            outcome = function(*arguments, progress=progress)
            for result in outcome if isinstance(outcome, Generator) else [outcome]:
                self._send(JobReply(number, "result", result))
        except Cancelled:
            pass
        except InputError as error:
            self._send(JobReply(number, "failure", str(error)))
        except Exception as error:
            traceback.print_exc()
            self._send(JobReply(number, "failure", f"Something went wrong in the background: {error!r}"))

    def _send(self, reply: JobReply) -> None:
        self._replies.write(framed(reply))
        self._replies.flush()


def _lower_priority() -> None:
    """With searches on every core, the window still comes first."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(ctypes.c_void_p(kernel.GetCurrentProcess()), _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(10)


def main(modules: list[str]) -> None:
    # Ctrl-C in a terminal reaches the whole process group, but it is the window's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority()
    replies = sys.stdout.buffer
    # Nothing printed may get among the replies. Under pythonw there is no standard error, and then it goes nowhere.
    sys.stdout = sys.stderr
    # On Windows, importing numpy hangs while another thread reads standard input (numpy issue 24290).
    gc.disable()  # modules last to the end, so searching them for garbage is time lost
    for module in ("numpy", "numpy.random", *modules):
        importlib.import_module(module)
    gc.freeze()
    gc.enable()
    try:
        _Worker(sys.stdin.buffer, replies).serve()
    finally:
        # Also ends it quietly on a closed pipe. The listener may still hold standard input, which would trip an
        # ordinary exit.
        os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1:])
