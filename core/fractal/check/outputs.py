"""A program's output as the window gets it: pasted, or in a file. Cheap to import, so it loads the rest late."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from core.files import MAX_FILE_BYTES, naming, read_beginning, read_text
from core.fractal.engine.fractal import Fractal
from core.progress import Progress, unwatched

if TYPE_CHECKING:
    from core.fractal.check.diagnosis import Diagnosis

_GLANCE = 4000


def seems_a_log(text: str) -> bool:
    """By a quick look at its two ends."""
    from core.fractal.check.log.lines import SHORTENED
    from core.fractal.check.log.reading import parse_log

    log = parse_log(text if len(text) <= 2 * _GLANCE else f"{text[:_GLANCE]}\n{text[-_GLANCE:]}")
    # Two patterns on a line are more likely a broken rule.
    has_grid = 1 in Counter(grid.line for grid in log.drawings).values() or SHORTENED in (
        line.why for line in log.unread
    )
    return bool(has_grid or log.crash or any(number.is_plain for row in log.numbers for number in row))


def is_log_file(path: Path) -> bool:
    """One that is named as a log, or too large for anything else. Any other is told by its text."""
    with suppress(OSError):
        if path.is_file() and (path.suffix.lower() == ".log" or path.stat().st_size > MAX_FILE_BYTES):
            return seems_a_log(read_beginning(path))
    return False


def diagnose_output(fractal: Fractal, output: str | Path, progress: Progress = unwatched) -> "Diagnosis":
    from core.fractal.check.diagnosis import diagnose_log
    from core.fractal.check.log.lines import MAX_LOG_BYTES

    if isinstance(output, str):
        return diagnose_log(fractal, output, progress=progress)
    text = read_text(output, MAX_LOG_BYTES)
    with naming(output.name):
        return diagnose_log(fractal, text, progress=progress)
