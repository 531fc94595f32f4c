"""Limits on the time, memory and states that a search may use."""

import math
import time

from core.errors import InputError
from core.progress import Progress, unwatched

TIME_LIMIT = 60.0
MEMORY_LIMIT = 2 * 10**9


class OverBudget(Exception):
    """The search has reached a limit, which the message names."""


class OutOfMemory(OverBudget):
    pass


class Budget:
    def __init__(
        self,
        seconds: float = TIME_LIMIT,
        memory: int = MEMORY_LIMIT,
        progress: Progress = unwatched,
        states: float = math.inf,
    ) -> None:
        if math.isnan(seconds) or seconds <= 0:
            raise InputError("The time limit must be a number of seconds above 0.")
        self.seconds, self.memory, self._states = seconds, memory, states
        self.doing = "Searching"
        self._deadline = time.monotonic() + seconds
        self._progress = progress

    @property
    def seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 1e-9)

    def check(self) -> None:
        self._progress(self.doing, None)
        if time.monotonic() > self._deadline:
            raise OverBudget(f"the time limit of {self.seconds:g} s")

    def check_states(self, states: int) -> None:
        if states > self._states:
            raise OverBudget(f"{self._states:,} states")

    def relay(self, _doing: str, share: float | None) -> None:
        """The progress report for work done on this budget's behalf."""
        self._progress(self.doing, share)

    def out_of_memory(self) -> OutOfMemory:
        return OutOfMemory(f"the memory limit of {self.memory / 10**9:g} GB")
