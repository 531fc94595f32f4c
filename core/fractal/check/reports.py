"""A diagnosis in words and as JSON."""

from itertools import groupby, zip_longest
from typing import Any

from core.fractal.check.diagnosis import Diagnosis, Outcome, Understood
from core.fractal.check.mistakes import MAX_REPLAYED, Mistake
from core.fractal.check.print_lines import PRINT_LINES
from core.fractal.check.step import Comparison, Replacement, drawn
from core.fractal.check.stops import LookUp
from core.fractal.engine.fractal import CLASSIC_ITERATIONS
from core.numbers import counted, digits, shorten

_MOST_BLOCKS_LISTED = 4
_MOST_RUNS_LISTED = 8
_MOST_UNREAD_LISTED = 3
_BEYOND_LUCK = 9  # no wrong program has the right count of this iteration or a later one


def verdict(diagnosis: Diagnosis) -> str:
    n, iterations = diagnosis.first_wrong, sorted({seen.iteration for seen in diagnosis.understood})
    if diagnosis.look_up and diagnosis.outcome is Outcome.LOOK_UP:
        return look_up_words(diagnosis.look_up)
    if diagnosis.outcome is Outcome.CANNOT_TELL:
        if diagnosis.unread:
            return f"Cannot tell: line {diagnosis.unread[-1].line} was not understood."
        return f"Cannot tell: {'it ends at the start' if iterations else 'no count or grid was found'}."
    if diagnosis.correct:
        return (
            f"Right: that is iteration {iterations[0]}." if len(iterations) == 1 else f"Right at {_spans(iterations)}."
        )
    if n is None:
        return "Your program stopped."
    if not _wrong(diagnosis):
        return f"Your program stopped in iteration {n}."
    if diagnosis.right_for is not None and len(iterations) == 1:
        return f"That is the right {_wrong(diagnosis)[0].kind} for iteration {diagnosis.right_for}, not for {n}."
    if diagnosis.step_is_known:
        return f"It first goes wrong at iteration {n}."
    if len(iterations) == 1:
        return f"That is not right for iteration {n}."
    return f"The first wrong {_wrong(diagnosis)[0].kind} is that of iteration {n}."


def understood_lines(diagnosis: Diagnosis) -> list[tuple[bool, str]]:
    """What was read, and whether it is right. Results of one kind and verdict are taken together."""
    lines = []
    for (kind, right), group in groupby(sorted(diagnosis.understood, key=_kind_order), lambda s: (s.kind, s.right)):
        lines.append((right, _run_words(kind, list(group), with_line=len(diagnosis.understood) > 1)))
    return lines[:_MOST_RUNS_LISTED]


def _run_words(kind: str, run: list[Understood], *, with_line: bool) -> str:
    first, last = run[0], run[-1]
    if len(run) == 1:
        words, where = f"Iteration {first.iteration}: {kind} {first.what}", f"line {first.line}"
    else:
        if all(seen.what == first.what for seen in run):
            what = f"of {first.what}"
        else:
            what = f"{first.what} {'and' if len(run) == 2 else 'to'} {last.what}"
        iterations = _spans(sorted({seen.iteration for seen in run})).capitalize()
        words, where = f"{iterations}: {kind}s {what}", f"from line {first.line}"
    return f"{words} ({where})" if with_line and first.line else words


def mistakes_heading(diagnosis: Diagnosis) -> str:
    several = len(diagnosis.mistakes) > 1
    return "Known mistakes that fit" if several else "A known mistake that fits"


def mistake_words(mistake: Mistake) -> str:
    if mistake.iteration == 0:
        return mistake.explanation
    return f"{mistake.explanation} It goes astray at iteration {mistake.iteration}."


def difference_words(diagnosis: Diagnosis) -> str:
    """For a blank grid, this is the right count."""
    cells = diagnosis.comparison.wrong_cells if diagnosis.comparison else None
    return "" if cells is None else f"It differs in {counted(int(cells.sum()), 'cell')}."


def unread_lines(diagnosis: Diagnosis) -> list[str]:
    """The last few: a program prints its answers last."""
    by_line = {unread.line: f"Line {unread.line}: {unread.why}" for unread in diagnosis.unread}
    return [*by_line.values()][-_MOST_UNREAD_LISTED:]


