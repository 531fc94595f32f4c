import numpy as np
import pytest
from PySide6.QtCore import QPoint

from core.fractal import Fractal, parse_rulebook
from gui.fractal.pattern_view import cell_rect
from gui.fractal.rulebooks.rule_list import output_area
from tests.driver.events import answer_next, button, click, pixels
from tests.samples import rulebook_path


@pytest.fixture
def page(user):
    user.drop(rulebook_path("random-2"))
    user.go_to_iteration(5)
    return user.fractal


def answers(page):
    return [figure.text() for figure in page.answers.buttons.values()]


def click_cell(view, x, y):
    click(view, cell_rect(view.area, view.pattern.count("/") + 1, (x, y)).center().toPoint())


def click_output(rules, row, side, cell):
    click(
        rules.viewport(), cell_rect(output_area(rules.visualItemRect(rules.item(row))), side, cell).center().toPoint()
    )


def test_an_incomplete_rulebook_names_the_block_and_takes_the_rule_in_one_click(user):
    user.drop(rulebook_path("example"))
    page = user.fractal
    assert "Iteration 3 needs a rule for the block “##/#.”" in user.message
    assert page.readout.count_button.text().startswith("12 on")
    user.press("Next iteration")
    assert page.heatmap.picture is None
    user.press("Add the rule")
    assert page.document.value.rule_for("##/#.").line == 3
    assert "“##/#.”" not in user.message


def test_rules_filter_and_highlight(user, page):
    user.tab(page.tabs, "Rules")
    rules, counts = page.rules_tab.rules, {}
    for name in ("All", "Unused", "Missing", "Used"):
        click(button(page.rules_tab, name))
        counts[name] = rules.count()
    assert (counts["All"], counts["Used"] + counts["Unused"], counts["Missing"]) == (108, 108, 0)
    assert sum(use.firings for use in rules.uses) == 36
    user.press("Block lines")
    click(rules.viewport(), QPoint(220, 30))
    area = pixels(page.heatmap)[12:-12, 60:-60]
    lit = (np.ptp(area, axis=2) > 40).sum() / page.heatmap.camera.size**2
    assert lit == pytest.approx(rules.uses[0].firings / 36, abs=0.01)


def test_editing_can_keep_the_picture_symmetric(user):
    def symmetric():
        grid = page.exploration.fractal.grid(9)
        return np.array_equal(grid, grid[::-1]) and np.array_equal(grid, grid.T)

    page = user.fractal
    original = page.document.value
    user.menu("Keep it symmetric")
    assert page.rules_tab.symmetric.isChecked()
    click_output(page.rules_tab.rules, 0, 3, (0, 0))
    assert (page.document.value.rules[0].output, symmetric()) == ("#.#/.#./#.#", True)
    user.keys("Ctrl+Z")
    assert page.document.value == original
    click(page.rules_tab.symmetric, QPoint(8, page.rules_tab.symmetric.height() // 2))
    click_output(page.rules_tab.rules, 0, 3, (0, 1))
    assert (page.document.value.rules[0].output, symmetric()) == (".../##./...", False)


def test_with_large_text_rows_grow_and_clicks_still_hit(launch):
    user = launch(2400, 1300)
    tab = user.fractal.rules_tab
    user.menu("Edit")
    assert tab.rules.visualItemRect(tab.rules.item(0)).height() > 90 < tab.start.width()
    click_output(tab.rules, 0, 3, (2, 2))
    assert user.fractal.document.value.rules[0].output == ".../.#./..#"


def test_a_rulebook_without_symmetry_says_so(user, page):
    user.menu("Keep it symmetric")
    assert (page.rules_tab.start.isVisible(), page.rules_tab.symmetric.isVisible()) == (True, False)


def test_editing_undoing_and_saving(user, page, tmp_path):
    before, original = pixels(page.heatmap), rulebook_path("random-2").read_text()
    user.tab(page.tabs, "Rules")
    user.press("Edit")
    click_output(page.rules_tab.rules, 1, 3, (2, 0))
    assert (page.answers.edited.isVisible(), (pixels(page.heatmap) != before).any()) == (True, True)
    assert sum(a != b for a, b in zip(page.document.value.text, original, strict=True)) == 1
    user.keys("Ctrl+Z")
    assert (page.answers.edited.isVisible(), answers(page)[0]) == (False, "128")
    user.keys("Ctrl+Shift+Z")
    click_cell(page.rules_tab.start, 0, 0)
    answer_next(tmp_path / "my rules")
    user.keys("Ctrl+S")
    saved = Fractal(parse_rulebook((tmp_path / "my rules.txt").read_text()))
    assert (saved.start, f"{saved.count(18):,}") == ("##./..#/###", answers(page)[1])
    assert rulebook_path("random-2").read_text() == original
