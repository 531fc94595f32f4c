"""Asks which collection the open puzzle is to join, and makes that if it is new."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFileDialog, QFormLayout, QLayout, QLineEdit, QPushButton, QWidget
from shiboken6 import isValid

from core.errors import InputError, excerpt, printable
from core.teleporter import Puzzle
from core.teleporter.collection import Collection
from core.teleporter.collection.order import Order
from core.teleporter.collection.writing import new_collection
from gui.kit.dialogs import Dialog
from gui.kit.layouts import frame, row
from gui.kit.text import clipped, label
from gui.kit.widgets import button
from gui.services.page_services import PageServices
from gui.teleporter.levels.folders import Folders

_NEW, _OTHER = "A new collection", "Another folder…"
_WIDTH = 400


class AddDialog(Dialog):
    def __init__(
        self,
        services: PageServices,
        folders: Folders,
        puzzle: Puzzle,
        add: Callable[[Path, Path, str, bool], object],
        *,
        then_next: bool,
    ) -> None:
        """`add` takes a collection, a chapter, a title, and whether to begin the next puzzle."""
        super().__init__(services.widget, "Add to a collection")
        self._folders, self._identity, self._add = folders, puzzle.identity, add
        self._usual_chapter = services.folder
        self._roots: list[Path] = folders.present
        self._chapters: list[Path] = []
        self.title, self.name = QLineEdit(), QLineEdit()
        self.title.setMaxLength(max(len(puzzle.title), self.title.maxLength()))
        self.title.setText(puzzle.title)
        self.title.setMinimumWidth(_WIDTH)
        self.name.setPlaceholderText("Such as: Spring hunt, round 1")
        self.collection, self.chapter = QComboBox(), QComboBox()
        self.collection.addItems([*(_caption(folders.title_of(root)) for root in self._roots), _NEW, _OTHER])
        usual = services.usual_folder
        outside = next((root.parent for root in self._roots if usual.is_relative_to(root)), usual)
        self.inside = QLineEdit(str(outside))
        self._place = frame(row(self.inside, button("Choose…", self._choose_place)))
        self._note = label(role="muted", wrap=True)

        self._form = form = QFormLayout()
        form.setSpacing(8)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        rows: list[tuple[str, QWidget]] = [("Puzzle’s title", self.title), ("Collection", self.collection)]
        rows += [("Chapter", self.chapter), ("Its title", self.name), ("Inside the folder", self._place)]
        for caption, field in rows:
            (self.inside if field is self._place else field).setAccessibleName(caption)
            form.addRow(label(caption, "muted"), field)

        def adder(going_on: bool) -> QPushButton:
            words, role = "Add and begin the next" if going_on else "Add", "primary" * (going_on == then_next)
            return button(words, lambda: self.accept_unless_refused(lambda: self._finish(going_on)), role)

        self.lay_out(form, self._note, buttons=[adder(not then_next)], main=adder(then_next))
        self.layout().setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)  # type: ignore[union-attr]
        self.collection.currentIndexChanged.connect(self._show_choice)
        self.collection.activated.connect(self._choose_other)
        self._show_choice()
        self.title.setFocus()
        self.title.selectAll()

    @property
    def _root(self) -> Path | None:
        number = self.collection.currentIndex()
        return self._roots[number] if number < len(self._roots) else None

    def _show_choice(self) -> None:
        root, is_new = self._root, self.collection.currentIndex() == len(self._roots)
        self.complain("")
        self.chapter.clear()
        self._chapters = []
        self._form.setRowVisible(self.chapter, False)
        for field in (self.name, self._place):
            self._form.setRowVisible(field, is_new)
        if root is None:
            self._note.setText("The collection gets a folder of its own, with a file for each puzzle." * is_new)
            return
        self._note.setText(clipped(f"It becomes a new file in {printable(str(root))}.", 240, longest_word=60))
        try:
            self._folders.read_gradually(root, self._offer_chapters)
        except InputError as error:
            self.complain(str(error))

    def _offer_chapters(self, collection: Collection) -> None:
        if not isValid(self) or collection.folder != self._root:
            return
        if twin := next((level for level in collection.levels if level.identity == self._identity), None):
            self._note.setText(f"This puzzle is there already, as {excerpt(twin.title)}. Adding it makes a copy.")
        order = Order.of(collection)
        self._chapters = [collection.folder, *(path for path in order.rows if path in order.chapters)]
        self.chapter.clear()
        self.chapter.addItems(["None", *(_caption(self._folders.title_of(path)) for path in self._chapters[1:])])
        usual = self._usual_chapter
        self.chapter.setCurrentIndex(
            self._chapters.index(usual) if usual in self._chapters else len(self._chapters) - 1
        )
        self._form.setRowVisible(self.chapter, bool(order.chapters))

    def _choose_other(self) -> None:
        if self.collection.currentIndex() > len(self._roots):
            name = QFileDialog.getExistingDirectory(self, "Choose the collection’s folder", self.inside.text())
            if name:
                self._select(Path(name))
            else:
                self.collection.setCurrentIndex(0)

    def _select(self, root: Path) -> None:
        if root not in self._roots:
            self._roots.insert(0, root)
            self.collection.insertItem(0, _caption(self._folders.title_of(root)))
        self.collection.setCurrentIndex(self._roots.index(root))

    def _choose_place(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, "Where to make the collection", self.inside.text()):
            self.inside.setText(name)

    def _finish(self, going_on: bool) -> None:
        if not (title := self.title.text().strip()):
            self.title.setFocus()
            raise InputError("The puzzle needs a title.")
        if self._root is None:
            self.name.setFocus()
            inside = os.path.abspath(os.path.expanduser(self.inside.text().strip() or "~"))  # noqa: PTH100, PTH111
            self._select(new_collection(Path(inside), self.name.text()))
        root = self._root
        assert root is not None
        self._add(root, self._chapters[self.chapter.currentIndex()] if self._chapters else root, title, going_on)


def _caption(title: str) -> str:
    return clipped(printable(title), 44, longest_word=44)
