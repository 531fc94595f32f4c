import json
import os
import signal
import subprocess
import sys

import pytest

from core import __version__
from main import main
from tests.samples import MISTAKES, ODD_PUZZLE, PUZZLE_ANSWERS, ROOT, SAVED_AS, fractal_of, puzzle_path, rulebook_path
from tests.twins.fractal import rows_of

RULES, PUZZLE = rulebook_path("random-2"), puzzle_path("three-camps")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        return (status, *capsys.readouterr())

    return run


def process(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, ROOT / "main.py", *map(str, arguments)], **pipes, **options)


def test_count(run):
    assert run("count", RULES) == (0, "After 5: 128\nAfter 18: 1965796\n", "")
    assert run("count", RULES, "-n", "0", "--start", "##/#.") == (0, "3\n", "")
    assert json.loads(run("count", RULES, "-n", 5, "--json")[1]) == {"iteration": 5, "count": "128", "side": "18"}
    assert len(run("count", RULES, "-n", "100,000")[1]) > 30_000


@pytest.mark.parametrize("path", SAVED_AS, ids=lambda path: path.stem)
def test_files_as_people_save_them(run, path):
    assert run("count", path, "-n", 18) == (0, "2007113\n", "")


def test_render(run, tmp_path):
    out = tmp_path / "résumé 1.txt"
    assert run("render", RULES, "-n", 31, "--region", "67484,107361,24,10", "-o", out) == (0, "", "")
    assert out.read_text().split() == rows_of(fractal_of("random-2").region(31, 67484, 107361, 24, 10))


def test_render_does_not_overwrite_its_rulebook(run, tmp_path):
    (rules := tmp_path / "input.txt").write_text(RULES.read_text())
    assert (run("render", rules, "-n", 3, "-o", rules)[0], rules.read_text()) == (2, RULES.read_text())


def test_diagnose(run, tmp_path):
    assert run("diagnose", RULES, "-n", 18, "--answer", "1 965 796")[:2] == (0, "Right: that is iteration 18.\n")
    (grid := tmp_path / "grid").write_text(MISTAKES["flat-join"]["grid"], "utf-16")
    status, out, _ = run("diagnose", RULES, "-n", 5, "--grid", grid, "--json")
    assert (status, json.loads(out)["correct"], json.loads(out)["mistakes"]) == (1, False, ["flat-join"])


def test_solve(run):
    status, out, _ = run("solve", PUZZLE)
    assert status == 0
    assert out.count("Gamma: ") == 5
    assert out.endswith("Gamma: Squid Ink, Pointy Rock Tied to a Stick\n")
    assert len(json.loads(run("solve", PUZZLE, "--json")[1])["swaps"]) == 4
    status, out, _ = run("solve", puzzle_path("6x3-ring-0"), "--time-limit", 1e-6, "--json")
    assert (status, json.loads(out)["status"]) == (3, "gave_up")


@pytest.mark.parametrize("name", PUZZLE_ANSWERS)
def test_analyze(run, name):
    status, out, _ = run("analyze", puzzle_path(name), "--json")
    assert status == (name == "unsolvable")
    assert json.loads(out).items() >= PUZZLE_ANSWERS[name].items()
    assert f"{PUZZLE_ANSWERS[name]['reachable']:,}" in run("analyze", puzzle_path(name))[1]


def test_generate(run, tmp_path):
    out = tmp_path / "new.toml"
    status, _, message = run(
        "generate", "--camps", 2, "--capacity", 2, "--min-moves", 9, "--time-limit", 0.5, "-o", out
    )
    assert (status, out.exists(), "The nearest takes" in message) == (3, False, True)
    assert run("generate", "--camps", 3, "--capacity", 2, "--min-moves", 4, "--seed", 7, "-o", out)[0] == 0
    assert json.loads(run("solve", out, "--json")[1])["moves"] >= 4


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
    with process("analyze", "-") as command:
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
