"""Work out where each child stands from their stored tries. No result is stored."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache

from mathdice_widgets.classroom.grades import grade_of
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.standing import Standing, Tried, advance
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.tries import TryStore

LATEST = 4000
"""How many of a child's tries are read: about a school year of Today."""
_AGE_IN_GRADE_0 = 5
_QUARTER_HOUR = 900


def standings(store: Store, child_ids: Iterable[str], now: float) -> dict[str, Standing]:
    """Each child's standing, by their id. With no tries, it is that of their class's age."""
    classes = {child.id: child.group for child in ChildStore(store).all()}
    groups = {child: classes.get(child) for child in child_ids}
    ages = {one: grade_of(store, one, now) + _AGE_IN_GRADE_0 for one in set(groups.values())}
    return {
        child: advance(Standing(ages[group]), stored_tries(store, child))
        for child, group in groups.items()
    }


def stored_tries(store: Store, child_id: str) -> Iterator[Tried]:
    for at, asked, right, unaided, finding_out in TryStore(store).answers(child_id, LATEST)[::-1]:
        if question := read_question(asked):
            yield Tried(_day(at // _QUARTER_HOUR), question, right, unaided, finding_out)


@lru_cache(maxsize=4096)
def _day(quarter: float) -> int:
    return date.fromtimestamp(quarter * _QUARTER_HOUR).toordinal()
