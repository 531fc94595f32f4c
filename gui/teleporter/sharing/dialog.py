"""Choosing an export, and whether it gives the solution away."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QRadioButton, QWidget

from core.numbers import counted
from core.teleporter.collection import Collection
from core.teleporter.looks.faces import isolated
from gui.kit.actions import Actions
from gui.kit.dialogs import Dialog
from gui.kit.icons import draw_glyph
from gui.kit.layouts import STRETCH, Part, column, row
from gui.kit.text import RIGHT, ElidedLabel, clipped, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import button, draw_box, segments
from gui.services.job_bar import JobBar
from gui.services.jobs import Jobs
from gui.teleporter.sharing.options import (
    BOOKLET,
    COLLECTION_OPTIONS,
    MAP_AS_SHOWN,
    MAP_OPTIONS,
    PUZZLE_OPTIONS,
    ShareChoice,
    ShareOption,
)

Export = Callable[[ShareChoice], object]


class _Tile(QRadioButton):
    def __init__(self, option: ShareOption) -> None:
        super().__init__()
        self.offer(option)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumSize(self.sizeHint())

    def offer(self, option: ShareOption) -> None:
        self.option = option
        self.setText(option.name)
        self.setAccessibleDescription(option.purpose)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(272, 74)

    def hitButton(self, _point: object) -> bool:
        return True

    def paintEvent(self, _event: QPaintEvent) -> None:
        look, option, chosen = theme(), self.option, self.isChecked()
        rect = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        words = rect.adjusted(54, 9, -12, -4)
        title = QRectF(words.left(), words.top(), words.width(), 20)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            fill = look.tint if chosen else look.hover if self.underMouse() and self.isEnabled() else look.raised
            edge = look.accent if chosen else look.border
            draw_box(painter, rect, 10, fill, edge, 2 if chosen and self.hasFocus() else 1)
            icon = QRectF(rect.left() + 14, rect.center().y() - 14, 28, 28)
            draw_glyph(painter, icon, option.icon, look.accent if chosen else look.muted)
            draw_text(painter, title, option.name, font(14, bold=True), look.text)
            draw_text(painter, title, "✓ " * chosen + option.extension, font(12), look.muted, RIGHT)
            painter.drawText(words.adjusted(0, 22, 0, 0), Qt.TextFlag.TextWordWrap, option.purpose)


class _FileKindDialog(Dialog):
    """It stays open while `jobs` works, and with the reason if that fails."""

    def __init__(self, parent: QWidget, title: str, options: Sequence[ShareOption], jobs: Jobs, export: Export) -> None:
        super().__init__(parent, title)
        self._jobs, self._export = jobs, export
        self._tiles, self._group = [_Tile(option) for option in options], QButtonGroup(self)
        for tile in self._tiles:
            self._group.addButton(tile)
        self._tiles[0].setChecked(True)
        # Off each time, so that no solution goes out by habit.
        self._with_solution, self._effect = QCheckBox("Include the solution"), ElidedLabel("muted")
        policy = self._with_solution.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # so that the buttons stay under the pointer
        self._with_solution.setSizePolicy(policy)

    def _complete(self, *parts: Part) -> None:
        main = button("Export…", self._run, "primary")
        self.lay_out(*parts, JobBar(self._jobs), main=main)
        self._group.buttonToggled.connect(self._show_choice)
        self._with_solution.toggled.connect(self._show_choice)
        self._jobs.busy_changed.connect(main.setDisabled)
        self._jobs.failed.connect(self.complain)
        self.rejected.connect(self._jobs.cancel)
        self._chosen_tile.setFocus()
        self._show_choice()

    @property
    def _chosen_tile(self) -> _Tile:
        return next(tile for tile in self._tiles if tile is self._group.checkedButton())

    @property
    def choice(self) -> ShareChoice:
        return ShareChoice(self._chosen_tile.option, with_solution=self._with_solution.isChecked())

    def _run(self) -> None:
        self.complain("")
        self._export(self.choice)

    def _show_choice(self) -> None:
        choice = self.choice
        self.complain("")
        optional = choice.option not in (BOOKLET, MAP_AS_SHOWN)
        self._with_solution.setVisible(optional)
        without = optional and not choice.with_solution
        self._effect.setText("The file will hold no solution." if without else choice.option.solution)


class ShareDialog(_FileKindDialog):
    def __init__(
        self, parent: QWidget, jobs: Jobs, title: str, collection: Collection | None, last: ShareChoice, export: Export
    ) -> None:
        """`title` is the puzzle's. The kind of file, and whether it is of the collection, begin as they were `last`."""
        super().__init__(parent, "Share", PUZZLE_OPTIONS, jobs, export)
        self._title, self._collection, self._subject = title, collection, ElidedLabel("muted")
        self._whole = last.whole_collection and collection is not None
        scopes = Actions(self, self.complain).choice(["This puzzle", "Its collection"], self._set_scope, self._whole)
        scopes[1].setEnabled(collection is not None)
        if not collection:
            scopes[1].setToolTip("This puzzle is in no open collection. Open its folder to share all that is in it.")
        self._hints, grid = QCheckBox("Put hints in the page"), QGridLayout()
        self._hints.setToolTip("A player can then ask for the first two hints from the start.")
        grid.setSpacing(8)
        for k, tile in enumerate(self._tiles):
            grid.addWidget(tile, *divmod(k, 2))
            tile.setChecked(tile.option.extension == last.option.extension)
        ticks = column(row(self._with_solution, STRETCH, self._hints), self._effect, spacing=6)
        self._complete(row(segments(scopes), self._subject, spacing=12), grid, ticks)
        self._set_scope(self._whole)

    @property
    def choice(self) -> ShareChoice:
        choice = super().choice
        hints = self._hints.isChecked() and choice.option.extension == ".html"
        return choice._replace(whole_collection=self._whole, hints=hints)

    def _set_scope(self, scope: int) -> None:
        self._whole = bool(scope)
        options = COLLECTION_OPTIONS if self._whole else PUZZLE_OPTIONS
        for tile, option in zip(self._tiles, options, strict=False):
            tile.offer(option)
        if self._tiles.index(self._chosen_tile) >= len(options):
            self._tiles[0].setChecked(True)
        for k, tile in enumerate(self._tiles):
            tile.setEnabled(k < len(options))
        self._with_solution.setText(f"Include the solution{'s' * self._whole}")
        if self._whole and (collection := self._collection):
            size = counted(len(collection.levels), "puzzle")
            self._subject.setText(f"“{isolated(clipped(collection.title, 30))}” · {size}")
        else:
            self._subject.setText(f"“{isolated(clipped(self._title, 40))}”")
        self._show_choice()

    def _show_choice(self) -> None:
        super()._show_choice()
        self._hints.setVisible(self.choice.option.extension == ".html")


class MapExportDialog(_FileKindDialog):
    def __init__(self, parent: QWidget, jobs: Jobs, export: Export) -> None:
        super().__init__(parent, "Export the map", MAP_OPTIONS, jobs, export)
        self.setMinimumWidth(500)
        self._complete(column(*self._tiles), column(self._with_solution, self._effect, spacing=6))
