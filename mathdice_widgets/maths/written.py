"""Which questions need written working, and how each is set out on squared paper."""

from msgspec import Struct

from mathdice_widgets.maths.questions import OF, Form, Numeral, Question

_TABLES = 12
_EASY_PERCENTAGES = (1, 10, 25, 50, 100)
_PRINTED = {"+": "+", "-": "−", "*": "×"}


class SetOut(Struct, frozen=True):
    """A calculation in squares. With no rows, the question is written along a line."""

    rows: list[list[str]]
    """A decimal point shares the square of the digit before it."""
    divisor: int = 0
    """How many squares come before the bracket of a division."""


def needs_working(question: Question) -> bool:
    """Whether a child is expected to write something down on the way to the answer.

    >>> [needs_working(Question(a, "+", 25)) for a in (38, 3000, 478)]
    [False, False, True]
    """
    left, sign, right = question.left, question.sign, question.right
    if question.gap or sign not in ("+", "-", "*", "/", OF):
        return False
    if left.form is Form.PERCENT:
        return left.top not in _EASY_PERCENTAGES
    if sign == OF:
        return _core(right) > _TABLES * left.bottom
    if question.numbers == "fractions":
        unlike = left.is_fraction and right.is_fraction and left.bottom != right.bottom
        return Form.MIXED in (left.form, right.form) or sign == "/" or (unlike and sign != "*")
    a, b = _core(left), _core(right)
    if sign == "/":
        return b > 1 and (a >= (_TABLES + 1) * b or min(a, b) > _TABLES)
    small, large = sorted((a, b))
    if sign == "*":
        return small > 1 and large > _TABLES
    return (small >= 10 and large >= 100) or (sign == "-" and b >= 100)


def _core(number: Numeral) -> int:
    """Its digits without a point or any zeros at the end: 36 for 3600 and for 0.36."""
    return int(str(abs(number.top)).rstrip("0") or 0)


def set_out(question: Question) -> SetOut:
    """Sums are lined up by place, and products on the right.

    >>> set_out(Question.of("5.61", "+", 23)).rows
    [['', '', '5.', '6', '1'], ['+', '2', '3', '', '']]
    """
    left, sign, right = question.left, question.sign, question.right
    if question.numbers not in ("", "decimals") or sign == OF or min(left.top, right.top) < 0:
        return SetOut([])
    first, second = _squares(left), _squares(right)
    if sign == "/":
        return SetOut([second + first], len(second))
    if sign != "*":
        places = max(left.places, right.places)
        first += [""] * (places - left.places)
        second += [""] * (places - right.places)
    width = max(len(first), len(second))
    top, bottom = ([""] * (width - len(row)) + row for row in (first, second))
    return SetOut([["", *top], [_PRINTED[sign], *bottom]])


def _squares(number: Numeral) -> list[str]:
    whole, point, after = str(number).partition(".")
    return [*whole[:-1], whole[-1] + point, *after]
