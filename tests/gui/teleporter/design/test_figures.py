from core.teleporter.model.game import Game
from tests.samples import puzzle_path


def test_figures_follow_each_edit_and_undo(manor):
    assert manor.figures() == ["14", "144", "1", "Medium"]
    assert manor.panel.figures.note.text() == "15,104 shortest solutions\n632 reachable states"
    manor.click(manor.tab("Rules").list, 2, 1)
    assert manor.figures()[0] == "5"
    manor.user.press("Undo")
    assert manor.figures()[0] == "14"


def test_an_unfinished_design_is_marked_and_cannot_be_played(setter):
    setter.user.drag_card("Squid", setter.user.camp("Beta"))
    table = setter.tab("Items")
    marked = {table.cell(row, 0).text for row in range(6) if table.cell(row, 2).glyph == "alert"}
    assert marked == {"Squid Ink", "Ramen Noodles"}
    assert (setter.panel.figures.note.text().startswith("Unfinished"), setter.figures()[0]) == (True, "–")
    setter.user.press("Play")
    assert (setter.page.designing, "start has a conflict" in setter.user.message) == (True, True)


def test_an_overfull_goal_says_why(setter):
    setter.user.press("Goal")
    setter.user.drag_card("Quantum", setter.user.camp("Alpha"))
    assert "overfills Alpha" in setter.panel.figures.note.text()


def test_counting_stops_by_itself_and_goes_on_when_asked(setter):
    setter.user.paste(puzzle_path("4x3-all-0").read_text().replace("conflicts =", "# "))
    setter.figures()
    assert "\nOver " in setter.panel.figures.note.text()
    setter.user.press("Count all")
    setter.figures()
    assert "\n369,600 reachable states" in setter.panel.figures.note.text()


def test_stepping_through_plans_shows_where_two_differ_and_each_swap_on_the_board(manor):
    plans, tab = manor.user.findings().measures.examples, manor.tab("Plans")
    manor.user.press("Next plan")
    manor.user.press("Next plan")
    assert (tab.position.text(), tab.other.currentText()) == ("Plan 3 of the first 20", "Against plan 2")
    tags = [tab.list.cell(row, 1).tag for row in range(tab.list.rows)]
    own = plans[2].not_in(plans[1])
    assert own and tuple(k for k, tag in enumerate(tags) if tag == "ONLY IN 3") == own
    assert tags[15:] == ["ONLY IN 2"] * len(own)
    manor.click(tab.list, 1, 1)
    assert manor.page.board.groups == Game(manor.puzzle, plans[2].swaps[:2]).groups()
    manor.tab("Items")
    assert (manor.page.board.groups, manor.page.document.unsaved) == (Game(manor.puzzle).groups(), False)
