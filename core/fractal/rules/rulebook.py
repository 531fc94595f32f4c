"""Rulebooks, read from text as people save and paste it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from core.errors import InputError, excerpt
from core.files import check_size, naming
from core.fractal.rules.blocks import SHAPE_OF, SHAPES
from core.fractal.rules.patterns import DEFAULT_START, side_of
from core.fractal.rules.rulebook_text import WORD, RulebookText, resembles_pattern
from core.fractal.rules.starts import Start, choose_start, find_starts, refuse_unread_start
from core.kinds import check_kind

_ARROW = r"[ \t]*+(?:=>|->|⇒|→)[ \t]*+"
# Nothing that could be a cell may touch a rule, but the `\n` of a string in source code may.
_RULE = re.compile(
    r"(?:(?<![#./0-9A-Za-z])|(?<=\\[nrt]))"
    rf"([#.]{{2}}/[#.]{{2}}(?={_ARROW}[#.]{{3}}/)|[#.]{{3}}/[#.]{{3}}/[#.]{{3}}(?={_ARROW}[#.]{{4}}/))"
    rf"{_ARROW}"
    r"([#.]{3}/[#.]{3}/[#.]{3}|[#.]{4}/[#.]{4}/[#.]{4}/[#.]{4})(?![#./0-9A-Za-z])"
)
# The puzzle explains its notation by a pattern, `=`, and a row of its picture.
_NOTATION = r"([#.](?<![#./].)[#.]*+(?:/[#.]++)++)[ \t]*+=[ \t]*+([#.]++)(?![\w/])"
_EXAMPLE = {("../.#", "##./#../..."), (".#./..#/###", "#..#/..../..../#..#")}
_LONG = 20_000  # characters: more than every orientation of every rule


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
    notes: tuple[str, ...] = field(default=(), compare=False)  # what was left out in reading it, for the user

    @property
    def complete(self) -> bool:
        return len(self.rules) == len(SHAPES)

    def rule_for(self, block: str) -> Rule | None:
        return self.rules.get(SHAPE_OF[block])


class ParsedRulebook(NamedTuple):
    """A rulebook, and where in its text each part stands."""

    rulebook: Rulebook
    source: RulebookText
    rules: list[re.Match[str]]  # the block and the output are its groups; repeats are included
    starts: list[Start]


def parse_rulebook(text: str) -> Rulebook:
    """Raises InputError, naming the line, for anything that is nearly a rule or contradicts another."""
    check_size(text)
    try:
        return replace(parse_with_places(_without_repeats(text)).rulebook, text=text)
    except InputError:
        check_kind(text, "rulebook")
        raise


def _without_repeats(text: str) -> str:
    """A rule that was pasted a thousand times is read once. The lines keep their numbers."""
    if len(text) < _LONG:
        return text
    lines = text.splitlines()
    first = dict(zip(reversed(lines), reversed(range(len(lines))), strict=True))
    rules = {line for line in first if (rule := _RULE.fullmatch(line.strip())) and rule.groups() not in _EXAMPLE}
    kept = ["" if k > first[line] and line in rules else line for k, line in enumerate(lines)]
    return "\n".join(kept).rstrip("\n")


def parse_with_places(text: str) -> ParsedRulebook:
    source = RulebookText(text)
    written = list(_RULE.finditer(source.visible))
    # Without anything but rules and line ends, there is no comment, start or near miss to look for.
    in_rules, line_ends = sum(len(rule[0]) for rule in written), sum(map(text.count, "\r\n"))
    is_plain = bool(written) and in_rules + line_ends == len(source.visible)
    if not is_plain:
        source.blank_comments()
        written = list(_RULE.finditer(source.visible))
    used, notes = _without_example(written, source)
    rules = _by_shape(used, source)
    if is_plain:
        return ParsedRulebook(Rulebook(text, rules, DEFAULT_START, tuple(notes)), source, used, [])
    source.blank(rule.span() for rule in written)
    source.blank(found.span() for found in re.finditer(_NOTATION, source.visible) if found[2] in found[1].split("/"))
    labelled, doubtful = find_starts(source)
    _refuse_near_misses(source, labelled)
    if not rules:
        raise InputError("There is no rule in it. A rule looks like ../.# => ##./#../...")
    starts, left_out = choose_start(labelled, doubtful)
    rulebook = Rulebook(text, rules, starts[0].pattern if starts else DEFAULT_START, (*notes, *left_out))
    return ParsedRulebook(rulebook, source, used, starts)


def _without_example(written: list[re.Match[str]], source: RulebookText) -> tuple[list[re.Match[str]], list[str]]:
    quoted = [rule for rule in written if rule.groups() in _EXAMPLE]
    if {rule.groups() for rule in quoted} == _EXAMPLE:
        # The input itself may happen to have one of the two, but not beside the other.
        paired = [rule for pair in pairwise(written) if {rule.groups() for rule in pair} == _EXAMPLE for rule in pair]
        for example in map(set, (quoted, paired)):
            rest = [rule for rule in written if rule not in example]
            if example and len({SHAPE_OF[rule[1]] for rule in rest}) == len(SHAPES):
                line = source.line_at(min(rule.start() for rule in example))
                return rest, [
                    f"The two rules of the puzzle's example, from line {line}, are left out: the rest is whole."
                ]
    return written, []


def _by_shape(written: list[re.Match[str]], source: RulebookText) -> dict[int, Rule]:
    rules: dict[int, Rule] = {}
    for found in written:
        rule = Rule(found[1], found[2], source.line_at(found.start()))
        first = rules.setdefault(SHAPE_OF[rule.block], rule)
        if first.output != rule.output:
            raise InputError(
                f"The rules on line {first.line} and line {rule.line} disagree: both are for the block "
                f"{first.block} but one writes {first.output} and the other {rule.output}"
            )
    return rules


def _refuse_near_misses(source: RulebookText, starts: list[Start]) -> None:
    """Looks at what is left of each line without its rules and starts."""
    source.blank(start.span for start in starts)
    label_lines = {start.line - above for start in starts for above in range(3)}
    seen = {""}
    for number, line in enumerate(source.visible.splitlines(), 1):
        if (rest := line.strip()) not in seen:
            with naming(f"line {number}"):
                if number not in label_lines or rest.endswith(("#", ".")):
                    seen.add(rest)
                    refuse_unread_start(rest)
                _refuse_near_rule(rest)


def _refuse_near_rule(rest: str) -> None:
    words = WORD.findall(rest)
    patterns = [word for word in words if resembles_pattern(word)]
    if patterns and (re.search(_ARROW, rest) or len(words) - len(patterns) < len(patterns) - 1):
        raise InputError(f"{excerpt(rest)} is not a whole rule: {_fault(patterns, rest)}.")
    if len(patterns) == 1 and patterns != [DEFAULT_START] and len(words) <= 2 and "(" not in rest:
        raise InputError(f"{excerpt(rest)} is neither a whole rule nor a start like start: {DEFAULT_START}")


def _fault(patterns: list[str], rest: str) -> str:
    for pattern in patterns:
        if stray := re.search(r"[^#./]", pattern):
            return f"{excerpt(stray[0])} is neither # nor ."
        if any(len(row) != side_of(pattern) for row in pattern.split("/")):
            return f"{excerpt(pattern)} is not a square"
    if not re.search(_ARROW, rest):
        return "the arrow => is missing"
    return "a 2×2 block needs a 3×3 output, and a 3×3 block a 4×4 one"
