"""Work out where each child stands from their stored tries. No result is stored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import lru_cache, reduce
from itertools import chain, groupby
from operator import itemgetter

from mathdice_widgets.classroom.grades import grade_of
from mathdice_widgets.maths.placing import ladder
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.standing import REACH, Standing, Tried, advance
from mathdice_widgets.maths.topics.curriculum import Rung
from mathdice_widgets.maths.topics.kinds import Strand
from mathdice_widgets.maths.topics.offers import STARTING_AGE
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.tries import QUARTER_HOUR, TryStore

LATEST = 4000
"""How many of a child's tries are read: about a school year of Today."""


def standings(store: Store, child_ids: Iterable[str], now: float) -> dict[str, Standing]:
    """Each child's standing, by their id. With no tries, it is that of their class's age."""
    return {
        child: reduce(_after, _days(store, child), Standing(age))
        for child, age in ages(store, child_ids, now).items()
    }


def climbs(
    store: Store, child_ids: Iterable[str], now: float, since: int
) -> dict[str, tuple[Standing, dict[int, int]]]:
    """Each child's standing, and the rungs that they gained or lost on each day from `since`.

    Being placed, for the first time or by a Find out, is no climb.
    """
    found = {}
    for child, age in ages(store, child_ids, now).items():
        standing, moves = Standing(age), {}
        for played in _days(store, child):
            before, standing = standing, _after(standing, played)
            if played[0] >= since and not any(line[2] == "1" for line in played[1].split("\n")):
                seen = (one for one in Strand if before.is_seen(one) and standing.is_seen(one))
                moves[played[0]] = sum(standing.height(one) - before.height(one) for one in seen)
        found[child] = standing, moves
    return found


def ages(store: Store, child_ids: Iterable[str], now: float) -> dict[str, int]:
    """The age at which each child's class began the school year."""
    classes = {child.id: child.group for child in ChildStore(store).all()}
    groups = {child: classes.get(child) for child in child_ids}
    grades = {one: grade_of(store, one, now) for one in set(groups.values())}
    return {child: grades[group] + STARTING_AGE for child, group in groups.items()}


def rungs_to_teach(stand: Mapping[str, Standing]) -> dict[str, Rung | None]:
    """The rung to teach each child next, chosen so that there are few groups.

    It is in one of the child's weakest strands, at their own rung or just below it. A child who
    has every rung that was asked gets None, and one who was never placed is left out.
    """
    taught: dict[str, Rung | None] = {}
    suits: dict[tuple[Strand, int], dict[str, int]] = defaultdict(dict)
    for child, standing in stand.items():
        seen = {strand: standing.height(strand) for strand in Strand if standing.is_seen(strand)}
        years = {
            strand: ladder(strand).years[height]
            for strand, height in seen.items()
            if height < len(ladder(strand).rungs)
        }
        taught.update({child: None} if seen else {})
        for strand in (one for one in years if years[one] <= min(years.values()) + 1):
            for below in range(min(REACH, seen[strand]) + 1):
                suits[strand, seen[strand] - below][child] = below

    def worth(place: tuple[Strand, int]) -> tuple[int, int]:
        gaps = [below for child, below in suits[place].items() if not taught[child]]
        return len(gaps), -sum(gaps)

    while suits and worth(best := max(suits, key=worth))[0]:
        rung = ladder(best[0]).rungs[best[1]]
        taught.update({child: rung for child in suits.pop(best) if not taught[child]})
    return taught


def stored_tries(store: Store, child_id: str) -> Iterator[Tried]:
    """The tries that a child's standing comes from, oldest first."""
    return chain.from_iterable(map(_tries_in, _days(store, child_id)))


def _days(store: Store, child_id: str) -> Iterator[tuple[int, str]]:
    """Each day of play, with its tries as one short text, which is cheap to remember."""
    rows = reversed(TryStore(store).answers(child_id, LATEST))
    quarters = (
        (_day(quarter), "\n".join(map(itemgetter(1), some)))
        for quarter, some in groupby(rows, key=itemgetter(0))
    )
    for day, some in groupby(quarters, key=itemgetter(0)):
        yield day, "\n".join(map(itemgetter(1), some))


def _tries_in(played: tuple[int, str]) -> Iterator[Tried]:
    for line in played[1].split("\n"):
        if question := read_question(line[3:]):
            yield Tried(played[0], question, line[0] == "1", line[1] == "1", line[2] == "1")


@lru_cache(maxsize=2**15)
def _after(standing: Standing, played: tuple[int, str]) -> Standing:
    return advance(standing, _tries_in(played))


@lru_cache(maxsize=4096)
def _day(quarter: int) -> int:
    return date.fromtimestamp(quarter * QUARTER_HOUR).toordinal()
