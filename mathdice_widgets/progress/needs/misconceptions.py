"""Find the misconceptions that a child shows more often than ordinary slips would explain."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS, Chance, Misconception
from mathdice_widgets.progress.needs import weighing
from mathdice_widgets.progress.tries import Try

_PRIOR = 0.003
_FEWEST_SHOWINGS = 3
"""A misconception that has shown less often may be suspected, but is never named."""
_PLAINLY, _AMONG, _LATELY = 4, 16, 60 * weighing.DAY
"""Showing this often in so few recent chances is enough, however many other errors there are."""
_MENDED, _OVERNIGHT = 6, weighing.DAY / 2
"""Unless this many chances on later days were free of it."""
_A_FEW_QUIZZES = 48
"""With more recent tries than this, slips have many places to gather. It must then also show in
half of its chances."""
_AT_RANDOM = (0.25, 0.5)
"""The share of comparisons that a careless child gets wrong, and that a guessing child does."""
_AGAINST_RANDOM = 0.3
"""The prior probability that a child who gets many comparisons wrong has a misconception."""

_Chances = Sequence[tuple[Try, Chance]]


def misconceptions(tries: Sequence[Try], now: float) -> Iterator[weighing.Need]:
    """Weigh each misconception that has shown twice, unless a plainer one gives those answers."""
    held: list[str] = []
    for need, showings in sorted(_weighed(tries, now), key=lambda pair: -pair[0].weight.strength):
        its_own = sum(not is_explained(one, held) for one in showings)
        if its_own >= min(len(showings), _FEWEST_SHOWINGS):
            held += [need.name] * (need.weight.odds > 1)
            yield need


def is_explained(one: Try, held: Collection[str]) -> bool:
    """Whether any of these misconceptions gives this wrong answer, even if another does too."""
    if one.right or not held:
        return False
    asked, answer, chances = one.work.question, one.work.answer, one.work.chances
    return any(chance.shown and chance.name in held for chance in chances) or any(
        asked and answer in MISCONCEPTIONS[name].predicts(asked) for name in held
    )


def _weighed(tries: Sequence[Try], now: float) -> Iterator[tuple[weighing.Need, list[Try]]]:
    seen = Counter(chance.name for one in tries for chance in one.work.noted or () if chance.shown)
    names = {name for name, record in MISCONCEPTIONS.items() if seen[name] >= 2 and record.rates}
    by_name = defaultdict(list)
    for one in tries if names else ():
        for chance in one.work.chances_of(names):
            by_name[chance.name].append((one, chance))
    for name, chances in by_name.items():
        showings = [one for one, chance in chances if chance.shown]
        record, explained = MISCONCEPTIONS[name], set(map(id, showings))
        # A Find out asks past what a child has been taught, so its misses aren't slips.
        others = [one for one in tries if id(one) not in explained and not one.finding_out]
        slips = _slips(record, others)
        varieties = sorted({chance.variety for _, chance in chances} - {""})
        parts = [[one for one in chances if one[1].variety == variety] for variety in varieties]
        parts = [chances, *(part for part in parts if len(part) < len(chances))]
        weights = [_weigh(record, part, slips, _PRIOR / len(parts), now) for part in parts]
        plainest = parts[weights.index(max(weights, key=lambda weight: weight.strength))]
        weight = weighing.either(weights)
        if _plain_in_a_few(name, tries, chances, now):
            weight = weight._replace(odds=max(weight.odds, _PLAINLY))
        if record.guessable:
            against_random = _against_random(record, tries, chances, now)
            weight = weight._replace(odds=min(weight.odds, against_random))
        if len(showings) < _FEWEST_SHOWINGS:
            weight = weight._replace(odds=min(weight.odds, 1))
        shown = [(one, chance.shown) for one, chance in plainest]
        yield weighing.need_from(name, _topic(record, showings, tries), weight, shown), showings


def _plain_in_a_few(name: str, tries: Sequence[Try], chances: _Chances, now: float) -> bool:
    """Here an answer counts even if it was put down to another misconception that also gives it."""
    recent = [one.at for one, _ in chances if one.at > now - _LATELY]
    if len(recent) > _AMONG:
        return False
    lately = [one for one in tries if one.at > now - _LATELY]
    shown = [one.at for one in lately if is_explained(one, [name])]
    if len(lately) > _A_FEW_QUIZZES and 2 * len(shown) < len(recent):
        return False
    return len(shown) >= _PLAINLY and sum(at > shown[-1] + _OVERNIGHT for at in recent) < _MENDED


def _topic(record: Misconception, showings: Sequence[Try], tries: Sequence[Try]) -> str:
    """Choose what to practise, from where it showed and the numbers that the child works with."""
    signs = [one.work.question.sign for one in showings if one.work.question]
    if sum(sign in "*/" for sign in signs) * 3 > len(showings):
        return record.topic_with_tables or record.topic
    # A young child may write 3 − 8, so only a negative number in the question counts.
    signed = (one.work.question for one in tries if one.work.numbers == "signed")
    if any(not asked or min(asked.a, asked.b) < 0 for asked in signed):
        return record.topic_with_negatives or record.topic
    return record.topic


def _slips(record: Misconception, others: Sequence[Try]) -> float:
    """Estimate how often the child slips with the kind of numbers that the record is about.

    Slips in whole numbers raise the estimate for fractions and the like, but not the reverse.
    """
    whole = weighing.slip_rate(one for one in others if not one.work.numbers)
    if not record.numbers:
        return whole
    return weighing.slip_rate((one for one in others if one.work.numbers == record.numbers), whole)


def _against_random(
    record: Misconception, tries: Sequence[Try], chances: _Chances, now: float
) -> float:
    """Return the odds that the child has the misconception, against guessing or carelessness.

    The controls are the questions that the misconception happens to get right, such as
    0.35 > 0.3. A child who has it gets those right, while a guesser misses half of them. A wrong =
    favours neither number, so it is left out.
    """

    def takes_a_side(one: Try) -> bool:
        return one.right or one.work.answer != 0

    marks = [
        (one.at, True, not one.right)
        for one in tries
        if (asked := one.work.question) and asked.answer in record.predicts(asked)
        if takes_a_side(one)
    ]
    marks += [(one.at, False, chance.shown) for one, chance in chances if takes_a_side(one)]
    marks.sort(key=lambda mark: mark[0])

    def odds(rate: float, at_random: float) -> float:
        def ratio(is_control: bool, missed: bool) -> float:
            share = weighing.USUAL_SLIPS if is_control else rate
            return share / at_random if missed else (1 - share) / (1 - at_random)

        return weighing.weigh(
            ((at, ratio(*mark)) for at, *mark in marks), _AGAINST_RANDOM, now
        ).odds

    return min(max(odds(rate, rival) for rate in record.rates) for rival in _AT_RANDOM)


def _weigh(
    record: Misconception, chances: _Chances, slips: float, prior: float, now: float
) -> weighing.Weight:
    # A child who often gets these wrong in other ways will also fit it more often by chance.
    here = weighing.slip_rate((one for one, chance in chances if not chance.shown), slips, trust=10)
    by_chance = record.by_chance * max(slips, here)
    each = (weighing.ratios(rate, by_chance) for rate in record.rates)
    return weighing.either(
        weighing.weigh(((one.at, ratio[chance.shown]) for one, chance in chances), prior, now)
        for ratio in each
    )
