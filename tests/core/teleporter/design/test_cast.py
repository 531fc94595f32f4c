import html
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import InputError
from core.teleporter.design import editing
from core.teleporter.design.cast import cells_of, with_cast, with_cells
from core.teleporter.design.cast_reading import read_cast
from core.teleporter.design.spreadsheet import (
    Cell,
    as_block,
    is_csv,
    read_copied,
    read_csv,
    seems_a_cast,
    write_cells,
    write_html,
)
from core.teleporter.model.file.reading import parse_design
from core.teleporter.model.file.writing import write_puzzle
from tests.samples import CASES, ODD_NAMES, puzzle_of

MANOR = (CASES / "casts/manor.csv").read_text()
BARE = MANOR.partition("\n")[2]
EMPTY = editing.new_puzzle()


def read(text, into=EMPTY):
    return with_cast(into, read_cast(read_csv(text)))


def table(puzzle):
    return [cells_of(puzzle, item) for item in puzzle.items]


def each_line(text, change):
    return "\n".join(change(line.split(",")) for line in text.splitlines())


SAVED_AS = {
    "plain": lambda text: text,
    "tabs": lambda text: text.replace(",", "\t"),
    "semicolons": lambda text: "\ufeffsep=;\r\n" + text.replace(",", ";").replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "quoted": lambda text: each_line(text, lambda cells: ", ".join(f'"{cell}"' for cell in cells)),
    "empty rows": lambda text: "\n,,,\n" + text.replace("\n", "\n\n , ,,\n") + ",,,\n" * 200_000,
    "title": lambda text: "A cast,,,\nby me\n" + text,
    "title with a comma": lambda text: "Cast, second draft\n\n" + text.replace(",", ";"),
    "margins": lambda text: each_line(text, lambda cells: ",".join(["", *cells, "", ""])),
    "2,100 empty columns": lambda text: text.replace("\n", "," * 2100 + "\n"),
    "16,000 empty columns": lambda text: text.replace(",", "\t").replace("\n", "\t" * 16_380 + "\n"),
    "hard spaces": lambda text: text.replace(" ", "\xa0").replace(",", " ,\xa0"),
    "markdown": lambda text: (
        "```\n"
        + each_line(text, lambda cells: f"| {' | '.join(cells)} |").replace("\n", "\n|---|:---|---|---|\n", 1)
        + "\n```"
    ),
}


@pytest.mark.parametrize("text", [MANOR, BARE], ids=["header", "bare"])
@pytest.mark.parametrize("form", SAVED_AS)
def test_a_cast_reads_the_same_however_it_was_saved(text, form):
    puzzle, manor = read(SAVED_AS[form](text)), puzzle_of("manor")
    assert (puzzle.camps, puzzle.items) == (manor.camps, manor.items)


def test_under_a_header_columns_have_any_order_and_usual_names():
    text = "#,Must end at,Notes,TYPE,starting_camp,Name\n" + each_line(
        BARE, lambda c: f"7,{c[3]},hm,{c[1]},{c[2]},{c[0]}"
    )
    assert read(text).items == puzzle_of("manor").items


def test_a_title_names_an_untitled_puzzle_only():
    assert read("The manor\n\n" + MANOR).title == "The manor"
    assert read("The manor\n\n" + MANOR, replace(EMPTY, title="Mine")).title == "Mine"


def test_what_a_sheet_leaves_out_is_filled_in():
    assert table(read("Name\nOwl\nSmith, John\nCat")) == [
        ("Owl", "Neutral", "Alpha", ""),
        ("Cat", "Neutral", "Alpha", ""),
        ("Smith, John", "Neutral", "Beta", ""),
    ]
    assert table(read("Cat,,Home,Free")) == table(read("Cat,,Home,-")) == table(read("Cat,,Home"))
    assert table(read("Item 1,,Camp 1,anywhere\nItem 2,Hot,Camp 2,camp 1")) == [
        ("Item 1", "Neutral", "Camp 1", ""),
        ("Item 2", "Hot", "Camp 2", "Camp 1"),
    ]


