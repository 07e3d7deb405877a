"""Wrong ideas that children have about maths. Each is a `Misconception` in this folder's modules.

A record predicts the answers that a child who has the idea would give to a question, as in Brown
and Burton's BUGGY. For an equation that is more than a question and its answer, it recognises
itself. A child's feedback, the desk and the needs all ask the functions at the end of this module,
so they can't disagree.
"""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from msgspec.structs import replace

from mathdice_widgets.locales.catalogues import SHARED, Sentences
from mathdice_widgets.maths.doubts import Doubt, doubt_from_size, in_order
from mathdice_widgets.maths.equations.notation import printed
from mathdice_widgets.maths.equations.sameness import spell
from mathdice_widgets.maths.equations.statements import Statement
from mathdice_widgets.maths.pictures import Picture
from mathdice_widgets.maths.questions import COMPARE, Exact, Numeral, Question, numeral, simplest
from mathdice_widgets.maths.records import Records
from mathdice_widgets.reasons import Reason, Span

if TYPE_CHECKING:
    from pathlib import Path


DOUBTS = Sentences(
    "doubts",
    {
        "ask_adds_more": "You start with {b} and add more. Can that make {a}?",
        "ask_takes_away": "You start with {b} and take some away. Can that leave {a}?",
        "ask_part_of": "{one} is only a part of {b}. Can it be {a}?",
        "ask_more_than_one_lot": "{one} is more than one lot of {b}. Can it be {a}?",
        "ask_fits_more": "{c} fits into {b} more than once. Can {one} be {a}?",
        "ask_fits_less": "{c} doesn't fit into {b} even once. Can {one} be {a}?",
        "ask_already": "{other} is already {b}. Can {one} be {a}?",
        "ask_only": "Even {other} is only {b}. Can {one} be {a}?",
        "ask_undo": "Check it backwards. Does {other} make {b}?",
        "ask_mistaken_for": "{a} is {other}. How is {one} different?",
    },
)


class Explanation(NamedTuple):
    """For a longer equation, the maths for the gaps in its sentences, as it is printed."""

    one: str
    """The calculation or number to look at again."""
    steps: Sequence[str]
    """True equations that lead to the right answer."""
    other: str = ""


def words_for(
    name: str,
    *,
    title: str,
    seen: str,
    tip: str,
    ask: str = "",
    steps: str = "",
    catalogues: "Path | None" = SHARED,
) -> Sentences:
    """A misconception's words.

    The teacher reads the `title`, a `tip` for teaching, and what was `seen` in an answer, whatever
    its cause. It may have a question of its own to `ask` the child. One that shows in longer
    equations, which no strategy suits, also has worked `steps`.
    """
    english = {"ask": ask, "steps": steps, "title": title, "seen": seen, "tip": tip}
    by_code = {f"{part}_{name}": text for part, text in english.items() if text}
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
    """The kind that it is about, as in `Work.numbers`. With one, whole numbers never show it."""
    signs: ClassVar[str] = ""
    """If only some signs can show it, those. Naming them saves asking it about the others."""
    guessable: ClassVar[bool] = False
    """Whether half of all guesses fit it, as they do in a comparison."""

    def predicts(self, question: Question) -> Collection[Exact]:
        """The answers that a child who has it would give. One of them may happen to be right."""
        return ()

    def explain(self, question: Question, given: Numeral) -> Doubt | None:
        """For a wrong answer that it predicts. With None, the child gets a strategy's first step."""
        return doubt_from_size(question, given)

    def ask(self, one: str, other: str = "") -> Reason:
        """Its own question, if its words have one."""
        return Reason(f"ask_{self.name}", {"one": one, "other": other})

    def worked(self, steps: Sequence[str]) -> Reason:
        return Reason(f"steps_{self.name}", {"steps": ", ".join(steps)})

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


def has_whole_operands(question: Question, signs: str) -> bool:
    """Whether it asks for the result of one of these signs on two whole numbers from 0 up.

    The result may be below 0, which is where some misconceptions show.

    >>> [has_whole_operands(Question(a, "-", 8), "-") for a in (9, 3, -3)]
    [True, True, False]
    """
    a, sign, b, gap, _, _ = question
    return sign in signs and question.in_ones and not gap and a >= 0 <= b


MISCONCEPTIONS = Records(Misconception, __name__)


