import pytest

from core.errors import InputError
from core.numbers import digits, parse_integer, shorten


@pytest.mark.parametrize(
    "text", ["2606275", "2,606,275", "2 606 275", "2\u202f606\u202f275", " 2_606_275\n", "2.606.275", "2'606'275"]
)
def test_numbers_as_typed(text):
    assert parse_integer(text) == 2606275


@pytest.mark.parametrize("text", ["", "1.234", "12,34", "-5", "1e6", "1,000 000", "five"])
def test_doubtful_numbers_are_refused(text):
    with pytest.raises(InputError):
        parse_integer(text)


def test_numbers_past_pythons_limit():
    number = 231 * 10**4769 + 7
    assert (parse_integer(digits(number)), shorten(number), shorten(2606275)) == (number, "2.31 × 10^4771", "2,606,275")
