"""The dialogs that both pages use."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QHideEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QFrame, QLineEdit, QMessageBox, QPushButton, QWidget

from core.errors import excerpt
from gui.kit.actions import Actions
from gui.kit.layouts import STRETCH, Part, column, row
from gui.kit.styling import keep_usual_size
from gui.kit.text import label
from gui.kit.widgets import button

_POPUP_MARGIN = 10


class Dialog(QDialog):
    """A title, some parts and a row of buttons. It is deleted when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        keep_usual_size(self, parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.error = label(role="bad", wrap=True)
        self.error.hide()

    def lay_out(self, *parts: Part, buttons: Sequence[Part] = (), main: QPushButton | None = None) -> None:
        close = button("Cancel" if main else "Close", self.reject)
        last = row(*buttons, STRETCH, close, *([main] if main else []))
        self.setLayout(column(label(self.windowTitle(), "title"), *parts, self.error, 4, last, margin=20, spacing=12))
        (main or close).setDefault(True)

    def complain(self, text: str) -> None:
        self.error.setText(text)
        self.error.setVisible(bool(text))

    def accept_unless_refused(self, run: Callable[[], object]) -> None:
        if Actions(self, self.complain).attempt(run):
            self.accept()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        # If a file dialog has only just closed, a window manager may hand the keys to this one as it goes.
        in_front = QGuiApplication.applicationState() == Qt.ApplicationState.ApplicationActive
        if in_front and not event.spontaneous() and (owner := self.parentWidget()):
            owner.activateWindow()


def close_then(window: QWidget, run: Callable[[], object]) -> None:
    """`run` may ask a question, and meanwhile the closed window must not be deleted under its own click."""
    if window.isVisible() and (owner := window.parentWidget()):
        window.close()
        QTimer.singleShot(0, owner, run)


def ask_text(parent: QWidget, title: str, prompt: str, verb: str, use: Callable[[str], object], text: str = "") -> None:
    """Stays open, with the reason, for as long as `use` refuses the text."""
    dialog, field = Dialog(parent, title), QLineEdit()
    field.setMaxLength(1_000_000)
    field.setText(text)
    field.setAccessibleName(title)
    field.setMinimumWidth(420)
    main = button(verb, lambda: dialog.accept_unless_refused(lambda: use(field.text())), "primary")
    dialog.lay_out(label(prompt, "muted", wrap=True), field, main=main)
    field.setFocus()
    field.selectAll()
    dialog.open()


def ask_file_to_open(parent: QWidget, title: str, folder: Path) -> Path | None:
    # No filter: puzzle inputs often have no extension.
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder))
    return Path(name) if name else None


def ask_file_to_write(parent: QWidget, title: str, suggestion: Path, formats: dict[str, str]) -> Path | None:
    """`formats` gives a name for each extension. The dialog adds the chosen one before it asks about replacing."""
    dialog = QFileDialog(parent, title, str(suggestion.parent))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    filters = {f"{name} (*{extension})": extension for extension, name in formats.items()}
    dialog.setNameFilters(list(filters))
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters.get(chosen, suggestion.suffix)))
    dialog.selectFile(suggestion.name)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    # Qt takes the end of “zoo v1.2” for an extension. It has not asked about replacing the longer name.
    if path and not path.suffix[1:].isalpha() and not path.exists():
        longer = path.with_name(f"{path.name}.{dialog.defaultSuffix()}")
        return path if longer.exists() else longer
    return path


def ask_about_edits(parent: QWidget, name: str) -> QMessageBox.StandardButton:
    choices = QMessageBox.StandardButton
    box = _question(parent, "Unsaved edits", f"{excerpt(name)} is not saved. Save it first?")
    box.setStandardButtons(choices.Save | choices.Discard | choices.Cancel)
    box.setDefaultButton(choices.Save)
    answer = choices(box.exec())
    box.deleteLater()
    return answer


def ask_about_changed_file(parent: QWidget, name: str) -> QMessageBox.ButtonRole:
    """Destructive is to replace the file, and Accept to save under another name."""
    roles = QMessageBox.ButtonRole
    box = _question(parent, "Changed on disk", f"Another program has changed {excerpt(name)} since it was opened here.")
    box.setDefaultButton(box.addButton("Save as…", roles.AcceptRole))
    box.addButton("Replace it", roles.DestructiveRole)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.exec()
    box.deleteLater()
    return box.buttonRole(box.clickedButton())


def may_replace(parent: QWidget, what: str, name: str) -> bool:
    """For a file that no file dialog has asked about."""
    box = _question(parent, "Replace a file", f"{excerpt(name)} already exists. Replace it with {what}?")
    replace = box.addButton("Replace it", QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is replace


def _question(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


class Popup(QFrame):
    """Drops down from a button, and is deleted when it closes."""

    def __init__(self, anchor: QWidget) -> None:
        super().__init__(anchor, Qt.WindowType.Popup)
        keep_usual_size(self, anchor)
        self.setProperty("role", "popup")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._anchor = anchor

    def drop_down(self, focus: QWidget, under: QRect | None = None) -> None:
        """`under` is a part of the anchor, if it should not drop from the whole."""
        self.adjustSize()
        corner = self._anchor.mapToGlobal((under or self._anchor.rect()).bottomLeft() + QPoint(0, 5))
        screen = self._anchor.screen().availableGeometry()
        right = min(screen.right(), self._anchor.window().geometry().right() - _POPUP_MARGIN)
        x, y = min(corner.x(), right - self.width()), min(corner.y(), screen.bottom() - self.height())
        self.move(max(x, screen.left()), max(y, screen.top()))
        self.show()
        focus.setFocus()
