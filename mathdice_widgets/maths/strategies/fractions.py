"""Strategies for fractions, mixed numbers and percentages, on fraction bars."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.pictures import (
    Area,
    Bar,
    Bars,
    Overlap,
    Picture,
    Run,
    Shade,
    bar_of,
    label,
    once_answered,
)
from mathdice_widgets.maths.questions import (
    COMPARE,
    OF,
    SAME,
    Exact,
    Form,
    Numeral,
    Question,
    quotient,
    simplest,
)
from mathdice_widgets.maths.strategies import Step, Strategy, Way, gap_step, sentence, step


def _in_fractions(question: Question, *signs: str) -> bool:
    positive = min(question.a, question.b) >= 0 and (question.sign != "-" or question.value >= 0)
    fits = question.numbers == "fractions" and question.sign in signs
    return fits and positive and not question.gap


def _over(value: Exact, bottom: int) -> Numeral:
    return Numeral(int(value * bottom), bottom, Form.FRACTION)


def _renamed(number: Numeral, bottom: int, code: str = "step_rename") -> list[Step]:
    """A step that asks for its top over this bottom, unless it is written so already."""
    same = _over(number.value, bottom)
    return [step(number, SAME, same, sentence(code, number, bottom))] * (number != same)


def _as_pieces(question: Question, count: int, bottom: int) -> Step:
    """The last step, when the child has found how many pieces there are and their size."""
    piece = _over(quotient(1, bottom), bottom)
    return Step(question, sentence("step_write_pieces", count, piece), working=f"{count} × {piece}")


def _both(question: Question) -> Picture:
    """Its two numbers in pieces of one size. What is taken away is crossed out."""
    left, right = question.left, question.right
    bottom = math.lcm(left.bottom, right.bottom)
    if question.sign == "-":
        runs = [Run(int(question.value * bottom), "one"), Run(int(right.value * bottom), "taken")]
        return Bars([Bar(bottom, runs, left.shown, left.bottom)])
    return Bars([bar_of(left, "one", bottom), bar_of(right, "other", bottom)])


def _cut_again(number: Numeral, shade: Shade, bottom: int, asked: int, at: int) -> Bar:
    """Its bar, which is cut into `bottom` pieces from the step that asks how many it has."""
    if at < asked:
        return bar_of(number, shade)
    top = once_answered(int(number.value * bottom), asked, at)
    name = (
        f"{top}⁄{bottom}"
        if number == _over(number.value, bottom)
        else f"{number.shown}={top}⁄{bottom}"
    )
    return replace(bar_of(number, shade, bottom), label=name)


class CutAgain(Strategy):
    name, rank = "equivalent_fractions", 20
    words = Sentences(
        "strategies",
        {
            "strategy_equivalent_fractions": "Cut or join the pieces",
            "step_cut_each": "The whole needs {b} pieces, not {a}. Into how many do you cut each piece?",
            "step_cut_coloured": "Each coloured piece is cut into {a} too.",
            "step_join_each": "{a} pieces are joined to make {b}. How many go into each new piece?",
            "step_join_coloured": "The coloured pieces join in {a}s too.",
            "step_pieces_in_wholes": "Each whole has {a} pieces. How many are in the wholes?",
            "step_and_loose_pieces": "Add the pieces of the {a}.",
            "step_rename": "Cut each whole into {b} pieces. How many pieces is {a}?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        if not _in_fractions(question, SAME):
            return
        left, (top, bottom, _) = question.left, question.right
        whole, part = divmod(left.top, left.bottom)
        if left.form in (Form.WHOLE, Form.MIXED):
            steps = [step(whole, "*", bottom, sentence("step_pieces_in_wholes", bottom))]
            if part:
                loose = _over(left.value - whole, left.bottom)
                steps += _renamed(loose, bottom)
                more = sentence("step_and_loose_pieces", loose)
                steps.append(step(whole * bottom, "+", top - whole * bottom, more))
        else:
            between = math.gcd(left.bottom, bottom)
            joined, cut = left.bottom // between, bottom // between
            steps = [
                step(left.bottom, "/", between, sentence("step_join_each", left.bottom, between)),
                step(left.top, "/", joined, sentence("step_join_coloured", joined)),
            ] * (joined > 1)
            steps += [
                gap_step(between, "*", cut, sentence("step_cut_each", between, bottom)),
                step(top // cut, "*", cut, sentence("step_cut_coloured", cut)),
            ] * (cut > 1)
            steps = steps or [Step(question, sentence("step_rename", left, bottom))]

        def picture(at: int) -> Picture:
            found = f"{once_answered(top, len(steps) - 1, at) or '?'}⁄{bottom}"
            was = math.gcd(left.bottom, bottom)
            return Bars([bar_of(left), Bar(bottom, [Run(top, "other")] * bool(at), found, was)])

        yield Way(steps, picture)


class CommonDenominator(Strategy):
    name, rank = "common_denominator", 30
    words = Sentences(
        "strategies",
        {
            "strategy_common_denominator": "Make the pieces the same size",
            "step_same_size": "The pieces must be one size, so cut each whole into {b}. How many pieces is {a}?",
            "step_add_pieces": "The pieces are all one size. How many are there?",
            "step_take_pieces": "The pieces are all one size. How many are left?",
            "step_compare_pieces": "The pieces are all one size. Which has more of them?",
            "step_pieces_fit": "The pieces are all one size. How many times does {b} fit into {a}?",
            "step_write_pieces": "Each piece is {b}, and you have {a}. Write that as a fraction.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        if not _in_fractions(question, "+", "-", "/", COMPARE):
            return
        left, right, sign = question.left, question.right, question.sign
        bottom = math.lcm(left.bottom, right.bottom)
        a, b = (int(one.value * bottom) for one in (left, right))
        why = "step_rename" if left.bottom == right.bottom else "step_same_size"
        renaming = [_renamed(left, bottom, why), _renamed(right, bottom, why) * (left != right)]
        code = {
            "+": "step_add_pieces",
            "-": "step_take_pieces",
            "/": "step_pieces_fit",
            COMPARE: "step_compare_pieces",
        }[sign]
        steps = [*renaming[0], *renaming[1], step(a, sign, b, sentence(code, a, b))]
        counting = len(steps) - 1
        if sign in "+-":
            steps.append(_as_pieces(question, steps[-1].question.c, bottom))

        def picture(at: int) -> Picture:
            if sign in "+-" and at >= counting:
                added = [Run(a, "one"), Run(b, "other")]
                return Bars(
                    [Bar(bottom, added if sign == "+" else [Run(a - b, "one"), Run(b, "taken")])]
                )
            second = len(renaming[0])
            below = _cut_again(right, "other", bottom, second if renaming[1] else -1, at)
            return Bars([_cut_again(left, "one", bottom, second - 1, at), below])

        yield Way(steps, picture)

    def rank_for(self, question: Question) -> int:
        return 45 if question.sign == "/" and question.a_unit != question.b_unit else self.rank


class WholesAndParts(Strategy):
    name, rank = "wholes_and_parts", 20
    words = Sentences(
        "strategies",
        {
            "strategy_wholes_and_parts": "Wholes first, then parts",
            "step_wholes": "Start with the wholes.",
            "step_parts": "Now the fractions.",
            "step_break_a_whole": "There aren't enough pieces, so break up one whole. How many pieces is {a}?",
            "step_other_wholes": "One whole was broken up, which leaves {a}. Subtract the wholes.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        if not _in_fractions(question, "+", "-", "*"):
            return
        left, right, sign = question.left, question.right, question.sign
        if sign == "*" and left.form is Form.WHOLE:
            left, right = right, left
        if Form.FRACTION is left.form is right.form or Form.DECIMAL in (left.form, right.form):
            return
        (a, one), (b, other) = _split(left), _split(right)
        steps, say = list[Step](), sentence("step_wholes")
        if sign == "*":
            if right.form or left.form is not Form.MIXED:
                return
            other = right
        elif sign == "-" and one.value < other.value and a > 1:
            bottom = math.lcm(one.bottom, other.bottom)
            broken = (
                Numeral(one.top + one.bottom, one.bottom, Form.MIXED) if one.top else Numeral(1)
            )
            steps += _renamed(broken, bottom, "step_break_a_whole")
            a, one, say = a - 1, _over(broken.value, bottom), sentence("step_other_wholes", a - 1)
        wholes, parts = Question(a, sign, b), Question.of(one, sign, other)
        steps += [Step(wholes, say)] * bool(a and b)
        steps += [Step(parts, sentence("step_parts"))] * bool(one.top and other.top)
        if not steps or min(wholes.value, parts.value) < 0 or not (a or b):
            return
        steps.append(step(wholes.c, "+", simplest(parts.value), sentence("step_together")))

        def picture(at: int) -> Picture:
            asked = steps[min(at, len(steps) - 1)].question
            if asked.sign == SAME:
                return Bars([bar_of(asked.left, "one", asked.right.bottom)])
            if sign == "*":
                products = str(wholes.c), simplest(parts.value).shown
                cells = [once_answered(text, place, at) for place, text in enumerate(products)]
                return Area([str(a), one.shown], [str(b)], [cells])
            return _both(asked)

        yield Way(steps, picture)


def _split(number: Numeral) -> tuple[int, Numeral]:
    """The wholes that are written before its fraction, and that fraction."""
    whole = 0 if number.form is Form.FRACTION else number.top // number.bottom
    return whole, _over(number.value - whole, number.bottom)


class PartOfAPart(Strategy):
    name, rank = "part_of_a_part", 30
    words = Sentences(
        "strategies",
        {
            "strategy_part_of_a_part": "Count the pieces",
            "step_as_one_fraction": "Write {a} as one fraction. How many pieces is it?",
            "step_pieces_in_one": "One whole is cut both ways. How many small pieces does it have?",
            "step_dark_pieces": "How many small pieces are dark, where the two colours cross?",
            "step_lots_of_pieces": "Each group is {b}. How many pieces are in {a} of them?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        if not _in_fractions(question, "*", OF):
            return
        left, right = question.left, question.right
        parts = [one for one in dict.fromkeys((left, right)) if one.form]
        steps = [s for one in parts for s in _renamed(one, one.bottom, "step_as_one_fraction")]
        top, bottom = left.top * right.top, left.bottom * right.bottom
        picture: Picture = Overlap(left[:2], right[:2], (left.shown, right.shown))
        if left.form and right.form:
            steps.append(step(left.bottom, "*", right.bottom, sentence("step_pieces_in_one")))
            steps.append(step(left.top, "*", right.top, sentence("step_dark_pieces")))
        else:
            lots, [part] = (right if left.form else left).top, parts
            steps.append(step(lots, "*", part.top, sentence("step_lots_of_pieces", lots, part)))
            runs = [Run(part.top, "other" if lot % 2 else "one") for lot in range(min(lots, 24))]
            picture = Bars([Bar(bottom, runs if lots <= 24 else [Run(top, "one")])])
        steps.append(_as_pieces(question, top, bottom))

        def draw(at: int) -> Picture:
            renaming = at < len(steps) and steps[at].question.sign == SAME
            return Bars([bar_of(steps[at].question.left)]) if renaming else picture

        yield Way(steps, draw)


class OnePartFirst(Strategy):
    name, rank = "one_part_first", 20
    words = Sentences(
        "strategies",
        {
            "strategy_one_part_first": "Find one part first",
            "step_one_part": "Share {a} into {b} equal parts. Each part is {c} of it.",
            "step_half_that_part": "Half of {a} is {b}. So halve {c}.",
            "step_several_parts": "{a} is {b} of those parts.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        part, amount = question.left, question.right
        if question.sign == "*" and not part.form:
            part, amount = amount, part
        if question.sign not in ("*", OF) or question.gap or min(part.top, amount.top) < 0:
            return
        if part.form is Form.PERCENT and not amount.is_fraction:
            fewest = part.value.denominator
            for cut in [fewest] * (fewest <= 5) + [20 if 10 % fewest else 10, 100]:
                if cut > 1 and not cut % fewest:
                    way = _in_parts(part, amount, cut, _percent(100 // cut))
                    yield _by_way_of_ten_percent(way, amount) if cut == 20 else way
        elif part.form is Form.FRACTION and not amount.form and not amount.top % part.bottom:
            yield _in_parts(part, amount, part.bottom, part._replace(top=1))


def _in_parts(part: Numeral, amount: Numeral, cut: int, piece: Numeral) -> Way:
    each, count = simplest(quotient(amount.value, cut), decimal=True), int(part.value * cut)
    steps = [step(amount, "/", cut, sentence("step_one_part", amount, cut, piece))]
    steps += [step(count, "*", each, sentence("step_several_parts", part, count))] * (count != 1)

    def picture(at: int) -> Picture:
        runs, text = [Run(count if at else 1, "one")], once_answered(label(each), 0, at)
        return Bars([Bar(cut, runs, (part if at else piece).shown, each=text, whole=amount.shown)])

    return Way(steps, picture)


def _percent(number: int) -> Numeral:
    return Numeral(number, 100, Form.PERCENT)


def _by_way_of_ten_percent(way: Way, amount: Numeral) -> Way:
    """Find 5% as half of 10%, where `way` would divide by 20."""
    ten, tenth = _percent(10), simplest(quotient(amount.value, 10), decimal=True)
    first = _in_parts(ten, amount, 10, ten)
    halved = step(tenth, "/", 2, sentence("step_half_that_part", ten, _percent(5), tenth))
    return Way(
        [*first.steps, halved, *way.steps[1:]],
        lambda at: way.picture(at - 1) if at else first.picture(0),
    )


class HowManyFit(Strategy):
    name, rank = "reciprocal", 30
    words = Sentences(
        "strategies",
        {
            "strategy_reciprocal": "Turn it into multiplying",
            "step_fit_in_one": "1 whole has {b} pieces, and {a} has {c}. How many times does {a} fit into 1?",
            "step_fit_in_all": "That is for 1 whole, and you have {a}. So multiply.",
            "step_one_share": "Sharing between {a} gives each what fraction?",
            "step_share_of": "So each gets {a} of {b}.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        if not _in_fractions(question, "/"):
            return
        left, right = question.left, question.right
        turned = Numeral(right.bottom, right.top, Form.FRACTION if right.top > 1 else Form.WHOLE)
        if right.form:
            steps, divisor = (
                _renamed(right, right.bottom, "step_as_one_fraction"),
                _over(right.value, right.bottom),
            )
            steps.append(
                step(1, "/", divisor, sentence("step_fit_in_one", divisor, right.bottom, right.top))
            )
            steps += [step(left, "*", turned, sentence("step_fit_in_all", left))] * (
                left.value != 1
            )
            one = Bars([bar_of(Numeral(1), "one", right.bottom), bar_of(right, "other")])
            yield Way(
                steps, lambda at: one if at < len(steps) - 1 or left.value == 1 else _both(question)
            )
        elif right.top > 1:
            steps = [step(1, "/", right, sentence("step_one_share", right))]
            steps.append(step(turned, "*", left, sentence("step_share_of", turned, left)))
            shared = Overlap(left[:2], (1, right.top), (left.shown, turned.shown))
            yield Way(steps, lambda at: shared if at else Bars([Bar(right.top, [Run(1, "one")])]))
