"""`make bench`, or `make bench ONLY="fractal window"`. Every ratio is to a baseline measured in the same run."""

import importlib
import os
import platform
import sys
import tempfile

SECTIONS = ("fractal", "commands", "window", "gestures", "teleporter", "peers")

if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # The baselines come with their bytecode cached, as an installed Puzzlescope does.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
    print(platform.platform(), f"Python {platform.python_version()}", f"{os.cpu_count()} cores", sep=", ")
    for section in sys.argv[1:] or SECTIONS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["PUZZLESCOPE_HOME"] = home
            print(f"\n== {section}")
            importlib.import_module(f"tests.benchmarks.{section}").run()
