"""Menus that read as a rule's sentence: to add one, and to change any word of one."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, assert_never

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from core.teleporter import Puzzle
from core.teleporter.design import rule_editing
from core.teleporter.model.rules import CampBan, Carrier, Conflict, Link, LinkBan, Rule, fold
from gui.kit.text import as_caption
from gui.teleporter.design.mode import Design

Options = Iterable[tuple[str, Any]]  # a caption, and what it stands for


def menu_to_add(parent: QWidget, design: Design) -> QMenu:
    puzzle, menu = design.puzzle, _menu(parent)

    def add(make: Callable[[Any], Rule], word: Any) -> None:
        design.edit(rule_editing.add_rule, make(word))

    def fill(verbs: QMenu, name: str) -> None:
        _choices(verbs, "can't be with", _attributes(design), partial(add, partial(Conflict, name)))
        _choices(verbs, "can't enter", _camps(puzzle), partial(add, partial(CampBan, attribute=name)))
        _choices(verbs, "can't cross between", _links(puzzle), partial(add, partial(LinkBan, attribute=name)))
        verbs.addAction("must move in every swap", partial(add, Carrier, name))

    for name, _ in _attributes(design):
        _submenu(menu, name, partial(fill, name=name))
    return menu


def menu_to_change(parent: QWidget, design: Design, number: int) -> QMenu:
    puzzle, menu = design.puzzle, _menu(parent)
    rule = puzzle.rules[number]

    def offer(title: str, field: str, options: Options) -> None:
        def change(word: Any) -> None:
            design.edit(rule_editing.change_rule, number, **{field: word})

        _choices(menu, title, options, change, chosen=[getattr(rule, field)])

    match rule:
        case Conflict():
            guards = [(f"{name} is there", name) for name, _ in _attributes(design) if fold(name) not in rule.pair]
            offer("Unless", "unless", [("No guard", None), *guards])
            offer(f"Instead of {rule.one}", "one", _attributes(design))
            if fold(rule.one) != fold(rule.other):
                offer(f"Instead of {rule.other}", "other", _attributes(design))
        case CampBan():
            offer(f"Instead of {rule.attribute}", "attribute", _attributes(design))
            offer(f"Instead of {puzzle.camps[rule.camp]}", "camp", _camps(puzzle))
        case LinkBan():
            offer(f"Instead of {rule.attribute}", "attribute", _attributes(design))
            offer("Between", "link", _links(puzzle))
        case Carrier():
            offer(f"Instead of {rule.attribute}", "attribute", _attributes(design))
        case _:
            assert_never(rule)  # a new kind also needs its place in `menu_to_add`
    menu.addSeparator()
    menu.addAction("Remove", lambda: design.edit(rule_editing.remove_rule, number))
    return menu


def _attributes(design: Design) -> list[tuple[str, str]]:
    return [(name, name) for name in rule_editing.known_attributes(design.puzzle).values()]


def _camps(puzzle: Puzzle) -> list[tuple[str, int]]:
    return [(name, camp) for camp, name in enumerate(puzzle.camps)]


def _links(puzzle: Puzzle) -> list[tuple[str, Link]]:
    return [(" and ".join(puzzle.camps[camp][:22] for camp in link), link) for link in sorted(puzzle.linked)]


def _menu(parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def _submenu(parent: QMenu, title: str, fill: Callable[[QMenu], object]) -> None:
    """Filled when it is opened: all of them together could have thousands of entries."""
    menu = QMenu(as_caption(title), parent)
    menu.aboutToShow.connect(lambda: menu.isEmpty() and fill(menu))
    parent.addMenu(menu)


def _choices(
    parent: QMenu, title: str, options: Options, choose: Callable[[Any], object], chosen: Iterable[Any] = ()
) -> None:
    def fill(menu: QMenu) -> None:
        for caption, word in options:
            action = menu.addAction(as_caption(caption), partial(choose, word))
            action.setCheckable(word in chosen)
            action.setChecked(True)

    _submenu(parent, title, fill)
