"""Reading a grid as people's programs print it."""

import re
import unicodedata

import numpy as np

from core.errors import InputError, excerpt
from core.files import MEGABYTE, check_size
from core.fractal.rules.patterns import Cells
from core.kinds import check_kind

MAX_GRID_BYTES = 128 * MEGABYTE

_NUMPY_WORDS = re.compile(
    r"\b(?:np\.|numpy\.)?(?:array|u?int\d+|float\d+|str_)\(|\bnp\.|,\s*(?:dtype=[\w'<|]+|shape=\([\d, ]*\))"
)
_INNERMOST_LIST = re.compile(r"\[([^\[\]]*+)\]")
_QUOTED = re.compile(r"""["']([^"'\n]*+)["']""")
_SEPARATORS = str.maketrans("", "", " \t\r\n,;|'\"()_\ufeff\u200b")
_AS_DIGITS = str.maketrans("#.", "10")


def parse_grid(text: str) -> Cells:
    """Takes `#.` or `10`; rows by line or `/`; nested lists; numpy's printing of ints, floats and booleans."""
    check_size(text, MAX_GRID_BYTES)
    try:
        return _read(re.sub("[‘’“”]", "'", unicodedata.normalize("NFKC", text)))
    except InputError:
        check_kind(text[:MEGABYTE], "grid")
        raise


def _read(text: str) -> Cells:
    if "(" in text or "np." in text:
        text = _NUMPY_WORDS.sub("", text)
    for word, digit in (("True", "1"), ("False", "0"), ("true", "1"), ("false", "0"), ("TRUE", "1"), ("FALSE", "0")):
        text = text.replace(word, digit)
    printed = [row for row in _rows(text) if row.strip(" \t,;\"'")]
    rows = [_digits(row) for row in printed]
    # Titles and totals around the grid are passed over, but nothing inside it, and no row with a mere slip in it.
    inside = [k for k, row in enumerate(rows) if _is_mostly_cells(row)]
    if not inside:
        raise InputError("There is no grid in it. Give rows of # and . or of 1 and 0.")
    first, end = inside[0], inside[-1] + 1
    for k in range(first, end):
        where = f"Row {k - first + 1} of the grid, {excerpt(printed[k].strip(), 30)},"
        if stray := rows[k].strip("01"):
            raise InputError(f"{where} has {excerpt(stray[0])} in it, which is not a cell.")
        if len(rows[k]) != len(rows[first]):
            raise InputError(f"{where} has {len(rows[k])} cells, and the first row has {len(rows[first])}.")
    return np.frombuffer("".join(rows[first:end]).encode(), np.uint8).reshape(end - first, -1) - np.uint8(ord("0"))


def _rows(text: str) -> list[str]:
    if re.match(r"\s*[\[(]\s*\(", text):
        text = text.replace("(", "[").replace(")", "]")
    lists = _INNERMOST_LIST.findall(text)
    if not any(_is_mostly_cells(_digits(row)) for row in lists):
        return text.replace("/", "\n").splitlines()
    body = text[text.index("[") : text.rindex("]")]
    if "..." in body and "..." in _QUOTED.sub("", body) and re.search(r"[01'\"]", body):
        raise _shortened()
    if len(lists) == 1 and (strings := _QUOTED.findall(lists[0])):
        return strings
    return lists


def _is_mostly_cells(digits: str) -> bool:
    return 2 * (digits.count("0") + digits.count("1")) > len(digits)


def _digits(row: str) -> str:
    """A row as 0s and 1s, with anything that is no cell left in."""
    if "#" not in row and ("0" in row or "1" in row):
        if "..." in row and not re.search("[A-Za-z]", row):
            raise _shortened()
        return (re.sub(r"(?<=[01])\.0*(?:e\+00)?", "", row) if "." in row else row).translate(_SEPARATORS)
    return row.replace("0", "o").replace("1", "l").translate(_SEPARATORS).translate(_AS_DIGITS)


def _shortened() -> InputError:
    return InputError(
        "numpy has shortened this grid with “...”, so cells are missing. "
        "Print it again after np.set_printoptions(threshold=sys.maxsize)."
    )
