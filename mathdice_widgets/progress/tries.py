"""A child's first, unaided tries, which are what the model and the needs learn from."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from mathdice_widgets.engine.registry import games
from mathdice_widgets.maths.equations.notation import printed_entry
from mathdice_widgets.maths.questions import Question, read_fact
from mathdice_widgets.maths.work import Work, read_work
from mathdice_widgets.storage.entries import Scope
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.tries import ALL_TIME, TryStore


class Try(NamedTuple):
    """A first, unaided try that was right or wrong, from a game or from a teacher's file."""

    at: float
    text: str
    """How it is shown. Nothing is worked out from it."""
    right: bool
    fact: Question | None = None
    """The number fact that it practised, the way round that it was asked."""
    seconds: float | None = None
    chosen: bool = False
    """Whether the child chose what to work out."""
    work: Work = Work()


def games_of_own_facts() -> list[str]:
    """Return the names of the games in which children choose what to work out."""
    return [game.name for game in games() if game.own_facts]


def latest_tries(
    store: Store, child_ids: Iterable[str], most: int, scope: Scope = ALL_TIME
) -> dict[str, list[Try]]:
    """Return each child's latest tries, oldest first. Older tries don't make it any slower."""
    saved, choosing, shown = TryStore(store), games_of_own_facts(), lru_cache(None)(printed_entry)
    tries: dict[str, list[Try]] = {}
    for child in child_ids:
        own = tries[child] = []
        for at, text, right, key, seconds, game, *stored in saved.latest(child, most, scope)[::-1]:
            work = read_work(*stored)
            fact = work.fact or read_fact(key)
            own.append(Try(at, shown(text), bool(right), fact, seconds, game in choosing, work))
    return tries
