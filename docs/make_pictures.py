"""Makes the README's pictures from the real app: `make pictures`."""

import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from main import main
from resources.levels import level_named
from tests.driver.events import pixels, wait
from tests.driver.user import User
from tests.samples import ROOT

FOLDER = Path(__file__).parent / "pictures"


def screenshot(user: User) -> Image.Image:
    return Image.fromarray(pixels(user.window).astype("uint8"))


def fractal_pictures(user: User) -> None:
    user.menu("Dark")
    user.keys("Alt+3")
    wait(300)
    screenshot(user).save(FOLDER / "fractal.png", optimize=True)
    view = "-n", "18", "--region", "0,594,2187,999", "--size", "876"
    main(
        ["render", str(ROOT / "resources/rulebooks/persian-rug.txt"), *view, "--zoom", "-o", str(FOLDER / "zoom.webp")]
    )


def teleporter_picture(user: User) -> None:
    user.window.resize(1280, 820)
    user.menu("Light")
    user.keys("Ctrl+2", "M")
    page = user.teleporter
    page.levels.open_level(level_named("dragons"))
    for swap in user.findings().solution.steps[:4]:
        user.drag_card(*swap)
    QTest.mouseMove(page.board.viewport(), QPoint(2, 2))
    wait(1500)
    screenshot(user).save(FOLDER / "teleporter.png", optimize=True)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as home:
        os.environ["PUZZLESCOPE_HOME"] = home
        application, user = QApplication([]), User(1280, 820)
        fractal_pictures(user)
        teleporter_picture(user)
        user.quit()
