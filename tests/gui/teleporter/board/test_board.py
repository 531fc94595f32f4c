import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QNativeGestureEvent, QPainter, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.teleporter.looks.colours import camp_colour
from gui.teleporter.board import pieces
from gui.teleporter.board.art.camps_and_links import draw_camp
from gui.teleporter.board.art.cards import draw_card
from tests.driver.board import WIN
from tests.driver.events import LEFT, PLAIN, drag, left_on_screen, pixels, pixels_of, until, wheel
from tests.samples import puzzle_path
from tests.twins.teleporter import random_puzzle


def colours_on(board, rect):
    """The camps whose colours show in a part of the board."""
    x, y, width, height = board.mapFromScene(rect).boundingRect().getRect()
    part = pixels(board)[y : y + height, x : x + width]
    solids = [QColor(camp_colour(camp, dark=False).solid).getRgb()[:3] for camp in range(len(board.camps))]
    return [camp for camp, solid in enumerate(solids) if (part == solid).all(axis=2).sum() > 100]


def test_a_card_wears_its_destinations_colour_until_it_is_home(user, page):
    board = page.board
    assert [colours_on(board, board.seat_rect(item)) for item in range(6)] == [[2], [2], [], [], [0], [0]]
    for swap in WIN:
        user.drag_card(*swap)
    until(lambda: [colours_on(board, camp.rect) for camp in board.camps] == [[0], [1], [2]])


@pytest.mark.parametrize("name", ["three-camps", "eight-hardest", "8x4-all-0"])
def test_a_dragged_card_never_covers_its_target(user, page, name):
    user.drop(puzzle_path(name))
    board = page.board
    user.drag_card(0, 1, release=False)
    for item in range(1, 6):
        seat = board.seat_rect(item)
        for point in (seat.center(), seat.topLeft() + QPointF(1, 1), seat.bottomRight() - QPointF(1, 1)):
            QTest.mouseMove(board.viewport(), board.mapFromScene(point))
            assert board.token.isVisible() and not board.token.mapRectToScene(board.token.rect).intersects(seat)
    QTest.mouseRelease(board.viewport(), LEFT, PLAIN, QPoint(1, 1))
    assert not board.token.isVisible()


def test_a_swapped_card_goes_through_the_link(user, page):
    user.drag_card("Quantum", "Sonic")
    until(lambda: not any(card.flight.running for card in page.board.cards))
    page.undo.trigger()
    card, link = page.board.cards[2], page.board.links[1, 2].path
    distances = []
    for time in range(0, card.flight.duration(), 5):
        card.flight.setCurrentTime(time)
        distances.append((card.sceneBoundingRect().center() - link.pointAtPercent(0.5)).manhattanLength())
    assert (min(distances) < 8, user.where("Quantum"), card.scale()) == (True, "Beta", 1)


def test_an_arrangement_that_nobody_saw_is_not_kept(user):
    board = user.teleporter.board
    user.window.grab()  # lays out the hidden page, at a size that it is never shown at
    user.press("Teleporter")
    assert board.camps[0].rect.top() == board.camps[1].rect.top()


def test_the_largest_board_fits_zooms_and_pans(user, page):
    user.paste(random_puzzle(1, [4] * 16, "ring"))
    board, middle = page.board, page.board.rect().center()
    assert all(board.rect().contains(board.mapFromScene(camp.rect).boundingRect()) for camp in board.camps)
    assert (scale := board.transform().m11()) > 0.7
    wheel(board.viewport(), middle, 5)
    before = user.card(0)
    drag(board.viewport(), middle, middle + QPoint(40, 30))
    assert (board.transform().m11() > 1.9 * scale, user.card(0) - before) == (True, QPoint(40, 30))


def test_a_pinch_zooms_about_the_fingers(user, page):
    board, at = page.board, QPointF(user.card("Ramen"))
    scale, kind = board.transform().m11(), Qt.NativeGestureType.ZoomNativeGesture
    pinch = QNativeGestureEvent(kind, QPointingDevice.primaryPointingDevice(), 2, at, at, at, 0.5, QPointF())
    QApplication.sendEvent(board.viewport(), pinch)
    assert board.transform().m11() == pytest.approx(1.5 * scale)
    assert (QPointF(user.card("Ramen")) - at).manhattanLength() <= 3


def test_text_beside_the_board_grows_with_a_large_window(user, page):
    def heights():
        return np.array([page.caption.fontMetrics().height(), page.play_panel.rules.height()])

    usual = heights()
    user.window.resize(2560, 1440)
    until(lambda: (heights() > 1.3 * usual).all())


def painted_directly(board):
    image = QImage(board.viewport().size(), QImage.Format.Format_RGBX8888)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(board.viewportTransform())
        board.drawBackground(painter, board.mapToScene(image.rect()).boundingRect())
        for piece in (*board.camps, *board.cards):
            painter.setTransform(piece.sceneTransform() * board.viewportTransform())
            piece.draw(painter)
    return pixels_of(image)


def test_a_large_board_is_drawn_over_several_frames_and_ends_up_exact(user, page, monkeypatch):
    board, drawn = page.board, []
    monkeypatch.setattr(pieces, "draw_card", lambda *card: drawn.append(draw_card(*card)))
    monkeypatch.setattr(pieces, "draw_camp", lambda *camp: drawn.append(draw_camp(*camp)))
    for change in (
        lambda: user.paste(random_puzzle(1, [4] * 16, "ring")),
        lambda: user.window.resize(1200, 760),
        lambda: user.menu("Dark"),
    ):
        drawn.clear()
        change()
        until(lambda: len(drawn) >= 64 + 16)  # unasked
        until(lambda: (abs(pixels(board) - painted_directly(board)) > 40).mean() < 0.001)
        until(lambda: abs(left_on_screen(board) - pixels(board)).max() <= 40)
    drawn.clear()
    board.zoom_by(1.1)
    board.grab()  # the first frame goes to the background
    board.grab()
    assert 0 < len(drawn) < 32


def test_a_carried_camp_leaves_no_link_behind(page):
    board = page.board
    x, y = board.mapFromScene(board.links[0, 2].path.pointAtPercent(0.5)).toTuple()
    shades = []
    for by in (QPointF(), QPointF(400, 0), QPointF()):
        board.carry_camp(2, by)
        shades.append(np.ptp(pixels(board)[y - 6 : y + 6, x - 6 : x + 6], axis=(0, 1)).max())
    assert shades[0] == shades[2] > shades[1] == 0
