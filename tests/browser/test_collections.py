"""A collection as one page."""

from playwright.sync_api import expect

from core.teleporter import solve
from core.teleporter.collection import read_collection
from core.teleporter.model.game import Game
from tests.browser.visitor import PHONE
from tests.rounds import write_round


def test_a_round_is_played_from_its_index_to_its_end(visit, tmp_path):
    collection = read_collection(write_round(tmp_path / "round"))
    visitor = visit(collection, device=PHONE)
    page = visitor.page
    assert (page.title(), page.locator("#index h2").all_inner_texts()) == ("Spring round", ["Finale"])
    expect(page.locator(".picture > svg")).to_have_count(3)
    page.get_by_role("link", name="Start").tap()
    for number, level in enumerate(collection.levels, 1):
        expect(page.locator("h1")).to_have_text(level.title)
        steps = solve(level.puzzle).steps
        visitor.swap_quickly({1: steps, 2: steps[:1] * 2 + steps, 3: steps[:1]}[number])
        if number == 1:
            visitor.button("Restart").tap()  # which takes no result away
        visitor.button("Next").tap()
    expect(page.locator("#progress")).to_contain_text("2 of 3 solved, 1 at par")
    second, third = (solve(level.puzzle).moves for level in collection.levels[1:])
    results = ["NIGHTOWL", f"Solved in {second + 2} · Par {second}", f"Begun · Par {third}"]
    assert page.locator(".result").all_inner_texts() == results
    page.get_by_role("link", name="Continue").tap()
    expect(page.locator("#place")).to_have_text("3 of 3 · Finale")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Spring round")


def test_a_puzzle_has_one_game_in_the_collection_and_on_its_own_page(visit, tmp_path):
    collection = read_collection(write_round(tmp_path / "round"))
    puzzle = collection.levels[0].puzzle
    steps = solve(puzzle).steps
    visitor = visit(puzzle)
    expect(visitor.button("Next")).to_be_hidden()
    visitor.swap_quickly(steps[:1])
    visitor.open(collection)
    visitor.page.get_by_role("link", name="First").click()
    visitor.swap(steps[1])
    visitor.open(puzzle)
    assert visitor.state == Game(puzzle, steps).states[2]


def test_a_collections_text_stays_text(visit, tmp_path):
    hostile = "</script><img src=x onerror=alert(1)> $title"
    folder = write_round(tmp_path / "round")
    for each in (folder, folder / "Finale"):
        (each / "collection.toml").write_text(f'title = "{hostile}"\nintroduction = "{hostile}"\n')
    page = visit(read_collection(folder)).page
    assert (page.get_by_text(hostile, exact=True).count(), page.locator("img").count()) == (4, 0)