def notes(diagnosis: Diagnosis) -> list[str]:
    """What the evidence leaves open."""
    words, n = list(diagnosis.remarks), diagnosis.first_wrong
    if diagnosis.correct and diagnosis.understood and (end := diagnosis.understood[-1]).line:
        asked = min(CLASSIC_ITERATIONS, key=lambda k: abs(k - end.iteration))
        if asked != end.iteration and (end.kind == "count" or abs(asked - end.iteration) == 1):
            words.append(f"It ends at iteration {end.iteration}, and the puzzle asks for {asked}. The start is 0.")
    if n is None or not (wrong := _wrong(diagnosis)):
        return words
    if diagnosis.right_for is not None and len(diagnosis.understood) > 1:
        words.append(f"It is the right {wrong[0].kind} for iteration {diagnosis.right_for}.")
    if not diagnosis.replayed:
        words.append(f"Mistakes are replayed only up to iteration {MAX_REPLAYED} and 400 million cells.")
    elif not diagnosis.mistakes and not diagnosis.signs and diagnosis.right_for is None:
        words.append("None of the known mistakes gives your result.")
    if wrong[0].kind == "grid" and diagnosis.step_is_known and n and not diagnosis.signs and not diagnosis.mistakes:
        words.append(f"Print each block of iteration {n - 1} as it is cut, and the output that it gets.")
    return words


def grid_request(diagnosis: Diagnosis) -> str:
    """Which grids to print next, if the evidence is thin. None of them is in the log already."""
    n, wrong = diagnosis.first_wrong, _wrong(diagnosis)
    drawn_ones = {seen.iteration for seen in diagnosis.understood if seen.kind == "grid"}
    if diagnosis.outcome is Outcome.CANNOT_TELL:
        if drawn_ones - {0}:
            return ""
        return "Print a count as “iteration 5: N on”, or the grid after each iteration."
    if diagnosis.signs and not wrong and not drawn_ones and not diagnosis.look_up:
        return "Print the grid after each iteration to see how far it gets."
    if n is None or not wrong or (diagnosis.right_for or 0) >= _BEYOND_LUCK:
        return ""
    if n in drawn_ones and (diagnosis.step_is_known or diagnosis.mistakes or wrong[0].kind == "count"):
        return ""
    first = 0 if diagnosis.last_right is None else diagnosis.last_right + 1
    last = min(n, max([first + 6, *(mistake.iteration for mistake in diagnosis.mistakes)]))
    doubt = "The fault may lie in any step before this one." if n in drawn_ones else "A count alone is weak evidence."
    why = ("to find the step", "to be sure", "to tell these apart")[min(len(diagnosis.mistakes), 2)]
    wanted = [k for k in range(first, last + 1) if k not in drawn_ones]
    return f"{doubt} Print the grid at {_spans(wanted)} {why}." if wanted else ""


def look_up_words(found: LookUp) -> str:
    if found.match is None:
        return f"No rule matches “{found.block}” in any orientation."
    return f"“{found.block}” matches {found.match}, which writes “{found.match.rule.output}”."


def replacement_words(replacement: Replacement) -> str:
    origin, (x, y) = replacement.origin, replacement.origin.corner
    return f"At x {x}, y {y} you have “{replacement.found}”. {look_up_words(LookUp(origin.block, origin.match))}"


def right_counts_words(diagnosis: Diagnosis) -> str:
    """Only where they help: nothing explains the result, and the step is not known."""
    if not diagnosis.right_counts or diagnosis.signs or (diagnosis.step_is_known and diagnosis.comparison):
        return ""
    rows = [f"{k:>7}  {shorten(count, 60)}" for k, count in diagnosis.right_counts]
    return "\n".join(["Compare your counts with the right ones, by iteration:", *rows])


def diagnosis_text(diagnosis: Diagnosis) -> str:
    paragraphs = [verdict(diagnosis)]
    read = [f"{'right' if right else 'WRONG'}  {words}" for right, words in understood_lines(diagnosis)]
    if any(seen.line for seen in diagnosis.understood) or diagnosis.unread:
        paragraphs.append("\n".join([*read, *(f"?      {words}" for words in unread_lines(diagnosis))]))
    if diagnosis.mistakes:
        lines = [f"{mistake.id}: {mistake_words(mistake)}" for mistake in diagnosis.mistakes]
        paragraphs.append("\n".join([f"{mistakes_heading(diagnosis)}:", *lines]))
    paragraphs += [f"{sign.id}: {sign.seen} {sign.advice}" for sign in diagnosis.signs]
    if diagnosis.comparison and diagnosis.step_is_known:
        paragraphs.append(_side_by_side(diagnosis.comparison))
        paragraphs.append("\n".join(map(replacement_words, diagnosis.comparison.wrong[:_MOST_BLOCKS_LISTED])))
    else:
        paragraphs.append(difference_words(diagnosis))
    paragraphs += [*notes(diagnosis), right_counts_words(diagnosis)]
    if request := grid_request(diagnosis):
        paragraphs.append("\n".join([request, *(f"  {name:<12}{line}" for name, line in PRINT_LINES.items())]))
    return "\n\n".join(filter(None, paragraphs))


