"""The data of each picture that `web/pictures/` can draw.

Labels are printed maths with a decimal point, or "?" for what is being asked.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from mathdice_widgets.maths.questions import Exact, Numeral, Question, simplest

Shade = Literal["one", "other", "asked", "taken", "faint", "empty"]
"""The first colour, the second, an outline to fill, crossed out, kept for later, or not there."""

UNKNOWN = "?"
LARGEST_TABLE = 12


class Run(Struct, frozen=True):
    """Some counters, rows or pieces that follow one another and look alike."""

    count: int
    shade: Shade
    label: str = ""


class _Picture(Struct, frozen=True, tag_field="kind", tag=str.lower):
    pass


class Frames(_Picture, frozen=True):
    """Ten-frames, filled in order."""

    runs: Sequence[Run]
    labels: Sequence[str] = ()
    """One under each frame."""


class Array(_Picture, frozen=True):
    """Rows of `size` dots. Each run is a band of rows, and `extra` dots are left over."""

    size: int
    runs: Sequence[Run]
    extra: int = 0
    sides: Sequence[str] = ()
    """How many rows each band has. With these, the size is written along the top."""


class Stop(Struct, frozen=True):
    at: float
    """From 0 at the left end of the line to 1 at the right."""
    label: str
    shade: Shade = "one"


class Jump(Struct, frozen=True):
    start: float
    end: float
    label: str
    shade: Shade = "one"


class NumberLine(_Picture, frozen=True):
    stops: Sequence[Stop]
    jumps: Sequence[Jump] = ()
    gaps: int = 0
    """How many equal parts are ticked off. An open number line has none."""


class Pile(Struct, frozen=True):
    """A number under 1,000 in base-ten blocks, with those of `taken` crossed out."""

    number: int
    shade: Shade = "one"
    taken: int = 0


class Blocks(_Picture, frozen=True):
    piles: Sequence[Pile]
    place: int | None = None
    """The blocks to look at: 0 for the ones, 1 for the tens, 2 for the hundreds."""
    totals: Sequence[str] = ()
    """What is written under each place, from the ones."""


class ColumnRow(Struct, frozen=True):
    cells: Sequence[str]
    """One for each column, from the left."""
    role: Literal["heading", "small", "number", "answer", "asked", "divided"] = "number"
    """An answer has a rule over it, and one that is asked for is a blank to fill.

    A number that is divided sits in a bracket.
    """
    sign: str = ""
    """What is written on its left: an operation, or the divisor."""
    crossed: Sequence[int] = ()


class Columns(_Picture, frozen=True):
    rows: Sequence[ColumnRow]
    decimals: int = 0
    """How many columns follow the decimal point."""
    active: int | None = None


class Area(_Picture, frozen=True):
    """A rectangle that is cut up, with the parts of one number along its top."""

    tops: Sequence[str]
    sides: Sequence[str]
    cells: Sequence[Sequence[str]]
    """For each side, a label for each top."""


class Bar(Struct, frozen=True):
    """A whole in equal pieces. Runs that need more pieces go on into further wholes."""

    pieces: int
    runs: Sequence[Run]
    label: str = ""
    was: int = 1
    """How many pieces it had before it was cut again. Those cuts are drawn more heavily."""
    each: str = ""
    """Written in every piece, where the whole is an amount."""
    whole: str = ""


class Bars(_Picture, frozen=True):
    bars: Sequence[Bar]


class Square(Struct, frozen=True):
    """Hundredths, filled column by column. More than 100 go on into another square."""

    runs: Sequence[Run]
    label: str = ""


class Squares(_Picture, frozen=True):
    squares: Sequence[Square]


class Overlap(_Picture, frozen=True):
    """A part of a part: so many of a square's columns, and so many of its rows."""

    columns: tuple[int, int]
    rows: tuple[int, int]
    """Each is the number that are shaded, and then the number in one whole."""
    labels: tuple[str, str] = ("", "")


Picture = Frames | Array | NumberLine | Blocks | Columns | Area | Bars | Squares | Overlap


def label(value: Exact | Numeral) -> str:
    """A value is written as a decimal if it can be."""
    return (value if isinstance(value, Numeral) else simplest(value, decimal=True)).shown


