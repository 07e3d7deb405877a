"""Find the broad strands, such as subtracting, in which a child is often wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from mathdice_widgets.maths.misconceptions.facts import OffByOne
from mathdice_widgets.maths.questions import COMPARE
from mathdice_widgets.maths.work import Work
from mathdice_widgets.progress.needs.tables import MOST_TABLES, factors_of
from mathdice_widgets.progress.needs.weighing import Need, either, need_from, ratios, weigh
from mathdice_widgets.progress.tries import Try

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
"""The topic that practises each strand. If several are weak, the first is the one to teach."""
_TOTALS = (5, 10, 20, 100)
_PRIOR = 0.002
_SECURE, _WEAK = 0.11, (0.35, 0.55)
"""The share that a secure child gets wrong, and the shares that a child with the need might."""
_IN_FRACTIONS = 0.3, (0.8,)
"""The same for fractions, where slips are commoner."""
_FEWEST_WRONG, _ENOUGH = 5, 100


def weak_strands(tries: Sequence[Try], now: float) -> Iterator[Need]:
    """Weigh each strand that has a few wrong answers, in the order of `STRANDS`."""
    by_strand = defaultdict(list)
    pairs = _totals_practised(tries)
    for one in tries:
        strand, (asked, answer, *_) = strand_of(one.work), one.work
        if pairs and asked and not asked.gap and strand.startswith("add"):
            strand = next((f"pairs_{n}" for n in pairs if n in (answer, asked.c)), strand)
        by_strand[strand].append(one)
    for name, topic in STRANDS.items():
        own = by_strand[name][-_ENOUGH:]
        wrong = [one.work for one in own if not one.right]
        secure, weaker = _IN_FRACTIONS if name == "fractions" else (_SECURE, _WEAK)
        if len(wrong) < max(_FEWEST_WRONG, secure * len(own)):
            continue
        weight = either(
            weigh(((one.at, ratio[not one.right]) for one in own), _PRIOR, now)
            for ratio in (ratios(weak, secure) for weak in weaker)
        )
        yield need_from(
            OffByOne.name if _miscounts(name, wrong) else name,
            topic.format(tables=_tables_to_begin_with(wrong)),
            weight,
            [(one, not one.right) for one in own],
        )


def strand_of(work: Work) -> str:
    """Return the name of the strand that a try belongs to, or ""."""
    asked = work.question
    if asked and asked.sign == COMPARE:
        return ""
    if work.numbers or not asked:
        return "fractions" if work.numbers == "fractions" else ""
    if asked.sign == "+":
        total = asked.a + asked.b
        if asked.gap and total in _TOTALS:
            return f"pairs_{total}"
        return "add_20" if total <= 20 else "add_100"
    if asked.sign == "-":
        return "subtract_20" if asked.a <= 20 else "subtract_100"
    if factors_of(work):
        return "times_tables" if asked.sign == "*" else "dividing"
    return ""


def _totals_practised(tries: Sequence[Try]) -> list[int]:
    """Return the totals whose pairs a child was making, in sums that have no gap.

    In a made-up equation or a teacher's file, a missed pair such as 3 + 6 = 10 looks like a slip
    in adding. So a total counts only if far more sums give it than give its neighbours.
    """
    given = Counter(
        answer
        for asked, answer, numbers, *_ in (one.work for one in tries)
        if asked and asked.sign == "+" and not (asked.gap or numbers)
    )
    return [n for n in _TOTALS if given[n] > 3 + given[n - 1] + given[n + 1] + given[n + 2]]


def _miscounts(strand: str, wrong: Sequence[Work]) -> bool:
    """Whether the answers are nearly always one out, and the same way.

    That happens when a child who counts on includes the number that they start from.
    """
    if not strand.startswith(("add", "subtract")):
        return False
    out = Counter(
        answer - asked.answer for asked, answer, *_ in wrong if asked and answer is not None
    )
    return max(out[1], out[-1]) >= max(8, 0.75 * len(wrong))


def _tables_to_begin_with(wrong: Sequence[Work]) -> str:
    missed = Counter(n for one in wrong[-40:] for n in factors_of(one) or () if n > 1)
    return ",".join(map(str, sorted(n for n, _ in missed.most_common(MOST_TABLES)))) or "2"
