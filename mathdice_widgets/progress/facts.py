"""Grids of number facts, which show what a class or a child knows, now and week by week."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from mathdice_widgets.classroom.rewards.goals import monday_of, start_of
from mathdice_widgets.engine.views import View, in_print
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.sums import PAIR_TOTALS
from mathdice_widgets.progress.learner import Learner, State
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.tries import History, histories
from mathdice_widgets.progress.words import FACT_WORDS
from mathdice_widgets.storage.tries import TryStore

WEEKS = 8
MOST_LISTED = 8
SIGNS = {State.UNSEEN: "", State.LEARNING: "○", State.KNOWN: "✓", State.FLUENT: "★"}
"""Each state has a sign, so that none is shown by colour alone."""


class Layout(NamedTuple):
    name: str
    sign: str
    columns: Sequence[int]
    """The columns' headings. The grid of pairs has none, since its rows differ in length."""
    rows: dict[int, Sequence[Question]]

    @property
    def facts(self) -> dict[str, Question]:
        """The grid's facts by key. 3 × 7 and 7 × 3 count as one."""
        return {
            fact.key: fact for row in self.rows.values() for fact in row if str(fact) == fact.key
        }


class FactCell(View):
    fact: str
    state: State
    """For a class, the best state that at least half of those who tried the fact have reached."""
    sign: str
    knowing: int
    tried: int
    """`knowing` and `tried` are numbers of children."""


class FactGrid(View):
    name: str
    title: str
    sign: str
    columns: list[int]
    rows: list[tuple[int, list[FactCell]]]

    @property
    def is_blank(self) -> bool:
        return not any(cell.tried for _, cells in self.rows for cell in cells)


def layouts(tried: Collection[str]) -> list[Layout]:
    """Return the grids. Rows for 0, 11 and 12, and pairs other than 10, appear once tried."""

    def table(name: str, sign: str) -> Layout:
        def met(*numbers: int) -> bool:
            return any(Question(a, sign, b).key in tried for a in numbers for b in range(13))

        numbers = range(0 if met(0) else 1, 13 if met(11, 12) else 11)
        rows = {a: [Question(a, sign, b) for b in numbers] for a in numbers}
        return Layout(name, sign, numbers, dict(rows))

    pairs = {total: read_topic(f"pairs:{total}") for total in PAIR_TOTALS}
    rows = {n: one.questions for n, one in pairs.items() if n == 10 or one.keys & set(tried)}
    tables = [table("multiplication", "*"), table("addition", "+")]
    return [*tables, Layout("pairs", "=", (), dict(rows))]


def fact_grid(layout: Layout, learners: Sequence[Learner]) -> FactGrid:
    states = {key: Counter(one.state_of(key) for one in learners) for key in layout.facts}
    titles = {"*": "multiplication_title", "+": "addition_title", "=": "pairs_title"}
    rows = [
        (label, [_cell(fact, states[fact.key]) for fact in facts])
        for label, facts in layout.rows.items()
    ]
    title, sign = FACT_WORDS[titles[layout.sign]], in_print(layout.sign).strip()
    return FactGrid(layout.name, title, sign, list(layout.columns), rows)


def fact_grids(learner: Learner) -> list[FactGrid]:
    return [fact_grid(layout, [learner]) for layout in layouts(learner.marks)]


def _cell(fact: Question, states: Counter[State]) -> FactCell:
    knowing = states[State.KNOWN] + states[State.FLUENT]
    tried = knowing + states[State.LEARNING]
    if not tried:
        state = State.UNSEEN
    elif 2 * states[State.FLUENT] >= tried:
        state = State.FLUENT
    else:
        state = State.KNOWN if 2 * knowing >= tried else State.LEARNING
    return FactCell(question(fact), state, SIGNS[state], knowing, tried)


def question(fact: Question) -> str:
    return in_print(f"{fact.a}{fact.sign}{fact.b}")


def answered(fact: Question) -> str:
    return in_print(f"{fact.a}{fact.sign}{fact.b}={fact.c}")


class Counts(View):
    """How many facts are in each state."""

    fluent: float
    known: float
    learning: float


def counted(states: Counter[State], children: int = 1) -> Counts:
    """Count the facts in each state. For several children, give the average per child."""
    shown = (State.FLUENT, State.KNOWN, State.LEARNING)
    return Counts(*(round(states[state] / children, 1) for state in shown))


def end_of(monday: date) -> float:
    return start_of(monday + timedelta(weeks=1))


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
    latest = monday_of(max(played.values()))
    weeks = [latest - timedelta(weeks=ago) for ago in reversed(range(WEEKS))]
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
