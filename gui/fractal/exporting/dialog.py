"""The Export dialog, for pictures, animations, slides, cells and counts."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from core.errors import InputError
from core.fractal.engine.fractal import CLASSIC_ITERATIONS
from core.fractal.view.camera import UNCROPPED, Crop, Viewport
from core.fractal.view.colours import PLAIN_COLOURS
from core.fractal.view.count_table import TABLE_HEADER, check_table, export_table, parse_iterations
from core.fractal.view.exports import Export, PictureStyle, export, prepare
from core.fractal.view.exports.animations import ZOOM_FRAME_MS, frames_per_level, size_with_caption
from core.fractal.view.exports.detail import detail_of
from core.fractal.view.exports.preview import preview
from core.fractal.view.picture import Shading
from core.fractal.view.places import parse_region
from core.numbers import counted, digits, shorten
from core.progress import unwatched
from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.exploration import Exploration
from gui.fractal.exporting.choices import (
    AREAS,
    AS_ON_SCREEN,
    BEST,
    CELLS,
    COUNTS,
    DETAILS,
    EXPORT_CHOICES,
    ITERATIONS,
    PICTURE,
    REGION,
    SLIDE,
    SPEEDS,
    VIEW,
    WHOLE_GRID,
    ZOOM,
    ExportChoice,
    ExportSettings,
)
from gui.fractal.exporting.preview import ExportPreview
from gui.fractal.exporting.size_field import SizeField
from gui.fractal.slides.form import SlideForm
from gui.kit.actions import Actions
from gui.kit.dialogs import Dialog
from gui.kit.layouts import STRETCH, column, frame, row
from gui.kit.text import ElidedLabel, label
from gui.kit.widgets import button, segments
from gui.services.jobs import Jobs
from gui.services.page_services import PageServices

_SETTINGS_KEY = "fractal_export"


class ExportDialog(Dialog):
    def __init__(
        self, services: PageServices, state: Exploration, heatmap: Heatmap, jobs: Jobs, previews: Jobs
    ) -> None:
        """It opens as it was left, or on the slide that the lesson is showing."""
        super().__init__(services.widget, "Export")
        self._services, self._state, self._jobs, self._previews = services, state, jobs, previews
        self._fractal, self._n, side = state.fractal, state.iteration, state.side
        self._regions = {VIEW: heatmap.camera.visible_region(heatmap.view_size, side), WHOLE_GRID: (0, 0, side, side)}
        self._tile_seen = heatmap.picture.tile if heatmap.picture else 1
        self._drawn_iteration = self._n
        self._kept = kept = services.settings.get(_SETTINGS_KEY, ExportSettings())
        if kept.side != digits(side):
            kept.side, kept.region = digits(side), ""
            kept.area = VIEW if kept.area == REGION else kept.area
        if state.slide_shown:
            kept.choice, kept.slide = SLIDE.name, state.slide_shown
        self.slides = SlideForm(state, heatmap, kept.slide, kept.slide_format)
        self._build()
        self.region.setText(kept.region)
        self._write_region()
        if self.region.text() == kept.region:
            self.preview.crop = Crop(*kept.crop)
        self._offer_choice()
        previews.failed.connect(self._refuse)
        self.finished.connect(self._finish)
        first = self.format if len(self._choice.formats) > 1 else self.pixels.presets
        {COUNTS.name: self.iterations, SLIDE.name: self.go}.get(kept.choice, first).setFocus()

    @property
    def _choice(self) -> ExportChoice:
        return EXPORT_CHOICES[self._kept.choice]

    def _build(self) -> None:
        self.preview = ExportPreview(max(300, min(int(self._services.widget.window().height() * 0.62), 749)))
        choices = segments(self._options("choice", EXPORT_CHOICES, self._offer_choice))
        self._areas = self._options("area", AREAS, self._choose_area)
        self.format, self.region, self.pixels, self.iterations = QComboBox(), QLineEdit(), SizeField(), QLineEdit()
        self.region.setMaxLength(1_000_000)
        usual = f"0-{self._fractal.last_reached(max(self._n, CLASSIC_ITERATIONS[-1]))}"
        self.iterations.setText(usual if self._fractal.gap else self._kept.iterations or usual)
        self._about, self.note = label(role="muted", wrap=True), ElidedLabel("muted")
        self._about.setFixedHeight(2 * self._about.fontMetrics().lineSpacing() + 4)
        self._about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._rows: dict[str, QWidget] = {
            "Format": self.format,
            "Of": frame(row(segments(self._areas), STRETCH)),
            "X, Y, W, H": self.region,
            "Size": self.pixels,
            "Detail": frame(row(segments(self._options("detail", DETAILS, self._show)), STRETCH)),
            "Speed": frame(row(segments(self._options("speed", SPEEDS, self._show)), STRETCH)),
            "Iterations": self.iterations,
        }
        self._form = QFormLayout()
        self._form.setSpacing(10)
        for words, field in self._rows.items():
            field.setAccessibleName(words)
            self._form.addRow(caption := label(words, "muted"), field)
            caption.setMinimumSize(70, field.sizeHint().height())
        self._form.addRow("", self.note)
        self.format.currentIndexChanged.connect(self._show)
        self.slides.changed.connect(self._show)
        self.pixels.changed.connect(self._show)
        self.iterations.textEdited.connect(self._show)
        self.region.textEdited.connect(lambda: self._areas[AREAS.index(REGION)].trigger())
        self.preview.frame_moving.connect(self._previews.cancel)
        self.preview.frame_moved.connect(self._show)
        self.go = button("Export…", self._export, "primary")
        controls = frame(column(choices, self._about, self.slides, self._form, STRETCH, spacing=10))
        controls.setMinimumWidth(410)
        self.lay_out(row(self.preview, controls, spacing=20), main=self.go)

    def _options(self, setting: str, offered: Collection[str], then: Callable[[], None]) -> list[QAction]:
        """A switch for one of the settings."""
        names = list(offered)
        if getattr(self._kept, setting) not in names:
            setattr(self._kept, setting, getattr(ExportSettings(), setting))

        def choose(place: int) -> None:
            self.pixels.finish_typing()
            setattr(self._kept, setting, names[place])
            then()

        return Actions(self, self.complain).choice(names, choose, names.index(getattr(self._kept, setting)))

    def _offer_choice(self) -> None:
        choice, kept = self._choice, self._kept
        with QSignalBlocker(self.format):
            self.format.clear()
            for extension, name in choice.formats.items():
                self.format.addItem(f"{name} ({extension})", extension)
            self.format.setCurrentIndex(max(0, self.format.findData(kept.formats.get(choice.name))))
        if choice.sizes:
            size = next(iter(choice.sizes.values()))
            if lengths := kept.sizes.get(choice.name):
                size = Viewport(*lengths) if lengths[1:] else lengths[0]
            self.pixels.offer(choice.sizes, size)
        self._show()

    def _choose_area(self) -> None:
        self.preview.crop = UNCROPPED
        self._write_region()
        self._show()
        if self._kept.area == REGION:
            self.region.setFocus()

    def _write_region(self) -> None:
        if region := self._regions.get(self._kept.area):
            self.region.setText(", ".join(map(digits, region)))
            self.region.setCursorPosition(0)

    def _style(self) -> PictureStyle | None:
        if self._choice is CELLS:
            return None
        state, detail = self._state, self._kept.detail
        return PictureStyle(
            state.colours,
            state.shading,
            self.pixels.value,
            zoom=self._choice is ZOOM,
            tile=self._tile_seen if detail == AS_ON_SCREEN else 1,
            deepen=detail == BEST,
            crop=UNCROPPED if self._choice is ITERATIONS else self.preview.crop,
            speed=SPEEDS[self._kept.speed],
        )

    def _range(self) -> range:
        typed = parse_iterations(self.iterations.text())
        iterations = typed if isinstance(typed, range) else range(typed, typed + 1)
        check_table(self._fractal, iterations)
        return iterations

    @property
    def _preview_pixels(self) -> int:
        return round(self.preview.inner_side * self.devicePixelRatioF())

    @property
    def _frame_shape(self) -> Viewport | None:
        size = self.pixels.value
        return size if self._choice in (PICTURE, ZOOM) and isinstance(size, Viewport) else None

    def _show(self) -> None:
        choice, kept = self._choice, self._kept
        if len(choice.formats) > 1:
            kept.formats[choice.name] = self.format.currentData()
        if choice.sizes:
            size = self.pixels.value
            kept.sizes[choice.name] = list(size) if isinstance(size, Viewport) else [size]
        self.slides.setVisible(choice is SLIDE)
        has_area = choice not in (COUNTS, SLIDE)
        for words, visible in {
            "Format": len(choice.formats) > 1,
            "Of": has_area,
            "X, Y, W, H": choice is CELLS or (has_area and kept.area == REGION),
            "Size": bool(choice.sizes),
            "Detail": choice is PICTURE,
            "Speed": choice is ZOOM,
            "Iterations": choice is COUNTS,
        }.items():
            self._form.setRowVisible(self._rows[words], visible)
        self._about.setText(
            choice.about + "\nDrag the frame to move it, or a corner to resize it." * bool(self._frame_shape)
        )
        self._previews.cancel()
        self.go.setEnabled(True)
        self.note.setText("")
        try:
            if choice is SLIDE:
                self.preview.show_frames(self.slides.previews(self._preview_pixels), choice.frame_ms)
            elif choice is COUNTS:
                self._show_counts()
            else:
                self._show_picture()
        except InputError as error:
            self._refuse(str(error))

    def _show_counts(self) -> None:
        if self._state.hide_answers:
            raise InputError("This table holds the answers, and they are hidden. Choose Show answers first.")
        first = self._range()[: self.preview.lines - 1]
        counts = self._fractal.counts(first[0], first[-1])
        rows = [(f"{n:,}", shorten(side, 11), shorten(count, 11)) for n, side, count in counts]
        self.preview.show_rows([TABLE_HEADER, *rows])

    def _show_picture(self) -> None:
        region, style, choice = parse_region(self.region.text()), self._style(), self._choice
        self.pixels.follow_area(*region[2:])
        prepare(self._fractal, self._n, self.format.currentData(), region, style)
        longest = self._preview_pixels
        job = Export(
            self._fractal, self._n, region, style or PictureStyle(PLAIN_COLOURS, Shading.CELLS, longest), unwatched
        )
        self._describe(job)
        self.preview.expect_frames(choice.frame_ms, self._frame_shape)
        self._previews.start(
            preview, job, bool(choice.frame_ms), bool(self._frame_shape), longest, then=self.preview.add
        )

    def _describe(self, job: Export) -> None:
        self._drawn_iteration = self._n
        camera, viewport = job.view(self.pixels.value)
        if self._choice is PICTURE:
            self._drawn_iteration, tile = detail_of(job, camera)
            pixels = round(tile * camera.size / self._fractal.side(self._drawn_iteration))
            what = "cells" if tile == 1 else "tiles"
            self.note.setText(f"Iteration {self._drawn_iteration:,}, in {what} of {counted(pixels, 'pixel')}")
        elif self._choice is ZOOM:
            seconds = frames_per_level(job.style.speed) * ZOOM_FRAME_MS / 1000
            self.note.setText(f"Three times closer every {seconds:g} s")
        elif self._choice is ITERATIONS and isinstance(self.pixels.value, int):
            self.note.setText("{:,} × {:,} pixels with its caption".format(*size_with_caption(viewport)))

    def _refuse(self, reason: str) -> None:
        self.preview.show_message(reason)
        self.go.setEnabled(False)
        self.note.setText("")

    def _export(self) -> None:
        # Enter in a size box gets here too, and the number in it may just have been refused.
        self.pixels.finish_typing()
        if not self.go.isEnabled():
            return
        if self.slides.export(self._services, self._jobs) if self._choice is SLIDE else self._start_export():
            self.accept()

    def _start_export(self) -> bool:
        """False if the user backs out."""
        self._jobs.warm_up()
        fractal, extension, done = self._fractal, self.format.currentData(), self._services.announce_written
        suffix = self._choice.name.lower() if self._choice in (ZOOM, COUNTS) else self._drawn_iteration
        path = self._services.ask_where("Export", f" {suffix}", {extension: self._choice.formats[extension]})
        if path is None:
            return False
        if self._choice is COUNTS:
            self._jobs.start(export_table, fractal, self._range(), path, then=done)
        else:
            self._jobs.start(export, fractal, self._n, path, parse_region(self.region.text()), self._style(), then=done)
        return True

    def _finish(self) -> None:
        self.pixels.finish_typing()
        self._previews.cancel()
        kept = self._kept
        kept.region, kept.crop = self.region.text(), self.preview.crop
        kept.slide, kept.slide_format = self.slides.subject, self.slides.extension
        if self.iterations.isModified():
            kept.iterations = self.iterations.text()
        self._services.settings.set(_SETTINGS_KEY, kept)
