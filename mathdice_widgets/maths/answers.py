"""Read a child's answer to a question, and mark it."""

import re
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from mathdice_widgets.maths.amounts import read_amount, read_remainder, without_equals
from mathdice_widgets.maths.equations.notation import plain
from mathdice_widgets.maths.questions import (
    COMPARE,
    RELATION_OF,
    SAME,
    Exact,
    Question,
    quotient,
    simplest,
)
from mathdice_widgets.reasons import Reason

LONGEST_ANSWER = 30
QUOTIENT_KEYS = "./ r"
"""A quotient that isn't whole may be a decimal, a fraction, a mixed number, or have a remainder."""

_RELATIONS = {sign: value for value, sign in RELATION_OF.items()}
_HOW_TO_WRITE = {
    "": "write_number",
    "fractions": "write_fraction",
    "signed": "write_signed",
    "decimals": "write_decimal",
    "percent": "write_decimal",
}


class Mark(StrEnum):
    CORRECT = "correct"
    WRONG = "wrong"
    NEARLY = "nearly"
    """A decimal that was cut short or rounded too far. It is a miss, with its own hint."""
    UNREADABLE = "unreadable"
    """A slip of the finger, which doesn't count as a miss."""
    UNREDUCED = "unreduced"
    """Equal to the answer, but not in the lowest terms that were asked for. It isn't a miss."""

    @property
    def is_miss(self) -> bool:
        return self in (Mark.WRONG, Mark.NEARLY)


def keys_for(question: Question) -> str:
    """The keys that its answer may need besides digits: its kind's, and any more that it takes."""
    usual, solution = _keys_of_its_kind(question), plain(question.solution)
    needed = "/ " * ("/" in solution) + "." * ("." in solution) + "-" * ("-" in solution)
    return "".join(dict.fromkeys(usual + needed))


def _keys_of_its_kind(question: Question) -> str:
    """They don't give the answer away."""
    if question.sign == COMPARE:
        return "<=>"
    if question.sign == SAME:
        return ""
    if question.numbers == "fractions":
        return "/ "
    if question.has_remainder:
        return "r"
    if question.answers_in_decimals:
        keys = "./ " if simplest(question.answer, decimal=True).is_fraction else "."
        return keys + "-" * (min(question.a, question.b) < 0)
    if _is_a_division(question) and question.a % question.b:
        return "./"
    return "-" * (question.numbers == "signed")


def read_answer(question: Question, text: str) -> Exact | None:
    """The value that a child gave. None if the text isn't one that this question could have.

    >>> [read_answer(Question(7, "/", 2), text) for text in ("3,5", "3 r 1", "4", "four")]
    [Fraction(7, 2), Fraction(7, 2), 4, None]
    """
    if question.sign == COMPARE:
        return _RELATIONS.get(plain(text).strip())
    if parts := read_remainder(text):
        fits = _is_a_division(question) and parts[1] < question.b
        return parts[0] + quotient(parts[1], question.b) if fits else None
    amount = read_amount(text)
    return quotient(amount.top, amount.bottom) if amount else None


@lru_cache(maxsize=4096)
def mark(text: str, question: Question, lowest_terms: bool = False) -> Mark:
    """A quotient of whole numbers that never ends may be rounded to two places or more."""
    if len(text) > LONGEST_ANSWER or repeats(text, question):
        return Mark.UNREADABLE
    given, answer, amount = read_answer(question, text), question.answer, read_amount(text)
    if given is None:
        return Mark.WRONG if read_remainder(text) and not question.numbers else Mark.UNREADABLE
    if not amount:
        return Mark.CORRECT if given == answer else Mark.WRONG
    if given == answer:
        lowest = amount.lowest and not (question.numbers == "fractions" and amount.places)
        return Mark.UNREDUCED if lowest_terms and not lowest else Mark.CORRECT
    error = abs(given - answer) * 10**amount.places
    rounded = amount.places >= 2 and simplest(answer, decimal=True).is_fraction
    if question.numbers:
        return Mark.NEARLY if rounded and error < 1 else Mark.WRONG
    if rounded and error < Fraction(1, 2):
        return Mark.CORRECT
    return Mark.NEARLY if amount.places and error < 1 else Mark.WRONG


def repeats(text: str, question: Question) -> bool:
    """Whether it only gives the question back. 7/2 does answer 7 ÷ 2, but 8/2 doesn't 8 ÷ 2."""
    if question.sign == "/" and not question.gap and plain(text) == plain(question.solution):
        return False
    if _is_a_division(question) and question.a % question.b:
        return False
    typed, asked = (
        re.sub(r"[\s()]", "", plain(one)) for one in (without_equals(text), question.shown())
    )
    return typed == asked


def advice(text: str, question: Question, given: Mark) -> Reason | None:
    """What to tell a child about the way that they wrote their answer, if that is the trouble."""
    if given is Mark.UNREDUCED:
        return Reason("now_lowest_terms")
    if given is Mark.NEARLY:
        return Reason("hint_not_exact" if question.numbers else "hint_decimal")
    if given is not Mark.UNREADABLE:
        return None
    if repeats(text, question):
        return Reason("question_again")
    if question.sign == COMPARE:
        return Reason("write_relation")
    if question.sign == SAME:
        return Reason("write_number")
    return Reason("write_quotient" if _is_a_division(question) else _HOW_TO_WRITE[question.numbers])


def entry(text: str, question: Question) -> str:
    """A question with a child's answer in its gap, as the gradebook shows it.

    Past the whole numbers only an equation is kept, so for an unreadable answer it is "".

    >>> entry("= 54", Question(7, "*", 8)), entry("1¼", Question.of("1/2", "+", "3/4"))
    ('7 × 8 = 54', '1/2+3/4=5/4')
    """
    if not question.numbers and question.sign != COMPARE:
        return question.shown(without_equals(text))
    if (given := read_answer(question, text)) is None or repeats(text, question):
        return ""
    if amount := read_amount(text):
        return f"{question}={amount.spelt}"
    return str(question).replace("?", question.written(given))


def slip(question: Question) -> str:
    """A wrong answer, for a robot to give."""
    answer = question.answer
    return question.written((-answer or 1) if question.sign == COMPARE else answer + 1)


def _is_a_division(question: Question) -> bool:
    return question.sign == "/" and not question.numbers and not question.gap
