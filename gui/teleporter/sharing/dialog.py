"""The one place to choose an export, and whether it gives the solution away."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QRadioButton, QWidget

from gui.kit.dialogs import Dialog
from gui.kit.icons import draw_glyph
from gui.kit.text import RIGHT, Line, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import button, draw_box
from gui.services.job_bar import JobBar
from gui.services.jobs import Jobs


class ShareOption(NamedTuple):
    name: str
    icon: str
    formats: dict[str, str]  # a name for each extension, the usual one first
    suffix: str  # of the suggested file's name
    purpose: str
    solution: str  # what including it does


# fmt: off
SHARE_OPTIONS = (
    ShareOption("Web page", "web", {".html": "Web page"}, "", "One file that plays offline, on a phone too.",
                "It is folded away, where any player can open it."),
    ShareOption("Paper", "printer-outline", {".pdf": "PDF"}, "", "Board, rules, a mat and cards to cut out.",
                "It is on a sheet of its own, with the closing message."),
    ShareOption("Statement", "text-box-outline", {".md": "Markdown"}, "",
                "The puzzle in words, for a post or a README.", "It is at the end, with the closing message."),
    ShareOption("Board picture", "image-outline", {".png": "PNG picture"}, " board",
                "The start, with its title and rules.", "It is under the rules, with the closing message."),
    ShareOption("Map picture", "graph-outline", {".svg": "SVG picture", ".png": "The map as it is shown now"}, " map",
                "Every state as a small board.", "It is marked. A large map then has only shortest solutions."),
    ShareOption("Map graph", "vector-polyline", {".dot": "Graphviz graph"}, " map", "States and swaps, for Graphviz.",
                "It is marked. A large map then has only shortest solutions."),
)
# fmt: on


class _Tile(QRadioButton):
    def __init__(self, option: ShareOption) -> None:
        super().__init__(option.name)
        self._option = option
        self.setAccessibleDescription(option.purpose)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumSize(self.sizeHint())

    def sizeHint(self) -> QSize:
        return QSize(272, 74)

    def hitButton(self, _point: object) -> bool:
        return True

    def paintEvent(self, _event: QPaintEvent) -> None:
        look, option, chosen = theme(), self._option, self.isChecked()
        rect = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        words = rect.adjusted(54, 9, -12, -4)
        title = QRectF(words.left(), words.top(), words.width(), 20)
        with QPainter(self) as painter:
            fill = look.tint if chosen else look.hover if self.underMouse() else look.raised
            edge = look.accent if chosen else look.border
            draw_box(painter, rect, 10, fill, edge, 2 if chosen and self.hasFocus() else 1)
            icon = QRectF(rect.left() + 14, rect.center().y() - 14, 28, 28)
            draw_glyph(painter, icon, option.icon, look.accent if chosen else look.muted)
            draw_text(painter, title, option.name, font(14, bold=True), look.text)
            draw_text(painter, title, "✓ " * chosen + next(iter(option.formats)), font(12), look.muted, RIGHT)
            painter.drawText(words.adjusted(0, 22, 0, 0), Qt.TextFlag.TextWordWrap, option.purpose)


class ShareDialog(Dialog):
    def __init__(
        self, parent: QWidget, jobs: Jobs, chosen: ShareOption, export: Callable[[ShareOption, bool], object]
    ) -> None:
        """It stays open while `jobs` works, and with the reason if that fails."""
        super().__init__(parent, "Share")
        self._tiles, grid = QButtonGroup(self), QGridLayout()
        grid.setSpacing(8)
        for k, option in enumerate(SHARE_OPTIONS):
            self._tiles.addButton(tile := _Tile(option), k)
            tile.setChecked(option == chosen)
            grid.addWidget(tile, *divmod(k, 2))
        # Off each time, so that no solution goes out by habit.
        self._with_solution, self._effect = QCheckBox("Include the solution"), Line("muted")
        self._export = export
        self._main = button("Export…", self._run, "primary")
        self.lay_out(grid, self._with_solution, self._effect, JobBar(jobs), main=self._main)
        self._tiles.idToggled.connect(self._show_effect)
        self._with_solution.toggled.connect(self._show_effect)
        jobs.busy_changed.connect(self._main.setDisabled)
        jobs.failed.connect(self.complain)
        self.rejected.connect(jobs.cancel)
        self._tiles.checkedButton().setFocus()
        self._show_effect()

    def _run(self) -> None:
        self.complain("")
        self._export(SHARE_OPTIONS[self._tiles.checkedId()], self._with_solution.isChecked())

    def _show_effect(self) -> None:
        option = SHARE_OPTIONS[self._tiles.checkedId()]
        self.complain("")
        self._effect.setText(option.solution if self._with_solution.isChecked() else "The file will hold no solution.")
