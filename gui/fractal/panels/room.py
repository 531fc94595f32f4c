"""How much room a panel has."""

from PySide6.QtWidgets import QScrollArea, QWidget


def panel_width(part: QWidget) -> int:
    """With the scroll bar, if any. Pictures that shrank when it came could make it go, and come again, for ever."""
    while not isinstance(part, QScrollArea) and (parent := part.parentWidget()):
        part = parent
    return part.width()
