"""Choose the picture that shows a way: jumps on a number line, a rectangle in parts, or bars."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from mathdice_widgets.maths.equations.notation import Calculation, Expression, Number, numbers_in
from mathdice_widgets.maths.pictures import (
    LARGEST_TABLE,
    Area,
    Array,
    Bar,
    Bars,
    Frames,
    Jump,
    NumberLine,
    Picture,
    Run,
    Shade,
    Stop,
    bar_of,
)
from mathdice_widgets.maths.questions import Exact, Question, quotient
from mathdice_widgets.maths.talk.lines import numeral_of, parts, shown, worth
from mathdice_widgets.maths.talk.naming import chunks_of, factors_of, grid_of, rows_of, terms_of
from mathdice_widgets.maths.talk.prompts import Prompt

_MOST_JUMPS = 10
_MOST_PIECES = 24
_SHADES: tuple[Shade, Shade] = ("one", "other")


def drawn(prompt: Prompt, way: Expression, name: str) -> Picture | None:
    """None if it has too many parts to draw."""
    question = prompt.question
    special = _for_strategy(prompt, question, way, name) if question and name else None
    return special or _as_written(prompt, way)


def _for_strategy(prompt: Prompt, question: Question, way: Expression, name: str) -> Picture | None:
    a, b, terms, say = question.left.value, question.right.value, terms_of(way), prompt.written
    if name == "count_up" and worth(way) != a:
        return _jumps(prompt, [b, *terms])
    if name == "constant_difference":
        after = max(terms) if len(terms) == 2 else a + terms[1]
        pairs = ((b, a), (after - a + b, after))
        return _line(prompt, [(low, high, say(a - b)) for low, high in pairs])
    if name == "common_denominator":
        numbers = [numeral_of(one) for one in numbers_in(way)]
        fits = all(one.bottom <= _MOST_PIECES and one.value <= 3 for one in numbers)
        return Bars(list(map(bar_of, numbers, _SHADES))) if fits else None
    if name in ("one_part_first", "from_the_whole"):
        share, whole = sorted((question.left, question.right), key=lambda one: one.bottom)[::-1]
        top, bottom = share.value.as_integer_ratio()
        if not top <= bottom <= LARGEST_TABLE:
            return None
        rest = Run(bottom - top, "taken" if name == "from_the_whole" else "empty")
        each = say(quotient(whole.value, bottom))
        return Bars([Bar(bottom, [Run(top, "one"), rest], each=each, whole=whole.shown)])
    if question.sign == "/":
        shares = [quotient(one, b) for one in chunks_of(question, way)]
        if not 1 < len(shares) <= 5:
            return None
        return _boxes(prompt, [b], shares) if min(shares) > 0 else _jumps(prompt, [0, *shares])
    if question.sign == "*" and (grid := grid_of(question, way)):
        return _boxes(prompt, grid[1], grid[0])
    if question.sign == "*" and name != "skip_count" and (rows := rows_of(question, way)):
        return _rectangle(prompt, *rows)
    if question.sign == "+" and question.in_ones and a + b <= 20 and min(terms) > 0:
        return Frames([Run(int(one), _SHADES[at % 2]) for at, one in enumerate(terms)])
    return None


def _as_written(prompt: Prompt, way: Expression) -> Picture | None:
    terms = parts(way, "+-")
    if len(terms) > 1:
        values = terms_of(way)
        repeats = len(set(values)) == 1 and len(values) > 2
        return _jumps(prompt, [0, *values] if repeats else values)
    up, down = factors_of(way)
    if len(up) == 2 and not down and min(up) > 0:
        return _rectangle(prompt, up[1], [up[0]])
    if len(up) == len(down) == 1 and min(*up, *down) > 0:
        return _boxes(prompt, down, [worth(way)])
    hops, step = [], way
    while isinstance(step, Calculation) and step.operation in "*/":
        sign = "×" if step.operation == "*" else "÷"
        by = (
            shown(step.right)
            if isinstance(step.right, Number)
            else prompt.written(worth(step.right))
        )
        hops.append((worth(step.left), worth(step), sign + by))
        step = step.left
    return _line(prompt, hops[::-1])


def _rectangle(prompt: Prompt, size: Exact, rows: Sequence[Exact]) -> Picture | None:
    """In dots if they are few enough. Rows that are taken off are crossed out."""
    added, taken = sum(one for one in rows if one > 0), -sum(one for one in rows if one < 0)
    if any(one % 1 for one in (size, *rows)) or max(size, added) > LARGEST_TABLE or 0 in rows:
        if taken:  # A box that is taken off would look as if it were added.
            return _jumps(prompt, [0, *(one * size for one in rows)])
        return _boxes(prompt, [size], rows) if len(rows) <= 5 else None
    bands = [added - taken, taken] if taken else rows
    shades: tuple[Shade, Shade] = ("one", "taken") if taken else _SHADES
    runs = [Run(int(one), shades[at % 2], str(one * size)) for at, one in enumerate(bands)]
    return Array(int(size), runs, sides=list(map(str, bands)))


def _boxes(prompt: Prompt, sides: Sequence[Exact], tops: Sequence[Exact]) -> Area:
    say = prompt.written
    cells = [[say(top * side) for top in tops] for side in sides]
    return Area(list(map(say, tops)), list(map(say, sides)), cells)


def _jumps(prompt: Prompt, terms: Sequence[Exact]) -> NumberLine | None:
    hops = pairwise(accumulate(terms))
    return _line(prompt, [(a, b, "+" * (b >= a) + prompt.written(b - a)) for a, b in hops])


def _line(prompt: Prompt, hops: Sequence[tuple[Exact, Exact, str]]) -> NumberLine | None:
    """An open number line, on which a longer gap is drawn longer and none is too short to label."""
    hops = [hop for hop in hops if hop[0] != hop[1]]
    if not 0 < len(hops) <= _MOST_JUMPS:
        return None
    order = sorted({value for hop in hops for value in hop[:2]})
    span = order[-1] - order[0]
    places = [0.0, *accumulate(0.25 + float((high - low) / span) for low, high in pairwise(order))]
    where = {value: place / places[-1] for value, place in zip(order, places, strict=True)}
    return NumberLine(
        [Stop(where[value], prompt.written(value)) for value in order],
        [Jump(where[a], where[b], label, _SHADES[at % 2]) for at, (a, b, label) in enumerate(hops)],
    )
