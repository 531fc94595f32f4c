import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.teleporter import parse_puzzle
from core.teleporter.model.faults import goal_faults
from tests.driver.events import LEFT, PLAIN, answer_next, click, dialog, until, wait
from tests.gui.teleporter.design.setter import CAST, Setter
from tests.samples import puzzle_of

ROWS = CAST.read_text().splitlines()[1:]


def test_a_whole_puzzle_is_built_by_keyboard_alone(setter, tmp_path):
    setter.keys("Ctrl+N")
    setter.type("".join(row.replace(",", "\t") + "\n" for row in ROWS))
    assert setter.table() == ROWS
    assert [item.name for item in setter.puzzle.items][-3:] == ["Count Dracula", "Carmilla", "Silver Spoon"]

    def next_tab():
        setter.keys("Ctrl+Tab")
        assert setter.panel.tabs.isAncestorOf(QApplication.focusWidget())

    next_tab()
    conflicts = setter.panel.part("Rules").table
    for rule in puzzle_of("manor").rules:
        (row, column), (down, across) = conflicts.place, map(conflicts.names.index, rule.attributes)
        for by, onward, back in ((down - row, "Down", "Up"), (across + 2 - column, "Right", "Left")):
            setter.keys(*[onward if by > 0 else back] * abs(by))
        setter.keys("Space")
    for _ in range(4):
        next_tab()
    setter.type("The manor")
    answer_next(path := tmp_path / "mine.toml")
    setter.keys("Ctrl+S")
    saved = parse_puzzle(path.read_text())
    assert (saved.title, saved.identity) == ("The manor", puzzle_of("manor").identity)
    assert setter.page.designing


@pytest.mark.parametrize("size", [(1093, 550), (1600, 1100)])
def test_no_edit_moves_the_focus_or_anything_in_the_panel(launch, size):
    setter = Setter(launch(*size))
    setter.open("manor")
    table = setter.tab("Items")

    def places():
        corner = table.viewport().mapToGlobal(table.box(3, 2).topLeft())
        return corner, [setter.panel.tabs.geometry(), setter.panel.geometry()], QApplication.focusWidget()

    setter.click(table, 3, 0)
    before = places()
    for row, column, text in [
        (3, 1, "Vampire"),  # an unfinished start
        (3, 1, "Garlic, Silver"),  # a doubt
        (3, 2, "Tower"),  # another place in the puzzle's order
        (3, 3, "A very long name for a new camp"),
        (3, 2, " "),  # refused
        (10, 0, "Bat"),
    ]:
        setter.click(table, row, column)
        # Enter in the last row would rightly scroll on to the new blank one.
        setter.type(text + ("\t" if row == len(ROWS) else "\n"))
        setter.keys("Esc")
        assert places() == before
        setter.user.findings()
        assert places() == before
    assert [row.partition(",")[0] for row in setter.table()] == [*(row.partition(",")[0] for row in ROWS), "Bat"]


def test_letters_are_typed_and_never_taken_for_shortcuts(setter):
    setter.user.press("Add an item")
    setter.type("pm\tmap +-f[]\t")
    assert (setter.table()[-1].startswith("pm,map +-f[],"), setter.page.designing) == (True, True)


def test_tab_down_or_a_click_takes_a_suggestion_and_enter_keeps_what_was_typed(manor):
    manor.click(table := manor.tab("Items"), 3, 1)
    manor.type("Were\nga\t")
    assert manor.table()[3:5] == ["Igor,Were,Library,Kitchen", "Wolf Cub,Garlic,Kitchen,Tower"]
    assert (table.place, table.hasFocus(), dialog()) == ((4, 2), True, None)
    manor.keys("F2", "Down", "Down", "Return")
    assert manor.table()[4] == "Wolf Cub,Garlic,Library,Tower"
    manor.type("we")
    click(dialog().viewport(), dialog().visualRect(dialog().model().index(0, 0)).center())
    assert (manor.table()[5].split(",")[1], table.hasFocus()) == ("Werewolf", True)


