from tests.driver.events import click, until


def type_answer(setter, text):
    words = setter.tab("Words")
    words.area.ensureWidgetVisible(words.answer)
    click(words.answer.viewport())
    setter.keys("Ctrl+A", "Del")
    setter.type(f"{text}\n")
    until(lambda: not setter.page.surveyor.strip_jobs.busy)
    return words


def test_an_answer_gets_strips_and_no_other_figure_is_worked_out_again(setter):
    found = setter.user.findings().solution
    words = type_answer(setter, "Aria")
    table = words.strips
    cells = [[table.cell(row, column) for column in range(table.model().columnCount())] for row in range(table.rows)]
    assert "".join("".join({cell.text for cell in row if cell.lit}) for row in cells).replace("–", "") == "ARIA"
    assert words.verdict.text().startswith(("Only par spells it", "Every shortest solution spells it"))
    until(lambda: table.visibleRegion().boundingRect().height() > 100)
    assert words.answer.visibleRegion().boundingRect().height() == words.answer.height()
    assert setter.page.surveyor.findings.solution is found


def test_it_says_why_a_puzzle_cannot_carry_its_answer(setter):
    words = type_answer(setter, "A" * 19)
    assert ("hold at most 18" in words.verdict.text(), words.strips.isVisible()) == (True, False)
    type_answer(setter, "Aria")
    setter.user.drag_card("Squid", setter.user.camp("Beta"))
    assert setter.page.surveyor.strips is None
    until(lambda: setter.tab("Words").verdict.text().startswith("It cannot carry an answer yet"))
    assert type_answer(setter, "").verdict.text() == ""


def test_each_line_is_a_hint_and_they_are_saved(manor):
    manor.tab("Words")
    manor.type("\t\t\tMind Igor. \n\nHe goes first.\tFang")
    assert manor.panel.part("Words").verdict.text() == "Press Enter to make the strips."
    saved = manor.saved()
    assert (saved.hints, saved.answer) == (("Mind Igor.", "He goes first."), "Fang")


def test_at_the_goal_the_cards_spell_the_answer(setter):
    type_answer(setter, "Aria")
    setter.user.findings()
    setter.user.press("Goal")
    assert "".join(card.face.entry.letters for card in setter.page.board.cards) == "ARIA"
