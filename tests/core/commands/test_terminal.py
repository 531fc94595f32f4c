import os
import signal
import sys

import pytest

from core import __version__
from main import main
from tests.core.commands.running import PUZZLE, RULES, posix_only, process
from tests.samples import ODD_PUZZLE, ROOT, puzzle_path, rulebook_path


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["count", "nowhere"], "Cannot read nowhere"),
        (["count", PUZZLE], "teleporter puzzle"),
        (["solve", RULES], "rulebook"),
        (["count", ROOT], "folder"),
        (["count", rulebook_path("example")], "Iteration 3"),
        (["count", RULES, "-n", 1_000_001], "limit"),
        (["count", RULES, "--start", "#"], "divide by 2 or 3"),
        (["solve", PUZZLE, "--time-limit", "nan"], "time limit"),
    ],
)
def test_bad_input_gets_one_message(run, arguments, cause):
    status, out, message = run(*arguments)
    assert (status, out, message.count("\n")) == (2, "", 1)
    assert cause in message


@pytest.mark.parametrize(
    ("arguments", "shown"), [(["--version"], __version__), (["--help"], "examples:"), (["render", "-h"], "examples:")]
)
def test_help(capsys, arguments, shown):
    with pytest.raises(SystemExit, match="0"):
        main(arguments)
    assert shown in capsys.readouterr().out


def test_commands_read_standard_input_and_never_load_qt():
    out, imports = process("count", "-", "-n", 5, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).communicate(
        RULES.read_bytes()
    )
    assert (out.strip(), b"numpy" in imports, b"PySide6" in imports) == (b"128", True, False)


def test_a_console_without_unicode():
    out, errors = process("solve", "-", env=os.environ | {"PYTHONIOENCODING": "cp1252"}).communicate(
        ODD_PUZZLE.encode()
    )
    assert (b"<b>R&D</b> [red]" in out, errors) == (True, b"")


@posix_only
def test_a_closed_pipe_ends_quietly():
    with process("count", RULES, "-n", 500_000) as command:
        command.stdout.close()
        assert (command.stderr.read(), command.wait()) == (b"", 141)


@posix_only
def test_ctrl_c_ends_quietly():
    # The note about the near miss shows that the search is about to begin.
    text = puzzle_path("8x4-all-0").read_text().replace("conflicts = [", 'conflicts = [["Toxik", "Loud"], ')
    # A shell starts background jobs with SIGINT ignored, and children inherit that.
    with process("analyze", "-", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as command:
        command.stdin.write(text.encode())
        command.stdin.close()
        assert b"Did you mean" in command.stderr.readline()
        command.send_signal(signal.SIGINT)
        assert (command.stderr.read(), command.wait()) == (b"", 130)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
@pytest.mark.parametrize("chosen", [{}, {"QT_QPA_PLATFORM": "xcb"}], ids=["by default", "xcb"])
def test_no_display_gets_one_message(chosen):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    command = process(env={name: value for name, value in os.environ.items() if name not in screens} | chosen)
    try:
        message = command.communicate(timeout=30)[1].decode()
    finally:
        command.kill()
    assert (command.returncode, message.count("\n"), "no display" in message) == (2, 1, True)
