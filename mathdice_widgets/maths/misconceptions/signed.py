"""Misconceptions about negative numbers and powers."""

from collections.abc import Collection

from mathdice_widgets.maths.doubts import Doubt, Point, about, beyond, in_order
from mathdice_widgets.maths.equations.notation import Calculation, printed
from mathdice_widgets.maths.equations.sameness import spell
from mathdice_widgets.maths.equations.statements import Statement, lone_value, value_of, working
from mathdice_widgets.maths.misconceptions import Explanation, Misconception, words_for
from mathdice_widgets.maths.questions import Exact, Numeral, Question


class NegativeSubtraction(Misconception):
    name = "negative_subtraction"
    example = "−3 − 4 = −1"
    numbers = "signed"
    topic, strategy = "signed:-", "through_zero"
    by_chance = 0.8
    words = words_for(
        name,
        ask="Picture {one} on a number line. Where do you start, and which way do you go?",
        title="Subtracting from a negative number",
        seen="A subtraction from a negative number, with a sign lost",
        tip="Walk −3 − 4 on a number line: start at −3, and go 4 to the left. It only gets colder.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        if question.sign != "-" or question.gap or not question.a < 0 < question.b:
            return ()
        a, b = question.left.value, question.right.value
        return a + b, -a - b, b - a

    def explain(self, question: Question, given: Numeral) -> Doubt:
        line = beyond(question, given, question.left, question.right)
        return Doubt(self.ask(question.shown()), line)


class SignOfProduct(Misconception):
    name = "sign_of_product"
    example = "−3 × (−4) = −12"
    numbers = "signed"
    topic, strategy = "signed:*", "size_then_sign"
    by_chance = 0.8
    words = words_for(
        name,
        title="The sign of a product",
        seen="A product or a quotient with the opposite sign",
        tip="Carry on the pattern 2 × (−3), 1 × (−3), 0 × (−3). Then settle each sign before its size.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        a, sign, b, gap, *_ = question
        return [-question.value] if sign in "*/" and not gap and min(a, b) < 0 else ()

    def explain(self, question: Question, given: Numeral) -> Doubt:
        a, b = question.a, question.b
        done = question._replace(a=-a) if a < 0 else question._replace(b=-b)
        ask = about("ask_mistaken_for", question, given, other=done.shown())
        theirs: Point = (given.value, given.shown, "other")
        return Doubt(ask, in_order((0, "0", "one"), theirs, jump=(0, given.value, done.shown())))

    def variety(self, question: Question) -> str:
        """Many children get 3 × (−4) right, and go wrong only with two negatives."""
        return "two negatives" if max(question.a, question.b) < 0 else ""


class PowerAsTimes(Misconception):
    """No topic has powers, so Equation Dice has settings of its own for practising this."""

    name = "power_as_times"
    example = "2³ = 6"
    numbers = "powers"
    # A child who must hit a small target can send this slip, and hardly any other.
    rates, by_chance = (0.5, 0.8), 1
    words = words_for(
        name,
        ask="In {one}, what does the small number tell you to do?",
        steps="It says how many to multiply together: {steps}.",
        title="A power as base times exponent",
        seen="The base times the exponent, as the answer to a power",
        tip="Write each power out first: 2³ is 2 × 2 × 2. Build it from cubes, beside 2 × 3.",
    )

    def recognises(self, statement: Statement) -> bool | None:
        if not (found := _power_and_answer(statement)):
            return None
        power, answer = found
        base, exponent = lone_value(power.left), lone_value(power.right)
        if not (base and exponent) or exponent not in range(2, 21):
            return None
        if base * exponent == value_of(power):
            return None
        return answer == base * exponent

    def explain_statement(self, statement: Statement) -> Explanation:
        side = next(one for one in statement.sides if lone_value(one) is None)
        steps = working(side, statement.notation.decimals)
        return Explanation(printed(spell(side)), list(map(printed, steps)))

    def variety_of_statement(self, statement: Statement) -> str:
        """Many children get 3² right, and go wrong only with higher powers."""
        found = _power_and_answer(statement)
        return "past squares" if found and value_of(found[0].right) > 2 else ""


def _power_and_answer(statement: Statement) -> tuple[Calculation, Exact] | None:
    for power, other in (statement.sides, statement.sides[::-1]) * (statement.relations == "="):
        answer = lone_value(other)
        if isinstance(power, Calculation) and power.operation == "^" and answer is not None:
            return power, answer
    return None
