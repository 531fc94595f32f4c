"""The side panel in Design: the figures over the tabs. Nothing in it moves or takes the focus because of an edit."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QTabWidget, QWidget

from gui.kit.layouts import column, frame, set_role
from gui.kit.text import clipped
from gui.kit.timers import single_shot
from gui.kit.widgets import LazyPanel
from gui.teleporter.design.figures import FiguresCard
from gui.teleporter.design.mode import Design
from gui.teleporter.design.tabs.camps import CampsTab
from gui.teleporter.design.tabs.ideas import IdeasTab
from gui.teleporter.design.tabs.items import ItemTable
from gui.teleporter.design.tabs.plans import PlansTab
from gui.teleporter.design.tabs.rules import DesignRulesTab
from gui.teleporter.design.tabs.words import WordsTab
from gui.teleporter.surveyor import Surveyor

_TALL, _TALL_IN_LINES = 900, 56
_NOTICE_MS, _REFUSAL_MS = 2500, 12_000


class EditNotice(QLabel):
    """Says what an edit did, or why it was refused. It covers the figures, since a banner would move the table."""

    def __init__(self, figures: QWidget) -> None:
        super().__init__(figures)
        self._figures = figures
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setProperty("role", "edit-notice")  # now, or its padding is not applied
        self._timer = single_shot(self, _NOTICE_MS, self.hide)
        self.hide()

    def say(self, text: str, refused: bool) -> None:
        self.setText(clipped(text, 260))
        set_role(self, "refusal" if refused else "edit-notice")
        width, height = self._figures.width(), self._figures.height()
        needed = min(max(self.heightForWidth(width), 42), height)
        self.setGeometry(0, height - needed, width, needed)
        self.setVisible(bool(text))
        self.raise_()
        self._timer.start(_REFUSAL_MS if refused else _NOTICE_MS + 40 * len(text))

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.hide()


class DesignPanel(LazyPanel):
    """Each part is built when it is first shown. In a tall window the items stay in sight, above the other tabs."""

    needed = Signal()  # whatever covers it must make way: a hidden part is out of date

    def __init__(self, design: Design, surveyor: Surveyor, plan_steppers: list[QAction]) -> None:
        super().__init__()
        self._design = design
        self._builders: dict[str, Callable[[], Any]] = {
            "Items": lambda: ItemTable(design),
            "Rules": lambda: DesignRulesTab(design, surveyor),
            "Camps": lambda: CampsTab(design),
            "Plans": lambda: PlansTab(design, surveyor, plan_steppers),
            "Ideas": lambda: IdeasTab(design, surveyor),
            "Words": lambda: WordsTab(design, surveyor),
        }
        self._built: dict[str, Any] = {}
        self._building = single_shot(self, 1, self._build_next)
        self._holders = {name: column() for name in self._builders}
        self.figures, self.tabs, self._above = FiguresCard(design, surveyor), QTabWidget(), column(margin=(0, 6))
        self.notice = EditNotice(self.figures)
        self.tabs.tabBar().setAccessibleName("Parts of the puzzle")
        self._items = frame(self._holders["Items"])  # moves between the first tab and the place above the tabs
        self._first_tab = column(self._items)
        for name, holder in (self._holders | {"Items": self._first_tab}).items():
            self.tabs.addTab(frame(holder), name)
        # What a tab holds must not raise the window's least height.
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._upper = frame(self._above)
        self._upper.hide()
        layout = column(8, column(self.figures, margin=(10, 0)), self._upper, self.tabs, spacing=0)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.tabs.currentChanged.connect(self._follow_tab)
        self.tabs.tabBarClicked.connect(self._enter_tab)
        design.puzzles.watch(self.invalidate)
        design.notified.connect(self.notice.say)
        design.picked.connect(self._show_picked)
        surveyor.changed.connect(self._show_findings)
        surveyor.strips_changed.connect(self._show_findings)

    def part(self, name: str) -> Any:
        if name not in self._built:
            self._built[name] = part = self._builders[name]()
            self._holders[name].addWidget(part)
            part.refresh()
            part.show()
            if self.window().focusWidget() is self.tabs.widget(list(self._builders).index(name)):  # while it was empty
                part.setFocus(Qt.FocusReason.TabFocusReason)
        return self._built[name]

    def show_part(self, name: str) -> Any:
        if not self.isVisible():
            self.needed.emit()
            # Now, since the caller may open a menu at a place in the part.
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        if name not in self._shown():
            self.tabs.setCurrentIndex(list(self._builders).index(name))
        return self.part(name)

    def refresh(self) -> None:
        self._show_figures()
        for name in self._shown():
            if name in self._built:
                self._built[name].refresh()
            else:
                self._building.start()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.notice.hide()  # it was fitted to the old size
        tall = self.height() >= max(_TALL, _TALL_IN_LINES * self.font().pixelSize())
        self._upper.setFixedHeight(int(self.height() * 0.38))
        if tall == self._upper.isHidden():
            had_focus = self._items.isAncestorOf(self.window().focusWidget() or self)
            self._design.finish_typing()
            (self._above if tall else self._first_tab).addWidget(self._items)
            self._upper.setVisible(tall)
            self.tabs.setTabVisible(0, not tall)
            self.invalidate()
            if had_focus:
                self.show_part("Items").setFocus()

    def _build_next(self) -> None:
        """Each part gets a turn of the event loop to itself: all at once they would be felt."""
        if name := next((name for name in self._shown() if name not in self._built), None):
            self.part(name)
            self._building.start()

    def _follow_tab(self, index: int) -> None:
        if self.tabs.isAncestorOf(self.window().focusWidget() or self):  # the next key is meant for it
            self.part(list(self._builders)[index])
        self.invalidate()

    def _enter_tab(self, index: int) -> None:
        """What is typed after a click on a tab is meant for it, and must not run the window's shortcuts."""
        if index >= 0:
            self.show_part(list(self._builders)[index]).setFocus(Qt.FocusReason.TabFocusReason)

    def _shown(self) -> list[str]:
        return ["Items"] * (not self._upper.isHidden()) + [list(self._builders)[self.tabs.currentIndex()]]

    def _show_figures(self) -> None:
        self.figures.refresh()
        place, title = list(self._builders).index("Ideas"), "Faults" if self.figures.verdict.text() else "Ideas"
        if self.tabs.tabText(place) != title:
            self.tabs.setTabText(place, title)

    def _show_findings(self) -> None:
        if not self.isVisible():
            self.invalidate()
            return
        self._show_figures()
        for name in {"Rules", "Plans", "Ideas", "Words"}.intersection(self._shown(), self._built):
            self._built[name].refresh()

    def _show_picked(self) -> None:
        table = self.show_part("Camps").table if self._design.item is None else self.show_part("Items")
        table.show_selection()
