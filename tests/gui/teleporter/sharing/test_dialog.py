import pytest
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QCheckBox

from tests.driver.events import answer_next, click, dialog, texts, until
from tests.samples import puzzle_path


def has_licence(path):
    with Image.open(path) as picture:
        return "https://www.apache.org/licenses/LICENSE-2.0" in picture.text["Copyright"]


@pytest.fixture
def share(user, tmp_path):
    user.press("Teleporter")

    def share(kind, name, with_solution=False):
        user.menu("Share…")
        asked = dialog()
        user.press(kind)
        box = asked.findChild(QCheckBox)
        assert not box.isChecked()
        if with_solution:
            click(box, QPoint(6, box.height() // 2))
        answer_next(tmp_path / name)
        user.press("Export…")
        until(lambda: not dialog() or dialog().error.isVisible(), seconds=60)

    return share


def test_every_kind_is_written_and_the_solution_only_when_ticked(share, tmp_path):
    for kind, name, start in (
        ("Web page", "out.html", b"<!doctype html>"),
        ("Paper", "out.pdf", b"%PDF"),
        ("Board picture", "out.png", b"\x89PNG"),
        ("Map picture", "out.svg", b"<svg"),
        ("Map graph", "out.dot", b"graph"),
    ):
        share(kind, "out")
        assert (tmp_path / name).read_bytes().startswith(start)
    assert has_licence(tmp_path / "out.png")
    share("Statement", "solved", with_solution=True)
    share("Statement", "open")
    assert [(tmp_path / f"{name}.md").read_text("utf-8").count(". Swap S") > 0 for name in ("solved", "open")] == [
        True,
        False,
    ]


def test_the_map_as_it_is_shown(user, share, tmp_path):
    user.findings()
    share("Map picture", "map.png")
    assert "Show it first" in texts(dialog())
    user.press("Cancel")
    user.press("Map")
    share("Map picture", "map.png")
    with Image.open(tmp_path / "map.png") as picture:
        assert picture.size == user.teleporter.map_panel.view.size().toTuple()
    assert has_licence(tmp_path / "map.png")


def test_a_refusal_stays_in_the_dialog_and_writes_nothing(user, share, tmp_path):
    user.drop(puzzle_path("5x3-all-1"))
    for kind, name, cause in (
        ("Map picture", "out.svg", "more than 3,000 states"),
        ("Paper", "out.toml", "end in .pdf"),
    ):
        share(kind, name)
        assert cause in texts(dialog())
        assert not (tmp_path / name).exists()
        user.press("Cancel")


def test_the_setter_is_told_of_handing_out_a_puzzle_with_no_solution(user, share):
    user.drop(puzzle_path("unsolvable"))
    share("Web page", "out")
    assert "has no solution" in user.message
