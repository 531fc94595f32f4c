"""The Export dialog, for pictures, animations, cells and counts."""

from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit

from core.errors import InputError
from core.fractal.engine.fractal import CLASSIC_ITERATIONS
from core.fractal.view.camera import Camera, Region
from core.fractal.view.colours import PLAIN_COLOURS
from core.fractal.view.count_table import TABLE_HEADER, check_table, export_table, parse_iterations
from core.fractal.view.exports import Export, PictureStyle, export, prepare
from core.fractal.view.exports.animations import FRAME_SIDE, ZOOM_FRAME_MS, size_with_caption
from core.fractal.view.exports.preview import preview
from core.fractal.view.picture import Shading
from core.fractal.view.places import parse_region
from core.numbers import digits, shorten
from core.progress import unwatched
from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.exploration import Exploration
from gui.fractal.exporting.preview import ExportPreview
from gui.kit.actions import Actions
from gui.kit.dialogs import Dialog
from gui.kit.layouts import STRETCH, column, frame, row
from gui.kit.text import Line, label
from gui.kit.widgets import NumberBox, button, segments
from gui.services.jobs import Jobs
from gui.services.page_services import PageServices


class ExportChoice(NamedTuple):
    name: str
    about: str
    formats: dict[str, str]  # a name for each extension
    size: int = 0  # pixels to begin with, if it has a size
    frame_ms: int = 0  # in the preview, if it moves


PICTURE = ExportChoice(
    "Picture", "In the colours and shading of the window, with no marks.", {".png": "PNG picture"}, 2187
)
ZOOM = ExportChoice(
    "Zoom",
    "An endless zoom, about a point near the middle where the fractal contains itself.",
    {".gif": "Animated GIF", ".webp": "Animated WebP"},
    FRAME_SIDE,
    ZOOM_FRAME_MS,
)
ITERATIONS = ExportChoice(
    "Iterations", "A frame for each iteration up to this one.", {".gif": "Animated GIF"}, FRAME_SIDE, 400
)
CELLS = ExportChoice(
    "Cells",
    "Every cell, for other programs to read.",
    {".txt": "Text", ".npy": "numpy array", ".rle": "Golly pattern", ".png": "Two-colour PNG"},
)
COUNTS = ExportChoice("Counts", "The side and the count of each iteration, in full.", {".csv": "CSV table"})
EXPORT_CHOICES = PICTURE, ZOOM, ITERATIONS, CELLS, COUNTS


_AREAS = "The view", "Whole grid", "Region"
_LARGEST_MOVING_PREVIEW = 486


