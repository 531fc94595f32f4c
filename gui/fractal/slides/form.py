"""The part of the Export dialog that chooses a slide and its format."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from core.errors import InputError
from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.exploration import Exploration
from gui.fractal.slides.grid import GridSlide
from gui.fractal.slides.slide import Slide
from gui.fractal.slides.step import StepSlide
from gui.fractal.slides.tally import TallySlide
from gui.fractal.slides.writing import stills, write_slide
from gui.kit.actions import Actions
from gui.kit.layouts import STRETCH, column, row
from gui.kit.text import heading, label
from gui.kit.widgets import segments
from gui.services.jobs import Jobs
from gui.services.page_services import PageServices

_SUBJECTS = STEP, TALLY, GRID, LETTERS = "Step", "Tally", "Grid", "Letters"
_FORMATS = {".png": "PNG", ".pdf": "PDF", ".gif": "Animated GIF"}
_ABOUT = {
    STEP: "The grid, and then cut, turn, replace and join.",
    TALLY: "The kinds of block, their tallies and the sum.",
    GRID: "The cells with their block lines. Of a large grid, the middle of the view.",
    LETTERS: "The blocks with their letters. Of a large grid, the middle of the view.",
}
_ABOUT_STILL = {".png": "1920 × 1080 pixels.", ".pdf": "Sharp at any size."}
_ABOUT_STEP = {
    ".png": "Five pictures of 1920 × 1080 pixels, in a new folder.",
    ".pdf": "Five pages, sharp at any size.",
    ".gif": "1280 × 720 pixels, with a rest at each stage.",
}


class SlideForm(QWidget):
    changed = Signal()

    def __init__(self, state: Exploration, heatmap: Heatmap, subject: str, extension: str) -> None:
        """A subject or extension that is not on offer gives way to the first that is."""
        super().__init__()
        self._state, self._heatmap = state, heatmap
        make = Actions(self, print)
        self._subjects = make.choice(_SUBJECTS, lambda _: self._follow(), _place_of(subject, _SUBJECTS))
        self._formats = make.choice(list(_FORMATS.values()), lambda _: self._follow(), _place_of(extension, _FORMATS))
        self._about = label(role="muted", wrap=True)
        subjects, formats = (row(segments(actions), STRETCH) for actions in (self._subjects, self._formats))
        self.setLayout(column(heading("Show"), subjects, 4, heading("Format"), formats, 4, self._about, spacing=6))
        self._follow()

    def previews(self, width: int) -> list[QImage]:
        return [page.image(width) for page in stills(self._slide())]

    def export(self, services: PageServices, jobs: Jobs) -> bool:
        """False if the user backs out."""
        slide, extension = self._slide(), self.extension
        jobs.warm_up()
        suffix = f" {self.subject.lower()} {slide.iteration}"
        if path := services.ask_where("Export", suffix, {extension: _FORMATS[extension]}):
            jobs.start(write_slide, slide, path, QApplication.font().family(), then=services.announce_written)
        return path is not None

    @property
    def subject(self) -> str:
        return next(action.text() for action in self._subjects if action.isChecked())

    @property
    def extension(self) -> str:
        return next(each for each, action in zip(_FORMATS, self._formats, strict=True) if action.isChecked())

    def _slide(self) -> Slide:
        state = self._state
        if self.subject == STEP:
            # Why it is an early step is of no use on a slide that has no slider.
            return replace(StepSlide.of(state), note="")
        if self.subject != TALLY:
            return GridSlide.of(state, self._heatmap.camera, lettered=self.subject == LETTERS)
        if state.hide_answers:
            raise InputError("The tally holds the answers, and they are hidden. Choose Show answers first.")
        return TallySlide.of(state)

    def _follow(self) -> None:
        moves, (still, _, animation) = self.subject == STEP, self._formats
        if animation.isChecked() and not moves:
            still.setChecked(True)
        animation.setEnabled(moves)
        self._about.setText(f"{_ABOUT[self.subject]}\n{(_ABOUT_STEP if moves else _ABOUT_STILL)[self.extension]}")
        self.changed.emit()


def _place_of(name: str, offered: Collection[str]) -> int:
    return list(offered).index(name) if name in offered else 0
