"""Totals, and who may be named on a big screen."""

from collections.abc import Sequence


def totals(points: Sequence[Sequence[int]], seats: int) -> list[int]:
    return [sum(scores[seat] for scores in points) for seat in range(seats)]


def highest(scores: Sequence[int]) -> tuple[int, ...]:
    best = max(scores, default=0)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


def some_of_the_best(scores: Sequence[int]) -> list[int]:
    """The top seats: at most five, at most half the class, and none that ties for last."""
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return [seat for seat in ranked[: min(5, len(scores) // 2)] if scores[seat] > min(scores)]


def leaders(scores: Sequence[int]) -> list[int]:
    """The top seats to name on a big screen. Tied players are all named, or none is."""
    best = some_of_the_best(scores)
    unnamed = max((score for seat, score in enumerate(scores) if seat not in best), default=0)
    return [seat for seat in best if scores[seat] > unnamed]
