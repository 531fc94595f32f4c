"""A log as its results, the crash that ends it, and the lines that may matter and were not understood."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from core.errors import InputError, excerpt
from core.files import MEGABYTE
from core.fractal.check.log.counts import CountReader
from core.fractal.check.log.drawings import Drawing, TextLine, drawings_and_words
from core.fractal.check.log.grids import place_grids
from core.fractal.check.log.lines import SHORTENED, lines_of
from core.fractal.check.log.rows import LONGEST_WORDS
from core.fractal.check.log.words import COMPLAINT, CRASH, LoggedNumber, read_words
from core.fractal.check.results import Result, UnreadLine
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal
from core.fractal.rules.patterns import Cells
from core.kinds import check_kind
from core.progress import Progress, unwatched

MAX_NUMBERS, MAX_ITERATIONS = 50_000, 2_000

_DAY = re.compile(rb"(?i)\bday[ _-]?0?(\d\d?)(?!\d)")
_NEXT_PAIR = re.compile(r"[)\]], ?[(\[](?=\d)|, (?=\d++: )")  # in a list or a dict of iterations and counts


@dataclass
class Crash:
    line: int
    message: str
    block: Cells | None = None


@dataclass
class Log:
    """What can be told without the rulebook."""

    drawings: list[Drawing] = field(default_factory=list)
    numbers: list[list[LoggedNumber]] = field(default_factory=list)  # by line
    unread: list[UnreadLine] = field(default_factory=list)
    parts_named: dict[int, int] = field(default_factory=dict)  # and on which line
    crash: Crash | None = None


def parse_log(text: str, progress: Progress = unwatched) -> Log:
    items, log = list(drawings_and_words(lines_of(text, progress))), Log()
    days = {item.line: day[1] for item in items if isinstance(item, TextLine) and (day := _DAY.search(item.words))}
    has_today = b"21" in days.values() or min(days, default=0) > 1  # else a day at the top may be a template's
    is_today, trace, failure, total = True, False, Crash(-9, ""), 0
    sections: list[tuple[int | None, list[Drawing]]] = [(None, [])]  # a label, and what is drawn below it
    for item in items:
        is_today = days[item.line] == b"21" if has_today and item.line in days else is_today
        if isinstance(item, Drawing):
            if item.line <= failure.line + 2 * (failure.block is None) and len(item.cells) <= 8:
                failure.block = item.cells if failure.block is None else failure.block
            else:
                sections[-1][1].append(item)
            continue
        words, shown = item.words.decode(errors="replace"), item.text[:200].decode(errors="replace").strip()
        # The frames of a stack trace quote source code.
        if trace := "Traceback (most" in words or (trace and item.text[:1].isspace()):
            continue
        if SHORTENED in words or len(words) > LONGEST_WORDS:
            log.unread.append(UnreadLine(item.line, SHORTENED if SHORTENED in words else "It is too long to read."))
        elif trace := bool(CRASH.search(words)):
            log.crash = failure = failure if log.crash and log.crash.block is not None else Crash(item.line, shown)
        elif is_today:
            if COMPLAINT.search(words.lower()) and not (log.crash and item.line <= log.crash.line + 2):
                failure = Crash(item.line, shown)
                log.unread.append(UnreadLine(item.line, f"{excerpt(shown)} may report a failure."))
            for rows, iterations, parts in (read_words(item.line, pair) for pair in _NEXT_PAIR.split(words.lower())):
                # With a count, it may be a footer as well as a heading.
                sections += [(None if any(n.is_plain for n in rows[0]) else label, []) for label in iterations]
                log.parts_named |= dict.fromkeys(parts, item.line)
                log.numbers += rows
                if (total := total + sum(map(len, rows))) > MAX_NUMBERS:
                    raise InputError(f"The log is past the limit of {MAX_NUMBERS:,} numbers. Print less of a trace.")
    log.drawings = [d._replace(label=label if len(below) == 1 else None) for label, below in sections for d in below]
    # A program whose last words are a complaint about a block has stopped there.
    if failure.block is not None and items[-1].line <= failure.line + 1:
        log.crash = log.crash or failure
    return log


def results_in(fractal: Fractal, log: Log) -> tuple[list[Result], list[UnreadLine]]:
    """Both in the order of the log, without the chatter that a right result has cleared."""
    _check_iterations(number.iteration for row in log.numbers for number in row)
    last_line = max(log.crash.line if log.crash else 0, *(n.line for row in log.numbers for n in row if n.is_plain), 0)
    found = place_grids(fractal, log.drawings, last_line)
    found += CountReader(fractal, log.numbers).read(is_all=not (found or log.crash))
    results = sorted((item for item in found if isinstance(item, Result)), key=lambda result: result.line)
    _check_iterations(result.iteration for result in results)
    unread = [*log.unread, *(item for item in found if isinstance(item, UnreadLine))]
    for part in log.parts_named.keys() - {result.iteration for result in results}:
        unread.append(UnreadLine(log.parts_named[part], "It names a part whose answer was not found.", None, False))

    right = {result for result in results if result.is_right(fractal)}
    # A right count from part 1 on is seldom luck, and nor is a right grid that is larger than any output.
    proofs = [r for r in right if r.iteration >= (CLASSIC_ITERATIONS[0] if r.cells is None else 2)]
    cleared_above, doubted = max((proof.line for proof in proofs), default=0), set()
    # They outrank a doubtful result before them, or for no later iteration. But a right grid says nothing of counts.
    for ranking, are_counts in (([r for r in proofs if r.cells is None], True), (proofs, False)):
        line, n = max((r.line for r in ranking), default=0), max((r.iteration for r in ranking), default=-1)
        wrong = (r for r in results if r.may_be_chatter and r not in right and (r.cells is None) == are_counts)
        doubted |= {result for result in wrong if result.line < line or result.iteration <= n}
    unread += [UnreadLine(r.line, "It does not fit the right results around it.") for r in doubted]
    unread = [line for line in unread if line.line >= cleared_above or not line.may_be_chatter]
    return [result for result in results if result not in doubted], sorted(unread, key=lambda line: line.line)


def _check_iterations(iterations: Iterable[int | None]) -> None:
    if len(set(iterations)) > MAX_ITERATIONS:
        raise InputError(f"The log is past the limit of {MAX_ITERATIONS:,} different iterations. Give fewer.")


def read_grid(text: str) -> Cells:
    """The one grid in a text. Titles and totals around it are passed over."""
    log = parse_log(text)
    if any(line.why == SHORTENED for line in log.unread):
        raise InputError(SHORTENED)
    if flaw := next((grid.flaw for grid in log.drawings if grid.flaw), None):
        raise InputError(flaw)
    if len(log.drawings) == 1:
        return log.drawings[0].cells
    check_kind(text[:MEGABYTE], "grid")
    second = [f"There is a second grid, on line {grid.line}. Give one, or use --log." for grid in log.drawings[1:2]]
    raise InputError(second[0] if second else "There is no grid in it. Give rows of # and . or of 1 and 0.")
