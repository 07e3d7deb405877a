"""Grids of number facts, which show what a class or a child knows, now and week by week."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date, timedelta
from itertools import chain, product
from typing import NamedTuple

from mathdice_widgets.classroom.rewards.goals import monday_of, start_of
from mathdice_widgets.engine.views import View, in_print
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.sums import PAIR_TOTALS
from mathdice_widgets.progress.learner import Learner, State, kin
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.tries import histories
from mathdice_widgets.progress.words import FACT_WORDS
from mathdice_widgets.storage.checkpoints import Checkpoints
from mathdice_widgets.storage.tries import TryStore, hour_sign, time_of

WEEKS = 8
MOST_LISTED = 8
MOST_OF_A_CLASS = 0.75
SIGNS = {State.UNSEEN: "", State.LEARNING: "○", State.KNOWN: "✓", State.FLUENT: "★"}
"""Each state has a sign, so that none is shown by colour alone."""
_TITLES = {
    "*": "multiplication_title",
    "+": "addition_title",
    "=": "pairs_title",
    "/": "division_title",
    "-": "subtraction_title",
}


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
    """For a class, the best state that three quarters of all its children have reached."""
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
    """Return the grids. Rows for 0, 11 and 12, and pairs other than 10, appear once tried.

    So do the grids of division and subtraction, whose columns are the answers.
    """

    def table(name: str, sign: str) -> Layout:
        def met(*numbers: int) -> bool:
            return any(Question(a, sign, b).key in tried for a in numbers for b in range(13))

        numbers = range(0 if met(0) else 1, 13 if met(11, 12) else 11)
        rows = {a: [Question(a, sign, b) for b in numbers] for a in numbers}
        return Layout(name, sign, numbers, dict(rows))

    def undoing(name: str, sign: str) -> Layout:
        def fact(taken: int, answer: int) -> Question:
            return Question(taken * answer if sign == "/" else taken + answer, sign, taken)

        large = any(
            fact(*one).key in tried for one in product(range(1, 13), repeat=2) if max(one) > 10
        )
        numbers = range(1, 13 if large else 11)
        return Layout(name, sign, numbers, {b: [fact(b, c) for c in numbers] for b in numbers})

    pairs = {total: read_topic(f"pairs:{total}") for total in PAIR_TOTALS}
    rows = {n: one.questions for n, one in pairs.items() if n == 10 or one.keys & set(tried)}
    tables = [table("multiplication", "*"), table("addition", "+")]
    inverses = [undoing("division", "/"), undoing("subtraction", "-")]
    begun = (one for one in inverses if any(key in tried for key in one.facts))
    return [*tables, Layout("pairs", "=", (), dict(rows)), *begun]


def fact_grid(layout: Layout, learners: Sequence[Learner]) -> FactGrid:
    states = {key: Counter(one.state_of(key) for one in learners) for key in layout.facts}
    rows = [
        (label, [_cell(fact, states[fact.key]) for fact in facts])
        for label, facts in layout.rows.items()
    ]
    title, sign = FACT_WORDS[_TITLES[layout.sign]], in_print(layout.sign).strip()
    return FactGrid(layout.name, title, sign, list(layout.columns), rows)


def fact_grids(learner: Learner) -> list[FactGrid]:
    return [fact_grid(layout, [learner]) for layout in layouts(learner.marks)]


def _cell(fact: Question, states: Counter[State]) -> FactCell:
    knowing = states[State.KNOWN] + states[State.FLUENT]
    tried = knowing + states[State.LEARNING]
    most = MOST_OF_A_CLASS * states.total()
    if not tried:
        state = State.UNSEEN
    elif states[State.FLUENT] >= most:
        state = State.FLUENT
    else:
        state = State.KNOWN if knowing >= most else State.LEARNING
    return FactCell(question(fact), state, SIGNS[state], knowing, tried)


def question(fact: Question) -> str:
    return in_print(f"{fact.a}{fact.sign}{fact.b}")


def answered(fact: Question) -> str:
    return in_print(f"{fact.a}{fact.sign}{fact.b}={fact.c}")


def is_trivial(fact: Question) -> bool:
    """Whether a rule gives the answer, as with 1 × 3 or 5 + 0. Missing it is most likely a slip."""
    by_rule = (0, 1) if fact.sign in "*/" else (0,)
    return any(number in by_rule for number in (fact.a, fact.b, fact.c))


def end_of(monday: date) -> float:
    return start_of(monday + timedelta(weeks=1))


def _week_by_week(
    chosen: Selection, weeks: Sequence[date]
) -> Iterator[tuple[Learner, list[Counter[State]]]]:
    """Yield each child's model today, and for each week a count of all their facts by state."""
    ends = [float(time_of(hour_sign(end_of(monday)))) for monday in weeks]
    checkpoints = Checkpoints(chosen.store, "facts", dict[State, int], ends[:-1])
    known = {child: checkpoints.load(child, chosen.scope) for child in chosen.children}
    wanted = {child: [end for end in ends[:-1] if end not in known[child]] for child in known}
    since = min(chain(ends[-1:], *wanted.values()))
    for child, history in histories(chosen.store, chosen.children, chosen.scope, since).items():
        counts, times = known[child], [*wanted[child], ends[-1]]
        for end, learner in zip(times, history.growing(times), strict=True):
            counts[end] = dict(learner.tally())
        checkpoints.keep(child, counts)
        yield learner, [Counter(counts[end]) for end in ends]
    if chosen.is_all_play:
        checkpoints.save()


