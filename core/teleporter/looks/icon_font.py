"""Moved to `core.icon_font`."""

from core.icon_font import icon_character, icon_codes, icon_font_file

__all__ = ["icon_character", "icon_codes", "icon_font_file"]
