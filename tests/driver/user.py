"""Uses the window as a person does: by mouse and key events, and by what is on the screen."""

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.kit.actions import Submenu, flattened
from gui.page import Page
from gui.shell.pages import FRACTAL, TELEPORTER
from gui.shell.window import Window
from tests.driver.board import TeleporterMoves
from tests.driver.events import LEFT, PLAIN, answer_next, button, click, dialog, type_into, until, wait


class User(TeleporterMoves):
    def __init__(self, width=1024, height=700, window=None):
        self.window = window or Window()
        if width:
            self.window.resize(width, height)
        self.window.setVisible(True)
        self.window.activateWindow()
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

    def type(self, text):
        """Each character goes to whatever has the focus by then."""
        for character in text:
            QTest.keyClicks(QApplication.focusWidget(), character)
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

    def quit(self):
        """Closes the window and gives up any edits."""
        while asked := dialog():
            asked.close()
        pages = self.window.findChildren(Page)  # asking for each would build those that the test never needed
        for page in pages:
            page.finish_typing()
        if unsaved := sum(page.document.unsaved for page in pages) * self.window.isVisible():
            answer_next(*["Discard"] * unsaved)
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
