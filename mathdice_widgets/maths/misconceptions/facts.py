"""Misconceptions about the four operations on whole numbers, and slips in recalling facts."""

from collections.abc import Collection

from mathdice_widgets.maths.doubts import Doubt, about, beyond, in_order
from mathdice_widgets.maths.misconceptions import Misconception, has_whole_operands, words_for
from mathdice_widgets.maths.pictures import UNKNOWN, Area, Array, Bar, Bars, Run
from mathdice_widgets.maths.questions import COMPARE, Exact, Numeral, Question

_MOST_ROWS = 13
"""Of dots or plates, in a picture."""


class TimesZero(Misconception):
    name = "times_zero"
    example = "7 × 0 = 7"
    rank, signs = 10, "*"
    topic = "times:0"
    by_chance = 0.7
    words = words_for(
        name,
        ask="Think of plates with nothing on them. What does {one} make?",
        title="Times 0 changes nothing",
        seen="The other number as the answer to times 0",
        tip="Lay out 7 empty plates. How many biscuits are there?",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        a, _, b, *_ = question
        return [a + b] if has_whole_operands(question, "*") and 0 in (a, b) else ()

    def explain(self, question: Question, given: Numeral) -> Doubt:
        plates, ask = given.top, self.ask(question.shown())
        if plates > _MOST_ROWS:
            return Doubt(ask, Area([str(plates)], ["0"], [[UNKNOWN]]))
        return Doubt(ask, Bars([Bar(plates, [Run(plates, "asked")], whole=UNKNOWN)]))


class ReversedOrder(Misconception):
    name = "reversed_order"
    example = "3 − 8 = 5"
    rank, signs = 20, "-/"
    topic = "subtract:20"
    topic_with_tables = "divide:2,3,4,5 subtract:20"
    topic_with_negatives = "signed:-"
    strategy = "through_zero"
    rates, by_chance = (0.25, 0.6), 0.3
    words = words_for(
        name,
        title="Subtraction or division reversed",
        seen="Right with the two numbers swapped",
        tip="Act out 8 − 3 and 3 − 8 with counters. Are they the same?",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        a, sign, b, *_ = question
        applies = has_whole_operands(question, "-/" if a else "-")
        return [Question(b, sign, a).value] if applies else ()

    def variety(self, question: Question) -> str:
        return question.sign


class WrongOperation(Misconception):
    name = "wrong_operation"
    example = "7 × 8 = 15"
    rank = 70
    topic = "add:20 subtract:20"
    topic_with_tables = "times:2,3,4,5 add:10 subtract:10"
    rates, by_chance = (0.25, 0.6), 0.4
    words = words_for(
        name,
        title="The wrong operation",
        seen="Right with another operation",
        tip="Say the sign aloud, and tell its story, before answering.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        a, sign, b, gap, *_ = question
        if gap and sign in "+-*/" and not question.numbers and a and question.c:
            return list(filter(None, self.predicts(question.undone)))
        if not has_whole_operands(question, "+-*/" if a and b else "+-/"):
            return ()
        # An answer that is only a little out, or next door in the table, is likelier to be a slip.
        right, slips = question.value, {1, 2, *((a, b) if sign == "*" else ())}
        return [value for value in _other_operations(a, b) if abs(value - right) not in slips]

    def explain(self, question: Question, given: Numeral) -> Doubt:
        """The picture is of the operation that was asked for. A missing number is put in."""
        a, sign, b, gap, *_ = question
        if gap:
            tried, total = Question.of(a, sign, given), question.faces[1]
            ask = about("ask_undo", question, given, other=tried.shown(), b=total)
            line = in_order((question.value, total, "one"), (tried.value, tried.shown(), "other"))
            return Doubt(ask, line)
        other = _other_operations(a, b)[given.value]
        done = Question(max(a, b), other, min(a, b)) if other == "-" else Question(a, other, b)
        ask = about("ask_mistaken_for", question, given, other=done.shown())
        if sign == "*" and max(a, b) <= _MOST_ROWS:
            return Doubt(ask, Array(b, [Run(a, "one", UNKNOWN)]))
        return Doubt(ask, beyond(question, given, question.left, question.right))

    def variety(self, question: Question) -> str:
        return question.sign


def _other_operations(a: int, b: int) -> dict[Exact, str]:
    """Each sign that makes a whole answer from these two numbers, by that answer."""
    divided: dict[Exact, str] = {a // b: "/"} if b and not a % b else {}
    return divided | {a * b: "*", abs(a - b): "-", a + b: "+"}


class NeighbourFact(Misconception):
    name = "neighbour_fact"
    example = "7 × 8 = 48"
    rank, signs = 80, "*"
    strategy = "break_apart"
    rates = ()  # The need is the table that it happens in.
    words = words_for(
        name,
        title="A neighbouring table fact",
        seen="The answer next door in the times table",
        tip="Check it from a fact that is known: 7 × 8 is one more 8 than 6 × 8.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        applies = has_whole_operands(question, "*") and min(question.a, question.b) > 1
        return [one.value for one in _neighbours(question)] if applies else ()

    def explain(self, question: Question, given: Numeral) -> Doubt | None:
        near = next(one for one in _neighbours(question) if one.value == given.value)
        if max(near.a, near.b) > _MOST_ROWS:
            return None
        size, rows = (near.a, near.b) if near.a == question.a else (near.b, near.a)
        if given.value < question.value:
            runs = [Run(rows, "one", str(near.c)), Run(1, "asked")]
        else:
            runs = [Run(rows - 1, "one", UNKNOWN), Run(1, "taken")]
        ask = about("ask_mistaken_for", question, given, other=near.shown())
        return Doubt(ask, Array(size, runs))


def _neighbours(fact: Question) -> list[Question]:
    return [Question(fact.a + x, "*", fact.b + y) for x, y in ((0, -1), (0, 1), (-1, 0), (1, 0))]


class OffByOne(Misconception):
    name = "off_by_one"
    example = "8 + 5 = 12"
    rank = 90
    strategy = "count_on"
    rates = ()  # Most slips fit it, so it is named only where it explains weak adding or subtracting.
    words = words_for(
        name,
        title="Off by one",
        seen="One more or one less than the answer",
        tip="On a number line, count the hops, not the number that you start on.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        right = question.answer
        applies = question.sign != COMPARE and not question.numbers and right % 1 == 0
        return (right - 1, right + 1) if applies else ()

    def explain(self, question: Question, given: Numeral) -> None:
        """No picture of its size would teach anything."""
