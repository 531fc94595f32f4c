"""Rulebooks, read from text as people save and paste it."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from core.errors import InputError, excerpt
from core.files import check_size, naming
from core.fractal.rules.blocks import SHAPE_OF, SHAPES
from core.fractal.rules.patterns import DEFAULT_START, parse_start, side_of
from core.kinds import check_kind

_ARROW = r"(?:=>|->|⇒|→)"
# Nothing that could be a cell may touch a rule, but the `\n` of a string in source code may.
RULE = re.compile(
    r"(?:(?<![#./0-9A-Za-z])|(?<=\\[nrt]))"
    rf"([#.]{{2}}/[#.]{{2}}(?=\s*+{_ARROW}\s*+[#.]{{3}}/)|[#.]{{3}}/[#.]{{3}}/[#.]{{3}}(?=\s*+{_ARROW}\s*+[#.]{{4}}/))"
    rf"\s*+{_ARROW}\s*+"
    r"([#.]{3}/[#.]{3}/[#.]{3}|[#.]{4}/[#.]{4}/[#.]{4}/[#.]{4})(?![#./0-9A-Za-z])"
)
COMMENT = re.compile(r"\s*(?://|#\s)")
START = re.compile(r"""(?i)(?<![\w.])start["']?\s*+[:=]\s*+["']?([#.]++(?:/[#.]++)++)(?![\w/]|\s++[#./]{2})""")
_START_LABEL = re.compile(r"(?i)\s*start\s*+(?::\s*+$|[:=]\s*+[#.]|:\s*+\S*/)")
_WORD = re.compile(r"[^\s=>⇒→\"'`,;()\[\]{}:-]+")


class Rule(NamedTuple):
    block: str
    output: str
    line: int


@dataclass(frozen=True)
class Rulebook:
    """Keeps the text that it was read from, so that a saved edit keeps the user's comments and line numbers."""

    text: str = field(repr=False)
    rules: Mapping[int, Rule] = field(compare=False, repr=False)  # by shape
    start: str = field(compare=False)

    @property
    def complete(self) -> bool:
        return len(self.rules) == len(SHAPES)

    def rule_for(self, block: str) -> Rule | None:
        return self.rules.get(SHAPE_OF[block])


def parse_rulebook(text: str) -> Rulebook:
    """Raises InputError, naming the line, for anything that is nearly a rule or contradicts another."""
    check_size(text)
    try:
        return _read(unicodedata.normalize("NFKC", text).removeprefix("\ufeff"))
    except InputError:
        check_kind(text, "rulebook")
        raise


def _read(text: str) -> Rulebook:
    rules: dict[int, Rule] = {}
    starts: dict[str, int] = {}
    seen = set()
    for number, line in enumerate(text.splitlines(), 1):
        if line in seen or ("/" not in line and "start" not in line.lower()) or COMMENT.match(line):
            continue
        seen.add(line)
        parts = RULE.split(line)
        for at in range(1, len(parts), 3):
            rule = Rule(parts[at], parts[at + 1], number)
            first = rules.setdefault(SHAPE_OF[rule.block], rule)
            if first.output != rule.output:
                raise InputError(
                    f"The rules on line {first.line} and line {number} disagree: both are for the block "
                    f"{first.block} but one writes {first.output} and the other {rule.output}"
                )
        if any(rest := parts[::3]):
            with naming(f"line {number}"):
                for start in _starts_in(" ".join(rest)):
                    starts.setdefault(start, number)
    if len(starts) > 1:
        one, other, *_ = starts.values()
        raise InputError(f"The starts on line {one} and line {other} disagree. Keep one of them.")
    if not rules:
        raise InputError("There is no rule in it. A rule looks like ../.# => ##./#../...")
    return Rulebook(text, rules, next(iter(starts), DEFAULT_START))


def _starts_in(rest: str) -> list[str]:
    """Reads what is left of a line without its rules, and refuses what is nearly a rule or a start."""
    starts = [parse_start(pattern) for pattern in START.findall(rest)]
    if not starts and _START_LABEL.match(rest):
        return [parse_start(re.split("[:=]", rest, maxsplit=1)[1])]
    words = _WORD.findall(START.sub(" ", rest))
    patterns = [word for word in words if _resembles_pattern(word)]
    if patterns and (re.search(_ARROW, rest) or len(words) - len(patterns) < len(patterns) - 1):
        raise InputError(f"{excerpt(rest.strip())} is not a whole rule: {_fault(patterns, rest)}.")
    # Passing over a mislabelled start would give a wrong count.
    if len(patterns) == 1 and patterns != [DEFAULT_START] and len(words) <= 2 and "(" not in rest:
        raise InputError(f"{excerpt(rest.strip())} is neither a whole rule nor a start like start: {DEFAULT_START}")
    return starts


def _resembles_pattern(word: str) -> bool:
    cells = word.count("#") + word.count(".")
    return "/" in word and cells >= 3 and cells >= 3 * (len(word) - cells - word.count("/"))


def _fault(patterns: list[str], rest: str) -> str:
    for pattern in patterns:
        if stray := re.search(r"[^#./]", pattern):
            return f"{excerpt(stray[0])} is neither # nor ."
        if any(len(row) != side_of(pattern) for row in pattern.split("/")):
            return f"{excerpt(pattern)} is not a square"
    if not re.search(_ARROW, rest):
        return "the arrow => is missing"
    return "a 2×2 block needs a 3×3 output, and a 3×3 block a 4×4 one"
