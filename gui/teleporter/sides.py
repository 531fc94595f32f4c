"""The panels beside the board, of which one is shown."""

from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

_LEAST_WIDTHS = 324, 440  # in Play and in Design


class Sides(QStackedWidget):
    """Stands in a splitter. Design's panel is the wider, and Play's gets its own width back."""

    def __init__(self, play: QWidget, design: QWidget) -> None:
        super().__init__()
        self.addWidget(play)
        self.addWidget(design)
        self._sizes_in_play = [0]

    def set_designing(self, on: bool) -> None:
        if self.currentIndex() == on:
            return
        splitter = self.parent()
        assert isinstance(splitter, QSplitter)
        if on:
            self._sizes_in_play = splitter.sizes() if splitter.isVisible() else [0]  # none has been laid out yet
        self.setCurrentIndex(on)
        self.setMinimumWidth(_LEAST_WIDTHS[on])
        if not on and all(self._sizes_in_play):
            splitter.refresh()
            splitter.setSizes(self._sizes_in_play)
