"""The Fractal page's Export menu."""

from PySide6.QtGui import QAction, QImage
from PySide6.QtWidgets import QApplication

from core.fractal.view.exports import Region, export
from core.fractal.view.places import parse_region
from core.numbers import digits
from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.exploration import Exploration
from gui.kit.dialogs import ask_text
from gui.page import Page

_FORMATS = {".png": "PNG picture", ".txt": "Text", ".npy": "numpy array", ".rle": "Golly pattern"}
# Long enough for a cancelled export to remove its half-written file.
_GRACE_MS = 3000


class Exporting:
    def __init__(self, page: Page, exploration: Exploration, heatmap: Heatmap) -> None:
        self._page, self._exploration, self._heatmap = page, exploration, heatmap
        self.jobs = page.new_jobs("core.fractal.view.exports", grace_ms=_GRACE_MS)
        make = page.make
        long_ones = [
            make.plain("Whole grid…", self._whole_grid, "Ctrl+Shift+E"),
            make.plain("Region…", self._ask_region),
            make.plain("Iterations so far as a GIF…", lambda: self._write(None, {".gif": "Animated GIF"})),
        ]
        # A second export would cancel the first.
        for action in long_ones:
            self.jobs.busy_changed.connect(action.setDisabled)
        pictures = [
            page.picture_export("view", self._view),
            make.plain("Copy the view as a picture", self._copy_view, "Ctrl+Alt+C"),
        ]
        self.menu: QAction = make.submenu("Export", [*long_ones, None, *pictures], "tray-arrow-up")

    def _whole_grid(self) -> None:
        state = self._exploration
        state.fractal.check_region(state.iteration, 0, 0, state.side, state.side)
        self._write(None, _FORMATS)

    def _ask_region(self) -> None:
        state = self._exploration

        def use(text: str) -> None:
            region = parse_region(text)
            state.fractal.check_region(state.iteration, *region)
            self._write(region, _FORMATS)

        visible = self._heatmap.camera.visible_region(self._heatmap.view_size, state.side)
        prompt = "X, Y, width and height, in cells. This is what is in view."
        ask_text(self._page, "Export a region", prompt, "Export…", use, ", ".join(map(digits, visible)))

    def _write(self, region: Region | None, formats: dict[str, str]) -> None:
        fractal, iteration = self._exploration.fractal, self._exploration.iteration
        self.jobs.warm_up()
        if path := self._page.ask_where("Export", f" {iteration}", formats):
            self.jobs.start(export, fractal, iteration, path, region, then=self._page.announce_written)

    def _view(self) -> QImage:
        image: QImage = self._heatmap.viewport().grab().toImage()
        return image

    def _copy_view(self) -> None:
        QApplication.clipboard().setImage(self._view())
        self._page.toast.flash("Copied the picture")