def test_tab_keeps_a_whole_name_an_emptied_cell_and_one_that_was_only_opened(manor):
    manor.click(manor.tab("Items"), 5, 1)
    manor.type("Were\nwere\t")
    manor.keys("F2", "Tab", "F2", "Backspace", "Tab")
    assert manor.table()[6] == "Garlic Bread,Were,Kitchen,Anywhere"


def test_escape_and_save_work_while_suggestions_are_shown(manor):
    manor.click(table := manor.tab("Items"), 3, 1)
    manor.type("Ga")
    manor.keys("Esc")
    assert (manor.table(), dialog(), table.hasFocus()) == (ROWS, None, True)
    manor.type("Ga")
    assert dialog() is table.editor.field.popup
    assert (manor.saved().items[3].attribute, dialog()) == ("Ga", None)


def test_text_is_taken_when_the_cursor_or_the_focus_moves_away(manor):
    manor.click(table := manor.tab("Items"), 0, 0)
    manor.type("Abraham")
    manor.click(table, 1, 0)
    manor.type("Glass")
    click(manor.page.board.viewport(), manor.user.card("Aioli"))
    assert [row.partition(",")[0] for row in manor.table()[:2]] == ["Abraham", "Glass"]


def test_a_double_click_offers_all_names_and_one_click_beside_them_moves_on(manor):
    table, window = manor.tab("Items"), manor.user.window
    here, there = (table.viewport().mapTo(window, table.box(*place).center()) for place in ((0, 2), (8, 0)))
    QTest.mouseDClick(window.windowHandle(), LEFT, PLAIN, here)
    wait()
    assert dialog().model().rowCount() == len(manor.puzzle.camps)
    QTest.mouseClick(window.windowHandle(), LEFT, PLAIN, there)
    wait()
    assert (table.place, table.editor.field, dialog()) == ((8, 0), None, None)


def test_a_refused_name_stays_to_be_mended_and_escape_gives_it_up(manor):
    manor.click(table := manor.tab("Items"), 0, 0)
    manor.type("Igor\t")
    assert ("already an item" in manor.notice, table.editor.field.selectedText()) == (True, "Igor")
    manor.keys("Esc")
    assert (manor.table(), table.hasFocus(), manor.page.document.unsaved) == (ROWS, True, False)


def test_a_name_typed_without_enter_is_in_the_draft_and_is_saved(manor, home):
    manor.click(manor.tab("Items"), 3, 0)
    manor.type("Renfield")
    until(lambda: any("Renfield" in draft.read_text() for draft in home.glob("drafts/*/puzzle.json")))
    assert not manor.page.document.unsaved
    assert (manor.saved().items[3].name, manor.table()[3]) == ("Renfield", "Renfield,Neutral,Library,Kitchen")


def test_copy_paste_delete_and_undo(manor):
    manor.click(table := manor.tab("Items"), 0, 1)
    manor.keys("Shift+Down", "Shift+Right", "Ctrl+C")
    assert QApplication.clipboard().text() == "Hunter\tCrypt\nSilver\tCrypt"
    manor.click(table, 8, 1)
    manor.keys("Ctrl+V")
    assert manor.table()[8:] == ["Carmilla,Hunter,Crypt,Library", "Silver Spoon,Silver,Crypt,Library"]
    manor.click(table, 1, 3)
    manor.keys("Shift+Down")
    manor.paste("Library")
    manor.click(table, 0, 3)
    manor.keys("Del")
    assert [row.rpartition(",")[2] for row in manor.table()[:3]] == ["Anywhere", "Library", "Library"]
    manor.keys("Home", "Down", "Shift+Down", "Del")
    assert [row.partition(",")[0] for row in manor.table()[:2]] == ["Van Helsing", "Igor"]
    manor.keys(*["Ctrl+Z"] * 4)
    assert (manor.table(), manor.page.document.unsaved, table.hasFocus()) == (ROWS, False, True)


def test_undo_while_typing_never_gives_the_text_to_another_item(manor):
    manor.click(table := manor.tab("Items"), 0, 0)
    manor.keys("Del")
    manor.type("Glass")
    manor.user.press("Undo")
    manor.keys("Return")
    assert (manor.table(), table.hasFocus()) == (ROWS, True)


