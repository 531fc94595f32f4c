import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from tests.driver.events import answer_next, click, until
from tests.samples import rulebook_path


@pytest.fixture
def page(user):
    user.drop(rulebook_path("random-2"))
    user.go_to_iteration(5)
    return user.fractal


def answers(page):
    return [figure.text() for figure in page.answers.buttons.values()]


def test_one_click_copies_an_answer(page):
    assert answers(page) == ["128", "1,965,796"]
    click(page.answers.buttons[18])
    assert QApplication.clipboard().text() == "1965796"


def test_a_shortened_count_copies_in_full(user, page):
    user.go_to_iteration(100)
    click(page.readout.count_button)
    assert (page.readout.count_button.text()[:12], QApplication.clipboard().text()) == (
        "2.68 × 10^32",
        "267587182188232364467833497108793",
    )


def test_the_edited_mark_goes_with_save(user, page, tmp_path):
    user.keys("Ctrl+E")
    click(page.rules_tab.start)
    assert page.answers.edited.isVisible()
    answer_next(tmp_path / "mine.txt")
    user.keys("Ctrl+S")
    assert not page.answers.edited.isVisible()


def test_a_click_explains_a_cell_and_walks_up_and_down(user):
    user.drop(rulebook_path("example"))
    inspector, view = user.fractal.inspector, user.fractal.heatmap.viewport()
    click(view, view.rect().center() + QPoint(130, 130))
    assert (inspector.cell.text(), inspector.match.text()) == ("x 4, y 4 is off", "line 1, as it stands")
    click(view, view.rect().center() + QPoint(-200, -200))
    assert [shown.pattern for shown in (inspector.block, inspector.rule_input, inspector.output)] == [
        "#./..",
        "../.#",
        "##./#../...",
    ]
    assert inspector.match.text() == "line 1, turned 180°"
    click(inspector.parents[0])
    assert (user.fractal.timeline.box.value(), inspector.block.pattern) == (1, ".#./..#/###")
    assert [relative.isVisible() for relative in inspector.descendants] == [True] * 4
    click(inspector.descendants[1])
    assert (user.fractal.timeline.box.value(), inspector.block.pattern) == (2, ".#/..")


def test_the_inspector_shows_all_its_rows_in_a_low_window(user):
    inspector = user.fractal.inspector
    user.window.resize(1093, 530)
    until(lambda: inspector.descendants[0].visibleRegion().boundingRect() == inspector.descendants[0].rect())
    user.press("Watch a step")
    assert user.fractal.lesson.isVisible()
