"""What the words of a line say: an iteration, a count, a side, or that the program stopped."""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import count, islice, pairwise
from typing import NamedTuple

from core.fractal.engine.fractal import CLASSIC_ITERATIONS, MAX_VIEWED
from core.numbers import parse_integer

MOST_COUNTS = 1000  # of one column


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


_NUMBER = r"(?<![\w.])(\d{1,3}(?:[,_']\d{3})++(?!\d)|\d{1,3}(?: \d{3}){2,}+(?!\d)|\d++)(?!\w|\.\d)"
_IS = r"""(?:["']|\(\))?\s*+(?:[:=#?]|is|are|->|=>)?\s*+"""
_BY = r"(?:\s?[x×]\s?\d++)"
_OUT_OF = r"(?:\s?(?:/|of|out of)\s?[\d,]++)?"
_NO_VALUE = r"\b(?!\s*+[:=]?\s*+\d)"
_STEP = r"(?:iterations?|iters?|steps?|rounds?|gen(?:eration)?s?|turns?|pass(?:es)?|enhancements?|cycles?|ticks?)"
_COUNTED = (
    r"(?:count|on|lit|(?:pixels?|cells)(?:on)?|lights|total|answer|result|solution|sum|alive|ones|hashes|active|pop\w*)"
)
_OTHER = (
    r"(?:rules?|(?:sub-?)?(?:blocks?|squares?|grids)|tiles?|chunks?|pieces?|patterns?|variants?|orientations?|keys?|"
    r"entries|lines?|rows?|col(?:umn)?s?|off|dark|unlit|cache\w*|currsize|hits?|misses|pid|threads?|day|year|aoc|"
    r"code|status|time|took|elapsed|memory|distinct|unique|kinds?|types?|errors?|warnings?|tests?|passed|failed|area)"
)

