"""Where the Material Design icons are, and their names.

They come from qtawesome's copy of the font. Importing qtawesome itself would load Qt and a dozen more fonts, and add
a third to the time that the window takes to appear.
"""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec


def icon_font_file() -> Path:
    return _find("materialdesignicons6-*.ttf")


@cache
def icon_codes() -> dict[str, str]:
    """By an icon's name: its code point, in hexadecimal."""
    return msgspec.json.decode(_find("materialdesignicons6-*.json").read_bytes()) | {"blank": "0x20"}


def icon_character(name: str) -> str:
    return chr(int(icon_codes()[name], 16))


def _find(pattern: str) -> Path:
    package = find_spec("qtawesome")
    assert package and package.origin
    return next(Path(package.origin).with_name("fonts").glob(pattern))
