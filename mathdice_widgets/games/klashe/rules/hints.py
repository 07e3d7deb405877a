"""A way to work a question out, in words and as a picture. Neither states the answer."""

from mathdice_widgets.games.klashe.rules import problem_hints
from mathdice_widgets.games.klashe.rules.cards import Question
from mathdice_widgets.games.klashe.rules.problem_hints import Picture
from mathdice_widgets.maths.equations.notation import printed
from mathdice_widgets.maths.problems import Problem
from mathdice_widgets.reasons import Reason

MOST_IN_FRAMES = 24
"""The most that two twelve-sided dice add up to."""
MOST_IN_A_ROW = 25
FEW_HOPS = 3
_EASIEST_FIRST = (0, 1, 2, 10, 5, 9, 4, 3, 11, 6, 12, 8, 7)


def hint(fact: Question) -> tuple[Reason, Picture | None]:
    if isinstance(fact, Problem):
        return problem_hints.hint(fact)
    a, sign, b, _ = fact
    if sign == "/" and a % b:
        return Reason("hint_divide", {"first": a, "second": b}), picture(fact)
    if sign == "/" or (sign == "*" and fact.gap):
        size, total = (a, fact.value) if fact.gap else (b, a)
        return Reason("hint_groups", {"size": size, "total": total}), picture(fact)
    if sign == "*":
        return _times(a, b)[0], picture(fact)
    if fact.gap:
        return Reason("hint_pair", {"first": a, "total": fact.value}), picture(fact)
    first, second = max(a, b), min(a, b)
    numbers: Picture = {"first": first, "second": second}
    if 0 < (second if sign == "+" else fact.value) <= FEW_HOPS:
        if sign == "+":
            return Reason("hint_add", numbers), {"kind": "add", **numbers}
        return Reason("hint_subtract", numbers), {"kind": "subtract", **numbers}
    if len(jumps := _jumps(first, sign, second)) > 1:
        steps = printed(sign.join(map(str, [first, *jumps])))
        return Reason("hint_steps", {"steps": steps}), picture(fact)
    return Reason("hint_count_on" if sign == "+" else "hint_take", numbers), picture(fact)


def picture(fact: Question) -> Picture | None:
    """Ten-frames or an array, where the numbers are small enough to draw."""
    if isinstance(fact, Problem):
        return problem_hints.hint(fact)[1]
    a, sign, b, gap = fact
    if sign == "/" and a % b:
        return {"kind": "divide", "first": a, "second": b}
    if sign in "*/":
        count, size = (fact.value, b) if sign == "/" else (b, a) if gap else _easier_first(a, b)
        if not 0 < min(count, size) <= max(count, size) <= MOST_IN_A_ROW:
            return None
        known = count if gap or sign == "/" else _times(a, b)[1]
        return {"kind": "rows", "count": count, "size": size, "known": known}
    if gap:
        return (
            {"kind": "frames", "first": a, "second": b, "are": "wanted"} if a + b <= 100 else None
        )
    first, second = max(a, b), min(a, b)
    if max(first, fact.value) > MOST_IN_FRAMES:
        jumps = " ".join(map(str, _jumps(first, sign, second)))
        return {"kind": "jumps", "first": first, "sign": sign, "jumps": jumps} if second else None
    if sign == "+":
        return {"kind": "frames", "first": first, "second": second, "are": "added"}
    return {"kind": "frames", "first": fact.value, "second": second, "are": "taken"}


def _jumps(start: int, sign: str, by: int) -> list[int]:
    """The tens, then to the nearest ten on the way, then the rest."""
    tens, ones = by - by % 10, by % 10
    to_ten = min(ones, (-start if sign == "+" else start) % 10)
    return [jump for jump in (tens, to_ten, ones - to_ten) if jump]


def _easier_first(a: int, b: int) -> tuple[int, int]:
    easier = next((number for number in _EASIEST_FIRST if number in (a, b)), min(a, b))
    return easier, a + b - easier


def _times(a: int, b: int) -> tuple[Reason, int]:
    """A strategy, and how many of the array's rows it starts from."""
    count, size = _easier_first(a, b)

    def rows(many: int) -> str:
        return printed(f"{many}*{size}" if count == a else f"{size}*{many}")

    match count:
        case 0:
            return Reason("hint_zero"), 0
        case 1:
            return Reason("hint_multiply", {"first": a, "second": b}), 1
        case 2:
            return Reason("hint_double", {"size": size}), 1
        case 4:
            return Reason("hint_double_twice", {"size": size}), 2
        case 10:
            return Reason("hint_tens", {"size": size}), 10
        case 5:
            return Reason("hint_half", {"whole_fact": rows(5), "known_fact": rows(10)}), 5
        case 9:
            return Reason(
                "hint_one_less", {"whole_fact": rows(9), "known_fact": rows(10), "size": size}
            ), 9
        case 3 | 6 | 8 | 11:
            details: Picture = {
                "whole_fact": rows(count),
                "known_fact": rows(count - 1),
                "size": size,
            }
            return Reason("hint_one_more", details), count - 1
    known = 10 if count > 10 else 5
    details = {
        "whole_fact": rows(count),
        "known_fact": rows(known),
        "other_fact": rows(count - known),
    }
    return Reason("hint_split", details), known
