"""A log as a list of what it shows: grids, counts, sides, and where the program stopped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from core.errors import InputError
from core.files import MEGABYTE, check_size
from core.fractal.check.log.grids import Drawing, drawings_and_words
from core.fractal.check.log.notation import SHORTENED, Line, as_shown, lines_of
from core.fractal.check.log.numbers import Number, numbers_in
from core.fractal.check.log.words import Called, is_complaint, is_fatal, is_interruption, read_words, without_measures
from core.fractal.rules.patterns import Cells
from core.kinds import check_kind
from core.progress import Progress, unwatched

MAX_LOG_BYTES = 128 * MEGABYTE

_TRACE_LINES = 40
_TALLY = re.compile(r"[#.'\")]\s*[:x×]\s*\d+\W*$")
_BLOCK = re.compile(r"[#.]/[#.]|['\"][#.]{2}")
_SHORTENED = (
    "numpy has shortened this grid with “...”, so cells are missing. "
    "Print it again after np.set_printoptions(threshold=sys.maxsize)."
)


class Grid(NamedTuple):
    line: int
    cells: Cells
    label: int | None = None  # the program's own number for the iteration
    flaw: str = ""
    ragged: bool = False


class Stop(NamedTuple):
    line: int
    block: Cells | None
    fatal: bool
    message: str = ""


@dataclass
class Log:
    grids: list[Grid] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)
    stop: Stop | None = None
    unread: list[tuple[int, str]] = field(default_factory=list)  # a line, and why

    @property
    def counts(self) -> list[Number]:
        """The numbers that may be counts, going by the words alone."""
        return [number for number in self.numbers if number.called >= Called.NOTHING] or [
            number for number in self.numbers if number.called == Called.UNKNOWN and not (self.grids or self.stop)
        ]


def read_log(text: str, progress: Progress = unwatched) -> Log:
    check_size(text, MAX_LOG_BYTES)
    log = _read(text, progress)
    if not (log.grids or log.stop or any(number.called > Called.OTHER for number in log.numbers)):
        check_kind(text[:MEGABYTE], "log")
        raise InputError(
            log.unread[0][1]
            if log.unread
            else "There is no count, grid or block in it. Print grids as rows of # and . or of 1 and 0."
        )
    return log


def has_results(text: str) -> bool:
    log = _read(text, unwatched)
    return bool(log.grids or log.counts or log.stop or log.unread)


def read_grid(text: str) -> Cells:
    """The one grid in a text. Titles and totals around it are passed over."""
    check_size(text, MAX_LOG_BYTES)
    log = _read(text, unwatched)
    if log.unread or not log.grids:
        check_kind(text[:MEGABYTE], "grid")
        raise InputError(
            log.unread[0][1] if log.unread else "There is no grid in it. Give rows of # and . or of 1 and 0."
        )
    if flaw := next((grid.flaw for grid in log.grids if grid.flaw), None):
        raise InputError(flaw)
    if len(log.grids) > 1:
        raise InputError(
            f"There is a second grid, on line {log.grids[1].line}. Give one, or check them all with --log."
        )
    return log.grids[0].cells


def _read(text: str, progress: Progress) -> Log:
    log, said, text = Log(), [], as_shown(text)
    heading: int | None = None
    items = list(drawings_and_words(_lines(text, progress)))
    lines = [item.line if isinstance(item, Drawing) else item for item in items]
    for k, (item, line, words) in enumerate(zip(items, lines, without_measures([x.words for x in lines]), strict=True)):
        if k % 1024 == 0:
            progress("Reading its numbers", k / len(items))
        cells = item.cells if isinstance(item, Drawing) else None
        if _is_about_stop(log, line, cells):
            continue
        if SHORTENED in line.words:
            log.unread.append((line.number, _SHORTENED))
        for result in read_words(words):
            heading = heading if result.iteration is None else result.iteration
            # Beside blocks, a number is more likely how many there are of each.
            if _BLOCK.search(line.text) if cells is None else cells.size <= 9:
                result = result._replace(numbers=())
            elif cells is not None:
                result = result._replace(numbers=tuple(n for n in result.numbers if result.shape))
            said.append((line.number, result))
        if isinstance(item, Drawing) and not (item.cells.size <= 9 and _TALLY.search(line.text)):
            log.grids.append(Grid(line.number, item.cells, heading, item.flaw, item.ragged))
    log.numbers = numbers_in(said)
    if log.stop and not log.stop.fatal and any(seen.line > log.stop.line for seen in log.grids[-1:] + log.counts[-1:]):
        log.stop = None
    if stop := log.stop:
        log.stop = stop._replace(message=text.split("\n", stop.line)[stop.line - 1].strip()[:200])
    return log


def _lines(text: str, progress: Progress) -> Iterator[Line]:
    """Of a traceback only the last line counts: the others quote source code."""
    in_traceback = False
    for k, (line, share) in enumerate(lines_of(text)):
        if k % 1024 == 0:
            progress("Reading the log", share)
        if "Traceback (most" in line.words:
            in_traceback = True
        elif not in_traceback:
            yield line
        elif not line.text.startswith(" "):
            in_traceback = False
            yield line._replace(words=f"Exception {line.words}")


def _is_about_stop(log: Log, line: Line, cells: Cells | None) -> bool:
    """Takes note of an error message, and of the block that it names on the same line or just below."""
    stop = log.stop
    if line.words and is_interruption(line.words):
        return True
    if line.words and ((fatal := is_fatal(line.words)) or is_complaint(line.words)):
        if not (stop and stop.block is not None and cells is None and line.number <= stop.line + _TRACE_LINES):
            log.stop = Stop(line.number, cells, fatal or bool(stop and stop.fatal))
        return True
    if stop and stop.block is None and cells is not None and line.number <= stop.line + 2 and len(cells) <= 4:
        log.stop = stop._replace(block=cells)
        return True
    return bool(
        stop and stop.fatal and cells is None and line.number <= stop.line + _TRACE_LINES and line.text[:1].isspace()
    )
