from core.teleporter.model.game import Game
from tests.driver.events import until
from tests.samples import puzzle_of


def test_figures_follow_each_edit_and_undo(manor):
    assert manor.figures() == ["14", "144", "1", "Medium"]
    assert manor.panel.figures.note.text().splitlines() == [
        "Its 15,104 shortest solutions come down to 144 sets of swaps.",
        "Every win within 2 swaps of par uses the crux.",
    ]
    manor.click(manor.tab("Rules").list, 2, 1)
    assert manor.figures()[0] == "5"
    manor.user.press("Undo")
    assert manor.figures()[0] == "14"


def test_an_unfinished_design_is_marked_and_cannot_be_played(setter):
    setter.user.drag_card("Squid", setter.user.camp("Beta"))
    table = setter.tab("Items")
    marked = {table.cell(row, 0).text for row in range(6) if table.cell(row, 2).glyph == "alert"}
    assert marked == {"Squid Ink", "Ramen Noodles"}
    assert (setter.panel.figures.verdict.text(), setter.figures()[0]) == ("Unfinished: 2 faults", "–")
    setter.user.press("Play")
    assert (setter.page.designing, "start has a conflict" in setter.user.message) == (True, True)


def test_an_overfull_goal_says_why(setter):
    setter.user.press("Goal")
    setter.user.drag_card("Quantum", setter.user.camp("Alpha"))
    assert "overfills Alpha" in setter.panel.figures.reasons.text()


def test_a_search_that_was_stopped_goes_on_when_asked(setter):
    setter.page.document.open(puzzle_of("manor"))
    setter.page.surveyor.jobs.cancel()
    assert setter.figures()[0] == "–"
    setter.user.press("Go on")
    until(lambda: setter.panel.figures.values["Swaps"].text() == "14")


def test_an_empty_or_unlinked_camp_is_pointed_out(manor):
    camps = manor.tab("Camps").table
    manor.user.press("Add a camp")
    manor.type("Cellar\n")
    assert manor.panel.figures.note.text().startswith("“Cellar” is empty")
    assert [camps.cell(row, 1).glyph for row in range(5)] == [""] * 4 + ["alert"]
    for other in range(1, 5):
        manor.click(camps, 0, 2 + other)
    assert camps.cell(0, 1).tip.startswith("“Crypt” has no link")


def test_stepping_through_plans_shows_where_two_differ_and_each_swap_on_the_board(manor):
    plans, tab = manor.user.findings().measures.examples, manor.tab("Plans")

    def marked():
        return tuple(row for row in range(tab.list.rows) if tab.list.cell(row, 0).lit)

    manor.user.press("Next plan")
    assert (tab.position.text(), tab.list.rows, marked()) == ("Plan 2 of the first 20", 14, ())
    tab.other.setFocus()
    manor.keys("Down")
    manor.user.press("Next plan")
    assert (tab.position.text(), tab.other.currentText()) == ("Plan 3 of the first 20", "Against plan 2")
    own = plans[2].not_in(plans[1])
    assert own and marked() == (*own, *range(15, 15 + len(own)))
    manor.click(tab.list, 1, 1)
    assert manor.page.board.groups == Game(manor.puzzle, plans[2].swaps[:2]).groups()
    manor.tab("Items")
    assert (manor.page.board.groups, manor.page.document.unsaved) == (Game(manor.puzzle).groups(), False)
