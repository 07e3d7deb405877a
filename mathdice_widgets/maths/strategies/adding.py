"""Strategies for adding and subtracting larger numbers in one's head."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.pictures import (
    Area,
    Blocks,
    Picture,
    Pile,
    journey,
    label,
    once_answered,
    place_chart,
)
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.strategies import (
    Step,
    Strategy,
    Way,
    gap_step,
    in_whole_numbers,
    last_step,
    place_parts,
    sentence,
    step,
    sum_step,
    zeros_in,
)

MOST_IN_BLOCKS = 999


def _digit(number: int, place: int) -> int:
    return int(number // 10**place % 10)


def _blocks(question: Question, place: int | None, totals: Sequence[str] = ()) -> Picture:
    """Blocks can't show an exchange that hasn't been made, so that gets a chart."""
    a, sign, b, gap, *_ = question
    short = sign == "-" and any(_digit(a, n) < _digit(b, n) for n in range(3))
    if max(a, b) > MOST_IN_BLOCKS or short:
        if gap:
            return place_chart([a, question.c], 2, place)
        return place_chart([a, b], 2, place, sign.replace("-", "−"))
    if gap:
        return Blocks([Pile(min(a, question.c)), Pile(b, "asked")], place)
    return Blocks([Pile(a), Pile(b, "other")] if sign == "+" else [Pile(a, taken=b)], place, totals)


class PlaceValue(Strategy):
    name, rank = "place_value", 10
    words = Sentences(
        "strategies",
        {
            "strategy_place_value": "Use place value",
            "step_own_places": "Each digit has a place of its own. What number do they make?",
            "step_count_in": "Just count {place}.",
            "step_count_in_so": "Those were {place}. So what is the answer?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, sign, b, gap, *_ = question
        if not in_whole_numbers(question._replace(gap=False), "+-") or max(a, b) < 10:
            return
        places = range(len(str(max(a, b))))
        if zeros := min(zeros_in(a), zeros_in(b)):
            small = Question(a // 10**zeros, sign, b // 10**zeros, gap)
            if max(small.a, small.b) <= 20:
                first = Step(small, sentence("step_count_in", place=zeros))
                say = sentence("step_count_in_so", place=zeros)
                last = Step(question, say, working=f"{small.answer} × {10**zeros}")
                yield Way([first, last], lambda _: _blocks(question, zeros))
                return
        kept = (a, b) if sign == "+" else (question.c, b)
        if not gap and not any(_digit(kept[0], n) and _digit(kept[1], n) for n in places):
            code = "step_own_places" if sign == "+" else "step_count_left"
            code = code if max(a, b) <= MOST_IN_BLOCKS or sign == "+" else "step_so"
            yield Way([last_step(question, code)], lambda _: _blocks(question, None))

    def rank_for(self, question: Question) -> int:
        """With no step before the answer, it comes after the other ways to work in one's head."""
        if question.sign == "+" and max(question.a, question.b) >= 100:
            return self.rank
        return self.rank if zeros_in(question.a) and zeros_in(question.b) else 45


