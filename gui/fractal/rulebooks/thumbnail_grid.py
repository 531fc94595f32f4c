"""A grid of rulebook thumbnails to choose from."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QImage, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gui.kit.theme import font

_GAP, _CAPTION = 16, 24


class ThumbnailGrid(QListWidget):
    def __init__(self, name: str, window: QWidget, columns: int, rows: int, *, captioned: bool) -> None:
        """As large as suits the window."""
        super().__init__()
        below = _CAPTION * captioned
        room = min(window.width() * 0.84 / columns - _GAP, window.height() * 0.66 / rows - _GAP - below)
        side = max(110, min(int(room), 324))
        self.pixels = round(side * window.devicePixelRatioF())  # of a picture
        self._tile = QSize(side + _GAP, side + _GAP + below)
        self.setAccessibleName(name)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setIconSize(QSize(side, side))
        self.setGridSize(self._tile)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedSize(self._tile.width() * columns + 4, self._tile.height() * rows + 4)
        self.setFont(font(12))
        self._captioned = captioned
        self.setProperty("role", "tiles")

    def add(self, picture: QImage, title: str) -> None:
        icon = QIcon(QPixmap.fromImage(picture))
        # Or Qt would tint the chosen one.
        icon.addPixmap(QPixmap.fromImage(picture), QIcon.Mode.Selected)
        item = QListWidgetItem(self)
        item.setIcon(icon)
        item.setData(Qt.ItemDataRole.DisplayRole if self._captioned else Qt.ItemDataRole.AccessibleTextRole, title)
        item.setToolTip(title if self._captioned else "")
        item.setSizeHint(self._tile - QSize(2, 2))
