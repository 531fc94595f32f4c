"""Real mouse and key events, and reading the screen."""

import time

import numpy as np
from PySide6.QtCore import QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QImage, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QMessageBox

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
        wait(4)


def until_at_rest(widget):
    """Until none of its own timers has work left."""
    until(lambda: not any(timer.isActive() for timer in widget.findChildren(QTimer)))
    wait()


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
    return pixels_of(widget.grab().toImage())


def left_on_screen(widget):
    """Unlike `pixels`, paints nothing anew, and so shows any part that an update missed."""
    window = widget.window()
    x, y = widget.mapTo(window, widget.rect().topLeft()).toTuple()
    return pixels_of(window.screen().grabWindow(window.winId(), x, y, widget.width(), widget.height()).toImage())


def pixels_of(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), -1, 4)[:, :, :3].astype(int)


def dialog():
    return QApplication.activePopupWidget() or QApplication.activeModalWidget()


def answer_next(*answers):
    """Answers the blocking dialogs to come: a path for a file dialog, a button's name for a question."""

    def answer():
        asked = QApplication.activeModalWidget()
        if isinstance(asked, QMessageBox):
            known = QMessageBox.StandardButton.__members__
            control = asked.button(known[answers[0]]) if answers[0] in known else button(asked, answers[0])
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
