import json
from itertools import count
from types import SimpleNamespace

from core.teleporter.search import budget
from tests.core.commands.running import PUZZLE
from tests.core.teleporter.search.cases import large_text
from tests.samples import puzzle_path
from tests.twins.teleporter import Oracle


def test_solve(run):
    status, out, _ = run("solve", PUZZLE)
    assert status == 0
    assert out.count("Gamma: ") == 5
    assert out.endswith("Gamma: Squid Ink, Pointy Rock Tied to a Stick\n")
    assert len(json.loads(run("solve", PUZZLE, "--json")[1])["swaps"]) == 4


def test_giving_up_with_nothing(run):
    hurried = "solve", puzzle_path("6x3-ring-0"), "--time-limit", 1e-6
    status, out, _ = run(*hurried, "--json")
    report = json.loads(out)
    assert (status, report["status"], report["swaps"], report["best_swaps"]) == (3, "gave_up", None, None)
    assert run(*hurried)[1].endswith(f"A solution, if there is one, takes at least {report['lower_bound']} swaps.\n")


def test_giving_up_shows_the_best_found(run, tmp_path, monkeypatch):
    monkeypatch.setattr(budget, "time", SimpleNamespace(monotonic=count().__next__))
    (path := tmp_path / "line.toml").write_text(text := large_text(18, 16, 2, "line", conflicts=False))
    status, out, _ = run("solve", path, "--time-limit", 300, "--json")
    report = json.loads(out)
    assert (status, report["status"], report["moves"], report["swaps"]) == (3, "gave_up", None, None)
    assert Oracle(text).replays(report["best_swaps"])
    status, out, _ = run("solve", path, "--time-limit", 300)
    assert status == 3
    assert f"between {report['lower_bound']} and {len(report['best_swaps'])} swaps" in out
    assert out.count(". Swap ") == len(report["best_swaps"])
    assert "may not be a shortest" in out
