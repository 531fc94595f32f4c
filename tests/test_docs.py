"""The examples in the docs are run as they stand."""

import doctest
import re
import shlex
import shutil

import pytest

from core.fractal import Fractal, parse_rulebook
from core.teleporter import parse_puzzle, solve
from main import main
from tests.samples import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    found = [
        block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)
    ]
    assert found
    return [pytest.param(block, id=f"{language}-{k}") for k, block in enumerate(found)]


@pytest.fixture(autouse=True)
def in_a_clone(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "resources", tmp_path / "resources")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("block", blocks("console"))
def test_commands(block, capsys):
    for example in block.split("$ puzzlescope ")[1:]:
        command, _, expected = example.partition("\n")
        assert main(shlex.split(command)) in (0, 1)
        printed = capsys.readouterr().out
        assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("block", blocks("pycon"))
def test_library(block):
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "docs", None, 0))
    assert result.attempted > result.failed == 0


@pytest.mark.parametrize("block", blocks("toml"))
def test_puzzles(block):
    assert solve(parse_puzzle(block)).status == "solved"


@pytest.mark.parametrize("block", blocks("rulebook"))
def test_rulebooks(block):
    assert Fractal(parse_rulebook(block)).count(2) == 12


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (name or page.name)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
