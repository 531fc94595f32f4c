import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gui.fractal.pattern_view import cell_rect
from tests.driver.events import click, dialog, pixels, wait
from tests.samples import fractal_of, rulebook_path


def patterns_shown(drawing, side):
    """Reads each block off the screen."""
    screen = pixels(drawing)
    for origin in drawing.origins:
        middles = (cell_rect(drawing.block_rect(origin), side, (x, y)).center() for y, x in np.ndindex(side, side))
        cells = "".join(".#"[int(np.ptp(screen[int(at.y()), int(at.x())]) > 60)] for at in middles)
        yield "/".join(cells[k : k + side] for k in range(0, side * side, side))


@pytest.mark.parametrize(("n", "side"), [(3, 3), (4, 2)])
def test_each_block_turns_into_its_rule_and_then_becomes_its_output(user, n, side):
    user.drop(rulebook_path("random-2"))
    user.go_to_iteration(n)
    user.press("Watch a step…")
    step, origins = dialog(), dialog().drawing.origins
    assert any(origin.match.orientation for origin in origins)
    for share, phase, size, expected in (
        (0.24, "1. Cut", side, [origin.block for origin in origins]),
        (0.49, "2. Turn", side, [origin.match.rule.block for origin in origins]),
        (1, "4. Join", side + 1, [origin.match.rule.output for origin in origins]),
    ):
        click(step.slider, QPoint(round(8 + (step.slider.width() - 16) * share), 10))
        assert [each.text()[: len(phase)] for each in step.captions if each.property("role") != "step"] == [phase]
        assert list(patterns_shown(step.drawing, size)) == expected
    assert "".join(expected).count("#") == fractal_of("random-2").count(n + 1)
    QTest.mouseMove(
        step.windowHandle(), step.drawing.mapTo(step, step.drawing.block_rect(origins[4]).center().toPoint())
    )
    assert step.match.text() == str(origins[4].match)


def test_the_step_grows_with_its_window(user):
    user.press("Watch a step…")
    step = dialog()
    click(step.slider, QPoint(1, 10))
    before = step.drawing.block_rect(step.drawing.origins[0]).width()
    step.resize(step.size() * 2)
    wait()
    assert step.drawing.block_rect(step.drawing.origins[0]).width() > 2 * before
