"""The legend beside the heatmap, which says what its colours mean."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.fractal.view.colours import RULE_COLOURS, colour_map, colour_name
from core.fractal.view.picture import Picture, Shading
from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.exploration import MASK, Exploration
from gui.kit.styling import scale_of
from gui.kit.text import CENTRE, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import draw_box

_WIDTH, _BAR_WIDTH, _LONGEST_BAR, _LEGEND_ROW, _TEXT_LINE = 84, 14, 420, 24, 15


class LegendText(NamedTuple):
    title: str  # the shading, as the toolbar names it
    note: str = ""
    swatches: tuple[tuple[str, str], ...] = ()  # each a colour and what it stands for, where there are only a few
    high: str = ""  # otherwise, the ends of the scale
    low: str = ""


class ColourBar(QWidget):
    def __init__(self, heatmap: Heatmap, exploration: Exploration) -> None:
        super().__init__()
        self._heatmap, self._exploration = heatmap, exploration
        self.setAccessibleName("Legend")
        self.setFixedWidth(_WIDTH)
        self.shown: LegendText | None = None
        self._colours = ""
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        heatmap.redrawn.connect(self._follow)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.setFixedWidth(round(_WIDTH * scale_of(self)))
        super().changeEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme().canvas))
            painter.scale(scale_of(self), scale_of(self))
            if self.shown and self.shown.swatches:
                self._draw_swatches(painter, self.shown)
            elif self.shown:
                self._draw_scale(painter, self.shown)

    def _follow(self) -> None:
        """Most frames leave the legend as it is."""
        shown = self._describe(picture) if (picture := self._heatmap.picture) else None
        if (shown, self._exploration.colours) != (self.shown, self._colours):
            self.shown, self._colours = shown, self._exploration.colours
            about = "The exact ends of the colour scale. Where they nearly agree, the top is the bottom plus a step."
            self.setToolTip(about if shown and not shown.swatches else "")
            reach = round((_LONGEST_BAR / 2 + 120) * scale_of(self))
            self.update(0, self.height() // 2 - reach, self.width(), 2 * reach)

    @property
    def _room(self) -> float:
        """The height, before it is scaled with the text."""
        return self.height() / scale_of(self)

    def _describe(self, picture: Picture) -> LegendText:
        state, lines = self._exploration, self._heatmap.legend
        title, table = state.shading.value, colour_map(state.colours)
        if picture.legend:
            swatches = [(colour, f"line {line}") for colour, line in zip(RULE_COLOURS, lines, strict=False)]
            if len(lines) > len(swatches):
                swatches.append(("", f"+{len(lines) - len(swatches)} more"))
            return LegendText(title, "written by" if picture.tile == 1 else "grown by", tuple(swatches))
        low, high = picture.scale_labels()
        if picture.tile == 1:
            return LegendText(title, "", ((colour_name(table[-1]), high), (colour_name(table[0]), low)))
        note = "share of\nthe block" if state.pointed_block else "" if state.highlight is None else "share of\nthe rule"
        if not note and state.shading is not Shading.DENSITY:
            note = "share on"
        # From afar, the ends of a stretched scale close in on the answer.
        if state.hide_answers and (picture.low, picture.high) != (0, picture.tile**2):
            low = high = MASK
        if picture.uniform:
            note = f"{note}\nuniform".strip()
        if picture.low == picture.high:
            return LegendText(
                title, note, ((colour_name(table[round(picture.levels()[0] * 255)]), ""),), low=_on_two_lines(low)
            )
        return LegendText(title, note, (), _on_two_lines(f"{low}\n" * high.startswith("+") + high), _on_two_lines(low))

    def _draw_scale(self, painter: QPainter, shown: LegendText) -> None:
        length = min(_LONGEST_BAR, self._room - 230)
        bar = QRectF((_WIDTH - _BAR_WIDTH) / 2 - 4, (self._room - length) / 2 + 24, _BAR_WIDTH, length)
        table = colour_map(self._colours)
        gradient = QLinearGradient(bar.bottomLeft(), bar.topLeft())
        gradient.setStops([(index / 255, QColor(colour_name(table[index]))) for index in range(0, 256, 15)])
        draw_box(painter, bar, 4, None, theme().border)
        painter.setBrush(gradient)
        painter.drawRoundedRect(bar, 4, 4)
        _write(painter, bar.bottom() + 6, shown.low)
        _write(painter, top := bar.top() - 6 - _height(shown.high), shown.high)
        _write_title(painter, top - 6, shown)

    def _draw_swatches(self, painter: QPainter, shown: LegendText) -> None:
        top = (self._room - _LEGEND_ROW * len(shown.swatches)) / 2
        _write_title(painter, top - 8, shown)
        painter.setFont(font(11))
        widest = max(painter.fontMetrics().horizontalAdvance(words) for _, words in shown.swatches)
        left = max(0, (_WIDTH - 8 - _BAR_WIDTH - (widest and widest + 6)) / 2)
        for k, (colour, words) in enumerate(shown.swatches):
            box = QRectF(left, top + k * _LEGEND_ROW, _BAR_WIDTH, _BAR_WIDTH)
            if colour:
                draw_box(painter, box, 4, colour, theme().faint)
            draw_text(painter, QRectF(box.right() + 6, box.top(), _WIDTH, _BAR_WIDTH), words, font(11), theme().muted)
        _write(painter, top + _LEGEND_ROW, shown.low)


def _on_two_lines(number: str) -> str:
    return number.replace(" × ", " ×\n")


def _height(text: str) -> int:
    return _TEXT_LINE * len(text.splitlines())


def _write_title(painter: QPainter, bottom: float, shown: LegendText) -> None:
    _write(painter, top := bottom - _height(shown.note), shown.note)
    _write(painter, top - _TEXT_LINE, shown.title, bold=True)


def _write(painter: QPainter, top: float, text: str, *, bold: bool = False) -> None:
    painter.setFont(font(11, bold=bold))
    painter.setPen(QColor(theme().text if bold else theme().muted))
    painter.drawText(QRectF(0, top, _WIDTH - 8, _height(text)), CENTRE | Qt.TextFlag.TextDontClip, text)
