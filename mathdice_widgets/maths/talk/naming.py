"""Name the strategy behind a true calculation. One that could be several things has no name."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import permutations

from mathdice_widgets.maths.equations.notation import Calculation, Expression, Number, numbers_in
from mathdice_widgets.maths.questions import OF, Exact, Form, Question, simplest
from mathdice_widgets.maths.strategies import STRATEGIES
from mathdice_widgets.maths.talk.lines import numeral_of, parts, size, worth
from mathdice_widgets.reasons import Reason

Values = list[Exact]
_MOST_JUMPS = 5
_TITLES = {
    "": "way_another",
    "make_round": "way_make_round",
    "make_whole": "way_make_whole",
    "constant_difference": "way_constant_difference",
    "double_and_halve": "way_double_and_halve",
    "factors": "way_factors",
    "easier_number": "way_easier_number",
    "same_quotient": "way_same_quotient",
    "other_form": "way_other_form",
    "from_the_whole": "way_from_the_whole",
}
"""For the ways that have no steps of their own in `maths/strategies/`."""


def title_of(name: str) -> Reason:
    return STRATEGIES[name].title if name in STRATEGIES else Reason(_TITLES[name])


def name_of(question: Question, way: Expression, asides: Sequence[Expression] = ()) -> str:
    """Empty if it is another way. `asides` are steps whose results weren't used."""
    a, b = question.left.value, question.right.value
    if min(a, b) <= 0 or question.value < 0:
        return ""
    if backwards := name_backwards(question, way):
        return backwards
    if rewritten := _rewritten(question, way):
        return rewritten
    if question.sign == "+":
        return _sum(question, way)
    if question.sign == "-":
        return _difference(question, way, asides)
    if question.sign == "/":
        return _quotient(question, way, asides)
    return _part(question, way) or _product(question, way)


def name_backwards(question: Question, way: Expression) -> str:
    """For a way that ends on the question's first number, or takes it all away."""
    a, b, value = question.left.value, question.right.value, worth(way)
    terms = terms_of(way)
    if value == question.value or min(a, b) <= 0:
        return ""
    if question.sign == "-" and value == a and (jumps := _without(terms, b)) and min(jumps) > 0:
        return "think_addition" if len(jumps) == 1 else "count_up"
    if question.sign != "/":
        return ""
    chunks = _whole_chunks(question, way)
    if not chunks or min(chunks) <= 0:
        return ""
    if len(chunks) == 1:
        multiplies = any(b in factors_of(term)[0] for _, term in parts(way, "+-"))
        return "think_multiplication" if multiplies else ""
    if set(chunks) == {b}:
        return "count_rows"
    return "chunking" if all(one % b == 0 for one in chunks) else ""


def _whole_chunks(question: Question, way: Expression) -> Values:
    """What builds up a division's first number, or is taken from it, leaving out any remainder."""
    a, terms = question.left.value, terms_of(way)
    rest = a % question.right.value if question.has_remainder else 0
    if worth(way) == a:
        return _without(terms, rest) or terms
    return [-one for one in _without(terms, a)] if worth(way) == rest else []


def terms_of(way: Expression) -> Values:
    return [sign * worth(term) for sign, term in parts(way, "+-")]


def factors_of(way: Expression) -> tuple[Values, Values]:
    """What it multiplies by, and what it divides by."""
    found = [(side, worth(factor)) for side, factor in parts(way, "*/")]
    return [one for side, one in found if side > 0], [one for side, one in found if side < 0]


def _same(some: Iterable[Exact], others: Iterable[Exact]) -> bool:
    return Counter(some) == Counter(others)


def _without(values: Values, *some: Exact) -> Values:
    """What is left, or nothing unless it has them all."""
    have, wanted = Counter(values), Counter(some)
    return list((have - wanted).elements()) if wanted <= have else []


def _places(value: Exact) -> Values:
    """347 is 300, 40 and 7. A fraction is one part, and a decimal has a part for each digit."""
    number = simplest(value, decimal=True)
    if number.is_fraction:
        return [*_places(math.floor(value)), value % 1]
    digits = enumerate(reversed(str(number.top)))
    return [Fraction(int(one) * 10**at, number.bottom) for at, one in digits if one != "0"]