class ExportDialog(Dialog):
    def __init__(
        self, services: PageServices, state: Exploration, heatmap: Heatmap, jobs: Jobs, previews: Jobs, name: str
    ) -> None:
        super().__init__(services.widget, "Export")
        self._services, self._state, self._jobs, self._previews = services, state, jobs, previews
        self._fractal, self._n, side = state.fractal, state.iteration, state.side
        self._regions = heatmap.camera.visible_region(heatmap.view_size, side), (0, 0, side, side)
        self._tile_seen = heatmap.picture.tile if heatmap.picture else 1
        self._choice = PICTURE
        first = [choice.name for choice in EXPORT_CHOICES].index(name)
        self._build(first)
        previews.failed.connect(self._refuse)
        self.finished.connect(previews.cancel)
        self._choose_export(first)
        self.format.setFocus()

    def _build(self, first: int) -> None:
        make = Actions(self, self.complain)
        choices = make.choice([choice.name for choice in EXPORT_CHOICES], self._choose_export, first)
        self._areas = make.choice(_AREAS, self._choose_area, 0)
        self._details = make.choice(("As on screen", "Finest"), lambda _: self._show(), 0)
        self.preview = ExportPreview(max(300, min(int(self._services.widget.window().height() * 0.62), 749)))
        self.format, self.region, self.iterations = QComboBox(), QLineEdit(), QLineEdit()
        self.pixels = NumberBox("Pixels along the longer side", 1, 999_999)
        self.pixels.setFixedWidth(100)
        self.region.setMaxLength(1_000_000)
        self._write_region(self._regions[0])
        last = max(self._n, CLASSIC_ITERATIONS[-1])
        self.iterations.setText(f"0-{min(last, self._fractal.gap.iteration - 1) if self._fractal.gap else last}")
        self._about, self._size_note, self._detail_note = label(role="muted", wrap=True), Line("muted"), Line("muted")
        self._about.setFixedHeight(2 * self._about.fontMetrics().lineSpacing() + 4)
        self._about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._rows = {
            "Format": self.format,
            "Of": frame(row(segments(self._areas), STRETCH)),
            "X, Y, W, H": self.region,
            "Size": frame(row(self.pixels, self._size_note)),
            "Detail": frame(row(segments(self._details), self._detail_note)),
            "Iterations": self.iterations,
        }
        self._form = QFormLayout()
        self._form.setSpacing(10)
        for words, field in self._rows.items():
            field.setAccessibleName(words)
            self._form.addRow(caption := label(words, "muted"), field)
            caption.setMinimumSize(70, field.sizeHint().height())
        self.format.currentIndexChanged.connect(self._show)
        self.pixels.valueChanged.connect(self._show)
        self.iterations.textEdited.connect(self._show)
        self.region.textEdited.connect(lambda: self._areas[2].trigger())
        self.go = button("Export…", self._export, "primary")
        controls = frame(column(segments(choices), self._about, self._form, STRETCH, spacing=10))
        controls.setMinimumWidth(370)
        self.lay_out(row(self.preview, controls, spacing=20), main=self.go)

    def _choose_export(self, place: int) -> None:
        self._choice = choice = EXPORT_CHOICES[place]
        self._about.setText(choice.about)
        with QSignalBlocker(self.format), QSignalBlocker(self.pixels):
            self.format.clear()
            for extension, name in choice.formats.items():
                self.format.addItem(f"{name} ({extension})", extension)
            self.pixels.setValue(choice.size)
        drawn = choice is not COUNTS
        wanted = True, drawn, drawn, bool(choice.size), choice is PICTURE and self._tile_seen > 1, not drawn
        for field, visible in zip(self._rows.values(), wanted, strict=True):
            self._form.setRowVisible(field, visible)
        self._show()

    def _choose_area(self, place: int) -> None:
        if place < len(self._regions):
            self._write_region(self._regions[place])
        else:
            self.region.setFocus()
        self._show()

    def _write_region(self, region: Region) -> None:
        self.region.setText(", ".join(map(digits, region)))
        self.region.setCursorPosition(0)

    def _look(self) -> PictureStyle | None:
        if self._choice is CELLS:
            return None
        tile = self._tile_seen if self._details[0].isChecked() else 1
        return PictureStyle(self._state.colours, self._state.shading, self.pixels.value(), self._choice is ZOOM, tile)

    def _range(self) -> range:
        typed = parse_iterations(self.iterations.text())
        iterations = typed if isinstance(typed, range) else range(typed, typed + 1)
        check_table(self._fractal, iterations)
        return iterations

    def _show(self) -> None:
        self._previews.cancel()
        self.go.setEnabled(True)
        try:
            self._show_counts() if self._choice is COUNTS else self._show_picture()
        except InputError as error:
            self._refuse(str(error))

    def _show_counts(self) -> None:
        if self._state.hide_answers:
            raise InputError("This table holds the answers, and they are hidden. Switch off View ▸ Hide answers first.")
        first = self._range()[: self.preview.lines - 1]
        counts = self._fractal.counts(first[0], first[-1])
        rows = [(f"{n:,}", shorten(side, 11), shorten(count, 11)) for n, side, count in counts]
        self.preview.show_rows([TABLE_HEADER, *rows])

    def _show_picture(self) -> None:
        region = parse_region(self.region.text())
        look, moves = self._look(), bool(self._choice.frame_ms)
        prepare(self._fractal, self._n, self.format.currentData(), region, look)
        longest = round(self.preview.inner_side * self.devicePixelRatioF())
        _, viewport = Camera.filled_by(region, self._fractal.side(self._n), self.pixels.value())
        square = look.tile * self.pixels.value() // max(region[2:]) if look and look.tile > 1 else 0
        size = size_with_caption(viewport) if self._choice is ITERATIONS else viewport
        self._size_note.setText("{:,} × {:,} pixels".format(*size))
        self._detail_note.setText(f"{square}-pixel squares" * (square > 1))
        job = Export(
            self._fractal, self._n, region, look or PictureStyle(PLAIN_COLOURS, Shading.CELLS, longest), unwatched
        )
        self.preview.expect_frames(self._choice.frame_ms)
        longest = min(longest, _LARGEST_MOVING_PREVIEW) if moves else longest
        self._previews.start(preview, job, moves, longest, then=self.preview.add_frame)

    def _refuse(self, reason: str) -> None:
        self.preview.show_message(reason)
        self.go.setEnabled(False)
        self._size_note.setText("")
        self._detail_note.setText("")

    def _export(self) -> None:
        # Enter in the size box gets here too, and the number in it may just have been refused.
        self.pixels.interpretText()
        if not self.go.isEnabled():
            return
        self._jobs.warm_up()
        fractal, extension, done = self._fractal, self.format.currentData(), self._services.announce_written
        suffix = f" {self._choice.name.lower()}" if self._choice in (ZOOM, COUNTS) else f" {self._n}"
        path = self._services.ask_where("Export", suffix, {extension: self._choice.formats[extension]})
        if path is None:
            return
        if self._choice is COUNTS:
            self._jobs.start(export_table, fractal, self._range(), path, then=done)
        else:
            self._jobs.start(export, fractal, self._n, path, parse_region(self.region.text()), self._look(), then=done)
        self.accept()
