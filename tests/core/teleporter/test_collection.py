import os

import pytest

from core.errors import InputError
from core.teleporter.collection import read_collection
from core.teleporter.collection.reading import MAX_DEPTH, MAX_ENTRIES, MAX_PUZZLES, Outline, plain_name
from resources.levels import BUNDLED, level_named

PUZZLE = level_named("cat-and-canary").text()
UNFINISHED = 'unfinished = true\n[[camps]]\nname = "Hall"\nitems = []\n'


def fill(folder, *puzzles, **texts):
    for name, text in (dict.fromkeys(puzzles, PUZZLE) | texts).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.toml").write_text(text, "utf-8")
    return read_collection(folder)


def chapters(collection):
    return [(chapter.title, [level.name for level in chapter.levels]) for chapter in collection.chapters]


def test_names_are_in_natural_order_and_sub_folders_are_chapters(tmp_path):
    names = "p10", "P2", "p2 again", "zoo", "Éclair", "day 10/a", "day 9/a", "day 9/late/b", ".hidden/a", "._a"
    assert chapters(fill(tmp_path / "Hunt", *names)) == [
        ("Hunt", ["Éclair", "P2", "p2 again", "p10", "zoo"]),
        ("day 9", ["a"]),
        ("day 9: late", ["b"]),
        ("day 10", ["a"]),
    ]


def test_the_settings_give_a_title_an_introduction_and_another_order(tmp_path):
    settings = {
        "collection": 'title = "Spring"\nintroduction = "Hello"\norder = ["y", "C.TOML", "b", "c.toml"]',
        "x/collection": 'title = "Last"\nintroduction = "Bye"\norder = ["../d.toml"]',
    }
    collection = fill(tmp_path, "a", "b", "c", "d", "x/e", "y/f", **settings)
    assert chapters(collection) == [("Spring", ["c", "b", "a"]), ("y", ["f"]), ("Last", ["d", "e"])]
    assert (collection.introduction, collection.chapters[2].introduction) == ("Hello", "Bye")
    assert not collection.problems


def test_what_is_left_out_is_neither_played_nor_blamed_and_a_slip_in_its_name_is_told(tmp_path):
    collection = fill(tmp_path, "a", "b", draft=UNFINISHED, collection='leave_out = ["B", "draft.toml", "aa"]')
    assert [level.name for level in collection.levels] == ["a"]
    assert collection.complaints == ["collection.toml: Its leave_out names “aa”, which is not there."]


def test_an_order_finds_a_name_with_an_accent_in_an_ascii_locale():
    assert plain_name("É.toml".encode().decode("ascii", "surrogateescape")) == plain_name("é")


def test_other_files_are_passed_over_and_bad_puzzles_are_named(tmp_path):
    (tmp_path / "notes.txt").write_text(PUZZLE)
    (tmp_path / "picture.toml").write_bytes(b"\0\1\2")
    bad = {"broken": PUZZLE.replace("attribute", "atribute", 1), "draft": UNFINISHED}
    collection = fill(tmp_path, "good", pyproject="[project]", empty="", collection='order = ["gone"]', **bad)
    assert [level.name for level in collection.levels] == ["good"]
    assert collection.complaints == [
        "collection.toml: Its order names “gone”, which is not there.",
        "broken.toml: Unknown key “atribute” in camps[0].items[0]. Did you mean “attribute”?",
        "draft.toml: It is unfinished. The puzzle has no items.",
        "picture.toml: It is not plain text: it may be a picture or a document. Save it as UTF-8 text.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("title = ", "not valid TOML"), ('titel = "A"', "Did you mean “title”"), ('order = "b"', "lists of names")],
)
def test_bad_settings_are_named_and_the_puzzles_stay_usable(tmp_path, text, cause):
    collection = fill(tmp_path, "b", "a", collection=text)
    assert [level.name for level in collection.levels] == ["a", "b"]
    assert cause in collection.complaints[0]


def test_an_order_reaches_nothing_outside_the_collection(tmp_path):
    fill(tmp_path, "outside")
    collection = fill(tmp_path / "in", "a", collection='order = ["../outside.toml", "..", "."]')
    assert (len(collection.levels), len(collection.problems)) == (1, 3)


@pytest.mark.skipif(os.name == "nt", reason="links and pipes")
def test_links_make_no_loop_and_a_pipe_is_not_read(tmp_path):
    folder = tmp_path / "round"
    fill(tmp_path, "outside", "round/a", "round/z/b", "elsewhere/c")
    for name, target in {"z/up": folder, "above": tmp_path, "again": folder / "z", "self": folder / "self"}.items():
        (folder / name).symlink_to(target)
    (folder / "linked").symlink_to(tmp_path / "elsewhere")
    os.mkfifo(folder / "pipe.toml")
    assert chapters(read_collection(folder)) == [("round", ["a"]), ("linked", ["c"]), ("z", ["b"])]


@pytest.mark.parametrize(
    ("names", "limit"),
    [
        ([f"{k}.toml" for k in range(MAX_PUZZLES + 1)], "500 TOML files"),
        ([f"{k}.jpg" for k in range(MAX_ENTRIES + 1)], "5,000 files and folders"),
        (["a/" * (MAX_DEPTH + 1) + "b.toml"], "8 folders inside each other"),
    ],
)
def test_a_folder_past_a_limit_is_refused_before_any_puzzle_is_read(tmp_path, names, limit):
    (tmp_path / names[0]).parent.mkdir(parents=True, exist_ok=True)
    for name in names:
        (tmp_path / name).touch()
    with pytest.raises(InputError, match=limit):
        Outline(tmp_path)


def test_an_empty_or_missing_folder_is_said_to_be_so(tmp_path):
    with pytest.raises(InputError, match="There is no puzzle in"):
        read_collection(tmp_path).refuse_if_empty()
    with pytest.raises(InputError, match="Cannot read"):
        read_collection(tmp_path / "gone")


def test_the_bundled_levels_read_the_same_without_their_catalogue():
    read = read_collection(BUNDLED.folder)
    assert chapters(read) == chapters(BUNDLED)
    assert [level.puzzle for level in read.levels] == [level.puzzle for level in BUNDLED.levels]
