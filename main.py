"""Runs a command if one is given, and otherwise opens the window. The wheel installs this file as `puzzlescope`."""

import os
import sys
from pathlib import Path

# `python -m` and PYTHONPATH put the user's folders first, where a core.py of theirs would be taken for ours.
if __name__ == "__main__" and not sys.flags.safe_path:
    sys.path.pop(0)
sys.path.insert(0, str(Path(__file__).parent))

from core import commands
from core.commands.terminal import run_command


def main(arguments: list[str] | None = None) -> int:
    # Nothing here multiplies float matrices, and numpy starts faster without a pool of threads for that.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return run_command(lambda: _run(sys.argv[1:] if arguments is None else arguments))


def start() -> None:
    status = main()
    if commands.are_meant(sys.argv[1:]):
        os._exit(status)  # all is written, and to unload the modules takes a twentieth of a short command's time
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    if commands.are_meant(arguments):
        return commands.run(arguments)
    from gui.shell.launch import open_window

    return open_window(Path(arguments[0]) if arguments else None)


if __name__ == "__main__":
    start()
