"""Uses the window as a person does: by mouse and key events, and by what is on the screen."""

import time

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QMessageBox

from gui.kit.actions import Submenu, flattened
from gui.shell.window import FRACTAL, TELEPORTER, Window

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def wait(milliseconds=0):
    """Runs a real event loop, which also deletes what is due for it."""
    for pause in (milliseconds, 0):
        loop = QEventLoop()
        QTimer.singleShot(pause, loop.quit)
        loop.exec()


def until(holds, seconds=20):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline, "it never came true"
        wait(1)


def click(widget, point=None):
    QTest.mouseClick(widget, LEFT, PLAIN, point or widget.rect().center())
    wait()


def drag(widget, start, end, release=True):
    QTest.mousePress(widget, LEFT, PLAIN, start)
    for share in (0.3, 0.7, 1):
        QTest.mouseMove(widget, start + (end - start) * share)
    if release:
        QTest.mouseRelease(widget, LEFT, PLAIN, end)
    wait()


def wheel(widget, point, notches):
    place = QPointF(point), QPointF(widget.mapToGlobal(point))
    turn = QPoint(), QPoint(0, round(120 * notches))
    QApplication.sendEvent(
        widget, QWheelEvent(*place, *turn, Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False)
    )


def type_into(field, text, enter=True):
    field.setFocus()
    field.selectAll()
    if text.isascii() and len(text) < 100 and "\n" not in text:
        QTest.keyClicks(field, text)
    else:
        QApplication.clipboard().setText(text)
        QTest.keySequence(field, QKeySequence.StandardKey.Paste)
    if enter:
        QTest.keyClick(field, Qt.Key.Key_Return)
    wait()


def button(parent, text):
    return next(
        b
        for b in parent.findChildren(QAbstractButton)
        if b.isVisible() and text in (b.text().replace("&", ""), b.accessibleName())
    )


def texts(parent):
    return "\n".join(label.text() for label in parent.findChildren(QLabel) if label.isVisible())


def pixels(widget):
    """[y, x, rgb] of what the widget shows."""
    wait()
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), -1, 4)[:, :, :3].astype(int)


def dialog():
    return QApplication.activePopupWidget() or QApplication.activeModalWidget()


def answer_next(*answers):
    """Answers the blocking dialogs to come: a path for a file dialog, a button's name for a question."""

    def answer():
        asked = QApplication.activeModalWidget()
        if isinstance(asked, QMessageBox):
            control = asked.button(QMessageBox.StandardButton[answers[0]])
        elif asked and asked.inherits("QFileDialog"):
            control = asked.findChild(QLineEdit, "fileNameEdit")
        else:
            QTimer.singleShot(5, answer)
            return
        if answers[1:]:
            answer_next(*answers[1:])
        if isinstance(control, QLineEdit):
            control.setText(str(answers[0]))
            QTest.keyClick(control, Qt.Key.Key_Return)
        else:
            QTest.mouseClick(control, LEFT)

    QTimer.singleShot(5, answer)


class User:
    def __init__(self, width=1024, height=700, window=None):
        self.window = window or Window()
        if width:
            self.window.resize(width, height)
        self.window.setVisible(True)
        QTest.qWaitForWindowActive(self.window)
        wait()

    @property
    def fractal(self):
        return self.window.page(FRACTAL)

    @property
    def teleporter(self):
        return self.window.page(TELEPORTER)

    @property
    def message(self):
        banner = self.window.current.banner
        return banner.message.text() if banner.isVisible() else ""

    def keys(self, *sequences):
        for sequence in sequences:
            if not QApplication.activeWindow():
                (dialog() or self.window).activateWindow()
                wait()
            popup = QApplication.activePopupWidget()
            target = (popup.focusWidget() or popup) if popup else QApplication.focusWidget() or self.window
            QTest.keySequence(target, QKeySequence(sequence))
            wait()

    def press(self, text):
        click(button(dialog() or self.window, text))

    def menu(self, text):
        """Clicks through the menu bar to an entry."""

        def leads_there(action):
            return any(each.text() == text for each in flattened([action]))

        widget, entries = self.window.menuBar(), self.window.menus.values()
        while True:
            action = next(action for action in entries if action and leads_there(action))
            QTest.mouseMove(widget, widget.actionGeometry(action).center())
            click(widget, widget.actionGeometry(action).center())
            if not isinstance(action, Submenu):
                return
            widget, entries = action.popup, action.entries
            until(widget.isVisible)

    def tab(self, tabs, name):
        bar = tabs.tabBar()
        click(bar, bar.tabRect([tabs.tabText(k) for k in range(tabs.count())].index(name)).center())

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        for kind, point in ((QDragEnterEvent, QPoint(300, 300)), (QDropEvent, QPointF(300, 300))):
            QApplication.sendEvent(self.window.windowHandle(), kind(point, Qt.DropAction.CopyAction, data, LEFT, PLAIN))
        wait()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.window.current.setFocus()
        self.keys("Ctrl+V")

    def go_to_iteration(self, n):
        type_into(self.fractal.timeline.box, str(n))
        self.fractal.setFocus()

    def card(self, name):
        """Where a card is on the board, by its number or the start of its name."""
        board = self.teleporter.board
        if isinstance(name, str):
            name = next(k for k, card in enumerate(board.cards) if card.face.name.startswith(name))
        return board.mapFromScene(board.seat_rect(name).center())

    def camp(self, name):
        board = self.teleporter.board
        rect = next(camp.rect for camp in board.camps if camp.name == name)
        return board.mapFromScene(QPointF(rect.center().x(), rect.top() + 12))

    def drag_card(self, one, other, release=True):
        drag(
            self.teleporter.board.viewport(),
            self.card(one),
            other if isinstance(other, QPoint) else self.card(other),
            release,
        )

    def study(self):
        until(lambda: not self.teleporter.studying.jobs.busy)
        return self.teleporter.studying.study

    def quit(self):
        """Closes the window and gives up any edits."""
        while asked := dialog():
            asked.close()
        if unsaved := sum(page.document.unsaved for page in (self.fractal, self.teleporter)) * self.window.isVisible():
            answer_next(*["Discard"] * unsaved)
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
