"""Find the regions of maths, such as subtracting fractions, in which a child is often wrong.

Past the number facts, a region is one operation on one sort of number. Its need is named after the
kind of topic in which the trouble starts, so a new kind needs no edit here.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mathdice_widgets.maths.misconceptions.facts import OffByOne
from mathdice_widgets.maths.questions import COMPARE, read_question
from mathdice_widgets.maths.topics.curriculum import Rung, every_rung, rung_of
from mathdice_widgets.maths.topics.kinds import NumberedKind
from mathdice_widgets.maths.work import Work
from mathdice_widgets.progress.needs.tables import MOST_TABLES, factors_of
from mathdice_widgets.progress.needs.weighing import Need, Weight, need_from, often_wrong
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
}
"""The topic that practises each strand of facts. If several are weak, the first is taught."""
MIXED = "mixed_calculations"
FAMILIES = {
    "": MIXED,
    "fractions": "fractions",
    "decimals": "decimals",
    "percent": "decimals",
    "signed": "negatives",
}
"""For each sort of number, the need of a child whose errors are spread over its operations."""
_TOTALS = (5, 10, 20, 100)
_SPREAD = 3
"""Errors in this many operations are spread, even if one operation is weak by itself."""
_TROUBLE = 1 / 3
"""The share of wrong answers at which a stage is where the trouble starts."""
_RECENT = 40


class Strands(NamedTuple):
    needs: list[Need]
    """At most one for each sort of number."""
    odds: float
    """Those of the likeliest, whether or not it is named."""


def weak_strands(tries: Sequence[Try], now: float) -> Strands:
    """Weigh each region, then each sort of number as a whole, and then all of them together."""
    families: dict[str, dict[str, list[Try]]] = defaultdict(lambda: defaultdict(list))
    pairs = _totals_practised(tries)
    for one in tries:
        strand, (asked, answer, numbers, *_) = strand_of(one.work), one.work
        if pairs and asked and not asked.gap and strand.startswith("add"):
            strand = next((f"pairs_{n}" for n in pairs if n in (answer, asked.c)), strand)
        if strand and numbers in FAMILIES:
            families[FAMILIES[numbers]][strand].append(one)
    odds = [0.0]

    def weight_of(own: list[Try]) -> Weight | None:
        odds.append((weight := often_wrong(own, len(tries), now)).odds)
        return weight if weight.odds > 1 else None

    def pooled(name: str, regions: list[list[Try]]) -> Need | None:
        own = sorted((one for region in regions for one in region), key=lambda one: one.at)
        weight = weight_of(own) if len(regions) > 1 else None
        return weight and _from_its_start(own, weight, name)

    needs = []
    for family, regions in families.items():
        weak = {name: weight for name, own in regions.items() if (weight := weight_of(own))}
        missed = sum(not all(one.right for one in own[-_RECENT:]) for own in regions.values())
        spread = not weak or (family != MIXED and missed >= _SPREAD)
        if need := (spread and pooled(family, [*regions.values()])) or _first(regions, weak):
            needs.append(need)
    every = [own for regions in families.values() for own in regions.values()]
    if not needs and len(families) > 1 and (need := pooled(MIXED, every)):
        needs.append(need)
    return Strands(needs, max(odds))


def _first(regions: dict[str, list[Try]], weak: dict[str, Weight]) -> Need | None:
    """The need of the weak region that is taught first."""
    for name, topic in STRANDS.items():
        if name in weak:
            wrong = [one.work for one in regions[name][-100:] if not one.right]
            return need_from(
                OffByOne.name if _miscounts(name, wrong) else name,
                topic.format(tables=_tables_to_begin_with(wrong)),
                weak[name],
                [(one, not one.right) for one in regions[name]],
            )
    needs = (_from_its_start(regions[name], weight) for name, weight in weak.items())
    order = [rung.topic for rung in every_rung()]
    return min(filter(None, needs), key=lambda need: order.index(need.topic), default=None)


def _from_its_start(own: Sequence[Try], weight: Weight, name: str = "") -> Need | None:
    """Make a need whose topic is the first stage that the child often gets wrong."""
    marks = defaultdict(list)
    for one in own[-_RECENT:]:
        if rung := one.work.question and (rung_of(one.work.question) or _nearest(one.work)):
            marks[rung.topic].append(one.right)
    missed = {topic: marks.count(False) / len(marks) for topic, marks in marks.items()}
    if not (trouble := min(_TROUBLE, max(missed.values(), default=0))):
        return None
    start = next(rung for rung in every_rung() if missed.get(rung.topic, 0) >= trouble)
    shown = [(one, not one.right) for one in own]
    return need_from(name or need_in(start), start.topic, weight, shown)


def need_in(rung: Rung) -> str:
    """The name of the need whose trouble starts at this stage."""
    numbered = isinstance(rung.kind, NumberedKind)
    return f"{rung.kind.name}_{rung.stage.number}" if numbered else rung.kind.name


def _nearest(work: Work) -> Rung | None:
    """For a question that no topic deals: the last stage with its sign and sort of number."""
    for rung in reversed(every_rung()):
        example = rung.deals and read_question(rung.stage.example)
        if example and strand_of(Work(example, None, example.numbers)) == strand_of(work):
            return rung
    return None


def strand_of(work: Work) -> str:
    """Return the name of the region that a try belongs to, or "".

    Comparisons have none, since a guess at one is right half the time.
    """
    if not (asked := work.question):
        return "fractions" if work.numbers == "fractions" else ""
    if asked.sign == COMPARE:
        return ""
    if not work.numbers:
        if asked.sign == "+" and (total := asked.a + asked.b) <= 100:
            if asked.gap and total in _TOTALS:
                return f"pairs_{total}"
            return "add_20" if total <= 20 else "add_100"
        if asked.sign == "-" and asked.a <= 100:
            return "subtract_20" if asked.a <= 20 else "subtract_100"
        if factors_of(work):
            return "times_tables" if asked.sign == "*" else "dividing"
    return f"{work.numbers} {asked.sign}"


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
    return max(out[1], out[-1]) >= max(4, 0.75 * len(wrong))


def _tables_to_begin_with(wrong: Sequence[Work]) -> str:
    missed = Counter(n for one in wrong[-40:] for n in factors_of(one) or () if n > 1)
    return ",".join(map(str, sorted(n for n, _ in missed.most_common(MOST_TABLES)))) or "2"
