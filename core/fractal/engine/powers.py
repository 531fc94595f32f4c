"""Exact powers of a small integer matrix, with entries of up to millions of digits."""

from itertools import combinations_with_replacement
from operator import mul

import numpy as np
from numpy.typing import NDArray

Exact = NDArray[np.object_]

_SMALL_EXPONENT = 64


def matrix_power(matrix: Exact, exponent: int) -> Exact:
    if exponent <= _SMALL_EXPONENT:
        return np.linalg.matrix_power(matrix, exponent)
    # By Cayley–Hamilton, x^k may be reduced modulo the characteristic polynomial. Squaring that
    # remainder takes a tenth of the huge multiplications that squaring the matrix would.
    remainder = _power_of_x(exponent, _characteristic(matrix))
    low_powers = np.stack([np.linalg.matrix_power(matrix, k) for k in range(len(matrix))], axis=-1).tolist()
    return np.array([[int(sum(map(mul, remainder, entry))) for entry in row] for row in low_powers], object)


def _characteristic(matrix: Exact) -> list[int]:
    """Coefficients from x^0 up, without the leading 1 (Faddeev–LeVerrier)."""
    product = identity = np.identity(len(matrix), object)
    coefficients = []
    for k in range(1, len(matrix) + 1):
        product = matrix @ product
        coefficients.append(-product.trace() // k)
        product = product + coefficients[-1] * identity
    return coefficients[::-1]


def _power_of_x(exponent: int, modulus: list[int]) -> list[int]:
    # In lists, because numpy would turn gmpy2's integers back into Python's slow ones.
    from gmpy2 import mpz

    degree = len(modulus)
    remainder = [mpz(1)]
    for bit in map(int, f"{exponent:b}"):
        square = [mpz(0)] * (2 * degree)
        for (i, one), (j, other) in combinations_with_replacement(enumerate(remainder), 2):
            square[i + j + bit] += one * other * (1 if i == j else 2)
        while len(square) > degree:
            top = square.pop()
            square[-degree:] = [term - factor * top for term, factor in zip(square[-degree:], modulus, strict=True)]
        remainder = square
    return remainder
