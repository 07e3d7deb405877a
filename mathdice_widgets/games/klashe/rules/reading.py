"""Read the number that a child has typed."""

import math
import re
import unicodedata
from enum import StrEnum
from typing import NamedTuple

from sympy import Rational, primefactors

from mathdice_widgets.maths.numerals import plain_digits

LONGEST_ANSWER = 30

_DECIMAL = re.compile(r"(-?\d*)(?:[.,](\d*))?", re.ASCII)
_FRACTION = re.compile(r"(-?)(?:(\d+) )?(\d+) ?/ ?(\d+)", re.ASCII)
_EQUALS = re.compile(r"^[\s\u200e\u200f]*[=＝🟰]\ufe0f?")
_SIGNS = str.maketrans("⁄∕−–➖٫", "//---.")


class Mark(StrEnum):
    CORRECT = "correct"
    WRONG = "wrong"
    NEARLY = "nearly"
    """A decimal that was cut short or rounded too far. It is a miss, with its own hint."""
    UNREADABLE = "unreadable"
    """A slip of the finger, and no miss."""
    UNREDUCED = "unreduced"
    """Equal to the answer, where its lowest terms are wanted. It is no miss."""


class Given(NamedTuple):
    value: Rational
    spelt: str
    """As the parser of equations reads it, so 1 1/2 is 3/2."""
    places: int = 0
    """After a decimal point."""
    lowest: bool = True
    """False for a fraction that could be written more simply."""

    def is_close_to(self, answer: Rational) -> bool:
        """Whether it is a decimal that is out by less than one in its last place."""
        return bool(self.places and abs(self.value - answer) * 10**self.places < 1)


def read_number(text: str) -> Given | None:
    """For text that is `tidy`.

    >>> [read_number(text).spelt for text in ("1 2/4", ",50", "-07")]
    ['6/4', '0.50', '-7']
    """
    if (match := _FRACTION.fullmatch(text)) and int(match[4]):
        whole, top, bottom = (int(part or 0) for part in match.groups()[1:])
        lowest = math.gcd(top, bottom) == 1 < bottom and (
            not match[2] or (whole > 0 and top < bottom)
        )
        top = (whole * bottom + top) * (-1 if match[1] else 1)
        return Given(Rational(top, bottom), f"{top}/{bottom}", lowest=lowest)
    if (match := _DECIMAL.fullmatch(text)) and any(map(str.isdigit, text)):
        before, places = match[1], match[2] or ""
        value = Rational(int(before + places), 10 ** len(places))
        spelt = "-" * (value.p < 0) + str(int(before.lstrip("-") or 0)) + f".{places}".rstrip(".")
        return Given(value, spelt, len(places))
    return None


def never_ends(answer: Rational) -> bool:
    """As a decimal."""
    return not set(primefactors(answer.q)) <= {2, 5}


def tidy(text: str) -> str:
    """Full-width forms and ½ in plain characters. A raised digit stays, and so is unreadable."""

    def plain(character: str) -> str:
        kind = unicodedata.decomposition(character)
        spelt = unicodedata.normalize("NFKC", character)
        return f" {spelt}" if "<fraction>" in kind else spelt if "<wide>" in kind else character

    text = "".join(map(plain, plain_digits(text))).translate(_SIGNS)
    return " ".join(without_equals(text).lower().split())


def without_equals(text: str) -> str:
    """An answer may follow an equals sign of its own."""
    return _EQUALS.sub("", text).strip()
