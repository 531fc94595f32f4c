import errno
import os
import sys

import pytest

from core.document import Codec, Document
from core.errors import InputError
from core.files import read_text, write_text

TEXT = Codec(str, str)


def test_history():
    document = Document(TEXT, "a")
    for value in "bcc":
        document.change(value)
    document.move(-1)
    assert (document.value, document.peek(1), document.peek(2), document.unsaved) == ("b", "c", None, True)
    document.change("d")
    assert not document.can_redo
    document.move(-9)
    assert (document.value, document.unsaved, document.can_undo) == ("a", False, False)


def test_a_draft_brings_back_the_edit_and_what_was_saved(tmp_path):
    document, restored = Document(TEXT, "a"), Document(TEXT, "")
    document.save(tmp_path / "é f.txt")
    document.change("b")
    restored.restore(document.draft())
    assert (restored.value, restored.unsaved, restored.path, restored.peek(-1)) == (
        "b",
        True,
        tmp_path / "é f.txt",
        "a",
    )


@pytest.mark.parametrize(
    "draft", ["", "{}", "[" * 9999, '{"format": 2, "name": "", "path": null, "saved": null, "text": ""}'], ids=len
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
