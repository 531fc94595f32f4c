"""What the window remembers between runs."""

import json
import os
from pathlib import Path
from typing import TypeVar

import msgspec
import platformdirs
from PySide6.QtCore import QSettings

SETTINGS_FORMAT = 1

Value = TypeVar("Value")


def home_folder() -> Path:
    return Path(os.environ.get("PUZZLESCOPE_HOME") or platformdirs.user_data_dir("Puzzlescope", appauthor=False))


class Settings:
    """Each value is JSON under a key of its own, so two windows, or a damaged line, affect only that one."""

    def __init__(self) -> None:
        self._store = QSettings(str(home_folder() / "settings.ini"), QSettings.Format.IniFormat)

    def get(self, key: str, default: Value, kind: object = None) -> Value:
        try:
            value: Value = msgspec.json.decode(str(self._store.value(key, "")), type=kind or type(default))
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return default
        return value

    def set(self, key: str, value: object) -> None:
        self._store.setValue("format", SETTINGS_FORMAT)
        if value is None:
            self._store.remove(key)
        else:
            self._store.setValue(key, json.dumps(value))

    def flush(self) -> None:
        self._store.sync()
