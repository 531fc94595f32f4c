"""The grammar of a line's words: its labels, its numbers and what they are called, and signs of failure."""

import re
from dataclasses import dataclass
from enum import Enum

from core.fractal.engine.fractal import CLASSIC_ITERATIONS, MAX_VIEWED
from core.numbers import parse_integer

_FAMILIAR = (21, 2017, 528)  # the day, the year, and the rules in all their orientations

CRASH = re.compile(r"\w(?<!Memory)Error\b|^Error:|Exception\b|^StopIt|panic(?:ked|:)|Segmentation|terminate called")
COMPLAINT = re.compile(
    r"(?<!\b0 )(?<!no )(?:error|fatal|fail(?:ed|ure)?|missing|unknown|unmatched|invalid|wrong)s?\b(?!\W*0\b)"
    r"|\bno (?:\w+ )?(?:rule|match|entry)|(?:n't|not) (?:f[io]u?nd|match)|killed|abort|terminated"
    r"|interrupt|timed? ?out|overflow|(?<![\w=])(?:nan|none|null|nil|undefined|assert\w*)\b|exit.{0,14}\W[1-9]"
)
_STEP = r"(?:iterations?|iters?|steps?|rounds?|gen(?:eration)?s?|turns?|pass(?:es)?|enhancements?|cycles?|ticks?)"
# Dates and times, what a logger puts first, the year and the day, measures, fractions, hopes, and shapes.
_PASSED_OVER = re.compile(
    r"\d{4}[-/]\d\d[-/]\d\d[t ]?|\d\d?/\d\d?/\d{2,4}|(?<!\d)\d++:\d\d[:.]\d++(?:[.,:]\d+)?(?:z|[+-]\d\d:?\d\d)?"
    r"|\.[a-z]{1,5}(?::\d++)++|(?<=\w) ?\[\d+\]:|^\[1\](?= )|\b(?:info|debug|root|main|__main__)\b"
    r"|(?:code|aoc|year)\W{0,3}(?:20)?17|\b2017(?:\W21\b|(?=\W{1,4}day))|\bday[ _-]?\d\d?(?!\d)"
    r"|\b\d++\.\d\d?\.\d[\d.]*+|\b\d++%\|[^\]]{0,200}\]|\((\d++), \1\)|\b0\.0\b|\b\d++ ?[x×] ?\d++"
    r"|(?<![\d.,])\d[\d,]*+(?:\.\d++)?(?:e-\d+|m\d[\d.]*s| ?(?:%|(?:[nuµμm]?s|[kmg]i?b|[km])\b|sec|mi[cln]|nano|byte))"
    r"|(?<![\d.])\d++\.(?!0\b)\d++(?![.e]\+?\d)|(?:expect\w*|want\w*|should be|correct answer is)\W{0,3}\d[\d,]*+"
)
_PART = re.compile(
    r"(?:(?<![a-z])(?:part(?:e|ie)?|pt|teil|deel|star|p)[ _#.-]{0,2}|(?:day ?)?21[.-]?(?=\w:)"
    r"|\b(?:answer|ans|solution|result|puzzle|problem|task)[ _#]{0,2}(?=\w+ ?(?:[:=)-]|is)))"
    r"(?:(0?1|one|a|i)|0?2|two|b|ii)\b(?: ?(?:&|and) ?2\b)?|^\W*(?:(a|silver)|b|gold)(?=[:)])"
    r"|\b(?:(first|1st)|second|2nd)(?: (?:part|star|answer|solution|half|puzzle)|(?=:))"
)
_ITERATION = re.compile(
    rf"(?<![\w.:=])(?<![:=] )(\d{{1,5}})(?:st|nd|rd|th)? {_STEP}\b(?! ?[=#]? ?\d| left)"
    rf"|(?:(?<![a-z])(?:{_STEP}|after|depth|it|[it])[\"']?[ :=#(]{{0,3}}|^\W*#)(\d{{1,5}})(?![,.]?\d)"
    rf"(?:(?:/| of )\d++)?(?: {_STEP}\b)?"
    r"|^\W*?(?<![\d.])(\d{1,4})(?:/\d++[:)\]]|:(?=.*\d|\W*$| block)|(?<!\d{3})[)\]](?=.*\d)|\. | ?[-=]>| [=*~-]{2,}$)"
)
_NUMBER = re.compile(
    r"(-(?<![^\s:=].)(?<!\S -))?(?:(?<![\w.])|(?=\d{5}))"
    r"(\d{1,3}(?:([,_'])\d{3}(?:\3\d{3})*+|([ .])\d{3}(?:\4\d{3})++)(?!,?\d)|\d++)"
    r"(?:\.0\b|(\.\d++e\+?\d\d?)\b)?"
)
_NOUNS = (
    r"(?:(on|lit|count|pixels?|cells|lights|total|answer|result|solution|output|sum|alive|active|ones|hashes)"
    r"|(?:size|side|width|height|len|length|dim|rule|block|pattern|variant|line|row|column|off|dark"
    r"|cache|hit|miss|pid|thread|code|status|time|took|elapsed|duration|runtime|memory|run|more|error|warning|missing|passed|failed)e?s?)(?![a-z])"
)
_NOUN_BEFORE = re.compile(rf"(?<![a-z]){_NOUNS}")
_NOUN_AFTER = re.compile(
    rf"(?:(?:/| of | out of )[\d,]++)?(?:(?: [a-z]+){{0,3}}? (on|lit)\b(?!\W*\d)| {_NOUNS}(?![ :=]*\d))"
)


