"""What the words of a line say: an iteration, a count, a side, or that the program stopped."""

import re
from itertools import pairwise
from typing import NamedTuple

from core.fractal.engine.fractal import CLASSIC_ITERATIONS, MAX_VIEWED
from core.numbers import parse_integer


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


_NUMBER = r"(?<![\w.])(\d{1,3}(?:[,_']\d{3})++(?!\d)|\d{1,3}(?: \d{3}){2,}+(?!\d)|\d++)(?!\w|\.\d)"
_IS = r"""["']?\s*+(?:[:=#]|is|are|->|=>)?\s*+"""
_BY = r"(?:\s?[x×]\s?\d++)"
_OUT_OF = r"(?:\s?(?:/|of|out of)\s?[\d,]++)?"
_NO_VALUE = r"\b(?!\s*+[:=]?\s*+\d)"
_STEP = r"(?:iterations?|iters?|steps?|rounds?|gen(?:eration)?s?|turns?|pass(?:es)?|enhancements?|cycles?|ticks?)"
_COUNTED = r"(?:count|on|lit|pixels?|cells|lights|total|answer|result|solution|sum|alive|ones|hashes|active|pop\w*)"
_OTHER = (
    r"(?:rules?|(?:sub-?)?(?:blocks?|squares?|grids)|tiles?|chunks?|pieces?|patterns?|variants?|orientations?|keys?|"
    r"entries|lines?|rows?|col(?:umn)?s?|off|dark|unlit|cache\w*|hits?|misses|pid|threads?|day|year|aoc|code|status|"
    r"time|took|elapsed|memory|distinct|unique|kinds?|types?|errors?|warnings?|tests?|passed|failed|expected|area)"
)

_NOISE = _any_of(
    r"\d{4}[-/]\d\d[-/]\d\d[t ]?|\d\d?/\d\d?/\d{2,4}|^\w+ \d\d? (?=\d\d:)",  # dates
    r"\d\d?:\d\d:\d\d(?:[.,:]\d+)?(?:z|[+-]\d\d:?\d\d)?|^\W*\d\d:\d\d\b",  # times of day
    r"\.[a-z]{1,5}:\d+|(?<=\w)\[\d+\]:",  # a line of source, a process
    r"(?<![\d.])\d++(?:\.\d++)?(?:%|\s?(?:[nuμm]?s|sec\w*|milli\w*|[kmg]i?b|bytes)\b)",  # measures
    r"(?<![\d.])\d++\.(?!0\b)\d++(?!\.)(?:e-?\d+)?|(?<=\d)\.0\b",  # fractions
)
_OTHER_NUMBERS = _any_of(
    rf"\b{_OTHER}(?:[ _](?:size|side|count|loaded|read|pixels|cells))?\s*+[:=#]\s*+\d++{_BY}?",  # blocks: 4
    rf"(?<![\w:=])(?:(?<![:=] )\d++{_BY}? (?:\w+ )??|\d++{_BY}? ){_OTHER}{_NO_VALUE}"  # 4 blocks of size 2
    rf"(?: of(?: size| side)? \d++{_BY}?)?",
    rf"\b{_OTHER}(?:[ _](?:size|side|count))? \d++{_BY}?",  # block 4
)
_PART = _any_of(
    r"\b(?:part|star|p|(?:answer|solution|puzzle|task)(?= ?[12ab] ?[:=]))[ _#]?(?:(1|one|a|i)|2|two|b|ii)\b",
    r"\b(?:(first)|second) (?:part|star|answer|solution|half)",
)
_ITERATION = _any_of(
    rf"(?:\b(?:{_STEP}|(?:after|level|depth|loop|it|[ikt])\b)|^\W*#){_IS}#?(\d++){_OUT_OF}(?: {_STEP}\b)?",
    rf"(?<![\w.:])(\d++)(?:(?:st|nd|rd|th) {_STEP}|(?<!\d\d)(?<=1) {_STEP}(?! \d)| {_STEP}(?<=s))\b",
    r"^\W*\[ ?(\d{1,2})(?:/\d++)?\]",
)
_LEADING_NUMBER = re.compile(r"^\W*(\d{1,4})\b(?![,.]\d)")
_SIDE = _any_of(
    rf"(?<![\w.])(\d++){_BY}", rf"(?<![a-z])(?:size|side|width|dim\w*|len\w*){_IS}(\d++){_BY}?", r"\((\d++), \3\)"
)
# The surest first: “122 of 324 pixels on” has two numbers beside words that count.
_COUNTS = (
    _any_of(
        rf"""(?<![a-z])(?:on|lit)["']?\s*+[:=]\s*+{_NUMBER}""",
        rf"{_NUMBER}{_OUT_OF} (?:[a-z]+ ){{0,2}}(?:on|lit|set){_NO_VALUE}",
    ),
    re.compile(rf"(?<![a-z]){_COUNTED}{_IS}{_NUMBER}"),
    re.compile(rf"{_NUMBER}{_OUT_OF} (?:pixels|cells|lights)\b"),
)
_NAMED_NUMBER = re.compile(r"[a-z]\s?=\s?\d++")
_LOG_LEVEL = re.compile(r"\b(?:debug|info|trace|root|main|__main__|counts?)\b")
_EXAMPLE = re.compile(r"\b(?:example|sample|test)")
_FATAL = re.compile(r"\wError\b|Exception\b|\bpanic(?:ked|:)|Segmentation fault|terminate called")
_COMPLAINT = re.compile(
    r"(?i)\b(?:no (?:\w+ )?(?:rule|match|entry)|not found|unknown|unmatched|missing|(?:error|fatal)[:\]])"
    r"|(?:n't|not) (?:find|match)"
)
_TAKEN = " ¦ "  # in place of what has been read
_MOST_LETTERS, _MOST_NUMBERS = 400, 12


