"""A folder of puzzle files, with its sub-folders as chapters."""

from core.teleporter.collection.contents import Chapter, Collection, Level, Problem
from core.teleporter.collection.reading import read_collection

__all__ = ["Chapter", "Collection", "Level", "Problem", "read_collection"]
