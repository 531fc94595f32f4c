from PySide6.QtTest import QTest

from tests.driver.events import LEFT, PLAIN, click, dialog, drag, wait
from tests.samples import ODD_NAMES, ODD_PUZZLE, puzzle_of, puzzle_path
from tests.twins.teleporter import random_puzzle


def notes(setter):
    setter.user.findings()
    rules = setter.tab("Rules").list
    return [rules.cell(row, 0).note for row in range(rules.rows)]


def test_every_kind_of_rule_is_added_changed_and_removed_alone(manor):
    tab, before = manor.tab("Rules"), manor.rules
    for path in (
        ("Silver", "can't enter", "Kitchen"),
        ("Garlic", "can't cross between", "Crypt and Tower"),
        ("Neutral", "must move in every swap"),
    ):
        manor.user.press("Add a rule")
        manor.choose(*path)
    manor.click(tab.list, 1, 0)
    manor.choose("Unless", "Neutral is there")
    manor.click(tab.list, 7, 0)
    manor.choose("Instead of Kitchen", "Library")
    manor.click(tab.list, 0, 1)
    assert manor.rules == [
        "Hunter can't be with Vampire unless Neutral is there",
        *before[2:],
        "Garlic can't cross between Crypt and Tower",
        "Every swap must move Neutral",
        "Silver can't enter Library",
    ]
    assert manor.saved() == manor.puzzle


def test_a_double_click_removes_one_rule_only(manor):
    tab = manor.tab("Rules")
    QTest.mouseDClick(manor.user.window.windowHandle(), LEFT, PLAIN, in_window(manor, tab.list, 0, 1))
    wait()
    assert len(manor.rules) == 4


def in_window(setter, grid, row, column):
    return grid.viewport().mapTo(setter.user.window, grid.box(row, column).center())


def test_in_a_short_window_the_rules_scroll_as_one_and_keep_still_when_one_goes(manor):
    tab = manor.tab("Rules")
    bar, window = tab.area.verticalScrollBar(), manor.user.window
    assert (tab.table.verticalScrollBar().maximum(), tab.list.verticalScrollBar().maximum()) == (0, 0)
    manor.keys("Tab", "Tab", "PgDown")
    assert (bar.value() > 0, window.rect().contains(in_window(manor, tab.list, 4, 0))) == (True, True)
    before = in_window(manor, tab.table, 5, 2)
    manor.keys("Del")
    assert (len(manor.rules), in_window(manor, tab.table, 5, 2)) == (4, before)


def test_each_rule_shows_its_effect_and_an_idle_one_is_marked(manor):
    assert notes(manor)[2] == "Without this: 14 → 5 swaps"
    tab = manor.tab("Rules")
    manor.user.press("Add a rule")
    manor.choose("Vampire", "can't be with", "Hunter")
    assert "already the rule" in manor.notice
    manor.user.paste(puzzle_path("manor").read_text().replace("conflicts = [", 'conflicts = [["Vampire", "Hunter"],'))
    assert notes(manor)[0] == "Without this nothing changes"
    assert [tab.list.cell(row, 0).tag for row in range(3)] == ["IDLE", "", "IDLE"]


def test_a_rule_that_can_never_apply_is_pointed_out_and_mended_by_renaming(setter):
    setter.user.paste(puzzle_path("manor").read_text().replace('["Garlic", "Vampire"]', '["Garlick", "Vampire"]'))
    assert notes(setter)[0] == "The rule can never apply: no item is “Garlick”. Did you mean “Garlic”?"
    table = setter.tab("Rules").table
    setter.click(table, table.names.index("Garlick"), 1)
    setter.type("garlic\n")
    assert setter.puzzle == puzzle_of("manor")


def test_an_attribute_that_slips_past_the_rules_is_pointed_out_in_its_cell(manor):
    manor.click(table := manor.tab("Items"), 3, 1)
    manor.type("Garlic, Silver\n")
    assert (table.cell(3, 1).glyph, "one attribute" in table.cell(3, 1).tip) == ("alert", True)


