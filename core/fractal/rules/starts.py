"""Finds the start pattern in a rulebook's text. An unclear one is refused, as ignoring it would give a wrong count."""

import re
from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from core.errors import InputError, excerpt
from core.files import naming
from core.fractal.rules.patterns import DEFAULT_START, parse_start
from core.fractal.rules.rulebook_text import LINE_ENDS, RulebookText, Span

# Compiled only when used: that takes longer than reading a rulebook that has nothing but rules.
_SYMBOLS = r"(?:(?<![\w#.])|(?<=\\n))[#.]++(?!\w)"
_BITS = r"(?:(?<![\w.])|(?<=\\n))(?:[01]++|(?i:true|false))(?![\w.])"
_PUNCTUATION = r"""(?:[ \t"'`‘’“”,;/|+&\[\]{}()]|\\n?|vec!)*+"""
_GAP = rf"{_PUNCTUATION}(?:(?:\r\n|[{LINE_ENDS}]){_PUNCTUATION})?+"
CELLS = f"{_SYMBOLS}|{_BITS}"
_PICTURE = rf"{_SYMBOLS}(?:/[#.]++)++(?![\w/])|{_SYMBOLS}(?:{_GAP}{_SYMBOLS})*+|{_BITS}(?:{_GAP}{_BITS})*+"

_START_WORD = r"start(?!ed)\w*|init(?:ial)?|seed|begin\w*"
_LABEL_WORD = (
    f"{_START_WORD}|grid|pattern|state|image|picture|square|board|pixels|rows|cells|my|the|is|with|from|at|we|this|"
    "let|mut|var|val|const|static|final|def|define|str|string|list|vec|char|int|bool|np|array|parse|new|b"
)
_PLAIN_LABEL = r"""(?i)(?<![\w.])start["']?\s*+[:=]\s*+["']?\Z"""
_LABELLED_LINE = (
    rf"""(?i)\s*+(?:(?:my|the|let|var|val|const)\s++)?["']?(?:{_START_WORD})"""
    r"""(?:[ _]?(?:grid|pattern|state|image|cells))?["']?\s*+([:=])(.*)"""
)
_IN_A_TEST = r"(?i)assert|expect|should|want|test|=="
_OF_SOMETHING_ELSE = (
    r"(?i)(?:output|result|answer|(?:iteration|after|step)s? *[1-9]|error|fail|print|look.?up|todo"
    r"|flip|mirror|rot(?:at|\b))"
    r"\w*+(?!.*\w\()"  # but what is given to some other function may be a start
)
# The pictures in the puzzle's own text, which people keep beside their input.
_QUOTED = {"#..#/..../..../#..#", "##.##./#..#../....../##.##./#..#../......"}
_USUAL_CELLS = DEFAULT_START.replace("/", "")
_USUAL_PLACES = {divmod(at, 3) for at, cell in enumerate(_USUAL_CELLS) if cell == "#"}
_LONGEST_LABEL = 200


class Start(NamedTuple):
    pattern: str
    line: int
    span: Span
    plain: bool  # written as `start: .#./..#/###`


class _Picture(NamedTuple):
    rows: list[str]
    span: Span
    label: str

    @property
    def is_square(self) -> bool:
        return all(len(row) == len(self.rows) for row in self.rows)


def find_starts(source: RulebookText) -> tuple[list[Start], list[Start]]:
    """The starts that are labelled as such, and the other squares that might be one."""
    labelled, doubtful = [], []
    for picture in _pictures(source.visible.rstrip()):
        pattern, line = "/".join(picture.rows), source.line_at(picture.span[0])
        written = source.visible[slice(*picture.span)]
        words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", picture.label).lower())
        named = any(re.fullmatch(_START_WORD, word) for word in words)
        plain = bool(re.search(_PLAIN_LABEL, picture.label))
        # Four cells alone prove little: `start = 1000` is a number, and `[[0, 1], [1, 0]]` may be anything.
        telling = len(picture.rows) > 2 or "/" in written or (named and written[0] in "#.")
        if plain or (named and all(re.fullmatch(_LABEL_WORD, word) for word in words)):
            if picture.is_square and telling:
                with naming(f"line {line}"):
                    labelled.append(Start(parse_start(pattern), line, picture.span, plain and written == pattern))
            elif "#" in written and ("." in written or "/" in written):
                with naming(f"line {line}"):
                    parse_start(pattern)
        elif picture.is_square and telling and _may_be_a_start(pattern, picture.label, named=named):
            if named and pattern != DEFAULT_START:
                raise _unclear_start(Start(pattern, line, picture.span, plain=False))
            if named or not (written.isdigit() or re.fullmatch(r"#?(?:\.#)++\.?", written)):
                doubtful.append(Start(pattern, line, picture.span, plain=False))
    return labelled, doubtful


