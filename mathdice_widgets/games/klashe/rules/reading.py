"""The marks that an answer can get, and how near a decimal is."""

from enum import StrEnum

from sympy import Rational, primefactors

from mathdice_widgets.maths.amounts import Amount

LONGEST_ANSWER = 30


class Mark(StrEnum):
    CORRECT = "correct"
    WRONG = "wrong"
    NEARLY = "nearly"
    """A decimal that was cut short or rounded too far. It is a miss, with its own hint."""
    UNREADABLE = "unreadable"
    """A slip of the finger, and no miss."""
    UNREDUCED = "unreduced"
    """Equal to the answer, where its lowest terms are wanted. It is no miss."""


def value_of(given: Amount) -> Rational:
    return Rational(given.top, given.bottom)


def is_close(given: Amount, answer: Rational) -> bool:
    """Whether it is a decimal that is out by less than one in its last place."""
    return bool(given.places and abs(value_of(given) - answer) * 10**given.places < 1)


def never_ends(answer: Rational) -> bool:
    """As a decimal."""
    return not set(primefactors(answer.q)) <= {2, 5}
