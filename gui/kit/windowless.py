"""Lets a worker process paint text and pictures."""

import sys

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication


def start_qt(font_family: str) -> None:
    if not QApplication.instance():
        # On Windows, the off-screen platform knows none of the system's fonts.
        QApplication(["puzzlescope", "-platform", "windows" if sys.platform == "win32" else "offscreen"])
        QApplication.setFont(QFont(font_family))
