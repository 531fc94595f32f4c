import re

import pytest
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from tests.driver.events import button, click, pixels, texts, type_into, until
from tests.samples import CASES, fractal_of, rulebook_path
from tests.twins.fractal import rows_of

LOGS = CASES / "logs"


@pytest.fixture
def tab(user):
    user.drop(rulebook_path("random-1"))
    return user.fractal.check_tab


def shown(tab):
    until(lambda: not tab.jobs.busy)
    return texts(tab.results.widget())


def typed(user, text):
    user.keys("Ctrl+K")
    type_into(user.fractal.check_tab.box, text)
    return shown(user.fractal.check_tab)


def test_a_typed_count_needs_no_iteration(user, tab):
    assert "Right: that is iteration 5." in typed(user, "122")
    assert "Test for an even side first" in typed(user, "154")
    assert "Cannot tell: no count or grid was found." in typed(user, "hello")


def test_hidden_answers_stay_hidden_and_the_advice_stays(user, tab):
    assert "122" in typed(user, "99")
    user.press("Hide answers")
    assert ("122" in shown(tab), "Print the grid at" in shown(tab)) == (False, True)
    assert "122" not in typed(user, "98")


def test_no_number_gives_a_hidden_answer_away(user, tab):
    fractal = fractal_of("random-1")
    blank, full = (("\n".join([cell * 18] * 18)) for cell in ".#")
    before = "\n".join(rows_of(fractal.grid(4)))
    user.keys("Ctrl+Shift+H", "Ctrl+K")
    for log in (blank, full, f"{before}\n\n{blank}", "0", "Part 2: 0", "iteration 30: 1", ("." * 2187 + "\n") * 2187):
        tab.box.submit(log)
        widgets = shown(tab) and tab.findChildren(QWidget)
        said = " ".join(
            [shown(tab), *(f"{w.toolTip()} {w.accessibleName()} {w.accessibleDescription()}" for w in widgets)]
        )
        numbers = {int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", said)}
        assert "✗" in said
        assert numbers <= {*range(31), 90, 180, 270, 400, 2187}, said
    tab.box.submit(blank)
    shown(tab)
    user.keys("Ctrl+Shift+H")
    assert "It differs in 122 cells" in shown(tab)


def test_a_fitting_replay_comes_before_the_signs(user, tab):
    user.drop(LOGS / "stride-of-one.log")
    assert 0 < shown(tab).index("Multiply both by the block's side") < shown(tab).index("SEEN IN THAT STEP")


def test_a_line_that_prints_the_grid_is_copied_in_the_language_last_chosen(user, tab):
    assert "Line 1: 37 may be a count" in typed(user, "37")
    tab.results.findChild(QComboBox).setFocus()
    user.keys("Down", "Down")
    typed(user, "154")
    tab.results.ensureWidgetVisible(copy := button(tab.results.widget(), "Copy"))
    click(copy)
    assert QApplication.clipboard().text() == 'println!("{:?}", grid);'


def test_a_dropped_log_shows_its_first_wrong_step_block_by_block(user, tab):
    user.drop(LOGS / "stride-of-one.log")
    state = user.fractal.exploration
    assert "It first goes wrong at iteration 2." in shown(tab)
    step = tab.results.widget().step
    assert (tab.isVisible(), state.iteration, state.wrong_cells[0]) == (True, 2, 2)
    assert step.caption.text() == "The block at x 3, y 0 is wrong. It takes line 5, turned 90°."
    click(step.grids, step.grids.block_rect(1, 0).center().toPoint())
    assert (step.caption.text()[:31], state.pinned) == ("The block at x 0, y 0 is right.", (0, 0))
    user.keys("Down")
    assert step.caption.text() == "The block at x 0, y 3 is wrong. It takes line 4, turned 90°."


def test_wrong_cells_are_marked_on_the_heatmap_until_escape(user, tab):
    user.drop(LOGS / "stride-of-one.log")
    shown(tab)
    heatmap = user.fractal.heatmap
    user.fractal.exploration.set(pin_shown=False)
    marked = pixels(heatmap)
    heatmap.setFocus()
    user.keys("Esc")
    assert (marked != pixels(heatmap)).any()


def test_a_log_pasted_before_its_rulebook_is_checked_again(user):
    tab = user.fractal.check_tab
    user.paste((LOGS / "right.log").read_text())
    assert "goes wrong" in shown(tab)
    user.drop(rulebook_path("random-1"))
    assert ("Right at iterations 1 to 5." in shown(tab), user.fractal.exploration.wrong_cells) == (True, None)


def test_each_paste_in_the_box_takes_the_place_of_the_last(user, tab):
    user.keys("Ctrl+K")
    for name, words in (("three-first", "wrong at iteration 3"), ("no-mirror", "did not try the block mirrored")):
        QApplication.clipboard().setText((LOGS / f"{name}.log").read_text())
        user.keys("Ctrl+V")
        assert words in shown(tab)


def test_a_large_file_of_any_name_is_read_afresh_at_each_check(user, tab, tmp_path):
    (path := tmp_path / "out.txt").write_text("\n".join(rows_of(fractal_of("random-1").grid(17))))
    user.drop(path)
    assert "Right: that is iteration 17." in shown(tab)
    path.write_text("122")
    click(tab.check_button)
    assert "Right: that is iteration 5." in shown(tab)


def test_a_block_is_looked_up_and_its_missing_rule_added(user):
    user.drop(rulebook_path("example"))
    assert "matches line 2, turned 180°" in typed(user, "###/#../.#.")
    assert "No rule matches" in typed(user, "##/#.")
    user.press("Add the rule")
    user.keys("Ctrl+K")
    assert "matches line 3, as it stands" in shown(user.fractal.check_tab)


def test_a_broken_rulebook_is_not_taken_for_a_log(user):
    user.paste("../.# ##./#../...")
    assert "the arrow => is missing" in user.message


def test_a_paste_on_a_new_line_is_added_and_leaving_the_box_presses_nothing(user):
    box = user.fractal.check_tab.box
    user.keys("Alt+3")
    until(lambda: len(user.fractal.growth_tab.plots) == 2)
    user.keys("Ctrl+K")
    for text, keys in (("1", ()), ("228", ()), ("1511097", ("Shift+Return",))):
        QApplication.clipboard().setText(text)
        user.keys(*keys, "Ctrl+V")
    assert box.toPlainText() == "228\n1511097"
    user.tab(user.fractal.tabs, "Growth")
    assert user.fractal.heatmap.hasFocus()
