"""What the board shows besides the state: ghosts, tempting ways, causes and letters."""

from dataclasses import replace
from itertools import pairwise, product

import pytest
from PySide6.QtCore import QLineF

from core.teleporter import parse_puzzle
from core.teleporter.design.editing import add_camp
from core.teleporter.model.game import Game
from core.teleporter.model.swaps import Objection, swapped
from core.teleporter.reasons.cause import Cause
from core.teleporter.reasons.hints import TemptingWay
from gui.teleporter.board.feedback import Feedback, Ghost, Mark
from gui.teleporter.board.view import Board
from resources.levels import level_named
from tests.driver.events import pixels, until, wait


def level(name, **changes):
    return replace(parse_puzzle(level_named(name).text()), **changes)


def show(board, puzzle, letters=None):
    board.show_groups(puzzle, Game(puzzle).groups(), letters)
    wait()
    return puzzle


@pytest.fixture
def board(qtbot):
    qtbot.addWidget(board := Board())
    board.resize(760, 430)
    board.show()
    return board


def drawn_state(board):
    until(lambda: not any(card.flight.running for card in board.cards))
    return tuple(
        next(k for k, camp in enumerate(board.camps) if camp.rect.contains(card.pos())) for card in board.cards
    )


WAY = TemptingWay(((2, 5),), (2, 1), Objection("No"))  # in Three camps


def test_a_ghost_stands_on_its_camp_and_leaves_no_trace(board):
    show(board, level("three-camps"))
    before = pixels(board)
    board.show_feedback(Feedback(caption="Over it").over(Feedback(ghost=Ghost(2, 0))))
    assert [camp.rect.intersects(board.ghost.place) for camp in board.camps] == [True, False, False]
    assert board.sceneRect().contains(board.ghost.place) and (pixels(board) != before).any()
    board.show_feedback(Feedback())
    assert (pixels(board) == before).all()


@pytest.mark.parametrize("name", ["three-camps", "ring-road", "long-evening"])
def test_the_arrow_to_a_ghost_stays_in_view_and_crosses_no_other_card(board, name):
    puzzle = show(board, level(name))
    board.resize(900, 700)
    wait()
    for item, camp in product(range(len(puzzle.items)), range(len(puzzle.camps))):
        board.show_feedback(Feedback(ghost=Ghost(item, camp)))
        points = [QLineF(*ends).pointAt(k / 20) for ends in pairwise(board.ghost.arc) for k in range(21)]
        crossed = {k for k in range(len(puzzle.items)) if any(map(board.seat_rect(k).contains, points))}
        assert crossed <= {item} and all(map(board.sceneRect().contains, points)), (item, camp)


def test_a_tempting_way_is_acted_out_and_taken_back(board):
    puzzle = show(board, level("three-camps"))
    way, groups = WAY, board.groups
    board.show_feedback(Feedback(tempting=way))
    board.rehearsal.clock.timeout.emit()
    assert (drawn_state(board), board.groups) == (swapped(puzzle.start, way.swaps[0]), groups)
    board.rehearsal.clock.setInterval(0)
    until(lambda: not board.rehearsal.clock.isActive())
    board.show_feedback(Feedback(tempting=way))
    assert (drawn_state(board), len(board.rehearsal.arcs), board.rehearsal.clock.isActive()) == (puzzle.start, 2, False)


@pytest.mark.parametrize("beats", [1, 2])
@pytest.mark.parametrize("then", ["nothing", "resize", "another puzzle"])
def test_an_interrupted_way_leaves_nothing_out_of_place(board, beats, then):
    puzzle = show(board, level("three-camps"))
    board.show_feedback(Feedback(tempting=WAY))
    for _ in range(beats):
        board.rehearsal.clock.timeout.emit()
    if then == "resize":
        board.resize(400, 700)
    elif then == "another puzzle":
        puzzle = show(board, level("lost-post"))
    board.show_feedback(Feedback())
    assert drawn_state(board) == puzzle.start and not board.rehearsal.isVisible()
    assert all((card.pos(), card.scale()) == (card.seat, 1) for card in board.cards)


def test_a_cause_hides_other_goals_and_bans_and_moves_nothing(board):
    puzzle = show(board, level("bedtime-on-the-farm"))
    before, seats = pixels(board), [card.seat for card in board.cards]
    board.show_feedback(Feedback(cause=Cause(puzzle.rules[:1], (0,))))
    assert [card.face.name for card in board.cards if card.face.destination] == ["Billy Goat"]
    assert [camp.name for camp in board.camps if camp.face.bans] == ["Orchard"]
    assert [card.face.name for card in board.cards if card.mark is Mark.DIMMED] == ["Wheelbarrow", "Sow", "Piglet"]
    assert [card.seat for card in board.cards] == seats
    board.show_feedback(Feedback())
    assert (pixels(board) == before).all()


@pytest.mark.parametrize("name", ["three-camps", "long-evening", "apprentice", "eight-puzzle"])
def test_every_entry_of_a_strip_looks_different_and_moves_no_card(board, name):
    puzzle = show(board, level(name, answer="WORD"))
    seats, pictures = [card.seat for card in board.cards], {pixels(board).tobytes()}
    for entry in ("A", "WOW", "", None):
        show(board, puzzle, [entry] * len(puzzle.items))
        pictures.add(pixels(board).tobytes())
    assert (len(pictures), [card.seat for card in board.cards]) == (5, seats)
    assert "Card 2 has no letter left" in board.cards[1].toolTip()


def test_a_guard_that_is_also_the_carrier_keeps_its_shield(board):
    show(board, level("special-delivery"))
    card, plain = board.cards[0], pixels(board)
    card.set_face(card.face._replace(guard=True), card.form, card.rect.width())
    assert card.face.carrier and (pixels(board) != plain).any()


def test_adding_a_camp_leaves_the_others_on_their_sides(board):
    puzzle = show(board, level("ring-road", camp_looks=()))
    sides = []
    for each in (puzzle, add_camp(puzzle)):
        show(board, each)
        foundry, nursery, belfry, market = (camp.rect.center().x() for camp in board.camps[1:5])
        sides.append(foundry + nursery > belfry + market)
    assert sides == [True, True]
