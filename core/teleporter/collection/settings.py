"""`collection.toml`: a folder's title, its introduction, its order and what it leaves out."""

from collections.abc import Callable
from pathlib import Path

import msgspec

from core.errors import InputError, excerpt
from core.files import read_text
from core.kinds import COLLECTION_FILE
from core.teleporter.model.file.reading import read_tables
from core.teleporter.model.warnings import closest_name


class FolderSettings(msgspec.Struct, frozen=True):
    title: str = ""
    introduction: str = ""
    order: tuple[str, ...] = ()  # files and sub-folders; those not named come after them
    leave_out: tuple[str, ...] = ()  # files of this folder that stay in it, and are not played or shared


def read_settings(folder: Path, text_of: Callable[[Path], str] = read_text) -> FolderSettings:
    tables, keys = read_tables(text_of(folder / COLLECTION_FILE)), FolderSettings.__struct_fields__
    for key in tables.keys() - keys:
        advice = f"Did you mean “{close}”?" if (close := closest_name(key, keys)) else f"Known: {', '.join(keys)}."
        raise InputError(f"Unknown key {excerpt(key)}. {advice}")
    try:
        return msgspec.convert(tables, FolderSettings)
    except msgspec.ValidationError:
        raise InputError("Title and introduction must be text, and order and leave_out lists of names.") from None
