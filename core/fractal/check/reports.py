"""The fractal's results in words and as JSON."""

from typing import Any

from core.fractal.check.diagnosis import MAX_REPLAYED, Diagnosis, Difference
from core.numbers import counted, digits, shorten


def diagnosis_paragraphs(diagnosis: Diagnosis, *, show_counts: bool = True) -> list[str]:
    """The verdict first, then what explains it."""
    n = diagnosis.iteration
    if diagnosis.correct:
        return [f"Right: that is iteration {n}."]
    paragraphs = [f"That is not right for iteration {n}."]
    if diagnosis.wrong_size:
        width, height, side = diagnosis.wrong_size
        paragraphs = [
            f"The side is wrong: your grid is {width} × {height}, and iteration {n} has side {shorten(side)}."
        ]
    if diagnosis.right_for is not None:
        paragraphs.append(f"It is the right count for iteration {diagnosis.right_for}.")
    if diagnosis.difference:
        paragraphs.append(_difference_words(diagnosis.difference))
    if len(diagnosis.mistakes) > 1:
        paragraphs.append("Each of these mistakes gives exactly your result.")
    paragraphs += [f"{m.id}: {m.explanation} It goes astray at iteration {m.iteration}." for m in diagnosis.mistakes]
    if not diagnosis.replayed:
        paragraphs.append(
            f"Mistakes are replayed only up to iteration {MAX_REPLAYED} and 400 million cells, "
            "so only off-by-one was tried. Check an earlier iteration to learn more."
        )
    elif not diagnosis.mistakes:
        paragraphs.append("None of the known mistakes gives your result.")
    if diagnosis.right_counts and show_counts:
        rows = [f"{k:>7}  {shorten(count, 60)}" for k, count in diagnosis.right_counts]
        paragraphs.append("\n".join(["Compare your counts with the right ones, by iteration:", *rows]))
    return paragraphs


def diagnosis_json(diagnosis: Diagnosis) -> dict[str, Any]:
    report: dict[str, Any] = {
        "correct": diagnosis.correct,
        "mistakes": [mistake.id for mistake in diagnosis.mistakes],
        "iteration": diagnosis.iteration,
        "replayed": diagnosis.replayed,
        "details": [{"id": m.id, "explanation": m.explanation, "astray_at": m.iteration} for m in diagnosis.mistakes],
    }
    if diagnosis.right_counts:
        report["right_counts"] = {str(k): digits(count) for k, count in diagnosis.right_counts}
    if diagnosis.right_for is not None:
        report["right_for_iteration"] = diagnosis.right_for
    if diagnosis.wrong_size:
        report["wrong_side"] = dict(zip(("width", "height", "side"), map(digits, diagnosis.wrong_size), strict=True))
    if difference := diagnosis.difference:
        report["wrong_cells"] = digits(int(difference.cells.sum()))
        if origin := difference.origin:
            rule, (x, y) = origin.match.rule, origin.corner
            block = {"x": x, "y": y, "found": difference.found, "expected": rule.output, "line": rule.line}
            report["first_wrong_block"] = block
    return report


def _difference_words(difference: Difference) -> str:
    opening = f"It differs in {counted(int(difference.cells.sum()), 'cell')}."
    if (origin := difference.origin) is None:
        return f"{opening} Iteration 0 is the start, and the first wrong cell is at x, y = {difference.first}."
    (x, y), rule = origin.corner, origin.match.rule
    return (
        f"{opening} The first wrong block is at x {x}, y {y}, where you have “{difference.found}”. "
        f"The block “{origin.block}” of iteration {origin.iteration - 1} matches {origin.match}, "
        f"which writes “{rule.output}”."
    )
