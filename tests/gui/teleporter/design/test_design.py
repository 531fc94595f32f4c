import pytest
from PIL import Image

from core.teleporter import parse_puzzle, solve
from core.teleporter.design.generator import Request, generate
from core.teleporter.model.rules import Conflict
from gui.teleporter.board.pieces import Mark
from tests.driver.events import answer_next, click, dialog, texts, type_into, until
from tests.samples import puzzle_path


@pytest.fixture
def page(user):
    user.press("Teleporter")
    user.press("Design")
    return user.teleporter


def figures(user):
    user.findings()
    return [value.text() for value in user.teleporter.designer.figures.values.values()]


def tick(user, tab, matrix, row, column):
    user.tab(user.teleporter.designer.panel.tabs, tab)
    click(matrix, matrix.box(row, column).center().toPoint())


def test_design_save_reopen_and_win(user, page, tmp_path):
    panel, board = page.designer.panel, page.board.viewport()
    user.press("New puzzle")
    user.press("Add a camp")
    type_into(panel.camp_name, "Attic")
    for name, attribute in (("Cat", "Hungry"), ("Mop", "Neutral")):
        user.press("Add an item")
        type_into(panel.item_name, name)
        type_into(panel.attribute, attribute)
    click(board, user.card("Item 1"))
    type_into(panel.item_name, "Canary")
    type_into(panel.attribute, "Feathered")
    tick(user, "Conflicts", panel.conflicts, 2, 0)
    tick(user, "Links", panel.links, 2, 0)
    user.press("Goal")
    user.drag_card("Canary", "Cat")
    user.drag_card("Mop", user.camp("Anywhere"))
    user.tab(panel.tabs, "About")
    type_into(panel.title, "Mine", enter=False)
    answer_next(path := tmp_path / "mine.toml")
    user.keys("Ctrl+S")

    puzzle = parse_puzzle(path.read_text())
    assert (puzzle.title, puzzle.conflicts, puzzle.links) == (
        "Mine",
        (Conflict("Feathered", "Hungry"),),
        ((0, 1), (1, 2)),
    )
    assert [(item.name, item.origin, item.destination) for item in puzzle.items] == [
        ("Canary", 0, 2),
        ("Item 2", 1, 0),
        ("Cat", 2, 1),
        ("Mop", 2, None),
    ]
    user.drop(puzzle_path("ring"))
    answer_next(path)
    user.press("Open…")
    user.press("Play")
    assert page.document.value == puzzle
    user.drag_card("Canary", "Item 2")
    user.drag_card("Canary", "Cat")
    assert page.victory.isVisible()


def test_figures_follow_each_edit_and_undo(user, page):
    assert (figures(user), page.designer.figures.bars.layers) == (["4", "2", "4", "30"], [1, 4, 9, 2, 8, 2, 4])
    click(page.board.viewport(), user.card("Sonic"))
    type_into(page.designer.panel.attribute, "Neutral")
    assert figures(user)[:2] == ["2", "0"]
    user.press("Undo")
    assert figures(user) == ["4", "2", "4", "30"]


def test_an_unfinished_design_is_marked_and_cannot_be_played(user, page):
    user.drag_card("Squid", user.camp("Beta"))
    assert {card.face.name for card in page.board.cards if card.mark is Mark.CLASH} == {"Squid Ink", "Ramen Noodles"}
    assert page.designer.figures.verdict.text().startswith("Unfinished")
    user.press("Play")
    assert (page.designing, "start has a conflict" in user.message) == (True, True)


def test_an_overfull_goal_says_why(user, page):
    user.press("Goal")
    user.drag_card("Quantum", user.camp("Alpha"))
    user.findings()
    assert "overfills Alpha" in page.designer.figures.verdict.text()


def test_removing_and_renaming(user, page):
    original = page.document.value
    click(page.board.viewport(), user.card("Ramen"))
    user.keys("Del", "Del")
    assert (page.document.value.camps, len(page.board.cards)) == (("Alpha", "Gamma"), 4)
    type_into(page.designer.panel.camp_name, "alpha")
    assert ("already a camp" in user.message, page.designer.panel.camp_name.text()) == (True, "Gamma")
    user.press("Undo")
    user.press("Undo")
    assert page.document.value == original


def test_counting_stops_by_itself_and_goes_on_when_asked(user, page):
    user.paste(puzzle_path("4x3-all-0").read_text().replace("conflicts =", "# "))
    assert figures(user)[3].startswith("over ")
    user.press("Count them all")
    assert figures(user)[3] == "369,600"


def test_hardest_goal(user, page):
    user.press("Hardest goal")
    until(lambda: page.document.unsaved)
    assert figures(user)[0] == "6"


def test_generate_and_the_nearest(user, page):
    def ask(**numbers):
        user.keys("Ctrl+G")
        for name, box in dialog().numbers.items():
            type_into(box, str(numbers[name.split()[0].rstrip(",")]), enter=False)
        user.press("Generate")

    ask(Camps=4, Items=2, Swaps=7, Seed=5, Seconds=60)
    until(lambda: page.document.unsaved)
    assert page.document.value == generate(Request(4, 2, 7, seed=5)).puzzle
    ask(Camps=2, Items=2, Swaps=40, Seed=1, Seconds=1)
    until(lambda: "The nearest takes" in texts(dialog()))
    answer_next("Discard")
    user.press("Take the nearest")
    assert (len(page.board.cards), solve(page.document.value).status) == (4, "solved")


def test_exports(user, page, tmp_path):
    user.findings()
    answer_next(tmp_path / "statement")
    user.menu("Statement and solution…")
    statement, _, solution = (tmp_path / "statement.md").read_text("utf-8").partition("## Solution")
    assert ("Squid Ink (Toxic, must end at Gamma)" in statement, solution.count(". Swap ")) == (True, 4)
    user.press("Play")
    for what in ("Board", "Map"):
        answer_next(tmp_path / what)
        user.menu(f"{what} as a picture…")
        with Image.open(tmp_path / f"{what}.png") as picture:
            assert (picture.width > 600, len(picture.getcolors(1 << 20)) > 50) == (True, True)