def diagnosis_json(diagnosis: Diagnosis) -> dict[str, Any]:
    last = diagnosis.understood[-1].iteration if diagnosis.understood else None
    report: dict[str, Any] = {
        "correct": diagnosis.correct,
        "verdict": diagnosis.outcome.value,
        "mistakes": [mistake.id for mistake in diagnosis.mistakes],
        "iteration": last if diagnosis.first_wrong is None else diagnosis.first_wrong,
        "replayed": diagnosis.replayed,
        "details": [{"id": m.id, "explanation": m.explanation, "astray_at": m.iteration} for m in diagnosis.mistakes],
        "first_wrong": diagnosis.first_wrong,
        "last_right": diagnosis.last_right,
        "signs": [sign.id for sign in diagnosis.signs],
        "sign_details": [sign._asdict() for sign in diagnosis.signs],
        "understood": [seen._asdict() for seen in diagnosis.understood],
        "unread": [{"line": unread.line, "why": unread.why} for unread in diagnosis.unread[-_MOST_RUNS_LISTED:]],
        "notes": [*unread_lines(diagnosis), *notes(diagnosis), *filter(None, [grid_request(diagnosis)])],
    }
    if grid_request(diagnosis):
        report["print_lines"] = PRINT_LINES
    if diagnosis.right_counts:
        report["right_counts"] = {str(k): digits(count) for k, count in diagnosis.right_counts}
    if diagnosis.right_for is not None:
        report["right_for_iteration"] = diagnosis.right_for
    if diagnosis.wrong_size:
        report["wrong_side"] = dict(zip(("width", "height", "side"), map(digits, diagnosis.wrong_size), strict=True))
    if (comparison := diagnosis.comparison) and comparison.wrong_cells is not None:
        report["wrong_cells"] = digits(int(comparison.wrong_cells.sum()))
        for origin, found in comparison.wrong[:1]:
            rule, (x, y) = origin.match.rule, origin.corner
            report["first_wrong_block"] = {"x": x, "y": y, "found": found, "expected": rule.output, "line": rule.line}
    if diagnosis.look_up:
        block, match = diagnosis.look_up
        report["look_up"] = {"block": block, "line": match and match.rule.line, "output": match and match.rule.output}
    return report


def _wrong(diagnosis: Diagnosis) -> list[Understood]:
    return sorted(
        (seen for seen in diagnosis.understood if not seen.right), key=lambda s: (s.iteration, _kind_order(s))
    )


def _kind_order(seen: Understood) -> int:
    return ("grid", "count").index(seen.kind)


def _spans(iterations: list[int]) -> str:
    """`iterations 0 to 5 and 18`."""
    if len(iterations) == 1:
        return f"iteration {iterations[0]}"
    parts: list[str] = []
    # Along a run of consecutive numbers, each is equally far from its place in the list.
    for _, pairs in groupby(enumerate(iterations), lambda pair: pair[1] - pair[0]):
        run = [str(n) for _, n in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    *others, last = parts if len(parts) <= _MOST_RUNS_LISTED else [*parts[:3], "…", parts[-1]]
    return f"iterations {', '.join(others)} and {last}" if others else f"iterations {last}"


def _side_by_side(comparison: Comparison) -> str:
    step = comparison.replacements[0].origin.output_side if comparison.replacements else 0

    def rows(title: str, pattern: str) -> list[str]:
        if not step:
            return [title, *pattern.split("/")]
        lines = [title]
        for y, row in enumerate(pattern.split("/")):
            if y and y % step == 0:
                lines.append("")
            lines.append(" ".join(row[x : x + step] for x in range(0, len(row), step)))
        return lines

    where = "" if comparison.corner == (0, 0) else " from x {}, y {}".format(*comparison.corner)
    theirs, right = rows("yours", drawn(comparison.theirs)), rows(f"right{where}", drawn(comparison.right))
    width = max(map(len, theirs)) + 4
    return "\n".join(f"  {a:<{width}}{b}".rstrip() for a, b in zip_longest(theirs, right, fillvalue=""))
