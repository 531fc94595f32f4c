"""The sample files, and their right answers from an independent implementation."""

import json
from pathlib import Path

from core.fractal import Fractal, parse_rulebook
from core.teleporter import parse_puzzle

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
SAVED_AS = sorted((CASES / "saved-as").iterdir())
RULEBOOK_ANSWERS = json.loads((CASES / "rulebooks/expected.json").read_text())
MISTAKES = json.loads((CASES / "rulebooks/mistakes.json").read_text())
PUZZLE_ANSWERS = json.loads((CASES / "puzzles/expected.json").read_text())

ODD_NAMES = ["<b>R&D</b> [red]", "x" * 200, "転送装置の鍵", "مفتاح الناقل"]
ODD_PUZZLE = f"""title = "{ODD_NAMES[0]}"
description = "<i>{ODD_NAMES[1] * 3}</i>"
conflicts = [["{ODD_NAMES[0]}", "{ODD_NAMES[1]}"]]
[[camps]]
name = "{ODD_NAMES[0]}"
items = [
  {{ name = "{ODD_NAMES[0]}", attribute = "{ODD_NAMES[0]}", destination = "{ODD_NAMES[1]}" }},
  {{ name = "{ODD_NAMES[2]}", attribute = "{ODD_NAMES[2]}", destination = "{ODD_NAMES[1]}" }},
]
[[camps]]
name = "{ODD_NAMES[1]}"
items = [
  {{ name = "{ODD_NAMES[1]}", attribute = "{ODD_NAMES[1]}", destination = "{ODD_NAMES[0]}" }},
  {{ name = "{ODD_NAMES[3]}", attribute = "{ODD_NAMES[3]}", destination = "{ODD_NAMES[0]}" }},
]
"""


def rulebook_path(name):
    return CASES / "rulebooks" / f"{name}.txt"


def puzzle_path(name):
    return CASES / ("bench" if name[0].isdigit() else "puzzles") / f"{name}.toml"


def fractal_of(name, start=None):
    return Fractal(parse_rulebook(rulebook_path(name).read_text()), start)


def puzzle_of(name):
    return parse_puzzle(puzzle_path(name).read_text())
