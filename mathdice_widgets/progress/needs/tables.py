"""Find the times tables in which a child is more often wrong, or slower, than in their others."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from statistics import median
from typing import NamedTuple

from mathdice_widgets.maths.work import Work
from mathdice_widgets.progress.needs.weighing import (
    Need,
    Weight,
    either,
    need_from,
    often_wrong,
    ratios,
    slip_rate,
    weigh,
)
from mathdice_widgets.progress.tries import Try

TABLES = range(2, 13)
MOST_TABLES = 3
"""If more tables than this are weak, the need is the tables as a whole."""
LARGE = frozenset(range(6, 10))
_COMMONER, _PLAINLY_WORSE = 1.0, 3.0
"""In log likelihood: how much commoner it is to be weak at the large facts than at some set of
tables, and the gain that tells two sets of facts apart."""
_SURELY_WEAK = 0.3
_PRIOR = 0.015
_WEAK = 0.48
_WEAK_AT_EASY = 0.3
"""Even in a weak table, × 1 and × 10 are often known."""
_HOPEFUL = 0.12
_CARRIES_OVER = 0.6
_WEAK_THROUGHOUT = 0.25
"""With this share of the other facts wrong as well, no table is singled out."""
_PLAINLY_SLOW = math.log(1.9)
_FEWEST_SLOW = 6
_ENOUGH = 60
_FEWEST_TIMED, _ENOUGH_TIMED = 8, 40
_SLOW = math.log(2.4)
"""Counting up to an answer takes at least this much longer than remembering it."""
_LEAST_SPREAD = 0.4
_MOST_FROM_ONE = 1.6
"""The most evidence that one try's time can give, since the child may have been distracted."""


class _Fact(NamedTuple):
    made: Try
    factors: tuple[int, int]
    """For a division, the divisor and then the quotient."""


