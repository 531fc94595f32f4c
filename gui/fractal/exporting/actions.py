"""The menu entries that export or copy a picture. They own the jobs, which go on after the dialog closes."""

from PySide6.QtWidgets import QApplication

from core.fractal.view.painting import paint
from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.canvas.thumbnails import to_image
from gui.fractal.exploration import Exploration
from gui.services.jobs import Jobs
from gui.services.page_services import PageServices

# Long enough for a cancelled export to remove its half-written file.
_GRACE_MS = 3000
# A preview soon notices that it is outdated, and that is quicker than a new process.
_PREVIEW_GRACE_MS = 1000


class FractalExportActions:
    def __init__(self, services: PageServices, exploration: Exploration, heatmap: Heatmap) -> None:
        self._services, self._exploration, self._heatmap = services, exploration, heatmap
        self.jobs = services.new_jobs("core.fractal.view.exports", grace_ms=_GRACE_MS)
        self._previews = Jobs(services, "core.fractal.view.exports.preview", _PREVIEW_GRACE_MS)
        make = services.make
        self.export = make.plain("Export…", self._ask, "Ctrl+Shift+E", "tray-arrow-up", "Export")
        self.copy_picture = make.plain("Copy the view as a picture", self._copy_view, "Ctrl+Alt+C")
        # A second export would cancel the first.
        self.jobs.busy_changed.connect(self.export.setDisabled)

    def _ask(self) -> None:
        self._previews.warm_up()
        from gui.fractal.exporting.dialog import ExportDialog

        ExportDialog(self._services, self._exploration, self._heatmap, self.jobs, self._previews).open()

    def _copy_view(self) -> None:
        state, view = self._exploration, (self._heatmap.camera, self._heatmap.view_size)
        painting = paint(state.fractal, state.iteration, *view, state.colours, state.shading)
        QApplication.clipboard().setImage(to_image(painting))
        self._services.toast.flash("Copied the picture")
