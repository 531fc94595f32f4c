"""Sets a collection's title, its introduction, and which puzzles it has in what order."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit, QWidget

from core.errors import InputError, printable
from core.kinds import COLLECTION_FILE
from core.teleporter.collection import Level
from core.teleporter.collection.order import Order
from core.teleporter.collection.writing import rearrange
from gui.kit.dialogs import Dialog
from gui.kit.icons import glyph_pixmap
from gui.kit.layouts import STRETCH, column, row
from gui.kit.text import as_tooltip, label
from gui.kit.theme import theme
from gui.kit.widgets import button
from gui.services.file_watch import stamp_of
from gui.teleporter.levels.folders import Folders

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class ArrangeDialog(Dialog):
    def __init__(self, parent: QWidget, folders: Folders, folder: Path, current: Path | None) -> None:
        collection = folders.read_now(folder)
        super().__init__(parent, "Arrange the collection")
        self._folders, self._collection = folders, collection
        self._stamps = self._read_stamps()
        self.title, self.introduction = QLineEdit(collection.title), QPlainTextEdit(collection.introduction)
        self._as_shown = self.title.text(), self.introduction.toPlainText()
        self.title.setAccessibleName("Title")
        self.introduction.setAccessibleName("Introduction")
        self.introduction.setPlaceholderText("What players read before the first puzzle")
        self.introduction.setTabChangesFocus(True)

        order = Order.of(collection)
        titles = {level.path: level.title for level in collection.levels}
        titles |= {chapter: folders.title_of(chapter) for chapter in order.chapters}
        titles |= {path: level.title for path in order.left_out if isinstance(level := folders.read(path), Level)}
        self.rows = OrderList(order, titles, current)
        self._toggle = button("Leave out", self.rows.toggle_current)
        self._toggle.setToolTip("Its file stays in the folder, but it is not listed or shared (Del)")
        self._toggle.setMinimumWidth(self._toggle.sizeHint().width())
        self.rows.currentRowChanged.connect(self._show_toggle)
        self.rows.changed.connect(self._show_toggle)
        self._show_toggle()
        up = button("Up", lambda: self.rows.move_current(-1), icon="arrow-up")
        down = button("Down", lambda: self.rows.move_current(1), icon="arrow-down")
        keys = QKeySequence("Ctrl+Up").toString(QKeySequence.SequenceFormat.NativeText)

        words = label("Title", "muted"), self.title, 6, label("Introduction", "muted"), self.introduction
        caption = label(f"Order: drag a row, or press {keys} or Down", "muted")
        tools = row(up, down, STRETCH, self._toggle, spacing=6)
        parts = row(column(*words, spacing=5), column(caption, self.rows, tools, spacing=5), spacing=18)
        parts.setStretch(0, 2)
        parts.setStretch(1, 3)
        self.lay_out(parts, main=button("Save", lambda: self.accept_unless_refused(self._save), "primary"))
        self.resize(760, min(max(parent.window().height() - 90, 420), 420 + 12 * len(order.rows), 720))
        self.title.setFocus()
        self.title.selectAll()

    def _show_toggle(self) -> None:
        order, path = self.rows.order, self.rows.current if self.rows.count() else None
        self._toggle.setText("Put back" if path in order.left_out else "Leave out")
        self._toggle.setEnabled(path is not None and path not in order.chapters)

    def _read_stamps(self) -> list[object]:
        return [stamp_of(folder / COLLECTION_FILE) for folder in self._collection.files]

    def _save(self) -> None:
        collection, before, self._stamps = self._collection, self._stamps, self._read_stamps()
        if self._stamps != before:
            raise InputError(f"Another program has changed {COLLECTION_FILE}. Save again to put your changes over it.")
        # A field may show a text a little differently, and one that was not touched must stay as it is.
        typed = self.title.text(), self.introduction.toPlainText()
        title, introduction = (
            old if new == shown else new
            for old, shown, new in zip((collection.title, collection.introduction), self._as_shown, typed, strict=True)
        )
        try:
            rearrange(collection, title, introduction, self.rows.order)
        finally:
            self._stamps = self._read_stamps()
        self._folders.read_now(collection.folder)


class OrderList(QListWidget):
    """A row follows the pointer while it is dragged."""

    changed = Signal()

    def __init__(self, order: Order, titles: dict[Path, str], current: Path | None) -> None:
        """A row without a title is a file that is not ready."""
        super().__init__()
        self.order, self._titles, self._dragging = order, titles, False
        look = theme()
        glyphs = ("folder-outline", look.accent), ("drag", look.muted), ("alert-circle-outline", look.bad)
        self._folder, self._grip, self._warning = (QIcon(glyph_pixmap(*glyph)) for glyph in glyphs)
        self._hidden = QIcon(glyph_pixmap("eye-off-outline", look.muted))
        self.setAccessibleName("Order")
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(
            f"QListView {{ border: 1px solid {look.border}; border-radius: 7px; padding: 3px; }}"
            f"QListView:focus {{ border-color: {look.accent}; }}"
        )
        self.addItems([""] * len(order.rows))
        self._show_rows()
        self.setCurrentRow(order.rows.index(current) if current in order.rows else 0)

    def move_current(self, step: int) -> None:
        if self.order.rows:
            self._take(self.order.moved(self.current, step))

    def toggle_current(self) -> None:
        if self.order.rows:
            self._take(self.order.toggled(self.current))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if held and (step := _STEPS.get(Qt.Key(event.key()))):
            self.move_current(step)
        elif event.key() == Qt.Key.Key_Delete:
            self.toggle_current()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._dragging = self.indexAt(event.position().toPoint()).isValid()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragging and event.buttons() & Qt.MouseButton.LeftButton:
            here = self.visualItemRect(self.currentItem())
            y = min(max(round(event.position().y()), -1), self.viewport().height() + here.height() // 2)
            place = self.currentRow() + (y - here.top()) // here.height()
            self._take(self.order.moved_towards(self.current, place))

    @property
    def current(self) -> Path:
        return self.order.rows[self.currentRow()]

    def _take(self, order: Order) -> None:
        moved, before, self.order = self.current, self.order, order
        self._show_rows(before)
        self.setCurrentRow(order.rows.index(moved))
        self.changed.emit()

    def _show_rows(self, before: Order | None = None) -> None:
        """Rows that are as they were `before` need only their numbers."""
        number, order = 0, self.order
        for k, path in enumerate(order.rows):
            entry, title = self.item(k), printable(self._titles.get(path, path.name)[:200])
            if path in order.chapters:
                text, icon = title, self._folder
            elif path in order.left_out:
                text, icon = f"{title} (left out)", self._hidden
            elif path in self._titles:
                number += 1
                text, icon = f"{number}   {title}", self._grip
            else:
                text, icon = f"{title} (not ready)", self._warning
            entry.setText(text)
            if before is None or before.rows[k] != path or (path in before.left_out) != (path in order.left_out):
                entry.setIcon(icon)
                entry.setToolTip(as_tooltip(path.name))
                face = self.font()
                face.setBold(path in order.chapters)
                face.setItalic(path in order.left_out)
                entry.setFont(face)
