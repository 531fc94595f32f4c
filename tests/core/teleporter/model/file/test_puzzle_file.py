import pytest

from core.commands.solve import solution_text
from core.errors import InputError
from core.teleporter import parse_puzzle, solve
from core.teleporter.design.editing import set_origin
from core.teleporter.exports.formats import export
from core.teleporter.model.file.reading import parse_design
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.swaps import objection_to
from tests.samples import ODD_PUZZLE, PUZZLE_ANSWERS, puzzle_of, puzzle_path, rulebook_path
from tests.twins.teleporter import random_puzzle

TEXT = puzzle_path("three-camps").read_text()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            'destination = "Gamma"',
            'destination = "Gama"',
            r"Unknown camp “Gama” in camps\[0\].items\[0\].*Did you mean “Gamma”",
        ),
        ("conflicts", "conflict", "Unknown key “conflict”. Did you mean “conflicts”"),
        ("attribute", "atribute", r"camps\[0\].items\[0\]. Did you mean “attribute”"),
        (' attribute = "Toxic",', "", r"“attribute” is missing in camps\[0\].items\[0\]"),
        ('"Placebo"', '"Toxic"', "start has a conflict: Quantum Stirwand .* Ramen Noodles .* at Beta"),
        ('name = "Beta"', 'name = " alpha"', "Two camps have the name"),
        ("Tinfoil Hat", "Squid Ink", "Two items have the name “Squid Ink”"),
        ('name = "Beta"', "name = 5", r"camps\[1\].name"),
        ('name = "Beta"', 'name = " "', "is empty"),
        ('name = "Beta"', "name = “Beta”", "line 15.*curly"),
        ('["Toxic", "Edible"]', '["Toxic"]', r"conflicts\[3\]"),
        ("conflicts", 'links = [["Alpha", "alpha"]]\nconflicts', "to itself"),
        ("Ramen", "Ram\ufffdn", "line 18 is not UTF-8"),
        ('name = "Beta"', 'name = "Beta"\nlinks = []', "above the first"),
    ],
)
def test_bad_puzzles_name_the_field(old, new, message):
    with pytest.raises(InputError, match=message):
        parse_puzzle(TEXT.replace(old, new, 1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = " + "[" * 100_000, "nested"),
        ("a = " + "{a = " * 100_000, "nested"),
        ("a" + ".a" * 200_000 + " = 1", "nested"),
        ("b = {a" + ".a" * 200_000 + " = 1}", "nested"),
        ("a = " + "9" * 9000, "not valid TOML"),
        ("", "empty"),
        ("camps = []", "no items"),
        (rulebook_path("example").read_text(), "rulebook"),
        (random_puzzle(0, [1] * 17), "limit of 16"),
        (random_puzzle(0, [5] * 13, neutral=0.9), "limit of 64"),
    ],
    ids=lambda text: ascii(text[:10]),
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_puzzle(text)


@pytest.mark.parametrize(
    "text",
    [f"```toml\n{TEXT}```\n", TEXT.replace("\n", "\r"), TEXT.replace(" = ", "\xa0=\xa0"), f"\ufeff{TEXT}"],
    ids=["fenced", "cr", "hard spaces", "bom"],
)
def test_puzzles_as_people_paste_them(text):
    assert parse_puzzle(text) == parse_puzzle(TEXT)


def test_references_ignore_case_and_spaces():
    loose = TEXT.replace('destination = "Gamma"', 'destination = " gAMMA "').replace(
        '["Toxic", "Edible"]', '["toxic ", "EDIBLE"]'
    )
    puzzle, clean = parse_puzzle(loose), parse_puzzle(TEXT)
    assert (puzzle.items, puzzle.verdicts.clashes) == (clean.items, clean.verdicts.clashes)


@pytest.mark.parametrize(
    "text",
    [
        *(puzzle_path(name).read_text() for name in PUZZLE_ANSWERS),
        ODD_PUZZLE,
        "links = []\n" + TEXT.replace("Ink", r"\"\\\n\u001b"),
    ],
    ids=len,
)
def test_writing_loses_nothing(text):
    assert parse_puzzle(write_puzzle(parse_puzzle(text))) == parse_puzzle(text)


def test_an_unfinished_design_opens_only_in_the_designer():
    unfinished = set_origin(puzzle_of("three-camps"), 0, 1)
    assert parse_design(write_puzzle(unfinished)) == unfinished
    with pytest.raises(InputError, match="start has a conflict"):
        parse_puzzle(write_puzzle(unfinished))


def test_objections_in_words():
    puzzle, ring = puzzle_of("three-camps"), puzzle_of("ring")
    assert objection_to(puzzle, puzzle.start, (0, 2))[:2] == (
        "Squid Ink (Toxic) can't be with Ramen Noodles (Edible) at Beta",
        (0, 3),
    )
    assert "both at Alpha" in objection_to(puzzle, puzzle.start, (0, 1)).reason
    assert objection_to(ring, ring.start, (0, ring.start.index(2))).reason == "Camp A has no link to Camp C"


def test_names_stay_text_in_reports():
    puzzle = parse_puzzle(ODD_PUZZLE.replace("転送", r"\u001b[2J"))
    text, markdown = solution_text(puzzle, solve(puzzle)), export(puzzle, ".md", with_solution=True).text
    assert "<b>R&D</b> [red]" in text
    assert r"\<b\>R\&D\</b\> \[red\]" in markdown
    assert "\x1b" not in text + markdown
    assert "1. Swap" in markdown.partition("## Solution")[2]
    assert "1. Swap" not in markdown.partition("## Solution")[0]
