"""Style sheets: the theme's colours, and text that is larger in a large window and as large as fits in full screen."""

from dataclasses import asdict
from string import Template

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from gui.kit.theme import USUAL_TEXT, theme
from resources import FOLDER

_USUAL_PAGE = QSize(1400, 800)
# All controls fit this at their usual size, so a screen so many times as large holds them so many times as large.
_SMALLEST_PAGE = QSize(980, 545)
# The sizes in style.qss that grow, in pixels.
_SIZES = (
    ("QWidget", "font-size", USUAL_TEXT),
    ('QLabel[role="heading"]', "font-size", 11),
    ('QLabel[role="small"]', "font-size", 12),
    ('QLabel[role="title"]', "font-size", 18),
    ('QPushButton[role="figure"]', "font-size", 19),
    ('QPushButton[role="invitation"]', "font-size", 12),
    ("QToolButton", "icon-size", 18),
    ("QToolButton", "padding", 5),
    ('QFrame[role="segments"] QToolButton', "padding", 4, 5),
    ("QTabBar::tab", "padding", 8, 11),
)


def text_scale(page: QSize, *, full_screen: bool = False) -> float:
    """In steps, so that resizing seldom changes it. In a window it stops at 1.5."""
    usual, steps = (_SMALLEST_PAGE, 8) if full_screen else (_USUAL_PAGE, 4)
    room = int(min(page.width() / usual.width(), page.height() / usual.height()) * steps) / steps
    return max(1, room if full_screen else min(room, 1.5))


def styled_scale(part: QWidget) -> float:
    return part.property("scale") or 1


def is_styled(part: QWidget, scale: float) -> bool:
    return (part.property("dark"), styled_scale(part)) == (theme().dark, scale)


def apply_style(part: QWidget, scale: float) -> None:
    """Each part of a window has a sheet of its own. One for the whole would take too long to change."""
    if is_styled(part, scale):
        return
    sheet = Template((FOLDER / "style.qss").read_text("utf-8")).substitute(asdict(theme()), folder=FOLDER.as_posix())
    # Once there have been sizes, they stay: the text in a spin box would keep its last one.
    if scale != 1 or part.property("has_sizes"):
        part.setProperty("has_sizes", True)
        sheet += size_sheet(scale)
    part.setProperty("dark", theme().dark)
    part.setProperty("scale", scale)
    part.setStyleSheet(sheet)


def keep_usual_size(window: QWidget, parent: QWidget) -> None:
    """For a dialog or a popup, which lays itself out for that."""
    if scale_of(parent) != 1:
        window.setStyleSheet(size_sheet(1))


def size_sheet(scale: float) -> str:
    return "".join(
        f"{selector} {{ {name}: {' '.join(f'{round(size * scale)}px' for size in sizes)}; }}"
        for selector, name, *sizes in _SIZES
    )


def scale_of(widget: QWidget) -> float:
    """For what is painted or has a fixed size. A `FontChange` event tells that it has changed."""
    return max(1, widget.font().pixelSize() / USUAL_TEXT)
