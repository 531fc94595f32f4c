"""The window's pages, and which modules to load for each."""

from typing import NamedTuple

from core.kinds import PUZZLE, RULEBOOK, Kind


class PageEntry(NamedTuple):
    title: str
    icon: str
    go_menu: str  # what the page calls its own menu
    kind: Kind
    extensions: tuple[str, ...]  # of other files that are its own
    modules: tuple[str, ...]  # loaded one at a time, so that none is felt; the last holds the class
    class_name: str


FRACTAL = PageEntry("Fractal", "view-grid", "E&xplore", RULEBOOK, (".log",), ("gui.fractal.page",), "FractalPage")
TELEPORTER = PageEntry(
    "Teleporter",
    "swap-horizontal",
    "&Game",
    PUZZLE,
    (".csv", ".tsv"),
    (
        "numpy.random",
        "core.teleporter.design.findings.results",
        "gui.teleporter.board.view",
        "gui.teleporter.design.tabs.items",
        "gui.teleporter.design.panel",
        "gui.teleporter.design.dealing.dialog",
        "gui.teleporter.levels.browser",
        "gui.teleporter.page",
    ),
    "TeleporterPage",
)
PAGES = (FRACTAL, TELEPORTER)
