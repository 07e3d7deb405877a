"""A child's stored tries, as plain records."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from mathdice_widgets.engine.registry import games
from mathdice_widgets.maths.questions import Question, fact_tried, read_fact
from mathdice_widgets.storage.entries import Scope
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.tries import ALL_TIME, TryStore


class Try(NamedTuple):
    """A first, unaided try at some arithmetic."""

    at: float
    text: str
    right: bool
    fact: Question | None = None
    """The way round that it was asked. None if the entry is more than one fact."""
    seconds: float | None = None
    chosen: bool = False
    """Whether the child chose what to work out."""
    game: str = ""
    mistake: str = ""
    standard: str = ""


def games_of_own_facts() -> list[str]:
    return [game.name for game in games() if game.own_facts]


def latest_tries(
    store: Store, child_ids: Iterable[str], most: int, scope: Scope = ALL_TIME
) -> dict[str, list[Try]]:
    """Each child's, oldest first. Its cost doesn't grow with the older ones."""
    saved, choosing = TryStore(store), games_of_own_facts()
    return {
        child: [
            Try(at, text, bool(right), _fact(key, text), seconds, game in choosing, game, *tags)
            for at, text, right, key, seconds, game, *tags in saved.latest(child, most, scope)[::-1]
        ]
        for child in child_ids
    }


@lru_cache(maxsize=8192)
def _fact(key: str, text: str) -> Question | None:
    return read_fact(key) if "?" in key else fact_tried(text) or read_fact(key)
