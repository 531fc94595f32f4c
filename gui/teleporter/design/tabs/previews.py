"""A list whose rows are shown on the board."""

from PySide6.QtGui import QFocusEvent, QHideEvent, QShowEvent

from gui.teleporter.design.mode import Design, Preview
from gui.teleporter.design.table.view import CellTable


class PreviewList(CellTable):
    """Its rows give the solution away, so seeing them counts as a hint."""

    whole_rows = True

    def __init__(self, name: str, design: Design) -> None:
        super().__init__(name, 40, headed=False)
        self.design = design
        self.moved.connect(self.show_preview)

    def preview(self) -> Preview | None:
        raise NotImplementedError

    def show_preview(self) -> None:
        self.design.show_preview(self.preview() if self.isVisible() else None)

    def show_rows(self, rows: int, columns: int) -> None:
        self.show_size(rows, columns)
        self._tell_if_seen()
        if self.design.preview:
            self.show_preview()

    def press(self, _row: int, _column: int) -> None:
        self.show_preview()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._tell_if_seen()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.design.show_preview(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.design.show_preview(None)

    def _tell_if_seen(self) -> None:
        if self.rows and self.isVisible():
            self.design.plan_shown.emit()
