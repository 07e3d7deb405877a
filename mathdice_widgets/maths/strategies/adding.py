"""Strategies for adding and subtracting whole numbers."""

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.equations.notation import printed
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.strategies import Hint, Picture, Strategy
from mathdice_widgets.reasons import Reason

MOST_IN_FRAMES = 24
"""The most that two twelve-sided dice add up to."""
FEW_HOPS = 3


def _numbers(question: Question) -> dict[str, str | int]:
    return {"first": max(question.a, question.b), "second": min(question.a, question.b)}


def _jumps(question: Question) -> list[int]:
    """The tens, then to the nearest ten on the way, then the rest."""
    start, by = max(question.a, question.b), min(question.a, question.b)
    to_ten = min(by % 10, (-start if question.sign == "+" else start) % 10)
    return [jump for jump in (by - by % 10, to_ten, by % 10 - to_ten) if jump]


class Count(Strategy):
    name = "count"
    words = Sentences(
        "strategies",
        {
            "hint_count_on": "Start at {first} and count on {second}.",
            "hint_take": "Take {second} away from {first}. How many are left?",
        },
    )

    def suits(self, question: Question) -> bool:
        return question.sign in "+-" and not question.numbers and not question.gap

    def hint(self, question: Question) -> Hint:
        code = "hint_count_on" if question.sign == "+" else "hint_take"
        return Hint(Reason(code, _numbers(question)), self.picture(question))

    def picture(self, question: Question) -> Picture | None:
        a, sign, b, *_ = question
        if max(a, question.c) > MOST_IN_FRAMES:
            jumps = " ".join(map(str, _jumps(question)))
            line: Picture = {"kind": "jumps", "first": max(a, b), "sign": sign, "jumps": jumps}
            return line if jumps else None
        if sign == "+":
            return {"kind": "frames", **_numbers(question), "are": "added"}
        return {"kind": "frames", "first": question.c, "second": b, "are": "taken"}


class Hop(Count):
    name, rank = "hop", 10
    words = Sentences(
        "strategies",
        {
            "hint_add": "Start at {first} and hop on {second}. Where do you land?",
            "hint_subtract": "How many hops from {second} to {first}?",
        },
    )

    def suits(self, question: Question) -> bool:
        hops = min(question.a, question.b) if question.sign == "+" else question.c
        return super().suits(question) and 0 < hops <= FEW_HOPS

    def hint(self, question: Question) -> Hint:
        code, kind = ("hint_add", "add") if question.sign == "+" else ("hint_subtract", "subtract")
        return Hint(Reason(code, _numbers(question)), {"kind": kind, **_numbers(question)})


class ThroughTen(Count):
    name, rank = "make_ten", 20
    words = Sentences("strategies", {"hint_steps": "Do it in steps: {steps}"})

    def suits(self, question: Question) -> bool:
        return super().suits(question) and len(_jumps(question)) > 1

    def hint(self, question: Question) -> Hint:
        steps = question.sign.join(map(str, [max(question.a, question.b), *_jumps(question)]))
        return Hint(Reason("hint_steps", {"steps": printed(steps)}), self.picture(question))


class FillTheFrame(Strategy):
    name = "fill_the_frame"
    words = Sentences("strategies", {"hint_pair": "You have {first}. How many more make {total}?"})

    def suits(self, question: Question) -> bool:
        return question.sign == "+" and question.gap

    def hint(self, question: Question) -> Hint:
        a, _, b, *_ = question
        frames: Picture = {"kind": "frames", "first": a, "second": b, "are": "wanted"}
        words = Reason("hint_pair", {"first": a, "total": a + b})
        return Hint(words, frames if a + b <= 100 else None)
