"""Puts the page together: its template, styles and scripts, and its puzzles as data."""

from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import Any

from core.teleporter.exports.handouts import CollectionHandouts
from core.teleporter.exports.markup import escaped, icon_symbols
from core.teleporter.exports.web.layouts import picture_layout
from core.teleporter.exports.web.puzzle_data import PuzzleData, as_script
from core.teleporter.exports.wording import ICON_CREDIT, ICON_LICENCE, TAGS, TASK
from core.teleporter.looks.faces import faces_of

_TEMPLATE = Path(__file__).with_name("template")
_STYLES = ("page.css", "board.css", "index.css")
_SCRIPTS = ("elements", "game", "storage", "names", "board", "gestures", "panels", "player", "index", "page")
_BUTTON_ICONS = (
    *("undo", "redo", "restart", "lightbulb-on-outline", "format-list-numbered", "arrow-right"),
    *("view-grid-outline", "theme-light-dark", "chevron-up"),
)
_SIGNS = ("check-bold", "close-thick", "shield", "swap-horizontal-bold", "trophy", "star", "circle-half-full")


def puzzle_page(data: PuzzleData) -> str:
    return _page(data.puzzle.title, [data], None)


def collection_page(collection: CollectionHandouts[PuzzleData]) -> str:
    puzzles = list(collection.handouts.values())
    chapters = [
        {"title": title, "introduction": introduction, "puzzles": [number - 1 for number in numbers]}
        for title, introduction, numbers in collection.chapters
    ]
    index = {
        "title": collection.title,
        "introduction": collection.introduction,
        "chapters": chapters,
        "pictures": [picture_layout(data.puzzle) for data in puzzles],
    }
    return _page(collection.title, puzzles, index)


def _page(title: str, puzzles: Sequence[PuzzleData], index: dict[str, Any] | None) -> str:
    icons = {*_BUTTON_ICONS, *_SIGNS}
    for faces in (faces_of(data.puzzle) for data in puzzles):
        icons.update(faces.icons.values(), (camp.emblem for camp in faces.camps))
    return Template(_read("page.html")).substitute(
        title=escaped(title),
        task=f"{TASK} {TAGS}",
        styles=_read(*_STYLES),
        icons=icon_symbols(icons),
        icon_credit=ICON_CREDIT,
        icon_licence=ICON_LICENCE,
        puzzles="\n".join(f'<script class="puzzle" type="application/json">{it.script}</script>' for it in puzzles),
        index=as_script(index) if index else "null",
        scripts=_read(*(f"scripts/{name}.js" for name in _SCRIPTS)),
    )


def _read(*names: str) -> str:
    return "\n".join((_TEMPLATE / name).read_text("utf-8") for name in names)
