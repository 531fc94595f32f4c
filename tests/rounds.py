"""Puzzles with an answer, and a small collection of them, for the tests of exports."""

import re
from dataclasses import replace

from core.teleporter.model.file.writing import write_puzzle
from tests.samples import puzzle_of

ANSWER = "Night owl"


def answered(name, **changes):
    return replace(puzzle_of(name), answer=ANSWER, **changes)


def holds_answer(text):
    """In any case, and whatever stands between its letters."""
    return "nightowl" in re.sub(r"[\W_]", "", text.lower())


def write_round(folder, broken=False):
    """Two puzzles, and a chapter with a third."""
    (folder / "Finale").mkdir(parents=True)
    files = {
        "collection.toml": 'title = "Spring round"\nintroduction = "Three to solve."\n',
        "1 first.toml": write_puzzle(answered("three-camps", title="First")),
        "4 second.toml": write_puzzle(replace(puzzle_of("guard"), title="Second")),
        "Finale/third.toml": write_puzzle(answered("carrier", title="Third", closing="Well played")),
    }
    if broken:
        files["2 torn.toml"] = files["4 second.toml"].replace("attribute =", "atribute =")
        files["3 stuck.toml"] = write_puzzle(answered("unsolvable", title="Stuck"))
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder
