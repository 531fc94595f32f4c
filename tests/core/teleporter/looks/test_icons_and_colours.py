from dataclasses import replace
from itertools import pairwise

import pytest

from core.icon_font import icon_codes
from core.teleporter.looks.colours import camp_colour, contrast
from core.teleporter.looks.faces import faces_of
from core.teleporter.looks.icons import attribute_icons, camp_emblems, default_icon
from core.teleporter.looks.pictures import PICTURES
from core.teleporter.model.puzzle import MAX_CAMPS, CampLook, Item, Puzzle
from core.teleporter.model.rules import Conflict

NAMES = ["Toxic", "Wolf", "Cat", "Garlic", "Goat", "Gargoyle", "Grim", "Gaunt", "Glum", "毒", "7", "Blank", "Gap"]


def cast(attributes, **more):
    return Puzzle("", ("Here",), tuple(Item(name, name, 0) for name in attributes), **more)


def test_adding_an_attribute_changes_no_other_icon():
    def icons(names):
        return attribute_icons(cast(names[::-1], rules=tuple(Conflict(*pair) for pair in pairwise(names))))

    for count in range(1, len(NAMES)):
        assert icons(NAMES[:count]).items() < icons(NAMES[: count + 1]).items()
    assert len(set(icons(NAMES).values()) & icon_codes().keys() - {"blank"}) == len(NAMES)


def test_a_chosen_icon_is_used_and_an_unknown_one_is_not():
    icons = attribute_icons(cast(["Toxic", "Cat"], icons=(("TOXIC", "flask"), ("Cat", "no such icon"))))
    assert icons == {"toxic": "flask", "cat": "cat"}


def test_every_camp_has_an_emblem_of_its_own():
    puzzle = Puzzle("", tuple(map(str, range(MAX_CAMPS))), ())
    plain = camp_emblems(puzzle)
    chosen = camp_emblems(replace(puzzle, camp_looks=(CampLook(plain[5]), CampLook("castle"), CampLook("no such"))))
    assert chosen[:5] == (plain[5], "castle", *plain[2:5])
    assert len(set(plain) & icon_codes().keys()) == len(set(chosen)) == MAX_CAMPS


@pytest.mark.parametrize("dark", [False, True])
def test_camps_are_legible_and_the_first_few_differ_in_greyscale(dark):
    colours = [camp_colour(camp, dark) for camp in range(MAX_CAMPS)]
    assert len({colour.solid for colour in colours}) == MAX_CAMPS
    assert min(contrast(colour.solid, colour.ink) for colour in colours) >= 4.5
    assert min(contrast(a.solid, b.solid) for a, b in pairwise(colours[:5])) > 1.4


@pytest.mark.parametrize(
    ("attribute", "icon"),
    [
        ("Conductor", "music-clef-treble"),
        ("Red dragons", "fire"),
        ("Mouse", "rodent"),
        ("Boxes", "package-variant-closed"),
    ],
)
def test_a_word_gets_a_picture_of_what_it_means(attribute, icon):
    assert default_icon(attribute) == icon


def test_every_picture_exists_and_other_words_get_a_letter_that_is_no_sign():
    assert set(PICTURES.values()) <= icon_codes().keys()
    for word in ("Cannibal", "Rival", "Prey", "Non-toxic"):
        assert default_icon(word).startswith(f"alpha-{word[0].lower()}-box")


def test_a_card_names_its_attribute_only_where_that_says_something():
    puzzle = Puzzle("", ("Here",), (Item("Hat", "Neutral", 0), Item("Cat", "cat", 0), Item("Ink", "Toxic", 0)))
    assert [card.subtitle for card in faces_of(puzzle).cards] == ["", "", "Toxic"]
    assert faces_of(replace(puzzle, rules=(Conflict("Neutral", "Toxic"),))).cards[0].subtitle == "Neutral"
