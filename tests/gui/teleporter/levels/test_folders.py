import shutil

import pytest
from PySide6.QtCore import QPoint, Qt

from core.teleporter import solve
from core.teleporter.collection.reading import MAX_PUZZLES
from resources.levels import BUNDLED, LEVELS, level_named
from tests.driver.events import answer_next, click, dialog, texts, until, wait, wheel


def spoken(entries):
    return [entries.item(k).data(Qt.ItemDataRole.AccessibleTextRole) for k in range(entries.count())]


def titles():
    return [words.partition(". ")[0] for words in spoken(dialog().tiles)]


def browse(user, path):
    user.drop(path)
    until(dialog)
    return dialog()


@pytest.fixture
def hunt(tmp_path):
    (folder := tmp_path / "Hunt <b> & co").mkdir()
    for name, level in {"p1": "lost-post", "p2": "make-way", "p10": "no-dogs"}.items():
        text = level_named(level).text().replace('{ name = "', '{ name = "My ')
        (folder / f"{name}.toml").write_text(f"# Mine\n{text}", "utf-8")
    return folder


@pytest.mark.parametrize("way", ["drop", "menu", "settings file", "recent"])
def test_a_folder_opens_in_the_browser(user, hunt, way):
    if way == "menu":
        user.keys("Ctrl+2")
        answer_next(hunt)
        user.menu("Open a collection…")
    elif way == "settings file":
        (hunt / "collection.toml").touch()
        answer_next(hunt / "collection.toml")
        user.press("Open…")
    else:
        browse(user, hunt)
    if way == "recent":
        user.keys("Esc", "Ctrl+1")
        user.window.opening.recent.popup.aboutToShow.emit()
        user.menu(user.window.opening.recent.entries[0].text())
    until(dialog)
    assert titles() == ["Lost post", "Make way", "No dogs allowed"]
    assert hunt.name in texts(dialog())


def test_a_round_is_played_through_and_comes_back_after_quit(launch, hunt):
    user = launch()
    browse(user, hunt)
    user.keys("Return")
    assert "LEVEL 1 · HUNT <B> & CO" in texts(user.teleporter)
    for swap in solve(user.teleporter.document.value).steps:
        user.drag_card(*swap)
    until(user.teleporter.victory.isVisible)
    user.press("Next level")
    user.keys("Ctrl+Q")

    user = launch()
    until(lambda: "LEVEL 2 · HUNT" in texts(user.teleporter))
    assert user.teleporter.levels.collection.folder == hunt
    user.keys("Ctrl+Shift+N", "Ctrl+Shift+N")
    until(lambda: dialog() and "Finding" not in "".join(spoken(dialog().tiles)))
    assert [words.split(". ", 1)[1].rpartition("Easy")[2] for words in spoken(dialog().tiles)] == [
        " · par 2. Par",
        " · par 3. Up next",
        " · par 4. ",
    ]
    assert (dialog().tiles.level.name, dialog().progress.text()) == ("p10", "1 of 3 solved · 1 at par")


def test_a_puzzle_from_it_saves_to_its_own_file_with_its_comments(user, hunt):
    browse(user, hunt)
    user.keys("Right", "Return", "Ctrl+4", "Ctrl+I", "Return", "Ctrl+S")
    document = user.teleporter.document
    assert document.edited and not document.unsaved
    assert (hunt / "p2.toml").read_text("utf-8") == document.file.text
    assert document.file.text.startswith("# Mine")


def test_the_open_browser_follows_the_files_and_names_what_is_broken(user, hunt):
    browse(user, hunt)
    user.keys("Right")
    (hunt / "p1.toml").write_text("[[camps]]\nname = ")
    (hunt / "p3.toml").write_text(level_named("ferry").text(), "utf-8")
    until(lambda: dialog() and titles() == ["Make way", "The ferry", "No dogs allowed", "p1.toml"])
    assert dialog().tiles.level.title == "Make way"
    user.keys("End", "Return")
    assert user.message.startswith("p1.toml: It is not valid TOML")


def test_a_folder_that_has_gone_gives_way_to_the_bundled_levels(user, hunt):
    browse(user, hunt)
    shutil.rmtree(hunt)
    until(lambda: dialog() is None)
    user.keys("Ctrl+P")
    assert dialog().listing.collection is BUNDLED
    assert "Cannot read" in user.message


def test_the_browser_changes_between_collections_by_keys(user, hunt):
    browse(user, hunt)
    user.keys("Tab", "Return", "Return")
    until(lambda: dialog() and dialog().listing.collection is BUNDLED)
    user.keys("Tab", "Return", "Down", "Return")
    until(lambda: dialog() and dialog().listing.collection.folder == hunt)


def test_a_long_chapter_scrolls_and_every_level_can_be_reached(launch, tmp_path):
    for k in range(31):
        (folder := tmp_path / "many" / f"part {max(k - 19, 0)}").mkdir(parents=True, exist_ok=True)
        shutil.copy(LEVELS[k].path, folder / f"{k}.toml")
    user = launch(1093, 550)
    browser = browse(user, tmp_path / "many")
    assert browser.geometry().bottom() - user.window.geometry().top() <= 550
    wheel(browser.tiles.viewport(), QPoint(50, 50), -40)
    assert browser.chapters.currentRow() == 0 < browser.tiles.verticalScrollBar().value()
    for keys, number in [("Right Right Down", 5), ("PgDown PgDown", 17), ("Down", 19), ("Down", 20), ("End", 30)]:
        user.keys(*keys.split())
        assert browser.tiles.level.name == str(number)
        for entries in (browser.tiles, browser.chapters):
            assert entries.viewport().rect().contains(entries.visualItemRect(entries.currentItem()))
    click(browser.tiles.viewport(), QPoint(50, 50))
    assert user.teleporter.document.value == LEVELS[30].puzzle


def test_a_folder_that_is_no_collection_gets_a_message(user, tmp_path):
    (folder := tmp_path / "things").mkdir()
    user.drop(folder)
    assert "There is no puzzle in" in user.message
    for k in range(MAX_PUZZLES + 1):
        (folder / f"{k}.toml").touch()
    user.drop(folder)
    wait()
    assert ("too large for a collection" in user.message, dialog()) == (True, None)
