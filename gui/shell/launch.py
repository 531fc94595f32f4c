"""Starting Qt, or saying in one message why it cannot start."""

import os
import signal
import sys
from pathlib import Path

from core.commands.terminal import BAD_INPUT
from core.errors import InputError

_LIBRARIES = (
    "On Debian or Ubuntu, install Qt's system libraries with: sudo apt install libegl1 libgl1 libdbus-1-3 "
    "libfontconfig1 libglib2.0-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)
_NO_DISPLAY = (
    "There is no display to open a window on. Run this on a desktop, over ssh -X, or under xvfb-run "
    "(sudo apt install xvfb). The commands need no display: see puzzlescope --help."
)


def open_window(path: Path | None) -> int:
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

    from gui.shell.window import Window

    window = Window()
    sys.excepthook = window.report_crash
    # Python's own handler would wait for the next event. Unsaved work is in its draft already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    if path:
        window.open_path(path)
    return application.exec()


def _why_no_window(said: list[str]) -> str:
    if not sys.platform.startswith("linux"):
        return f"Qt cannot open a window: {' '.join(said)}"
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not has_display or any("could not connect to display" in message for message in said):
        return _NO_DISPLAY
    return f"Qt cannot open a window. {_LIBRARIES}"