def _splits(value: Exact) -> list[Values]:
    """By its places, or into its wholes and the rest."""
    return [_places(value), [one for one in (math.floor(value), value % 1) if one]]


def _is_split(values: Values, whole: Exact) -> bool:
    return len(values) > 1 and any(_same(values, split) for split in _splits(whole))


def _is_round(value: Exact, near: Exact) -> bool:
    """Whether it is a round number that somebody might use in place of another."""
    gap = size(value - near)
    if near % 1:
        return value % 1 == 0 and gap < 1 and value > 0
    units = (10**power for power in range(1, len(str(near)) + 1))
    return (
        value > 0
        and gap > 0
        and any(value % unit == 0 != near % unit and gap < unit for unit in units)
    )


def _bridge(start: Exact, landing: Exact) -> str:
    if not _is_round(landing, start):
        return ""
    if start % 1:
        return "make_whole"
    return "make_ten" if landing % 100 and size(landing - start) < 10 else "make_round"


def _is_plain(way: Expression) -> bool:
    return all(
        isinstance(term, Number) or len(numbers_in(term)) == 1 for _, term in parts(way, "+-")
    )


def _rewritten(question: Question, way: Expression) -> str:
    """For the same two amounts, written with other denominators or as decimals."""
    numbers = [numeral_of(one) for one in numbers_in(way)]
    given = (question.left, question.right)
    same_sign = isinstance(way, Calculation) and way.operation == question.sign.replace(OF, "*")
    if not (same_sign and _same((one.value for one in numbers), (one.value for one in given))):
        return ""
    alike = all(one.is_fraction for one in numbers) and numbers[0].bottom == numbers[1].bottom
    if alike and question.sign in "+-/" and given[0].bottom != given[1].bottom:
        return "common_denominator"
    return "other_form"


def _partition(question: Question) -> str:
    return "partition" if question.in_ones else "wholes_and_parts"


def _by_places(question: Question, terms: Values) -> bool:
    """Whether both numbers were split, though the parts of a place may be joined already."""
    a, b, sign = question.left.value, question.right.value, 1 if question.sign == "+" else -1
    if _is_split(terms, question.value) or len(terms) < 2:
        return False
    for ours, theirs in zip(_splits(a), _splits(b), strict=True):
        left = list(terms)
        places = {_place(one) for one in (*ours, *theirs)}
        for place in places:
            pair = [one for one in ours if _place(one) == place]
            pair += [sign * one for one in theirs if _place(one) == place]
            found = next(
                (one for one in (pair, [sum(pair)]) if Counter(one) <= Counter(left)), None
            )
            if found is None:
                break
            left = _without(left, *found)
        else:
            if not left and len(places) > 1:
                return True
    return False


def _place(part: Exact) -> int:
    return len(str(math.floor(part))) if part >= 1 else 0


def _moved(terms: Values, a: Exact, b: Exact) -> Exact:
    """The k of a + k and b − k, where both changes are written out."""
    rest = _without(terms, a, b)
    return size(rest[0]) if len(rest) == 2 else 0


def _sum(question: Question, way: Expression) -> str:
    a, b, terms = question.left.value, question.right.value, terms_of(way)
    if scaled := _scaled_decimal(question, way):
        return scaled
    for _, term in parts(way, "+-"):
        if isinstance(term, Calculation):
            up, down = factors_of(term)
            half = _without(up, 2)
            if down or len(half) != 1 or 2 * half[0] not in terms:
                return ""
            terms = [*_without(terms, 2 * half[0]), *half, *half]
    low, high = sorted((a, b))
    doubles = [one for one in terms if terms.count(one) > 1 and low <= one <= high]
    if doubles and len(terms) <= 3 and 0 < high - low <= max(2 * question.in_ones, low / 5):
        return "near_doubles"
    if 5 <= low <= high < 10 and _same(terms, [one for one in (5, 5, a - 5, b - 5) if one]):
        return "from_five"
    orders = ((a, b), (b, a))
    for start, other in orders:
        jumps = _without(terms, start)
        if len(jumps) == 2 and min(jumps) > 0 and not _is_split(jumps, other):
            bridges = (_bridge(start, start + jump) for jump in jumps)
            if bridge := max(bridges):
                return bridge
        if set(jumps) == {1} and len(jumps) > 1:
            return "count_on"
    if _by_places(question, terms) and not (_without(terms, high) and high >= 10):
        return _partition(question)
    for start, other in orders:
        if _are_jumps(_without(terms, start), start, other):
            return "jumps"
        if moved := _moved(terms, a, b):
            landings = [start + moved]
        else:
            two = len(terms) == 2 and min(terms) > 0
            expanded = _is_split(terms, a + b) and a + b > 20
            landings = [one for one in terms if one > start] if two and not expanded else []
        if bridge := max((_bridge(start, one) for one in landings), default=""):
            return bridge
    return "compensate" if _compensates(terms, a, b) else ""


