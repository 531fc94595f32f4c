import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtWidgets import QApplication, QLineEdit

from core.fractal import Fractal, parse_rulebook
from gui.fractal.panels.rules_tab import output_area
from gui.fractal.pattern_view import cell_rect
from tests.driver.events import answer_next, button, click, dialog, pixels, texts, type_into, until, wait
from tests.samples import MISTAKES, fractal_of, rulebook_path
from tests.twins.fractal import rows_of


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


def check(user, n, text):
    tab = user.fractal.check_tab
    user.keys("Ctrl+K")
    type_into(tab.iteration, str(n))
    type_into(tab.box, text, enter=False)
    click(tab.check_button)
    until(lambda: not tab.jobs.busy)
    return texts(tab)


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


def test_hidden_answers_are_hidden_everywhere_and_remembered(user, page, launch):
    user.press("Hide answers")
    assert answers(page) == ["•••", "•••"]
    assert not any(c.isdigit() for c in page.readout.count_button.text())
    assert "128" not in check(user, 5, "7")
    user.window.close()
    assert answers(launch().fractal) == ["•••", "•••"]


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


def test_look_up_a_block(user):
    user.drop(rulebook_path("example"))
    user.press("Look up a block…")
    look_up = dialog()
    type_into(look_up.field, "###/#../.#.", enter=False)
    assert "line 2, turned 180°" in look_up.verdict.text()
    assert look_up.views[2].pattern == ".#./..#/###"
    click_cell(look_up.drawing, 1, 1)
    assert (look_up.field.text(), look_up.verdict.text()[:7]) == ("###/##./.#.", "No rule")


def test_the_animation_cuts_replaces_and_joins(user, page):
    user.press("Watch one step…")
    step, seen = dialog(), []
    for share in (0.3, 0.6, 1):
        click(step.slider, QPoint(round(step.slider.width() * share) - 1, 10))
        seen.append((step.caption.text()[:6], pixels(step.stage).tobytes()))
    assert [words for words, _ in seen] == ["1. Cut", "2. Rep", "3. Joi"]
    assert len({picture for _, picture in seen}) == 3
    assert sum(output.count("#") for _, output in step.stage.blocks) == 313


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


def test_the_growth_plot_moves_the_slider(user, page):
    user.tab(page.tabs, "Growth")
    plot = page.growth_tab.plots[0]
    assert 10 ** plot.curve.yData[18] == pytest.approx(1965796)
    click(plot.viewport(), plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(21, 5))))
    assert page.timeline.slider.value() == 21


def test_gallery_motif_and_surprise(user):
    page = user.fractal
    user.press("Rulebook")
    tiles = dialog().tiles
    click(tiles.viewport(), tiles.visualItemRect(tiles.item(6)).center())
    assert (page.picker.name, answers(page)[1]) == ("Sierpinski carpet", f"{8**7:,}")
    user.menu("Surprise me")
    assert (page.document.value.complete, page.picker.name) == (True, "Surprise")
    user.menu("From a motif…")
    click_cell(dialog().motif, 1, 0)
    user.press("Grow it")
    assert answers(page)[1] == f"{6**7:,}"


def test_check_my_answer(user, page):
    assert "Right" in check(user, 18, "1,965,796")
    assert "not a whole number" in check(user, 5, "12.5")
    for mistake, result in MISTAKES.items():
        assert mistake in check(user, 5, result["grid"])
        assert (mistake if result["count"] != 128 else "Right") in check(user, 5, str(result["count"]))


def test_a_wrong_cell_in_a_large_grid_is_marked(user, page):
    grid = fractal_of("random-2").grid(12).copy()
    grid[200, 100] ^= 1
    assert "first wrong block is at x 99, y 198" in check(user, 12, "\n".join(rows_of(grid)))
    page.setFocus()
    user.keys("F")
    marked = np.argwhere((pixels(page.heatmap) == (0, 229, 255)).all(axis=2))
    assert {page.heatmap.cell_at(QPointF(x, y)) for y, x in marked.tolist()} == {(100, 200)}


def test_exports(user, page, tmp_path):
    def export(entry, name):
        answer_next(tmp_path / name)
        user.menu(entry)
        if entry == "Region…":
            type_into(dialog().findChild(QLineEdit), "2, 3, 10, 4")
        until(lambda: not page.exporting.jobs.busy)
        return tmp_path / name

    grid = fractal_of("random-2").grid(5)
    assert (np.load(export("Whole grid…", "grid.npy")) == grid).all()
    assert export("Region…", "part.txt").read_text().split() == rows_of(grid[3:7, 2:12])
    with Image.open(export("Iterations so far as a GIF…", "growth.gif")) as gif:
        assert gif.n_frames == 6
    with Image.open(export("View as a picture…", "view.png")) as view:
        assert (np.array(view.convert("RGB")) == pixels(page.heatmap.viewport())).all()
    user.menu("Copy the view as a picture")
    assert QApplication.clipboard().image().size() == page.heatmap.viewport().size()
    user.go_to_iteration(25)
    user.menu("Whole grid…")
    assert "400 million" in user.message


def test_a_long_export_can_be_cancelled(user, page, tmp_path):
    (folder := tmp_path / "out").mkdir()
    user.go_to_iteration(24)
    answer_next(folder / "grid.rle")
    user.menu("Whole grid…")
    until(lambda: list(folder.iterdir()))
    wait(300)
    user.press("Cancel")
    until(lambda: not list(folder.iterdir()))
    assert (page.exporting.jobs.busy, user.message) == (False, "")
