"""The bundled rulebooks and icon. The levels are in `resources.levels`."""

import tomllib
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent
ICON = FOLDER / "icon.svg"


class BundledRulebook(NamedTuple):
    file: str
    title: str
    iteration: int  # the one that shows it best

    def text(self) -> str:
        return (FOLDER / "rulebooks" / self.file).read_text("utf-8")


_CATALOGUE = tomllib.loads((FOLDER / "catalogue.toml").read_text("utf-8"))
RULEBOOKS = [BundledRulebook(**entry) for entry in _CATALOGUE["rulebooks"]]
FIRST_RULEBOOK = RULEBOOKS[0]
