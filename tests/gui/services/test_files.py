"""An open document and its file, which others may write too."""

import pytest
from PySide6.QtCore import QFileSystemWatcher

from tests.driver.events import answer_next, click, until
from tests.samples import puzzle_path, rulebook_path

TEXT = "# mine\n" + puzzle_path("three-camps").read_text()
THEIRS = TEXT.replace("Alpha", "Omega")


@pytest.fixture
def path(user, tmp_path):
    (path := tmp_path / "mine.toml").write_text(TEXT)
    user.drop(path)
    return path


def add_camp(user):
    user.keys("Ctrl+4", "Ctrl+Shift+A")
    user.type("Delta")


def test_a_puzzle_is_saved_in_place_with_its_comments(user, path):
    add_camp(user)
    user.keys("Ctrl+S")
    assert (path.read_text().startswith("# mine\n"), "Delta" in path.read_text()) == (True, True)


def test_without_edits_the_window_follows_the_file(user, path):
    document = user.teleporter.document
    path.write_text(THEIRS)
    until(lambda: document.value.camps[0] == "Omega")
    path.write_text(THEIRS + "[[")
    until(lambda: "not valid TOML" in user.message)
    # As editors save: by renaming a new file over the old.
    (new := path.with_name("new")).write_text(TEXT.replace("# mine", "# ours"))
    new.replace(path)
    until(lambda: document.value.camps[0] == "Alpha")
    assert (user.message, document.unsaved, user.teleporter.play.game.puzzle) == ("", False, document.value)
    add_camp(user)
    user.keys("Ctrl+S")
    assert path.read_text().startswith("# ours\n")


def test_a_rulebook_follows_its_file_but_is_never_saved_over_it_unasked(user, tmp_path):
    (path := tmp_path / "input.txt").write_text(rulebook_path("carpet").read_text())
    user.drop(path)
    path.write_text(text := rulebook_path("random-1").read_text())
    until(lambda: user.fractal.exploration.fractal.count(18) == 2007113)
    user.keys("Ctrl+E")
    click(user.fractal.rules_tab.start)
    answer_next(tmp_path / "edited.txt")
    user.keys("Ctrl+S")
    assert (path.read_text(), (tmp_path / "edited.txt").exists()) == (text, True)


@pytest.mark.parametrize("answer", ["Cancel", "Replace it", "Save as…"])
def test_saving_over_anothers_changes_asks(user, path, answer):
    add_camp(user)
    path.write_text(THEIRS)
    other = path.with_name("other.toml")
    answer_next(answer, *[other] * (answer == "Save as…"))
    user.keys("Ctrl+S")
    assert (path.read_text() == THEIRS, other.exists()) == (answer != "Replace it", answer == "Save as…")
    assert (user.teleporter.document.value.camps[::3], user.teleporter.document.unsaved) == (
        ("Alpha", "Delta"),
        answer == "Cancel",
    )


def test_a_file_that_changed_while_the_window_was_closed_is_followed(user, path, launch):
    user.window.close()
    path.write_text(THEIRS)
    document = launch().teleporter.document
    until(lambda: document.value.camps[0] == "Omega")


def test_the_file_is_followed_once_the_edits_are_undone(user, path):
    add_camp(user)
    path.write_text(THEIRS)
    user.keys("Return")
    while user.teleporter.document.unsaved:
        user.keys("Ctrl+Z")
    until(lambda: user.teleporter.document.value.camps[0] == "Omega")


def test_a_complaint_goes_when_the_file_is_as_it_was(user, path):
    path.write_text(TEXT + "[[")
    until(lambda: user.message)
    path.write_text(TEXT)
    until(lambda: not user.message)


def test_a_puzzle_whose_file_is_gone_is_not_given_up_unasked(user, path):
    path.unlink()
    until(lambda: "no longer on disk" in user.message)
    answer_next("Save")
    user.keys("Ctrl+N")
    assert (path.read_text().startswith("# mine"), user.teleporter.document.value.items) == (True, ())


def test_a_dot_in_a_name_is_not_its_extension(user, tmp_path):
    user.keys("Ctrl+2")
    answer_next(tmp_path / "zoo v1.2")
    user.keys("Ctrl+Shift+S")
    assert user.teleporter.document.file.path.name == "zoo v1.2.toml"


def test_windows_1252_comments_survive_a_save(user, tmp_path):
    (path := tmp_path / "old.toml").write_text("# Zoé’s\n" + TEXT, "cp1252")
    user.drop(path)
    add_camp(user)
    user.keys("Ctrl+S")
    assert path.read_text("utf-8").startswith("# Zoé’s\n")


def test_no_folder_is_held_open_since_windows_could_not_rename_it(user, path):
    path.write_text(THEIRS)
    until(lambda: user.teleporter.document.value.camps[0] == "Omega")
    assert not user.window.findChildren(QFileSystemWatcher)
