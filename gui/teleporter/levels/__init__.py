"""The bundled levels, choosing one, and Another puzzle."""

from gui.teleporter.levels.catalogue import first_level
from gui.teleporter.levels.choosing import Levels

__all__ = ["Levels", "first_level"]
