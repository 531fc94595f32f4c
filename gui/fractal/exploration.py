"""The state that the Fractal page's parts share: rulebook, iteration, pinned cell and display options."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QObject, Signal

from core.document import Document
from core.errors import InputError
from core.fractal import Fractal, MissingRule, Rulebook, parse_rulebook
from core.fractal.engine.fractal import MAX_VIEWED
from core.fractal.rules.editing import RULEBOOK_CODEC, with_blank_rule, with_start
from core.fractal.rules.rulebook import Rule
from core.fractal.rules.symmetry import (
    NO_SYMMETRY,
    Symmetry,
    rulebook_symmetry,
    symmetry_of,
    toggled_with_images,
    with_toggled_output,
)
from core.fractal.view.colours import DEFAULT_COLOURS, parse_colours
from core.fractal.view.picture import Shading
from core.numbers import shorten
from gui.kit.timers import single_shot
from gui.services.settings import Settings
from resources import FIRST_RULEBOOK

Cell = tuple[int, int]

MASK = "•••"
_SCRUB_PAUSE_MS = 90


class Exploration(QObject):
    changed = Signal()
    settled = Signal()  # follows `changed`, but waits for a pause while the slider is being dragged
    reveal_requested = Signal(object)  # a Cell that should come into view

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self.document: Document[Rulebook] = Document(
            RULEBOOK_CODEC, parse_rulebook(FIRST_RULEBOOK.text()), FIRST_RULEBOOK.title
        )
        self.fractal = Fractal(self.document.value)
        self.iteration = FIRST_RULEBOOK.iteration
        self.pinned: Cell = (self.side // 2, self.side // 2)
        self.pin_shown = False
        self.shading = Shading.DENSITY
        self.colours = self.stored_colours("colours", DEFAULT_COLOURS)
        self.block_lines = settings.get("block_lines", True)
        self.hide_answers = self._answers_are_hidden()
        self.lettered = False  # whether the heatmap names its blocks, as the Growth tab does
        self.slide_shown: str | None = None  # the subject of the lesson's slide, while there is one
        self.followed: tuple[int, int] | None = None  # a step's iteration, and the block chosen in it
        self.editing = False
        self.keep_symmetric = False
        self._symmetry: tuple[Rulebook | None, Symmetry] = None, NO_SYMMETRY  # as last found
        self.highlight: int | None = None  # the shape of a rule
        self.pointed_block: str | None = None  # in the Growth tab; highlighted instead of the rule
        self.wrong_cells: tuple[int, NDArray[np.bool_]] | None = None  # with their iteration
        self._scrubbing = single_shot(self, _SCRUB_PAUSE_MS, self.settled.emit)
        self.changed.connect(self._settle)
        self.document.watch(self._follow_document)

    @property
    def side(self) -> int:
        return self.fractal.side(self.iteration)

    @property
    def viewable(self) -> bool:
        return self.fractal.reaches(self.iteration)

    @property
    def gap_words(self) -> str:
        return str(MissingRule(*self.fractal.gap)) if self.fractal.gap else ""

    def set(self, **fields: Any) -> None:
        """For the fields that nothing else depends on."""
        vars(self).update(fields)
        self.changed.emit()

    def remember(self, name: str, value: object) -> None:
        """Sets a field for later runs too."""
        self._settings.set(name, value)
        self.set(**{name: value})

    def cover_answers(self) -> None:
        """For a rulebook of the user's own, and whatever may be bred from it. A seen answer cannot be taken back."""
        self._settings.set("has_own_rulebook", True)

    def choose_hiding(self, hide: bool) -> None:
        """To show a bundled rulebook's answers is no choice to see one's own."""
        self._settings.set("hide_answers", None if self._is_bundled and not hide else hide)
        self.set(hide_answers=hide)

    def stored_colours(self, name: str, default: str) -> str:
        try:
            return parse_colours(self._settings.get(name, default))
        except InputError:
            return default

    def go_to(self, iteration: int, cell: Cell | None = None) -> None:
        """Without a cell to pin, the pin keeps its place in the picture."""
        before, self.iteration = self.side, max(0, min(iteration, MAX_VIEWED))
        self._carry_pin(before)
        if cell:
            self.pinned, self.pin_shown = cell, True
        self.changed.emit()

    @property
    def scrubbing(self) -> bool:
        return self._scrubbing.isActive()

    def scrub_to(self, iteration: int) -> None:
        self._scrubbing.start()
        self.go_to(iteration)

    def masked(self, count: int, longest: int = 15) -> str:
        return MASK if self.hide_answers else shorten(count, longest)

    @property
    def symmetry(self) -> Symmetry:
        if self._symmetry[0] != self.document.value:
            self._symmetry = self.document.value, rulebook_symmetry(self.document.value)
        return self._symmetry[1]

    def toggle_output(self, rule: Rule, x: int, y: int) -> None:
        kept = self.symmetry if self.keep_symmetric else NO_SYMMETRY
        edited = with_toggled_output(self.document.value, rule, x, y, kept)
        if self.keep_symmetric:
            # An edit may add a symmetry by chance. If that were kept too, a second click would not take it back.
            self._symmetry = edited, kept
        self.document.change(edited)

    def toggle_start(self, x: int, y: int) -> None:
        start = self.fractal.start
        kept = self.symmetry & symmetry_of(start) if self.keep_symmetric else NO_SYMMETRY
        self.set_start(toggled_with_images(start, x, y, kept))

    def set_start(self, start: str) -> None:
        self.document.change(with_start(self.document.value, start))

    def add_rule(self, block: str) -> None:
        self.editing = True
        self.document.change(with_blank_rule(self.document.value, block))

    @property
    def _is_bundled(self) -> bool:
        return self.document.file is None and not self.document.made

    def _answers_are_hidden(self) -> bool:
        may_spoil = self._settings.get("has_own_rulebook", False) and not self._is_bundled
        return self._settings.get("hide_answers", may_spoil)

    def _settle(self) -> None:
        if not self.scrubbing:
            self.settled.emit()

    def _follow_document(self) -> None:
        self.hide_answers = self._answers_are_hidden()
        if self.fractal.rulebook != self.document.value:
            before, self.fractal, self.wrong_cells = self.side, Fractal(self.document.value), None
            self.followed = None
            self._carry_pin(before)
            if self.highlight not in self.fractal.rulebook.rules:
                self.highlight = None
        self.changed.emit()

    def _carry_pin(self, old_side: int) -> None:
        x, y = ((2 * place + 1) * self.side // (2 * old_side) for place in self.pinned)
        self.pinned = x, y
