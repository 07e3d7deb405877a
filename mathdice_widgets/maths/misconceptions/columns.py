"""Misconceptions about adding and subtracting in columns."""

from collections.abc import Collection

from mathdice_widgets.maths.misconceptions import (
    Explanation,
    Misconception,
    in_whole_numbers,
    solved,
    words_for,
)
from mathdice_widgets.maths.questions import Exact, Question


class _InColumns(Misconception):
    """Each column is worked out alone, and nothing passes from one to the next."""

    rank = 30
    sign: str

    def predicts(self, question: Question) -> Collection[Exact]:
        a, sign, b, *_ = question
        if not in_whole_numbers(question, self.sign) or question.numbers or max(a, b) < 10:
            return ()
        width = len(str(max(a, b)))
        columns = zip(map(int, str(a).zfill(width)), map(int, str(b).zfill(width)), strict=True)
        first, *rest = (x + y if sign == "+" else abs(x - y) for x, y in columns)
        if sign == "+" and max(rest) < 10:
            return ()
        # The leftmost column's total may be written in full, so 76 + 58 gives 124 or 24.
        tail = "".join(str(column % 10) for column in rest)
        return int(f"{first}{tail}"), int(f"{first % 10}{tail}")

    def explain(self, question: Question, answer: Exact) -> Explanation:
        """Hop by the tens first, then to a round number, then by the rest."""
        a, sign, b, *_ = question
        if sign == "+" and b > a:
            a, b = b, a
        to_round = min(b % 10, -a % 10 if sign == "+" else a % 10)
        steps = []
        for size in filter(None, (b - b % 10, to_round, b % 10 - to_round)):
            hop = Question(a, sign, size)
            steps.append(solved(hop))
            a = hop.c
        return Explanation(question.shown(), steps)

    def variety(self, question: Question) -> str:
        return "columns" if min(question.a, question.b) >= 10 else ""


class LostCarry(_InColumns):
    name = "lost_carry"
    example = "38 + 25 = 53"
    sign = "+"
    topic, strategy = "carry:100", "columns"
    by_chance = 0.6
    words = words_for(
        name,
        ask="In {one}, do the ones make a new ten?",
        steps="Add it in hops: {steps}.",
        title="A lost carry",
        seen="The answer that no carrying would give",
        tip="With tens and ones, swap ten ones for a ten. Ask where that ten goes.",
    )


class SmallerFromLarger(_InColumns):
    name = "smaller_from_larger"
    example = "52 − 17 = 45"
    sign = "-"
    topic, strategy = "borrow:100", "columns"
    words = words_for(
        name,
        ask="In {one}, are there enough ones to take away?",
        steps="Take it away in hops: {steps}.",
        title="The smaller digit from the larger",
        seen="The answer that the smaller digit from the larger would give",
        tip="With tens and ones, try taking 7 ones from 52. Break up a ten.",
    )
