"""What is assumed of a fact before a child has tried it: how hard it is, and what it is like."""

from functools import cache
from typing import NamedTuple

from mathdice_widgets.maths.questions import Question, read_fact

_TABLES = {0: 0.15, 1: 0.1, 2: 0.3, 10: 0.2, 5: 0.45, 11: 0.5, 3: 0.65, 4: 0.75, 9: 0.85, 12: 1.1}
"""How hard each table is beside the 6s, 7s and 8s."""
_EASIEST = 0.04
_BACKWARDS = 1.3
"""How much harder it is to subtract, divide or fill a gap."""

SAME_NUMBERS, NEXT_DOOR, SAME_TABLE = 2.0, 0.5, 0.5
"""How much a relative's tries count."""


class Kin(NamedTuple):
    fact: Question
    key: str
    usual_misses: float
    """The share of tries that a child who is learning such facts is taken to miss."""
    groups: tuple[str, ...]
    """All that its tries are added to: every fact, its operation, its family and its tables."""
    relatives: tuple[tuple[str, float], ...]
    """The groups that say something about it, each with its weight."""
    own_weight: float
    """How much its own tries count in those, since they must be taken out."""


@cache
def kin(key: str) -> Kin | None:
    """None for a key that is no fact's."""
    if not (fact := read_fact(key)):
        return None
    sign = "+" if fact.sign in "+-" else "*"
    a, b = sorted((fact.a if fact.sign == sign else fact.c, fact.b))

    def family(a: int, b: int) -> str:
        return f"{min(a, b)}{sign}{max(a, b)}"

    pair = fact.gap and sign == "+"
    tables = [f"={a + b}"] if pair else [f"{sign}{number}" for number in sorted({a, b})]
    beside = sorted({family(a + x, b + y) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))})
    misses = _EASIEST + (_adding(a, b) if sign == "+" else _multiplying(a, b))
    return Kin(
        fact,
        fact.key,
        min(0.6, misses * (_BACKWARDS if fact.gap or fact.sign != sign else 1)),
        ("", fact.sign, family(a, b), *tables),
        (
            (family(a, b), SAME_NUMBERS),
            *((one, NEXT_DOOR) for one in beside),
            *((one, SAME_TABLE) for one in tables),
        ),
        SAME_NUMBERS + SAME_TABLE * len(tables),
    )


def _adding(small: int, large: int) -> float:
    if small % 10 == large % 10 == 0 and small:
        return _adding(small // 10, large // 10) + 0.03
    regroups = small % 10 + large % 10 > 10
    size = 0.02 * min(small, 9) + 0.004 * min(large, 30) + 0.1 * regroups
    return size * (0.5 if small == large or large == 10 else 1)


def _multiplying(small: int, large: int) -> float:
    first, second = (_TABLES.get(n, 1 if n < 12 else 1.3) for n in (small, large))
    return 0.4 * first * second * (0.75 if small == large else 1)
