"""Choosing the colours for off and on. The heatmap behind follows each change."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QColorDialog, QLineEdit, QPushButton, QWidget

from core.errors import InputError
from core.fractal.view.colours import parse_colour
from gui.kit.dialogs import Dialog
from gui.kit.layouts import column, row
from gui.kit.text import heading, label
from gui.kit.widgets import button


class OwnColoursDialog(Dialog):
    tried = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Two colours of my own")
        self.fields: list[QLineEdit] = []
        self._swatches: list[QPushButton] = []
        columns = []
        for name in ("off", "on"):
            field = QLineEdit()
            field.setAccessibleName(f"Colour for {name}")
            field.textChanged.connect(self._try)
            swatch = button(" Pick…", partial(self._pick, field))
            swatch.setAccessibleName(f"Pick the colour for {name}")
            self.fields.append(field)
            self._swatches.append(swatch)
            columns.append(column(heading(name), field, swatch, spacing=6))
        hint = label("As #ffcc00 or gold. From afar, densities lie between the two.", "muted", wrap=True)
        use = button("Use them", lambda: self.accept_unless_refused(self._read), "primary")
        self.lay_out(
            hint, row(*columns, spacing=14), buttons=[button("Swap", self._swap, icon="swap-horizontal")], main=use
        )
        self.setTabOrder(*self.fields)

    def begin_with(self, colours: str) -> None:
        for field, colour in zip(self.fields, colours.split(","), strict=False):
            field.setText(colour)
        self.fields[0].selectAll()

    def _read(self) -> list[str]:
        return [parse_colour(field.text()) for field in self.fields]

    def _try(self) -> None:
        try:
            pair = self._read()
        except InputError:
            return  # half typed
        self.complain("")
        for swatch, colour in zip(self._swatches, pair, strict=True):
            patch = QPixmap(32, 32)
            patch.fill(colour)
            swatch.setIcon(patch)
        self.tried.emit(",".join(pair))

    def _swap(self) -> None:
        self.begin_with(",".join(field.text() for field in reversed(self.fields)))

    def _pick(self, field: QLineEdit) -> None:
        if (colour := QColorDialog.getColor(QColor(field.text()), self, field.accessibleName())).isValid():
            field.setText(colour.name())
