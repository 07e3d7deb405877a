"""A whole strand that is weak, such as taking away, where nothing narrower explains it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from mathdice_widgets.maths.mistake_kinds import Kind
from mathdice_widgets.progress.needs.readings import Reading
from mathdice_widgets.progress.needs.tables import MOST_TABLES, factors_of
from mathdice_widgets.progress.needs.weighing import Need, Seen, either, need_from, ratios, weigh

STRANDS = {
    "add_20": "add:20",
    "pairs_10": "pairs:10",
    "subtract_20": "subtract:20",
    "add_100": "add:100",
    "subtract_100": "subtract:100",
    "times_tables": "times:{tables}",
    "dividing": "divide:{tables}",
    "pairs_5": "pairs:5",
    "pairs_20": "pairs:20",
    "pairs_100": "pairs:100",
    "fractions": "fractions:+*",
}
"""With their topics. Of several that are weak, the first is the one to teach."""
_PRIOR = 0.002
_SECURE, _WEAK = 0.11, (0.35, 0.55)
_IN_FRACTIONS = 0.3, (0.8,)
"""Slips are commoner there, so only a child who is mostly wrong has the need."""
_FEWEST_WRONG, _ENOUGH = 5, 100


def weak_strands(tries: Sequence[Seen], now: float) -> Iterator[Need]:
    """In the order of `STRANDS`: each with a few wrong answers, however weak the evidence."""
    by_strand = defaultdict(list)
    for seen in tries:
        calculates = seen.reading.numbers == "fractions" and "=" in seen.text
        by_strand["fractions" if calculates else strand_of(seen.reading)].append(seen)
    # A pair that is missed is written as 3 + 6 = 10, like a slip in adding. So a total is taken
    # for a pairs game only if far more sums claim to come to it than to its neighbours.
    totals = Counter(seen.reading.given for seen in tries if seen.reading.sign == "+")
    for total in (5, 10, 20, 100):
        if totals[total] > 3 + totals[total - 1] + totals[total + 1] + totals[total + 2]:
            for strand in ("add_20", "add_100"):
                sums, by_strand[strand] = by_strand[strand], []
                for seen in sums:
                    pair = total in (seen.reading.given, seen.reading.a + seen.reading.b)
                    by_strand[f"pairs_{total}" if pair else strand].append(seen)
    for name, topic in STRANDS.items():
        own = sorted(by_strand[name], key=lambda seen: seen.at)[-_ENOUGH:]
        wrong = [seen.reading for seen in own if not seen.reading.right]
        secure, weaker = _IN_FRACTIONS if name == "fractions" else (_SECURE, _WEAK)
        if len(wrong) < max(_FEWEST_WRONG, secure * len(own)):
            continue
        weight = either(
            weigh(((seen.at, ratio[not seen.reading.right]) for seen in own), _PRIOR, now)
            for ratio in (ratios(weak, secure) for weak in weaker)
        )
        yield need_from(
            Kind.OFF_BY_ONE.value if _miscounts(name, wrong) else name,
            topic.format(tables=_tables_to_begin_with(wrong)),
            weight,
            [(seen, not seen.reading.right) for seen in own],
        )


def strand_of(reading: Reading) -> str:
    if reading.numbers:
        return ""
    if reading.sign == "+":
        return "add_20" if reading.a + reading.b <= 20 else "add_100"
    if reading.sign == "-":
        return "subtract_20" if reading.a <= 20 else "subtract_100"
    if factors_of(reading):
        return "times_tables" if reading.sign == "*" else "dividing"
    return ""


def _miscounts(strand: str, wrong: Sequence[Reading]) -> bool:
    """Nearly always one out, and the same way, as when counting on begins a number too soon."""
    if not strand.startswith(("add", "subtract")):
        return False
    out = Counter(one.given - one.a - (one.b if one.sign == "+" else -one.b) for one in wrong)
    return max(out[1], out[-1]) >= max(8, 0.75 * len(wrong))


def _tables_to_begin_with(wrong: Sequence[Reading]) -> str:
    missed = Counter(n for one in wrong[-40:] for n in factors_of(one) or () if n > 1)
    return ",".join(map(str, sorted(n for n, _ in missed.most_common(MOST_TABLES)))) or "2"
