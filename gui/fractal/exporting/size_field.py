"""A picture's width and height, typed or taken from a preset."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QWidget

from core.fractal.view.camera import Viewport
from core.fractal.view.exports.job import Size
from gui.fractal.exporting.choices import LARGEST_TYPED
from gui.kit.layouts import row
from gui.kit.text import label
from gui.kit.widgets import NumberBox


class _WidthBox(NumberBox):
    times_typed = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """So that 3840x2160 can be typed in one go."""
        if event.text() in ("x", "X", "×", "*"):
            self.times_typed.emit()
        else:
            super().keyPressEvent(event)


class SizeField(QWidget):
    """While the size is one number, the picture has the shape of the area, and the height follows the width."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.value: Size = 1
        self._sizes: list[Size] = []
        self._area = 1, 1
        self.presets = QComboBox()
        self.presets.setAccessibleName("Size")
        self.presets.currentIndexChanged.connect(self._take_preset)
        self.boxes = _WidthBox("Width in pixels", 1, LARGEST_TYPED), NumberBox("Height in pixels", 1, LARGEST_TYPED)
        for box in self.boxes:
            box.setFixedWidth(68)
            box.setButtonSymbols(NumberBox.ButtonSymbols.NoButtons)
            box.valueChanged.connect(self._take_typed)
        self.boxes[0].times_typed.connect(self._go_to_height)
        layout = row(self.presets, 2, self.boxes[0], label("×", "muted"), self.boxes[1], spacing=5)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def offer(self, presets: dict[str, Size], value: Size) -> None:
        self._sizes = list(presets.values())
        with QSignalBlocker(self.presets):
            self.presets.clear()
            self.presets.addItems([*presets, "Custom"])
        self._show(value)

    def follow_area(self, width: int, height: int) -> None:
        """In cells."""
        self._area = width, height
        self._show_lengths()

    def finish_typing(self) -> None:
        for box in self.boxes:
            box.interpretText()

    def _take_preset(self, place: int) -> None:
        self.value = self._sizes[place] if place < len(self._sizes) else self._typed()
        self._show_lengths()
        self.changed.emit()

    def _take_typed(self) -> None:
        longer_side = min(-(-self._typed().width * max(self._area) // self._area[0]), LARGEST_TYPED)
        self._show(self._typed() if isinstance(self.value, Viewport) else longer_side)
        self.changed.emit()

    def _go_to_height(self) -> None:
        self.finish_typing()
        self._show(self._typed())
        self.boxes[1].setFocus(Qt.FocusReason.TabFocusReason)
        self.changed.emit()

    def _typed(self) -> Viewport:
        return Viewport(*(box.value() for box in self.boxes))

    def _show(self, value: Size) -> None:
        self.value = value
        fits = [size == value if isinstance(value, Viewport) else isinstance(size, int) for size in self._sizes]
        with QSignalBlocker(self.presets):
            self.presets.setCurrentIndex([*fits, True].index(True))
        self._show_lengths()

    def _show_lengths(self) -> None:
        size = self.value
        self.boxes[1].setEnabled(isinstance(size, Viewport))
        lengths = size if isinstance(size, Viewport) else Viewport.shaped_like(*self._area, size)
        for box, length in zip(self.boxes, lengths, strict=True):
            if length != box.value():
                with QSignalBlocker(box):
                    box.setValue(length)