class Partition(Strategy):
    name, rank = "partition", 25
    words = Sentences(
        "strategies",
        {
            "strategy_partition": "Split into tens and ones",
            "step_add_place": "Add {place}.",
            "step_take_place": "Subtract {place}.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, sign, b, *_ = question
        if not in_whole_numbers(question, "+-") or not 10 <= max(a, b) <= MOST_IN_BLOCKS:
            return
        parts = {n: Question(_digit(a, n) * 10**n, sign, _digit(b, n) * 10**n) for n in (2, 1, 0)}
        worked = [n for n, part in parts.items() if part.a and part.b]
        terms = [part.c for part in parts.values() if part.c]
        if not worked or len(terms) < 2 or min(terms) < 0:
            return
        code = "step_add_place" if sign == "+" else "step_take_place"
        steps = [step(parts[n].a, sign, parts[n].b, sentence(code, place=n)) for n in worked]

        def picture(at: int) -> Picture:
            totals = [
                once_answered(parts[n].c, worked.index(n), at)
                if n in worked
                else str(parts[n].c or "") * (at >= len(worked))
                for n in range(3)
            ]
            return _blocks(question, worked[at] if at < len(worked) else None, totals)

        yield Way([*steps, sum_step(terms)], picture)


class Jumps(Strategy):
    name, rank = "jumps", 30
    words = Sentences(
        "strategies",
        {
            "strategy_jumps": "Jump along a number line",
            "step_jump_on": "Start at {a} and jump on {b}.",
            "step_jump_back": "Start at {a} and jump back {b}.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        start, by = max(question.a, question.b), min(question.a, question.b)
        if not in_whole_numbers(question, "+-") or start > MOST_IN_BLOCKS:
            return
        sizes = [10] * (by // 10) if by in (20, 30) else list(map(int, place_parts(by)))
        way = 1 if question.sign == "+" else -1
        code = "step_jump_on" if way > 0 else "step_jump_back"
        stops = list(accumulate((way * size for size in sizes), initial=start))
        if len(sizes) > 1:
            steps = [
                step(at, question.sign, size, sentence(code, at, size))
                for at, size in zip(stops, sizes, strict=False)
            ]
            yield Way(steps, lambda at: journey(stops, at))


class Compensate(Strategy):
    name, rank = "compensate", 23
    words = Sentences(
        "strategies",
        {
            "strategy_compensate": "Round, then put it right",
            "step_add_round": "{a} is nearly {b}. Add {b} instead.",
            "step_added_too_many": "That was {a} too many. Take it off again.",
            "step_take_round": "{a} is nearly {b}. Take {b} instead.",
            "step_took_too_many": "That was {a} too many. Give it back.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, sign, b, *_ = question
        if not in_whole_numbers(question, "+-"):
            return
        for start, by in [(a, b), (b, a)] if sign == "+" and a != b else [(a, b)]:
            over = -by % 10 ** max(1, len(str(by)) - 1)
            if over not in (1, 2) or start < 3 or not start % 10:
                continue
            if sign == "+":
                stops, back = [start, start + by + over, question.c], "-"
                codes = "step_add_round", "step_added_too_many"
            elif start >= by + over:
                stops, back = [start, start - by - over, question.c], "+"
                codes = "step_take_round", "step_took_too_many"
            else:
                continue
            steps = [
                step(start, sign, by + over, sentence(codes[0], by, by + over)),
                step(stops[1], back, over, sentence(codes[1], over)),
            ]
            yield Way(steps, partial(journey, stops))

    def rank_for(self, question: Question) -> int:
        return self.rank if question.b % 10 == 9 else 33


class CountUp(Strategy):
    name, rank = "count_up", 35
    words = Sentences(
        "strategies",
        {
            "strategy_count_up": "Count up the gap",
            "step_how_far": "How far is it from {a} to {b}?",
            "step_whole_gap": "Add up your jumps.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, sign, b, gap, *_ = question
        if question.numbers or sign not in ("+", "-"):
            return
        high = question.c if gap and sign == "+" else a
        stops = [high - int(question.answer)]
        for place in range(1, len(str(high))):
            rounded_up = stops[-1] + -stops[-1] % 10**place
            stops += [rounded_up] * (stops[-1] < rounded_up < high)
        stops.append(high)
        if (gap or sign == "-") and 3 <= len(stops) <= 5 and stops[0] and b:
            jumps = list(pairwise(stops))
            steps = [
                gap_step(at, "+", to - at, sentence("step_how_far", at, to)) for at, to in jumps
            ]
            last = sum_step([to - at for at, to in jumps], sentence("step_whole_gap"))
            yield Way([*steps, last], lambda at: journey(stops, at, asks_jumps=True))

    def rank_for(self, question: Question) -> int:
        if question.gap or (question.a > 20 and question.c < 10):
            return 20
        return 60 if question.a > 20 and question.b < 10 else self.rank  # It is a long way up.


class Undo(Strategy):
    name, rank = "undo", 95
    words = Sentences(
        "strategies",
        {
            "strategy_undo": "Turn it round",
            "step_undo": "Work backwards to find the missing number.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        if question.gap and question.numbers != "signed" and (question.a or question.sign == "+"):
            undone = question.undone
            ends = sorted((question.left.value, question.value))
            known = [undone.left.value, undone.right.value]

            def picture(at: int) -> Picture:
                if question.sign in "+-":
                    return journey(ends, at, asks_jumps=True)
                answer = once_answered(question.solution, 0, at)
                parts = [answer, label(known[1])][:: 1 if question.sign == "*" else -1]
                return Area(parts[:1], parts[1:], [[label(known[0])]])

            yield Way([Step(undone, sentence("step_undo"))], picture)