def test_rows_pasted_into_an_empty_design_become_items_and_camps(setter):
    setter.keys("Ctrl+N")
    setter.click(setter.panel.part("Items"), 0, 0)
    setter.paste("The manor\n\n" + "\n".join(reversed(ROWS)).replace(",", "\t"))
    assert (setter.table(), setter.puzzle.title) == (ROWS[::-1], "The manor")
    assert setter.notice == "Added 10 items and 4 camps."
    setter.paste("Name;Room\nBat;Tower\nBat;Crypt")
    assert (setter.notice.startswith("Row 3, column A"), len(setter.table())) == (True, 10)
    setter.keys("Ctrl+Z")
    assert setter.table() == []


def test_a_second_paste_joins_the_first_and_one_over_items_says_so(setter):
    setter.keys("Ctrl+N")
    setter.paste("Item\tStart\nApple\tA\nInk\tB")
    setter.paste("Cat\tPet\tA\tB\nDog\tPet\tB\tA")
    assert [row.partition(",")[0] for row in setter.table()] == ["Apple", "Ink", "Cat", "Dog"]
    setter.click(setter.panel.part("Items"), 0, 0)
    setter.paste("Hen\tPet\nFox\tPet")
    assert setter.notice.startswith("Pasted over 2 items.")


def test_a_dropped_file_begins_a_puzzle_and_later_updates_it(user, tmp_path):
    user.drop(CAST)
    setter = Setter(user)
    assert (setter.table(), setter.puzzle.title, setter.rules) == (ROWS, "manor", [])
    setter.click(setter.tab("Rules").table, 0, 7)
    (path := tmp_path / "cast.tsv").write_text(CAST.read_text().replace(",", "\t").replace("Neutral", "Odd"), "utf-16")
    user.drop(path)
    assert (setter.table()[3], setter.rules) == ("Igor,Odd,Library,Kitchen", ["Hunter can't be with Vampire"])
    path.write_text("Item\tStart\nOwl\t\n")
    user.drop(path)
    assert user.message.startswith("cast.tsv: Row 2, column B")


def test_the_board_and_the_table_share_a_selection(manor):
    manor.tab("Words")
    click(manor.page.board.viewport(), manor.user.card("Aioli"))
    table = manor.panel.part("Items")
    assert (table.isVisible(), table.place[0], manor.page.board.hasFocus()) == (True, 5, True)
    manor.keys("Del")
    assert manor.table() == ROWS[:5] + ROWS[6:]


def test_moving_a_new_item_keeps_the_goal_and_the_order_of_rows_and_rules(manor):
    rules, attributes = manor.rules, list(manor.tab("Rules").table.names)
    manor.keys("Ctrl+I")
    manor.type("Cobweb\n")
    manor.user.drag_card("Cobweb", manor.user.camp("Tower"))
    assert (manor.table()[-1], goal_faults(manor.puzzle)) == ("Cobweb,Neutral,Tower,Anywhere", [])
    manor.user.drag_card("Van Helsing", "Carmilla")
    assert (manor.table()[0], manor.rules) == ("Van Helsing,Hunter,Tower,Crypt", rules)
    assert manor.tab("Rules").table.names == attributes


def test_tab_leaves_the_table_at_its_ends(manor):
    manor.click(table := manor.tab("Items"), 9, 3)
    manor.keys("Tab")
    assert (table.place, table.hasFocus()) == ((10, 0), True)
    manor.keys("Tab")
    assert (table.hasFocus(), table.place) == (False, (10, 0))


def test_rows_pasted_in_play_begin_a_new_puzzle_and_other_text_does_not(user):
    user.press("Teleporter")
    user.paste("Hello, world")
    assert ("not valid TOML" in user.message, user.teleporter.designing) == (True, False)
    user.paste(CAST.read_text())
    assert (user.teleporter.document.value.items, user.teleporter.designing) == (puzzle_of("manor").items, True)