class _Pace:
    """How long a child usually takes over a fact of a given size.

    Everyone is slower at larger facts, so a line is fitted to log seconds against log size.
    """

    def __init__(self, others: Sequence[Try]) -> None:
        timed = [(made, made.seconds) for made in others if made.seconds]
        sample = timed[:: len(timed) // _ENOUGH_TIMED or 1]
        points = sorted((_size(made), math.log(seconds)) for made, seconds in sample)
        self.known = len(points) >= _FEWEST_TIMED
        if not self.known:
            return
        half = len(points) // 2
        (x0, y0), (x1, y1) = (
            map(median, zip(*part, strict=True)) for part in (points[:half], points[half:])
        )
        self._slope = min(max((y1 - y0) / (x1 - x0), 0), 0.6) if x1 > x0 else 0
        levels = [y - self._slope * x for x, y in points]
        self._level = median(levels)
        spread = 1.48 * median(abs(level - self._level) for level in levels)
        self._variance = max(spread, _LEAST_SPREAD) ** 2 * (1 + 10 / len(points))

    def lag(self, made: Try) -> float | None:
        """Return the log of how many times longer a try took than expected."""
        if not (self.known and made.seconds):
            return None
        return math.log(made.seconds) - self._level - self._slope * _size(made)

    def ratio(self, lag: float | None) -> float:
        """Return how much likelier this lag is if the child counts up to the answer."""
        if lag is None:
            return 1
        evidence = _SLOW * (lag - _SLOW / 2) / self._variance
        return math.exp(min(max(evidence, -_MOST_FROM_ONE), _MOST_FROM_ONE))


def _size(made: Try) -> float:
    return math.log(math.prod(factors_of(made.work) or ()))


def _sign(made: Try) -> str:
    return made.work.question.sign if made.work.question else ""


def factors_of(work: Work) -> tuple[int, int] | None:
    """Return the two tables that a multiplication or division is in, or None if it isn't in any."""
    if work.numbers or not work.question:
        return None
    a, sign, b, *_ = work.question
    if sign == "/" and b and not a % b:
        a, b = b, a // b
    elif sign != "*":
        return None
    return (a, b) if 0 < a <= TABLES[-1] and 0 < b <= TABLES[-1] else None


def weak_tables(tries: Sequence[Try], now: float) -> list[Need]:
    """Pick the table that explains the most errors, set its facts aside, and repeat.

    Picking assumes that the child's other facts are sound, because otherwise two weak tables would
    hide each other. Each table that was picked is then weighed against the facts that are left.
    """
    facts = [_Fact(made, pair) for made in tries if (pair := factors_of(made.work))]
    slips = min(slip_rate(made for made in tries if not made.work.numbers), _HOPEFUL)
    # Nobody who slips often in harder maths is taken to be faultless at the tables.
    least = min(slip_rate(made for made in tries if made.work.numbers) * _CARRIES_OVER, _HOPEFUL)
    picked: list[int] = []
    while len(picked) <= MOST_TABLES:
        left = _without(facts, picked)
        found = {one: _judge(one, left, slips, (least, _HOPEFUL), now) for one in _suspects(left)}
        found = {table: need for table, need in found.items() if need.weight.odds > 0.2}
        if not found:
            break
        picked.append(max(found, key=lambda table: found[table].weight.strength))
    if len(picked) > MOST_TABLES or (
        len(picked) == MOST_TABLES and len(_without(facts, picked)) < len(facts) / 10
    ):
        picked = picked[:1]
    if slip_rate([made for made, _ in _without(facts, picked)][-80:], slips, 5) > _WEAK_THROUGHOUT:
        return []
    return [
        _judge(table, _without(facts, set(picked) - {table}), slips, (least, 1), now)
        for table in picked
    ]


def weak_at_large_facts(tries: Sequence[Try], tables: Collection[int], now: float) -> Need | None:
    """The need `times_large`, if it explains the errors better than the weak `tables` do.

    It may show only where both numbers are 6 to 9, or throughout those tables.
    """
    products = (made for made in tries if _sign(made) == "*")
    facts = [_Fact(made, pair) for made in products if (pair := factors_of(made.work))]
    facts = facts[-4 * _ENOUGH :]
    regions: list[Callable[[tuple[int, int]], bool]] = [
        LARGE.issuperset,
        lambda pair: not LARGE.isdisjoint(pair) and {1, 10}.isdisjoint(pair),
        lambda pair: not LARGE.isdisjoint(pair),
    ]
    inside = max(regions, key=lambda region: _gain(facts, region))
    own, gain = [one for one in facts if inside(one.factors)], _gain(facts, inside)
    missed = [set(factors) for made, factors in own if not made.right]
    if not missed or set.intersection(*missed) or len(LARGE & set.union(*missed)) < MOST_TABLES:
        return None
    rivals = [{*tables}, *({table} for table in LARGE)]
    if max(_gain_of_tables(facts, rival) for rival in rivals) > gain + _COMMONER:
        return None
    # A child who misses the small facts too needs the tables as a whole.
    others = [made for made, factors in facts if not inside(factors)]
    if slip_rate(others, trust=2) > (_WEAK_THROUGHOUT if gain < _PLAINLY_WORSE else _SURELY_WEAK):
        return None
    weight = often_wrong([made for made, _ in own], len(tries), now)
    marks = [(made, not made.right) for made, _ in own]
    return need_from("times_large", "times:6,7,8,9", weight, marks) if weight.odds > 1 else None


def _gain_of_tables(facts: Sequence[_Fact], tables: set[int]) -> float:
    """As `_gain`, less the cost of having picked these out of all the tables."""
    choices = math.comb(len(TABLES), len(tables))
    return _gain(facts, lambda pair: not tables.isdisjoint(pair)) - math.log(choices)


def _gain(facts: Sequence[_Fact], inside: Callable[[tuple[int, int]], bool]) -> float:
    """How much better the errors are explained, in log likelihood, if these facts are harder."""

    def fit(marks: list[bool]) -> float:
        counts = (marks.count(True), marks.count(False))
        return sum(count * math.log(count / len(marks)) for count in counts if count)

    own, others = (
        [made.right for made, factors in facts if inside(factors) == side] for side in (True, False)
    )
    harder = own.count(False) * len(others) > others.count(False) * len(own)
    return fit(own) + fit(others) - fit(own + others) if harder else 0


def _without(facts: Sequence[_Fact], tables: Collection[int]) -> list[_Fact]:
    barred = set(tables)
    return [one for one in facts if barred.isdisjoint(one.factors)]


def _paces(facts: Sequence[_Fact]) -> dict[str, _Pace]:
    return {sign: _Pace([made for made, _ in facts if _sign(made) == sign]) for sign in "*/"}


def _suspects(facts: Sequence[_Fact]) -> list[int]:
    """Return the tables whose latest tries look weak, so that only those are weighed in full."""
    paces = _paces(facts)
    by_table = defaultdict(list)
    for made, factors in facts:
        for table in {*factors}:
            by_table[table].append(made)

    def doubtful(tries: list[Try]) -> bool:
        latest = tries[-16:]
        if sum(not made.right for made in latest) >= max(2, len(latest) / 4):
            return True
        slow = sum((paces[_sign(made)].lag(made) or 0) > 0.35 for made in latest)
        return slow >= max(3, len(latest) / 2)

    return [
        table
        for table in TABLES
        if doubtful(own := by_table[table])
        or doubtful([made for made in own if _sign(made) == "*"])
    ]


def _judge(
    table: int, facts: Sequence[_Fact], slips: float, bounds: tuple[float, float], now: float
) -> Need:
    """Weigh one table. `bounds` limit the error rate to assume for the child's other facts."""
    least, cap = bounds
    others = _without(facts, [table])
    paces = _paces(others)
    pooled = slip_rate((made for made, _ in others), slips)
    usual = {
        sign: slip_rate((made for made, _ in others if _sign(made) == sign), pooled)
        for sign in "*/"
    }
    usual = {sign: min(max(rate, least), cap) for sign, rate in usual.items()}
    own = [one for one in facts if table in one.factors][-_ENOUGH:]
    rows = []
    for made, factors in own:
        sign, easy = _sign(made), sum(factors) - table in (1, 10)
        weak = _WEAK_AT_EASY if easy else max(_WEAK, min(usual[sign] + 0.35, 0.95))
        lag = paces[sign].lag(made)
        reach = 0 if sign == "*" else 1 if factors[0] == table else 2
        errors = ratios(weak, usual[sign])[not made.right]
        rows.append(_Row(made, reach, errors, paces[sign].ratio(lag), lag))
    # It may show in × alone, in dividing by it too, or wherever it is the quotient as well.
    parts = ([row for row in rows if row.reach <= reach] for reach in range(3))
    reaches = list({len(part): part for part in parts}.values())
    weights = [_weigh(part, now) for part in reaches]
    plainest = reaches[weights.index(max(weights, key=lambda weight: weight.strength))]
    past_ten = any(sum(factors) - table > 10 and not made.right for made, factors in own)
    need = need_from(
        f"times_{table}",
        f"times:{table} to:12" if past_ten else f"times:{table}",
        either(weights),
        [(row.made, not row.made.right) for row in plainest],
    )
    if not _plainly_slow(plainest):
        return need
    ours = [row.made.seconds for row in plainest if row.made.seconds][-20:]
    theirs = [made.seconds for made, _ in others if made.seconds][-60:]
    return need._replace(
        seconds=(median(ours), median(theirs)), slow_only=need.wrong < need.tried / 5
    )


class _Row(NamedTuple):
    made: Try
    reach: int
    """0 for multiplying, 1 for dividing by the table's number, and 2 if that is the quotient."""
    errors: float
    slowness: float
    """`errors` and `slowness` are likelihood ratios."""
    lag: float | None


def _weigh(rows: Sequence[_Row], now: float) -> Weight:
    """Weigh three ways of being weak: wrong and slow, wrong and quick, or right but slow."""
    weights = [weigh(((row.made.at, row.errors * row.slowness) for row in rows), _PRIOR, now)]
    if any(row.lag is not None for row in rows):
        weights.append(weigh(((row.made.at, row.errors) for row in rows), _PRIOR / 4, now))
    if _plainly_slow(rows):
        weights.append(weigh(((row.made.at, row.slowness) for row in rows), _PRIOR / 4, now))
    return either(weights)


def _plainly_slow(rows: Sequence[_Row]) -> bool:
    lags = [row.lag for row in rows if row.lag is not None][-20:]
    return len(lags) >= _FEWEST_SLOW and median(lags) >= _PLAINLY_SLOW
