"""The columns of a cast, and the headings that people give them."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Literal, get_args

Column = Literal["Item", "Attribute", "Start", "Goal"]
COLUMNS: tuple[Column, ...] = get_args(Column)

_HEADINGS: dict[Column | None, re.Pattern[str]] = {
    "Item": re.compile(r"(item|card|piece|character|thing|object|cast)s?( ?name)?|names?|who"),
    "Attribute": re.compile(r"(item )?(attribute|attr|type|kind|trait|category|class|property|role|tag|group)s?"),
    "Start": re.compile(
        r"(start(s|ing)?|origin|from|source|begins?|initial|current)( (at|in))?( ?(camp|place|location|room|position))?"
        r"|(camp|place|location|room|where)( ?name)?"
    ),
    "Goal": re.compile(
        r"(goal|dest(ination)?|target|to|(must )?end(s|ing)?|finish|final|home|goes to)( (at|in))?"
        r"( ?(camp|place|location|room|position))?"
    ),
    None: re.compile(r"|notes?|comments?|remarks?|description|id|no|number|index|row|unnamed"),
}


def meanings_of(text: str) -> list[Column | None]:
    """What a heading stands for: a column, None for one to leave out, or nothing if it is not known."""
    words = " ".join(re.findall(r"[^\W\d_]+", re.sub(r"\(.*", "", text[:80]).casefold()))
    return [column for column, pattern in _HEADINGS.items() if pattern.fullmatch(words)]


def is_header(cells: Iterable[str]) -> bool:
    named = (text for text in cells if text and not re.search(r"\d", text))  # "Item 1" at "Camp 2" is a row
    return len({column for text in islice(named, 32) for column in meanings_of(text) if column}) > 1
