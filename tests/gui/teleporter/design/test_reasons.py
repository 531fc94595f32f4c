from dataclasses import replace

from PySide6.QtTest import QTest

from core.teleporter import parse_puzzle
from core.teleporter.model.rules import Conflict
from core.teleporter.model.warnings import warnings_about
from gui.teleporter.board.feedback import Mark
from resources.levels import LEVELS
from tests.driver.events import until
from tests.samples import ROOT, puzzle_of


def rows(grid):
    return [grid.cell(row, 0) for row in range(grid.rows)]


def point_at(grid, row):
    grid.scrollTo(grid.model().index(row, 0))
    QTest.mouseMove(grid.viewport(), grid.box(row, 0).center())


def test_pointing_at_an_idea_lights_it_on_the_board(manor):
    known, ideas, board = manor.user.findings(), manor.tab("Ideas").list, manor.page.board
    assert (rows(ideas)[0].tag, manor.user.marked(Mark.HINT)) == ("CRUX", {"Van Helsing"})
    point_at(ideas, [cell.text for cell in rows(ideas)].index("Igor must make a detour to Tower."))
    until(lambda: manor.user.marked(Mark.HINT) == {"Igor"})
    assert (board.ghost.isVisible(), board.ghost.face.name) == (True, "Igor")
    assert manor.page.caption.text().startswith("Forced by “Werewolf can't be with Vampire”.")
    manor.keys("Down")
    assert manor.user.marked(Mark.HINT) == {manor.puzzle.items[item].name for item in known.ideas[1].items}
    manor.tab("Items")
    assert (manor.user.marked(Mark.HINT), board.ghost.isVisible()) == (set(), False)


def test_a_guard_is_measured_and_what_can_be_skipped_is_said(setter):
    puzzle = parse_puzzle((ROOT / "resources/puzzles/guards/half-time.toml").read_text())
    setter.page.document.open(puzzle)
    setter.figures()
    assert setter.panel.figures.note.text().endswith("In 6 swaps it can be won without the guard.")
    assert any(cell.note.endswith("Without its guard: 5 → 6 swaps") for cell in rows(setter.tab("Rules").list))
    assert rows(setter.tab("Ideas").list)[-1].text == "In 6 swaps it can be won without this guard."


def test_a_guard_that_never_matters_is_called_idle(manor):
    rules = manor.puzzle.rules
    guarded = (replace(rule, unless="Hunter") if rule == Conflict("Garlic", "Vampire") else rule for rule in rules)
    manor.page.document.change(replace(manor.puzzle, rules=tuple(guarded)))
    manor.figures()
    assert [cell.tag for cell in rows(manor.tab("Rules").list) if cell.tag] == ["IDLE GUARD"]


def test_an_impossible_puzzle_shows_its_cause_and_nothing_else(setter):
    setter.open("unsolvable")
    cause, puzzle = setter.user.findings().explanation.cause, setter.puzzle
    assert tuple(k for k, card in enumerate(setter.page.board.cards) if card.face.destination) == cause.items
    assert setter.panel.figures.reasons.text() == cause.sentence(puzzle)
    tagged = {cell.text: cell.tag for cell in rows(setter.tab("Rules").list) if cell.tag}
    assert tagged == {rule.sentence(puzzle.camps): "CAUSE" for rule in cause.rules}
    setter.user.menu("New puzzle")
    assert (setter.panel.figures.verdict.text(), "Impossible" in setter.page.caption.text()) == ("", False)


def test_faults_of_the_start_and_the_goal_are_listed_at_once(manor):
    changes = {"Igor": {"attribute": "Silver"}, "Wolfman": {"destination": 0}}
    items = tuple(replace(item, **changes.get(item.name, {})) for item in manor.puzzle.items)
    manor.page.document.change(replace(manor.puzzle, items=items))
    faults = manor.tab("Faults").list
    texts = [cell.text for cell in rows(faults)]
    openings = {"The start has a conflict", "The goal has a conflict", "The goal overfills Crypt"}
    assert {text.partition(":")[0] for text in texts} == openings
    assert manor.panel.figures.reasons.text().splitlines()[:-1] == [f"• {text}" for text in texts]
    point_at(faults, len(texts) - 1)
    until(lambda: manor.user.marked(Mark.CLASH) == {"Van Helsing", "Wolfman", "Garlic Bread"})
    assert manor.user.where("Wolfman") == "Crypt"


def test_the_ideas_of_an_earlier_puzzle_are_never_shown_on_another(manor):
    manor.figures()
    manor.tab("Ideas")
    manor.keys("Ctrl+End", "Up", "Up", "Ctrl+Tab")
    previews = []
    manor.page.designer.mode.changed.connect(lambda: previews.append(manor.page.designer.mode.preview))
    manor.page.document.open(puzzle_of("three-camps"))
    manor.figures()
    manor.keys("Ctrl+Shift+Tab")
    assert all(item < 6 for preview in filter(None, previews) for item in preview.feedback.cards)
    manor.page.document.open(replace(puzzle_of("manor"), items=()))
    assert (manor.panel.part("Ideas").list.rows, manor.page.designer.mode.preview) == (0, None)


def test_a_long_rule_is_wrapped_and_no_row_moves_as_the_effects_come_in(manor):
    long = Conflict("Garlic", "Vampire", "A hunter who has sworn to keep the peace between them")
    rules = manor.tab("Rules").list
    manor.page.document.change(replace(manor.puzzle, rules=(long, *manor.puzzle.rules[1:])))
    heights = list(map(rules.rowHeight, range(rules.rows)))
    manor.figures()
    assert list(map(rules.rowHeight, range(rules.rows))) == heights
    assert heights[0] > heights[1] + 30 and rules.height() == sum(heights)


def test_a_level_is_not_warned_about(setter):
    variant = next(puzzle for puzzle in (parse_puzzle(level.text()) for level in LEVELS) if warnings_about(puzzle))
    setter.page.document.open(variant)
    setter.figures()
    assert "shortest solution" in setter.panel.figures.note.text()
    assert "alert" not in [cell.glyph for cell in rows(setter.tab("Rules").list)]
