import pytest

from tests.core.commands.running import PUZZLE
from tests.rounds import holds_answer, write_round
from tests.samples import puzzle_path


@pytest.mark.parametrize("extension", [".html", ".md", ".dot", ".svg"])
def test_an_earlier_export_is_replaced_without_force(run, tmp_path, extension):
    source, out = tmp_path / "puzzle.toml", tmp_path / f"out{extension}"
    texts = 'title = "../.. → ##./#../..."\ndescription = "camps = 3\\n[[camps]]\\n../.# => #../.../..."\n'
    source.write_text(texts + PUZZLE.read_text().partition("\n")[2], "utf-8")
    assert run("export", source, "-o", out) == (0, "", "")
    without = out.read_bytes()
    assert run("export", source, "--solution", "-o", out) == (0, "", "")
    assert len(out.read_bytes()) > len(without)


@pytest.mark.parametrize(
    ("out", "cause"),
    [("-", "standard output has none"), ("out.pdf", "the window also exports .pdf"), ("out", "no extension")],
)
def test_an_unknown_format_is_refused(run, tmp_path, monkeypatch, out, cause):
    monkeypatch.chdir(tmp_path)
    status, printed, message = run("export", PUZZLE, "-o", out)
    assert (status, printed, list(tmp_path.iterdir())) == (2, "", [])
    assert cause in message


def test_a_puzzle_is_not_written_over(run, tmp_path):
    (out := tmp_path / "notes.md").write_text(PUZZLE.read_text())
    assert (run("export", out, "-o", out)[0], out.read_text()) == (2, PUZZLE.read_text())


@pytest.mark.parametrize("extension", [".HTML", ".dot"])
def test_an_unsolvable_puzzle_is_written_with_a_word_about_it(run, tmp_path, extension):
    status, _, message = run("export", puzzle_path("unsolvable"), "-o", out := tmp_path / f"out{extension}")
    assert (status, out.exists(), "has no solution" in message) == (0, True, True)


def test_running_out_of_time_for_a_map_writes_nothing(run, tmp_path):
    status, _, message = run("export", puzzle_path("8x4-all-0"), "--time-limit", 1e-9, "-o", tmp_path / "out.dot")
    assert (status, list(tmp_path.iterdir()), "time limit" in message) == (3, [], True)


@pytest.mark.parametrize(("source", "extension"), [("", ".html"), ("", ".md"), ("collection.toml", ".html")])
def test_a_folder_is_written_as_one_file_and_what_is_broken_is_named(run, tmp_path, source, extension):
    folder = write_round(tmp_path / "round", broken=True)
    status, _, message = run("export", folder / source, "-o", out := tmp_path / f"out{extension}")
    text = out.read_text("utf-8")
    assert (status, "2 torn.toml" in message, "Stuck" in message, holds_answer(text)) == (0, True, True, False)
    assert all(title in text for title in ("Spring round", "First", "Second", "Third"))


def test_hints_are_added_when_asked_for(run, tmp_path):
    assert run("export", PUZZLE, "--hints", "-o", out := tmp_path / "out.html") == (0, "", "")
    assert '"hints":[{"text":' in out.read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["round", "-o", "out.svg"], "is no format of a collection"),
        (["round", "--hints", "-o", "out.md"], "Only a web page has hints"),
        (["empty", "-o", "out.html"], "There is no puzzle in"),
    ],
)
def test_what_a_folder_cannot_become_is_refused(run, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(write_round(tmp_path / "round").parent)
    (tmp_path / "empty").mkdir()
    status, _, message = run("export", *words)
    assert (status, cause in message, list(tmp_path.glob("out.*"))) == (2, True, [])
