"""What the searches of one puzzle have established, each on behalf of all."""

from collections.abc import Collection, Sequence

from core.teleporter.model.puzzle import Swap


class Bracket:
    """The fewest swaps lie between `lower` and the length of `best`."""

    def __init__(self, parities: Collection[int] = (0, 1)) -> None:
        self._parities = parities
        self.lower = 0
        self.best: tuple[Swap, ...] | None = None  # None until a solution is found
        self.unsolvable = not parities

    @property
    def closed(self) -> bool:
        return self.unsolvable or (self.best is not None and len(self.best) <= self.lower)

    def at_least(self, swaps: int) -> None:
        """Takes a proven bound, and one more if no solution can have that parity."""
        self.lower = max(self.lower, swaps + (swaps % 2 not in self._parities))

    def offer(self, solution: Sequence[Swap]) -> None:
        if self.best is None or len(solution) < len(self.best):
            self.best = tuple(solution)
