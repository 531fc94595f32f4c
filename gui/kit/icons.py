"""Material Design icons, drawn in the theme's colours.

They come from qtawesome's copy of the font. Importing qtawesome itself would load a dozen more fonts, and add a
third to the time that the window takes to appear.
"""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec
from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QFont, QFontDatabase, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractButton

from gui.kit.theme import Theme, theme

_PIXELS = 40


def draw_glyph(painter: QPainter, rect: QRectF, name: str, colour: str | QColor) -> None:
    family, codes = _icon_font()
    glyphs = QFont(family)
    glyphs.setPixelSize(max(1, round(min(rect.width(), rect.height()))))
    painter.setFont(glyphs)
    painter.setPen(QColor(colour))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, chr(int(codes[name], 16)))


def set_icon(target: QAction | QAbstractButton, name: str) -> None:
    """The icon then follows the theme, through `retint`."""
    target.setProperty("glyph", name)
    target.setIcon(_icon(name, theme(), filled=bool(target.property("filled"))))


def retint(root: QObject) -> None:
    targets: list[QAction | QAbstractButton] = [*root.findChildren(QAction), *root.findChildren(QAbstractButton)]
    for target in targets:
        if name := target.property("glyph"):
            set_icon(target, name)


def glyph_pixmap(name: str, colour: str) -> QPixmap:
    pixmap = QPixmap(_PIXELS, _PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw_glyph(painter, QRectF(pixmap.rect()), name, colour)
    return pixmap


@cache
def _icon(name: str, look: Theme, *, filled: bool) -> QIcon:
    icon = QIcon(glyph_pixmap(name, look.muted))
    icon.addPixmap(glyph_pixmap(name, look.faint), QIcon.Mode.Disabled)
    icon.addPixmap(glyph_pixmap(name, look.on_accent if filled else look.accent), QIcon.Mode.Normal, QIcon.State.On)
    return icon


@cache
def _icon_font() -> tuple[str, dict[str, str]]:
    package = find_spec("qtawesome")
    assert package and package.origin
    folder = Path(package.origin).with_name("fonts")
    number = QFontDatabase.addApplicationFont(str(next(folder.glob("materialdesignicons6-*.ttf"))))
    codes = msgspec.json.decode(next(folder.glob("materialdesignicons6-*.json")).read_bytes())
    return QFontDatabase.applicationFontFamilies(number)[0], codes | {"blank": "0x20"}
