"""The form for what a deal or a new puzzle should be like."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QComboBox, QSizePolicy, QStackedLayout, QWidget

from core.teleporter import Puzzle
from core.teleporter.design.editing import LINK_SHAPES
from core.teleporter.design.generating import EXTRAS, Request, Sizes, fresh_seed
from core.teleporter.survey.grades import GRADES
from gui.kit.actions import Actions
from gui.kit.icons import set_icon
from gui.kit.layouts import STRETCH, column, frame, row
from gui.kit.text import label
from gui.kit.widgets import NumberBox, button, segments
from gui.teleporter.design.dealing.keeping import KeepingForm

_WIDTH = 312

# By name: the least, what it stands for, and the first value.
_NUMBERS = {
    "Swaps, at least": (0, "Any", 0),
    "Swaps, at most": (0, "Any", 0),
    "Plans, at most": (0, "Any", 0),
    "Setbacks, at least": (0, "Any", 0),
    "Seed": (-1, "Random", -1),
    "Seconds to search": (1, "", 10),
    "Camps": (2, "", 4),
    "Items in each": (1, "", 2),
}
# By source, each remembered apart. A setter's own cast and goals often have only trivial deals with a single plan.
_PLANS = (("Plans of a deal", 0), ("Plans of a new cast", 1))


class GenerateForm(QWidget):
    changed = Signal()
    more_toggled = Signal()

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
        self.grade = QComboBox()
        self.grade.setAccessibleName("Grade")
        self.grade.addItems(["Any", *(grade.capitalize() for grade in GRADES)])
        self.grade.setCurrentIndex(remembered.get("Grade", 0))
        boxes: list[QWidget] = list(self.numbers.values())
        self.keeping = KeepingForm(cast, remembered)
        self._sizes = frame(column(_named(*boxes[6:], self.links), row(*self.extras.values()), spacing=6))
        self._source_parts = QStackedLayout()
        for part in (self.keeping, self._sizes):
            self._source_parts.addWidget(part)
        self._switch(int(not dealing))
        self._more = button("More", lambda: self._show_more(self._tucked_away.isHidden()), "quiet")
        self._tucked_away = frame(column(_named(*boxes[4:6]), self.unique, spacing=6))
        policy = self._tucked_away.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._tucked_away.setSizePolicy(policy)
        wishes = _named(self.grade, *boxes[:2]), _named(*boxes[2:4])
        source, more = (row(segments(self._sources), STRETCH), self._source_parts), row(self._more, STRETCH)
        self.setLayout(column(*source, 6, *wishes, more, self._tucked_away, STRETCH, spacing=6))
        # A seed from last time would go on giving the same deals, so it must be seen.
        self._show_more(self.numbers["Seed"].value() >= 0)
        self.setFixedWidth(_WIDTH)
        self.setFocusProxy(boxes[0])
        ticks = (box.toggled for box in (self.unique, *self.extras.values()))
        choices = self.links.activated, self.grade.activated, self.keeping.changed
        for signal in (*(box.valueChanged for box in self.numbers.values()), *ticks, *choices):
            signal.connect(self.changed)

    @property
    def shows_more(self) -> bool:
        return not self._tucked_away.isHidden()

    @property
    def seconds(self) -> int:
        return self.numbers["Seconds to search"].value()

    def request(self) -> Request:
        """Raises InputError."""
        for name, box in self.numbers.items():
            box.interpretText()
            self._remembered[name] = box.value()
        self._remembered["Grade"] = grade = self.grade.currentIndex()
        dealing = self._sources[0].isChecked()
        least, most, plans, setbacks, seed, _, camps, capacity = (box.value() for box in self.numbers.values())
        self._remembered[_PLANS[not dealing][0]] = plans
        extras = tuple(extra for extra, box in self.extras.items() if box.isChecked())
        links = LINK_SHAPES[self.links.currentIndex()]
        return Request(
            self._cast if dealing else Sizes(camps, capacity, links, extras),
            min_moves=least or None,
            max_moves=most or None,
            max_plans=plans or None,
            min_setbacks=setbacks,
            grade=GRADES[grade - 1] if grade else None,
            unique=self.unique.isChecked(),
            seed=fresh_seed() if seed < 0 else seed,
            keep_goals=dealing and self.keeping.goals.isChecked(),
            pins=self.keeping.pins if dealing else (),
        )

    def taken(self, puzzle: Puzzle, request: Request) -> Puzzle:
        """The puzzle that the setter gets, on choosing this one."""
        if not request.keep_goals:
            self.keeping.remember_as_dealt(puzzle)
        keeps_hints = isinstance(request.source, Puzzle) and self.keeping.hints.isChecked()
        return replace(puzzle, hints=self._cast.hints) if keeps_hints else puzzle

    def _switch(self, source: int) -> None:
        self._source_parts.setCurrentIndex(source)
        with QSignalBlocker(plans := self.numbers["Plans, at most"]):
            plans.setValue(self._remembered.get(*_PLANS[source]))
        self.changed.emit()

    def _show_more(self, shown: bool) -> None:
        self._tucked_away.setVisible(shown)
        set_icon(self._more, "chevron-down" if shown else "chevron-right")
        self.more_toggled.emit()


def _named(*controls: QWidget) -> QBoxLayout:
    """Side by side and equally wide, each under its name."""
    line = row()
    for control in controls:
        control.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        line.addLayout(column(label(control.accessibleName(), "muted"), control, spacing=2), 1)
    return line
