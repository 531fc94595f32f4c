"""An emblem for each camp and an icon for each attribute, by their names in the icon font."""

import re
from collections.abc import Iterator
from zlib import crc32

from core.icon_font import icon_codes
from core.teleporter.looks.pictures import PICTURES
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Carrier, fold

ANYWHERE_EMBLEM = "asterisk"

# fmt: off
_EMBLEMS = (
    "triangle", "circle", "square", "star", "heart", "moon-waning-crescent", "plus-thick", "lightning-bolt",
    "cards-diamond", "water", "cards-club", "crown", "flag-variant", "close-thick", "home", "bookmark",
)
_ABSTRACT_ICONS = (
    "anchor", "atom", "bell", "cloud", "cog", "cube-outline", "eye", "fan", "flower", "hexagon-slice-4", "key", "leaf",
    "magnet", "mushroom", "music", "pine-tree", "puzzle", "sync", "target", "umbrella", "waves", "yin-yang", "orbit",
)
# fmt: on
_LETTER_FRAMES = ("box", "box-outline")  # in a circle, a letter reads as a sign: ©, ®


def camp_emblems(puzzle: Puzzle) -> tuple[str, ...]:
    """A camp's own icon; else its number, on a sliding puzzle; else a bold shape that no other camp has."""
    chosen = [look.icon if look.icon in icon_codes() else None for look in puzzle.camp_looks]
    numbers = [f"numeric-{''.join(re.findall(r'[0-9]+$', name))}" for name in puzzle.camps]
    numbered = is_sliding(puzzle) and len(icon_codes().keys() & numbers) == len(numbers)
    usual = numbers if numbered else _EMBLEMS
    kept = [icon or (None if usual[camp] in chosen else usual[camp]) for camp, icon in enumerate(chosen)]
    spare = (emblem for emblem in reversed(_EMBLEMS) if emblem not in kept)
    return tuple(emblem or next(spare) for emblem in kept)


def is_sliding(puzzle: Puzzle) -> bool:
    """Whether there is one item to a camp, and one of them is in every swap: the gap."""
    carriers = [fold(rule.attribute) for rule in puzzle.rules_of(Carrier)]
    gaps = sum(fold(item.attribute) in carriers for item in puzzle.items)
    return gaps == 1 and set(puzzle.capacities) == {1}


def attribute_icons(puzzle: Puzzle) -> dict[str, str]:
    """By folded attribute, for all that items have or rules name.

    A default follows from the name alone. Where two that rules name would be alike, the later takes another.
    """
    chosen = {fold(attribute): icon for attribute, icon in puzzle.icons if icon in icon_codes()}
    icons: dict[str, str] = {}
    defaults: set[str] = set()
    for name in (fold(attribute) for rule in puzzle.rules for attribute in rule.attributes):
        if name not in icons:
            icons[name] = next((icon for icon in _defaults(name) if icon not in defaults), default_icon(name))
            defaults.add(icons[name])
    return {name: default_icon(name) for name in map(fold, puzzle.attributes)} | icons | chosen


def default_icon(attribute: str) -> str:
    return next(_defaults(fold(attribute)))


def _defaults(name: str) -> Iterator[str]:
    """From the best down: a picture of the thing, its initial, anything."""
    words = re.findall(r"\w+", name)
    # "Red dragons" are pictured as a dragon, but "Non-toxic" not as toxic.
    for word in ("-".join(words), *(() if {"no", "non", "not", "anti"} & {*words} else words[-1:])):
        for form in (word, word.removesuffix("s"), word.removesuffix("es")):
            if (picture := PICTURES.get(form, form)) in icon_codes() and picture != "blank":
                yield picture
    seed = crc32(name.encode(errors="replace"))
    initials = tuple(f"alpha-{name[0]}-{frame}" for frame in _LETTER_FRAMES) if re.match("[a-z]", name) else ()
    for icons in (initials, _ABSTRACT_ICONS):
        yield from (icons[(seed + k) % len(icons)] for k in range(len(icons)))
