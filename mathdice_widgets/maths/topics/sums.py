"""Adding and taking away within 100, and pairs that make a total."""

from collections.abc import Iterator
from itertools import product
from typing import ClassVar, Literal

from mathdice_widgets.locales.catalogues import Sentences, Words
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import Topic
from mathdice_widgets.maths.topics.kinds import (
    Content,
    NumberedKind,
    Strand,
    TopicStage,
    Values,
)
from mathdice_widgets.reasons import Refusal

PAIR_TOTALS = (*range(5, 21), 100)
SENTENCES = Sentences(
    "topics",
    {
        "topic_limit": "After {kind}, put a number from {fewest} to {most}, as in {kind}:{most}.",
        "topic_one_number": "{kind} takes one number, as in {kind}:{example}.",
        "topic_pairs": "Pairs can make a total from 5 to 20, or 100, as in pairs:10.",
    },
)


class LimitKind(NumberedKind):
    """A kind that takes one number, which says how far it goes."""

    code_radix, refusal = 101, "topic_limit"

    def settle(self, topic: Topic, values: Values) -> Values | None:
        if len(set(values)) > 1:
            raise Refusal("topic_one_number", kind=self.name, example=max(values))
        return values[:1]

    def for_a_team(self, values: Values) -> Values:
        return (min(values),)

    def to_number(self, values: Values) -> int:
        return int(values[0])

    def from_number(self, number: int) -> Values:
        return (number,)


class Sums(LimitKind):
    """Every sum up to a limit, or the subtractions that undo them."""

    allowed = range(5, 101)
    sign: ClassVar[Literal["+", "-"]]

    def includes(self, a: int, b: int) -> bool:
        return True

    def questions(self, stage: int) -> Iterator[Question]:
        for a, b in product(range(1, stage), repeat=2):
            if a + b <= stage and self.includes(a, b):
                yield Question(a if self.sign == "+" else a + b, self.sign, b)

    def sign_of(self, stage: int) -> str:
        return self.sign

    def holds(self, stage: int, question: Question) -> bool:
        """By rule, since there are thousands to list."""
        if question.sign != self.sign or question.gap or not question.in_ones:
            return False
        a, b = question.a if self.sign == "+" else question.a - question.b, question.b
        return a > 0 < b and a + b <= stage and self.includes(a, b)


class Add(Sums):
    name, code_id, rank, sign = "add", 3, 30, "+"
    strand = Strand.ADDING
    words = Words(
        "topic_add",
        {
            "title": "Adding to {numbers}",
            "search": "addition facts, plus, sums",
        },
    )
    stages = (
        TopicStage(10, "4 + 3", "1.OA.C.6", "1C1", after="pairs:5"),
        TopicStage(20, "8 + 5", "2.OA.B.2", "2C1", after="add:10 pairs:10 doubles:1"),
        TopicStage(100, "34 + 25", "2.NBT.B.5", "3C1", after="carry:100", review=True),
    )


class Subtract(Sums):
    name, code_id, rank, sign = "subtract", 4, 40, "-"
    strand = Strand.SUBTRACTING
    words = Words(
        "topic_subtract",
        {
            "title": "Taking away within {numbers}",
            "search": "subtraction facts, minus, difference",
        },
    )
    stages = (
        TopicStage(10, "7 - 3", "1.OA.C.6", "1C1", after="add:10"),
        TopicStage(20, "13 - 5", "2.OA.B.2", "2C1", after="add:20 subtract:10"),
        TopicStage(100, "59 - 25", "2.NBT.B.5", "3C1", after="borrow:100", review=True),
    )


class SumsAcrossATen(Sums):
    allowed = range(30, 101)

    def includes(self, a: int, b: int) -> bool:
        return a % 10 + b % 10 >= 10 and max(a, b) > 10


class Carry(SumsAcrossATen):
    name, code_id, rank, sign = "carry", 7, 50, "+"
    strand = Strand.ADDING
    words = Words(
        "topic_carry",
        {
            "title": "Adding with a carry, to {numbers}",
            "search": "addition, regrouping, exchanging",
        },
    )
    stages = (TopicStage(100, "38 + 7", "2.NBT.B.5", "3C2", after="column_addition:1 doubles:2"),)


class Borrow(SumsAcrossATen):
    name, code_id, rank, sign = "borrow", 8, 60, "-"
    strand = Strand.SUBTRACTING
    words = Words(
        "topic_borrow",
        {
            "title": "Taking away across a ten, within {numbers}",
            "search": "subtraction, borrowing, regrouping, exchanging",
        },
    )
    stages = (
        TopicStage(
            100, "42 - 7", "2.NBT.B.5", "3C2", after="subtract_mentally:6 column_subtraction:1"
        ),
    )


class Pairs(LimitKind):
    name, code_id, rank = "pairs", 5, 70
    strand = Strand.ADDING
    content, allowed, refusal = Content.PAIRS, PAIR_TOTALS, "topic_pairs"
    words = Words(
        "topic_pairs",
        {
            "title": "Pairs that make {numbers}",
            "search": "number bonds, make ten, complements",
        },
    )
    stages = (
        TopicStage(5, "3 + ? = 5", "K.OA.A.5", "1C1"),
        TopicStage(10, "3 + ? = 10", "K.OA.A.4", "1C1", after="pairs:5"),
        TopicStage(20, "13 + ? = 20", "1.OA.D.8", "2C1", after="pairs:10"),
        TopicStage(100, "30 + ? = 100", "1.NBT.C.4", "2C1", after="pairs:10"),
    )

    def questions(self, stage: int) -> Iterator[Question]:
        unit = 10 if stage == 100 else 1
        return (Question(a, "+", stage - a, gap=True) for a in range(unit, stage, unit))
