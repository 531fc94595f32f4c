"""Where a command writes: never over a user's rulebook or puzzle, unless they insist."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from core.commands.terminal import unwinding_when_terminated
from core.errors import InputError
from core.files import read_text, replacing
from core.kinds import is_sheet, kind_of


def declare_output(parser: ArgumentParser, standard_output: str = "") -> None:
    """`standard_output` names what `-o -` writes, if the command has such a format."""
    dash = f", or - for {standard_output} on standard output" if standard_output else ""
    parser.add_argument(
        "-o", "--output", type=_file_path, required=True, metavar="OUT", help=f"the file to write{dash}"
    )
    parser.add_argument("--force", action="store_true", help="replace OUT even if it is a rulebook, puzzle or sheet")


def is_standard_output(options: Namespace) -> bool:
    return str(options.output) == "-"


@contextmanager
def opened_output(options: Namespace) -> Iterator[BinaryIO]:
    """Enter it before the work, so that a bad path is refused at once. If the block raises, nothing is written."""
    destination: AbstractContextManager[BinaryIO]
    if is_standard_output(options):
        destination = nullcontext(sys.stdout.buffer)
    elif not options.force and (kind := _kind_in(options.output)):
        raise InputError(f"{options.output} is a {kind}. Choose another name, or replace it with --force.")
    else:
        destination = replacing(options.output)
    with unwinding_when_terminated(), destination as file:
        yield file
        file.flush()


def _file_path(typed: str) -> Path:
    if typed.endswith(("/", os.sep)):
        raise ArgumentTypeError(f"{typed} names a folder. Add a file's name.")
    return Path(typed)


def _kind_in(path: Path) -> str | None:
    with suppress(InputError, OSError):
        if not path.is_file():
            return None
        if is_sheet(path):
            return "spreadsheet"
        if kind := kind_of(read_text(path)):
            return kind.name
    return None
