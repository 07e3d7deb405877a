"""Strategies for comparing and rounding."""

from collections.abc import Iterator

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.pictures import Picture, place_chart, ruler
from mathdice_widgets.maths.questions import COMPARE, ROUND, Question
from mathdice_widgets.maths.strategies import Step, Strategy, Way, last_step, sentence, step
from mathdice_widgets.maths.strategies.adding_facts import MOST_COUNTED


class FurtherRight(Strategy):
    name, rank = "further_right", 40
    words = Sentences(
        "strategies",
        {
            "strategy_further_right": "Look at a number line",
            "step_further_right": "On a number line, further to the right is greater.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, sign, b, *_ = question
        if sign == COMPARE and question.in_ones and (min(a, b) < 0 or max(a, b) <= MOST_COUNTED):
            low, high = min(a, b, 0) // 10 * 10, -(-max(a, b, 1) // 10) * 10
            points = {a: question.faces[0], b: question.faces[1]}
            line = ruler(low, high, high - low if high - low <= 40 else 0, *points.items())
            yield Way([last_step(question, "step_further_right")], lambda _: line)


class PlaceByPlace(Strategy):
    name, rank = "place_by_place", 25
    words = Sentences(
        "strategies",
        {
            "strategy_place_by_place": "Compare place by place",
            "step_compare_first": "Start on the left. Compare {place}.",
            "step_compare_next": "Those are the same. Compare {place}.",
            "step_place_decides": "The first place that differs decides. So which sign fits?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        left, right = question.left, question.right
        if question.sign != COMPARE or question.numbers not in ("", "decimals"):
            return
        decimals = max(left.places, right.places)
        a, b = (int(one.value * 10**decimals) for one in (left, right))
        if min(a, b) < 0 or not (decimals or max(a, b) > 10):
            return
        steps, places = list[Step](), list[int | None]()
        for column in reversed(range(len(str(max(a, b))))):
            one, other = a // 10**column % 10, b // 10**column % 10
            code = "step_compare_next" if steps else "step_compare_first"
            steps.append(step(one, COMPARE, other, sentence(code, place=column - decimals)))
            places.append(column - decimals)
            if one != other:
                break
        steps.append(last_step(question, "step_place_decides" if a != b else "step_so"))
        places += [places[-1], None]
        yield Way(steps, lambda at: place_chart([left.value, right.value], 2, places[at]))


class Nearer(Strategy):
    name, rank = "nearer", 20
    words = Sentences(
        "strategies",
        {
            "strategy_nearer": "Which is nearer?",
            "step_how_far_past": "{a} is between {b} and {c}. How far is it past {b}?",
            "step_how_far_short": "And how far is it from {a}?",
            "step_which_nearer": "Which end is nearer? Exactly halfway goes up.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        if question.sign != ROUND or question.a < 0:
            return
        number, size = question.left, question.right.value
        low = number.value // size * size
        high, goes_up = low + size, question.value > low
        past = step(number, "-", low, sentence("step_how_far_past", number, low, high))
        short = step(high, "-", number, sentence("step_how_far_short", high))
        nearest = (short if goes_up else past).question
        working = f"{number} {'+' if goes_up else '−'} {nearest.solution}"
        line: Picture = ruler(low, high, 10, (number.value, number.shown))
        yield Way([past, short, last_step(question, "step_which_nearer", working)], lambda _: line)
