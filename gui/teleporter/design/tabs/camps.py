"""The Camps tab: their names, emblems and links."""

from functools import partial

from PySide6.QtWidgets import QWidget

from core.teleporter.design import editing
from gui.kit.layouts import STRETCH, column, row
from gui.kit.text import label
from gui.kit.widgets import button
from gui.teleporter.design.mode import Design
from gui.teleporter.design.tabs.pairs import LinkTable


class CampsTab(QWidget):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self.table = LinkTable(design)
        self.setFocusProxy(self.table)
        self.refresh = self.table.refresh
        shapes = [button(shape.capitalize(), partial(self._link_as, shape)) for shape in editing.LINK_SHAPES]
        presets = row(label("Link as", "muted"), *shapes, STRETCH, margin=(8, 0), spacing=5)
        self.setLayout(column(presets, self.table, margin=(4, 8), spacing=4))

    def _link_as(self, shape: str) -> None:
        self.table.relink(frozenset(editing.shaped_links(shape, len(self.table.names))))
