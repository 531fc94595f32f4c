"""Asking for a generated puzzle."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from core.errors import InputError
from core.teleporter import Puzzle
from core.teleporter.design.generator import LINK_SHAPES, Generated, Request, fresh_seed, generate, shortfall
from gui.kit.dialogs import Dialog, close_then
from gui.kit.text import label
from gui.kit.widgets import NumberBox, button
from gui.services.job_bar import JobBar
from gui.services.jobs import Jobs


class GenerateDialog(Dialog):
    def __init__(self, parent: QWidget, jobs: Jobs, use: Callable[[Puzzle], object]) -> None:
        super().__init__(parent, "Generate a puzzle")
        self._jobs, self._use = jobs, use
        self._nearest: Puzzle | None = None
        self.numbers: dict[str, NumberBox] = {}
        form = QFormLayout()
        form.setHorizontalSpacing(18)
        for name, low, value in (
            ("Camps", 2, 4),
            ("Items in each", 1, 2),
            ("Swaps, at least", 1, 6),
            ("Seed", 0, fresh_seed()),
            ("Seconds to search", 1, 10),
        ):
            self.numbers[name] = box = NumberBox(name, low)
            box.setValue(value)
            box.setMinimumWidth(200)
            form.addRow(label(name), box)
        self.links, self.unique = QComboBox(), QCheckBox("Exactly one shortest solution")
        self.links.setAccessibleName("Links")
        self.links.addItems([shape.capitalize() for shape in LINK_SHAPES])
        form.insertRow(2, label("Links"), self.links)
        form.insertRow(4, label(), self.unique)
        self.go = button("Generate", self._generate, "primary")
        self.take_nearest = button("Take the nearest", self._take)
        self.take_nearest.hide()
        self.lay_out(form, JobBar(jobs), buttons=[self.take_nearest], main=self.go)
        self.finished.connect(jobs.cancel)
        jobs.warm_up()

    def _generate(self) -> None:
        for box in self.numbers.values():
            box.interpretText()
        camps, capacity, least, seed, seconds = (box.value() for box in self.numbers.values())
        self.take_nearest.hide()
        try:
            request = Request(
                camps, capacity, least, self.unique.isChecked(), LINK_SHAPES[self.links.currentIndex()], seed
            )
        except InputError as error:
            self.complain(str(error))
            return
        self.complain("")
        self._jobs.start(partial(generate, time_limit=seconds), request, then=partial(self._receive, request))

    def _receive(self, request: Request, made: Generated | None) -> None:
        self._nearest = made and made.puzzle
        if made and made.as_asked:
            self._take()
        else:
            self.complain(shortfall(request, made))
            self.take_nearest.setVisible(made is not None)

    def _take(self) -> None:
        if self._nearest:
            close_then(self, partial(self._use, self._nearest))
