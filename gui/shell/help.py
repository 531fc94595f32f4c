"""The shortcut sheet and "How it works"."""

import html
from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTextBrowser, QWidget

from core import __version__
from gui.kit.dialogs import Dialog
from gui.kit.text import label
from resources import FOLDER


def show_how_it_works(parent: QWidget, page: str) -> None:
    text = _reader(parent, f"How the {page.lower()} works")
    # Qt spaces paragraphs by the font's size in points, which a font sized in pixels does not have.
    face = text.font()
    face.setPointSizeF(text.fontInfo().pointSizeF())
    text.document().setDefaultFont(face)
    text.document().setIndentWidth(22)
    text.setMarkdown((FOLDER / f"{page.lower()}.md").read_text("utf-8"))


def show_shortcuts(parent: QWidget, gestures: dict[str, str], actions: Iterable[QAction]) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    keys = gestures | {a.text().rstrip("…"): a.shortcut().toString(native) for a in actions if a.shortcuts()}
    rows = "".join(
        f"<tr><td>{html.escape(what)}</td><td><b>{html.escape(how)}</b></td></tr>" for what, how in keys.items()
    )
    _reader(parent, "Keyboard shortcuts").setHtml(f"<table width='100%' cellpadding='4'>{rows}</table>")


def _reader(parent: QWidget, title: str) -> QTextBrowser:
    dialog, text = Dialog(parent, title), QTextBrowser()
    text.setAccessibleName(title)
    text.setOpenExternalLinks(True)
    text.setMinimumSize(600, min(parent.window().height() - 190, 640))
    text.document().setDocumentMargin(0)
    dialog.lay_out(text, buttons=[label(f"Puzzlescope {__version__}", "muted")])
    dialog.open()
    return text
