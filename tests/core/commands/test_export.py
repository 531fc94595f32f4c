import pytest

from tests.core.commands.running import PUZZLE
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
