"""The window: its pages, their menus, and the way in for files."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from core.document import File
from core.files import naming, read_text
from core.kinds import kind_of
from gui.kit.actions import Actions, flattened
from gui.kit.dialogs import ask_file_to_open
from gui.kit.icons import retint
from gui.kit.layouts import column, divider, frame, row
from gui.kit.text import as_caption
from gui.kit.theme import CHOICES, apply_theme
from gui.kit.timers import single_shot
from gui.kit.widgets import segments
from gui.page import Page, Shell
from gui.services.recovery import Recovery
from gui.services.settings import Settings
from gui.shell.help import show_how_it_works, show_shortcuts
from gui.shell.pages import PAGES, PageEntry
from gui.shell.platform import first_size

_MOST_RECENT = 8
_CHORE_PAUSE_MS = 120


class Window(QMainWindow):
    ready = Signal()  # every page is built

    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings()
        self._theme = self.settings.get("theme", CHOICES[0])
        apply_theme(self, self._theme)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.setWindowTitle("Puzzlescope")
        self.setAcceptDrops(True)
        self.setMinimumSize(980, 520)
        self._pages: dict[PageEntry, Page] = {}
        self._recovery = Recovery(self)
        self._recovery.trouble.connect(self._complain)
        self._make = Actions(self, self._complain)
        self._make_actions()

        self._toolbars, self._stack = QStackedWidget(), QStackedWidget()
        header = frame(row(segments(self.page_actions), divider(), self._toolbars, margin=(10, 6)), "header")
        layout = column(header, self._stack, spacing=0)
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
        # The other pages are built once the first has been seen, in steps too short to be felt.
        self._chores: list[Callable[[], object]] = []
        for entry in (entry for entry in PAGES if entry != self._shown):
            self._chores += [partial(import_module, module) for module in entry.modules]
            self._chores += [partial(self._build, entry), partial(self.page, entry)]
        self._chores.append(self.ready.emit)
        self._next_chore = single_shot(self, _CHORE_PAUSE_MS, self._do_chore)
        self._next_chore.start()

    @property
    def current(self) -> Page:
        return self._pages[self._shown]

    def page(self, entry: PageEntry) -> Page:
        page = self._build(entry)
        if not self.isAncestorOf(page):
            self._toolbars.addWidget(page.toolbar)
            self._stack.addWidget(page)
            page.saved.connect(self._remember)
            page.recover(self._recovery)
        return page

    def show_page(self, entry: PageEntry) -> None:
        self._shown = entry
        page = self.page(entry)
        self._toolbars.setCurrentWidget(page.toolbar)
        self._stack.setCurrentWidget(page)
        self.page_actions[PAGES.index(entry)].setChecked(True)
        self.settings.set("page", entry.title)
        self._fill_menus()
        page.setFocus()

    def open_path(self, path: Path) -> None:
        self._make.attempt(lambda: self._open_file(path))

    def follow_theme(self, choice: str) -> None:
        self._theme = choice
        self._themes.entries[CHOICES.index(choice)].setChecked(True)  # type: ignore[union-attr]
        self._apply_theme()

    def report_crash(self, error: BaseException) -> None:
        self._complain(f"Something went wrong: {error!r}. Your work is still here.")
        self._recovery.flush()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self._open_data(event.mimeData(), "Dropped text")

    def closeEvent(self, event: QCloseEvent) -> None:
        for entry, page in list(self._pages.items()):
            page.finish_typing()
            if page.document.unsaved:
                self.show_page(entry)
            if not page.may_replace():
                event.ignore()
                return
        self._next_chore.stop()
        for page in self._pages.values():
            page.document.discard_edits()
            page.stop_jobs()
        self._remember_geometry()
        self.settings.flush()
        self._recovery.close()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._remember_geometry()

    def _remember_geometry(self) -> None:
        self.settings.set("geometry", bytes(self.saveGeometry().toBase64().data()).decode())

    def _build(self, entry: PageEntry) -> Page:
        if entry not in self._pages:
            page_class = getattr(import_module(entry.modules[-1]), entry.class_name)
            self._pages[entry] = page_class(Shell(self.settings, self._open, self._paste))
        return self._pages[entry]

    def _do_chore(self) -> None:
        self._chores.pop(0)()
        if self._chores:
            self._next_chore.start()

    def _make_actions(self) -> None:
        make, keys = self._make, QKeySequence.StandardKey
        self._open = make.plain("Open…", self._ask_to_open, keys.Open, "folder-open-outline")
        # Only this very name gives it the role by which a Mac's file dialogs take ⌘V.
        self._paste = make.plain("Paste", self._open_clipboard, keys.Paste, "content-paste")
        self._paste.setToolTip(self._paste.toolTip().replace("Paste", "Paste a rulebook, a puzzle or a log"))
        self.page_actions = make.choice(
            [entry.title for entry in PAGES],
            lambda k: self.show_page(PAGES[k]),
            0,
            [f"Ctrl+{k + 1}" for k in range(len(PAGES))],
            [entry.icon for entry in PAGES],
        )
        chosen = CHOICES.index(self._theme) if self._theme in CHOICES else 0
        self._themes = make.submenu("Theme", make.choice(CHOICES, self._choose_theme, chosen), "theme-light-dark")
        self._recent = make.submenu("Open recent", [], "history")
        self._recent.popup.aboutToShow.connect(self._list_recent)
        self._quit = make.plain("Quit", self.close, "Ctrl+Q")
        self._dismiss = make.plain("Dismiss the message", lambda: self.current.banner.hide(), "Ctrl+.")
        self._help = [
            make.plain("How it works", lambda: show_how_it_works(self, self._shown.title), "F1", "help-circle-outline"),
            make.plain("Keyboard shortcuts", self._show_shortcuts, "Ctrl+/", "keyboard-outline"),
        ]

    def _fill_menus(self) -> None:
        page = self.current
        own, menus = page.menus, self.menus
        menus["File"].set_entries([self._open, self._recent, *own["File"], None, self._quit])
        menus["Edit"].set_entries([page.undo, page.redo, None, self._paste, None, *own["Edit"]])
        menus["View"].set_entries([*self.page_actions, None, *own["View"], None, self._dismiss, self._themes])
        menus["Go"].set_entries(own["Go"])
        menus["Go"].setText(self._shown.go_menu)
        menus["Help"].set_entries(self._help)

    def _show_shortcuts(self) -> None:
        show_shortcuts(self, self.current.gestures, flattened(self.menus.values()))

    def _complain(self, text: str) -> None:
        self.current.banner.complain(text)

    def _choose_theme(self, number: int) -> None:
        self.settings.set("theme", CHOICES[number])
        for window in open_windows():
            window.follow_theme(CHOICES[number])

    def _apply_theme(self) -> None:
        for entry in list(self._pages):
            self.page(entry)  # one that is built but not yet in the window would keep its old icons
        # Restyling and repainting each get a turn of the event loop: together they would be felt.
        self.setUpdatesEnabled(False)
        apply_theme(self, self._theme)
        QTimer.singleShot(5, self, self._repaint_in_theme)

    def _repaint_in_theme(self) -> None:
        retint(self)
        self.setUpdatesEnabled(True)

    def _ask_to_open(self) -> None:
        if path := ask_file_to_open(
            self, "Open a rulebook or puzzle", Path(self.settings.get("folder", str(Path.home())))
        ):
            self.open_path(path)

    def _open_clipboard(self) -> None:
        self._open_data(QApplication.clipboard().mimeData() or QMimeData(), "Pasted text")

    def _open_data(self, data: QMimeData, name: str) -> None:
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if files:
            self.open_path(files[0])
        else:
            self._make.attempt(lambda: self._open_text(data.text(), name, None))

    def _open_file(self, path: Path) -> None:
        likely = next((entry for entry in PAGES if path.suffix.lower() in entry.extensions), self._shown)
        if self.page(likely).take_file(path):
            self.show_page(likely)
            return
        text = read_text(path)
        file = File(path.absolute(), text) if str(path) != "-" and path.is_file() else None
        if self._open_text(text, path.name, file, likely) and file:
            self.current.folder = file.path.parent
            self._remember(path)

    def _open_text(self, text: str, name: str, file: File | None, likely: PageEntry | None = None) -> bool:
        """On the page of its kind. A text of no known kind is for the `likely` page, or the present one."""
        kind = kind_of(text)
        entry = next((entry for entry in PAGES if entry.kind == kind), likely or self._shown)
        with naming(name):
            opened = self.page(entry).open_text(text, name, file)
        if opened:
            if entry != self._shown:
                self.current.banner.hide()
            self.show_page(entry)
        return opened

    def _remember(self, path: Path) -> None:
        whole = str(path.absolute())
        self.settings.set("folder", str(path.absolute().parent))
        self.settings.set("recent", [whole, *(name for name in self._recent_files() if name != whole)][:_MOST_RECENT])

    def _recent_files(self) -> list[str]:
        return self.settings.get("recent", [], list[str])

    def _list_recent(self) -> None:
        outdated, entries = flattened([self._recent]), []
        for path in map(Path, self._recent_files()):
            caption = f"{as_caption(path.name)}  —  {as_caption(path.parent.name)}"
            entries.append(self._make.plain(caption, partial(self.open_path, path)))
        if not entries:
            entries.append(QAction("Nothing yet", self))
            entries[0].setEnabled(False)
        self._recent.set_entries(entries)
        for action in outdated:
            action.deleteLater()


def open_windows() -> list[Window]:
    """More than one only after several have crashed."""
    return [each for each in QApplication.topLevelWidgets() if isinstance(each, Window) and each.isVisible()]