def _may_be_a_start(pattern: str, label: str, *, named: bool) -> bool:
    """One of a single colour is a blank, a banner or a path such as `../..`."""
    is_other = re.search(_IN_A_TEST, label) or (not named and re.search(_OF_SOMETHING_ELSE, label))
    return "#" in pattern and "." in pattern and pattern not in _QUOTED and not is_other


def choose_start(labelled: list[Start], doubtful: list[Start]) -> tuple[list[Start], list[str]]:
    """Each place that gives the start, and notes on what was left out."""
    if any(start.plain for start in labelled):
        # A program holds the usual start, and a `start:` line was added to it to try another.
        chosen = next(start.pattern for start in labelled if start.plain)
        labelled = [
            start for start in labelled if start.plain or start.pattern != DEFAULT_START or chosen == DEFAULT_START
        ]
    if other := next((start for start in labelled if start.pattern != labelled[0].pattern), None):
        raise InputError(f"The starts on line {labelled[0].line} and line {other.line} disagree. Keep one of them.")
    used = labelled[0].pattern if labelled else DEFAULT_START
    others = [start for start in doubtful if start.pattern not in (used, DEFAULT_START)]
    if others and not labelled and len(others) == len(doubtful):
        raise _unclear_start(others[0])
    return labelled, [
        f"The pattern on line {start.line} is not taken as the start, since the file gives {excerpt(used)} as well."
        for start in others[:1]
    ]


def _unclear_start(start: Start) -> InputError:
    return InputError(
        f"line {start.line}: {excerpt(start.pattern)} may be meant as the start. "
        "Write start: before it to use it, or // to leave it out."
    )


def refuse_unread_start(rest: str) -> None:
    """For what is left of a line once its rules and starts are read: a start in a notation that is not understood."""
    if not (found := re.match(_LABELLED_LINE, rest)):
        return
    value = found[2].strip()
    places = {(int(a), int(b)) for a, b in re.findall(r"[(\[{]\s*(\d{1,2})\s*,\s*(\d{1,2})\s*[)\]}]", value)}
    marks = re.sub(r"""^0b|^\d+:\d+|\\n|[\s"'`,;/|\[\]{}()]""", "", value)
    if _USUAL_PLACES in (places, {place[::-1] for place in places}) or _is_usual(marks):
        return
    # A short word or number in two characters, such as 0600 or noon, is no drawing unless it is parted into rows.
    is_word = re.fullmatch(r"""["']?[\w.:]++["']?;?""", value) and marks.strip("01")
    is_large = len(marks) >= (9 if is_word else 4)
    drawn = is_large and 1 < len(set(marks)) <= 2 + (len(marks) >= 9) and (found[1] == ":" or not value.isdigit())
    begun = re.match(r"[#.]" if found[1] == "=" else r"$|[#.]|\S*/", value)
    if drawn or (begun and (value or "start" in rest.lower())) or len(places) > 2:
        raise InputError(
            f"{excerpt(rest.strip())} is not a start that can be read. Write it like start: {DEFAULT_START}"
        )


def _is_usual(marks: str) -> bool:
    return len(marks) == 9 and marks[0] != marks[1] and marks == "".join(marks[cell == "#"] for cell in _USUAL_CELLS)


def _pictures(text: str) -> Iterator[_Picture]:
    for found in re.finditer(_PICTURE, text):
        if found.end() - found.start() < 4:
            continue
        rows = [_as_symbols(run) for run in re.findall(CELLS, found[0])]
        cells = "".join(rows)
        side = isqrt(len(cells))
        if side * side == len(cells) and len(rows) in (1, len(cells)):
            rows = [cells[at : at + side] for at in range(0, len(cells), side)]
        if len(cells) >= 4:
            yield _Picture(rows, found.span(), _label_before(text, found.start()))


def _as_symbols(run: str) -> str:
    return {"true": "#", "false": "."}.get(run.lower()) or run.replace("1", "#").replace("0", ".")


def _label_before(text: str, at: int) -> str:
    """The words before a picture on its line, or else the line above if that leads up to it."""
    *above, own = f"{text[max(0, at - _LONGEST_LABEL) : at]}?".splitlines()
    if re.search(r"\w", own.replace("vec!", "")):
        return own[:-1]
    heading = next((line.strip() for line in reversed(above[-2:]) if re.search(r"\w", line)), "")
    return heading if re.search(r"""[:=\[({"'`\\]$""", heading) or len(heading.split()) <= 2 else ""