class GridReport(View):
    grid: FactGrid
    learning: list[tuple[str, int]]
    """The facts that most children are still learning, and how many are."""
    slow: list[tuple[str, int]]
    """The facts that most children answer correctly but slowly, and how many do."""


class FactReport(NamedTuple):
    weeks: list[date]
    """Each week's Monday."""
    known: list[float]
    """In each week, how many facts the average child knew. `fluent` is some of those."""
    fluent: list[float]
    grids: list[GridReport]
    """Those that have been tried, the most tried first."""


def fact_report(chosen: Selection) -> FactReport:
    played = TryStore(chosen.store).last_played(chosen.children, chosen.scope)
    if not played:
        return FactReport([], [], [], [])
    latest = monday_of(max(played.values()))
    weeks = [latest - timedelta(weeks=ago) for ago in reversed(range(WEEKS))]
    learners, counts = zip(*_week_by_week(chosen, weeks), strict=True)
    totals = [sum(week, Counter[State]()) for week in zip(*counts, strict=True)]
    began = next((place for place, week in enumerate(totals) if week), 0)
    weeks, totals = weeks[began:], totals[began:]
    known, fluent = (
        [round(sum(week[state] for state in states) / len(learners), 1) for week in totals]
        for states in ((State.KNOWN, State.FLUENT), (State.FLUENT,))
    )
    laid_out = layouts({key for learner in learners for key in learner.marks})
    grids = (_grid_report(layout, learners) for layout in laid_out)
    tried = sorted(
        (one for one in grids if not one.grid.is_blank),
        key=lambda one: -sum(cell.tried for _, cells in one.grid.rows for cell in cells),
    )
    return FactReport(weeks, known, fluent, tried)


def _grid_report(layout: Layout, learners: Sequence[Learner]) -> GridReport:
    """Of facts that are equally common in a list, the harder comes first."""
    hardest = sorted(filter(None, map(kin, layout.facts)), key=lambda one: -one.usual_misses)
    named = {question(one.fact): one.key for one in hardest if not is_trivial(one.fact)}.items()
    learning = (
        (name, sum(one.state_of(key) is State.LEARNING for one in learners)) for name, key in named
    )
    slow = ((name, sum(one.works_out(key) for one in learners)) for name, key in named)
    return GridReport(fact_grid(layout, learners), _commonest(learning), _commonest(slow))


def _commonest(counts: Iterable[tuple[str, int]]) -> list[tuple[str, int]]:
    return (+Counter(dict(counts))).most_common(MOST_LISTED)
