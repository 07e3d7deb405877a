"""The times and addition tables and the pairs, with the state that each fact has reached."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from mathdice_widgets.engine.views import View, in_print
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.sums import PAIR_TOTALS
from mathdice_widgets.progress.learner import Learner, State
from mathdice_widgets.progress.words import FACT_WORDS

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
    rows = {
        total: one.questions for total, one in pairs.items() if total == 10 or one.keys & set(tried)
    }
    return [
        table("multiplication", "*"),
        table("addition", "+"),
        Layout("pairs", "=", (), dict(rows)),
    ]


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
