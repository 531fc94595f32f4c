import random
import re
import tomllib
from dataclasses import replace

import pytest
import tomli_w

from core.teleporter.design import editing
from core.teleporter.model.file.reading import parse_design
from core.teleporter.model.file.writing import write_puzzle
from tests.twins.teleporter import random_puzzle, with_random_rules

TEXT = """# For the hunt: 3² ½
title = "Ferry # 1"  # working title
conflicts = [  # keep these few
  # the heart of it
  ["Cat", "Bird"],  # obviously
  # ["Cat", "Dog"],
]

# The left bank
[[camps]]
name = "Left"  # west
items = [
  { name = "Tom", attribute = "Cat", destination = "Right" },  # the villain
  # a decoy
  { name = "Rex", attribute = "Dog" },
]

[[camps]]  # the other
name = "Right"
items = [
  { name = "Tweety", attribute = "Bird", destination = "Left" },
]

# To do: a third camp
"""


def line_with(text, words):
    (line,) = (line for line in text.split("\n") if words in line)
    return line


def test_a_file_in_the_written_form_is_saved_unchanged():
    assert write_puzzle(parse_design(TEXT)) == TEXT


def test_a_comment_follows_its_item_and_its_camp():
    puzzle = parse_design(TEXT)
    moved = write_puzzle(editing.exchange_origins(puzzle, 0, 2))
    assert ("Tom" in line_with(moved, "the villain"), moved.index("the villain") > moved.index("the other")) == (
        True,
        True,
    )
    renamed = write_puzzle(
        editing.rename_camp(
            replace(puzzle, items=(replace(puzzle.items[0], name="Felix"), *puzzle.items[1:])), 0, "Near"
        )
    )
    assert renamed == TEXT.replace("Tom", "Felix").replace('"Left"', '"Near"')


def test_the_comment_of_what_is_removed_stays_but_is_pinned_on_nothing_else():
    written = write_puzzle(editing.remove_item(parse_design(TEXT), 0))
    assert line_with(written, "the villain").strip() == "# the villain"
    assert '# a decoy\n  { name = "Rex"' in written


@pytest.mark.parametrize("seed", range(40))
def test_no_comment_is_lost_in_any_form_of_toml_by_any_edit(seed):
    rng = random.Random(seed)
    text = with_random_rules(random_puzzle(seed, (2, 2, 3), "ring"), seed)
    # With a line for every value, and with tables in place of inline ones.
    lines = (tomli_w.dumps(tomllib.loads(text)) if seed % 2 else text).split("\n")
    if seed % 4 == 2:
        lines = re.sub(r"  \{ (.*) \},", lambda item: "[[camps.items]]\n" + item[1].replace(", ", "\n"), text)
        lines = [line for line in lines.split("\n") if line not in ("items = [", "]")]
    text = "\n".join(
        f"# above {k};\n" * rng.randrange(2) + line + f" # after {k};" * rng.randrange(2)
        for k, line in enumerate(lines)
    )
    puzzle = parse_design(text)
    for edited in (puzzle, editing.remove_camp(puzzle, seed % 3), replace(puzzle, rules=(), links=None)):
        written = write_puzzle(edited)
        assert sorted(re.findall("#.*;", written)) == sorted(re.findall("#.*;", text))
        assert (parse_design(written), write_puzzle(parse_design(written)).count("#")) == (edited, text.count("#"))


def test_items_may_follow_the_icons_as_tables_of_their_own():
    text = """# For the hunt
[[camps]]
name = "Left"
[icons]
Cat = "cat"  # purrs
[[camps.items]]
name = "Tom"  # the villain
attribute = "Cat"
"""
    saved = write_puzzle(puzzle := parse_design(text))
    assert parse_design(saved) == puzzle
    assert saved.startswith("# For the hunt\n")
    assert 'icons = { "Cat" = "cat" }  # purrs\n' in saved
    assert '{ name = "Tom", attribute = "Cat" },  # the villain\n' in saved
