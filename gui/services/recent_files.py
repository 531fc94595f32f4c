"""The files and folders that were last opened or saved."""

from pathlib import Path

from gui.services.settings import Settings

_MOST_RECENT = 8


def recent_files(settings: Settings) -> list[str]:
    return settings.get("recent", [], list[str])


def remember_recent(settings: Settings, path: Path) -> None:
    whole = str(path.absolute())
    settings.set("folder", str(path.absolute().parent))
    settings.set("recent", [whole, *(name for name in recent_files(settings) if name != whole)][:_MOST_RECENT])
