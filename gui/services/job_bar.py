"""A background job's progress bar and Cancel button."""

from PySide6.QtWidgets import QProgressBar, QWidget

from gui.kit.layouts import column, row
from gui.kit.text import ElidedLabel
from gui.kit.timers import single_shot
from gui.kit.widgets import button
from gui.services.jobs import Jobs

_QUIET_MS = 250


class JobBar(QWidget):
    """Progress and Cancel, shown only for work that turns out to be long."""

    def __init__(self, jobs: Jobs, margin: int | tuple[int, int] = 0) -> None:
        super().__init__()
        self._doing, self._bar = ElidedLabel("muted"), QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName("Progress")
        self.cancel_button = button("Cancel", jobs.cancel)
        layout = row(column(self._doing, self._bar, spacing=3), self.cancel_button, margin=margin, spacing=12)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._delay = single_shot(self, _QUIET_MS, self.show)
        jobs.progressed.connect(self._show_progress)
        jobs.busy_changed.connect(self._set_busy)
        self.hide()

    def _set_busy(self, busy: bool) -> None:
        self.hide()
        self._delay.stop()
        if busy:
            self._show_progress("Working", None)
            self._delay.start()

    def _show_progress(self, doing: str, share: float | None) -> None:
        self._doing.setText(f"{doing}…")
        self._bar.setRange(0, 0 if share is None else 1000)
        self._bar.setValue(int((share or 0) * 1000))
