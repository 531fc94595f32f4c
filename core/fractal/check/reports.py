"""A diagnosis in words and as JSON."""

from itertools import groupby, zip_longest
from typing import Any

from core.fractal.check.diagnosis import Diagnosis, Understood
from core.fractal.check.mistakes import MAX_REPLAYED, Mistake
from core.fractal.check.placing.doubts import CERTAIN
from core.fractal.check.step import Comparison, Replacement, drawn
from core.fractal.check.stops import LookUp
from core.fractal.engine.fractal import CLASSIC_ITERATIONS
from core.numbers import counted, digits, shorten

_MOST_BLOCKS_LISTED = 4
_MOST_RUNS_LISTED = 8


def verdict(diagnosis: Diagnosis) -> str:
    n, iterations = diagnosis.first_wrong, sorted({seen.iteration for seen in diagnosis.understood})
    if diagnosis.look_up and not iterations and not diagnosis.signs:
        return look_up_words(diagnosis.look_up)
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
        run = list(group)
        where = f" (line {run[0].line})" if run[0].line and len(diagnosis.understood) > 1 else ""
        if len(run) == 1:
            lines.append((right, f"Iteration {run[0].iteration}: {kind} {run[0].what}{where}"))
        else:
            iterations = _spans(sorted({seen.iteration for seen in run})).capitalize()
            what = f"{run[0].what}{' and' if len(run) == 2 else ' to'} {run[-1].what}"
            what = f"of {run[0].what}" if len({seen.what for seen in run}) == 1 else what
            lines.append((right, f"{iterations}: {kind}s {what}{where.replace('(', '(from ')}"))
    return lines[:_MOST_RUNS_LISTED]


def mistakes_heading(diagnosis: Diagnosis) -> str:
    several = len(diagnosis.mistakes) > 1
    return "Known mistakes that fit" if several else "A known mistake that fits"


def mistake_words(mistake: Mistake) -> str:
    return f"{mistake.explanation} It goes astray at iteration {mistake.iteration}."


def difference_words(diagnosis: Diagnosis) -> str:
    cells = diagnosis.comparison.wrong_cells if diagnosis.comparison else None
    return "" if cells is None else f"It differs in {counted(int(cells.sum()), 'cell')}."


def closing_words(diagnosis: Diagnosis) -> list[str]:
    """What the evidence leaves open, and what to print next."""
    words, n = list(diagnosis.remarks), diagnosis.first_wrong
    if diagnosis.correct and diagnosis.understood and (end := diagnosis.understood[-1]).line:
        is_alone = len(diagnosis.understood) == 1 and end.kind == "count"
        asked = min(CLASSIC_ITERATIONS, key=lambda k: abs(k - end.iteration))
        if asked != end.iteration and (is_alone or abs(asked - end.iteration) == 1):
            words.append(f"It ends at iteration {end.iteration}, and the puzzle asks for {asked}. The start is 0.")
    if n is None or not (wrong := _wrong(diagnosis)):
        return words
    if diagnosis.right_for is not None and len(diagnosis.understood) > 1:
        words.append(f"It is the right {wrong[0].kind} for iteration {diagnosis.right_for}.")
    if not diagnosis.replayed:
        words.append(f"Mistakes are replayed only up to iteration {MAX_REPLAYED} and 400 million cells.")
    elif not diagnosis.mistakes and not diagnosis.signs and diagnosis.right_for is None:
        words.append("None of the known mistakes gives your result.")
    has_grid = any(seen.kind == "grid" and seen.iteration == n for seen in diagnosis.understood)
    if has_grid and diagnosis.step_is_known and not diagnosis.signs and not diagnosis.mistakes:
        words.append(f"Print each block of iteration {n - 1} as it is cut, and the output that it gets.")
    if has_grid and (diagnosis.step_is_known or diagnosis.right_for is not None or wrong[0].kind == "count"):
        return words
    if (diagnosis.right_for or 0) >= CERTAIN:
        return words
    first = 0 if diagnosis.last_right is None else diagnosis.last_right + 1
    last = min(n, max([first + 6, *(mistake.iteration for mistake in diagnosis.mistakes)]))
    doubt = "The fault may lie in any step before this one." if has_grid else "A count alone is weak evidence."
    why = "to tell these apart" if len(diagnosis.mistakes) > 1 else "to find the step"
    return [*words, f"{doubt} Print the grid at {_spans(list(range(first, last + 1)))} {why}."]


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
    if any(seen.line for seen in diagnosis.understood):
        paragraphs.append(
            "\n".join(f"{'right' if right else 'WRONG'}  {words}" for right, words in understood_lines(diagnosis))
        )
    paragraphs += [f"{sign.id}: {sign.seen} {sign.advice}" for sign in diagnosis.signs]
    if diagnosis.comparison and diagnosis.step_is_known:
        paragraphs.append(_side_by_side(diagnosis.comparison))
        paragraphs.append("\n".join(map(replacement_words, diagnosis.comparison.wrong[:_MOST_BLOCKS_LISTED])))
    else:
        paragraphs.append(difference_words(diagnosis))
    if diagnosis.mistakes:
        lines = [f"{mistake.id}: {mistake_words(mistake)}" for mistake in diagnosis.mistakes]
        paragraphs.append("\n".join([f"{mistakes_heading(diagnosis)}:", *lines]))
    return "\n\n".join(filter(None, [*paragraphs, *closing_words(diagnosis), right_counts_words(diagnosis)]))


def diagnosis_json(diagnosis: Diagnosis) -> dict[str, Any]:
    last = diagnosis.understood[-1].iteration if diagnosis.understood else None
    report: dict[str, Any] = {
        "correct": diagnosis.correct,
        "mistakes": [mistake.id for mistake in diagnosis.mistakes],
        "iteration": last if diagnosis.first_wrong is None else diagnosis.first_wrong,
        "replayed": diagnosis.replayed,
        "details": [{"id": m.id, "explanation": m.explanation, "astray_at": m.iteration} for m in diagnosis.mistakes],
        "first_wrong": diagnosis.first_wrong,
        "last_right": diagnosis.last_right,
        "signs": [sign.id for sign in diagnosis.signs],
        "sign_details": [sign._asdict() for sign in diagnosis.signs],
        "understood": [seen._asdict() for seen in diagnosis.understood],
        "notes": closing_words(diagnosis),
    }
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
    return ("grid", "count", "side").index(seen.kind)


def _spans(iterations: list[int]) -> str:
    """`iterations 0 to 5 and 18`."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(iterations), lambda pair: pair[1] - pair[0])]
    parts = [part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run))]
    *others, last = parts if len(parts) <= _MOST_RUNS_LISTED else [*parts[:3], "…", parts[-1]]
    return f"iteration{'s' * (len(iterations) > 1)} {', '.join(others)}{' and ' * bool(others)}{last}"


def _side_by_side(comparison: Comparison) -> str:
    step = comparison.replacements[0].origin.output_side if comparison.replacements else 0

    def rows(title: str, pattern: str) -> list[str]:
        lines = [title]
        for y, row in enumerate(pattern.split("/")):
            lines += [""] * bool(step and y and y % step == 0)
            lines.append(" ".join(row[x : x + step] for x in range(0, len(row), step)) if step else row)
        return lines

    where = "" if comparison.corner == (0, 0) else " from x {}, y {}".format(*comparison.corner)
    theirs, right = rows("yours", drawn(comparison.theirs)), rows(f"right{where}", drawn(comparison.right))
    width = max(map(len, theirs)) + 4
    return "\n".join(f"  {a:<{width}}{b}".rstrip() for a, b in zip_longest(theirs, right, fillvalue=""))
