"""Shapes of equation for a child to build. Equations here are written without spaces: 7<9."""

import re
from collections.abc import Iterator
from itertools import combinations, permutations, product
from typing import ClassVar

from mathdice_widgets.locales.catalogues import Words
from mathdice_widgets.maths.equations.notation import is_number, unordered
from mathdice_widgets.maths.topics import Topic, kinds

_DIGITS = range(1, 10)


class EquationKind(kinds.TopicKind):
    content, code_radix = kinds.Content.EQUATIONS, 1
    signs: ClassVar[str] = ""
    """The brackets or relations that it is about, which a game must allow freely."""

    def fits(self, equation: str) -> bool:
        """Whether an equation, true or false, has this shape."""
        raise NotImplementedError

    def equations(self) -> Iterator[tuple[str, int]]:
        """Its plainest equations, each with the place of the number to ask for (-1 is last)."""
        raise NotImplementedError

    def to_number(self, values: kinds.Values) -> int:
        return 0

    def from_number(self, number: int) -> kinds.Values:
        return self.every_stage


def equation_kinds(topic: Topic) -> list[EquationKind]:
    return [kind for kind in topic.kinds if isinstance(kind, EquationKind)]


class Compare(EquationKind):
    name, code_id, rank, signs = "compare", 9, 90, "<>"
    strand = kinds.Strand.PLACE_VALUE
    words = Words("topic_compare", {"title": "Comparing with < and >"})
    stages = (kinds.TopicStage(1, "7<9", "K.CC.C.7", "2N2"),)

    def fits(self, equation: str) -> bool:
        return "=" not in equation

    def equations(self) -> Iterator[tuple[str, int]]:
        for a, b in permutations(_DIGITS, 2):
            sign = "<" if a < b else ">"
            if (a < b) == bool((a + b) % 2):  # One way round for each pair, and both signs.
                yield from ((f"{a}{sign}{b}", -1), (f"{a}{b}{sign}{b}{a}", -1))
        for (a, b), c in product(combinations(_DIGITS, 2), _DIGITS):
            if 0 < abs(a + b - c) < 4:
                yield f"{b}+{a}{'<' if a + b < c else '>'}{c}", -1


class BalancedEquations(EquationKind):
    name, code_id, rank = "balance", 10, 100
    strand = kinds.Strand.ADDING
    words = Words(
        "topic_balance",
        {"title": "A calculation on each side of =", "search": "equations, equals sign, balancing"},
    )
    stages = (kinds.TopicStage(1, "2+6=4+4", "1.OA.D.7", "1C2", after="add:10"),)

    def fits(self, equation: str) -> bool:
        sides = equation.split("=")
        return len(set(map(unordered, sides))) == 2 and not any(map(is_number, sides))

    def equations(self) -> Iterator[tuple[str, int]]:
        pairs = [(a, b) for a in _DIGITS for b in range(1, a + 1)]
        for (a, b), (c, d) in combinations(pairs, 2):
            if a + b == c + d:
                yield f"{c}+{d}={b}+{a}", 2


class OrderOfOperations(EquationKind):
    name, code_id, rank, signs = "order", 11, 110, "()"
    strand = kinds.Strand.MULTIPLYING
    words = Words(
        "topic_order",
        {
            "title": "The order of operations",
            "search": "brackets, parentheses, BIDMAS, BODMAS, PEMDAS",
        },
    )
    stages = (kinds.TopicStage(1, "2+3*4", "3.OA.D.8", "6C9", after="times:2-10"),)
    _order_matters = re.compile(r"[-+]\d+[*/]|[-+]\d+\)[*/]|[*/]\(\d+[-+]")

    def fits(self, equation: str) -> bool:
        return "=" in equation and bool(self._order_matters.search(equation))

    def equations(self) -> Iterator[tuple[str, int]]:
        for a, (b, c) in product(_DIGITS, combinations(range(2, 10), 2)):
            yield f"{a}+{b}*{c}={a + b * c}", -1
