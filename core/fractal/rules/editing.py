"""Making and changing rulebooks. An edit rewrites only the text that it is about."""

import random
import re
from collections.abc import Callable, Iterable

import numpy as np

from core.document import Codec
from core.errors import InputError
from core.fractal.rules.blocks import SHAPE_OF, SHAPES
from core.fractal.rules.patterns import DEFAULT_START, blank, side_of, to_cells, to_pattern
from core.fractal.rules.rulebook import COMMENT, RULE, START, Rulebook, parse_rulebook
from core.fractal.rules.stepping import cut, join

RULEBOOK_CODEC = Codec(parse_rulebook, lambda rulebook: rulebook.text)


def with_output(rulebook: Rulebook, block: str, output: str) -> Rulebook:
    """Changes the rule for a block wherever it is repeated, or adds one."""
    if rulebook.rule_for(block) is None:
        return _with_line(rulebook.text, f"{block} => {output}")

    def rewrite(rule: re.Match[str]) -> str:
        return rule[0].removesuffix(rule[2]) + output if SHAPE_OF[rule[1]] == SHAPE_OF[block] else rule[0]

    return parse_rulebook(_rewritten(rulebook.text, RULE, rewrite))


def with_blank_rule(rulebook: Rulebook, block: str) -> Rulebook:
    return with_output(rulebook, block, blank(side_of(block) + 1))


def with_start(rulebook: Rulebook, start: str) -> Rulebook:
    text = _rewritten(rulebook.text, re.compile(rf"{START.pattern}|^\s*start\s*[:=]\s*([#./ ]+)$"), _set_to(start))
    edited = parse_rulebook(text)
    return edited if edited.start == start else _with_line(text, f"start: {start}")


def from_motif(motif: str) -> Rulebook:
    """A rulebook in which three iterations replace each on cell by the 3×3 motif."""
    if "#" not in motif:
        raise InputError("The motif is empty. Switch on at least one cell.")
    # The four shapes that are neither full nor empty each carry one quarter of the doubled motif.
    carriers = ["#./..", "##/..", ".#/#.", "##/#."]
    seed = to_pattern(join(to_cells("/".join(carriers)).reshape(2, 2, 2, 2)))
    quarters = cut(np.kron(to_cells(motif), np.ones((2, 2), np.uint8)), 3).reshape(4, 3, 3)
    outputs = {"../..": blank(3), "##/##": motif, **dict(zip(carriers, map(to_pattern, quarters), strict=True))}
    return _from_rules((outputs | {blank(3): blank(4), motif: seed, DEFAULT_START: seed}).items())


def surprise(seed: int | None = None) -> Rulebook:
    """A random complete rulebook."""
    rng = random.Random(seed)
    return _from_rules(
        (block, re.sub(r"\.", lambda _: rng.choice("#."), blank(side_of(block) + 1))) for block in SHAPES
    )


def _set_to(start: str) -> Callable[[re.Match[str]], str]:
    return lambda found: found[0].removesuffix(found[1] or found[2]) + start


def _from_rules(rules: Iterable[tuple[str, str]]) -> Rulebook:
    return parse_rulebook("".join(f"{block} => {output}\n" for block, output in rules))


def _rewritten(text: str, pattern: re.Pattern[str], rewrite: Callable[[re.Match[str]], str]) -> str:
    return "".join(f"{line if COMMENT.match(line) else pattern.sub(rewrite, line)}\n" for line in text.splitlines())


def _with_line(text: str, line: str) -> Rulebook:
    return parse_rulebook(f"{text.rstrip()}\n{line}\n")
