"""Actions: each is declared once, and serves a menu, a shortcut and perhaps a button."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from core.errors import InputError
from gui.kit.icons import set_icon

Keys = str | QKeySequence.StandardKey
Entries = Sequence[QAction | None]  # None is a separator


class Actions:
    """Makes the actions of one owner. Bad input in any of them goes to `complain`."""

    def __init__(self, owner: QWidget, complain: Callable[[str], None]) -> None:
        self._owner, self._complain = owner, complain

    def attempt(self, run: Callable[[], object]) -> bool:
        try:
            run()
        except InputError as error:
            self._complain(str(error))
            return False
        return True

    def plain(self, text: str, run: Callable[[], object], keys: Keys = "", icon: str = "", short: str = "") -> QAction:
        """`keys` may hold several shortcuts, parted by `; `. `short` is the text on a button."""
        action = QAction(text, self._owner)
        if keys:
            action.setShortcuts(QKeySequence.listFromString(_for_platform(keys)) if isinstance(keys, str) else keys)
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(text.rstrip("…") + (f"  ({shortcut})" if shortcut else ""))
        if short:
            action.setIconText(short)
        if icon:
            set_icon(action, icon)
        action.triggered.connect(lambda: self.attempt(run))
        return action

    def switch(
        self, text: str, run: Callable[[bool], object], keys: Keys = "", icon: str = "", *, on: bool = False
    ) -> QAction:
        action: QAction = self.plain(text, lambda: run(action.isChecked()), keys, icon)
        action.setCheckable(True)
        action.setChecked(on)
        return action

    def choice(
        self,
        texts: Sequence[str],
        run: Callable[[int], object],
        chosen: int,
        keys: Sequence[str] = (),
        icons: Sequence[str] = (),
    ) -> list[QAction]:
        """Switches of which exactly one is on. `run` gets its place."""
        group = QActionGroup(self._owner)
        for k, text in enumerate(texts):
            action = self.switch(text, lambda _, k=k: run(k), keys[k] if keys else "", on=k == chosen)  # type: ignore[misc]
            group.addAction(action)
            if icons:
                action.setProperty("filled", True)
                action.setIconVisibleInMenu(False)
                set_icon(action, icons[k])
        return group.actions()

    def submenu(self, text: str, entries: Entries, icon: str = "") -> "Submenu":
        action = Submenu(text, self._owner, entries)
        if icon:
            set_icon(action, icon)
        return action


class Submenu(QAction):
    """Keeps its entries, because asking an action for its `menu()` makes PySide 6.8 delete both."""

    def __init__(self, text: str, owner: QWidget, entries: Entries) -> None:
        super().__init__(text, owner)
        self.popup = QMenu(text, owner)
        self.setMenu(self.popup)
        self.set_entries(entries)

    def set_entries(self, entries: Entries) -> None:
        self.entries = entries
        # Not `clear()`, after which PySide takes the actions for deleted.
        for action in self.popup.actions():
            self.popup.removeAction(action)
            if action.isSeparator():
                action.deleteLater()
        for entry in entries:
            if entry:
                # With no icon at all, its text would start further left than the others'.
                if entry.icon().isNull() and not entry.isCheckable():
                    set_icon(entry, "blank")
                self.popup.addAction(entry)
            else:
                self.popup.addSeparator()


def _for_platform(keys: str) -> str:
    """On a Mac, Alt with a digit types a character: # on a UK keyboard."""
    return re.sub(r"(?<!\+)\bAlt\+(\d)", r"Ctrl+Alt+\1", keys) if sys.platform == "darwin" else keys


def flattened(entries: Iterable[QAction | None]) -> list[QAction]:
    """With the actions of submenus in their place."""
    found = []
    for action in filter(None, entries):
        found += flattened(action.entries) if isinstance(action, Submenu) else [action]
    return found
