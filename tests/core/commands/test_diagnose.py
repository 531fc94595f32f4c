import json

from tests.core.commands.running import RULES
from tests.samples import MISTAKES


def test_diagnose(run, tmp_path):
    assert run("diagnose", RULES, "-n", 18, "--answer", "1 965 796")[:2] == (0, "Right: that is iteration 18.\n")
    (grid := tmp_path / "grid").write_text(MISTAKES["flat-join"]["grid"], "utf-16")
    status, out, _ = run("diagnose", RULES, "-n", 5, "--grid", grid, "--json")
    assert (status, json.loads(out)["correct"], json.loads(out)["mistakes"]) == (1, False, ["flat-join"])
