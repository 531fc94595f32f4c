"""Writes any export. It runs in the worker, which for paper and pictures becomes a Qt program without a window."""

from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from core.errors import InputError
from core.files import replacing
from core.progress import Progress
from core.teleporter.collection import Collection
from core.teleporter.exports.formats import WRITERS, export, export_collection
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
    extension, with_solution = job.choice.option.extension, job.choice.with_solution
    if extension in WRITERS:
        return _write_text(job, path, progress)
    start_qt(job.font_family)
    if isinstance(job.subject, Collection):
        return _write_booklet(job.subject, path, key_path, progress)
    handout = handout_of(job.subject, with_solution, job.known, progress=progress)
    if extension == ".png":
        write_png(path, as_picture(handout, with_solution, job.style))
    else:
        _write_files({path: as_pdf(handout, with_solution, progress=progress)}, progress)
    return caveat(handout.solution)


def _write_text(job: ShareJob, path: Path, progress: Progress) -> str:
    option, _, with_solution, hints = job.choice
    try:
        if isinstance(job.subject, Collection):
            made = export_collection(job.subject, option.extension, with_solution, with_hints=hints, progress=progress)
        else:
            made = export(job.subject, option.extension, with_solution, job.known, with_hints=hints, progress=progress)
    except OverBudget as limit:
        raise InputError(f"Gave up mapping the states at {limit}.") from None
    _write_files({path: made.text.encode()}, progress)
    return made.caveat


def _write_booklet(collection: Collection, path: Path, key_path: Path | None, progress: Progress) -> str:
    handouts = handouts_of(collection, key_path is not None, progress=progress)
    contents = {path: as_booklet(handouts, progress=progress)}
    if key_path:
        contents[key_path] = as_key(handouts, progress=progress)
    _write_files(contents, progress)
    return handouts.caveat


def _write_files(contents: dict[Path, bytes], progress: Progress) -> None:
    """None takes its place before all are written, so that a booklet never lies beside another's key."""
    progress("Writing", None)
    with ExitStack() as files:
        for path, content in contents.items():
            files.enter_context(replacing(path)).write(content)
