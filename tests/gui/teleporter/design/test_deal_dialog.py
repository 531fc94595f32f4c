from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from core.teleporter import analyze
from gui.teleporter.design.dealing.keeping import PinList
from tests.driver.events import button, click, dialog, texts, type_into, until
from tests.samples import ROOT, puzzle_of


def search(setter, **numbers):
    if not dialog().form.shows_more:
        setter.user.press("More")
    for name, value in numbers.items():
        box = next(box for title, box in dialog().form.numbers.items() if title.lower().startswith(name))
        type_into(box, str(value), enter=False)
    setter.keys("Return")
    until(lambda: not button(dialog(), "Stop").isEnabled() or fitting(), seconds=60)
    setter.user.press("Stop")


def fitting():
    return sum(deal.fits for deal in dialog().list.deals) > 1


def test_the_walk_in_the_manual_deals_a_good_puzzle_and_that_can_be_undone(setter):
    setter.user.menu("New puzzle")
    setter.paste((ROOT / "docs/designing.md").read_text("utf-8").partition("```cast\n")[2].partition("```")[0])
    conflicts = setter.tab("Rules").table
    for rule in puzzle_of("manor").rules:
        setter.click(conflicts, conflicts.names.index(rule.one), 2 + conflicts.names.index(rule.other))
    setter.tab("Items")
    cast, before = setter.puzzle, setter.table()
    setter.user.press("Deal again…")
    search(setter, swaps=13, plans=1, setbacks=3, seed=1, seconds=100)
    deals = dialog().list
    assert deals.rows > 1
    setter.click(deals, 1, 0)
    chosen = deals.deals[1].puzzle
    setter.user.press("Take it")
    swaps, plans, setbacks, _ = setter.figures()
    assert (setter.puzzle, int(swaps) >= 13, plans, int(setbacks) >= 3) == (chosen, True, "1", True)
    assert [row.split(",")[:2] for row in setter.table()] == [row.split(",")[:2] for row in before]
    setter.keys("Ctrl+Z")
    assert (setter.puzzle, cast.title, cast.rules) == (cast, "The manor", puzzle_of("manor").rules)


def test_deal_save_and_reopen_keep_the_order_of_the_item_table_and_the_rule_grid(manor):
    def orders():
        return list(manor.tab("Rules").table.names), manor.tab("Items") and [row.split(",")[0] for row in manor.table()]

    before = orders()
    manor.keys("Ctrl+D")
    search(manor, seed=1, seconds=100)
    manor.user.press("Take it")
    assert ([item.name for item in manor.saved().items] != before[1], orders()) == (True, before)
    path = manor.page.document.file.path
    manor.keys("Ctrl+N")
    manor.user.drop(path)
    assert orders() == before


def test_where_no_deal_fits_it_says_that_none_exists_and_offers_the_nearest(setter):
    setter.keys("Ctrl+D")
    search(setter, swaps=40, seconds=100)
    assert "exists: every deal was tried" in dialog().status.text()
    nearest = dialog().list.chosen.moves
    setter.user.press("Take the nearest")
    assert setter.figures()[0] == str(nearest)


def test_a_changed_wish_searches_anew_but_not_once_the_dialog_is_closed(setter):
    setter.keys("Ctrl+D")
    jobs = dialog()._jobs
    setter.type("40\t")
    until(lambda: "No deal with these goals and at least 40 swaps" in dialog().status.text(), seconds=60)
    setter.type("50")
    setter.user.press("Cancel")
    assert not jobs.busy


@pytest.mark.parametrize("keys", ["Ctrl+D", "Ctrl+G"])
def test_the_dialog_fits_the_smallest_window_and_keeps_its_size(setter, keys):
    setter.keys(keys)
    sizes = {dialog().size().toTuple()}
    for source in ("New cast", "Deal again", "More"):
        setter.user.press(source)
        sizes.add(dialog().size().toTuple())
    setter.user.press("Cancel")
    assert (len(sizes), max(sizes)[1] <= 510) == (1, True)


def test_generating_a_new_cast(setter):
    setter.keys("Ctrl+G")
    search(setter, camps=17)
    assert ("limit of 16" in dialog().status.text(), dialog().take.isEnabled()) == (True, False)
    search(setter, camps=3, items=2, swaps=4, seed=5, seconds=100)
    setter.user.press("Take it")
    made = analyze(setter.puzzle)
    assert (setter.puzzle.capacities, made.moves >= 4, made.plans) == ((2, 2, 2), True, 1)
    setter.keys("Ctrl+Z")
    assert setter.puzzle.title == "Three camps"


def goals(puzzle):
    return {item.name: item.destination for item in puzzle.items}


def take_another(setter):
    until(lambda: (deal := dialog().list.chosen) and deal.is_new, seconds=60)
    setter.user.press("Take it")


def test_the_setters_goals_are_kept_unasked_but_not_those_that_were_dealt(manor):
    typed = goals(manor.puzzle)
    manor.keys("Ctrl+D")
    assert "Seed" not in texts(dialog())
    take_another(manor)
    assert (manor.puzzle != puzzle_of("manor"), goals(manor.puzzle)) == (True, typed)
    manor.keys("Ctrl+D")
    click(tick := dialog().form.keeping.goals, QPoint(8, tick.height() // 2))
    search(manor, seed=1)
    take_another(manor)
    manor.keys("Ctrl+D")
    assert (goals(manor.puzzle) != typed, dialog().form.keeping.goals.isChecked()) == (True, False)
    manor.keys("Esc", "Ctrl+Z", "Ctrl+D")
    assert dialog().form.keeping.goals.isChecked()


def test_pins_and_a_grade_are_met_and_each_deal_says_its_merits(manor):
    manor.keys("Ctrl+D")
    manor.user.press("Pin items")
    pins = dialog().findChild(PinList)
    manor.click(pins, 3, 0)
    manor.keys("Down", "Space", "Esc")
    pinned = {manor.puzzle.items[manor.puzzle.table_order[row]] for row in (3, 4)}
    assert button(dialog(), "Pin items").text() == "2 pinned"
    QTest.keyClicks(dialog().form.grade, "h")
    until(lambda: dialog().list.cell(0, 1).text == "Every rule matters, has a crux", seconds=60)
    manor.user.press("Take it")
    assert (manor.figures()[3], pinned <= set(manor.puzzle.items)) == ("Hard", True)


def test_goals_that_cannot_be_kept_say_why(setter):
    setter.user.press("Goal")
    setter.user.drag_card("Quantum", setter.user.camp("Alpha"))
    setter.keys("Ctrl+D")
    assert dialog().status.text().startswith("The goals cannot be kept. The goal ")
    assert not dialog().take.isEnabled()


@pytest.mark.parametrize("keep", [False, True])
def test_hints_are_left_out_unless_the_setter_keeps_them(manor, keep):
    manor.page.document.change(replace(manor.puzzle, hints=("Igor goes first.",)))
    manor.keys("Ctrl+D")
    if keep:
        click(tick := dialog().form.keeping.hints, QPoint(8, tick.height() // 2))
    take_another(manor)
    assert (bool(manor.puzzle.hints), "without your hints" in manor.notice) == (keep, not keep)
