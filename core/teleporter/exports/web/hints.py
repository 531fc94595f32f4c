"""The hints that a page can give, each with what to light on the board."""

from typing import Any

from core.progress import Progress
from core.teleporter.exports.handouts import Handout
from core.teleporter.model.swaps import swap_in_prose
from core.teleporter.reasons.hints import hint_from

PageHint = dict[str, Any]


def page_hints(handout: Handout, seconds: float, progress: Progress) -> list[PageHint]:
    """The setter's own, and then the first two of: the crux, why it is so, an item to move first, and its partner."""
    puzzle, steps = handout.puzzle, handout.solution.steps
    found: list[PageHint] = []
    if steps and (hint := hint_from(puzzle, puzzle.start, seconds=seconds, progress=progress)):
        found.append({"text": hint.text, "items": hint.items, "camp": hint.target})
        if why := hint.why:
            found.append(
                {
                    "text": why.text,
                    "items": hint.items,
                    "rules": [puzzle.rules.index(rule) for rule in why.rules],
                    "fullCamp": why.full_camp,
                    "missingLink": why.missing_link,
                    "refused": why.tempting and why.tempting.refused,
                }
            )
    for first in steps[:1]:
        found.append({"text": f"A shortest way begins by moving {puzzle.items[first[0]].name}.", "items": first[:1]})
        found.append({"text": f"A shortest way begins by swapping {swap_in_prose(puzzle, first)}.", "items": first})
    return [*({"text": text} for text in puzzle.hints if text.strip()), *found[:2]]