def _are_jumps(jumps: Values, start: Exact, distance: Exact) -> bool:
    """Whether a distance is cut into its places, or into tens and then a few ones."""
    if len(jumps) < 2 or min(jumps) <= 0:
        return False
    tens = sum(one for one in jumps if one % 10 == 0)
    return _is_split(jumps, distance) or (tens > 0 and distance - tens < 10 <= start)


def _compensates(terms: Values, a: Exact, b: Exact) -> bool:
    """Whether one or both of a + b were rounded, and then put right. `b` may be negative."""

    def stand_ins(number: Exact) -> Values:
        sign = 1 if number > 0 else -1
        near = (one for one in terms if not 5 < sign * (number - one) < 10)
        return [number, *(one for one in near if _is_round(sign * one, sign * number))]

    for one in stand_ins(a):
        for other in stand_ins(b):
            fixes = [fix for fix in (a - one, b - other) if fix]
            rest = _without(terms, one, other)
            overshoots = size(one) > size(a) or size(other) > size(b) or b < 0 < a - one
            if overshoots and rest and (_same(rest, fixes) or rest == [sum(fixes)]):
                return True
    return False


def _difference(question: Question, way: Expression, asides: Sequence[Expression]) -> str:
    a, b, terms = question.left.value, question.right.value, terms_of(way)
    if not _is_plain(way):
        return _scaled_decimal(question, way)
    if jumps := [-one for one in _without(terms, a)]:
        if set(jumps) == {1} and len(jumps) > 1:
            return "count_on"
        if _are_jumps(jumps, a, b):
            return "jumps"
        if len(jumps) == 2 and min(jumps) > 0:
            tens_and_ones = max(jumps) > 10 and any((a - one) % 10 == 0 for one in jumps)
            return max(_bridge(a, a - jump) for jump in jumps) or "jumps" * tens_and_ones
    if moved := _moved(terms, a, -b):
        return (
            "constant_difference"
            if _keeps_the_gap(a, b, moved) or _keeps_the_gap(a, b, -moved)
            else ""
        )
    if b < 10 < a < 20 and _same(terms, (10, -b, a - 10)):
        return "take_from_ten"
    regrouped = (a - a % 10 - 10, a % 10 + 10, b % 10 - b, -(b % 10))
    if _by_places(question, terms) or _same(terms, regrouped):
        return _partition(question)
    if _compensates(terms, a, -b):
        return "compensate"
    if len(terms) == 2 and min(terms) < 0:
        return "constant_difference" if _keeps_the_gap(a, b, max(terms) - a) else ""
    if any(name_backwards(question, aside) for aside in asides) and min(terms) > 0:
        return "count_up"
    # 2 + 5 for 13 − 6 may be counting up, or taking from the ten.
    return "count_up" if (a > 20 or b % 1) and _lands_roundly(b, terms) else ""


def _keeps_the_gap(a: Exact, b: Exact, shift: Exact) -> bool:
    return _is_round(b + shift, b) or (shift == -1 and a % 100 == 0)


def _lands_roundly(start: Exact, jumps: Values) -> bool:
    if not 1 < len(jumps) <= _MOST_JUMPS or min(jumps) <= 0:
        return False
    unit = 1 if start % 1 else 10
    return any(
        _is_round(start + order[0], start) and all(jump % unit == 0 for jump in order[1:-1])
        for order in permutations(jumps)
    )


