import json

from tests.core.commands.running import RULES, process
from tests.samples import CASES, MISTAKES, rulebook_path


def test_diagnose(run, tmp_path):
    assert run("diagnose", RULES, "-n", 18, "--answer", "1 965 796")[:2] == (0, "Right: that is iteration 18.\n")
    (grid := tmp_path / "grid").write_text(MISTAKES["flat-join"]["grid"], "utf-16")
    status, out, _ = run("diagnose", RULES, "-n", 5, "--grid", grid, "--json")
    assert (status, json.loads(out)["correct"], json.loads(out)["mistakes"]) == (1, False, ["flat-join"])


def test_a_log_from_a_pipe():
    running = process("diagnose", rulebook_path("random-1"), "--log", "-", "--json")
    report = json.loads(running.communicate((CASES / "logs/three-first.log").read_bytes())[0])
    found = [report[key] for key in ("correct", "first_wrong", "signs", "mistakes")]
    assert (running.returncode, found) == (1, [False, 3, ["wrong-side"], ["three-before-two"]])


def test_cannot_tell_has_status_2_and_a_report(run, tmp_path):
    (log := tmp_path / "log").write_text("128\n4120\n")
    status, out, _ = run("diagnose", RULES, "--log", log, "--json")
    report = json.loads(out)
    assert (status, report["verdict"], report["correct"], report["unread"][0]["line"]) == (2, "cannot tell", None, 2)


def test_options_that_do_not_go_together(run):
    assert run("diagnose", RULES, "--answer", 5)[0] == run("diagnose", "-", "--log", "-")[0] == 2
