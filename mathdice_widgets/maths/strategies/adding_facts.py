"""Strategies for adding and subtracting small numbers, on ten-frames and a number line."""

from collections.abc import Callable, Iterator, Sequence

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.pictures import UNKNOWN, Frames, Picture, Run, Shade, journey
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.strategies import (
    Step,
    Strategy,
    Way,
    gap_step,
    in_whole_numbers,
    is_basic,
    last_step,
    sentence,
    step,
)

MOST_COUNTED = 20


def _larger_first(question: Question) -> tuple[int, int]:
    return max(question.a, question.b), min(question.a, question.b)


def _in_frames(*runs: Run, labels: Sequence[object] = ()) -> Frames:
    return Frames([run for run in runs if run.count], list(map(str, labels)))


def _stages(*pictures: Picture) -> Callable[[int], Picture]:
    """One for each step, of which the last stays when the steps are done."""
    return lambda at: pictures[min(at, len(pictures) - 1)]


class CountThem(Strategy):
    name, rank = "count", 90
    words = Sentences(
        "strategies",
        {
            "strategy_count": "Count them",
            "step_count_all": "How many counters are there altogether?",
            "step_count_left": "The crossed ones are taken away. How many are left?",
            "step_count_empty": "How many empty rings are there to fill?",
            "step_add_nothing": "Adding 0 adds nothing. How many are there?",
            "step_take_nothing": "Nothing is taken away. How many are left?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, sign, b, gap, *_ = question
        if question.numbers or sign not in ("+", "-") or max(a, question.c) > MOST_COUNTED:
            return
        if sign == "+" and gap:
            code, runs = "step_count_empty", [Run(a, "one"), Run(b, "asked")]
        elif sign == "+":
            code = "step_count_all" if a and b else "step_add_nothing"
            runs = [Run(max(a, b), "one"), Run(min(a, b), "other")]
        elif not gap:
            code = "step_count_left" if b else "step_take_nothing"
            runs = [Run(a - b, "one"), Run(b, "taken")]
        else:
            return
        yield Way([last_step(question, code)], _stages(_in_frames(*runs)))


class CountOn(Strategy):
    name = "count_on"
    words = Sentences(
        "strategies",
        {
            "strategy_count_on": "Count on or back",
            "step_one_more": "Start at {a}. What is one more?",
            "step_one_less": "Start at {a}. What is one less?",
            "step_more_again": "And one more?",
            "step_less_again": "And one less?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        start, hops = _larger_first(question)
        if not in_whole_numbers(question, "+-") or not 0 < hops <= (5 if start < 10 else 3):
            return
        adds = question.sign == "+"
        stops = [start + (hop if adds else -hop) for hop in range(hops + 1)]
        first = sentence("step_one_more" if adds else "step_one_less", start)
        again = sentence("step_more_again" if adds else "step_less_again")
        steps = [step(at, question.sign, 1, first if at == start else again) for at in stops[:-1]]

        def picture(at: int) -> Picture:
            if max(stops) > MOST_COUNTED:
                return journey(stops, at)
            gone = min(at + 1, hops)
            if adds:
                return _in_frames(Run(start, "one"), Run(gone, "other"), Run(hops - gone, "empty"))
            return _in_frames(Run(start - gone, "one"), Run(gone, "taken"))

        yield Way(steps, picture)

    def rank_for(self, question: Question) -> int:
        return {1: 5, 2: 5, 3: 35}.get(min(question.a, question.b), 70)


class MakeTen(Strategy):
    name, rank = "make_ten", 20
    words = Sentences(
        "strategies",
        {
            "strategy_make_ten": "Make a ten",
            "step_fill_ten": "Start with {a}. How many more make {b}?",
            "step_add_the_rest": "You used {a} of the {b}. Add the other {c}.",
            "step_back_to_ten": "Start with {a}. How many do you take to get down to {b}?",
            "step_take_the_rest": "You took {a} of the {b}. Take the other {c}.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        (start, by), sign = _larger_first(question), question.sign
        first = (-start if sign == "+" else start) % 10
        if not (in_whole_numbers(question, "+-") and 0 < first < by < 10 and start < 1000):
            return
        ten, rest = start + first if sign == "+" else start - first, by - first
        codes = (
            ("step_fill_ten", "step_add_the_rest")
            if sign == "+"
            else ("step_back_to_ten", "step_take_the_rest")
        )
        steps = [
            gap_step(start, sign, first, sentence(codes[0], start, ten)),
            step(ten, sign, rest, sentence(codes[1], first, by, rest)),
        ]
        if start > MOST_COUNTED:
            stops = [start, ten, question.c]
            yield Way(steps, lambda at: journey(stops[: at + 2], at, asks_jumps=not at))
        elif sign == "+":
            have, full = Run(start, "one"), [10] * (start // 10)
            waiting = Run(first, "asked"), Run(by, "other")
            before = _in_frames(have, *waiting, labels=[*full, start % 10, by])
            after = _in_frames(have, Run(by, "other"), labels=[*full, 10, rest])
            yield Way(steps, _stages(before, after))
        else:
            before = _in_frames(Run(ten, "one"), Run(first, "taken"), labels=[10, UNKNOWN])
            left = Run(question.c, "one"), Run(rest, "taken"), Run(first, "empty")
            yield Way(steps, _stages(before, _in_frames(*left, labels=[f"10 − {rest}"])))


class NearDoubles(Strategy):
    name, rank = "near_doubles", 15
    words = Sentences(
        "strategies",
        {
            "strategy_near_doubles": "Use a double",
            "step_near_double": "{a} and {b} are nearly the same. What is double {b}?",
            "step_double_and_more": "{a} is {b} more than {c}. Add that on.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        large, small = _larger_first(question)
        more = large - small
        if in_whole_numbers(question, "+") and more in (1, 2) and 2 < small < large < 10:
            steps = [
                step(small, "+", small, sentence("step_near_double", large, small)),
                step(2 * small, "+", more, sentence("step_double_and_more", large, more, small)),
            ]
            double = Run(small, "one"), Run(10 - small, "empty"), Run(small, "one")
            before = _in_frames(*double, Run(more, "faint"), labels=[small, small])
            after = _in_frames(*double, Run(more, "other"), labels=[small, f"{small} + {more}"])
            yield Way(steps, _stages(before, after))

    def rank_for(self, question: Question) -> int:
        return self.rank if abs(question.a - question.b) == 1 else 25


class FromFive(Strategy):
    name, rank = "from_five", 40
    words = Sentences(
        "strategies",
        {
            "strategy_from_five": "Use the fives",
            "step_two_fives": "There is a 5 in each number. Add the two fives.",
            "step_past_the_fives": "Add what is left of each number.",
            "step_fill_row": "How many more fill the top row?",
            "step_and_a_row": "The bottom row needs 5 as well. How many is that in all?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, sign, b, gap, *_ = question
        if in_whole_numbers(question, "+") and 5 < min(a, b) <= max(a, b) < 10:
            steps = [
                step(5, "+", 5, sentence("step_two_fives")),
                step(a - 5, "+", b - 5, sentence("step_past_the_fives")),
                step(10, "+", a + b - 10, sentence("step_together")),
            ]

            def apart(five: Shade, rest: Shade, *labels: int) -> Picture:
                first = Run(5, five), Run(a - 5, rest), Run(10 - a, "empty")
                return _in_frames(*first, Run(5, five), Run(b - 5, rest), labels=labels)

            joined = _in_frames(Run(10, "one"), Run(a + b - 10, "other"), labels=[10, a + b - 10])
            stages = apart("one", "faint", 5, 5), apart("faint", "other", a - 5, b - 5), joined
            yield Way(steps, _stages(*stages))
        elif gap and sign == "+" and not question.numbers and 0 < a < 5 and a + b == 10:
            steps = [
                gap_step(a, "+", 5 - a, sentence("step_fill_row")),
                step(5 - a, "+", 5, sentence("step_and_a_row")),
            ]
            have = Run(a, "one")
            top = _in_frames(have, Run(5 - a, "asked"))
            both = _in_frames(have, Run(5 - a, "other"), Run(5, "asked"))
            yield Way(steps, _stages(top, both, _in_frames(have, Run(b, "other"))))


class ThinkAddition(Strategy):
    name, rank = "think_addition", 15
    words = Sentences(
        "strategies",
        {
            "strategy_think_addition": "Think of adding",
            "step_what_makes": "{a} and how many more make {b}?",
            "step_other_part": "So if you take {a} away from {b}, what is left?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, _, b, *_ = question
        if in_whole_numbers(question, "-") and is_basic(question) and 0 < b < a:
            steps = [
                gap_step(b, "+", a - b, sentence("step_what_makes", b, a)),
                Step(question, sentence("step_other_part", b, a)),
            ]
            before = _in_frames(Run(b, "one"), Run(a - b, "asked"))
            yield Way(steps, _stages(before, _in_frames(Run(b, "taken"), Run(a - b, "other"))))


class TakeFromTen(Strategy):
    name, rank = "take_from_ten", 30
    words = Sentences(
        "strategies",
        {
            "strategy_take_from_ten": "Take from the ten",
            "step_from_the_ten": "{a} is 10 and {b}. Take {c} from the 10.",
            "step_and_the_ones": "Now add the {a} that you kept.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, _, b, *_ = question
        if in_whole_numbers(question, "-") and 0 < a - 10 < b < 10:
            steps = [
                step(10, "-", b, sentence("step_from_the_ten", a, a - 10, b)),
                step(10 - b, "+", a - 10, sentence("step_and_the_ones", a - 10)),
            ]
            ten = [Run(10 - b, "one"), Run(b, "taken")]
            before = _in_frames(*ten, Run(a - 10, "faint"), labels=[f"10 − {b}"])
            after = _in_frames(*ten, Run(a - 10, "other"), labels=[10 - b, a - 10])
            yield Way(steps, _stages(before, after))
