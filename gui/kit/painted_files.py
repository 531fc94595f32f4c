"""PNG and PDF files that Qt paints, also in a worker process."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QFont, QImage, QPdfWriter
from PySide6.QtWidgets import QApplication

from core.files import replacing


def start_qt(font_family: str) -> None:
    """Lets a process without a window paint text."""
    if not QApplication.instance():
        # On Windows, the off-screen platform knows none of the system's fonts.
        QApplication(["puzzlescope", "-platform", "windows" if sys.platform == "win32" else "offscreen"])
        QApplication.setFont(QFont(font_family))


def write_png(path: Path, image: QImage) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG", 80)  # type: ignore[call-overload]
    with replacing(path) as file:
        file.write(buffer.data().data())


def painted_pdf(paint: Callable[[QPdfWriter], None]) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Puzzlescope")
    paint(writer)
    # Qt 6.8.0 ends the file's information with "2" for ">>". The mend keeps the length, and so all offsets.
    return bytes(buffer.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped/False\n>>\n", 1)
