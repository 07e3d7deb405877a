"""For fractions, signed numbers and tenths: a way to work it out, in words and as a picture."""

import math

from mathdice_widgets.games.klashe.rules.problem_answers import faces
from mathdice_widgets.maths.problems import COMPARE, Problem
from mathdice_widgets.reasons import Reason

Picture = dict[str, str | int]


def hint(problem: Problem) -> tuple[Reason, Picture]:
    return {"fractions": _fractions, "signed": _signed, "tenths": _tenths}[problem.kind](problem)


def _fractions(problem: Problem) -> tuple[Reason, Picture]:
    (a, b), (c, d), (one, other) = problem.left, problem.right, faces(problem)
    numbers: Picture = {"a": a, "b": b, "c": c, "d": d}
    if problem.sign == "*":
        words = Reason("hint_part_of", {"one": one, "other": other})
        return words, {"kind": "part_of_a_bar", **numbers}
    pieces = math.lcm(b, d)
    code = "hint_compare_bars" if problem.sign == COMPARE else "hint_add_bars"
    return Reason(code, {"pieces": pieces}), {"kind": "bars", **numbers, "pieces": pieces}


def _signed(problem: Problem) -> tuple[Reason, Picture]:
    a, b, (one, other) = problem.left.top, problem.right.top, faces(problem)
    if problem.sign == COMPARE:
        return Reason("hint_further_right"), {"kind": "points", "first": a, "second": b}
    if problem.sign == "*":
        # The count of hops is a positive factor. With none, the hops are turned round.
        count, size, face = (b, a, one) if b > 0 else (abs(a), b, other)
        turned = max(a, b) < 0
        words = Reason("hint_hops_turned" if turned else "hint_hops", {"hops": count, "one": face})
        return words, {"kind": "hops", "count": count, "size": size, "turned": int(turned)}
    by = b if problem.sign == "+" else -b
    code = "hint_go_left" if by < 0 else "hint_go_right" if b > 0 else "hint_take_negative"
    words = Reason(code, {"one": one, "other": other, "far": abs(by)})
    return words, {"kind": "walk", "first": a, "by": by}


def _tenths(problem: Problem) -> tuple[Reason, Picture]:
    one, other = faces(problem)
    first, second = (100 * top // bottom for top, bottom in (problem.left, problem.right))
    code, kind = {
        COMPARE: ("hint_compare_squares", "two_squares"),
        "+": ("hint_add_tenths", "squares_added"),
        "-": ("hint_take_tenths", "squares_taken"),
        "*": ("hint_tenths_of", "part_of_a_square"),
    }[problem.sign]
    labels: Picture = {"one": one, "other": other}
    return Reason(code, labels), {"kind": kind, "first": first, "second": second, **labels}
