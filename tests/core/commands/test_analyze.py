import json

import pytest

from tests.samples import PUZZLE_ANSWERS, puzzle_path


@pytest.mark.parametrize("name", PUZZLE_ANSWERS)
def test_analyze(run, name):
    status, out, _ = run("analyze", puzzle_path(name), "--json")
    assert status == (PUZZLE_ANSWERS[name]["moves"] is None)
    assert json.loads(out).items() >= PUZZLE_ANSWERS[name].items()
    assert f"{PUZZLE_ANSWERS[name]['reachable']:,}" in run("analyze", puzzle_path(name))[1]
