"""Larger text in a large window, beside a picture that has grown with it."""

from PySide6.QtCore import QSize

_USUAL_PAGE = QSize(1400, 800)


def text_scale(page: QSize) -> float:
    """In steps of a quarter, from 1 to 1.5."""
    room = min(page.width() / _USUAL_PAGE.width(), page.height() / _USUAL_PAGE.height())
    return max(1, min(int(room * 4) / 4, 1.5))


def scaled_sheet(scale: float) -> str:
    sizes = {"QWidget": 13, 'QLabel[role="heading"]': 11, 'QLabel[role="title"]': 18}
    return "".join(f"{what} {{ font-size: {round(size * scale)}px; }}" for what, size in sizes.items()) * (scale != 1)