class Chance(NamedTuple):
    """A misconception that would have led to a wrong answer in a try, and whether it did."""

    name: str
    shown: bool
    variety: str = ""


class Diagnosis(NamedTuple):
    """The misconception that a wrong answer fits, and what to tell the child."""

    name: str
    prompt: Reason
    picture: Picture | None
    """It shows why the answer can't be right. A mere slip has none."""
    worked: Reason

    def ask(self, span: Span | None = None) -> Reason:
        return replace(self.prompt, span=span)

    def steps(self, span: Span | None = None) -> Reason:
        """What is told in place of steps to answer, where no strategy suits."""
        return replace(self.worked, span=span)


@MISCONCEPTIONS.cached
def chances_in_answer(question: Question, answer: Exact | None) -> tuple[Chance, ...]:
    """
    >>> [one.name for one in chances_in_answer(Question(76, "+", 58), 124) if one.shown]
    ['lost_carry']
    """
    if answer in (right := {question.answer}):
        return tuple(chances_passed(question, MISCONCEPTIONS))
    return _until_shown(
        Chance(one.name, answer in wrong, one.variety(question))
        for one in _concerning(question.sign, question.numbers)
        if (predicted := one.predicts(question))
        if (wrong := set(predicted) - right) and (one.rates or answer in wrong)
    )


def chances_passed(question: Question, names: Collection[str]) -> list[Chance]:
    """Those of a right answer's chances that have these names. The others aren't worked out."""
    among = (one for one in _concerning(question.sign, question.numbers) if one.name in names)
    return [chance for one in among if (chance := _passed(one, question))]


@MISCONCEPTIONS.cached
def _passed(record: Misconception, question: Question) -> Chance | None:
    misleads = record.rates and set(record.predicts(question)) - {question.answer}
    return Chance(record.name, False, record.variety(question)) if misleads else None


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


def diagnose_answer(question: Question, answer: Exact | None, typed: str = "") -> Diagnosis | None:
    """None for a mere slip too, which is better met with a strategy's first step.

    With the text that was `typed`, a fraction is quoted as it was written.
    """
    found = None if answer is None else _diagnosis(question, answer, typed)
    return found if found and found.picture else None


def diagnose_statement(statement: Statement) -> Diagnosis | None:
    if answered := statement.as_question():
        return _diagnosis(*answered, statement.text)
    if not (name := shown_in(chances_in_statement(statement))):
        return None
    record = MISCONCEPTIONS[name]
    one, steps, other = record.explain_statement(statement)
    sides = zip(statement.values, statement.sides, strict=True)
    apart = in_order(*((value, printed(spell(side)), "one") for value, side in sides))
    return Diagnosis(name, record.ask(one, other), apart, record.worked(steps))


def _diagnosis(question: Question, answer: Exact, typed: str) -> Diagnosis | None:
    if not (name := shown_in(chances_in_answer(question, answer))):
        return None
    worked = Reason("in_steps", {"steps": question.shown(question.solution)})
    if doubt := MISCONCEPTIONS[name].explain(question, _as_typed(question, answer, typed)):
        return Diagnosis(name, *doubt, worked)
    one, other = question.faces if question.sign == COMPARE else (question.shown(), "")
    ask = Reason("ask_bigger" if other else "ask_one_side", {"one": one, "other": other})
    return Diagnosis(name, ask, None, worked)


def _as_typed(question: Question, answer: Exact, typed: str) -> Numeral:
    """The text may be the answer alone, or the whole equation."""
    for side in typed.split("="):
        with suppress(ValueError):
            if (number := numeral(side)).value == answer:
                return number
    return simplest(answer, question.answers_in_decimals)


@MISCONCEPTIONS.cached
def _by_rank() -> list[Misconception]:
    return sorted(MISCONCEPTIONS.values(), key=attrgetter("rank"))


@MISCONCEPTIONS.cached
def _concerning(sign: str, numbers: str) -> list[Misconception]:
    with_sign = (one for one in _by_rank() if not one.signs or sign in one.signs)
    return [one for one in with_sign if numbers or not one.numbers]


def _until_shown(chances: Iterable[Chance]) -> tuple[Chance, ...]:
    """An answer that one misconception explains says nothing about those ranked after it."""
    found = []
    for chance in chances:
        found.append(chance)
        if chance.shown:
            break
    return tuple(found)
