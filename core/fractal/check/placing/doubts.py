"""A wrong result accuses a program only if no innocent reading explains it."""

from math import log

from core.fractal.check.placing.results import Result, Trust
from core.fractal.check.placing.series import is_count_like
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal

_TELLING, CERTAIN = 5, 9  # from these iterations on, a wrong program seldom and never has the right count
_MANY = 20


def doubtful(fractal: Fractal, results: list[Result], *, crashed: bool) -> list[Result]:
    """The results that may well be something else than they were taken for."""
    right = {result for result in results if result.is_right(fractal)}
    wrong = [result for result in results if result not in right]
    evidence = [result for result in right if result.side is None and result.pieces == 1]
    counted = {result.iteration for result in evidence if result.count is not None}
    last = max((result.iteration for result in evidence), default=-1)
    # A small count may be right by chance, unless it is given as an answer.
    proofs = [r for r in evidence if r.iteration >= CERTAIN or r.trust != Trust.ALIKE]
    proven = max((result.iteration for result in proofs if result.iteration >= _TELLING), default=-1)
    # The count of a wrong grid proves nothing for it.
    drawn = {result.cells_on for result in wrong if result.cells is not None}
    certain = max((r.iteration for r in proofs if r.iteration >= CERTAIN or r.cells_on not in drawn), default=-1)

    # A program has one count for an iteration: the surest, and of equals the least wrong.
    rivals = sorted((r for r in wrong if r.count is not None), key=lambda r: (r.trust, -_error(fractal, r)))
    surest = {result.iteration: result for result in rivals}

    # Right grids say nothing for the counts beside them, so a series of those stands or falls as one.
    series_end = max((result.iteration for result in wrong if result.trust == Trust.ALIKE), default=-1)
    series_stands = series_end >= proven > max(counted, default=-1)

    def is_doubtful(result: Result) -> bool:
        n = result.iteration
        if result.count is None:
            is_oblong = result.ragged or len({*(result.size or ())}) > 1
            is_stated = result.cells is None or result.pieces > 1  # such a program may count right at 5 by chance
            is_odd = result.pieces > 1 or result.size != (fractal.side(n),) * 2
            return (is_oblong and last >= max(n, _TELLING)) or (is_odd and certain >= max(n, _TELLING + is_stated))
        if result.trust == Trust.FIRM or (len(results) == 1 and result.trust > Trust.UNKNOWN):
            return False
        if (
            n in counted
            or (n < proven and not (result.trust == Trust.ALIKE and series_stands))
            or result.count != surest[n].count
        ):
            return True
        if result.trust >= Trust.ALIKE:
            return False
        is_answer = n in CLASSIC_ITERATIONS and is_count_like(fractal, n, result.count)
        return not is_answer or (result.trust == Trust.UNKNOWN and (crashed or last >= _TELLING))

    left_out = list(filter(is_doubtful, wrong))
    # Among numbers that are not understood, a small one may be a right count by chance. Among many, so may an answer.
    small = CERTAIN if len(left_out) > _MANY else _TELLING
    lucky = [r for r in results[:-1] if r in right and r.trust <= Trust.STRAY and r.iteration < small]
    return lucky + left_out if left_out else []


def _error(fractal: Fractal, result: Result) -> float:
    """By ratio, from the count of its iteration or of one beside it."""
    near = (n for n in range(max(result.iteration - 1, 0), result.iteration + 2) if fractal.reaches(n))
    return min((abs(log(fractal.count(n) + 1) - log((result.count or 0) + 1)) for n in near), default=0)
