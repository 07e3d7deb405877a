"""Work out where each child stands from their stored tries."""

import math
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from mathdice_widgets.classroom.grades import grade_of
from mathdice_widgets.classroom.rewards.goals import monday_of, start_of
from mathdice_widgets.maths.placing import ladder
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.standing import REACH, Standing, Tried, advance
from mathdice_widgets.maths.topics.curriculum import Rung
from mathdice_widgets.maths.topics.kinds import Strand
from mathdice_widgets.maths.topics.offers import STARTING_AGE
from mathdice_widgets.storage.checkpoints import Checkpoints
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.tries import QUARTER_HOUR, TryStore

LATEST = 4000
"""At least so many of a child's entries are read: about a school year of Today."""
_WEEKS_KEPT = 8
"""There is a checkpoint for so many Mondays, so that a late hand-in replays only a few weeks."""

_Row = tuple[int, float, str]


class _Reached(NamedTuple):
    standing: Standing
    day: int = 0
    """The last day that was played."""
    climbs: tuple[tuple[int, int], ...] = ()
    """Each day on which rungs were gained or lost, and how many."""


def standings(store: Store, child_ids: Iterable[str], now: float) -> dict[str, Standing]:
    """Each child's standing, by their id. With no tries, it is that of their class's age."""
    return {child: one.standing for child, one in _reached(store, child_ids, now).items()}


def climbs(
    store: Store, child_ids: Iterable[str], now: float, since: int
) -> dict[str, tuple[Standing, dict[int, int]]]:
    """Each child's standing, and the rungs that they gained or lost on each day from `since`.

    Being placed, for the first time or by a Find out, is no climb.
    """
    return {
        child: (one.standing, {day: steps for day, steps in one.climbs if day >= since})
        for child, one in _reached(store, child_ids, now).items()
    }


def _reached(store: Store, child_ids: Iterable[str], now: float) -> dict[str, _Reached]:
    """Replay each child's tries from their latest checkpoint that holds."""
    mondays = (monday_of(now) - timedelta(weeks=ago) for ago in range(_WEEKS_KEPT))
    times = sorted(map(start_of, {*mondays, date.fromtimestamp(now)}))
    checkpoints, tries = Checkpoints(store, "standing", _Reached, times), TryStore(store)
    rungs = zlib.crc32(repr([ladder(strand).heights for strand in Strand]).encode())
    found = {}
    for child, age in ages(store, child_ids, now).items():
        first = tries.start_of_latest(child, LATEST)
        known = {-math.inf: _Reached(Standing(age))} | checkpoints.load(child, age, first, rungs)
        for start in sorted(known, reverse=True):
            rows = tries.answers(child, max(start, first))
            # A day is replayed whole, and a Find out's day may go on past a checkpoint.
            if not rows or _day(rows[0][0]) != known[start].day:
                break
        reached, ahead = known[start], [at for at in times if at > start]
        for day, played in _days(rows):
            known.update((at, reached) for at in ahead if at <= played[0][1])
            ahead = [at for at in ahead if at > played[-1][1]]
            reached = _after(reached, day, played)
        checkpoints.keep(child, known | dict.fromkeys(ahead, reached))
        found[child] = reached
    checkpoints.save()
    return found


def _after(was: _Reached, day: int, played: Sequence[_Row]) -> _Reached:
    before, tries = was.standing, list(_tries_in(played))
    after, steps = advance(before, tries), 0
    if not any(one.finding_out for one in tries):
        seen = (one for one in Strand if before.is_seen(one) and after.is_seen(one))
        steps = sum(after.height(one) - before.height(one) for one in seen)
    return _Reached(after, day, (*was.climbs, (day, steps)) if steps else was.climbs)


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
    tries = TryStore(store)
    return _tries_in(tries.answers(child_id, tries.start_of_latest(child_id, LATEST)))


def _days(rows: Iterable[_Row]) -> Iterator[tuple[int, list[_Row]]]:
    return ((day, list(some)) for day, some in groupby(rows, key=lambda row: _day(row[0])))


def _tries_in(rows: Iterable[_Row]) -> Iterator[Tried]:
    for quarter, _, line in rows:
        if question := read_question(line[3:]):
            yield Tried(_day(quarter), question, line[0] == "1", line[1] == "1", line[2] == "1")


@lru_cache(maxsize=4096)
def _day(quarter: int) -> int:
    return date.fromtimestamp(quarter * QUARTER_HOUR).toordinal()
