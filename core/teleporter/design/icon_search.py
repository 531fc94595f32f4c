"""Finding icons by the words of their names."""

import re
from functools import cache

from core.icon_font import icon_codes
from core.teleporter.model.rules import fold

# fmt: off
_FAVOURITES = (
    "home", "castle", "tent", "pine-tree", "image-filter-hdr", "island", "bridge", "lighthouse",
    "book-open-variant", "silverware-fork-knife", "bed", "grave-stone", "chess-rook", "ferry", "train", "rocket",
    "cat", "dog", "bird", "fish", "rabbit", "sheep", "bat", "spider",
    "skull", "ghost", "crown", "sword", "shield", "key", "diamond-stone", "bomb",
    "fire", "snowflake", "water", "lightning-bolt", "leaf", "flower", "food-apple", "carrot",
    "account", "robot", "alien", "heart", "star", "moon-waning-crescent", "music", "weight",
)
# fmt: on


def find_icons(query: str, subject: str = "") -> list[str]:
    """Those with all the words, the closest first. With no words: those like the subject, some favourites, the rest."""
    if words := re.findall(r"\w+", fold(query)):

        def rank(name: str) -> tuple[int, bool, bool, int]:
            closeness = sum(_closeness(word, name) for word in words)
            return -closeness, name != "-".join(words), name not in _FAVOURITES, name.count("-")

        return sorted((name for name in _names() if all(word in name for word in words)), key=rank)
    about = [f"-{word}-" for word in re.findall(r"\w{3,}", fold(subject[:60]))[:3]]
    like = sorted((name for word in about for name in _names() if word in f"-{name}-"), key=len)
    return list(dict.fromkeys([*like[:8], *_FAVOURITES, *_names()]))


def _closeness(word: str, name: str) -> int:
    return (f"-{word}" in f"-{name}") + (f"-{word}-" in f"-{name}-")


@cache
def _names() -> list[str]:
    return sorted(icon_codes().keys() - {"blank"})
