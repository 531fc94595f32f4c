"""The window: its pages, their menus, and its theme."""

import ctypes
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from gui.kit.actions import Actions, flattened
from gui.kit.icons import retint
from gui.kit.layouts import column, divider, frame, row
from gui.kit.styling import apply_style, is_styled, styled_scale, text_scale
from gui.kit.theme import CHOICES, choose_theme
from gui.kit.timers import single_shot
from gui.kit.widgets import segments
from gui.page import Page, Shell
from gui.services.recovery import Recovery
from gui.services.settings import Settings
from gui.shell.help import show_how_it_works, show_shortcuts
from gui.shell.opening import FileOpener
from gui.shell.pages import PAGES, PageEntry
from resources import ICON

_LOADING_PAUSE_MS = 120
_USUAL_SIZE = QSize(1320, 820)
_SHARE_OF_LARGE_SCREEN = 0.72
# `resize` leaves out the frame, whose size is not known before the window shows.
_LARGEST_FRAME = QSize(16, 48)


class Window(QMainWindow):
    ready = Signal()  # every page is built

    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings()
        self._theme = self.settings.get("theme", CHOICES[0])
        choose_theme(self._theme)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.setWindowTitle("Puzzlescope")
        self.setAcceptDrops(True)
        self.setMinimumSize(980, 520)
        self._pages: dict[PageEntry, Page] = {}
        self._recovery = Recovery(self)
        self._recovery.trouble.connect(self._complain)
        self._make = Actions(self.menuBar(), self._complain)
        self.opening = FileOpener(self, self._make, self.settings)
        self._make_actions()
        self._restyling = single_shot(self, 1, self._restyle_next_part)

        self._toolbars, self._stack = QStackedWidget(), QStackedWidget()
        self._header = frame(row(segments(self.page_actions), divider(), self._toolbars, margin=(10, 6)), "header")
        layout = column(self._header, self._stack, spacing=0)
        layout.setStretch(1, 1)
        self.setCentralWidget(frame(layout))
        self.menus = {name: self._make.submenu(f"&{name}", []) for name in ("File", "Edit", "View", "Go", "Help")}
        self.menuBar().addActions(list(self.menus.values()))

        if not self.restoreGeometry(QByteArray.fromBase64(self.settings.get("geometry", "").encode())):
            self.resize(first_size(self.screen().availableSize()))
        last = self.settings.get("page", "")
        self.show_page(next((entry for entry in PAGES if entry.title == last), PAGES[0]))
        if self.settings.from_newer_release:
            self._complain("The settings are those of a newer Puzzlescope, so results and choices will not be kept.")
        # The rest is loaded and built once the first page has been seen, in steps too short to be felt.
        self._loading_steps: list[Callable[[], object]] = []
        for entry in PAGES:
            self._loading_steps += [partial(import_module, module) for module in entry.modules]
            self._loading_steps += [partial(self._build, entry), partial(self.page, entry)]
        self._loading_steps.append(self.ready.emit)
        self._loading_timer = single_shot(self, _LOADING_PAUSE_MS, self._load_more)
        self._loading_timer.start()

    @property
    def current(self) -> Page:
        return self._pages[self.shown]

    def page(self, entry: PageEntry) -> Page:
        page = self._build(entry)
        if not self.isAncestorOf(page):
            self._toolbars.addWidget(page.toolbar)
            self._stack.addWidget(page)
            self._style(page)
            page.saved.connect(self.settings.add_recent)
            page.recover(self._recovery)
        return page

    def show_page(self, entry: PageEntry) -> None:
        self.shown = entry
        page = self.page(entry)
        self._toolbars.setCurrentWidget(page.toolbar)
        for part in (self.menuBar(), self._header, page):
            self._style(part)
        self._stack.setCurrentWidget(page)
        self.page_actions[PAGES.index(entry)].setChecked(True)
        self.settings.set("page", entry.title)
        self._fill_menus()
        page.setFocus()

    def follow_theme(self, choice: str) -> None:
        self._theme = choice
        self._theme_choices[CHOICES.index(choice)].setChecked(True)
        self._apply_theme()

    def report_crash(self, error: BaseException) -> None:
        self._complain(f"Something went wrong: {error!r}. Your work is still here.")
        self._recovery.flush()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.opening.open_data(event.mimeData(), "Dropped text")

    def closeEvent(self, event: QCloseEvent) -> None:
        for entry, page in list(self._pages.items()):
            page.finish_typing()
            if page.document.unsaved:
                self.show_page(entry)
                if not page.may_replace():
                    event.ignore()
                    return
        self._loading_timer.stop()
        for page in self._pages.values():
            page.document.discard_edits()
            page.stop_jobs()
        self._remember_geometry()
        self.settings.flush()
        self._recovery.close(only_copy=any(page.document.made for page in self._pages.values()))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._remember_geometry()
        self._restyle()

    def changeEvent(self, event: QEvent) -> None:
        # The desktop has keys and buttons of its own for full screen.
        if event.type() == QEvent.Type.WindowStateChange and self.isVisible():
            self._full_screen.setChecked(self.isFullScreen())
            self._restyle()
        super().changeEvent(event)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @property
    def _text_scale(self) -> float:
        return text_scale(self.size(), full_screen=self.isFullScreen())

    def _style(self, part: QWidget) -> None:
        before, scale = styled_scale(part), self._text_scale
        apply_style(part, scale)
        if isinstance(part, Page) and scale != before:
            part.scale_text(scale)

    def _unstyled_parts(self) -> list[QWidget]:
        parts = self.menuBar(), self._header, *filter(self.isAncestorOf, self._pages.values())
        return [part for part in parts if not is_styled(part, self._text_scale)]

    def _restyle(self) -> None:
        """Each part gets a turn of the event loop, and so does repainting: together they would be felt."""
        if self._unstyled_parts():
            self.setUpdatesEnabled(False)
            self._restyling.start()

    def _restyle_next_part(self) -> None:
        if parts := self._unstyled_parts():
            self._style(parts[0])
            self._restyling.start()
            return
        retint(self)
        self.setUpdatesEnabled(True)
        # An update that was pending when they were switched off would otherwise hold up all later ones.
        self.repaint()

    def _remember_geometry(self) -> None:
        """The next launch is seldom at the projector."""
        if self.isFullScreen():
            return
        self.settings.set("geometry", bytes(self.saveGeometry().toBase64().data()).decode())

    def _build(self, entry: PageEntry) -> Page:
        if entry not in self._pages:
            page_class = getattr(import_module(entry.modules[-1]), entry.class_name)
            self._pages[entry] = page_class(Shell(self.settings, self.opening.open_file, self.opening.paste))
        return self._pages[entry]

    def _load_more(self) -> None:
        self._loading_steps.pop(0)()
        if self._loading_steps:
            self._loading_timer.start()

    def _make_actions(self) -> None:
        make = self._make
        self.page_actions = make.choice(
            [entry.title for entry in PAGES],
            lambda k: self.show_page(PAGES[k]),
            0,
            [f"Ctrl+{k + 1}" for k in range(len(PAGES))],
            [entry.icon for entry in PAGES],
        )
        chosen = CHOICES.index(self._theme) if self._theme in CHOICES else 0
        self._theme_choices = make.choice(CHOICES, self._choose_theme, chosen)
        self._themes = make.submenu("Theme", self._theme_choices, "theme-light-dark")
        keys = "Ctrl+Meta+F; F11" if sys.platform == "darwin" else "F11"
        self._full_screen = make.switch("Full screen", lambda _: self._toggle_full_screen(), keys, "fullscreen")
        self._quit = make.plain("Quit", lambda: all(window.close() for window in open_windows()), "Ctrl+Q")
        self._dismiss = make.plain("Dismiss the message", lambda: self.current.banner.hide(), "Ctrl+.")
        self._help = [
            make.plain("How it works", self._show_how_it_works, "F1", "help-circle-outline"),
            make.plain("Keyboard shortcuts", self._show_shortcuts, "Ctrl+/", "keyboard-outline"),
        ]

    def _fill_menus(self) -> None:
        page = self.current
        own, menus = page.menus, self.menus
        menus["File"].set_entries([self.opening.open_file, self.opening.recent, *own["File"], None, self._quit])
        menus["Edit"].set_entries([page.undo, page.redo, None, self.opening.paste, None, *own["Edit"]])
        menus["View"].set_entries(
            [*self.page_actions, None, *own["View"], None, self._dismiss, self._themes, self._full_screen]
        )
        menus["Go"].set_entries(own["Go"])
        menus["Go"].setText(self.shown.go_menu)
        menus["Help"].set_entries(self._help)

    def _show_how_it_works(self) -> None:
        show_how_it_works(self.current, self.shown.title)

    def _show_shortcuts(self) -> None:
        show_shortcuts(self.current, self.current.gestures, flattened(self.menus.values()))

    def _complain(self, text: str) -> None:
        self.current.banner.complain(text)

    def _choose_theme(self, number: int) -> None:
        self.settings.set("theme", CHOICES[number])
        for window in open_windows():
            window.follow_theme(CHOICES[number])

    def _apply_theme(self) -> None:
        for entry in list(self._pages):
            self.page(entry)  # one that is built but not yet in the window would keep its old icons
        choose_theme(self._theme)
        self._restyle()


def open_windows() -> list[Window]:
    """More than one only after several have crashed."""
    return [each for each in QApplication.topLevelWidgets() if isinstance(each, Window) and each.isVisible()]


def introduce_application() -> None:
    # The Dock takes its icon from here, not from a window.
    QApplication.setWindowIcon(QIcon(str(ICON)))
    if sys.platform == "win32":
        # Or the taskbar files the window under Python, with Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Puzzlescope.Window")


def first_size(free: QSize) -> QSize:
    return _USUAL_SIZE.expandedTo(free * _SHARE_OF_LARGE_SCREEN).boundedTo(free - _LARGEST_FRAME)
