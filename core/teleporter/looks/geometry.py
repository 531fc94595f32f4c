"""Points and boxes, with y downwards."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.x, self.x + self.width) for y in (self.y, self.y + self.height)]

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, point: Point) -> bool:
        return self.overlaps(Box(*point, 0, 0))

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height

    def crossing(self, start: Point, end: Point) -> tuple[float, float] | None:
        """How far along it is, from 0 to 1, where a line enters the box and where it leaves."""
        enters, leaves = 0.0, 1.0
        for low, size, a, b in ((self.x, self.width, start[0], end[0]), (self.y, self.height, start[1], end[1])):
            if abs(b - a) > 1e-9:
                near, far = (low - a) / (b - a), (low + size - a) / (b - a)
                enters, leaves = max(enters, min(near, far)), min(leaves, max(near, far))
            elif not low < a < low + size:
                return None
        return (enters, leaves) if leaves - enters > 1e-9 else None


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
