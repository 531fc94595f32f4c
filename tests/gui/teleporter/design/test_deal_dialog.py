import pytest

from core.teleporter import analyze
from tests.driver.events import button, dialog, type_into, until
from tests.samples import ROOT, puzzle_of


def search(setter, **numbers):
    for name, value in numbers.items():
        box = next(box for title, box in dialog().form.numbers.items() if title.lower().startswith(name))
        type_into(box, str(value), enter=False)
    setter.keys("Return")
    until(lambda: not button(dialog(), "Stop").isEnabled() or fitting(), seconds=120)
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
    search(setter, swaps=13, setbacks=3, seed=1, seconds=100)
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
    search(manor, plans=0, seed=1, seconds=100)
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
    until(lambda: "No deal with at least 40 swaps" in dialog().status.text(), seconds=120)
    setter.type("50")
    setter.user.press("Cancel")
    assert not jobs.busy


@pytest.mark.parametrize("keys", ["Ctrl+D", "Ctrl+G"])
def test_the_dialog_fits_the_smallest_window_and_keeps_its_size(setter, keys):
    setter.keys(keys)
    sizes = {dialog().size().toTuple()}
    for source in ("New cast", "Deal again"):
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
