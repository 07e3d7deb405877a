"""Strategies for multiplying and dividing whole numbers."""

from collections.abc import Iterable

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.strategies import Hint, Picture, Strategy
from mathdice_widgets.reasons import Reason

MOST_IN_A_ROW = 25
_EASIEST_FIRST = (0, 1, 2, 10, 5, 9, 4, 3, 11, 6, 12, 8, 7)


def _array(count: int, size: int, known: int) -> Picture | None:
    fits = 0 < min(count, size) <= max(count, size) <= MOST_IN_A_ROW
    return {"kind": "rows", "count": count, "size": size, "known": known} if fits else None


def _groups(question: Question) -> tuple[int, int]:
    """How many groups there are, and their size. The easier table gives the count."""
    a, _, b, *_ = question
    easier = next((number for number in _EASIEST_FIRST if number in (a, b)), min(a, b))
    return easier, a + b - easier


def _rows(question: Question, many: int) -> Question:
    """The same table's fact for another number of groups."""
    count, size = _groups(question)
    return Question(many, "*", size) if count == question.a else Question(size, "*", many)


class BreakApart(Strategy):
    name = "break_apart"
    words = Sentences(
        "strategies", {"hint_split": "{whole_fact} is {known_fact} and {other_fact} together."}
    )

    def suits(self, question: Question) -> bool:
        return question.sign == "*" and not question.numbers and not question.gap

    def leans_on(self, question: Question) -> Iterable[Question]:
        count = _groups(question)[0]
        known = 10 if count > 10 else 5
        return _rows(question, known), _rows(question, count - known)

    def hint(self, question: Question) -> Hint:
        (count, size), (known, other) = _groups(question), self.leans_on(question)
        facts = {"whole_fact": question, "known_fact": known, "other_fact": other}
        words = Reason("hint_split", {gap: fact.shown() for gap, fact in facts.items()})
        return Hint(words, _array(count, size, known.c // size))


class FromAKnownFact(Strategy):
    name, rank = "known_fact", 20
    words = Sentences(
        "strategies",
        {
            "hint_zero": "Think of plates with nothing on them. How much is there?",
            "hint_multiply": "How many dots in {first} × {second}? Count row by row.",
            "hint_double": "Double it: {size} + {size}",
            "hint_double_twice": "Double {size}, then double again.",
            "hint_tens": "How much is {size} tens?",
            "hint_half": "{whole_fact} is half of {known_fact}.",
            "hint_one_less": "{whole_fact} is {known_fact} take away {size}.",
            "hint_one_more": "{whole_fact} is {known_fact} and one more {size}.",
        },
    )
    _ways = {
        0: ("hint_zero", 0, 0),
        1: ("hint_multiply", 1, 1),
        2: ("hint_double", 1, 1),
        4: ("hint_double_twice", 2, 2),
        10: ("hint_tens", 10, 10),
        5: ("hint_half", 10, 5),
        9: ("hint_one_less", 10, 9),
    } | {count: ("hint_one_more", count - 1, count - 1) for count in (3, 6, 8, 11)}
    """For each table: the sentence, the table that it leans on, and the rows that are marked."""

    def suits(self, question: Question) -> bool:
        return BreakApart().suits(question) and _groups(question)[0] in self._ways

    def leans_on(self, question: Question) -> Iterable[Question]:
        return [_rows(question, self._ways[_groups(question)[0]][1])]

    def hint(self, question: Question) -> Hint:
        (count, size), [known] = _groups(question), self.leans_on(question)
        code, _, marked = self._ways[count]
        numbers = {"first": question.a, "second": question.b, "size": size}
        words = Reason(
            code, {**numbers, "whole_fact": question.shown(), "known_fact": known.shown()}
        )
        return Hint(words, _array(count, size, marked))


class CountGroups(Strategy):
    name = "count_groups"
    words = Sentences(
        "strategies",
        {
            "hint_divide": "How many groups of {second} in {first}? Are any left over?",
            "hint_groups": "How many groups of {size} make {total}?",
        },
    )

    def suits(self, question: Question) -> bool:
        return question.sign == ("*" if question.gap else "/") and not question.numbers

    def hint(self, question: Question) -> Hint:
        a, _, b, gap, *_ = question
        if not gap and a % b:
            numbers: dict[str, str | int] = {"first": a, "second": b}
            return Hint(Reason("hint_divide", numbers), {"kind": "divide", **numbers})
        size, total = (a, question.c) if gap else (b, a)
        count = int(question.answer)
        words = Reason("hint_groups", {"size": size, "total": total})
        return Hint(words, _array(count, size, count))
