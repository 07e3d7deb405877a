"""One child's needs, the most pressing first."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

from mathdice_widgets.progress.needs.misconceptions import misconceptions
from mathdice_widgets.progress.needs.readings import Reading
from mathdice_widgets.progress.needs.strands import weak_strands
from mathdice_widgets.progress.needs.tables import factors_of, weak_tables
from mathdice_widgets.progress.needs.weighing import DAY, Need, Seen

LATEST = 400
"""Only so many of a child's tries are read."""
FEWEST_FOR_SECURE = 40
_LATELY = 120 * DAY
_SECURE = 0.85
_SUSPECTED = 0.25
_SHAKY, _FEWEST_SHAKY = 0.25, 5


class Finding(NamedTuple):
    needs: list[Need]
    secure: bool
    """With no needs and not secure, there is too little evidence to say."""
    tries: int


def find_needs(unsorted: Iterable[Seen]) -> Finding:
    """A wrong answer counts for the narrowest need that explains it, and for no other."""
    # Tries at one moment are shuffled, in the same way whatever their order was.
    tries = sorted(
        unsorted, key=lambda seen: (seen.at, zlib.crc32(seen.text.encode()), seen.seconds or 0)
    )[-LATEST:]
    if not tries:
        return Finding([], False, 0)
    # The present is the child's own, and a mistyped year or two mustn't move it.
    now = tries[-min(3, len(tries))].at
    tries = [seen if seen.at <= now else seen._replace(at=now) for seen in tries]

    weighed = list(misconceptions(tries, now))
    habits = {need.name for need in weighed if need.weight.odds > 1}
    left = [
        seen
        for seen in tries
        if not (habits and any(one.shown and one.kind in habits for one in seen.reading.chances))
    ]
    weighed += weak_tables(left, now)
    named = [need for need in weighed if need.weight.odds > 1]
    if tables := {int(name) for need in named if (name := need.name.partition("_")[2]).isdigit()}:
        left = [seen for seen in left if tables.isdisjoint(factors_of(seen.reading) or ())]
    strands = list(weak_strands(left, now))
    named += [need for need in strands if need.weight.odds > 1][:1]
    named.sort(key=lambda need: (need.slow_only, -need.weight.strength))

    recent = [seen.reading for seen in tries if seen.at > now - _LATELY]
    lately = [reading.right for reading in recent[-100:]]
    secure = (
        len(lately) >= FEWEST_FOR_SECURE
        and sum(lately) >= _SECURE * len(lately)
        and all(need.weight.odds < _SUSPECTED for need in weighed + strands)
        and not _shaky_past_whole_numbers(recent)
    )
    return Finding(named, secure, len(tries))


def _shaky_past_whole_numbers(recent: list[Reading]) -> bool:
    """Good tables mustn't hide fractions that are often wrong, though in no known way."""
    for numbers in {reading.numbers for reading in recent} - {""}:
        marks = [reading.right for reading in recent if reading.numbers == numbers][-40:]
        if marks.count(False) >= max(_FEWEST_SHAKY, _SHAKY * len(marks)):
            return True
    return False