_NOISE = _any_of(
    r"\d{4}[-/]\d\d[-/]\d\d[t ]?|\d\d?/\d\d?/\d{2,4}|^\w+ \d\d? (?=\d\d:)",  # dates
    r"\d\d?:\d\d:\d\d(?:[.,:]\d+)?(?:z|[+-]\d\d:?\d\d)?|^\W*\d\d:\d\d\b",  # times of day
    r"\.[a-z]{1,5}:\d+|(?<=\w)\[\d+\]:",  # a line of source, a process
    r"(?<![\d.])\d++(?:,\d{3})*+(?:\.\d++)?(?:%|\s?(?:[nuμm]?s|sec\w*|milli\w*|[kmg]i?b|bytes)\b)",  # measures
    r"(?<![\d.])\d++\.(?!0\b)\d++(?!\.)(?:e-?\d+)?|(?<=\d)\.0\b",  # fractions
    r"\b(?:expect\w*|want\w*|should be)\W{0,3}\d[\d,]*+",  # what the program hoped for
)
_OTHER_NUMBERS = _any_of(
    rf"\b{_OTHER}(?:[ _](?:size|side|count|loaded|read|pixels|cells))?\s*+[:=#]\s*+\d++{_BY}?",  # blocks: 4
    rf"(?<![\w:=])(?:(?<![:=] )\d++{_BY}? (?:\w+ )??|\d++{_BY}? ){_OTHER}{_NO_VALUE}"  # 4 blocks of size 2
    rf"(?: of(?: size| side)? \d++{_BY}?)?",
    rf"\b{_OTHER}(?:[ _](?:size|side|count))? \d++{_BY}?",  # block 4
)
_PART = _any_of(
    r"\b(?:part|star|p|(?:answer|solution|puzzle|task)(?= ?[12ab] ?[:=-]))[ _#]?(?:(1|one|a|i)|2|two|b|ii)\b",
    r"\b(?:(first)|second) (?:part|star|answer|solution|half)",
)
_ITERATION = _any_of(
    rf"(?:\b(?:{_STEP}|(?:after|level|depth|loop|it|[ikt])\b)|^\W*#){_IS}#?(\d++){_OUT_OF}(?: {_STEP}\b)?",
    rf"(?<![\w.:])(\d++)(?:(?:st|nd|rd|th) {_STEP}|(?<!\d\d)(?<=1) {_STEP}(?! \d)| {_STEP}(?<=s))\b",
    r"^\s*+[=*~-]{2,}+ ?(\d\d?) ?[=*~-]{2,}+\s*+$",
    r"^\W*\[ ?(\d{1,2})(?:/\d++)?\]",
    r"^\W*(\d{1,4}) ?(?::|[-=]>)(?=\s*+\d[\d,]*+\s*+$)",
)
_LEADING_NUMBER = re.compile(r"^[^\w¦]*(\d{1,4})\b(?![,.]\d)")
_SIDE = _any_of(
    rf"(?<![\w.])(\d++){_BY}", rf"(?<![a-z])(?:size|side|width|dim\w*|len\w*){_IS}(\d++){_BY}?", r"\((\d++), \3\)"
)
# The surest first: “122 of 324 pixels on” has two numbers beside words that count.
_COUNTS = (
    _any_of(
        rf"""(?<![a-z])(?:(?:on|lit)["']?\s*+[:=]|lit\b)\s*+{_NUMBER}""",
        rf"{_NUMBER}{_OUT_OF} (?:[a-z]+ ){{0,2}}(?:on|lit|set){_NO_VALUE}",
    ),
    re.compile(rf"(?<![a-z]){_COUNTED}{_IS}{_NUMBER}"),
    re.compile(rf"{_NUMBER}{_OUT_OF} (?:pixels|cells|lights)\b"),
)
_LIST = re.compile(r"(?<![\w.])\d++(?:[\s,;()\[\]>-]++\d++){3}")
_NUMBERS, _ASIDE = re.compile(_NUMBER), re.compile(r"\([^()]*+\)")
_LOG_LEVEL = re.compile(r"\b(?:debug|info|trace|root|main|__main__|counts?)\b")
_PASSED_OVER = _any_of(r"\b(?:example|sample|test)", r"\((\d++), \d++\), \(\1, \d++\), \(")  # and lists of cells
_DECIMAL, _DIGITS = re.compile(r"(?<![\d.])\d++\.\d++"), re.compile(r"[\d,\s]++")
_FATAL = re.compile(r"\wError\b|Exception\b|\bpanic(?:ked|:)|Segmentation fault|terminate called")
_COMPLAINT = re.compile(
    r"(?i)\b(?:no (?:\w+ )?(?:rule|match|entry)|not found|unknown|unmatched|missing|(?:error|fatal)[:\]])"
    r"|(?:n't|not) (?:find|match)"
)
_TAKEN = "¦"  # in place of what has been read
_MOST_LETTERS = 400


class Called(IntEnum):
    """What the words around a number call it, from the least like a count to the most."""

    OTHER = 0  # rules, blocks, seconds
    SIDE = 1
    UNKNOWN = 2
    NOTHING = 3  # it has no words, or only its iteration or part
    COUNT = 4  # a total or an answer, which may be of something else
    ON = 5


class Said(NamedTuple):
    iteration: int | None = None  # as the program numbers them
    part: int | None = None  # the iteration that the puzzle asks for in that part
    numbers: tuple[tuple[int, Called], ...] = ()  # all but those two
    shape: str = ""  # its words alone
    is_list: bool = False


def is_fatal(words: str) -> bool:
    return bool(_FATAL.search(words))


def is_interruption(words: str) -> bool:
    """A program that was too slow or too large is not thereby wrong."""
    return "KeyboardInterrupt" in words or "MemoryError" in words


def is_complaint(words: str) -> bool:
    """Such as “no rule for”. A right program may say that too, and go on."""
    return bool(_COMPLAINT.search(words))


