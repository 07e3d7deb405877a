"""Misconceptions about written methods. Those of subtraction are among Brown and Burton's bugs."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from mathdice_widgets.maths.misconceptions import Misconception, has_whole_operands, words_for
from mathdice_widgets.maths.questions import Exact, Question, quotient


class _InColumns(Misconception):
    """Decimals are lined up rightly, and then treated as whole numbers."""

    rank = 30

    def results(self, a: int, sign: str, b: int) -> Iterable[int]:
        raise NotImplementedError

    def predicts(self, question: Question) -> Collection[Exact]:
        a, sign, b, gap, (a_unit, _), (b_unit, _) = question
        if sign not in self.signs or gap or question.numbers not in ("", "decimals"):
            return ()
        unit = max(a_unit, b_unit)
        a, b = a * unit // a_unit, b * unit // b_unit
        if min(a, b) < 0 or (sign == "-" and a < b) or (sign == "*" and (unit > 1 or not a * b)):
            return ()
        results = self.results(a, sign, b) if max(a, b, unit) >= 10 else ()
        return [quotient(one, unit) for one in results]

    def variety(self, question: Question) -> str:
        if question.sign == "*":
            return "*"
        return question.numbers or ("columns" if min(question.a, question.b) >= 10 else "")


@lru_cache(maxsize=1)  # The records ask about one question in turn.
def _columns(a: int, sign: str, b: int) -> Sequence[int]:
    """What each column makes by itself, from the ones up. Only short multiplication has any."""
    if sign == "*":
        small, large = sorted((a, b))
        return [int(digit) * small for digit in reversed(str(large))] * (small < 10 and large > 12)
    places = (10**place for place in range(len(str(max(a, b)))))
    return [a // one % 10 + (b // one % 10) * (1 if sign == "+" else -1) for one in places]


@lru_cache(maxsize=1)
def _exchanges(a: int, sign: str, b: int) -> Sequence[int]:
    """What is carried out of each column, or brought into it, at its true worth."""
    passed, worths = 0, []
    for place, column in enumerate(_columns(a, sign, b), 1):
        passed = (column + passed) // 10
        worths.append(abs(passed) * 10**place)
    return worths


def _number(digits: Iterable[int]) -> int:
    return sum(digit * 10**place for place, digit in enumerate(digits))


class LostCarry(_InColumns):
    name = "lost_carry"
    example = "38 + 25 = 53"
    signs = "+*"
    topic, strategy = "carry:100", "columns"
    topic_with_tables = "short_multiplication:2"
    by_chance = 0.6
    words = words_for(
        name,
        title="A lost carry",
        seen="The answer that no carrying would give",
        tip="With tens and ones, swap ten ones for a ten. Ask where that ten goes.",
    )

    def results(self, a: int, sign: str, b: int) -> Iterable[int]:
        columns, right = _columns(a, sign, b), Question(a, sign, b).c
        carries = _exchanges(a, sign, b)[: max(len(columns) - 1, 1)]
        if not (any(carries) or (sign == "+" and columns[-1] > 9)):
            return ()
        # The leftmost column's total may be written in full, so 76 + 58 gives 124 or 24.
        digits = [column % 10 for column in columns]
        never = [_number(digits), _number([*digits[:-1], columns[-1]])]
        return never + [right - carry for carry in carries]


class ColumnsSideBySide(_InColumns):
    name = "columns_side_by_side"
    example = "36 + 24 = 510"
    signs = "+*"
    topic, strategy = "carry:100", "columns"
    topic_with_tables = "short_multiplication:2"
    by_chance = 0.1
    words = words_for(
        name,
        title="Two digits in one column",
        seen="Each column's total written in full, side by side",
        tip="Build 36 + 24 with tens and ones. A column holds nine at most, so swap ten ones for a ten.",
    )

    def results(self, a: int, sign: str, b: int) -> Iterable[int]:
        columns = _columns(a, sign, b)
        return [int("".join(map(str, reversed(columns))))] if columns else ()


class SmallerFromLarger(_InColumns):
    name = "smaller_from_larger"
    example = "52 − 17 = 45"
    signs = "-"
    topic, strategy = "borrow:100", "columns"
    words = words_for(
        name,
        title="The smaller digit from the larger",
        seen="The answer that the smaller digit from the larger would give",
        tip="With tens and ones, try taking 7 ones from 52. Break up a ten.",
    )

    def results(self, a: int, sign: str, b: int) -> Iterable[int]:
        return [_number(map(abs, _columns(a, sign, b)))]


class ExchangeAcrossZero(_InColumns):
    name = "exchange_across_zero"
    example = "403 − 127 = 376"
    rank, signs = 31, "-"
    topic, strategy = "column_subtraction:5", "columns"
    by_chance = 0.3
    words = words_for(
        name,
        title="Exchanging across a zero",
        seen="A subtraction that goes wrong where an exchange meets a 0",
        tip="Build 403 with blocks. Break a hundred into ten tens, and then one ten into ones. Nine tens are left.",
    )

    def results(self, a: int, sign: str, b: int) -> Iterable[int]:
        zeros = [worth for worth in _exchanges(a, sign, b) if worth and not a // worth % 10]
        if not zeros:
            return ()
        tens, giver = sum(zeros), 10 * zeros[-1]
        # The zeros become nines for nothing, or stay tens, or are skipped and so paid for twice.
        errors = (giver, tens, *zeros, tens + giver, tens - giver)
        return [a - b + error for error in errors if a - b + error >= 0]


class ExchangeNotTaken(_InColumns):
    name = "exchange_not_taken"
    example = "53 − 17 = 46"
    rank, signs = 32, "-"
    topic, strategy = "borrow:100", "columns"
    by_chance = 0.6
    words = words_for(
        name,
        title="An exchanged ten is kept too",
        seen="Ten added to a column, and nothing taken from the next",
        tip="Build 53, and break up a ten. Count the tens that are left, and write that down first.",
    )

    def results(self, a: int, sign: str, b: int) -> Iterable[int]:
        worths = _exchanges(a, sign, b)
        never = _number(column % 10 for column in _columns(a, sign, b))
        return [never, *(a - b + worth for worth in worths)] if a > 20 else ()


class LostZeroInProduct(Misconception):
    name = "lost_zero_in_product"
    example = "23 × 45 = 207"
    rank, signs = 30, "*"
    topic, strategy = "long_multiplication:2", "area_model"
    by_chance = 0.1
    words = words_for(
        name,
        title="A lost zero in long multiplication",
        seen="A tens digit multiplied as if it were ones",
        tip="Draw 23 × 45 as a rectangle. The 4 is 40, so its row is 23 × 40.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        a, _, b, *_ = question
        if not has_whole_operands(question, "*") or min(a, b) < 10 or max(a, b) <= 12:
            return ()
        return [one * sum(map(int, str(other))) for one, other in ((a, b), (b, a))]


class LostZeroInQuotient(Misconception):
    name = "lost_zero_in_quotient"
    example = "612 ÷ 6 = 12"
    rank, signs = 30, "/"
    topic, strategy = "short_division:5", "short_division"
    by_chance = 0.1
    words = words_for(
        name,
        title="A lost zero in a quotient",
        seen="The right quotient with a 0 left out",
        tip="Estimate first: 600 ÷ 6 is 100. Where the divisor doesn't go, write a 0 to hold the place.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        if not has_whole_operands(question, "/") or question.c <= 10:
            return ()
        digits, rest = str(question.c), question.value % 1
        shorter = [digits[:at] + digits[at + 1 :] for at, one in enumerate(digits) if one == "0"]
        return [int(one) + rest for one in (*shorter, digits.replace("0", ""))]
