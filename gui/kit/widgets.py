"""Buttons, boxes, sliders and panels that both pages use."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QColor, QMouseEvent, QPainter, QPen, QShowEvent, QValidator
from PySide6.QtWidgets import QFrame, QPushButton, QSlider, QSpinBox, QStyle, QToolButton, QWidget

from core.errors import InputError
from core.numbers import parse_integer
from gui.kit.actions import Submenu
from gui.kit.icons import set_icon
from gui.kit.layouts import frame, row

ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
PRESS_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


def draw_box(
    painter: QPainter, rect: QRectF, radius: float, fill: str | QColor | None, edge: str | None = None, width: float = 1
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(edge), width) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, radius, radius)


def button(text: str, on_click: Callable[[], object], role: str = "", icon: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: on_click())
    if icon:
        set_icon(made, icon)
    return made


def tool(action: QAction, *, text: bool = False) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(action)
    made.setAccessibleName(action.text())
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if text:
        styles = Qt.ToolButtonStyle
        made.setToolButtonStyle(
            styles.ToolButtonTextOnly if action.icon().isNull() else styles.ToolButtonTextBesideIcon
        )
    if isinstance(action, Submenu):
        made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        # The pointer left while the menu had it, and Qt would go on drawing the button as pointed at.
        action.popup.aboutToHide.connect(lambda: made.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False))
    return made


def segments(actions: Sequence[QAction]) -> QFrame:
    """A switch between actions that exclude each other."""
    return frame(row(*(tool(action, text=True) for action in actions), margin=2, spacing=2), "segments")


class NumberBox(QSpinBox):
    """Also takes `10,000` and `10 000`. A number outside its range goes to `on_refusal`, and the old one stays."""

    def __init__(
        self, name: str, low: int, high: int = 2**31 - 1, on_refusal: Callable[[int], object] | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(low, high)
        self.setKeyboardTracking(False)
        self._on_refusal = on_refusal

    def validate(self, text: str, position: int) -> object:
        state = QValidator.State
        if (number := self._read(text)) is not None and self.minimum() <= number <= self.maximum():
            return state.Acceptable, text, position
        return state.Invalid if any(c.isalpha() for c in text) else state.Intermediate, text, position

    def fixup(self, text: str) -> str:
        if self._on_refusal and (number := self._read(text)) is not None:
            self._on_refusal(number)
        return text

    def valueFromText(self, text: str) -> int:
        return min(self._read(text) or 0, self.maximum())

    def textFromValue(self, value: int) -> str:
        return f"{value:,}"

    @staticmethod
    def _read(text: str) -> int | None:
        try:
            # Commas go first: half-way through an edit they stand in odd places.
            return parse_integer(text.replace(",", ""))
        except InputError:
            return None


class Slider(QSlider):
    """Jumps to where it is clicked."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        handle = self.height() * 3 // 4
        place, length = round(event.position().x()) - handle // 2, self.width() - handle
        self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), place, length))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.setSliderDown(True)
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, _event: QMouseEvent) -> None:
        self.setSliderDown(False)


class LazyPanel(QWidget):
    """Refreshes only while it can be seen, so that hidden tabs cost nothing."""

    def __init__(self) -> None:
        super().__init__()
        self._stale = True

    def refresh(self) -> None:
        raise NotImplementedError

    def invalidate(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self.invalidate()
