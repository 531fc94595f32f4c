"""Small building blocks. Whatever text they are given stays plain text."""

import html
import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QFont, QMouseEvent, QPainter, QPaintEvent, QPen, QShowEvent, QValidator
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QStyle,
    QToolButton,
    QWidget,
)

from core.errors import InputError, printable
from core.numbers import parse_integer
from gui.actions import Submenu
from gui.icons import set_icon

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
STRETCH = None
ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
PRESS_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)

Part = QWidget | QLayout | int | None  # a number is a gap, and STRETCH takes the room that is left


def row(*parts: Part, margin: int | tuple[int, int] = 0, spacing: int = 8) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, margin, spacing)


def column(*parts: Part, margin: int | tuple[int, int] = 0, spacing: int = 8) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, margin, spacing)


def _box(way: QBoxLayout.Direction, parts: Sequence[Part], margin: int | tuple[int, int], spacing: int) -> QBoxLayout:
    box = QBoxLayout(way)
    across, down = margin if isinstance(margin, tuple) else (margin, margin)
    box.setContentsMargins(across, down, across, down)
    box.setSpacing(spacing)
    for part in parts:
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def frame(layout: QLayout | None = None, role: str = "") -> QFrame:
    """`role` picks a look from the style sheet."""
    made = QFrame()
    made.setProperty("role", role)
    if layout:
        made.setLayout(layout)
    return made


def divider() -> QFrame:
    return frame(role="divider")


def scrolling(content: QWidget, *, sideways: bool = False) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    if not sideways:
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)
        widget.update()


def as_tooltip(text: str) -> str:
    return text and f"<p style='white-space: pre-wrap'>{html.escape(text[:600])}</p>"


def as_caption(text: str, length: int = 48) -> str:
    """For buttons and menus, where `&` would mark a shortcut."""
    return printable(text if len(text) <= length else text[: length - 1] + "…").replace("&", "&&")


def clipped(text: str, length: int, longest_word: int = 32) -> str:
    """For labels that wrap: users' names may be of any length, and a label breaks only between words."""
    short = re.sub(rf"(\S{{{longest_word}}})\S{{2,}}", r"\1…", text[: 20 * length])
    return short if len(short) <= length else f"{short[: length - 1]}…"


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    if wrap:
        made.setWordWrap(True)
        # One very long word must not widen the panel.
        made.setMinimumWidth(1)
    return made


def heading(text: str) -> QLabel:
    return label(text.upper(), "heading")


class Line(QLabel):
    """One line that takes the room there is, and ends in … where that is too little."""

    def __init__(self, role: str = "", alignment: Qt.AlignmentFlag = LEFT) -> None:
        super().__init__()
        self._text = ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setAlignment(alignment)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        policy.setHorizontalStretch(1)
        self.setSizePolicy(policy)

    def setText(self, text: str) -> None:
        """Its size does not hang on its text, so it need not ask for a new layout as a label would."""
        if text != self._text:
            self._text = text
            self.setAccessibleName(text)
            self.update()

    def text(self) -> str:
        return self._text

    def sizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height() + 2)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            ink = self.palette().color(self.foregroundRole())
            draw_text(painter, QRectF(self.rect()), self.text(), self.font(), ink, self.alignment())


def draw_text(
    painter: QPainter, rect: QRectF, text: str, face: QFont, colour: str | QColor, alignment: Qt.AlignmentFlag = LEFT
) -> None:
    painter.setFont(face)
    painter.setPen(QColor(colour))
    shown = painter.fontMetrics().elidedText(printable(text[:400]), Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, alignment | Qt.AlignmentFlag.AlignAbsolute, shown)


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
    made.setIconSize(QSize(18, 18))
    made.setAccessibleName(action.text())
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if text:
        styles = Qt.ToolButtonStyle
        made.setToolButtonStyle(
            styles.ToolButtonTextOnly if action.icon().isNull() else styles.ToolButtonTextBesideIcon
        )
    if isinstance(action, Submenu):
        made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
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
