"""The legend beside the heatmap, which says what its colours mean."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.fractal.view.colours import RULE_COLOURS, colour_map
from core.fractal.view.picture import Picture
from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.exploration import MASK, Exploration
from gui.kit.text import CENTRE, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import draw_box

_WIDTH, _BAR_WIDTH, _LONGEST_BAR, _LEGEND_ROW = 84, 14, 420, 24


class ColourBar(QWidget):
    def __init__(self, heatmap: Heatmap, exploration: Exploration) -> None:
        super().__init__()
        self._heatmap, self._exploration = heatmap, exploration
        self.setAccessibleName("Colour bar")
        self.setToolTip(
            "The exact ends of the colour scale. Where they nearly agree, the top is the bottom plus a step."
        )
        self.setFixedWidth(_WIDTH)
        self._shown: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        heatmap.redrawn.connect(self._follow)

    def words(self, picture: Picture) -> tuple[str, str, str]:
        """A title, and the top and the bottom of the scale."""
        low, high = picture.scale_labels()
        if picture.tile == 1:
            return "Cells", high, low
        title = "Density" if self._exploration.highlight is None else "Share of\nthe rule"
        if self._exploration.pointed_block:
            title = "Share of\nthe block"
        # From afar, the ends of a stretched scale close in on the answer.
        if self._exploration.hide_answers and (picture.low, picture.high) != (0, picture.tile**2):
            low = high = MASK
        if picture.low == picture.high:
            high = "uniform"
        elif picture.uniform:
            title += "\n(uniform)"
        return title, (f"{low}\n" * high.startswith("+") + high).replace(" × ", " ×\n"), low.replace(" × ", " ×\n")

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme().canvas))
            if (picture := self._heatmap.picture) and picture.legend:
                self._draw_legend(painter, "Written by" if picture.tile == 1 else "Grown by", self._heatmap.legend)
            elif picture:
                self._draw_scale(painter, picture)

    def _follow(self) -> None:
        """Most frames leave the scale as it is."""
        state, picture = self._exploration, self._heatmap.picture
        scale = picture and (self.words(picture), picture.low == picture.high and picture.levels()[0])
        shown = scale, self._heatmap.legend, state.colours
        if shown != self._shown:
            self._shown = shown
            reach = _LONGEST_BAR // 2 + 90
            self.update(0, self.height() // 2 - reach, _WIDTH, 2 * reach)

    def _draw_scale(self, painter: QPainter, picture: Picture) -> None:
        length = min(_LONGEST_BAR, self.height() - 210)
        bar = QRectF((_WIDTH - _BAR_WIDTH) / 2 - 4, (self.height() - length) / 2 + 14, _BAR_WIDTH, length)
        table = colour_map(self._exploration.colours).tolist()
        gradient = QLinearGradient(bar.bottomLeft(), bar.topLeft())
        if picture.tile == 1:
            stops = [(0.0, 0), (0.499, 0), (0.501, 255), (1.0, 255)]
        elif picture.low == picture.high:
            stops = [(0.0, round(picture.levels()[0] * 255))]
        else:
            stops = [(index / 255, index) for index in range(0, 256, 15)]
        gradient.setStops([(place, QColor(*table[index])) for place, index in stops])
        draw_box(painter, bar, 4, None, theme().border)
        painter.setBrush(gradient)
        painter.drawRoundedRect(bar, 4, 4)
        title, high, low = self.words(picture)
        flags = Qt.AlignmentFlag
        for text, top, side, bold in (
            (title, bar.top() - 48 - 15 * (1 + high.count("\n")), flags.AlignBottom, True),
            (high, bar.top() - 42, flags.AlignBottom, False),
            (low, bar.bottom() + 6, flags.AlignTop, False),
        ):
            painter.setFont(font(11, bold=bold))
            painter.setPen(QColor(theme().text if bold else theme().muted))
            painter.drawText(QRectF(0, top, _WIDTH - 8, 36), side | flags.AlignHCenter | Qt.TextFlag.TextDontClip, text)

    def _draw_legend(self, painter: QPainter, title: str, lines: list[int]) -> None:
        shown = lines[: len(RULE_COLOURS)]
        top = (self.height() - _LEGEND_ROW * len(shown)) / 2
        draw_text(painter, QRectF(0, top - 28, _WIDTH - 8, 20), title, font(11, bold=True), theme().text, CENTRE)
        for k, line in enumerate(shown):
            y = top + k * _LEGEND_ROW
            draw_box(painter, QRectF(6, y, 14, 14), 4, RULE_COLOURS[k])
            draw_text(painter, QRectF(26, y, _WIDTH - 28, 14), f"line {line}", font(11), theme().muted)
        if len(lines) > len(shown):
            more = QRectF(0, top + len(shown) * _LEGEND_ROW, _WIDTH - 8, 14)
            draw_text(painter, more, f"+{len(lines) - len(shown)} more", font(11), theme().muted, CENTRE)
