"""Makes the README's pictures from the real app: `make pictures`."""

import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from resources import PUZZLES
from tests.driver.events import pixels, wait
from tests.driver.user import User

FOLDER = Path(__file__).parent / "pictures"


def screenshot(user: User) -> Image.Image:
    return Image.fromarray(pixels(user.window).astype("uint8"))


def fractal_pictures(user: User) -> None:
    user.menu("Dark")
    wait(100)
    screenshot(user).save(FOLDER / "fractal.png", optimize=True)
    state, heatmap, frames, durations = user.fractal.exploration, user.fractal.heatmap, [], []
    user.window.resize(1024, 660)
    for iteration in (0, 1, 2, 3, 6, 9, 12, 15, 18):
        state.go_to(iteration)
        frames.append(screenshot(user))
        durations.append(450)
    for _ in range(16):
        heatmap.look(heatmap.camera.zoomed(0.42, heatmap.view_size, state.side))
        frames.append(screenshot(user))
        durations.append(130)
    durations[-1] = 1500
    first, *rest = (frame.quantize(96, Image.Quantize.FASTOCTREE) for frame in frames)
    first.save(FOLDER / "zoom.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def teleporter_picture(user: User) -> None:
    user.window.resize(1280, 820)
    user.menu("Light")
    user.keys("Ctrl+2", "M")
    page = user.teleporter
    page.levels.open_bundled(next(entry for entry in PUZZLES if entry.file == "baggage-hub.toml"))
    *made, (lifted, partner) = user.findings().solution.steps[:5]
    for swap in made:
        user.drag_card(*swap)
    wait(400)
    user.drag_card(lifted, user.card(partner) + QPoint(70, 22), release=False)
    wait(400)
    screenshot(user).save(FOLDER / "teleporter.png", optimize=True)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as home:
        os.environ["PUZZLESCOPE_HOME"] = home
        application, user = QApplication([]), User(1280, 820)
        fractal_pictures(user)
        teleporter_picture(user)
        user.quit()
