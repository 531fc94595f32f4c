"""Writes any export. It runs in the worker, which for paper and pictures becomes a Qt program without a window."""

import sys
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from core.errors import InputError
from core.files import replacing
from core.progress import Progress
from core.teleporter.exports.formats import caveat, export, solution_for
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.budget import OverBudget
from core.teleporter.search.solution import Solution
from gui.kit.dialogs import write_png
from gui.kit.theme import Theme
from gui.teleporter.sharing.paper import as_pdf
from gui.teleporter.sharing.picture import as_picture


class Order(NamedTuple):
    puzzle: Puzzle
    known: Solution | None
    extension: str
    with_solution: bool
    style: Theme
    font_family: str


def write(order: Order, path: Path, *, progress: Progress) -> str:
    """Returns the export's caveat."""
    puzzle, known, extension, with_solution, style, font_family = order
    if extension in (".pdf", ".png"):
        solution = solution_for(puzzle, known, progress=progress)
        _start_qt(font_family)
        if extension == ".png":
            write_png(path, as_picture(puzzle, solution, with_solution, style))
            return caveat(solution)
        content, note = as_pdf(puzzle, solution, with_solution), caveat(solution)
    else:
        try:
            text, note = export(puzzle, extension, with_solution, known, progress=progress)
        except OverBudget as limit:
            raise InputError(f"Gave up mapping the states at {limit}.") from None
        content = text.encode()
    progress("Writing", None)
    with replacing(path) as file:
        file.write(content)
    return note


def _start_qt(font_family: str) -> None:
    if not QApplication.instance():
        # On Windows, the off-screen platform knows none of the system's fonts.
        QApplication(["puzzlescope", "-platform", "windows" if sys.platform == "win32" else "offscreen"])
        QApplication.setFont(QFont(font_family))
