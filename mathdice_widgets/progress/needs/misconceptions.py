"""Misconceptions: how often one showed, of its chances, beside what slips alone would give."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mathdice_widgets.maths.mistake_kinds import Kind
from mathdice_widgets.progress.needs.readings import Chance
from mathdice_widgets.progress.needs.weighing import (
    USUAL_SLIPS,
    Need,
    Seen,
    Weight,
    either,
    need_from,
    ratios,
    slip_rate,
    weigh,
)

_PRIOR = 0.003
_FEWEST_SHOWINGS = 3
"""With fewer it is never named, though it may be suspected."""


class _Habit(NamedTuple):
    topic: str
    by_chance: float
    """The share of mere slips that would fit it. It errs high."""
    rates: tuple[float, ...] = (0.35, 0.65)
    """The shares of its chances on which a child who has it might show it."""
    numbers: str = ""
    """Those that it is about, as in a `Reading`."""


HABITS = {
    Kind.LEFT_TO_RIGHT: _Habit("order", 0.5),
    Kind.LOST_CARRY: _Habit("carry:100", 0.6),
    Kind.SMALLER_FROM_LARGER: _Habit("borrow:100", 0.5),
    Kind.RUNNING_EQUALS: _Habit("balance", 0.5),
    Kind.ANSWER_NEXT: _Habit("balance", 0.5),
    Kind.REVERSED_SIGN: _Habit("compare", 1),
    Kind.TIMES_ZERO: _Habit("times:0", 0.7),
    Kind.REVERSED_ORDER: _Habit("subtract:20", 0.3, (0.25, 0.6)),
    Kind.WRONG_OPERATION: _Habit("add:20 subtract:20", 0.4, (0.25, 0.6)),
    Kind.TOPS_AND_BOTTOMS: _Habit("fractions:+", 0.5, numbers="fractions"),
    Kind.BIGGER_DENOMINATOR: _Habit("fractions:<", 1, (0.5, 0.8), "fractions"),
    Kind.LONGER_DECIMAL: _Habit("tenths:<", 1, (0.5, 0.8), "decimals"),
    Kind.POWER_AS_TIMES: _Habit("", 0.75, numbers="powers"),
    Kind.NEGATIVE_SUBTRACTION: _Habit("signed:-", 0.8, numbers="signed"),
    Kind.SIGN_OF_PRODUCT: _Habit("signed:*", 0.8, numbers="signed"),
}
WITH_TABLES = {
    Kind.REVERSED_ORDER: "divide:2,3,4,5 subtract:20",
    Kind.WRONG_OPERATION: "times:2,3,4,5 add:10 subtract:10",
}
"""For a child who showed it with × or ÷."""
WITH_NEGATIVES = {Kind.REVERSED_ORDER: "signed:-"}
"""For a child who works with negative numbers, to whom 3 − 8 is a fair question."""
_COMPARISONS = (Kind.BIGGER_DENOMINATOR, Kind.LONGER_DECIMAL)
_AT_RANDOM = (0.25, 0.5)
"""The shares of all comparisons that a careless child, and one who guesses, get wrong."""
_AGAINST_RANDOM = 0.3
"""That a child who gets many comparisons wrong has a misconception, before the evidence."""

_Chances = Sequence[tuple[Seen, Chance]]


def misconceptions(tries: Sequence[Seen], now: float) -> Iterator[Need]:
    """Each that has shown twice, however weak the evidence."""
    by_kind = defaultdict(list)
    for seen in tries:
        for chance in seen.reading.chances:
            by_kind[chance.kind].append((seen, chance))
    for kind, chances in by_kind.items():
        if (times := sum(chance.shown for _, chance in chances)) < 2:
            continue
        showings = {seen for seen, chance in chances if chance.shown}
        slips = _slips(HABITS[kind], [seen for seen in tries if seen not in showings])
        varieties = sorted({chance.variety for _, chance in chances} - {""})
        parts = [[one for one in chances if one[1].variety == variety] for variety in varieties]
        parts = [chances, *(part for part in parts if len(part) < len(chances))]
        weights = [_weigh(HABITS[kind], part, slips, _PRIOR / len(parts), now) for part in parts]
        plainest = parts[weights.index(max(weights, key=lambda weight: weight.strength))]
        topic = HABITS[kind].topic
        if sum(seen.reading.sign in ("*", "/") for seen in showings) * 3 > len(showings):
            topic = WITH_TABLES.get(kind, topic)
        elif any(seen.reading.numbers == "signed" and not seen.reading.sign for seen in tries):
            topic = WITH_NEGATIVES.get(kind, topic)
        shown = [(seen, chance.shown) for seen, chance in plainest]
        weight = either(weights)
        if kind in _COMPARISONS:
            weight = weight._replace(odds=min(weight.odds, _against_random(kind, tries, now)))
        if times < _FEWEST_SHOWINGS:
            weight = weight._replace(odds=min(weight.odds, 1))
        yield need_from(kind.value, topic, weight, shown)


def _slips(habit: _Habit, others: Sequence[Seen]) -> float:
    """Trouble with fractions says nothing of a child's whole numbers. The other way, it does."""
    whole = slip_rate(seen for seen in others if not seen.reading.numbers)
    if not habit.numbers:
        return whole
    return slip_rate((seen for seen in others if seen.reading.numbers == habit.numbers), whole)


def _against_random(kind: Kind, tries: Sequence[Seen], now: float) -> float:
    """Half of all guesses fit it. But a guesser also misses the comparisons that it gets right."""
    marks = [
        (seen.at, True, not seen.reading.right)
        for seen in tries
        if seen.reading.control_for is kind
    ]
    marks += [
        (seen.at, False, chance.shown)
        for seen in tries
        for chance in seen.reading.chances
        if chance.kind is kind
    ]
    marks.sort(key=lambda mark: mark[0])

    def odds(rate: float, at_random: float) -> float:
        def ratio(is_control: bool, missed: bool) -> float:
            share = USUAL_SLIPS if is_control else rate
            return share / at_random if missed else (1 - share) / (1 - at_random)

        return weigh(((at, ratio(*mark)) for at, *mark in marks), _AGAINST_RANDOM, now).odds

    return min(max(odds(rate, rival) for rate in HABITS[kind].rates) for rival in _AT_RANDOM)


def _weigh(habit: _Habit, chances: _Chances, slips: float, prior: float, now: float) -> Weight:
    """A child who often gets these wrong in other ways will fit it more often by chance, too."""
    here = slip_rate((seen for seen, chance in chances if not chance.shown), slips, trust=10)
    by_chance = habit.by_chance * max(slips, here)
    each = (ratios(rate, by_chance) for rate in habit.rates)
    return either(
        weigh(((seen.at, ratio[chance.shown]) for seen, chance in chances), prior, now)
        for ratio in each
    )
