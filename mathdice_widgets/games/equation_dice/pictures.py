"""Ten-frames or an array, for a child who has them with each hint and each miss."""

import re

from mathdice_widgets.maths.questions import fact_of

_KINDS = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}
_MOST_IN_A_ROW = 12
_MOST_IN_FRAMES = 100


def picture_of(key: str) -> dict[str, str | int] | None:
    """A picture of an equation's first calculation, if its numbers are small enough to draw."""
    steps = (re.fullmatch(r"(\d{1,3})([-+*/])(\d{1,3})", side) for side in re.split("[=<>]", key))
    step = next(filter(None, steps), None)
    if not step or not (fact := fact_of(int(step[1]), step[2], int(step[3]))):
        return None
    if fact.sign in "+-":
        fits = 0 < max(fact.a, fact.c) <= _MOST_IN_FRAMES
    else:
        sides = fact.b, fact.a if fact.sign == "*" else fact.c
        fits = all(0 < side <= _MOST_IN_A_ROW for side in sides)
    return {"kind": _KINDS[fact.sign], "first": fact.a, "second": fact.b} if fits else None
