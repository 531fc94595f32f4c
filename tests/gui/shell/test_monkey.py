"""Thousands of random gestures. pytest-qt fails the test on any exception, and `launch` on any leak."""

import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QColorDialog, QFileDialog, QMenu, QMessageBox, QWidget

from core.teleporter.model.faults import start_faults
from core.teleporter.model.game import Game
from gui.kit.actions import flattened
from gui.kit.timers import repeating
from gui.services.jobs import Jobs
from tests.driver.events import LEFT, PLAIN, dialog, drag, wait, wheel
from tests.samples import ODD_PUZZLE, puzzle_path, rulebook_path

KEYS = [
    Qt.Key[f"Key_{name}"]
    for name in ("Left", "Right", "Up", "Down", "Space", "Return", "Escape", "Tab", "9", "H", "N", "S")
]
TEXTS = [
    ODD_PUZZLE,
    "junk",
    *(puzzle_path(name).read_text() for name in ("three-camps", "free-items", "unsolvable", "8x4-all-0")),
]
TEXTS += [rulebook_path(name).read_text() for name in ("example", "random-3", "carpet")]


class Monkey:
    def __init__(self, user, seed):
        self.user, self.rng = user, random.Random(seed)
        self.answering = repeating(user.window, 5, self.answer)
        self.answering.start()

    def answer(self):
        asked = QApplication.activeModalWidget()
        if isinstance(menu := QApplication.activePopupWidget(), QMenu):
            menu.close()
        elif isinstance(asked, QFileDialog | QColorDialog):
            asked.reject()
        elif isinstance(asked, QMessageBox):
            asked.button(QMessageBox.StandardButton.Discard).click()

    def leave(self):
        """A question that is still on its way would find nobody to answer it."""
        wait()
        while asked := dialog():
            asked.close()
        for jobs in self.user.window.findChildren(Jobs):
            jobs.cancel()
        wait()
        self.answering.stop()

    def click_somewhere(self):
        # The root is held until the click: with the wrapper of a popup that Qt made, PySide drops its children's.
        root = dialog() or self.user.window.centralWidget()
        widget = self.rng.choice([each for each in root.findChildren(QWidget) if each.isVisible()] or [root])
        QTest.mouseClick(widget, LEFT, PLAIN, self.point_in(widget))

    def point_in(self, widget):
        return QPoint(self.rng.randrange(max(widget.width(), 1)), self.rng.randrange(max(widget.height(), 1)))

    def gesture(self):
        rng, user, roll = self.rng, self.user, self.rng.random()
        page = user.window.current
        if dialog() and roll < 0.3:
            dialog().close()
        elif dialog() or roll < 0.25:
            self.click_somewhere()
        elif roll < 0.45:
            rng.choice(
                [
                    action
                    for action in flattened(user.window.menus.values())
                    if action.text() != "Quit" and not action.text().startswith(("Light", "Dark", "System"))
                ]
            ).trigger()
        elif roll < 0.6:
            QTest.keyClick(QApplication.focusWidget() or user.window, rng.choice(KEYS))
        elif roll < 0.63:
            user.paste(rng.choice(TEXTS))
        elif page is user.fractal:
            view = page.heatmap.viewport()
            if roll < 0.7:
                user.go_to_iteration(rng.choice([0, 1, 2, 3, 7, 18, 301, 10_000]))
            elif roll < 0.85:
                wheel(view, self.point_in(view), rng.uniform(-40, 60))
            else:
                drag(view, self.point_in(view), self.point_in(view), release=roll < 0.97)
        elif page.board.cards:
            one, other = (rng.randrange(len(page.board.cards)) for _ in range(2))
            user.drag_card(one, other if roll < 0.95 else self.point_in(page.board), release=rng.random() < 0.85)
        wait(rng.choice([0] * 30 + [40]))


@pytest.mark.parametrize("seed", range(3))
def test_random_gestures(launch, seed):
    user = launch(980, 520)  # the smallest window: most of the time goes in painting
    monkey, page, swaps_seen = Monkey(user, seed), user.teleporter, 0
    # Where a seed leads hangs on when background jobs end, so a walk goes on until it has played too.
    for made in range(1, 20_000):
        monkey.gesture()
        game = page.play.game
        assert Game(game.puzzle).after(game.swaps).state == game.state
        swaps_seen += bool(game.swaps)
        if not page.designing:
            assert (game.puzzle, start_faults(game.puzzle)) == (page.document.value, [])
            assert page.board_gestures.mode is None or page.board.groups == game.groups()
        assert "went wrong" not in user.message
        if made >= 1000 and swaps_seen:
            break
    monkey.leave()
    assert swaps_seen
