"""Strategies for fractions and decimals."""

import math

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.questions import COMPARE, Question
from mathdice_widgets.maths.strategies import Hint, Picture, Strategy
from mathdice_widgets.reasons import Reason


class FractionBars(Strategy):
    name = "common_denominator"
    words = Sentences(
        "strategies",
        {
            "hint_compare_bars": "Both bars are cut into {pieces} equal pieces. Does one have more coloured?",
            "hint_add_bars": "Each small piece is 1⁄{pieces} of a bar. How much is coloured in all?",
            "hint_part_of": "Take {one} of {other}. What fraction of the whole bar is dark?",
        },
    )

    def suits(self, question: Question) -> bool:
        return question.numbers == "fractions"

    def hint(self, question: Question) -> Hint:
        (a, b, _), (c, d, _), (one, other) = question.left, question.right, question.faces
        numbers: Picture = {"a": a, "b": b, "c": c, "d": d}
        if question.sign == "*":
            words = Reason("hint_part_of", {"one": one, "other": other})
            return Hint(words, {"kind": "part_of_a_bar", **numbers})
        pieces = math.lcm(b, d)
        code = "hint_compare_bars" if question.sign == COMPARE else "hint_add_bars"
        return Hint(Reason(code, {"pieces": pieces}), {"kind": "bars", **numbers, "pieces": pieces})


class HundredSquares(Strategy):
    name = "hundred_square"
    words = Sentences(
        "strategies",
        {
            "hint_compare_squares": "A whole column is a tenth. Does one square have more coloured?",
            "hint_add_tenths": "Each column is a tenth, and ten make 1. How much is coloured?",
            "hint_take_tenths": "Each column is a tenth. How much is left without the crossed ones?",
            "hint_tenths_of": "Take {one} of {other}. Each little square is 0.01. How much is dark?",
        },
    )

    def suits(self, question: Question) -> bool:
        return question.numbers == "decimals"

    def hint(self, question: Question) -> Hint:
        first, second = (int(100 * one.value) for one in (question.left, question.right))
        code, kind = {
            COMPARE: ("hint_compare_squares", "two_squares"),
            "+": ("hint_add_tenths", "squares_added"),
            "-": ("hint_take_tenths", "squares_taken"),
            "*": ("hint_tenths_of", "part_of_a_square"),
        }[question.sign]
        labels: dict[str, str | int] = {"one": question.faces[0], "other": question.faces[1]}
        return Hint(
            Reason(code, labels), {"kind": kind, "first": first, "second": second, **labels}
        )
