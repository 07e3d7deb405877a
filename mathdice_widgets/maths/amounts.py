"""Read a number as a person writes it: 1 1/4, 1¼, 1 and 1/4, 1 000 or 02,94.

Nothing here needs SymPy.
"""

import math
import re
import unicodedata
from typing import NamedTuple

from mathdice_widgets.maths.numerals import plain_digits

_AND = "and|und|et|y|con|&"
_UNSIGNED = (
    rf"(?:(?P<whole>\d+)(?P<join> | ?(?:\+|{_AND}) ?))?(?P<top>\d+) ?[/⁄] ?(?P<bottom>\d+)"
    r"|(?P<digits>[1-9]\d{0,2}(?P<gap>[ .,])\d{3}(?:(?P=gap)\d{3})*|\d*)"
    r"(?:(?P<point>[.,])(?P<places>\d*))?"
)
_AMOUNT = re.compile(rf"(?:(?P<sign>[-+]) ?)?(?:{_UNSIGNED})", re.ASCII)
# In a calculation + adds, so it is no part of a number there.
_IN_A_CALCULATION = re.compile(
    rf"(?<![\d.,/⁄^])(?:\d+(?: | ?(?:{_AND}) ?)\d+ ?[/⁄] ?\d+"
    r"|[1-9]\d{0,2}(?: \d{3})+(?![/⁄])|0\d+)(?!\d)",
    re.ASCII | re.IGNORECASE,
)
_SMALL_FRACTION = re.compile("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[/⁄∕][₀-₉]+")
_SIGNS = str.maketrans("∕／−–➖－＋٫", "//----+.")
_EQUALS = re.compile(r"^[\s\u200e\u200f]*[=＝🟰]\ufe0f?")
_BRACKETED = re.compile(r"^[(（] ?(.*?) ?[)）]$")
_CURRENCY = re.compile(r"[$£€] ?(?=[.\d])|(?<=\d) ?[$£€]")
_CENTS = re.compile(r"(?<![\d.,])(\d{1,9}) ?¢")
_REMAINDER = re.compile(r"(\d+) ?(?:r|rem|remainder|rest[eo]?)\.? ?(\d+)", re.ASCII)


class Amount(NamedTuple):
    top: int
    bottom: int
    spelt: str
    """As the parser of equations reads it, so 1 1/2 is 3/2."""
    places: int = 0
    """After a decimal point."""
    lowest: bool = True
    """False for a fraction that could be written more simply."""
    as_sum: str = ""
    """A mixed number with the digits that it was written in, as in 1+1/2."""


def read_amount(text: str) -> Amount | None:
    """None unless all of it is one number. A lone dot or comma is a decimal point.

    >>> [read_amount(text).spelt for text in ("1 2/4", "1+1/4", "1¼", ",50", "(−07)", "1 000")]
    ['6/4', '5/4', '5/4', '0.50', '-7', '1000']
    """
    found = _AMOUNT.fullmatch(_BRACKETED.sub(r"\1", _answer(text)))
    if not (found and any(map(str.isdigit, found[0]))):
        return None
    return _fraction(found) if found["top"] else _decimal(found)


def read_remainder(text: str) -> tuple[int, int] | None:
    """The quotient and what is left over, as in 3 r 1 or 3 reste 1."""
    found = _REMAINDER.fullmatch(_answer(text))
    return (int(found[1]), int(found[2])) if found else None


def with_plain_amounts(calculation: str) -> str:
    """Respell the numbers that the parser of equations would refuse.

    >>> with_plain_amounts("1 1/2 × 1 000 − ½ = 01499.5")
    '(3⁄2) × 1000 − 1⁄2 = 1499.5'
    """

    def respelt(found: re.Match[str]) -> str:
        if not (amount := read_amount(found[0])):
            return found[0]
        return f"({amount.spelt.replace('/', '⁄')})" if amount.as_sum else amount.spelt

    return _IN_A_CALCULATION.sub(respelt, with_full_fractions(calculation))


def without_money(text: str) -> str:
    """Cents become hundredths only beside a larger unit.

    >>> without_money("$1.25 − 45¢"), without_money("45¢ + 30¢")
    ('1.25 − 0.45', '45 + 30')
    """
    bare, units = _CURRENCY.subn("", text)
    return _CENTS.sub(
        lambda cents: "{}.{:02}".format(*divmod(int(cents[1]), 100)) if units else cents[1], bare
    )


def without_equals(text: str) -> str:
    """An answer may follow an equals sign of its own."""
    return _EQUALS.sub("", text).strip()


def _answer(text: str) -> str:
    return with_full_fractions(without_equals(text)).translate(_SIGNS).lower()


def with_full_fractions(text: str) -> str:
    """Spell ½ as 1⁄2. A raised digit that is no fraction's top stays, so 2² is never 22."""

    def full_size(small: re.Match[str]) -> str:
        return " " + re.sub(r"\D", "⁄", unicodedata.normalize("NFKC", small[0]))

    return " ".join(_SMALL_FRACTION.sub(full_size, plain_digits(text)).split())


def _fraction(found: re.Match[str]) -> Amount | None:
    whole, top, bottom = (int(found[part] or 0) for part in ("whole", "top", "bottom"))
    negative, mixed = found["sign"] == "-", bool(found["whole"])
    # −1 + 1/4 and 1 + 5/4 are sums that are still to be worked out.
    if not bottom or (mixed and "+" in found["join"] and (negative or top >= bottom)):
        return None
    lowest = math.gcd(top, bottom) == 1 < bottom and (not mixed or (whole > 0 and top < bottom))
    as_sum = f"-{whole}-{top}/{bottom}" if negative else f"{whole}+{top}/{bottom}"
    top = (whole * bottom + top) * (-1 if negative else 1)
    return Amount(top, bottom, f"{top}/{bottom}", 0, lowest, as_sum * mixed)


def _decimal(found: re.Match[str]) -> Amount | None:
    digits, gap, places = found["digits"], found["gap"], found["places"] or ""
    if gap and gap == found["point"]:
        return None
    if gap in (".", ",") and digits.count(gap) == 1 and not found["point"]:
        digits, places = digits.split(gap)
    whole = int(re.sub(r"\D", "", digits) or 0)
    top = int(f"{whole}{places}") * (-1 if found["sign"] == "-" else 1)
    spelt = "-" * (top < 0) + f"{whole}.{places}".rstrip(".")
    return Amount(top, 10 ** len(places), spelt, len(places))
