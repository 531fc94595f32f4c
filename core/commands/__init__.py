"""The command line. A command is a module with a docstring, `EXAMPLES`, `declare(parser)` and `run(options)`.

Only the command that is named is imported: most finish sooner than all of them would take to load.
"""

import argparse
import gc
from importlib import import_module
from typing import Any

from core import __version__

NAMES = ("count", "render", "diagnose", "solve", "analyze", "explain", "generate", "export")


def are_meant(arguments: list[str]) -> bool:
    """Otherwise they name at most a file or folder for the window."""
    return len(arguments) > 1 or any(word in NAMES or (word.startswith("-") and word != "-") for word in arguments)


def run(arguments: list[str]) -> int:
    # Modules last to the end. Searching them for garbage is time lost.
    gc.disable()
    commands = {name: import_module(f"{__name__}.{name}") for name in ({arguments[0]} & {*NAMES} or NAMES)}
    gc.freeze()
    gc.enable()
    parser = argparse.ArgumentParser(
        "puzzlescope",
        usage="puzzlescope [FILE | FOLDER]\n       puzzlescope COMMAND ...",
        description="Look inside two puzzles. Without a command it opens the window, on FILE or FOLDER if given.\n"
        "Exit status: 0 done, 1 the answer is no, 2 bad input or nowhere to write, 3 gave up at a limit.",
        **_examples(["input.txt", *(command.EXAMPLES[0] for command in commands.values())]),
    )
    parser.add_argument("--version", action="version", version=f"puzzlescope {__version__}")
    choices = parser.add_subparsers(title="commands", metavar="COMMAND", prog="puzzlescope", required=True)
    for name, command in commands.items():
        own = choices.add_parser(name, help=command.__doc__, description=command.__doc__, **_examples(command.EXAMPLES))
        command.declare(own)
        own.set_defaults(run=command.run)
    options = parser.parse_args(arguments)
    status: int = options.run(options)
    return status


def _examples(lines: list[str]) -> dict[str, Any]:
    epilog = "\n  puzzlescope ".join(["examples:", *lines])
    return {"epilog": epilog, "formatter_class": argparse.RawDescriptionHelpFormatter}
