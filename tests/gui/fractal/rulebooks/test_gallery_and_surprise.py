from gui.fractal.pattern_view import cell_rect
from tests.driver.events import click, dialog, until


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


def test_breeding_a_surprise_going_back_and_opening_one(user):
    def full_sheet():
        until(lambda: sheet.tiles.count() == 8)
        return list(sheet.designs)

    user.menu("Surprise me…")
    sheet = dialog()
    first = full_sheet()
    click_tile(sheet.tiles, 5)
    user.press("More like this one")
    parent, *bred = full_sheet()
    assert (parent, set(bred) & set(first)) == (first[5], set())
    user.press("Another sheet")
    user.press("Back")
    user.press("Back")
    assert full_sheet() == first
    user.press("Open")
    assert (user.fractal.document.value, user.fractal.picker.name) == (first[5].rulebook, "Surprise")