def test_rows_update_the_items_that_they_name_and_keep_the_rules():
    manor = puzzle_of("manor")
    changed = read("Name,Attribute\nIgor,vampire\nBat,Vampire", manor)
    assert set(table(changed)) ^ set(table(manor)) == {
        ("Igor", "Neutral", "Library", "Kitchen"),
        ("Igor", "Vampire", "Library", "Kitchen"),
        ("Bat", "Vampire", "Crypt", ""),
    }
    assert changed.rules == manor.rules


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MANOR.replace("Mirror", "Igor"), "Row 5, column A: “Igor” is also in row 3"),
        (MANOR.replace("Mirror", ""), "Row 3, column A: an item needs a name"),
        (MANOR.replace("Silver,Crypt", "Silver,"), "Row 3, column C: “Mirror” needs a camp"),
        (MANOR.replace("Crypt,Kitchen", "Crypt,Kitchn"), "Row 3, column D: no item starts at “Kitchn”, so none can "),
        (MANOR.replace("Aioli,Garlic,Kitchen", "Aioli,Garlic,Kitchen."), "Row 7, column C: “Kitchen.” is nearly"),
        (MANOR.replace("Goal", "Wohin"), "Row 1, column D: the heading “Wohin” is not known. Call it Goal"),
        (MANOR.replace("Goal", "Room"), "Row 1, column D: “Room” and “Start” both mean Start"),
        (MANOR.replace("Igor", "Igor, the cook"), "Row 5, column E: “Kitchen” is one cell too many"),
        (MANOR.replace("Igor", '"Igor'), "Row 5, column A: a quotation mark opens here"),
        ('Cat,"Hot\nOwl,Cold', "Row 1, column B: a quotation mark opens here"),
        (MANOR.replace("Igor", "Ig\ufffdr"), "Row 5, column A: a character was lost"),
        (each_line(BARE, lambda cells: ",".join(cells[::-1])), "Without a header, the columns are Item, Attribute"),
        ("Owl\nCat,Hungry", "Row 1, column A: “Owl” could be a title or an item"),
        ("Item,Goal\n", "no items under it"),
        (" \n,,\n", "It is empty"),
        ("".join(f"Item {k},Hot,Camp {k}\n" for k in range(20)), "Row 17, column C: “Camp 16” would be a new camp"),
        ("".join(f"Item {k},Hot\n" for k in range(65)), "limit of 64"),
        ("Owl,Hot\n" * 100_000, "limit of 64"),
        ("Owl,Hot\n" * 200_000, "limit of 1 MB"),
        ("x" * 500_000, "far too large"),
        (("a," * 8000 + "\n") * 60, "far too large"),
    ],
    ids=lambda text: text[:30],
)
def test_what_is_ambiguous_or_too_much_is_named(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read(text)


@pytest.mark.parametrize(
    "block",
    [
        [ODD_NAMES, ['5" nail', "a, b", "", "c;  d"], [""] * 4, ["", "", "", "last"]],
        [["Smith, John"], ["Doe,Jane"], ["a|b"]],
        [['"Lucky" Luke', '"Boss"'], ['"Open', '""'], ['Nail 5"', "=1+1"]],
        [["Owl", "Bird", "Barn"], ["Hen", '"', '"'], ["Tit", '"', '"']],
        [["Bird"], ['"'], ['"'], ["Cat"], ['"']],
    ],
)
def test_cells_from_a_spreadsheet_keep_their_commas_and_quotation_marks(block):
    text = "".join("\t".join(row) + "\r\n" for row in block)
    assert as_block(read_copied(text)) == as_block(read_copied(write_cells(block))) == block


def test_a_copied_cell_with_a_line_break_stays_one_cell():
    assert as_block(read_copied('Owl\t"Very\n""old"""\tBarn\n')) == [["Owl", 'Very "old"', "Barn"]]


def test_quotation_marks_that_wrap_no_cell_stay_in_a_typed_file():
    rows = table(read('Item,Attribute,Start\n"Lucky" Luke,",Barn\n"Smith, ""J""",",Barn'))
    assert [row[:2] for row in rows] == [('"Lucky" Luke', '"'), ('Smith, "J"', '"')]


def test_pasted_text_is_split_at_commas_only_if_it_is_clearly_a_csv_file():
    assert all(is_csv(text) for text in (MANOR, BARE, MANOR.replace(",", ", "), SAVED_AS["markdown"](BARE)))
    assert not any(is_csv(text) for text in ("Smith, John\nDoe, Jane", "Owl,Hot", "a,b\tc\nd,e\tf", "Owl\nCat"))


def test_columns_that_are_left_out_are_named():
    text = "Item,Notes,Attribute,Start,Goal,Colour,Empty,\nOwl,old,Bird,Barn,,brown,,7"
    assert read_cast(read_csv(text)).left_out == ("“Notes”", "“Colour”", "H")


def test_cells_are_offered_to_a_spreadsheet_as_text():
    names = ["=1+1", "007", *ODD_NAMES]
    cells = re.findall(r'<td sdnum="1033;0;@"[^>]*>([^<]*)</td>', write_html([names]))
    assert list(map(html.unescape, cells)) == names


def test_a_cast_is_told_from_other_texts():
    assert all(seems_a_cast(save(text)) for save in SAVED_AS.values() for text in (MANOR, BARE))
    for text in ("", "Hello, world", 'title = "a, b"\nitems = [1, 2]', "<html>\na, b\nc, d", "one\ntwo"):
        assert not seems_a_cast(text)


def test_camps_come_and_go_with_the_cells_that_name_them():
    def typed(puzzle, item, **cells):
        return with_cells(puzzle, [(item, {column: Cell(text) for column, text in cells.items()})])

    puzzle = typed(typed(EMPTY, None, Item="Owl"), 0, Start="Barn")
    assert puzzle.camps == ("Barn",)
    puzzle = typed(typed(puzzle, None, Item="Cat", Start="Loft"), 0, Goal="Lofd")
    assert puzzle.camps == ("Barn", "Loft", "Lofd")
    assert typed(puzzle, 0, Goal="loft").camps == ("Barn", "Loft")
    assert typed(puzzle, 1, Start="Barn").camps == ("Barn", "Loft", "Lofd")
    assert typed(editing.set_camp_icon(puzzle, 2, "home"), 0, Goal="loft").camps == ("Barn", "Loft", "Lofd")


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from([*',;\t|"\n\n\r -', "Item", "Start", "Goal", "Owl", "Cat", "Beta", "é", "\0"]), max_size=25
    )
)
def test_any_text_is_refused_in_words_or_gives_a_puzzle_that_saves(pieces):
    try:
        as_block(read_copied("".join(pieces)))
        puzzle = read("".join(pieces))
    except InputError:
        return
    assert parse_design(write_puzzle(puzzle)) == puzzle
