"""Writes any export. It runs in the worker, which for paper and pictures becomes a Qt program without a window."""

from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from core.errors import InputError
from core.files import replacing
from core.progress import Progress
from core.teleporter.collection import Collection
from core.teleporter.exports.formats import WRITERS, export
from core.teleporter.exports.handouts import caveat, handout_of, handouts_of
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.budget import OverBudget
from core.teleporter.search.solution import Solution
from gui.kit.painted_files import start_qt, write_png
from gui.kit.theme import Theme
from gui.teleporter.sharing.booklet import as_booklet, as_key
from gui.teleporter.sharing.options import ShareChoice
from gui.teleporter.sharing.paper import as_pdf
from gui.teleporter.sharing.picture import as_picture


class ShareJob(NamedTuple):
    subject: Puzzle | Collection
    known: Solution | None  # of a puzzle
    choice: ShareChoice
    style: Theme
    font_family: str


def write(job: ShareJob, path: Path, key_path: Path | None = None, *, progress: Progress) -> str:
    """Returns the export's caveat. Only a booklet has a key."""
    subject, extension, with_solution = job.subject, job.choice.option.extension, job.choice.with_solution
    if extension in WRITERS:
        try:
            made = export(subject, extension, with_solution, job.known, with_hints=job.choice.hints, progress=progress)
        except OverBudget as limit:
            raise InputError(f"Gave up mapping the states at {limit}.") from None
        _write_files({path: made.text.encode()}, progress)
        return made.caveat
    start_qt(job.font_family)
    if isinstance(subject, Collection):
        assert key_path is not None
        handouts = handouts_of(subject, with_solution=True, progress=progress)
        booklet, key = as_booklet(handouts, progress=progress), as_key(handouts, progress=progress)
        _write_files({path: booklet, key_path: key}, progress)
        return handouts.caveat
    handout = handout_of(subject, with_solution, job.known, progress=progress)
    if extension == ".png":
        write_png(path, as_picture(handout, with_solution, job.style))
    else:
        _write_files({path: as_pdf(handout, with_solution, progress=progress)}, progress)
    return caveat(handout.solution)


def _write_files(contents: dict[Path, bytes], progress: Progress) -> None:
    """None takes its place before all are written, so that a booklet never lies beside another's key."""
    progress("Writing", None)
    with ExitStack() as files:
        for path, content in contents.items():
            files.enter_context(replacing(path)).write(content)
