"""Strategies for numbers below zero."""

from collections.abc import Iterator

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.pictures import Picture, journey
from mathdice_widgets.maths.questions import Question, quotient
from mathdice_widgets.maths.strategies import Step, Strategy, Way, sentence, step

_MOST_HOPS = 12


class ThroughZero(Strategy):
    name, rank = "through_zero", 20
    words = Sentences(
        "strategies",
        {
            "strategy_through_zero": "Walk along a number line",
            "step_to_zero": "Start at {a}. How far is it to 0?",
            "step_past_zero": "You must go {a} in all. How far past 0 is that?",
            "step_short_of_zero": "You start {a} from 0, and go {b} towards it. How far from 0 are you?",
            "step_away_from_zero": "You start {a} from 0, and go {b} further away. How far from 0 are you?",
            "step_where_landed": "Are you above 0 or below it? Where do you land?",
            "step_take_negative": "Taking away {a} is the same as adding {b}. Where do you land?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, sign, b, gap, *_ = question
        if question.numbers != "signed" or sign not in ("+", "-") or gap:
            return
        by, end = abs(b), question.c
        stops = [a, 0, end] if a * end < 0 else [a, end]
        if a * end < 0:
            steps = [
                step(max(a, 0), "-", min(a, 0), sentence("step_to_zero", a)),
                step(by, "-", abs(a), sentence("step_past_zero", by)),
            ][a > 0 :]
        elif abs(end) < abs(a):
            steps = [step(abs(a), "-", by, sentence("step_short_of_zero", abs(a), by))]
        else:
            steps = [step(abs(a), "+", by, sentence("step_away_from_zero", abs(a), by))]
        turned = sentence("step_take_negative", b, by)
        steps.append(
            Step(question, turned if sign == "-" and b < 0 else sentence("step_where_landed"))
        )
        yield Way(steps, lambda at: journey(stops, len(stops) - 2 + (at == len(steps))))


class SizeThenSign(Strategy):
    name, rank = "size_then_sign", 20
    words = Sentences(
        "strategies",
        {
            "strategy_size_then_sign": "The size first, then the sign",
            "step_size_first": "Leave the signs aside, and find the size.",
            "step_one_negative": "One negative number sends the hops below 0. Where do you land?",
            "step_two_negatives": "A second negative turns the hops round again. Where do you land?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, sign, b, gap, *_ = question
        if question.numbers != "signed" or sign not in ("*", "/") or gap or not (a and b):
            return
        code = "step_two_negatives" if max(a, b) < 0 else "step_one_negative"
        steps = [
            step(abs(a), sign, abs(b), sentence("step_size_first")),
            Step(question, sentence(code)),
        ]
        hops = min(abs(a), abs(b)) if sign == "*" else 1
        hops = hops if hops <= _MOST_HOPS else 1

        def picture(at: int) -> Picture:
            end = question.value if at else max(question.value, -question.value)
            stops = [quotient(end * hop, hops) for hop in range(hops + 1)]
            return journey(stops, hops if at == len(steps) else 0)

        yield Way(steps, picture)
