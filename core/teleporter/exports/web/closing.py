"""The closing message, locked with a key that the page does not hold and a win collects.

Each item with a destination has a secret number at each camp. The page holds only *tokens*: for an item and a link,
the XOR of its numbers at the two ends. A game XORs together the tokens of its swaps. Those of a detour cancel, so every
way of bringing everything home collects the same key. This keeps out a reader, not a programmer.
"""

import base64
import random
from collections.abc import Iterator
from typing import Any

from core.teleporter.collection.closing import closing_waits_for_par
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.puzzle import Puzzle

_TOKEN_BITS = 48  # whole in a JavaScript number
_PADDED_TO = 64  # the length of a hunt's answer is a clue


def locked_closing(puzzle: Puzzle) -> dict[str, Any] | None:
    if not puzzle.closing.strip():
        return None
    # Seeded by the whole puzzle, its message included, so that exporting twice gives the same page.
    rng, links, key = random.Random(write_puzzle(puzzle)), sorted(puzzle.linked), 0
    tokens = {}
    for k, item in enumerate(puzzle.items):
        if item.destination is not None:
            secrets = [rng.getrandbits(_TOKEN_BITS) for _ in puzzle.camps]
            tokens[k] = [secrets[here] ^ secrets[there] for here, there in links]
            key ^= secrets[item.origin] ^ secrets[item.destination]
    message = puzzle.closing.encode()
    message += b" " * (-len(message) % _PADDED_TO)
    locked = bytes(byte ^ mask for byte, mask in zip(message, _masks(key), strict=False))
    return {
        "links": links,
        "tokens": tokens,
        "locked": base64.b64encode(locked).decode(),
        "needsPar": closing_waits_for_par(puzzle),
    }


def _masks(state: int) -> Iterator[int]:
    """The top bytes of SplitMix64. A browser's own ciphers are missing from a page that is served without HTTPS."""
    while True:
        mixed = state = (state + 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        yield mixed >> 56
