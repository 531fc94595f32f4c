"""The form for what a deal or a new puzzle should be like."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QComboBox, QSizePolicy, QWidget

from core.teleporter import Puzzle
from core.teleporter.design.editing import LINK_SHAPES
from core.teleporter.design.generating import EXTRAS, Request, Sizes, fresh_seed
from gui.kit.actions import Actions
from gui.kit.layouts import STRETCH, column, frame, row
from gui.kit.text import label
from gui.kit.widgets import NumberBox, segments

_WIDTH = 296

# By name: the least, what it stands for, and the first value.
_NUMBERS = {
    "Swaps, at least": (0, "Any", 0),
    "Swaps, at most": (0, "Any", 0),
    "Plans, at most": (0, "Any", 1),
    "Setbacks, at least": (0, "Any", 0),
    "Seed": (-1, "Random", -1),
    "Seconds to search": (1, "", 10),
    "Camps": (2, "", 4),
    "Items in each": (1, "", 2),
}


class GenerateForm(QWidget):
    changed = Signal()

    def __init__(self, cast: Puzzle, remembered: dict[str, int], *, dealing: bool) -> None:
        """It keeps its numbers in `remembered`, for the next time."""
        super().__init__()
        self._cast, self._remembered = cast, remembered
        make = Actions(self, complain=lambda _: None)  # switching cannot fail
        self._sources = make.choice(["Deal again", "New cast"], self._switch, int(not dealing))
        self._sources[0].setEnabled(bool(cast.items))
        self.numbers = {name: NumberBox(name, least) for name, (least, _, _) in _NUMBERS.items()}
        for (name, (_, word, first)), box in zip(_NUMBERS.items(), self.numbers.values(), strict=True):
            box.setSpecialValueText(word)
            box.setValue(remembered.get(name, first))
        self.unique, self.links = QCheckBox("Exactly one shortest solution"), QComboBox()
        self.links.setAccessibleName("Links")
        self.links.addItems([shape.capitalize() for shape in LINK_SHAPES])
        self.extras = {extra: QCheckBox(extra.capitalize()) for extra in EXTRAS}
        boxes: list[QWidget] = list(self.numbers.values())
        self._kept = label(
            "Your camps, items and rules stay. Only starts and goals are dealt anew.", "muted", wrap=True
        )
        self._sizes = frame(column(_named(*boxes[6:], self.links), row(*self.extras.values())))
        top = row(segments(self._sources), STRETCH), _named(*boxes[:2]), _named(*boxes[2:4]), self.unique
        self.setLayout(column(*top, _named(*boxes[4:6]), self._kept, self._sizes, STRETCH))
        self._switch(not dealing)
        self.setFixedWidth(_WIDTH)
        self._kept.setFixedSize(_WIDTH, 2 * self.fontMetrics().lineSpacing() + 8)
        self.setFocusProxy(boxes[0])
        ticks = (box.toggled for box in (self.unique, *self.extras.values()))
        for signal in (*(box.valueChanged for box in self.numbers.values()), *ticks, self.links.activated):
            signal.connect(self.changed)

    @property
    def seconds(self) -> int:
        return self.numbers["Seconds to search"].value()

    def request(self) -> Request:
        """Raises InputError."""
        for name, box in self.numbers.items():
            box.interpretText()
            self._remembered[name] = box.value()
        least, most, plans, setbacks, seed, _, camps, capacity = (box.value() for box in self.numbers.values())
        extras = tuple(extra for extra, box in self.extras.items() if box.isChecked())
        links = LINK_SHAPES[self.links.currentIndex()]
        return Request(
            self._cast if self._sources[0].isChecked() else Sizes(camps, capacity, links, extras),
            min_moves=least or None,
            max_moves=most or None,
            max_plans=plans or None,
            min_setbacks=setbacks,
            unique=self.unique.isChecked(),
            seed=fresh_seed() if seed < 0 else seed,
        )

    def _switch(self, source: int) -> None:
        parts = self._kept, self._sizes
        parts[not source].hide()  # first, or the dialog would grow to hold both
        parts[source].show()
        self.changed.emit()


def _named(*controls: QWidget) -> QBoxLayout:
    """Side by side and equally wide, each under its name."""
    line = row()
    for control in controls:
        control.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        line.addLayout(column(label(control.accessibleName(), "muted"), control, spacing=2), 1)
    return line
