import errno
import io
import signal
import sys
import time
from pathlib import Path

import pytest

from core.teleporter import parse_puzzle
from main import main
from tests.core.commands.running import PUZZLE, RULES, posix_only, process
from tests.samples import SAVED_AS

GENERATE = "generate", "--camps", 3, "--capacity", 2, "--seed", 1
ENDLESS = "generate", "--camps", 2, "--capacity", 2, "--min-moves", 99


def test_render_does_not_overwrite_its_rulebook(run, tmp_path):
    (rules := tmp_path / "input.txt").write_text(RULES.read_text())
    assert (run("render", rules, "-n", 3, "-o", rules)[0], rules.read_text()) == (2, RULES.read_text())


@pytest.mark.parametrize("mine", [PUZZLE, *SAVED_AS], ids=lambda path: path.stem)
def test_a_rulebook_or_puzzle_is_replaced_only_by_force(run, tmp_path, mine):
    (out := tmp_path / "mine.txt").write_bytes(mine.read_bytes())
    for command in (GENERATE, ("render", RULES, "-n", 2)):
        status, _, message = run(*command, "-o", out)
        assert (status, "--force" in message, out.read_bytes()) == (2, True, mine.read_bytes())
    assert run(*GENERATE, "-o", out, "--force")[0] == 0
    assert len(parse_puzzle(out.read_text()).items) == 6


def test_a_rulebook_on_standard_input_is_not_replaced(tmp_path):
    (rules := tmp_path / "in.txt").write_text(RULES.read_text())
    with rules.open() as given, process("render", "-", "-n", 3, "-o", rules, stdin=given) as command:
        assert command.wait() == 2
    assert rules.read_text() == RULES.read_text()


def test_an_earlier_export_is_replaced_without_asking(run, tmp_path):
    assert [run("render", RULES, "-n", n, "-o", tmp_path / "grid.txt")[0] for n in (1, 2)] == [0, 0]
    assert len((tmp_path / "grid.txt").read_text().split()) == 6


def test_a_dash_is_standard_output(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert len(parse_puzzle(run(*GENERATE, "-o", "-")[1]).items) == 6
    assert run("render", RULES, "-n", 0, "-o", "-")[1] == ".#.\n..#\n###\n"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("path", ["nowhere/new.toml", "."])
def test_a_bad_path_is_refused_before_the_work(run, tmp_path, path):
    # Had the work come first, it would have given up, with status 3.
    status, _, message = run(*ENDLESS, "--time-limit", 0.2, "-o", tmp_path / path)
    assert (status, "Cannot write" in message) == (2, True)


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_an_ended_command_leaves_no_partial_file(tmp_path, name):
    number = getattr(signal, name)
    with process(
        *ENDLESS, "-o", tmp_path / "new.toml", preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as command:
        while not list(tmp_path.iterdir()) and command.poll() is None:
            time.sleep(0.01)
        command.send_signal(number)
        assert (command.stderr.read(), command.wait()) == (b"", 128 + number)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [("solve", PUZZLE), ("count", RULES, "-n", 100_000), (*GENERATE, "-o", "-")])
def test_a_full_standard_output_is_status_2(arguments):
    with Path("/dev/full").open("w") as full, process(*arguments, stdout=full) as command:
        message = command.stderr.read().decode()
    assert (command.returncode, message.count("\n"), "No space left" in message) == (2, 1, True)


def test_a_closed_pipe_on_windows_ends_quietly(run, monkeypatch):
    class Closed(io.StringIO):
        def write(self, _text):
            raise OSError(errno.EINVAL, "Invalid argument")

    run("count", RULES)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "stdout", Closed())
    assert run("count", RULES) == (141, "", "")


def test_under_pythonw_there_are_no_streams(tmp_path, monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main([*map(str, GENERATE), "-o", str(tmp_path / "new.toml")]) == 0
    assert main(["count", "-"]) == 2
    for name in ("stdin", "stdout", "stderr"):
        getattr(sys, name).close()


def test_a_spreadsheet_is_neither_replaced_nor_read_as_a_puzzle(run, tmp_path):
    (sheet := tmp_path / "cast.csv").write_text(text := "Item,Start\nCat,Attic\n")
    for command in ((*GENERATE, "-o", sheet), ("generate", "--from", sheet, "-o", "-"), ("solve", sheet)):
        status, _, message = run(*command)
        assert (status, "is a spreadsheet" in message, sheet.read_text()) == (2, True, text)
