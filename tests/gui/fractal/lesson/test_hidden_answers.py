import re

import pytest
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from gui.kit.actions import flattened
from tests.driver.events import click, dialog, pixels, until
from tests.samples import fractal_of, rulebook_path


@pytest.fixture
def answers_chosen():
    return False


@pytest.fixture
def painted(monkeypatch):
    """Every text that our own code paints."""
    seen, draw = [], QPainter.drawText
    monkeypatch.setattr(
        QPainter, "drawText", lambda painter, *given: (seen.append(given[-1]), draw(painter, *given))[1]
    )
    return seen


def answers(user):
    return [figure.text() for figure in user.fractal.answers.buttons.values()]


def all_words(window):
    for widget in window.findChildren(QWidget):
        if widget.isVisible():
            yield from (widget.toolTip(), widget.accessibleName(), widget.accessibleDescription())
            if isinstance(widget, QLabel | QAbstractButton):
                yield widget.text()


def test_a_rulebook_of_ones_own_opens_covered_until_the_user_chooses(user, launch):
    assert "•••" not in answers(user)
    shown = []
    user.fractal.exploration.settled.connect(lambda: shown.extend(answers(user)))
    user.drop(rulebook_path("random-2"))
    assert set(shown) == {"•••"}
    user.window.close()
    user = launch()
    assert answers(user) == ["•••", "•••"]
    user.press("Show answers")
    assert answers(user) == ["128", "1,965,796"]
    user.window.close()
    user = launch()
    user.paste(rulebook_path("random-1").read_text())
    assert answers(user) == ["122", "2,007,113"]


def open_from_gallery(user):
    user.keys("Ctrl+P", "Return")
    until(lambda: user.fractal.document.file is None)


def test_a_bundled_rulebook_spoils_nothing_and_is_not_covered(user):
    user.drop(rulebook_path("random-2"))
    open_from_gallery(user)
    assert "•••" not in answers(user)
    user.keys("Ctrl+Shift+H")
    assert answers(user) == ["•••", "•••"]
    user.press("Show answers")
    assert "•••" not in answers(user)
    user.drop(rulebook_path("random-1"))
    assert answers(user) == ["•••", "•••"]


def test_undo_back_to_a_pasted_rulebook_covers_it_again(user):
    user.paste(rulebook_path("random-1").read_text())
    user.keys("Ctrl+P", "Return")
    until(lambda: "•••" not in answers(user))
    shown = []
    user.fractal.exploration.settled.connect(lambda: shown.extend(answers(user)))
    user.keys("Ctrl+Z")
    assert set(shown) == {"•••"}


@pytest.mark.parametrize(("stored", "answer"), [("true", "•••"), ("false", "128")])
def test_a_choice_stored_by_an_earlier_release_holds(home, launch, stored, answer):
    home.mkdir()
    (home / "settings.ini").write_text(f"[General]\nformat=1\nhide_answers={stored}\n")
    user = launch()
    user.drop(rulebook_path("random-2"))
    assert answers(user)[0] == answer


@pytest.mark.parametrize("n", [5, 18])
def test_no_number_that_leads_to_an_answer_is_shown(user, painted, n):
    user.drop(rulebook_path("random-1"))
    user.go_to_iteration(n)
    fractal, words = fractal_of("random-1"), []
    for keys in (["Alt+1"], ["Alt+3"], ["Ctrl+L"], ["Down", "Down", "Down"]):
        user.keys(*keys)
        if keys == ["Alt+3"]:
            user.fractal.growth_tab.table.setFocus()
        painted.clear()
        pixels(user.window)
        words += [*all_words(user.window), *painted]
    text = re.sub(r"(?i)(line|x|y|by line) \d+|\d+°|1 (px|cell) = [\d.]+", "", " | ".join(words)).replace(",", "")
    numbers = set(map(int, re.findall(r"\d+", text)))
    # What is left names an iteration, a side or a step of the recurrence.
    assert numbers <= {*range(10), 12, 15, 17, 18, 19, 20, 21, 30, fractal.side(n)}
    assert ("%" in text, "Show answers" in text) == (False, True)


def test_the_growth_tab_paints_no_count_of_cells_and_no_curve(user, painted):
    user.drop(rulebook_path("random-1"))
    user.keys("Alt+3")
    tab = user.fractal.growth_tab
    painted.clear()
    pixels(tab.table)
    assert [text for text in painted if re.search(r"\d", text)] == ["3", "4", "5", "6", "On at 5"]
    assert not any(plot.isVisible() for plot in tab.plots)


def test_nothing_copies_a_hidden_count(user):
    user.drop(rulebook_path("random-2"))
    QApplication.clipboard().setText("as before")
    for each in (*user.fractal.answers.buttons.values(), user.fractal.readout.count_button):
        click(each)
    for action in flattened(user.window.menus.values()):
        if re.match("Copy .*(answer|count)", action.text()):
            action.trigger()
    assert QApplication.clipboard().text() == "as before"


def test_a_hidden_tally_is_not_previewed_or_exported(user):
    user.drop(rulebook_path("random-2"))
    user.keys("Ctrl+L")
    user.press("Export…")
    assert (dialog().go.isEnabled(), "Show answers" in dialog().preview.message) == (False, True)
