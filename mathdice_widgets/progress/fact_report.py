"""The data for the desk's Facts tab: which number facts a class or a child knows, week by week."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import date, datetime, time, timedelta

from mathdice_widgets.engine.views import View
from mathdice_widgets.progress.facts import FactGrid, Layout, fact_grid, layouts, question
from mathdice_widgets.progress.histories import History, histories
from mathdice_widgets.progress.learner import Learner, State
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.storage.tries import TryStore

WEEKS = 8
MOST_LISTED = 8


class Counts(View):
    """How many facts are in each state."""

    fluent: float
    known: float
    learning: float


def counted(states: Counter[State], children: int = 1) -> Counts:
    """Count the facts in each state. For several children, give the average per child."""
    shown = (State.FLUENT, State.KNOWN, State.LEARNING)
    return Counts(*(round(states[state] / children, 1) for state in shown))


def weeks_to(last: float) -> list[date]:
    """Return the Mondays of the last few weeks up to the time `last`, in local time."""
    day = date.fromtimestamp(last)
    return [day - timedelta(day.weekday(), weeks=ago) for ago in reversed(range(WEEKS))]


def end_of(monday: date) -> float:
    return datetime.combine(monday + timedelta(weeks=1), time()).timestamp()


def _week_by_week(
    history: History, weeks: Sequence[date], grids: Sequence[Collection[str]]
) -> tuple[Learner, list[list[Counter[State]]]]:
    """Return the child's model today, and for each week and grid a count of facts by state."""
    tried = [[key for key in grid if key in history.keys] for grid in grids]
    learner, counts = Learner(), []
    for learner in history.growing(list(map(end_of, weeks))):
        counts.append([Counter(map(learner.state_of, keys)) for keys in tried])
    return learner, counts


class GridReport(View):
    grid: FactGrid
    weeks: list[Counts]
    learning: list[tuple[str, int]]
    """The facts that most children are still learning, and how many are."""
    slow: list[tuple[str, int]]
    """The facts that most children answer correctly but slowly, and how many do."""


class ChildFacts(View):
    id: str
    name: str
    counts: list[Counts]
    """One for each of the report's grids."""


class FactReport(View):
    weeks: list[str]
    """The date of each week's Monday. It is empty if no fact has been tried."""
    grids: list[GridReport]
    members: list[ChildFacts]


def fact_report(chosen: Selection) -> FactReport:
    played = TryStore(chosen.store).last_played(chosen.children, chosen.scope)
    if not played:
        return FactReport([], [], [])
    weeks = weeks_to(max(played.values()))
    records = histories(chosen.store, chosen.children, chosen.scope, end_of(weeks[0]))
    began = min(history.began for history in records.values())
    if not (weeks := [monday for monday in weeks if end_of(monday) > began]):
        return FactReport([], [], [])
    laid_out = layouts({key for history in records.values() for key in history.keys})
    keys = [list(layout.facts) for layout in laid_out]
    grown = {who: _week_by_week(history, weeks, keys) for who, history in records.items()}
    learners = [learner for learner, _ in grown.values()]
    grids = []
    for place, layout in enumerate(laid_out):
        by_child = [[week[place] for week in counts] for _, counts in grown.values()]
        totals = (sum(week, Counter[State]()) for week in zip(*by_child, strict=True))
        averages = [counted(total, len(learners)) for total in totals]
        grids.append(_grid_report(layout, learners, averages))
    members = [
        ChildFacts(who, chosen.labels[who], list(map(counted, counts[-1])))
        for who, (_, counts) in grown.items()
    ]
    return FactReport(list(map(str, weeks)), grids, members)


def _grid_report(layout: Layout, learners: Sequence[Learner], weeks: list[Counts]) -> GridReport:
    grid, facts = fact_grid(layout, learners), layout.facts.values()
    cells = {cell.fact: cell for _, row in grid.rows for cell in row}
    named = {question(fact): fact.key for fact in facts}
    learning = ((name, cells[name].tried - cells[name].knowing) for name in named)
    slow = ((name, sum(one.works_out(key) for one in learners)) for name, key in named.items())
    return GridReport(grid, weeks, _commonest(learning), _commonest(slow))


def _commonest(counts: Iterable[tuple[str, int]]) -> list[tuple[str, int]]:
    return (+Counter(dict(counts))).most_common(MOST_LISTED)
