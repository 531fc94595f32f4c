import random

import pytest

from core.errors import InputError
from core.teleporter import parse_puzzle
from core.teleporter.collection import read_collection
from core.teleporter.collection.order import Order
from core.teleporter.collection.ratings import Rating, rate
from core.teleporter.collection.writing import add_puzzle, new_collection, rearrange, write_settings
from resources.levels import LEVELS
from tests.core.teleporter.test_collection import PUZZLE, chapters, fill
from tests.samples import puzzle_path


def add(folder, title, chapter=""):
    return add_puzzle(read_collection(folder), folder / chapter, title, lambda path: path.write_text(PUZZLE, "utf-8"))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.toml")}


def test_a_puzzle_is_added_last_under_a_name_of_its_own(tmp_path):
    folder = new_collection(tmp_path, " ../Round: 1? ")
    (folder / "Notes.TOML").write_text("mine = 1")
    titles = "Zoo", "zoo", "notes", "Collection", "CON", "???", "Ann’s café / bar", "A"
    names = [add(folder, title).stem for title in titles]
    assert names == ["zoo", "zoo-2", "notes-2", "collection-1", "con-1", "puzzle", "anns-café-bar", "a"]
    assert chapters(read_collection(tmp_path / "round-1")) == [("../Round: 1?", names)]
    assert ((folder / "Notes.TOML").read_text(), read_collection(folder).problems) == ("mine = 1", ())


def test_a_new_puzzle_takes_no_name_that_is_left_out(tmp_path):
    collection = fill(tmp_path, "a", collection='leave_out = ["a", "deleted"]')
    with pytest.raises(InputError, match="leaves out 1 file"):
        collection.refuse_if_empty()
    assert [add(tmp_path, "Deleted")] == [level.path for level in read_collection(tmp_path).levels]


def test_a_failed_addition_leaves_no_trace(tmp_path):
    def refuse(_path):
        raise InputError("The disk is full.")

    collection = fill(tmp_path, "z", collection='order = [\n  "z",\n]\n')
    before = contents(tmp_path)
    with pytest.raises(InputError, match="full"):
        add_puzzle(collection, tmp_path, "A", refuse)
    assert contents(tmp_path) == before


def test_settings_that_cannot_be_read_are_never_replaced(tmp_path):
    collection = fill(tmp_path, "z", collection='title = "Unclosed\n')
    before = contents(tmp_path)
    for change in (lambda: add(tmp_path, "A"), lambda: rearrange(collection, "New", "", Order.of(collection))):
        with pytest.raises(InputError, match="not valid TOML"):
            change()
    assert contents(tmp_path) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_comments_stay_with_what_they_are_about(tmp_path, encoding):
    old = """# Café
title = "Old"  # for now
order = [  # easy first
  # the opener
  "a#1",  # short
  'gone.toml',  # was too hard
  "b.toml", "c.toml" # long
  # more to come
]  # done
# The end
"""
    (tmp_path / "collection.toml").write_text(old, encoding, newline="\r\n")
    write_settings(tmp_path, title='A "new" one', order=["c.toml", "d.toml", "a#1.toml", "b.toml"])
    assert (tmp_path / "collection.toml").read_text("utf-8").splitlines() == [
        "# Café",
        r'title = "A \"new\" one"  # for now',
        "order = [  # easy first",
        '  "c.toml",  # long',
        '  "d.toml",',
        "  # the opener",
        '  "a#1.toml",  # short',
        '  "b.toml",',
        "  # was too hard",
        "  # more to come",
        "]  # done",
        "# The end",
    ]


def test_any_order_reads_back_as_it_was_arranged_and_no_puzzle_is_touched(tmp_path):
    rng = random.Random(1)
    collection = fill(tmp_path, "a", "b", "x/a", "x/c", "x/deep/d", "y/e", "z/f", "z/g")
    puzzles = contents(tmp_path)
    for _ in range(25):
        order = Order.of(collection)
        for _ in range(3):
            order = order.moved_towards(rng.choice(order.rows), rng.randrange(-1, len(order.rows) + 1))
        order = order.toggled(rng.choice(order.rows))
        rearrange(collection, "Title", "Line one\nline two", order)
        collection = read_collection(tmp_path)
        assert (Order.of(collection), collection.problems) == (order, ())
        assert {level.path for level in collection.levels} == puzzles.keys() - order.left_out
    assert (collection.title, collection.introduction) == ("Title", "Line one\nline two")
    assert puzzles.items() <= contents(tmp_path).items()


def test_a_chapter_moves_with_its_puzzles(tmp_path):
    collection = fill(tmp_path, "a", "x/b", "x/deep/c", "y/d")
    order = Order.of(collection).moved(tmp_path / "y", -1)
    assert [path.stem for path in order.rows] == ["a", "y", "d", "x", "b", "deep", "c"]
    assert order.moved(tmp_path / "y", -1) == order == order.moved(tmp_path / "a.toml", -1)


def test_ratings_are_those_of_the_catalogue_and_tell_what_is_unsolvable():
    impossible = parse_puzzle(puzzle_path("eight-impossible").read_text())
    assert dict(rate([impossible, *(level.puzzle for level in LEVELS[:8])])) == {
        impossible.identity: Rating(unsolvable=True),
        **{level.identity: Rating(level.par, level.grade) for level in LEVELS[:8]},
    }
