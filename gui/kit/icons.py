"""Material Design icons, drawn in the theme's colours."""

from functools import cache

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QFont, QFontDatabase, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractButton

from core.icon_font import icon_character, icon_font_file
from gui.kit.theme import Theme, theme

_PIXELS = 40


def draw_glyph(painter: QPainter, rect: QRectF, name: str, colour: str | QColor) -> None:
    glyphs = QFont(_icon_family())
    glyphs.setPixelSize(max(1, round(min(rect.width(), rect.height()))))
    painter.setFont(glyphs)
    painter.setPen(QColor(colour))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, icon_character(name))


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
def _icon_family() -> str:
    return QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(icon_font_file())))[0]
