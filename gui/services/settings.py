"""What the window remembers between runs."""

import json
import os
from pathlib import Path
from typing import TypeVar

import msgspec
import platformdirs
from PySide6.QtCore import QSettings

SETTINGS_FORMAT = 2
_MOST_RECENT = 8

Value = TypeVar("Value")


def home_folder() -> Path:
    return Path(os.environ.get("PUZZLESCOPE_HOME") or platformdirs.user_data_dir("Puzzlescope", appauthor=False))


class Settings:
    """Each value is JSON under a key of its own, so two windows, or a damaged line, affect only that one."""

    def __init__(self) -> None:
        self._store = QSettings(str(home_folder() / "settings.ini"), QSettings.Format.IniFormat)
        # A newer release's settings are read, but left as they are: changes then last only while the window does.
        self.from_newer_release = self._stored_format() > SETTINGS_FORMAT
        self._unwritten: dict[str, str] = {}

    def get(self, key: str, default: Value, kind: object = None) -> Value:
        text = self._unwritten.get(key, str(self._store.value(key, "")))
        try:
            value: Value = msgspec.json.decode(text, type=kind or type(default))
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return default
        return value

    def set(self, key: str, value: object) -> None:
        text = json.dumps(msgspec.to_builtins(value))
        if self.from_newer_release:
            self._unwritten[key] = text
            return
        self._store.setValue("format", SETTINGS_FORMAT)
        if value is None:
            self._store.remove(key)
        else:
            self._store.setValue(key, text)

    @property
    def last_folder(self) -> Path:
        return Path(self.get("folder", str(Path.home())))

    @property
    def recent_files(self) -> list[str]:
        """The files and folders that were last opened or saved."""
        return self.get("recent", [], list[str])

    def add_recent(self, path: Path) -> None:
        whole = str(path.absolute())
        self.set("folder", str(path.absolute().parent))
        self.set("recent", [whole, *(name for name in self.recent_files if name != whole)][:_MOST_RECENT])

    def keys_under(self, group: str) -> list[str]:
        return [key for key in self._store.allKeys() if key.startswith(f"{group}/")]

    def flush(self) -> None:
        self._store.sync()

    def _stored_format(self) -> int:
        stored = str(self._store.value("format", ""))
        return int(stored) if stored.isdecimal() and len(stored) < 9 else SETTINGS_FORMAT
