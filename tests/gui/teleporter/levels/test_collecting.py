import pytest

from core.teleporter.collection import read_collection
from resources.levels import level_named
from tests.driver.events import dialog, drag, texts, type_into, until


def titles(folder):
    return [level.title for level in read_collection(folder).levels]


@pytest.fixture
def hunt(user, tmp_path):
    """Of three puzzles, made by keys alone."""
    user.keys("Ctrl+2", "Ctrl+4", "Ctrl+Shift+L")
    user.type("Zebra")
    user.keys("Tab", "Tab")
    user.type("Spring hunt")
    user.keys("Tab")
    type_into(dialog().inside, str(tmp_path))
    for keys, title in (("Ctrl+Shift+L", "Apple"), ("Ctrl+L", "Zebra")):
        assert "same cast" in user.message
        user.keys(keys)
        user.type(title)
        user.keys("Return")
    return tmp_path / "spring-hunt"


def test_a_round_is_built_without_a_file_manager(user, hunt):
    collection = read_collection(hunt)
    assert (collection.title, collection.problems) == ("Spring hunt", ())
    assert [level.name for level in collection.levels] == ["zebra", "apple", "zebra-2"]
    assert {level.puzzle.items for level in collection.levels} == {level_named("three-camps").puzzle.items}
    assert [bool(level.puzzle.closing) for level in collection.levels] == [True, False, False]
    assert user.teleporter.document.file.path == hunt / "zebra-2.toml"
    assert user.teleporter.levels.collection == collection


def test_the_order_is_set_by_keys_and_by_dragging(user, hunt):
    user.keys("Ctrl+Shift+P")
    user.type("Autumn")
    user.keys("Tab")
    user.type("Welcome.")
    user.keys("Tab", "Ctrl+Up", "Ctrl+Up", "Ctrl+Up")
    rows = dialog().rows
    drag(rows.viewport(), *(rows.visualItemRect(rows.item(k)).center() for k in (2, 0)))
    assert [rows.item(k).text().split()[1] for k in range(3)] == ["Apple", "Zebra", "Zebra"]
    user.keys("Return")
    collection = read_collection(hunt)
    assert [level.name for level in collection.levels] == ["apple", "zebra-2", "zebra"]
    assert (collection.title, collection.introduction) == ("Autumn", "Welcome.")
    user.keys("Ctrl+3")
    assert "LEVEL 2 · AUTUMN" in texts(user.teleporter)


def test_what_another_program_wrote_meanwhile_is_not_replaced_unasked(user, hunt):
    user.keys("Ctrl+Shift+P")
    user.type("Mine")
    (hunt / "collection.toml").write_text('title = "Theirs"  # keep\n')
    user.keys("Return")
    assert ("Another program" in texts(dialog()), read_collection(hunt).title) == (True, "Theirs")
    user.keys("Return")
    assert (hunt / "collection.toml").read_text() == 'title = "Mine"  # keep\n'


def test_a_new_collection_takes_over_no_folder(user, hunt):
    user.keys("Ctrl+L")
    until(lambda: "there already, as “Zebra”" in texts(dialog()))
    user.keys("Tab", "Down", "Tab")
    user.type("Spring Hunt")
    user.keys("Return")
    assert "is already there" in texts(dialog())
    assert titles(hunt) == ["Zebra", "Apple", "Zebra"]


def test_beginning_the_next_saves_the_edits_first(user, hunt):
    user.keys("Ctrl+I", "Return")
    edited = user.teleporter.document.value
    user.keys("Ctrl+Shift+L")
    until(lambda: user.teleporter.picker.name == "Puzzle 4")
    assert read_collection(hunt).levels[2].puzzle == edited
    assert user.teleporter.document.value.items == edited.items


def test_a_puzzle_is_left_out_and_put_back_and_its_file_stays(user, hunt):
    user.keys("Ctrl+Shift+P", "Tab", "Tab", "Up", "Del", "Return")
    assert (titles(hunt), (hunt / "apple.toml").exists()) == (["Zebra", "Zebra"], True)
    user.keys("Ctrl+Shift+P", "Tab", "Tab", "Up")
    assert dialog().rows.currentItem().text() == "Apple (left out)"
    user.press("Put back")
    user.press("Save")
    assert titles(hunt) == ["Zebra", "Apple", "Zebra"]
