"""The delegate for typing into a table as in a spreadsheet, with a list of suggested names."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QWindow
from PySide6.QtWidgets import (
    QApplication,
    QCompleter,
    QLineEdit,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from core.teleporter.model.rules import fold
from gui.kit.styling import scale_of
from gui.kit.theme import theme
from gui.teleporter.design.mode import Design, Edit
from gui.teleporter.design.table.cells import CellLook, paint_cell
from gui.teleporter.design.table.view import ROW_HEIGHT, CellDelegate, CellTable, Index

_LONGEST_NAME = 100_000
_BRIEF_ABSENCES = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
_KEY = Qt.Key
_LEAVING = (_KEY.Key_Return, _KEY.Key_Enter, _KEY.Key_Tab, _KEY.Key_Backtab, _KEY.Key_Up, _KEY.Key_Down)


class CellEditor(CellDelegate):
    """The text goes to `Design`, not to the model: so it can be saved unfinished, and stays if it is refused."""

    def __init__(
        self,
        table: CellTable,
        design: Design,
        text_at: Callable[[int, int], str],
        edit_for: Callable[[int, int, str], Edit],
        names_for: Callable[[int], Sequence[CellLook]] = lambda _column: (),
    ) -> None:
        super().__init__(table)
        self._design, self._text_at, self._edit_for, self._names_for = design, text_at, edit_for, names_for
        self._place = 0, 0
        self.field: _CellField | None = None
        table.setItemDelegate(self)
        table.installEventFilter(self)
        table.doubleClicked.connect(self._start_with_suggestions)

    def start(self) -> "_CellField | None":
        """Opens the cell under the cursor, with its text selected."""
        if self.table.rows and self.table.place[1] in self.table.text_columns and not self.field:
            self.table.scrollTo(self.table.currentIndex())
            self.table.edit(self.table.currentIndex())
        return self.field

    def add_row(self, name: str) -> None:
        """As if the name were typed in the blank last row. It is left selected, to be typed over."""
        place = self.table.rows - 1, self.table.text_columns[0]
        if self._design.apply(self._edit_for(*place, name)):
            self.table.go_to(*place)
            self.start()

    def typed_edit(self) -> Edit | None:
        changed = self.field and self.field.text().strip() != self._text_at(*self._place)
        return self._edit_for(*self._place, self.field.text()) if self.field and changed else None

    def end_typing(self) -> None:
        if field := self.field:
            self.field = None
            field.popup.hide()
            if self.table.window().focusWidget() is field:  # or Qt would hand the focus on to the next control
                self.table.setFocus()
            self.closeEditor.emit(field)

    def createEditor(self, parent: QWidget, _option: QStyleOptionViewItem, index: Index) -> QWidget:
        self._design.start_typing(self)
        self._place = index.row(), index.column()
        self.field = field = _CellField(parent, self._text_at(*self._place), self._names_for(index.column()))
        field.setAccessibleName(self.table.heading(index.column()).text or self.table.accessibleName())
        field.textChanged.connect(self._design.typed)
        field.popup.installEventFilter(self)
        field.popup.clicked.connect(lambda: self._design.finish_typing())
        return field

    def setEditorData(self, _editor: QWidget, _index: Index) -> None:
        """`createEditor` has set the text."""

    def setModelData(self, _editor: QWidget, _model: QAbstractItemModel, _index: Index) -> None:
        """`destroyEditor` follows, and hands the text on."""

    def destroyEditor(self, editor: QWidget, index: Index) -> None:
        if editor is self.field:  # closed by Qt, since the cursor has moved
            self.blockSignals(True)
            self._design.finish_typing()
            self.blockSignals(False)
        super().destroyEditor(editor, index)

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, _index: Index) -> None:
        editor.setGeometry(option.rect)  # type: ignore[attr-defined]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            if watched is self.table:
                return self._key_in_table(event)
            return self.field is not None and event.type() == QEvent.Type.KeyPress and self._key_in(self.field, event)
        if self.field and isinstance(event, QMouseEvent) and watched is self.field.popup:
            return self.field.pass_on_click(event)
        left_field = isinstance(event, QFocusEvent) and event.lostFocus() and watched is self.field
        if left_field and event.reason() not in _BRIEF_ABSENCES:  # type: ignore[attr-defined]
            self._design.finish_typing()
        return False

    def _key_in_table(self, event: QKeyEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress:
            if taken := event.type() == QEvent.Type.ShortcutOverride and _is_text(event):
                event.accept()
            return taken
        if self.field:
            event.ignore()  # one that the field had no use for
            return True
        if event.key() in (_KEY.Key_F2, _KEY.Key_Space):
            self._start_with_suggestions()
        elif _is_text(event) and (field := self.start()):
            QApplication.sendEvent(field, event)
        return self.field is not None

    def _start_with_suggestions(self) -> None:
        if field := self.start():
            field.completer().complete()

    def _key_in(self, field: "_CellField", event: QKeyEvent) -> bool:
        key = event.key()
        if key == _KEY.Key_Escape:
            self._design.cancel_typing()
        elif event.matches(QKeySequence.StandardKey.Paste) and self.table.takes_key(event) and _holds_several_cells():
            self._design.cancel_typing()
            self.table.keyPressEvent(event)
        elif key not in _LEAVING or (key in (_KEY.Key_Up, _KEY.Key_Down) and field.popup.isVisible()):
            return False
        else:
            if key == _KEY.Key_Tab and (name := field.name_for_tab()):
                field.setText(name)
            if self._design.finish_typing(keep_if_refused=True):
                self.table.leave_cell(key)
            else:
                field.popup.hide()
                field.selectAll()
        return True


class _CellField(QLineEdit):
    def __init__(self, parent: QWidget, text: str, names: Sequence[CellLook]) -> None:
        super().__init__(parent, maxLength=_LONGEST_NAME, acceptDrops=False)  # type: ignore[call-overload]
        self.setText(text)
        self.names = {name.text: name for name in names}
        completer = QCompleter(list(self.names), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        # Made here: PySide takes a list that Qt made for deleted, once it drops its passing wrapper of `parent`.
        self.popup = QListView()
        self.popup.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.popup.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        completer.setPopup(self.popup)
        self.setCompleter(completer)
        self.popup.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.popup.setItemDelegate(_SuggestionDelegate(self))
        if names:
            self.popup.setStyleSheet(f"QListView {{ border: 1px solid {theme().faint}; }}")

    def pass_on_click(self, event: QMouseEvent) -> bool:
        """A click beside the suggestions closes them and still counts. On X11 Qt would drop it."""
        if event.type() != QEvent.Type.MouseButtonPress or self.popup.rect().contains(event.position().toPoint()):
            return False
        self.popup.hide()
        QTimer.singleShot(0, partial(_click, self.window().windowHandle(), event.globalPosition(), event.button()))
        return True

    def name_for_tab(self) -> str | None:
        """The first suggestion, unless the text is a whole name already."""
        typed = fold(self.text())
        if self.popup.isVisible() and typed and typed not in map(fold, self.names):
            return self.popup.model().index(0, 0).data() if self.isModified() else None
        return None


class _SuggestionDelegate(QStyledItemDelegate):
    def __init__(self, field: _CellField) -> None:
        super().__init__(field.popup)
        self._field, self._scale = field, scale_of(field.parentWidget())
        field.popup.setMinimumWidth(round(170 * self._scale))

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(0, round(ROW_HEIGHT * self._scale))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, rect = self._field.names[index.data()], option.rect  # type: ignore[attr-defined]
        on_tab = cell.text == self._field.name_for_tab()
        chosen = on_tab or QStyle.StateFlag.State_Selected in option.state  # type: ignore[attr-defined]
        painter.fillRect(rect, theme().tint if chosen else theme().panel)
        paint_cell(painter, QRectF(rect), cell._replace(tag="TAB" * on_tab), self._scale)


def _click(window: QWindow, at: QPointF, button: Qt.MouseButton) -> None:
    for kind, held in ((QEvent.Type.MouseButtonPress, button), (QEvent.Type.MouseButtonRelease, Qt.MouseButton(0))):
        event = QMouseEvent(kind, window.mapFromGlobal(at), at, button, held, QApplication.keyboardModifiers())
        QApplication.sendEvent(window, event)


def _is_text(event: QKeyEvent) -> bool:
    """AltGr comes as Ctrl and Alt together."""
    held = event.modifiers()
    command = bool(held & Qt.KeyboardModifier.ControlModifier) != bool(held & Qt.KeyboardModifier.AltModifier)
    return bool(event.text()) and event.text().isprintable() and not command


def _holds_several_cells() -> bool:
    return bool({"\t", "\n"}.intersection(QApplication.clipboard().text().strip()[:20_000]))
