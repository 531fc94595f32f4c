"""The command line as a process of its own."""

import subprocess
import sys

import pytest

from tests.samples import ROOT, puzzle_path, rulebook_path

RULES, PUZZLE = rulebook_path("random-2"), puzzle_path("three-camps")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")


def process(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, ROOT / "main.py", *map(str, arguments)], **pipes | options)
