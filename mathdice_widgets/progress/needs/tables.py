"""Weak times tables, each judged against the child's other facts."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from statistics import median
from typing import NamedTuple

from mathdice_widgets.progress.needs.pace import Pace
from mathdice_widgets.progress.needs.readings import Reading
from mathdice_widgets.progress.needs.weighing import (
    Need,
    Seen,
    Weight,
    either,
    need_from,
    ratios,
    slip_rate,
    weigh,
)

TABLES = range(2, 13)
MOST_TABLES = 3
"""With more, the need is the tables as a whole."""
_PRIOR = 0.015
_WEAK = 0.48
_WEAK_AT_EASY = 0.3
"""Even in a weak table, × 1 and × 10 are often known."""
_HOPEFUL = 0.12
_WEAK_THROUGHOUT = 0.25
"""With this share of the other facts wrong as well, no table is singled out."""
_PLAINLY_SLOW = math.log(1.9)
_FEWEST_SLOW = 6
_ENOUGH = 60


class _Fact(NamedTuple):
    seen: Seen
    factors: tuple[int, int]
    """For a division, the divisor and then the quotient."""


def factors_of(reading: Reading) -> tuple[int, int] | None:
    """The two tables that a multiplication or a division is in, if it is a table fact."""
    sign, a, b = reading.sign, reading.a, reading.b
    if sign == "/" and b and not a % b:
        a, b = b, a // b
    elif sign != "*":
        return None
    return (a, b) if 0 < a <= TABLES[-1] and 0 < b <= TABLES[-1] else None


def weak_tables(tries: Sequence[Seen], now: float) -> list[Need]:
    """The table that explains most comes first, and its facts then count against no other.

    They are picked as if the child's other facts were sound, or two weak tables would hide each
    other. Each must then stand out from the facts that are left.
    """
    facts = [_Fact(seen, pair) for seen in tries if (pair := factors_of(seen.reading))]
    slips = min(slip_rate(seen for seen in tries if not seen.reading.numbers), _HOPEFUL)
    picked: list[int] = []
    while len(picked) <= MOST_TABLES:
        left = _without(facts, picked)
        found = {table: _judge(table, left, slips, _HOPEFUL, now) for table in _suspects(left)}
        found = {table: need for table, need in found.items() if need.weight.odds > 0.2}
        if not found:
            break
        picked.append(max(found, key=lambda table: found[table].weight.strength))
    if len(picked) > MOST_TABLES or (
        len(picked) == MOST_TABLES and len(_without(facts, picked)) < len(facts) / 10
    ):
        picked = picked[:1]
    if slip_rate([seen for seen, _ in _without(facts, picked)][-80:], slips, 5) > _WEAK_THROUGHOUT:
        return []
    return [
        _judge(table, _without(facts, set(picked) - {table}), slips, 1, now) for table in picked
    ]


def _without(facts: Sequence[_Fact], tables: Collection[int]) -> list[_Fact]:
    barred = set(tables)
    return [one for one in facts if barred.isdisjoint(one.factors)]


def _paces(facts: Sequence[_Fact]) -> dict[str, Pace]:
    return {sign: Pace([seen for seen, _ in facts if seen.reading.sign == sign]) for sign in "*/"}


def _suspects(facts: Sequence[_Fact]) -> list[int]:
    """A quick look at each table's latest tries, which spares most the whole calculation."""
    paces = _paces(facts)
    by_table = defaultdict(list)
    for seen, factors in facts:
        for table in {*factors}:
            by_table[table].append(seen)

    def doubtful(tries: list[Seen]) -> bool:
        latest = tries[-16:]
        if sum(not seen.reading.right for seen in latest) >= max(2, len(latest) / 4):
            return True
        slow = sum((paces[seen.reading.sign].lag(seen) or 0) > 0.35 for seen in latest)
        return slow >= max(3, len(latest) / 2)

    return [
        table
        for table in TABLES
        if doubtful(own := by_table[table])
        or doubtful([seen for seen in own if seen.reading.sign == "*"])
    ]


def _judge(table: int, facts: Sequence[_Fact], slips: float, cap: float, now: float) -> Need:
    """`cap` is the most that the child is taken to get wrong of their other facts."""
    others = _without(facts, [table])
    paces = _paces(others)
    pooled = slip_rate((seen for seen, _ in others), slips)
    usual = {
        sign: min(cap, slip_rate((seen for seen, _ in others if seen.reading.sign == sign), pooled))
        for sign in "*/"
    }
    own = [one for one in facts if table in one.factors][-_ENOUGH:]
    rows = []
    for seen, factors in own:
        sign, easy = seen.reading.sign, sum(factors) - table in (1, 10)
        weak = _WEAK_AT_EASY if easy else max(_WEAK, min(usual[sign] + 0.35, 0.95))
        lag = paces[sign].lag(seen)
        reach = 0 if sign == "*" else 1 if factors[0] == table else 2
        errors = ratios(weak, usual[sign])[not seen.reading.right]
        rows.append(_Row(seen, reach, errors, paces[sign].ratio(lag), lag))
    # It may show in × alone, in dividing by it too, or wherever it is the quotient as well.
    parts = ([row for row in rows if row.reach <= reach] for reach in range(3))
    reaches = list({len(part): part for part in parts}.values())
    weights = [_weigh(part, now) for part in reaches]
    plainest = reaches[weights.index(max(weights, key=lambda weight: weight.strength))]
    past_ten = any(sum(factors) - table > 10 and not seen.reading.right for seen, factors in own)
    need = need_from(
        f"times_{table}",
        f"times:{table} to:12" if past_ten else f"times:{table}",
        either(weights),
        [(row.seen, not row.seen.reading.right) for row in plainest],
    )
    if not _plainly_slow(plainest):
        return need
    ours = [row.seen.seconds for row in plainest if row.seen.seconds][-20:]
    theirs = [seen.seconds for seen, _ in others if seen.seconds][-60:]
    return need._replace(
        seconds=(median(ours), median(theirs)), slow_only=need.wrong < need.tried / 5
    )


class _Row(NamedTuple):
    seen: Seen
    reach: int
    errors: float
    slowness: float
    """These two are likelihood ratios."""
    lag: float | None


def _weigh(rows: Sequence[_Row], now: float) -> Weight:
    """It may be often wrong and slow, often wrong and quick, or right but counted up to."""
    timed = any(row.lag is not None for row in rows)
    weights = [weigh(((row.seen.at, row.errors * row.slowness) for row in rows), _PRIOR, now)]
    if timed:
        weights.append(weigh(((row.seen.at, row.errors) for row in rows), _PRIOR / 4, now))
    if _plainly_slow(rows):
        weights.append(weigh(((row.seen.at, row.slowness) for row in rows), _PRIOR / 4, now))
    return either(weights)


def _plainly_slow(rows: Sequence[_Row]) -> bool:
    lags = [row.lag for row in rows if row.lag is not None][-20:]
    return len(lags) >= _FEWEST_SLOW and median(lags) >= _PLAINLY_SLOW
