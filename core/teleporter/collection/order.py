"""A collection's order as one list of rows: the puzzles in no chapter, then each chapter's folder and its puzzles."""

from dataclasses import dataclass, replace
from pathlib import Path

from core.kinds import COLLECTION_FILE
from core.teleporter.collection.contents import Collection


@dataclass(frozen=True)
class Order:
    root: Path
    rows: tuple[Path, ...]
    chapters: frozenset[Path]
    left_out: frozenset[Path]  # these keep their rows

    @classmethod
    def of(cls, collection: Collection) -> "Order":
        """A folder of pictures, say, is no chapter."""
        root, files = collection.folder, collection.files
        used = [folder for folder in files if files[folder] or (folder / COLLECTION_FILE).is_file()]
        chapters = frozenset(above for folder in used for above in (folder, *folder.parents) if above in files)
        rows = [path for folder in files if folder in chapters for path in (folder, *files[folder]) if path != root]
        return cls(root, tuple(rows), chapters - {root}, collection.left_out)

    def moved(self, path: Path, step: int) -> "Order":
        """One place up (-1) or down (1). A puzzle may enter another chapter, and a chapter takes its puzzles along."""
        rows, start = self.rows, self.rows.index(path)
        if path not in self.chapters:
            start = min(start, start + step)
            middle, end = start + 1, start + 2
        else:
            siblings = [row for row in rows if row in self.chapters and row.parent == path.parent]
            first = siblings.index(path) + min(step, 0)
            if not 0 <= first < len(siblings) - 1:
                return self
            start, middle = rows.index(siblings[first]), rows.index(siblings[first + 1])
            end = self._end_of(siblings[first + 1])
        if start < 0 or end > len(rows):
            return self
        return replace(self, rows=rows[:start] + rows[middle:end] + rows[start:middle] + rows[end:])

    def moved_towards(self, path: Path, place: int) -> "Order":
        """As near to that row as it gets without passing it."""
        order, step = self, 1 if place > self.rows.index(path) else -1
        while (further := order.moved(path, step)) != order and (place - further.rows.index(path)) * step >= 0:
            order = further
        return order

    def toggled(self, path: Path) -> "Order":
        """With a puzzle left out, or put back."""
        return self if path in self.chapters else replace(self, left_out=self.left_out ^ {path})

    def by_folder(self) -> dict[Path, list[Path]]:
        """Each folder's puzzles, and then its chapters."""
        contents: dict[Path, list[Path]] = {self.root: []}
        folder = self.root
        for row in self.rows:
            if row in self.chapters:
                contents[row.parent].append(row)
                folder, contents[row] = row, []
            else:
                contents[folder].append(row)
        return contents

    def _end_of(self, chapter: Path) -> int:
        later = range(self.rows.index(chapter), len(self.rows))
        outside = (k for k in later if self.rows[k] in self.chapters and not self.rows[k].is_relative_to(chapter))
        return next(outside, len(self.rows))
