"""Strategies for numbers below zero."""

from collections.abc import Iterator

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.pictures import (
    Jump,
    NumberLine,
    Picture,
    Shade,
    Stop,
    label,
    once_answered,
    rectangle,
)
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.strategies import Step, Strategy, Way, sentence, step

_MOST_HOPS = 9


class ThroughZero(Strategy):
    name, rank = "through_zero", 20
    words = Sentences(
        "strategies",
        {
            "strategy_through_zero": "Walk along a number line",
            "step_past_zero": "You start {a} from 0, and go {b} in all. How far past 0 do you go?",
            "step_short_of_zero": "You start {a} from 0, and go {b} towards it. How far from 0 are you?",
            "step_away_from_zero": "You start {a} from 0, and go {b} further away. How far from 0 are you?",
            "step_where_landed": "Are you above 0 or below it? Where do you land?",
            "step_take_negative": "Taking away {a} is the same as adding {b}. How far from 0 do you land?",
            "step_add_negative": "Adding {a} is the same as taking away {b}. How far from 0 do you land?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, sign, b, gap, *_ = question
        if question.numbers != "signed" or sign not in ("+", "-") or gap:
            return
        by, end = abs(b), question.c
        if a * end < 0:
            first = step(by, "-", abs(a), sentence("step_past_zero", abs(a), by))
        elif abs(end) < abs(a):
            first = step(abs(a), "-", by, sentence("step_short_of_zero", abs(a), by))
        else:
            first = step(abs(a), "+", by, sentence("step_away_from_zero", abs(a), by))
        if b < 0:
            code = "step_take_negative" if sign == "-" else "step_add_negative"
            first = first._replace(say=sentence(code, b, by))
        steps = [first] * bool(b < 0 or (a and b)) + [Step(question, sentence("step_where_landed"))]
        yield Way(steps, lambda at: _walk(a, end, at + 2 - len(steps)))


def _walk(start: int, end: int, at: int) -> Picture:
    """A move, and how far each end of it is from 0. That is asked first, and then where it ends."""
    order = sorted({start, 0, end})
    where = {stop: place / max(len(order) - 1, 1) for place, stop in enumerate(order)}
    names = {end: once_answered(label(end), 1, at), start: label(start), 0: "0"}
    moves: list[tuple[int, int, str, Shade]] = [(start, end, f"{end - start:+}", "one")]
    if start and end and start != end:
        past = (start, 0) if start * end < 0 else (0, start)
        moves += [
            (*past, str(abs(start)), "faint"),
            (0, end, once_answered(abs(end), 0, at), "other"),
        ]
    jumps = [
        Jump(where[one], where[to], text, shade) for one, to, text, shade in moves if one != to
    ]
    return NumberLine([Stop(where[stop], name) for stop, name in names.items()], jumps)


class SizeThenSign(Strategy):
    name, rank = "size_then_sign", 20
    words = Sentences(
        "strategies",
        {
            "strategy_size_then_sign": "The size first, then the sign",
            "step_size_first": "Leave the signs aside, and find the size.",
            "step_one_negative": "One negative number turns you round. Where do you land?",
            "step_two_negatives": "Two negative numbers turn you round twice. Where do you land?",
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
        size = steps[0].question
        hops = size.a if sign == "*" and size.a <= _MOST_HOPS else 1

        def picture(at: int) -> Picture:
            if not at:
                return rectangle(size, answered=False)
            way = 1 if question.value > 0 else -1
            stops = [
                Stop(0.5 - way / 2, label(-question.value), "faint"),
                Stop(0.5, "0"),
                Stop(0.5 + way / 2, once_answered(label(question.value), 1, at), "other"),
            ]
            sides: list[tuple[float, Shade]] = [(-way / 2 / hops, "faint"), (way / 2 / hops, "one")]
            jumps = [
                Jump(0.5 + hop * by, 0.5 + (hop + 1) * by, "", shade)
                for by, shade in sides
                for hop in range(hops)
            ]
            return NumberLine(stops, jumps)

        yield Way(steps, picture)
