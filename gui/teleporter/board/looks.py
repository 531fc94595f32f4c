"""An icon and a colour for each attribute, so that colour is never the only cue."""

from itertools import cycle
from typing import NamedTuple

from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import fold
from gui.kit.theme import theme

# fmt: off
_GLYPHS = {
    "neutral": "circle-outline", "toxic": "skull", "terrifying": "ghost", "helpful": "hand-heart",
    "edible": "food-apple", "placebo": "pill", "loud": "bullhorn", "fragile": "glass-fragile", "hot": "fire",
    "frozen": "snowflake", "hungry": "paw", "feathered": "feather", "sleepy": "sleep", "undead": "coffin",
    "bright": "white-balance-sunny", "heavy": "weight", "famous": "star", "sharp": "knife", "greedy": "silverware",
    "explosive": "bomb", "slimy": "snail", "blessed": "shimmer", "magic": "auto-fix", "smelly": "scent",
}
_SPARE_GLYPHS = (
    "triangle", "square", "rhombus", "hexagon", "heart", "cards-club", "cards-spade", "water", "leaf",
    "lightning-bolt", "moon-waning-crescent", "cloud", "anchor", "crown", "flower", "puzzle", "key", "bell",
)
# On light, on dark.
_HUES = {
    "green": ("#1d8a3c", "#62d684"), "violet": ("#8a3fd1", "#c69bff"), "blue": ("#1769c9", "#6db6ff"),
    "orange": ("#c25a00", "#ffa552"), "pink": ("#c92f7f", "#ff8cc6"), "teal": ("#00838a", "#4fd6d9"),
    "olive": ("#8a7500", "#e8d44d"), "red": ("#c8372d", "#ff8575"),
}
_USUAL_HUES = {
    "toxic": "green", "slimy": "green", "smelly": "olive", "terrifying": "violet", "undead": "violet",
    "helpful": "blue", "frozen": "blue", "sleepy": "blue", "edible": "orange", "hot": "red", "placebo": "pink",
    "bright": "olive", "famous": "olive", "explosive": "olive", "fragile": "teal", "loud": "pink",
}
# fmt: on


class Look(NamedTuple):
    glyph: str
    hue: str | None  # None is grey

    @property
    def colour(self) -> str:
        return _HUES[self.hue][theme().dark] if self.hue else theme().muted


def looks_of(puzzle: Puzzle) -> dict[str, Look]:
    """By folded attribute. Moving items about changes none of them."""
    names = sorted(map(fold, puzzle.attributes))
    hues: dict[str, str | None] = {"neutral": None}
    for name in names:
        if name in _USUAL_HUES and _USUAL_HUES[name] not in hues.values():
            hues[name] = _USUAL_HUES[name]
    spare_hues, spare_glyphs = cycle(sorted(_HUES, key=lambda hue: hue in hues.values())), cycle(_SPARE_GLYPHS)
    return {
        name: Look(_GLYPHS.get(name) or next(spare_glyphs), hues[name] if name in hues else next(spare_hues))
        for name in names
    }
