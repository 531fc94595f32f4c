import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gui.fractal.pattern_view import cell_rect
from tests.driver.events import click, dialog, pixels, until, wait
from tests.samples import fractal_of, rulebook_path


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


def patterns_shown(stage, side):
    """Reads each block off the screen."""
    screen = pixels(stage)
    for origin in stage.origins:
        middles = (cell_rect(stage.block_rect(origin), side, (x, y)).center() for y, x in np.ndindex(side, side))
        cells = "".join(".#"[int(np.ptp(screen[int(at.y()), int(at.x())]) > 60)] for at in middles)
        yield "/".join(cells[k : k + side] for k in range(0, side * side, side))


@pytest.mark.parametrize(("n", "side"), [(3, 3), (4, 2)])
def test_each_block_turns_into_its_rule_and_then_becomes_its_output(user, n, side):
    user.drop(rulebook_path("random-2"))
    user.go_to_iteration(n)
    user.press("Watch a step…")
    step, origins = dialog(), dialog().stage.origins
    assert any(origin.match.orientation for origin in origins)
    for share, phase, size, expected in (
        (0.24, "1. Cut", side, [origin.block for origin in origins]),
        (0.49, "2. Turn", side, [origin.match.rule.block for origin in origins]),
        (1, "4. Join", side + 1, [origin.match.rule.output for origin in origins]),
    ):
        click(step.slider, QPoint(round(8 + (step.slider.width() - 16) * share), 10))
        assert [each.text()[: len(phase)] for each in step.captions if each.property("role") != "step"] == [phase]
        assert list(patterns_shown(step.stage, size)) == expected
    assert "".join(expected).count("#") == fractal_of("random-2").count(n + 1)
    QTest.mouseMove(step.windowHandle(), step.stage.mapTo(step, step.stage.block_rect(origins[4]).center().toPoint()))
    assert step.match.text() == str(origins[4].match)


def test_the_step_grows_with_its_window(user):
    user.press("Watch a step…")
    step = dialog()
    click(step.slider, QPoint(1, 10))
    before = step.stage.block_rect(step.stage.origins[0]).width()
    step.resize(step.size() * 2)
    wait()
    assert step.stage.block_rect(step.stage.origins[0]).width() > 2 * before
