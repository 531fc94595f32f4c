import json

import pytest

from tests.samples import PUZZLE_ANSWERS, puzzle_path


@pytest.mark.parametrize("name", PUZZLE_ANSWERS)
def test_analyze(run, name):
    status, out, _ = run("analyze", puzzle_path(name), "--json")
    assert status == (PUZZLE_ANSWERS[name]["moves"] is None)
    assert all(json.loads(out)[key] == PUZZLE_ANSWERS[name][key] for key in ("moves", "reachable", "layers"))
    assert f"{PUZZLE_ANSWERS[name]['reachable']:,}" in run("analyze", puzzle_path(name))[1]