class Said(NamedTuple):
    iteration: int | None = None  # as the program numbers them
    part: int | None = None  # the iteration that the puzzle asks for in that part
    side: int | None = None
    on: int | None = None
    numbers: str = ""  # on a line with no words
    other: int | None = None  # the one number of a line whose words are not known
    every: tuple[int, ...] = ()  # all its numbers but the iteration


def is_fatal(words: str) -> bool:
    return bool(_FATAL.search(words))


def is_interruption(words: str) -> bool:
    """A program that was too slow or too large is not thereby wrong."""
    return "KeyboardInterrupt" in words or "MemoryError" in words


def is_complaint(words: str) -> bool:
    """Such as “no rule for”. A right program may say that too, and go on."""
    return bool(_COMPLAINT.search(words))


def read_words(words: str) -> list[Said]:
    """One for each result on the line."""
    words = words.lower()
    if not re.search(r"\d|part", words) or _EXAMPLE.search(words) or len(re.sub(r"[\d\W]+", "", words)) > _MOST_LETTERS:
        return []
    words = _NOISE.sub(" ", words)
    for label in (_PART, _ITERATION):
        if len(starts := [found.start() for found in label.finditer(words)]) > 1:
            return [_read(words[a:b]) for a, b in pairwise([0, *starts[1:], len(words)])]
    return [_read(words)]


def _read(words: str) -> Said:
    def take(pattern: re.Pattern[str]) -> int | None:
        nonlocal words
        if not (found := pattern.search(words)):
            return None
        words = f"{words[: found.start()]}{_TAKEN}{words[found.end() :]}"
        return parse_integer(next(filter(None, found.groups())))

    part = None
    if found := _PART.search(words):
        part, words = CLASSIC_ITERATIONS[not any(found.groups())], _PART.sub(_TAKEN, words)
    iteration = take(_ITERATION)
    every, leads = tuple(map(parse_integer, re.findall(_NUMBER, words)[:_MOST_NUMBERS])), _LEADING_NUMBER.match(words)
    words = _OTHER_NUMBERS.sub(" ", words)
    side = take(_SIDE)
    on = next((value for value in map(take, _COUNTS) if value is not None), None)
    if leads and iteration is None and (on is not None or side is not None):
        iteration = take(_LEADING_NUMBER)
    if iteration is not None and iteration > MAX_VIEWED:
        return Said()
    if (iteration, part, side, on) != (None,) * 4:
        if on is None and (iteration is not None or part is not None):
            on = _only_number(words.partition(_TAKEN)[2])
        return Said(iteration, part, side, on, every=every)
    if re.search("[a-z]", _LOG_LEVEL.sub("", words)):
        return Said(other=_only_number(words))
    return Said(numbers=re.sub(r"^\D+|(?<=\d)\D+$", "", words))


def _only_number(words: str) -> int | None:
    """Asides in brackets do not count, unless the number is one."""
    words = _NAMED_NUMBER.sub(" ", words)
    left = re.findall(_NUMBER, re.sub(r"\([^()]*+\)", " ", words)) or re.findall(_NUMBER, words)
    return parse_integer(left[0]) if len(left) == 1 else None
