"""Weigh a child's tries for and against a need, allowing for it to begin or end among them."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mathdice_widgets.progress.tries import Try

DAY = 86_400
USUAL_SLIPS = 0.07
FEWEST_SLIPS = 0.06
"""The lowest slip rate assumed, so that a few slips after a lucky run don't look like a need."""
_SHOWN = 20
FEWEST_WRONG = 3
"""With fewer wrong answers than this, no need is named."""
_SECURE, _CARELESS, _SHARE_CARELESS = 0.11, 0.3, 0.2
"""The shares that children with no need get wrong, and how many of those children are careless."""
_A_QUIZ, _CARELESS_IN_PLAY = 24, 0.4
"""In a longer record of harder maths, a careless child has spells with this share wrong."""
_PLAINLY_WEAK = (0.5, 0.8)
_MILDLY_WEAK, _MILD_PRIOR = 0.35, 0.002
_LEAST_ODDS = 0.125
_ENOUGH = 100
_MOST_UNSEEN = 0.02
"""With no tries to show a need, belief in it falls back to its prior, or to this if it is less."""


class Weight(NamedTuple):
    odds: float = 0
    """The odds that the child has the need now. It is named when they are above 1."""
    strength: float = 0
    """The log of the likelihood ratio, over the latest tries that make it greatest."""


class Need(NamedTuple):
    name: str
    topic: str
    """The topic that practises it."""
    weight: Weight
    wrong: int
    tried: int
    """How many of the latest tries could have shown the need. `wrong` is how many did."""
    examples: tuple[str, ...] = ()
    seconds: tuple[float, float] | None = None
    """If the child is slow at it: their usual time for it, and for their other facts."""
    slow_only: bool = False


def need_from(name: str, topic: str, weight: Weight, tries: Sequence[tuple[Try, bool]]) -> Need:
    """Make a need from the tries that could have shown it, each with whether it did."""
    latest = tries[-_SHOWN:]
    shown = [one.text for one, shows in reversed(latest) if shows]
    return Need(name, topic, weight, len(shown), len(latest), tuple(dict.fromkeys(shown))[:3])


def slip_rate(tries: Iterable[Try], usual: float = USUAL_SLIPS, trust: int = 20) -> float:
    """Return the share of wrong tries, as if `trust` more had been made at the `usual` rate."""
    marks = [one.right for one in tries]
    return max(FEWEST_SLIPS, (marks.count(False) + usual * trust) / (len(marks) + trust))


def ratios(with_need: float, without: float) -> tuple[float, float]:
    """Return the likelihood ratios for a try that doesn't show a need, and for one that does."""
    if with_need <= without:
        return 1, 1
    return (1 - with_need) / (1 - without), with_need / without


def weigh(tries: Iterable[tuple[float, float]], prior: float, now: float) -> Weight:
    """The forward pass of a hidden Markov model, over each try's time and likelihood ratio."""
    belief, strength, last = prior, 0.0, now
    usual = min(prior, _MOST_UNSEEN)
    for at, ratio in tries:
        belief = usual + (belief - usual) * _lasts(at - last)
        belief = belief * ratio / (belief * ratio + 1 - belief)
        if (strength := strength + math.log(ratio)) < 0:
            strength = 0
        last = at
    belief = usual + (belief - usual) * _lasts(now - last)
    return Weight(belief / (1 - belief), strength)


def _lasts(seconds: float) -> float:
    """Return the probability that a need neither began nor ended in the time between two tries."""
    if seconds < DAY:
        return 0.999
    days = seconds / DAY
    return 0.999 * math.exp(-days / 1500 - (days / 130) ** 2)


def either(weights: Iterable[Weight]) -> Weight:
    """Return the strongest weight, for a need that can show in several ways."""
    odds, strengths = zip(*weights, strict=True)
    return Weight(max(odds), max(strengths))


def often_wrong(own: Sequence[Try], among: int, now: float) -> Weight:
    """Weigh whether a child is weak at a region of maths, which has `own` of their `among` tries.

    The prior odds are the region's share of the tries. A quiz on one topic asks just one question
    of the child's record, while a long record has many places where slips could gather by chance.
    """
    odds, own = max(_LEAST_ODDS, len(own) / max(among, 1)), own[-_ENOUGH:]
    wrong = sum(not one.right for one in own)
    if wrong < max(FEWEST_WRONG, _SECURE * len(own)):
        return Weight()

    def against(weak: float, usual: float, prior: float = odds / (1 + odds)) -> Weight:
        ratio = ratios(weak, usual)
        return weigh(((one.at, ratio[not one.right]) for one in own), prior, now)

    weights, in_facts = [], all(one.work.fact for one in own)
    sloppy = _CARELESS if in_facts or len(own) <= _A_QUIZ else _CARELESS_IN_PLAY
    for weak in _PLAINLY_WEAK:
        secure, careless = against(weak, _SECURE), against(weak, sloppy)
        rivals = (1 - _SHARE_CARELESS) / secure.odds + _SHARE_CARELESS / careless.odds
        weights.append(Weight(1 / rivals, secure.strength))
    # Past the number facts, careless children are too common for a mild weakness to be told.
    if in_facts:
        weights.append(against(_MILDLY_WEAK, _SECURE, _MILD_PRIOR))
    return either(weights)
