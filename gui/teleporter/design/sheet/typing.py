"""Typing into the cells of a table, as in a spreadsheet."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from gui.teleporter.design.mode import Design, Edit
from gui.teleporter.design.sheet.cells import Cell
from gui.teleporter.design.sheet.grid import Grid
from gui.teleporter.design.sheet.suggestions import Suggestions

_LONGEST_NAME = 100_000
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_LEAVING = (*_ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Up, Qt.Key.Key_Down)


class Sheet(Grid):
    """One field moves from cell to cell. What is typed there stays a `Design.typing` until the cell is left."""

    name_column = 0
    _typing_at: tuple[int, int] | None = None

    def __init__(self, name: str, design: Design) -> None:
        super().__init__(name)
        self.design = design
        self.field = _Field(self)
        self.suggestions = Suggestions(self, self.field, self.finish_typing)
        self.field.textEdited.connect(self._suggest)
        self.field.textChanged.connect(design.typed)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    def text_to_edit(self, _row: int, _column: int) -> str | None:
        """None for a cell that takes no text."""
        raise NotImplementedError

    def edit_for(self, row: int, column: int, text: str) -> Edit:
        raise NotImplementedError

    def names_for(self, _column: int) -> Sequence[Cell]:
        """What to suggest."""
        return ()

    def leave_cell(self, key: int) -> None:
        """After typing."""
        row, column = self.place
        self.go_to(row + (-1 if key in (Qt.Key.Key_Up, Qt.Key.Key_Backtab) else 1), column)

    def start_typing(self, first: str | None = None) -> None:
        """With `first` in place of what the cell holds."""
        if not self.rows or (text := self.text_to_edit(*self.place)) is None:
            return
        self._typing_at, field = self.place, self.field
        self.scrollTo(self.currentIndex())
        field.setAccessibleName(self.heading(self.place[1]).text or self.accessibleName())
        field.setText(text if first is None else "")
        field.selectAll()
        self.updateEditorGeometries()
        field.show()
        field.setFocus()
        self.design.typist = self
        if first is None:
            self._suggest("")
        else:
            field.insert(first)

    def steer(self, event: QKeyEvent) -> bool:
        """Whether a key pressed in the field was one for the table."""
        if (key := event.key()) == Qt.Key.Key_Escape:
            self.drop_typing()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.suggestions.isVisible():
            self.suggestions.step(1 if key == Qt.Key.Key_Down else -1)
        elif key not in _LEAVING:
            return False
        elif self.finish_typing(insist=True):
            self.leave_cell(key)
        return True

    def add_row(self, name: str) -> None:
        """As if the name were typed in the blank last row. It is left selected, to be typed over."""
        row = self.rows - 1
        if self.design.apply(self.edit_for(row, self.name_column, name)):
            self.go_to(row, self.name_column)
            self.start_typing()

    def typed_edit(self) -> Edit | None:
        at, text = self._typing_at, self.field.text()
        return self.edit_for(*at, text) if at and text.strip() != self.text_to_edit(*at) else None

    def finish_typing(self, *, insist: bool = False) -> bool:
        """False if the text was refused. Then it stays to be mended, if `insist`."""
        edit, self.design.typist = self.typed_edit(), None
        taken = edit is None or self.design.apply(edit)
        if taken or not insist:
            self.drop_typing()
        else:
            self.design.typist = self
            self.field.selectAll()
        return taken

    def drop_typing(self) -> None:
        self._typing_at = self.design.typist = None
        self.suggestions.hide()
        # Before it is hidden, or Qt would hand the focus on to the next control.
        if self.window().focusWidget() is self.field:
            self.setFocus()
        self.field.hide()

    @property
    def is_typing(self) -> bool:
        return self._typing_at is not None

    def takes_key(self, event: QKeyEvent) -> bool:
        return _is_text(event) or super().takes_key(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        takes_text = self.rows and self.text_to_edit(*self.place) is not None
        if self.is_typing:
            event.ignore()  # one that the field had no use for
        elif takes_text and event.key() in (Qt.Key.Key_F2, Qt.Key.Key_Space):
            self.start_typing()
        elif takes_text and _is_text(event):
            self.start_typing("")
            QApplication.sendEvent(self.field, event)
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString() and not self.is_typing:
            self.start_typing(event.commitString())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        if self.indexAt(event.position().toPoint()).isValid():
            self.start_typing()

    def updateEditorGeometries(self) -> None:
        if self._typing_at:
            self.field.setGeometry(self.box(*self._typing_at))

    def _suggest(self, typed: str) -> None:
        self.suggestions.offer(self.names_for(self.place[1]), typed)


def _is_text(event: QKeyEvent) -> bool:
    """AltGr comes as Ctrl and Alt together."""
    held = event.modifiers()
    command = bool(held & Qt.KeyboardModifier.ControlModifier) != bool(held & Qt.KeyboardModifier.AltModifier)
    return bool(event.text()) and event.text().isprintable() and not command


class _Field(QLineEdit):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet.viewport())
        self._sheet = sheet
        self.setMaxLength(_LONGEST_NAME)
        self.setAcceptDrops(False)
        self.hide()

    def event(self, event: QEvent) -> bool:
        """Here, since Tab never reaches `keyPressEvent`."""
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and self._sheet.steer(event):
            return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        passing = event.reason() in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
        if self._sheet.is_typing and not passing:
            self._sheet.finish_typing()
