import re
from dataclasses import replace

from markdown_it import MarkdownIt

from core.teleporter import parse_puzzle, solve
from core.teleporter.collection import read_collection
from core.teleporter.exports.formats import export
from core.teleporter.exports.handouts import handouts_of
from core.teleporter.exports.statement import collection_statement
from core.teleporter.search.solution import Solution
from tests.rounds import ANSWER, answered, holds_answer, write_round
from tests.samples import ODD_PUZZLE, puzzle_of


def test_the_solution_and_the_closing_message_are_there_only_if_asked_for():
    puzzle = replace(puzzle_of("three-camps"), closing="Nightshade")
    without, asked = (export(puzzle, ".md", wanted).text for wanted in (False, True))
    assert "Squid Ink (Toxic, must end at Gamma)" in without
    assert "Par is 4 swaps" in without
    assert asked.startswith(without)
    assert [text.count(". Swap S") + text.count("Nightshade") > 0 for text in (without, asked)] == [False, True]
    assert all(f"Swap {one} with {other}." in asked for one, other in solve(puzzle).swaps)


def test_every_kind_of_rule_is_stated():
    for name in ("guard", "camp-ban", "link-ban", "carrier"):
        text = export(puzzle := puzzle_of(name), ".md").text
        assert all(f"- {rule.sentence(puzzle.camps)}." in text for rule in puzzle.rules)


def test_an_unproven_solution_is_not_called_shortest():
    puzzle = puzzle_of("three-camps")
    found = solve(puzzle)
    known = Solution("gave_up", 3, "Gave up", found.swaps, found.steps)
    made = export(puzzle, ".md", True, known)
    assert ("The best solution known takes 4 swaps." in made.text, "Par" in made.text) == (True, False)
    assert "not a proven shortest" in made.caveat


def test_markdown_shows_users_text_as_it_is():
    description = "1. *a* <b>=</b> ../.. [x](y) `z`"
    page = MarkdownIt().render(export(replace(parse_puzzle(ODD_PUZZLE), description=description), ".md", True).text)
    assert "<p>1. *a* &lt;b&gt;=&lt;/b&gt; ../.. [x](y) `z`</p>" in page
    assert "<b>" not in page


def test_a_reader_who_crosses_off_the_strips_gets_the_answer():
    puzzle = answered("three-camps")
    without, asked = (export(puzzle, ".md", wanted).text for wanted in (False, True))
    strips = {name: re.findall("`(.+?)`", rest) for name, rest in re.findall(r"^\d+\. (.+): (`.*)", without, re.M)}
    for swap in solve(puzzle).swaps:
        for name in swap:
            del strips[name][0]
    assert "".join(strip[0] for strip in strips.values()).replace("–", "") == "NIGHTOWL"
    assert without.count(r"\_\_\_") == len(puzzle.items)
    assert f"The answer: **{ANSWER}**" in asked


def test_a_right_to_left_name_does_not_turn_its_sentence_round():
    puzzle = puzzle_of("three-camps")
    rule = replace(puzzle.rules[0], one="سام")
    assert (
        f"\n- \u200e\u2068سام\u2069 can't be with {rule.other}." in export(replace(puzzle, rules=(rule,)), ".md").text
    )


def test_a_collection_has_its_puzzles_in_chapters_and_all_solutions_at_the_end(tmp_path):
    collection = read_collection(write_round(tmp_path))
    without, asked = (collection_statement(handouts_of(collection, wanted), wanted) for wanted in (False, True))
    headings = ["# Spring round", "## 1. First", "## 2. Second", "## Finale", "### 3. Third"]
    assert re.findall("^#.*", without, re.M) == headings
    assert asked.startswith(without)
    assert [(holds_answer(text), "Well played" in text) for text in (without, asked)] == [(False, False), (True, True)]
