import os
import shutil
import subprocess
import sys
import tomllib

from tests.samples import ROOT, rulebook_path


def test_the_users_own_modules_do_not_shadow_an_installed_puzzlescope(tmp_path):
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]
    installed, mine = tmp_path / "site", tmp_path / "mine"
    shutil.copytree(ROOT / "core", installed / "core")
    shutil.copy(ROOT / "main.py", installed / wheel["force-include"]["main.py"])
    mine.mkdir()
    for name in ("main.py", "core.py"):
        (mine / name).write_text("raise SystemExit('the wrong module')")
    command = [sys.executable, "-m", "puzzlescope", "count", rulebook_path("random-2"), "-n", "5"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (mine, installed)))}
    done = subprocess.run(command, cwd=mine, env=environment, capture_output=True, text=True, check=False)
    assert (done.stdout, done.stderr) == ("128\n", "")
