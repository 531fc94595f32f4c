import html
import re
import shutil
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from core.errors import InputError
from core.teleporter import analyze, parse_puzzle
from core.teleporter.exports.formats import WRITERS, export
from core.teleporter.model.puzzle import Item, Puzzle
from tests.samples import ODD_NAMES, ODD_PUZZLE, puzzle_of, puzzle_path
from tests.twins.teleporter import Oracle

SVG = "{http://www.w3.org/2000/svg}"
GOLD = "#a86500"


def test_dot_has_every_state_and_swap():
    oracle, text = Oracle(puzzle_path("three-camps").read_text()), export(puzzle_of("three-camps"), ".dot").text
    states = {
        name: tuple(frozenset(line.partition(": ")[2].split(", ")) for line in label.split("\\l")[:-1])
        for name, label in re.findall(r'(s\d+) \[label="(.*?)"', text)
    }
    edges = [frozenset((states[a], states[b])) for a, b in re.findall(r"(s\d+) -- (s\d+)", text)]
    reachable = [state for layer in oracle.layers() for state in layer]
    assert (len(states), set(states.values())) == (len(reachable), set(reachable))
    swaps = {frozenset((state, after)) for state in reachable for _, after in oracle.swaps(state)}
    assert (len(edges), set(edges)) == (len(swaps), swaps)


def test_a_solution_is_marked_only_if_asked_for():
    puzzle = puzzle_of("three-camps")
    assert [export(puzzle, ".dot", wanted).text.count(GOLD) for wanted in (False, True)] == [0, 4]
    strokes = [set(re.findall(r'stroke="(#\w+)"', export(puzzle, ".svg", wanted).text)) for wanted in (False, True)]
    assert list(map(len, strokes)) == [1, 3]


def test_svg_draws_each_state_as_a_board_of_pieces_that_it_defines():
    root = ElementTree.fromstring(export(puzzle := puzzle_of("three-camps"), ".svg").text)
    states = root.findall(f"{SVG}g[@class='state']")
    assert len({state.find(f"{SVG}title").text for state in states}) == analyze(puzzle).reachable
    assert {len(state.findall(f"{SVG}use")) for state in states} == {1 + len(puzzle.items)}
    used = {use.get("{http://www.w3.org/1999/xlink}href")[1:] for use in root.iter(f"{SVG}use")}
    assert used <= {element.get("id") for element in root.iter()}


def test_users_text_stays_text():
    puzzle = replace(parse_puzzle(ODD_PUZZLE), title='"]; a -- b \\N \uffff')
    root = ElementTree.fromstring(export(puzzle, ".svg").text)
    assert ODD_NAMES[0] in root.find(f"{SVG}g[@class='state']/{SVG}title").text
    labels = re.findall(r'label="([^"]*)",', export(puzzle, ".dot").text)
    assert html.unescape(labels[0]).startswith('"]; a -- b \\\\N')
    assert ODD_NAMES[2] in html.unescape(labels[1])


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
@pytest.mark.parametrize(
    "name", ["Fox 🦊", "👩‍🔬 é \u07ff 中", "&#128512; &foo; <b>", '\\N \\" ⇒', "\u200d&\\" * 2000], ids=range(5)
)
def test_graphviz_draws_any_name_as_well_formed_svg(name):
    puzzle = Puzzle(name, (name, "Far"), (Item(name, "Plain", 0, 1), Item("Other", "Plain", 1)))
    drawn = subprocess.run(
        ["dot", "-Tsvg"], input=export(puzzle, ".dot").text.encode(), capture_output=True, check=True
    )
    texts = [text.text for text in ElementTree.fromstring(drawn.stdout).iter(f"{SVG}text")]
    assert {name, f"{name}: {name}", f"Far: {name}"} <= set(texts)


@pytest.mark.parametrize("extension", WRITERS)
def test_an_export_with_icons_links_to_their_licence(extension):
    text = export(puzzle_of("three-camps"), extension).text
    assert ('href="https://www.apache.org/licenses/LICENSE-2.0"' in text) == ("<symbol" in text)
    assert ("<symbol" in text) == (extension in (".html", ".svg"))


def test_past_its_limit_a_map_needs_the_solution_since_it_shows_nothing_else():
    puzzle = puzzle_of("5x3-all-1")
    with pytest.raises(InputError, match="more than 3,000 states"):
        export(puzzle, ".svg")
    assert "only shortest solutions" in export(puzzle, ".svg", True).caveat
