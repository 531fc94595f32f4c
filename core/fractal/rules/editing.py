"""Making and changing rulebooks. An edit rewrites only the text that it is about."""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from core.document import Codec
from core.errors import InputError
from core.fractal.rules.blocks import SHAPE_OF
from core.fractal.rules.patterns import DEFAULT_START, blank, side_of, to_cells, to_pattern
from core.fractal.rules.rulebook import Rulebook, parse_rulebook, parse_with_places
from core.fractal.rules.rulebook_text import LINE_ENDS, RulebookText, Span
from core.fractal.rules.starts import CELLS, Start
from core.fractal.rules.stepping import cut, join

RULEBOOK_CODEC = Codec(parse_rulebook, lambda rulebook: rulebook.text)


def with_output(rulebook: Rulebook, block: str, output: str) -> Rulebook:
    """Changes the rule for a block wherever it is repeated, or adds one."""
    reading = parse_with_places(rulebook.text)
    edits = [(rule.span(2), output) for rule in reading.rules if SHAPE_OF[rule[1]] == SHAPE_OF[block]]
    return parse_rulebook(reading.source.edited(edits)) if edits else _with_line(rulebook, f"{block} => {output}")


def with_blank_rule(rulebook: Rulebook, block: str) -> Rulebook:
    return with_output(rulebook, block, blank(side_of(block) + 1))


def with_start(rulebook: Rulebook, start: str) -> Rulebook:
    if start == rulebook.start:
        return rulebook
    if not (starts := parse_with_places(rulebook.text).starts):
        return _with_line(rulebook, f"start: {start}")
    source = RulebookText(rulebook.text)
    source.blank_comments()
    return parse_rulebook(source.edited(edit for old in starts for edit in _redrawn(source, old, start)))


def from_rules(rules: Iterable[tuple[str, str]]) -> Rulebook:
    return parse_rulebook("".join(f"{block} => {output}\n" for block, output in rules))


def from_motif(motif: str) -> Rulebook:
    """A rulebook in which three iterations replace each on cell by the 3×3 motif."""
    if "#" not in motif:
        raise InputError("The motif is empty. Switch on at least one cell.")
    # The four shapes that are neither full nor empty each carry one quarter of the doubled motif.
    carriers = ["#./..", "##/..", ".#/#.", "##/#."]
    seed = to_pattern(join(to_cells("/".join(carriers)).reshape(2, 2, 2, 2)))
    quarters = cut(np.kron(to_cells(motif), np.ones((2, 2), np.uint8)), 3).reshape(4, 3, 3)
    outputs = {"../..": blank(3), "##/##": motif, **dict(zip(carriers, map(to_pattern, quarters), strict=True))}
    return from_rules((outputs | {blank(3): blank(4), motif: seed, DEFAULT_START: seed}).items())


def motif_of(rulebook: Rulebook) -> str | None:
    """The motif that it was made from, if it was."""
    if not (full := rulebook.rule_for("##/##")) or "#" not in full.output:
        return None
    made, given = (
        {shape: rule.output for shape, rule in each.rules.items()} for each in (from_motif(full.output), rulebook)
    )
    return full.output if made.items() <= given.items() else None


def _redrawn(source: RulebookText, old: Start, start: str) -> Iterator[tuple[Span, str]]:
    """A start of the same side keeps its notation, and whatever stands between its rows."""
    if side_of(start) != side_of(old.pattern):
        yield old.span, start
        return
    cells = start.replace("/", "")
    for run in re.compile(CELLS).finditer(source.visible, *old.span):
        if run[0].isalpha():
            word, cells = str(cells[0] == "#"), cells[1:]
            yield run.span(), word.lower() if run[0].islower() else word
        else:
            new, cells = cells[: len(run[0])], cells[len(run[0]) :]
            yield run.span(), new.replace("#", "1").replace(".", "0") if run[0].isdigit() else new


def _with_line(rulebook: Rulebook, line: str) -> Rulebook:
    end = found[0] if (found := re.search(r"\r\n?|\n", rulebook.text)) else "\n"
    return parse_rulebook(f"{rulebook.text}{'' if rulebook.text[-1] in LINE_ENDS else end}{line}{end}")
