"""The errors that users are meant to see."""

import re


class InputError(ValueError):
    """Input that cannot be used. The message names the cause, in words for the user."""


def printable(text: str) -> str:
    """A user's text on one line, unable to steer a terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]", lambda found: ascii(found[0])[1:-1], text)


def cut_short(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def excerpt(text: str, length: int = 60) -> str:
    """A user's text as a message quotes it."""
    return f"“{printable(cut_short(text, length))}”"
