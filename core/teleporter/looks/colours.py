"""A colour for each camp. A card has the colour of its destination."""

from functools import cache
from typing import NamedTuple

# Neighbours in this list differ in lightness as well as in hue, so that they stay apart in greyscale.
# fmt: off
_SOLIDS = (
    "#2f5fd6", "#f7b928", "#f4715f", "#0b6b52", "#c9a7f5", "#5fd3e0", "#a82468", "#a8d84c",
    "#7a4a25", "#ff9fc2", "#6a35b8", "#f58a24", "#46566e", "#35b074", "#d9c9a3", "#1897c9",
)
# fmt: on
_GREY = "#8b8fa3"
_WHITE, _NIGHT = "#ffffff", "#1a1c26"


class CampColour(NamedTuple):
    solid: str  # the camp's header, and the tags of the cards that are bound for it
    ink: str  # what is drawn on `solid`
    wash: str  # the camp's ground, under the theme's own text
    card: str  # a card that is bound for the camp, under the theme's own text


ON_PAPER = CampColour("#dedede", "#000000", _WHITE, _WHITE)


@cache
def camp_colour(camp: int | None, dark: bool) -> CampColour:
    """None is "anywhere"."""
    solid = _GREY if camp is None else _SOLIDS[camp]
    if dark and luminance(solid) < 0.14:
        solid = mixed(solid, _WHITE, 0.1)
    deep = (mixed(solid, "#000000", share) for share in (0.66, 0.76, 0.86))
    ink = next((each for each in (_WHITE, *deep) if contrast(each, solid) >= 4.5), _WHITE)
    ground, wash, card = (_NIGHT, 0.09, 0.22) if dark else (_WHITE, 0.09, 0.22)
    return CampColour(solid, ink, mixed(ground, solid, wash), mixed(ground, solid, card))


def mixed(colour: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def luminance(colour: str) -> float:
    """As WCAG 2 defines it, and `contrast` too."""
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(colour: str, other: str) -> float:
    darker, lighter = sorted(map(luminance, (colour, other)))
    return (lighter + 0.05) / (darker + 0.05)
