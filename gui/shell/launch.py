"""Starting Qt, or saying in one message why it cannot start."""

import gc
import os
import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from core.commands.terminal import BAD_INPUT
from core.errors import InputError

if TYPE_CHECKING:
    from gui.shell.window import Window

_CASCADE = 28
_LIBRARIES = (
    "On Debian or Ubuntu, install Qt's system libraries with: sudo apt install libegl1 libgl1 libdbus-1-3 "
    "libfontconfig1 libglib2.0-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)
_NO_DISPLAY = (
    "There is no display to open a window on. Run this on a desktop, over ssh -X, or under xvfb-run "
    "(sudo apt install xvfb). The commands need no display: see puzzlescope --help."
)


def open_window(path: Path | None) -> int:
    gc.disable()
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise InputError(f"Qt cannot be loaded ({error}). {_LIBRARIES}") from None

    said: list[str] = []

    def before_abort(kind: QtMsgType, _context: object, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(f"puzzlescope: {_why_no_window(said)}", file=sys.stderr, flush=True)
            os._exit(BAD_INPUT)

    qInstallMessageHandler(before_abort)
    application = QApplication(["Puzzlescope"])
    qInstallMessageHandler(None)
    # Some builds of Qt do not abort, but fall back to a window that nobody can see.
    if application.platformName() == "offscreen" and not os.environ.get("QT_QPA_PLATFORM"):
        raise InputError(_why_no_window(said))

    # Python's own handler would wait for the next event. Unsaved work is in its draft already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.excepthook = _report_crash
    windows = show_windows()
    for window in windows:
        window.ready.connect(settle_memory)
    if path:
        windows[0].opening.open_path(path)
    return application.exec()


def show_windows() -> list["Window"]:
    """One, and one more for each further window that crashed."""
    from gui.services.recovery import crashed_windows
    from gui.shell.window import Window, introduce_application

    introduce_application()
    windows = [Window() for _ in range(max(1, crashed_windows()))]
    for behind, window in reversed(list(enumerate(windows))):
        if behind:
            window.setGeometry(window.geometry().adjusted(behind * _CASCADE, behind * _CASCADE, 0, 0))
        window.show()
    return windows


def settle_memory() -> None:
    """What was loaded at launch stays for good. Looking it over for garbage would stall some gesture by 25 ms."""
    gc.freeze()
    gc.enable()


def _report_crash(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    from gui.shell.window import open_windows

    traceback.print_exception(kind, error, trace)
    for window in open_windows():
        window.report_crash(error)


def _why_no_window(said: list[str]) -> str:
    if not sys.platform.startswith("linux"):
        return f"Qt cannot open a window: {' '.join(said)}"
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not has_display or any("could not connect to display" in message for message in said):
        return _NO_DISPLAY
    return f"Qt cannot open a window. {_LIBRARIES}"