def test_an_attribute_is_renamed_everywhere_and_keeps_its_row(manor):
    manor.click(manor.tab("Items"), 1, 1)
    manor.user.menu("Rename the attribute everywhere")
    manor.type("Zinc\n")
    assert manor.panel.part("Rules").table.names[1] == "Zinc"
    assert (manor.rules[-1], sum(",Zinc," in row for row in manor.items())) == ("Zinc can't be with Werewolf", 2)


def test_camps_and_links(manor):
    table = manor.tab("Camps").table
    manor.user.press("Line")
    manor.user.press("Add a camp")
    manor.type("Attic\n")
    manor.click(table, 4, 2)
    manor.click(table, 1, 1)
    manor.type("crypt\n")
    assert "already a camp" in manor.notice
    manor.type("Study\n")
    assert manor.puzzle.camps == ("Crypt", "Study", "Kitchen", "Tower", "Attic")
    assert manor.puzzle.linked == {(0, 1), (1, 2), (2, 3), (0, 4)}
    manor.keys("Del")
    assert (len(manor.puzzle.items), "Kitchen is gone, with its items" in manor.notice) == (7, True)


def test_names_stay_in_sight_while_a_wide_table_scrolls_sideways(setter):
    setter.user.paste(random_puzzle(1, [1] * 16, "ring"))
    table = setter.tab("Camps").table
    name = table.box(3, 1)
    picture = table.viewport().grab(name).toImage()
    setter.keys("End")
    assert (table.horizontalOffset() > 0, table.viewport().grab(name).toImage() == picture) == (True, True)
    setter.keys(*["Left"] * 14)
    assert (table.place, table.box(*table.place).left() > name.right()) == ((0, 3), True)
    click(table.viewport(), name.center())
    setter.type("Attic\n")
    assert setter.puzzle.camps[3] == "Attic"


def test_a_ban_that_goes_with_its_link_is_named(setter):
    setter.open("link-ban")
    ban = next(rule for rule in setter.puzzle.rules if hasattr(rule, "link"))
    setter.click(setter.tab("Camps").table, ban.link[0], 2 + ban.link[1])
    assert ban.sentence(setter.puzzle.camps) in setter.notice


def test_icons_are_searched_for_and_saved(manor):
    manor.click(manor.tab("Rules").table, 1, 0)
    manor.type("silverware\n")
    manor.click(manor.tab("Camps").table, 3, 0)
    manor.type("rook chess")
    manor.click(dialog().grid, 0, 0)
    saved = manor.saved()
    assert (saved.icons, saved.camp_looks[3].icon) == ((("Silver", "silverware"),), "chess-rook")
    manor.click(manor.tab("Camps").table, 3, 0)
    manor.user.press("Automatic")
    assert manor.puzzle.camp_looks[3].icon is None


def test_a_dragged_camp_keeps_its_place_in_the_file_until_they_are_arranged_again(manor):
    user = manor.user
    crypt, library = user.camp("Crypt"), user.camp("Library")
    drag(manor.page.board.viewport(), crypt, library)
    (x, _), (other_x, _), *_ = (look.position for look in manor.saved().camp_looks)
    assert (crypt.x() < library.x(), x > other_x, manor.puzzle.items) == (True, True, puzzle_of("manor").items)
    user.menu("Arrange the camps automatically")
    assert manor.puzzle == puzzle_of("manor")


def test_words(manor):
    manor.tab("Words")
    manor.keys("End")
    manor.type("!\tA night out.\nWho goes where?\tSTAKE")
    assert manor.page.value_as_typed().closing == "STAKE"
    manor.user.press("Play")
    puzzle = manor.puzzle
    assert (puzzle.title, puzzle.description, puzzle.closing) == (
        "The manor!",
        "A night out.\nWho goes where?",
        "STAKE",
    )


def test_odd_names_stay_text(setter):
    setter.user.paste(ODD_PUZZLE)
    table = setter.tab("Items")
    assert "&lt;b&gt;R&amp;D" in table.model().index(0, 0).data(3)
    assert table.cell(0, 0).text == ODD_NAMES[0]
    setter.tab("Rules")
    setter.user.press("Add a rule")
    assert dialog().actions()[0].text() == "<b>R&&D</b> [red]"