def once_answered(text: object, step: int, at: int) -> str:
    """What a picture says of a step's answer, when the child has come to step `at`."""
    return str(text) if step < at else UNKNOWN if step == at else ""


def journey(stops: Sequence[Exact], at: int, asks_jumps: bool = False) -> NumberLine:
    """An open number line with a jump for each step. A step asks where it lands, or its size."""
    order = sorted(set(stops))
    places = [0.0]
    for low, high in pairwise(order):
        places.append(places[-1] + (1 if high - low < 10 else 1.7))
    where = {stop: place / (places[-1] or 1) for stop, place in zip(order, places, strict=True)}
    marks, jumps = [Stop(where[stops[0]], label(stops[0]))], []
    for step, (start, end) in enumerate(pairwise(stops)):
        size = ("+" if end >= start else "") + label(end - start)
        shade: Shade = "one" if step < at else "other" if step == at else "faint"
        if asks_jumps:
            size = once_answered(size, step, at)
        landed = label(end) if asks_jumps else once_answered(label(end), step, at)
        marks.append(Stop(where[end], landed, shade))
        jumps.append(Jump(where[start], where[end], size, shade))
    return NumberLine(marks, jumps)


def ruler(low: Exact, high: Exact, gaps: int, *points: tuple[Exact, str]) -> NumberLine:
    """A number line to scale, with its ends labelled and some points marked."""
    ends = [Stop(0, label(low), "faint"), Stop(1, label(high), "faint")]
    marks = [Stop(float((at - low) / (high - low)), text, "other") for at, text in points]
    return NumberLine(
        [end for end in ends if end.at not in {m.at for m in marks}] + marks, (), gaps
    )


def digit_cells(number: Exact | Numeral, width: int, decimals: int = 0) -> list[str]:
    """A number's digits, in `width` columns of which the last few are `decimals`."""
    whole, _, after = label(number).partition(".")
    return [cell.strip() for cell in whole.rjust(width - decimals) + after.ljust(decimals)]


def place_headings(width: int, decimals: int = 0) -> ColumnRow:
    powers = range(width - decimals - 1, -decimals - 1, -1)
    return ColumnRow([str(10**n) if n >= 0 else f"1⁄{10**-n}" for n in powers], "heading")


def place_chart(
    numbers: Sequence[Exact | Numeral], shown: int, place: int | None = None, sign: str = ""
) -> Columns:
    """Numbers under the headings of their places. The one after the first `shown` is asked for.

    The `sign` is written before each but the first.
    """
    parts = [label(number).partition(".") for number in numbers]
    decimals = max(len(after) for _, _, after in parts)
    width = max(len(whole) for whole, _, _ in parts) + decimals
    rows = [
        ColumnRow(digit_cells(number, width, decimals), sign=sign * bool(row))
        for row, number in enumerate(numbers[:shown])
    ]
    blank = [ColumnRow([""] * width, "asked", sign * (sign != "+"))] * (shown < len(numbers))
    active = None if place is None else width - decimals - 1 - place
    return Columns([place_headings(width, decimals), *rows, *blank], decimals, active)


def digits_moving(scaling: Question, answered: bool) -> Columns:
    """A number times or divided by 10, 100 or 1,000, above its result."""
    sign = f"{'×' if scaling.sign == '*' else '÷'} {scaling.b}"
    return place_chart([scaling.left, scaling.value], 1 + answered, sign=sign)


def rectangle(question: Question, answered: bool) -> Array | Area:
    """A product or a quotient of whole numbers, in dots if they are few enough."""
    a, sign, b, *_ = question
    answer = question.solution if answered else UNKNOWN
    rows, side, total = (a, str(a), answer) if sign == "*" else (question.c, answer, str(a))
    if 0 < min(rows, b) <= max(rows, b) <= LARGEST_TABLE:
        return Array(b, [Run(rows, "one", total)], a % b * (sign == "/"), [side])
    return Area([str(b)], [side], [[total]]) if sign == "*" else Area([side], [str(b)], [[total]])


def bar_of(number: Numeral, shade: Shade = "one", pieces: int | None = None) -> Bar:
    """A number as a fraction bar, which may be cut again into more `pieces`."""
    cut = pieces or number.bottom
    return Bar(cut, [Run(int(number.value * cut), shade)], number.shown, number.bottom)
