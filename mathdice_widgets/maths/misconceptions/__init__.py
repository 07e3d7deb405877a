"""Wrong ideas that children have about maths. Each is a `Misconception` in this folder's modules.

A record predicts the answers that a child who has the idea would give to a question, as in Brown
and Burton's BUGGY. For an equation that is more than a question and its answer, it recognises
itself. A child's feedback, the desk and the needs all ask the functions at the end of this module,
so they can't disagree.
"""

from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from mathdice_widgets.locales.catalogues import SHARED, Sentences
from mathdice_widgets.maths.equations.statements import Statement
from mathdice_widgets.maths.questions import Exact, Question
from mathdice_widgets.maths.records import Records
from mathdice_widgets.reasons import Reason, Span

if TYPE_CHECKING:
    from pathlib import Path


class Explanation(NamedTuple):
    """The maths for the gaps in a misconception's sentences, as it is printed."""

    one: str
    """The calculation or number to look at again."""
    steps: Sequence[str]
    """True equations that lead to the right answer."""
    other: str = ""


def words_for(
    name: str,
    *,
    ask: str,
    steps: str,
    title: str,
    seen: str,
    tip: str,
    catalogues: "Path | None" = SHARED,
) -> Sentences:
    """A misconception's words.

    The child is asked the question `ask`, and may then be shown the `steps`. The teacher reads the
    `title`, a `tip` for teaching, and what was `seen` in an answer, whatever its cause.
    """
    english = {"ask": ask, "steps": steps, "title": title, "seen": seen, "tip": tip}
    by_code = {f"{part}_{name}": text for part, text in english.items()}
    return Sentences("misconceptions", by_code, catalogues)


class Misconception:
    """A subclass has `predicts`, or `recognises` and `explain_statement`, or all three."""

    name: str
    words: ClassVar[Sentences]
    example: ClassVar[str]
    """A false equation that shows it."""
    rank: ClassVar[int] = 50
    """An answer that fits several misconceptions is put down to the one with the lowest."""

    topic: ClassVar[str] = ""
    """What to practise to mend it."""
    topic_with_tables: ClassVar[str] = ""
    """What to practise instead, for a child who showed it in multiplying or dividing."""
    topic_with_negatives: ClassVar[str] = ""
    """What to practise instead, for a child who works with negative numbers."""
    strategy: ClassVar[str] = ""
    """The name of the strategy that mends it, if there is one."""

    rates: ClassVar[tuple[float, ...]] = (0.35, 0.65)
    """How often a child who has it might show it. With no rates, it isn't weighed as a need."""
    by_chance: ClassVar[float] = 0.5
    """The share of ordinary slips that happen to fit it. It is set on the high side."""
    numbers: ClassVar[str] = ""
    """The kind of numbers that it is about, as in `Work.numbers`."""
    guessable: ClassVar[bool] = False
    """Whether half of all guesses fit it, as they do in a comparison."""

    def predicts(self, question: Question) -> Collection[Exact]:
        """The answers that a child who has it would give. One of them may happen to be right."""
        return ()

    def explain(self, question: Question, answer: Exact) -> Explanation | None:
        """For a wrong answer that it predicts. With None, the child gets the usual hint."""
        return Explanation(question.shown(), [solved(question)])

    def variety(self, question: Question) -> str:
        """The sort of question that this is, if a child may show it in only some sorts."""
        return ""

    def recognises(self, statement: Statement) -> bool | None:
        """Whether a longer equation shows it. None if it had no chance to show there."""
        return None

    def explain_statement(self, statement: Statement) -> Explanation:
        raise NotImplementedError

    def variety_of_statement(self, statement: Statement) -> str:
        return ""

    @property
    def title(self) -> str:
        return str(self.words[f"title_{self.name}"])

    @property
    def seen(self) -> str:
        return str(self.words[f"seen_{self.name}"])

    @property
    def tip(self) -> str:
        return str(self.words[f"tip_{self.name}"])


def solved(question: Question) -> str:
    """The question with its right answer, as it is printed."""
    return question.shown(question.solution)


def in_whole_numbers(question: Question, signs: str) -> bool:
    """Whether it asks for the result of one of these operations on two numbers from 0 up."""
    a, sign, b, gap, *_ = question
    return sign in signs and question.in_ones and not gap and min(a, b) >= 0


MISCONCEPTIONS = Records(Misconception, __name__)


class Chance(NamedTuple):
    """A misconception that would have led to a wrong answer in a try, and whether it did."""

    name: str
    shown: bool
    variety: str = ""


class Diagnosis(NamedTuple):
    """The misconception that a wrong answer fits, and what to tell the child."""

    name: str
    explanation: Explanation

    def ask(self, span: Span | None = None) -> Reason:
        one, _, other = self.explanation
        return Reason(f"ask_{self.name}", {"one": one, "other": other}, span)

    def steps(self, span: Span | None = None) -> Reason:
        return Reason(f"steps_{self.name}", {"steps": ", ".join(self.explanation.steps)}, span)


@MISCONCEPTIONS.cached
def chances_in_answer(question: Question, answer: Exact | None) -> tuple[Chance, ...]:
    """
    >>> [one.name for one in chances_in_answer(Question(76, "+", 58), 124) if one.shown]
    ['lost_carry']
    """
    right = {question.answer}
    return _until_shown(
        Chance(one.name, answer in wrong, one.variety(question))
        for one in _by_rank()
        if (wrong := set(one.predicts(question)) - right) and (one.rates or answer in wrong)
    )


def chances_in_statement(statement: Statement) -> tuple[Chance, ...]:
    if answered := statement.as_question():
        return chances_in_answer(*answered)
    return _until_shown(
        Chance(one.name, shown, one.variety_of_statement(statement))
        for one in _by_rank()
        if (shown := one.recognises(statement)) is not None
    )


def shown_in(chances: Sequence[Chance]) -> str:
    """The name of the misconception that showed, or ""."""
    return chances[-1].name if chances and chances[-1].shown else ""


def diagnose_answer(question: Question, answer: Exact | None) -> Diagnosis | None:
    if answer is None or not (name := shown_in(chances_in_answer(question, answer))):
        return None
    explanation = MISCONCEPTIONS[name].explain(question, answer)
    return explanation and Diagnosis(name, explanation)


def diagnose_statement(statement: Statement) -> Diagnosis | None:
    if answered := statement.as_question():
        return diagnose_answer(*answered)
    name = shown_in(chances_in_statement(statement))
    return Diagnosis(name, MISCONCEPTIONS[name].explain_statement(statement)) if name else None


@MISCONCEPTIONS.cached
def _by_rank() -> list[Misconception]:
    return sorted(MISCONCEPTIONS.values(), key=attrgetter("rank"))


def _until_shown(chances: Iterable[Chance]) -> tuple[Chance, ...]:
    """An answer that one misconception explains says nothing about those ranked after it."""
    found = []
    for chance in chances:
        found.append(chance)
        if chance.shown:
            break
    return tuple(found)
