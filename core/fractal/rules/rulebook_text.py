"""A rulebook's text made ready for parsing: characters are normalised, and comments are blanked out in place."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import accumulate

Span = tuple[int, int]

WORD = re.compile(r"[^\s=>⇒→\"'`,;()\[\]{}:-]+")
LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"

_MAY_OPEN_COMMENT = re.compile(r"[/#](?<!\S.)(?:(?<=/)/|(?<=#)(?!define\s|[#.]++/[#.]{2}))")
# Rows of a start, as in `start: ## #.`, look like a comment until one sees that no words follow.
_LOOSE_ROWS = re.compile(r"""([#.]{2,}+(?:[ \t/]++[#.]{2,}+)*+)(?=["'`,;\\)\]]|\s*+(?:#|//)|[^\w=>⇒→]*+$)""")


class RulebookText:
    """Places in `visible` stay as they are however much is blanked, so an edit can find its way back."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.visible = text if text.isascii() else "".join(map(_normal, text))
        self._lines = self.visible.splitlines(keepends=True)
        self._line_ends = list(accumulate(map(len, self._lines)))

    def blank_comments(self) -> None:
        without_comment = {line: _without_comment(line) for line in set(self._lines)}
        self.visible = "".join(map(without_comment.__getitem__, self._lines))

    def line_at(self, place: int) -> int:
        return bisect_right(self._line_ends, place) + 1

    def blank(self, spans: Iterable[Span]) -> None:
        self.visible = _spliced(self.visible, ((span, _blanked(self.visible[slice(*span)])) for span in spans))

    def edited(self, edits: Iterable[tuple[Span, str]]) -> str:
        """The text as it was given, with only these spans replaced."""
        ends = self._character_ends
        return _spliced(self._text, (((bisect_right(ends, a), bisect_right(ends, b)), new) for (a, b), new in edits))

    @cached_property
    def _character_ends(self) -> list[int]:
        return list(accumulate(map(len, map(_normal, self._text))))


@lru_cache(maxsize=4096)
def _normal(character: str) -> str:
    return " " if character == "\ufeff" else unicodedata.normalize("NFKC", character)


def resembles_pattern(word: str) -> bool:
    cells = word.count("#") + word.count(".")
    return "/" in word and cells >= 3 and cells >= 3 * (len(word) - cells - word.count("/"))


def _without_comment(line: str) -> str:
    at = 0
    while opener := _MAY_OPEN_COMMENT.search(line, at):
        at = opener.start()
        if opener[0] == "//" or not (end := _end_of_pattern(line, at)):
            return line[:at] + _blanked(line[at:])
        at = end
    return line


def _end_of_pattern(line: str, at: int) -> int | None:
    word = WORD.match(line, at)
    if word and resembles_pattern(word[0].partition("\\")[0]):
        return word.end()
    rows = _LOOSE_ROWS.match(line, at)
    return rows.end() if rows and len({*map(len, rows[1].replace("/", " ").split())}) == 1 else None


def _blanked(text: str) -> str:
    return " " * len(text) if text.isprintable() else re.sub(f"[^{LINE_ENDS}]", " ", text)


def _spliced(text: str, edits: Iterable[tuple[Span, str]]) -> str:
    pieces: list[str] = []
    done = 0
    for (start, end), new in edits:
        pieces += text[done:start], new
        done = end
    return "".join(pieces) + text[done:]
