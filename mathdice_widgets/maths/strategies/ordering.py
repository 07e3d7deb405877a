"""Strategies for comparing and rounding."""

from collections.abc import Iterator

from msgspec.structs import replace

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.pictures import UNKNOWN, Jump, Picture, label, place_chart, ruler
from mathdice_widgets.maths.questions import COMPARE, ROUND, Question, quotient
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
            points = {0: "0", a: question.faces[0], b: question.faces[1]}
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
        yield Way(steps, lambda at: place_chart([left, right], 2, places[at]))


class Nearer(Strategy):
    name, rank = "nearer", 20
    words = Sentences(
        "strategies",
        {
            "strategy_nearer": "Which is nearer?",
            "step_halfway": "{a} is between {b} and {c}. What is halfway between them?",
            "step_past_halfway": "Is {a} before halfway, or past it?",
            "step_round_already": "{a} is right on one end of the line. Which end is nearer?",
            "step_which_nearer": "Which end is nearer? Exactly halfway goes up.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        if question.sign != ROUND or question.a < 0:
            return
        number, size = question.left, question.right.value
        low = number.value // size * size
        high, half = low + size, quotient(size, 2)
        moved = question.value - number.value
        working = f"{number} {'+' if moved > 0 else '−'} {label(max(moved, -moved))}"
        if not moved:
            stays = Step(question, sentence("step_round_already", number), working=working)
            yield Way([stays], lambda _: ruler(low, high, 10, (low, number.shown)))
            return
        steps = [
            step(low, "+", half, sentence("step_halfway", number, low, high)),
            step(number, COMPARE, low + half, sentence("step_past_halfway", number)),
            last_step(question, "step_which_nearer", working),
        ]

        def picture(at: int) -> Picture:
            points = {number.value: number.shown} if at else {}
            if at < 2:
                points[low + half] = label(low + half) if at else UNKNOWN
            start = float((number.value - low) / size)
            ends = [[], [], [0, 1], [int(moved > 0)]][at]
            jumps = [Jump(start, end, "", "other") for end in ends]
            return replace(ruler(low, high, 10, *points.items()), jumps=jumps)

        yield Way(steps, picture)