def _is_a_power(value: Exact, base: int) -> bool:
    """Whether it is one such as 100 or 1/100. 1 isn't."""
    top, bottom = sorted(value.as_integer_ratio(), reverse=True)
    return bottom == 1 < top and base ** round(math.log(top, base)) == top


def _scaled_decimal(question: Question, way: Expression) -> str:
    """For (37 + 25) ÷ 10."""
    if question.numbers != "decimals" or not isinstance(way, Calculation) or way.operation != "/":
        return ""
    scale, sign = worth(way.right), 1 if question.sign == "+" else -1
    whole = (question.left.value * scale, sign * question.right.value * scale)
    return "scale_a_decimal" if _is_a_power(scale, 10) and _same(terms_of(way.left), whole) else ""


def _part(question: Question, way: Expression) -> str:
    """For a fraction or a percentage of something."""
    share, whole = question.left, question.right
    if not (share.is_fraction or share.form is Form.PERCENT):
        share, whole = whole, share
    if not (share.is_fraction or share.form is Form.PERCENT):
        return ""
    up, down = factors_of(way)
    if whole.is_fraction:
        tops, bottoms = (share.top, whole.top), (share.bottom, whole.bottom)
        return "part_of_a_part" if _same(up, tops) and _same(down, bottoms) else ""
    if up == [whole.value] and set(down) == {2}:
        return "halve"
    if not down and _same(up, (share.top, Fraction(whole.value) / share.bottom)):
        return "one_part_first"
    terms = parts(way, "+-")
    if len(terms) == 2 and terms[1][0] < 0 and worth(terms[0][1]) == whole.value:
        return "from_the_whole"
    factors = [(side, worth(one)) for side, one in parts(terms[0][1], "*/")]
    at = factors.index((1, whole.value)) if (1, whole.value) in factors else -1
    bracketed = isinstance(way, Calculation) and isinstance(way.right, Calculation)
    divides_first = (at == 0 or bracketed) and 0 <= at < len(factors) - 1 and factors[at + 1][0] < 0
    if divides_first and min(terms_of(way)) > 0:
        return "one_part_first" if len(set(terms_of(way))) == 1 else "break_apart"
    return ""


def rows_of(question: Question, way: Expression) -> tuple[Exact, Values] | None:
    """For a product of which one number is kept: that number, and the parts of the other."""
    a, b = question.left.value, question.right.value
    found: list[tuple[Exact, Values]] = []
    for kept, other in ((a, b), (b, a)):
        if isinstance(way, Calculation) and way.operation == "*":
            sides = ((way.left, way.right), (way.right, way.left))
            rows = next((terms_of(rest) for one, rest in sides if terms_of(one) == [kept]), [])
        else:
            terms = [term for _, term in parts(way, "+-")]
            products = [factors_of(term)[0] for term in terms if isinstance(term, Calculation)]
            rows = [Fraction(one) / kept for one in terms_of(way)]
            even = all(row % 1 == 0 for row in rows) or _is_split(rows, other)
            if not (all(kept in up for up in products) and (products or even)):
                continue
        if len(rows) > 1:
            found.append((kept, rows))
    return min(found, key=lambda one: not _rows(one[1], sum(one[1]), False), default=None)


def _rows(rows: Values, count: Exact, is_written_out: bool) -> str:
    if set(rows) == {1}:
        return "double" if len(rows) == 2 else "skip_count"
    if len(rows) == 2 and min(rows) < 0:
        if _is_round(max(rows), count) and (count > 12 or min(rows) != -1):
            return "compensate"
        return "take_a_group" if min(rows) == -1 else ""
    if len(rows) == 2 and 1 in rows and count <= 12:
        return "add_a_group"
    if _is_split(rows, count):
        return "area_model" if count > 12 else "break_apart"
    return "break_apart" if min(rows) > 0 and (is_written_out or 5 in rows) else ""


def grid_of(question: Question, way: Expression) -> tuple[Values, Values] | None:
    """The parts of both numbers, if each part of one is multiplied by each of the other."""
    tops, sides = (_places(one.value)[::-1] for one in (question.left, question.right))
    boxes = [top * side for top in tops for side in sides]
    factors = [terms_of(factor) for _, factor in parts(way, "*/")]
    bracketed = len(factors) == 2 and _same([*factors[0], *factors[1]], [*tops, *sides])
    fits = bracketed or _same(terms_of(way), boxes)
    return (tops, sides) if fits and min(len(tops), len(sides)) > 1 else None


