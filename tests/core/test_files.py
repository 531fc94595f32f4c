import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import InputError
from core.files import MEGABYTE, read_beginning, read_text, replacing, write_text
from tests.samples import rulebook_path

MARKED = ["utf-8-sig", "utf-16"]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("files") / "input"


@pytest.mark.parametrize("encoding", ["utf-8", *MARKED, "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "é",
        "Item,Attribute\r\nZoé,Cat\r\n",
        "O’Neil;5 €",
        "# coding: latin-1 é",
        "# é\n" + rulebook_path("carpet").read_text(),
    ],
    ids=len,
)
def test_text_is_read_as_it_was_written(path, text, encoding):
    path.write_bytes(text.encode(encoding))
    assert read_text(path) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")), st.sampled_from(["utf-8", *MARKED]))
def test_unicode_is_never_taken_for_windows_1252(path, text, encoding):
    path.write_bytes(text.encode(encoding))
    assert read_text(path) == text


@given(st.binary(max_size=40))
def test_no_byte_becomes_a_replacement_character(path, data):
    path.write_bytes(data := b"# " + data)
    try:
        text = read_text(path)
    except InputError as error:
        assert "Save it as UTF-8" in str(error)
    else:
        assert data in (text.encode(), text.encode("cp1252", "ignore"))


@pytest.mark.parametrize("size", [10, 2 * MEGABYTE])
def test_a_workbook_is_told_to_be_pasted_or_saved_as_csv(tmp_path, size):
    (path := tmp_path / "cast.XLSX").write_bytes(b"PK\3\4" + bytes(size))
    with pytest.raises(InputError, match="paste them, or save it as CSV"):
        read_text(path)


@pytest.mark.parametrize("encoding", ["utf-8", *MARKED])
@pytest.mark.parametrize("before", ["", "a", "ab"])
def test_the_beginning_of_a_large_file_ends_between_characters(path, before, encoding):
    text = before + "██░█░░█\n" * (MEGABYTE // 8)
    path.write_bytes(text.encode(encoding))
    assert text.startswith(beginning := read_beginning(path)) and len(beginning) > MEGABYTE / 4


def test_writing_a_file_removes_what_a_killed_writer_of_it_left(tmp_path):
    with replacing(path := tmp_path / "file"):
        (left,) = tmp_path.iterdir()
    left.touch()
    write_text(tmp_path / "other", "")
    assert left.exists()
    write_text(path, "")
    assert not left.exists()
