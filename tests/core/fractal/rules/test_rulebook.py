import pytest

from core.errors import InputError
from core.files import read_text
from core.fractal import Fractal, parse_rulebook
from core.fractal.rules.editing import from_motif, with_blank_rule, with_output, with_start
from resources import FIRST_RULEBOOK, RULEBOOKS
from tests.samples import SAVED_AS, fractal_of, puzzle_path
from tests.twins import fractal as twin

RULE = "../.# => ##./#../..."


def outputs(rulebook):
    return {shape: rule.output for shape, rule in rulebook.rules.items()}


@pytest.mark.parametrize("path", SAVED_AS, ids=lambda path: path.stem)
def test_files_as_people_save_them(path):
    rulebook = parse_rulebook(read_text(path))
    assert (outputs(rulebook), rulebook.start) == (outputs(fractal_of("random-1").rulebook), twin.START)
    assert len(rulebook.notes) == (path.stem == "example-and-input")


@pytest.mark.parametrize(
    "line",
    [
        "../.x => ##./#../...",
        "../.. => ##./#./...",
        "../.. => ##./#..",
        "../.. =>",
        "=> ##./#../...",
        "../.. ##./#../...",
        "../.. = ##./#../...",
        "../.. => ##./#../....",
        "../.. => ##./#../...x",
        "../.. => ##../#.../..../....",
        "#../.. => ##./#../...",
        "../..",
        "start: .#./..#/##",
        "start: .#./.x#/###",
        "start: ##/.. ##",
        "start:",
        "strat: ###/.../###",
        "###/.../###",
    ],
)
def test_what_is_nearly_a_rule_or_a_start_names_its_line(line):
    with pytest.raises(InputError, match="line 2"):
        parse_rulebook(f"{RULE}\n{line}\n")


@pytest.mark.parametrize(
    "line",
    [
        "fn run(start: usize) -> Grid {",
        "start = time.time()",
        "see ../notes/day21.md",
        'GLIDER = ".#./..#/###"',
        "// ../.# => .../.../...",
    ],
)
def test_other_lines_are_passed_over(line):
    rulebook = parse_rulebook(f"{line}\n{RULE}")
    assert (list(outputs(rulebook).values()), rulebook.start) == (["##./#../..."], ".#./..#/###")


def test_several_rules_on_a_line():
    assert len(parse_rulebook(rf'"{RULE}\n../.. => .../.../...", "##/## => .../.../..."').rules) == 3


def test_disagreement_names_both_lines():
    with pytest.raises(InputError, match="line 1 and line 3"):
        parse_rulebook(f"{RULE}\n\n#./.. => ###/###/###")
    with pytest.raises(InputError, match="line 2 and line 3"):
        parse_rulebook(f"{RULE}\nstart: ##/..\nstart: ##/##")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("hello", "no rule"),
        ("<!DOCTYPE html><html><body>Sign in</body></html>", "web page"),
        ("Please log in to get your puzzle input.", "login"),
        (puzzle_path("ring").read_text(), "teleporter puzzle"),
        ("#" * (2**20 + 1), "1 MB"),
    ],
    ids=lambda text: text[:12],
)
def test_the_wrong_kind_of_text_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_rulebook(text)


def test_a_start_given_by_the_caller_wins():
    rulebook = parse_rulebook(f"Start: #./..\n{RULE}")
    assert (Fractal(rulebook).count(0), Fractal(rulebook, "##/#.").count(0)) == (1, 3)


def test_an_edit_changes_every_repeat_and_keeps_the_rest():
    edited = with_output(parse_rulebook(f"# {RULE}\n{RULE}\n#./.. -> ##./#../...\n"), ".#/..", "###/###/###")
    assert edited.text == f"# {RULE}\n../.# => ###/###/###\n#./.. -> ###/###/###\n"
    assert with_blank_rule(edited, "##/##").rule_for("##/##") == ("##/##", ".../.../...", 4)


@pytest.mark.parametrize("line", ["", "start: ##/..", "START = '##/..'", "Start: ## ..", "start: ## / .."])
def test_setting_the_start_leaves_one_start(line):
    edited = with_start(parse_rulebook(f"{RULE}\n{line}"), "#./.#")
    assert (edited.start, edited.text.lower().count("start")) == ("#./.#", 1)


@pytest.mark.parametrize("motif", ["###/#.#/###", "#../.../...", ".#./..#/###", "###/###/###", "##./..#/#.."])
def test_a_motif_replaces_each_on_cell(motif):
    fractal = Fractal(from_motif(motif))
    rows = motif.split("/")
    expected = [
        "".join(line if cell == "#" else "..." for cell in row)
        for row in twin.rows_of(fractal.grid(3))
        for line in rows
    ]
    assert twin.rows_of(fractal.grid(6)) == expected
    assert fractal.count(30) == motif.count("#") ** 11


def test_an_empty_motif_is_refused():
    with pytest.raises(InputError, match="empty"):
        from_motif(".../.../...")


def test_the_gallery_opens_on_a_complete_rulebook_and_shows_each():
    assert len(RULEBOOKS) >= 8
    assert parse_rulebook(FIRST_RULEBOOK.text()).complete
    for bundled in RULEBOOKS:
        assert 0 < Fractal(parse_rulebook(bundled.text())).grid(bundled.iteration).mean() < 1
