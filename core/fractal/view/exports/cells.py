"""Writes every cell as text, a numpy array or a Golly pattern."""

import re
from collections.abc import Iterator
from typing import BinaryIO

import numpy as np

from core.fractal.rules.patterns import Cells
from core.fractal.view.exports.job import Export

_BAND_CELLS = 1 << 20


def bands(job: Export) -> Iterator[tuple[Cells, bool]]:
    """The region in reading order, a little at a time, and whether each piece ends its rows."""
    x, y, width, height = job.region
    rows = max(1, _BAND_CELLS // width)
    for top in range(0, height, rows):
        for left in range(0, width, _BAND_CELLS):
            job.progress("Exporting", (top * width + left) / (width * height))
            size = min(_BAND_CELLS, width - left), min(rows, height - top)
            yield job.fractal.region(job.n, x + left, y + top, *size), left + _BAND_CELLS >= width


def write_text(job: Export, file: BinaryIO) -> None:
    for cells, ends_rows in bands(job):
        characters = np.full((len(cells), cells.shape[1] + ends_rows), ord("\n"), np.uint8)
        characters[:, : cells.shape[1]] = ord(".") - cells * (ord(".") - ord("#"))
        file.write(characters.data)


def write_array(job: Export, file: BinaryIO) -> None:
    *_, width, height = job.region
    np.lib.format.write_array_header_1_0(file, {"descr": "|u1", "fortran_order": False, "shape": (height, width)})
    for cells, _ in bands(job):
        file.write(cells.tobytes())


def write_rle(job: Export, file: BinaryIO) -> None:
    *_, width, height = job.region
    file.write(f"x = {width}, y = {height}, rule = B3/S23\n".encode())
    for cells, ends_rows in bands(job):
        tags = np.full((len(cells), cells.shape[1] + ends_rows), 2, np.uint8)
        tags[:, : cells.shape[1]] = cells
        flat = tags.ravel()
        starts = np.flatnonzero(np.append(True, flat[1:] != flat[:-1]))
        runs = 3 * np.diff(starts, append=len(flat)) + flat[starts]
        words = np.zeros(runs.max() + 1, f"S{len(str(runs.max() // 3)) + 1}")
        for run in np.flatnonzero(np.bincount(runs)).tolist():
            words[run] = f"{run // 3 if run >= 6 else ''}{'bo$'[run % 3]}"
        # Lines hold at most 70 characters and never part a number from its tag.
        lines = re.findall(rb".{0,69}[bo$]", words.take(runs).tobytes().replace(b"\0", b""))
        file.write(b"\n".join(lines) + b"\n")
    file.write(b"!\n")