def _product(question: Question, way: Expression) -> str:
    a, b = question.left.value, question.right.value
    if grid_of(question, way):
        return "area_model"
    if found := rows_of(question, way):
        return _rows(found[1], sum(found[1]), not _is_plain(way))
    if not all(isinstance(factor, Number) for _, factor in parts(way, "*/")):
        return ""
    up, down = factors_of(way)
    for kept, other in ((a, b), (b, a)):
        rest = _without(up, kept)
        if set(rest) == {2} and not down:
            return "double"
        if len(rest) == len(down) == 1 and _is_a_power(rest[0], 10):
            if (rest[0], down[0]) == (10, 2):
                return "half_of_ten"
            if not _is_a_power(other, 10):
                return "easier_number"
    digits = [one for one in up if not _is_a_power(one, 10)]
    if len(digits) == 2 < len(up) + len(down) and all(_is_a_power(one, 10) for one in down):
        for one, other in (digits, digits[::-1]):
            if all(x == y or _is_a_power(Fraction(x) / y, 10) for x, y in ((one, a), (other, b))):
                return "scale_a_decimal" if question.numbers == "decimals" else "smaller_fact"
    if down:
        moved = _without(up, a, b)
        return "double_and_halve" if moved == down and _is_a_power(down[0], 2) else ""
    if len(up) == 2:
        if 2 in up and 4 in (a, b):
            return ""  # 14 × 2 for 4 × 7 may be doubling twice.
        ratios = {Fraction(one) / a for one in up}
        return "double_and_halve" if ratios & {2, Fraction(1, 2)} else ""
    if len(up) > 2 and 1 not in up and question.in_ones:
        halves = (math.prod(one) for few in (1, 2) for one in permutations(up[:_MOST_JUMPS], few))
        return "factors" if {a, b} & set(halves) else ""
    return ""


def chunks_of(question: Question, way: Expression) -> Values:
    """The parts of the number that is divided, if each is divided by itself."""
    b = question.right.value
    if name_backwards(question, way):
        return _whole_chunks(question, way)
    if isinstance(way, Calculation) and way.operation == "/":
        return terms_of(way.left) if worth(way.right) == b else []
    written = [factors_of(term)[1] for _, term in parts(way, "+-") if isinstance(term, Calculation)]
    return (
        [one * b for one in terms_of(way)] if written and all(one == [b] for one in written) else []
    )


def _quotient(question: Question, way: Expression, asides: Sequence[Expression]) -> str:
    a, b = question.left.value, question.right.value
    if len(chunks := chunks_of(question, way)) > 1:
        return "chunking" if min(chunks) > 0 else "compensate" if len(chunks) == 2 else ""
    if len(terms := terms_of(way)) > 1:
        made = {size(one) for aside in asides for one in terms_of(aside)}
        return "chunking" if all(one * b in made for one in terms) else ""
    up, down = factors_of(way)
    if not down:
        return "reciprocal" if b % 1 and _same(up, (a, 1 / Fraction(b))) else ""
    if up == [a] and len(down) > 1 and 1 not in down:
        return "halve" if set(down) == {2} else "factors"
    rest = _without(up, a)
    if len(rest) == len(down) == 1:
        if question.right.is_fraction:
            return "reciprocal" if rest == [question.right.bottom] else ""
        return "easier_number" if _is_a_power(down[0], 10) else ""
    if len(up) == len(down) == 1:
        by_tens = question.numbers == "decimals" and _is_a_power(Fraction(up[0]) / a, 10)
        return "scale_a_decimal" if by_tens else "same_quotient" if down[0] != 1 else ""
    if _same(_without(up, a), _without(down, b)) and _without(up, a):
        return "same_quotient"
    if b in down and len(up) + len(down) == 3:
        tens = [one for one in (*up, *_without(down, b)) if _is_a_power(one, 10)]
        if tens and a not in up:
            return "scale_a_decimal" if question.numbers == "decimals" else "smaller_fact"
    return ""
