"""What desktops need to be told, and the room that they leave."""

import ctypes
import sys

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from resources import ICON

_USUAL_SIZE = QSize(1320, 820)
_SHARE_OF_LARGE_SCREEN = 0.72
# `resize` leaves out the frame, whose size is not known before the window shows.
_LARGEST_FRAME = QSize(16, 48)


def introduce_application() -> None:
    # The Dock takes its icon from here, not from a window.
    QApplication.setWindowIcon(QIcon(str(ICON)))
    if sys.platform == "win32":
        # Or the taskbar files the window under Python, with Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Puzzlescope.Window")


def first_size(free: QSize) -> QSize:
    return _USUAL_SIZE.expandedTo(free * _SHARE_OF_LARGE_SCREEN).boundedTo(free - _LARGEST_FRAME)
