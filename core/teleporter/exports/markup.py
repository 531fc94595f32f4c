"""For the web page and the maps: users' text made safe, and icons as SVG outlines."""

import html
import logging
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from core.errors import printable
from core.icon_font import icon_character, icon_font_file

_AIR = 12  # around an outline, in the font's units, so that its soft edge is not cut off


def escaped(text: str) -> str:
    """Text for XML, HTML or Graphviz. Arrows become entities, so that no line reads as a rule of the fractal."""
    legal = re.sub(r"[\ufffe\uffff]", "\ufffd", printable(text))  # XML has no way to say these two
    # Other characters stay as they are: Graphviz turns an emoji's entity into bytes that are not UTF-8.
    return html.escape(legal).replace("⇒", "&#8658;").replace("→", "&#8594;")


def icon_symbols(names: Iterable[str]) -> str:
    """An SVG `symbol` for each icon, with the id `icon-NAME`."""
    return "\n".join(map(_symbol, sorted(set(names))))


@cache
def _symbol(name: str) -> str:
    """As on the board, its outline fills its square."""
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    glyphs, glyph_names = _icon_glyphs()
    outline, extent = SVGPathPen(glyphs, "{:g}".format), BoundsPen(glyphs)
    if glyph := glyph_names.get(ord(icon_character(name))):
        for pen in (outline, extent):
            glyphs[glyph].draw(TransformPen(pen, (1, 0, 0, -1, 0, 0)))
    left, top, right, bottom = extent.bounds or (0, 0, 1, 1)
    box = f"{left - _AIR:g} {top - _AIR:g} {right - left + 2 * _AIR:g} {bottom - top + 2 * _AIR:g}"
    return f'<symbol id="icon-{name}" viewBox="{box}"><path d="{outline.getCommands()}"/></symbol>'


@cache
def _icon_glyphs() -> tuple[Any, dict[int, str]]:
    """The font's glyphs by name, and their names by character."""
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)  # or it tells the user about the font's odd dates
    with TTFont(icon_font_file(), lazy=True) as font:
        return font.getGlyphSet(), font.getBestCmap()