def without_measures(lines: Sequence[str]) -> list[str]:
    """177.0 may be a count, but not in a place where like lines have 0.3."""
    forms = {words: _DIGITS.sub("", words) for words in lines if "." in words}
    measured = {
        (form, place)
        for words, form in forms.items()
        for place, number in enumerate(_DECIMAL.findall(words))
        if not number.endswith(".0")
    }

    def cleared(words: str) -> str:
        places = count()
        return _DECIMAL.sub(lambda number: "0.5" if (forms[words], next(places)) in measured else number[0], words)

    return [cleared(words) if ".0" in words else words for words in lines]


def read_words(words: str) -> list[Said]:
    """One for each result on the line."""
    words = words.lower()
    if (
        not re.search(r"\d|part", words)
        or _PASSED_OVER.search(words)
        or len(re.sub(r"[\d\W]+", "", words)) > _MOST_LETTERS
    ):
        return []
    words = _NOISE.sub(" ", words)
    for label in (_PART, _ITERATION):
        if len(starts := [found.start() for found in label.finditer(words)]) > 1:
            return [_read(words[a:b]) for a, b in pairwise([0, *starts[1:], len(words)])]
    return [_read(words)]


def _read(words: str) -> Said:
    shape = " ".join(re.findall("[a-z]{2,}", _LOG_LEVEL.sub("", words)))
    numbers: list[tuple[int, int, Called]] = []

    def take(pattern: re.Pattern[str], called: Called | None = None) -> int | None:
        """Blanks the first match in place, and takes note of its number."""
        nonlocal words
        if not (found := pattern.search(words)):
            return None
        words = words[: found.start()] + _TAKEN * len(found[0]) + words[found.end() :]
        value = parse_integer(next(filter(None, found.groups()), None) or re.findall(r"\d+", found[0])[0])
        if called is not None:
            numbers.append((found.start(), value, called))
        return value

    part = None
    if found := _PART.search(words):
        part, words = CLASSIC_ITERATIONS[not any(found.groups())], _PART.sub(_TAKEN, words)
    iteration = take(_ITERATION)
    if iteration is not None and iteration > MAX_VIEWED:
        return Said()
    is_list = bool(_LIST.search(_NUMBERS.sub("0", _parted(words), 20)))
    while take(_OTHER_NUMBERS, Called.OTHER) is not None:
        pass
    take(_SIDE, Called.SIDE)
    on = (
        None
        if is_list
        else next((n for n in map(take, _COUNTS, (Called.ON, Called.COUNT, Called.COUNT)) if n is not None), None)
    )
    if iteration is None and any(called != Called.OTHER for _, _, called in numbers):
        iteration = take(_LEADING_NUMBER)
    left = list(islice(_NUMBERS.finditer(_parted(words)), MOST_COUNTS + 1))
    # Asides in brackets do not count, unless the number is one.
    outside = _ASIDE.sub(lambda aside: " " * len(aside[0]), words) if "(" in words else words
    plain = [found for found in left if outside[found.start()] != " "] or left
    is_alone = on is None and len(plain) == 1 and _TAKEN in words[: plain[0].start()]
    is_alone = is_alone and _has_no_word(plain[0])
    for found in left:
        is_bare = (is_alone and found is plain[0]) or not (shape or on is not None)
        numbers.append((found.start(), parse_integer(found[1]), Called.NOTHING if is_bare else Called.UNKNOWN))
    return Said(iteration, part, tuple(entry[1:] for entry in sorted(numbers)), shape, is_list)


def _has_no_word(number: re.Match[str]) -> bool:
    """As in “iteration 3: 37”."""
    before, after = number.string[: number.start()], number.string[number.end() :]
    return not (re.search(r"[a-z][^\w¦]*+$", before) or re.match(r" ?[a-z]", after))


def _parted(words: str) -> str:
    """Commas part thousands, unless they part a list and nothing else does."""
    is_tight_list = re.search(r"\d,(?:\d{1,2}|\d{4,})\b", words)
    return words.replace(",", ";") if is_tight_list else words
