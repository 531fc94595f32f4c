import errno
import itertools
import os
import sys
import time
from contextlib import nullcontext

import pytest

from core.document import Codec, Document, File
from core.errors import InputError
from core.files import read_text, write_text
from core.history import History

TEXT = Codec(str, str)


def test_history():
    history = History("a")
    for value in "bcc":
        history.change(value)
    history.move(-1)
    assert (history.value, history.peek(1), history.peek(2)) == ("b", "c", None)
    history.change("d")
    assert not history.can_redo
    history.move(-9)
    assert (history.value, history.can_undo) == ("a", False)


def test_undo_leads_back_from_and_to_what_no_file_holds():
    document = Document(TEXT, "a", "A")
    for value, made in (("b", False), ("c", True), ("d", False), ("e", False)):
        document.open(value, value.upper(), made=made)
    seen = []
    for _ in range(4):
        document.move(-1)
        seen.append((document.value, document.name, document.unsaved))
    assert seen == [("d", "D", False), ("c", "C", False), ("b", "B", False), ("b", "B", False)]


def test_after_following_the_file_the_older_text_counts_as_unsaved(tmp_path):
    document, path = Document(TEXT, ""), tmp_path / "file"
    path.write_text("theirs")
    document.open("mine", "file", File(path, "mine"))
    assert document.changed_on_disk()
    document.follow_file()
    assert (document.value, document.unsaved, document.changed_on_disk()) == ("theirs", False, False)
    document.move(-1)
    assert (document.value, document.unsaved, document.changed_on_disk()) == ("mine", True, False)


@pytest.mark.parametrize(("refusals", "content"), [(3, "new"), (99, "old")])
def test_on_windows_a_file_that_a_scanner_holds_is_waited_for(tmp_path, monkeypatch, refusals, content):
    (path := tmp_path / "file").write_text("old")
    replace, tries = os.replace, itertools.count()

    def scanned(*paths):
        if next(tries) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "replace", scanned)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    with nullcontext() if content == "new" else pytest.raises(InputError, match="Access is denied"):
        write_text(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == (content, [path])


def test_a_draft_brings_back_the_edit_and_what_was_saved(tmp_path):
    document, restored = Document(TEXT, "a"), Document(TEXT, "")
    document.save(tmp_path / "é f.txt")
    document.change("b")
    restored.restore(document.draft())
    assert (restored.value, restored.unsaved, restored.file.path, restored.history.peek(-1)[1]) == (
        "b",
        True,
        tmp_path / "é f.txt",
        "a",
    )


@pytest.mark.parametrize(
    "draft", ["", "{}", "[" * 9999, '{"format": 3, "name": "", "path": null, "saved": null, "text": ""}'], ids=len
)
def test_a_bad_draft_changes_nothing(draft):
    document = Document(TEXT, "a")
    with pytest.raises(InputError):
        document.restore(draft)
    assert document.value == "a"


def test_a_full_disk_leaves_the_old_file_and_the_work(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    document, path = Document(TEXT, "old"), tmp_path / "file"
    document.save(path)
    document.change("new")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        document.save(path)
    assert (list(tmp_path.iterdir()), path.read_text(), document.value, document.unsaved) == (
        [path],
        "old",
        "new",
        True,
    )


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes and links")
def test_saving_keeps_links_and_permissions(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    write_text(link, "new")
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (True, "new", 0o600)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "Cannot read"), (b"\x89PNG\r\n\x1a\n\0\0", "picture"), (b"." * (2**20 + 1), "1 MB")],
    ids=["missing", "picture", "large"],
)
def test_unusable_files_name_the_cause(tmp_path, content, cause):
    if content:
        (tmp_path / "input").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_text(tmp_path / "input")
    with pytest.raises(InputError, match="folder"):
        read_text(tmp_path)
