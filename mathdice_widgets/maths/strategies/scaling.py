"""Strategies that move digits between places: for tens and hundreds, and for decimals."""

from collections.abc import Iterator
from functools import partial

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.pictures import (
    Overlap,
    Picture,
    Run,
    Square,
    Squares,
    digits_moving,
    place_chart,
    rectangle,
)
from mathdice_widgets.maths.questions import (
    COMPARE,
    SAME,
    Exact,
    Form,
    Numeral,
    Question,
    quotient,
    simplest,
)
from mathdice_widgets.maths.strategies import (
    Step,
    Strategy,
    Way,
    in_whole_numbers,
    place_parts,
    sentence,
    step,
    sum_step,
    zeros_in,
)

_MOST_IN_SQUARES = 3


def _in_decimals(question: Question, signs: str) -> bool:
    positive = min(question.a, question.b) >= 0 and (question.sign != "-" or question.value >= 0)
    fits = question.numbers == "decimals" and question.sign in tuple(signs)
    return fits and positive and not question.gap


def _tens_in(number: Numeral) -> int:
    """1 for 10, 2 for 100, and 0 for what is no power of ten."""
    return zeros_in(number.top) if str(number).rstrip("0") == "1" and not number.form else 0


class MoveTheDigits(Strategy):
    name, rank = "move_the_digits", 10
    words = Sentences(
        "strategies",
        {
            "strategy_move_the_digits": "Move the digits",
            "step_ten_times": "Ten times as much: each digit moves one place to the left.",
            "step_a_tenth": "A tenth as much: each digit moves one place to the right.",
            "step_ten_times_again": "And ten times that.",
            "step_a_tenth_again": "And a tenth of that.",
            "step_digit_worth": "Take one digit at a time. This one is worth {a}.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        if not (in_whole_numbers(question, "*/") or _in_decimals(question, "*/")):
            return
        sign, number, by = question.sign, question.left, question.right
        if sign == "*" and not _tens_in(by):
            number, by = by, number
        if not (moves := _tens_in(by)) or not number.top:
            return
        values: list[Exact] = [number.value]
        for _ in range(moves):
            values.append(values[-1] * 10 if sign == "*" else quotient(values[-1], 10))
        codes = (
            ("step_ten_times", "step_ten_times_again")
            if sign == "*"
            else ("step_a_tenth", "step_a_tenth_again")
        )
        parts = place_parts(number.value)
        if moves == 1 and 1 < len(parts) <= 3:
            steps = [step(part, sign, 10, sentence("step_digit_worth", part)) for part in parts]
            steps.append(sum_step([one.question.value for one in steps]))
            pictures = [digits_moving(one.question, False) for one in steps[:-1]]
            moved = [one.question.value for one in steps[:-1]]
            pictures.append(place_chart([*moved, values[-1]], len(moved), sign="+"))
            pictures.append(digits_moving(Question.of(number, sign, by), True))
            yield Way(steps, pictures.__getitem__)
        else:
            steps = [
                step(n, sign, 10, sentence(codes[bool(at)])) for at, n in enumerate(values[:-1])
            ]
            yield Way(
                steps,
                lambda at: place_chart(values, at + 1, sign="× 10" if sign == "*" else "÷ 10"),
            )


class UseASmallerFact(Strategy):
    name, rank = "smaller_fact", 20
    words = Sentences(
        "strategies",
        {
            "strategy_smaller_fact": "Use a smaller fact",
            "step_without_zeros": "Start with a smaller fact that has the same digits.",
            "step_times_as_big": "{a} is {b} times as big as {c}, so the answer is too.",
            "step_both_bigger": "One number is {a} times as big, and the other {b} times. That makes {c} times.",
            "step_same_as_sharing": "The question is the same as {a} ÷ {b}. That answer is {c} times as big.",
            "step_both_smaller": "Divide both numbers by {a}. The answer stays the same.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, sign, b, *_ = question
        if not in_whole_numbers(question, "*/") or _tens_in(question.right) or min(a, b) < 2:
            return
        if sign == "*":
            small = Question(a // 10 ** zeros_in(a), "*", b // 10 ** zeros_in(b))
        elif a % b:
            return
        else:
            both = 10 ** min(zeros_in(a), zeros_in(b))
            small = Question(a // both // 10 ** zeros_in(a // b), "/", b // both)
        if small == question or _tens_in(question.left):
            return
        scale = question.c // small.c
        if scale == 1:
            steps = [Step(small, sentence("step_both_smaller", b // small.b))]
            yield Way(steps, lambda at: rectangle(small, bool(at)))
            return
        if sign == "/" and b != small.b:
            say = sentence("step_same_as_sharing", small.a * scale, small.b, scale)
        elif a != small.a and b != small.b:
            say = sentence("step_both_bigger", a // small.a, b // small.b, scale)
        else:
            grown = max(a * (a != small.a), b * (b != small.b))
            say = sentence("step_times_as_big", grown, scale, grown // scale)
        steps = [Step(small, sentence("step_without_zeros")), step(small.c, "*", scale, say)]
        yield Way(
            steps,
            lambda at: digits_moving(steps[1].question, at > 1) if at else rectangle(small, False),
        )


class ScaleADecimal(Strategy):
    name, rank = "scale_a_decimal", 30
    words = Sentences(
        "strategies",
        {
            "strategy_scale_a_decimal": "Turn it into whole numbers",
            "step_how_many_parts": "Count {place}. How many are in {a}?",
            "step_with_wholes": "Now work with the whole numbers.",
            "step_back_to_decimal": "Those are {place}. Write that as a decimal.",
            "step_make_it_whole": "Multiply {a} by {b}, to make it a whole number.",
            "step_too_big_by": "That is {a} times too big. Divide to put it right.",
            "step_same_to_other": "Multiply {a} by {b} too, so that the answer stays the same.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        if _in_decimals(question, "+-<"):
            yield _in_one_unit(question)
        elif _in_decimals(question, "*") and not any(
            map(_tens_in, (question.left, question.right))
        ):
            yield _multiplied(question)
        elif _in_decimals(question, "/") and not _tens_in(question.right):
            yield _divided(question)

    def rank_for(self, question: Question) -> int:
        return 20 if max(question.a, question.b) < 20 else self.rank


def _counted(number: Numeral, places: int) -> list[Step]:
    say = sentence("step_how_many_parts", number, place=-places)
    counted = Numeral(int(number.value * 10**places), 10**places, Form.FRACTION)
    return [step(number, SAME, counted, say)] * bool(number.top)


def _in_one_unit(question: Question) -> Way:
    left, right, sign = question.left, question.right, question.sign
    places = max(left.places, right.places)
    a, b = (int(one.value * 10**places) for one in (left, right))
    steps = _counted(left, places) + _counted(right, places) * (left != right)
    steps.append(step(a, sign, b, sentence("step_with_wholes")))
    if sign != COMPARE:
        back = sentence("step_back_to_decimal", place=-places)
        steps.append(step(steps[-1].question.c, "/", 10**places, back))

    def picture(at: int) -> Picture:
        if places > 2 or max(left.value, right.value, question.value) > _MOST_IN_SQUARES:
            if at >= len(steps) - 1 and sign != COMPARE:
                return digits_moving(steps[-1].question, at == len(steps))
            padded = [Numeral(count, 10**places, Form.DECIMAL) for count in (a, b)]
            return place_chart(padded, 2, -places, {"+": "+", "-": "−"}.get(sign, ""))
        one, other = (int(number.value * 100) for number in (left, right))
        if sign == COMPARE or at < len(steps) - 2:
            first = Square([Run(one, "one")], left.shown)
            waiting = not at and one and left != right
            return Squares(
                [first, Square([Run(other, "faint" if waiting else "other")], right.shown)]
            )
        added = [Run(one, "one"), Run(other, "other")]
        return Squares(
            [Square(added if sign == "+" else [Run(one - other, "one"), Run(other, "taken")])]
        )

    return Way(steps, picture)


def _made_whole(number: Numeral) -> list[Step]:
    say = sentence("step_make_it_whole", number, number.bottom)
    return [step(number, "*", number.bottom, say)] * bool(number.places)


def _multiplied(question: Question) -> Way:
    left, right = question.left, question.right
    product, scale = left.top * right.top, left.bottom * right.bottom
    steps = _made_whole(left) + _made_whole(right) * (left != right)
    steps.append(step(left.top, "*", right.top, sentence("step_with_wholes")))
    steps.append(step(product, "/", scale, sentence("step_too_big_by", scale)))

    def picture(at: int) -> Picture:
        if (
            left.bottom == right.bottom == 10
            and max(left.top, right.top) < 10
            and at >= len(steps) - 2
        ):
            return Overlap((left.top, 10), (right.top, 10), (left.shown, right.shown))
        return _of_its_step(steps, at)

    return Way(steps, picture)


def _of_its_step(steps: list[Step], at: int) -> Picture:
    """The picture of a step that scales a number, counts its smallest place, or is in whole numbers."""
    asked, answered = steps[min(at, len(steps) - 1)], at >= len(steps)
    question = asked.question
    if question.sign == SAME:
        padded = question.right._replace(form=Form.DECIMAL)
        return place_chart([padded], 1, -padded.places)
    return (rectangle if asked.say.code == "step_with_wholes" else digits_moving)(
        question, answered
    )


def _divided(question: Question) -> Way:
    """The divisor is made whole first. Then the dividend is counted in a unit that shares evenly."""
    left, right = question.left, question.right
    steps, shared = _made_whole(right), left.value * right.bottom
    if steps:
        steps.append(
            step(left, "*", right.bottom, sentence("step_same_to_other", left, right.bottom))
        )
    result = simplest(question.value, decimal=True)
    if result.places:
        steps += _counted(simplest(shared, decimal=True), result.places)
        steps.append(step(result.top * right.top, "/", right.top, sentence("step_with_wholes")))
        back = sentence("step_back_to_decimal", place=-result.places)
        steps.append(step(result.top, "/", result.bottom, back))
    else:
        finer, other = (left, right) if left.bottom > right.bottom else (right, left)
        scale = finer.bottom
        steps = [
            *_made_whole(finer),
            step(other, "*", scale, sentence("step_same_to_other", other, scale)),
        ]
        a, b = (int(one.value * scale) for one in (left, right))
        steps.append(step(a, "/", b, sentence("step_with_wholes")))
    return Way(steps, partial(_of_its_step, steps))