class Noun(Enum):
    """What the words beside a number call it."""

    COUNT = "a count or an answer"
    NONE = "it has no words"
    UNKNOWN = "words outside the grammar"
    OTHER = "a side, a time, rules or blocks"


@dataclass(eq=False, slots=True)
class LoggedNumber:
    line: int
    value: int
    noun: Noun
    form: str  # the words of its line
    iteration: int | None = None  # as the program numbers them
    part: int | None = None  # the iteration that the puzzle asks for in that part

    @property
    def is_plain(self) -> bool:
        return self.noun in (Noun.COUNT, Noun.NONE)

    @property
    def is_size(self) -> bool:
        """Sides, areas, and the numbers of blocks and of rules have no factors but 2 and 3."""
        return (0 < self.value < 10**15 and 6**50 % self.value == 0) or self.value in _FAMILIAR


def read_words(line: int, words: str) -> tuple[list[list[LoggedNumber]], list[int], list[int]]:
    """The numbers of each result that these lower-case words may hold, and the iterations and parts that they name."""
    parts = [CLASSIC_ITERATIONS[not any(found.groups())] for found in _PART.finditer(words)]
    words = _PASSED_OVER.sub("¦", _PART.sub(" ", words) if parts else words)
    words = words.replace(",", ";") if re.search(r"\d,(?:\d\d?|\d{4,})\b", words) else words  # a list, not thousands
    iterations = [int("".join(found.groups(""))) for found in _ITERATION.finditer(words)]
    words = _ITERATION.sub(" ", words) if iterations else words
    is_aside = (
        re.search(r"(?<![a-z])(?<!\d )(?:example|sample|test|demo)", words) or max(iterations, default=0) > MAX_VIEWED
    )
    form, numbers, at = " ".join(re.findall(r"[^\W\d_]+", words)), [], 0
    for found in _NUMBER.finditer(words):
        noun = _noun(words[at : found.start()], words[found.end() : found.end() + 40])
        value, at = round(float(found[2][:9] + found[5])) if found[5] else parse_integer(found[2]), found.end()
        # A number with an exponent may have been rounded.
        noun = Noun.OTHER if found[5] else Noun.UNKNOWN if is_aside and noun is not Noun.OTHER else noun
        numbers.append(LoggedNumber(line, -value if found[1] else value, noun, form))
    # Several results in one sentence come in the order of their labels.
    counts, labels = [n for n in numbers if n.noun is not Noun.OTHER], max(iterations, parts, key=len)
    if is_aside or 1 < len(labels) != len(counts):
        return [numbers], [], [] if is_aside else parts
    for k, number in enumerate(counts):
        number.iteration, number.part = (some[k % len(some)] if some else None for some in (iterations, parts))
    return [[number] for number in numbers] if len(labels) > 1 else [numbers], iterations, parts


def _noun(before: str, after: str) -> Noun:
    """The word after a number decides, or else the last known one since a punctuation mark."""
    before = re.split(r"[¦;|]|[,.] ", re.sub(r"\([^()]*\)", "", before[-80:]))[-1]
    if found := _NOUN_AFTER.match(after) or [None, *_NOUN_BEFORE.finditer(before)][-1]:
        return Noun.COUNT if any(found.groups()) else Noun.OTHER
    return Noun.UNKNOWN if re.search(r"[^\W\d_]", before) or re.match(r" ?[^\W\d_]{2}", after) else Noun.NONE
