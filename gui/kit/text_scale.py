"""Larger text in a large window, beside a picture that has grown with it, and as large as fits in full screen."""

from collections.abc import Iterable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QToolButton, QWidget

from gui.kit.widgets import ICON_SIDE

_USUAL_TEXT = 13
_USUAL_PAGE = QSize(1400, 800)
# All controls fit this at their usual size, so a screen so many times as large holds them so many times as large.
_SMALLEST_PAGE = QSize(980, 545)
_FONT_SIZES = {
    "QWidget": _USUAL_TEXT,
    'QLabel[role="heading"]': 11,
    'QLabel[role="title"]': 18,
    'QPushButton[role="figure"]': 19,
}
_PADDINGS = {"QToolButton": (5, 5), 'QFrame[role="segments"] QToolButton': (4, 5), "QTabBar::tab": (8, 11)}
# These lay themselves out for the usual size, or choose their own.
_KEPT_USUAL = (1, "QDialog"), (1, 'QFrame[role="popup"]')


def text_scale(page: QSize, *, full_screen: bool = False) -> float:
    """In steps, so that resizing seldom changes it. In a window it stops at 1.5."""
    usual, steps = (_SMALLEST_PAGE, 8) if full_screen else (_USUAL_PAGE, 4)
    room = int(min(page.width() / usual.width(), page.height() / usual.height()) * steps) / steps
    return max(1, room if full_screen else min(room, 1.5))


def scaled_sheet(scale: float) -> str:
    return _font_sheet(scale) if scale != 1 else ""


def scale_controls(root: QWidget, scale: float) -> None:
    """Text, icons, and the room around them."""
    # Once there has been a sheet, there stays one: the text in a spin box would keep its last size.
    if scale == (root.property("scale") or 1):
        return
    root.setProperty("scale", scale)
    sheets = (_font_sheet(by, within) + _padding_sheet(by, within) for by, within in ((scale, ""), *_KEPT_USUAL))
    root.setStyleSheet("".join(sheets))
    scale_icons(root, scale)


def scale_icons(root: QWidget, scale: float) -> None:
    buttons: Iterable[QToolButton] = root.findChildren(QToolButton)
    for button in buttons:
        button.setIconSize(QSize(ICON_SIDE, ICON_SIDE) * scale)


def scale_of(widget: QWidget) -> float:
    """For what is painted or has a fixed size. A `FontChange` event tells that it has changed."""
    return max(1, widget.font().pixelSize() / _USUAL_TEXT)


def _font_sheet(scale: float, within: str = "") -> str:
    return "".join(f"{within} {what} {{ font-size: {round(size * scale)}px; }}" for what, size in _FONT_SIZES.items())


def _padding_sheet(scale: float, within: str) -> str:
    return "".join(
        f"{within} {what} {{ padding: {round(down * scale)}px {round(across * scale)}px; }}"
        for what, (down, across) in _PADDINGS.items()
    )
