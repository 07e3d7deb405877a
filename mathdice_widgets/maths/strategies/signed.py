"""Strategies for numbers below zero."""

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.questions import COMPARE, Question
from mathdice_widgets.maths.strategies import Hint, Strategy
from mathdice_widgets.reasons import Reason


class NumberLine(Strategy):
    name = "number_line"
    words = Sentences(
        "strategies",
        {
            "hint_further_right": "On a number line, further to the right is greater.",
            "hint_go_left": "Start at {one} and go {far} to the left.",
            "hint_go_right": "Start at {one} and go {far} to the right.",
            "hint_take_negative": "Taking away {other} is adding {far}. Start at {one} and go right.",
            "hint_hops": "Start at 0 and make {hops} hops of {one}.",
            "hint_hops_turned": "It is the opposite of {hops} hops of {one}. Hop the other way!",
        },
    )

    def suits(self, question: Question) -> bool:
        return question.numbers == "signed"

    def hint(self, question: Question) -> Hint:
        (a, sign, b, *_), (one, other) = question, question.faces
        if sign == COMPARE:
            return Hint(Reason("hint_further_right"), {"kind": "points", "first": a, "second": b})
        if sign == "*":
            # The count of hops is a positive factor. With none, the hops are turned round.
            count, size, face = (b, a, one) if b > 0 else (abs(a), b, other)
            turned = max(a, b) < 0
            code = "hint_hops_turned" if turned else "hint_hops"
            words = Reason(code, {"hops": count, "one": face})
            return Hint(words, {"kind": "hops", "count": count, "size": size, "turned": +turned})
        by = b if sign == "+" else -b
        code = "hint_go_left" if by < 0 else "hint_go_right" if b > 0 else "hint_take_negative"
        words = Reason(code, {"one": one, "other": other, "far": abs(by)})
        return Hint(words, {"kind": "walk", "first": a, "by": by})
