import pytest

from gui.fractal.pattern_view import cell_rect
from tests.driver.events import click, dialog, texts, until
from tests.samples import rulebook_path


def click_tile(tiles, place):
    click(tiles.viewport(), tiles.visualItemRect(tiles.item(place)).center())


def answer_after_18(user):
    return user.fractal.answers.buttons[18].text()


def test_the_gallery_and_a_motif(user):
    user.press("Rulebook")
    click_tile(dialog().tiles, 6)
    assert (user.fractal.picker.name, answer_after_18(user)) == ("Sierpinski carpet", f"{8**7:,}")
    user.menu("From a motif…")
    motif = dialog().motif
    click(motif, cell_rect(motif.area, 3, (1, 0)).center().toPoint())
    user.press("Grow it")
    assert answer_after_18(user) == f"{6**7:,}"


def test_the_motif_dialog_cannot_be_squeezed(user):
    user.menu("From a motif…")
    dialog().resize(1, 1)
    assert dialog().height() >= dialog().sizeHint().height()


def full_sheet():
    until(lambda: dialog().tiles.count() == 8)
    return list(dialog().sheets.current.rulebooks)


def test_breeding_a_surprise_going_back_and_opening_one(user):
    user.menu("Surprise me…")
    first = full_sheet()
    click_tile(dialog().tiles, 5)
    user.press("More like this")
    parent, *bred = full_sheet()
    assert (parent, set(bred) & set(first)) == (first[5], set())
    user.press("Sheet before")
    assert full_sheet() == first
    user.press("Open")
    assert (user.fractal.document.value, user.fractal.picker.name) == (first[5], "Surprise")


def test_no_sheet_is_lost_by_closing_or_by_going_back(user):
    user.menu("Surprise me…")
    first = full_sheet()
    user.press("New sheet")
    second = full_sheet()
    click_tile(dialog().tiles, 3)
    user.press("Sheet before")
    user.press("New sheet")
    third = full_sheet()
    user.press("Cancel")
    user.menu("Surprise me…")
    assert (full_sheet(), "Sheet 3 of 3" in texts(dialog())) == (third, True)
    user.keys("PgUp")
    until(lambda: "Sheet 2 of 3" in texts(dialog()))
    assert (full_sheet(), dialog().tiles.currentRow()) == (second, 3)
    user.press("Sheet before")
    assert full_sheet() == first


@pytest.mark.parametrize("name", ["random-2", "example"])
def test_more_like_the_open_rulebook_with_its_edits(user, name):
    user.drop(rulebook_path(name))
    state = user.fractal.exploration
    state.toggle_output(state.fractal.rulebook.rules[1], 0, 0)
    edited = state.document.value
    user.menu("More like this…")
    parent, *relatives = full_sheet()
    assert (parent, len({edited, *relatives})) == (edited, 8)
    user.press("Open")
    assert (state.document.value, user.fractal.picker.name == "Surprise") == (edited, False)
