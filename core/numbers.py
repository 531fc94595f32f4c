"""Whole numbers of any length, as people type and read them."""

import re
import unicodedata
from types import ModuleType

from core.errors import InputError, excerpt

# One dot is a decimal point as often as it is a separator, so dots count only from two on.
_INTEGER = re.compile(r"[0-9]+|[0-9]{1,3}([, _'’])[0-9]{3}(?:\1[0-9]{3})*|[0-9]{1,3}(?:\.[0-9]{3}){2,}")
_SHORT = 100


def parse_integer(text: str) -> int:
    """Reads `2606275`, `2,606,275` or `2 606 275`."""
    typed = unicodedata.normalize("NFKC", text).strip()
    if not _INTEGER.fullmatch(typed):
        raise InputError(f"{excerpt(typed)} is not a whole number from 0 up. Write it like 2606275 or 2,606,275.")
    bare = re.sub(r"[^0-9]", "", typed)
    return int(bare if len(bare) < _SHORT else _gmpy2().mpz(bare))


def digits(number: int) -> str:
    """Every digit. Python's own `str` refuses past 4,300 of them."""
    return str(number if abs(number) < 10**_SHORT else _gmpy2().mpz(number))


def shorten(number: int, longest: int = 15) -> str:
    """`2,606,275`, or `2.31 × 10^4771` past `longest` digits."""
    return f"{number:,}" if abs(number) < 10**longest else scientific(number)


def scientific(number: int, divisor: int = 1) -> str:
    """Three figures and a power of ten, however far outside the range of a float."""
    mantissa, exponent = f"{_gmpy2().mpfr(number) / _gmpy2().mpfr(divisor):.2e}".split("e")
    return f"{mantissa} × 10^{int(exponent)}"


def percent(part: int, whole: int, decimals: int = 1) -> str:
    """`54.5%`. A share that is not quite 0 never reads as 0%."""
    if 0 < part * 10 ** (decimals + 2) < whole:
        return f"{scientific(100 * part, whole)}%"
    return f"{part / whole:.{decimals}%}"


def counted(number: int, noun: str) -> str:
    """`1 swap`, `4 swaps`."""
    return f"{shorten(number)} {noun}{'' if number == 1 else 's'}"


def _gmpy2() -> ModuleType:
    """Loaded only for long numbers: the import takes longer than most commands do."""
    import gmpy2

    return gmpy2
