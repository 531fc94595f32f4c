"""Comments, starts and quotations among the rules."""

import pytest

from core.errors import InputError
from core.fractal import parse_rulebook
from core.fractal.rules.editing import with_blank_rule, with_output, with_start
from tests.samples import rulebook_path

RULE = "../.# => ##./#../..."
USUAL, OTHER = ".#./..#/###", "#../.#./..#"
INPUT, EXAMPLE = (rulebook_path(name).read_text() for name in ("random-1", "example"))

STARTS = [
    f"Start pattern: {OTHER}",
    f"Starting grid = {OTHER}",
    f"initial state {OTHER}",
    f"We begin with {OTHER}",
    f'let startGrid = parse("{OTHER}");',
    f'START = "{OTHER}".split("/")',
    f'#define START "{OTHER}"',
    f'{{"start": "{OTHER}"}}',
    f"start: {OTHER}  # was {USUAL}",
    'start = ["#..", ".#.", "..#"]',
    'start = [\n    "#..",  # top\n    ".#.",\n    "..#",\n]',
    r'seed = "#..\n.#.\n..#"',
    'start = """\n#..\n.#.\n..#\n"""',
    "start:\n#..\n.#.\n..#",
    "start:\r\n\r\n  #..\r\n  .#.\r\n  ..#",
    "Start\n#..\n.#.\n..#",
    "start: #.. .#. ..#",
    "start: #...#...#",
    "start: #…#…#",
    "start: 100010001",
    "start: 100/010/001",
    "start = np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1]])",
    "let start = vec![\n vec![true, false, false],\n vec![false, true, false],\n vec![false, false, true]];",
    "start = [['#', '.', '.'], ['.', '#', '.'], ['.', '.', '#']]",
]


@pytest.mark.parametrize("lines", STARTS)
def test_a_start_under_any_label_and_in_any_notation_is_used(lines):
    assert parse_rulebook(f"{RULE}\n{lines}\n").start == parse_rulebook(f"{lines}\n{RULE}").start == OTHER


@pytest.mark.parametrize("lines", STARTS)
def test_an_edited_start_keeps_its_place(lines):
    rulebook = parse_rulebook(f"{lines}\n{RULE}")
    toggled = with_start(rulebook, "##./.#./..#")
    assert (toggled.start, toggled.rules) == ("##./.#./..#", rulebook.rules)
    assert with_start(toggled, OTHER).text == rulebook.text.replace("…", "...")
    assert with_start(rulebook, "##/#.").start == "##/#."


@pytest.mark.parametrize(
    "lines",
    [
        f"Anfang: {OTHER}",
        f"what I tried first was {OTHER}",
        f'let mut grid = Grid::parse("{OTHER}");',
        f'print(solve("{OTHER}"))',
        f'old_start = "{OTHER}"',
        'grid = ["#..", ".#.", "..#"]',
        "grid = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]",
        "#..\n.#.\n..#",
        "start: XOO/OXO/OOX",
        "Start pattern: █░░ ░█░ ░░█",
        "start: 10001000",
        "start = 0b100010001",
        "start: 1001",
        "start: # . . / . # . / . . #",
        'start = ["#..", ".#.", ".#"]',
        "start = {(0, 0), (1, 1), (2, 2)}",
        "Start pattern: #../.x./..#",
    ],
)
def test_a_start_that_is_unclear_names_its_line(lines):
    with pytest.raises(InputError, match="line 2"):
        parse_rulebook(f"{RULE}\n{lines}\n")


@pytest.mark.parametrize(
    "lines",
    [
        f"#start: {OTHER}",
        f"## start: {OTHER}",
        f"## {OTHER}",
        f"//start: {OTHER}",
        f"{RULE} #start: {OTHER}",
        f"{RULE}\t// ../.# => ###/###/###",
        f"{RULE} ## was ../.# => ###/###/###",
        "## ../.# => ###/###/###",
        "# ../.x => what?",
        "################",
        "start = 1000",
        "start = 0b010001111",
        "started: 2017/12/21",
        "init:",
        "begin: 0600",
        "seed: 42424242",
        "Output after 1:\n#..#\n.##.\n#...\n...#",
        f"the block that failed was {OTHER} in my code",
        f"KeyError: ({OTHER})",
        "ROT = [[0, 1, 0], [1, 0, 0], [0, 0, 1]]",
        "import ../../lib/util",
        'blank = ["...", "...", "..."]',
        'print("#### start ####")',
        "start = [0, 0]",
        "    start: usize,",
        'print("Starting ...")',
        "for i in start..end {",
        "turns = [[0, 1], [1, 0]]",
        'assert turned("#./..") == ".#/.."',
        'start = [".#.", "..#", "###"]',
        "start = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}",
        "                .#.\n.#./..#/###  =  ..#\n                ###",
        "      #..#\n#..#/..../#..#/.##.  =  ....\n      #..#\n      .##.",
        "which produces:\n\n#..#\n....\n....\n#..#",
        ".#.   .#.   #..\n..#   #..   #.#\n###   ###   ##.",
    ],
)
def test_what_gives_no_other_start_changes_nothing(lines):
    rulebook = parse_rulebook(f"{lines}\n{RULE}\n")
    assert (len(rulebook.rules), rulebook.start, rulebook.notes) == (1, USUAL, ())


def test_a_start_line_added_to_a_program_wins_over_its_usual_start():
    assert parse_rulebook(f'INITIAL = [".#.", "..#", "###"]\n{RULE}\nstart: ##/..\n').start == "##/.."
    with pytest.raises(InputError, match="line 1 and line 3"):
        parse_rulebook(f"Start pattern: {OTHER}\n{RULE}\nstart: ##/..\n")


def test_other_patterns_in_a_program_that_has_its_start_get_a_note():
    rulebook = parse_rulebook(f'let grid = parse("{USUAL}");\nlet corner = parse("#./..");\n{RULE}')
    assert (rulebook.start, "line 2" in rulebook.notes[0]) == (USUAL, True)


def test_the_example_is_left_out_only_beside_a_whole_input():
    assert "line 109" in parse_rulebook(INPUT + EXAMPLE).notes[0]
    with pytest.raises(InputError, match="disagree"):
        parse_rulebook(EXAMPLE + INPUT.partition("\n")[2])
    with pytest.raises(InputError, match="disagree"):
        parse_rulebook(f"{INPUT}{RULE}")


def test_editing_leaves_the_example_alone_even_by_way_of_its_own_output():
    rulebook = parse_rulebook(EXAMPLE + INPUT)
    like_example = with_output(rulebook, "../.#", "##./#../...")
    assert with_output(like_example, "../.#", rulebook.rule_for("../.#").output).text == EXAMPLE + INPUT


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_an_edit_leaves_all_other_text_as_it_was(end):
    def text(output, start):
        return end.join(["# 3² ½ ﬁ…", f"ｘ… ../.#\u00a0→ {output}  // {RULE} ½", f"start: {start} # ²", "", "  "])

    edited = with_start(with_output(parse_rulebook(text("##./#../…", "##/..")), "#./..", "###/###/###"), "#./.#")
    assert edited.text == text("###/###/###", "#./.#")
    assert with_blank_rule(edited, "##/##").text == f"{edited.text}{end}##/## => .../.../...{end}"
