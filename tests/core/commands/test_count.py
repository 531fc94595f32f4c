import json

import pytest

from tests.core.commands.running import RULES
from tests.samples import SAVED_AS


def test_count(run):
    assert run("count", RULES) == (0, "After 5: 128\nAfter 18: 1965796\n", "")
    assert run("count", RULES, "-n", "0", "--start", "##/#.") == (0, "3\n", "")
    assert json.loads(run("count", RULES, "-n", 5, "--json")[1]) == {"iteration": 5, "count": "128", "side": "18"}
    assert len(run("count", RULES, "-n", "100,000")[1]) > 30_000


@pytest.mark.parametrize("path", SAVED_AS, ids=lambda path: path.stem)
def test_files_as_people_save_them(run, path):
    assert run("count", path, "-n", 18) == (0, "2007113\n", "")
