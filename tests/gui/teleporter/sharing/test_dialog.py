from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit

from core.teleporter.model.file.writing import write_puzzle
from gui.services.job_bar import JobBar
from tests.driver.events import answer_next, button, click, dialog, texts, until
from tests.rounds import answered, holds_answer, write_round
from tests.samples import puzzle_path

MAP = "Export the map…"


def has_licence(path):
    with Image.open(path) as picture:
        return "https://www.apache.org/licenses/LICENSE-2.0" in picture.text["Copyright"]


def printed(path):
    return "".join("".join(page.extract_text().split()) for page in PdfReader(path).pages)


def tick(beginning):
    (box,) = (box for box in dialog().findChildren(QCheckBox) if box.text().startswith(beginning))
    assert not box.isChecked()
    click(box, QPoint(6, box.height() // 2))


@pytest.fixture
def export(user, tmp_path):
    user.press("Teleporter")

    def export(name, *answers):
        answer_next(tmp_path / name, *answers)
        user.press("Export…")
        until(lambda: not dialog() or dialog().error.isVisible(), seconds=60)

    return export


@pytest.fixture
def share(user, export):
    def share(kind, name, *ticks, entry="Share…", whole=False):
        user.menu(entry)
        if whole:
            user.press("Its collection")
        user.press(kind)
        for beginning in ticks:
            tick(beginning)
        export(name)

    return share


def test_every_kind_is_written_with_hints_or_the_solution_only_when_ticked(share, tmp_path):
    for entry, kind, name, start in (
        ("Share…", "Web page", "out.html", b"<!doctype html>"),
        ("Share…", "Paper", "out.pdf", b"%PDF"),
        ("Share…", "Board picture", "out.png", b"\x89PNG"),
        (MAP, "Map picture", "out.svg", b"<svg"),
        (MAP, "Map graph", "out.dot", b"graph"),
    ):
        share(kind, "out", entry=entry)
        assert (tmp_path / name).read_bytes().startswith(start)
    assert has_licence(tmp_path / "out.png")
    share("Web page", "hinted", "Put hints")
    assert (tmp_path / "hinted.html").stat().st_size > (tmp_path / "out.html").stat().st_size
    share("Statement", "solved", "Include the solution")
    share("Statement", "open")
    assert [". Swap S" in (tmp_path / f"{name}.md").read_text("utf-8") for name in ("solved", "open")] == [True, False]


def test_the_map_as_it_is_shown(user, share, tmp_path):
    user.findings()
    user.menu(MAP)
    user.press("Map as shown")
    assert "marks the shortest solutions" in texts(dialog())
    user.press("Export…")
    assert "Show it first" in texts(dialog())
    user.press("Cancel")
    user.press("Map")
    share("Map as shown", "map", entry=MAP)
    with Image.open(tmp_path / "map.png") as picture:
        assert picture.size == user.teleporter.map_panel.view.size().toTuple()
    assert has_licence(tmp_path / "map.png")


def test_a_refusal_stays_in_the_dialog_and_writes_nothing(user, share, tmp_path):
    user.drop(puzzle_path("5x3-all-1"))
    for entry, kind, name, cause in (
        (MAP, "Map picture", "out.svg", "more than 3,000 states"),
        ("Share…", "Paper", "out.toml", "end in .pdf"),
    ):
        share(kind, name, entry=entry)
        assert cause in texts(dialog())
        assert not (tmp_path / name).exists()
        user.press("Cancel")


def test_the_setter_is_told_of_a_puzzle_with_no_solution_and_that_it_carries_no_answer(user, share):
    user.drop(puzzle_path("unsolvable"))
    share("Web page", "out")
    assert "has no solution" in user.message
    user.paste(write_puzzle(answered("unsolvable")))
    until(lambda: user.teleporter.surveyor.why_no_strips, seconds=60)
    user.menu("Share…")
    user.press("Export…")
    assert "cannot carry an answer" in texts(dialog())


def test_a_puzzle_in_no_collection_is_shared_alone_and_only_a_web_page_offers_hints(user):
    user.press("Teleporter")
    user.drop(puzzle_path("guard"))
    user.menu("Share…")
    assert not button(dialog(), "Its collection").isEnabled()
    user.press("Paper")
    assert "Put hints in the page" not in [box.text() for box in dialog().findChildren(QCheckBox) if box.isVisible()]


@pytest.fixture
def round_open(user, export, tmp_path):
    folder = write_round(tmp_path / "round", broken=True)
    user.drop(folder / "1 first.toml")
    return folder


def test_a_collection_is_written_in_every_kind_and_what_is_left_out_is_named(user, share, round_open, tmp_path):
    document = user.teleporter.document
    document.change(replace(document.value, title="Renamed but not saved"))
    for kind, name in (("Web page", "out.html"), ("Statements", "out.md"), ("Booklet and key", "out.pdf")):
        share(kind, "out", whole=True)
        text = printed(tmp_path / name) if name == "out.pdf" else (tmp_path / name).read_text("utf-8")
        assert all(title in text for title in ("Renamed", "Second", "Third"))
        assert not holds_answer(text)
        assert "Left out 2 torn.toml" in user.message
    assert holds_answer(printed(tmp_path / "out key.pdf"))
    user.press("Show as a list")
    assert "Left out “Stuck”" in dialog().findChild(QPlainTextEdit).toPlainText()


def test_an_older_key_is_replaced_only_after_a_question(user, export, round_open, tmp_path):
    (key := tmp_path / "out key.pdf").write_bytes(b"mine")
    user.menu("Share…")
    user.press("Its collection")
    user.press("Booklet and key")
    answer_next(tmp_path / "out", "Cancel")
    user.press("Export…")
    assert (key.read_bytes(), (tmp_path / "out.pdf").exists()) == (b"mine", False)
    export("out", "Replace it")
    assert [holds_answer(printed(path)) for path in (tmp_path / "out.pdf", key)] == [False, True]
    assert "Wrote out.pdf and out key.pdf." in user.message


def test_cancel_stops_the_booklet_of_the_levels_and_leaves_no_file(user, export, tmp_path):
    user.menu("Share…")
    user.press("Its collection")
    user.press("Booklet and key")
    (out := tmp_path / "out").mkdir()
    answer_next(out / "levels")
    user.press("Export…")
    bar = dialog().findChild(JobBar)
    until(lambda: bar.isVisible(), seconds=60)
    click(bar.cancel_button)
    user.press("This puzzle")
    export("out/one")
    assert [path.name for path in out.iterdir()] == ["one.pdf"]
