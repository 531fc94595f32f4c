"""Writes any export. It runs in the worker, which for paper and pictures becomes a Qt program without a window."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from core.errors import InputError
from core.files import replacing
from core.progress import Progress
from core.teleporter.exports.formats import WRITERS, export
from core.teleporter.exports.handouts import caveat, solution_for
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.budget import OverBudget
from core.teleporter.search.solution import Solution
from gui.kit.dialogs import write_png
from gui.kit.theme import Theme
from gui.kit.windowless import start_qt
from gui.teleporter.sharing.paper import as_pdf
from gui.teleporter.sharing.picture import as_picture


class ShareJob(NamedTuple):
    puzzle: Puzzle
    known: Solution | None
    extension: str
    with_solution: bool
    style: Theme
    font_family: str


def write(job: ShareJob, path: Path, *, progress: Progress) -> str:
    """Returns the export's caveat."""
    return _WRITERS[job.extension](job, path, progress)


def _write_text(job: ShareJob, path: Path, progress: Progress) -> str:
    try:
        made = export(job.puzzle, job.extension, job.with_solution, job.known, progress=progress)
    except OverBudget as limit:
        raise InputError(f"Gave up mapping the states at {limit}.") from None
    _write_bytes(made.text.encode(), path, progress)
    return made.caveat


def _write_pdf(job: ShareJob, path: Path, progress: Progress) -> str:
    solution = solution_for(job.puzzle, job.known, progress=progress)
    start_qt(job.font_family)
    _write_bytes(as_pdf(job.puzzle, solution, job.with_solution), path, progress)
    return caveat(solution)


def _write_picture(job: ShareJob, path: Path, progress: Progress) -> str:
    solution = solution_for(job.puzzle, job.known, progress=progress)
    start_qt(job.font_family)
    write_png(path, as_picture(job.puzzle, solution, job.with_solution, job.style))
    return caveat(solution)


# The writers of `core`, and the two that need Qt.
_WRITERS: dict[str, Callable[[ShareJob, Path, Progress], str]] = {
    **dict.fromkeys(WRITERS, _write_text),
    ".pdf": _write_pdf,
    ".png": _write_picture,
}


def _write_bytes(content: bytes, path: Path, progress: Progress) -> None:
    progress("Writing", None)
    with replacing(path) as file:
        file.write(content)
