"""A child's progress through a strategy's steps. "Steps" in the rules says how it goes."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.maths import answers
from mathdice_widgets.maths.amounts import read_amount
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.calculations import with_answer, worked
from mathdice_widgets.maths.pictures import Picture
from mathdice_widgets.maths.questions import COMPARE, GAP, OF, ROUND, SAME, Form, Question, simplest
from mathdice_widgets.maths.strategies import Knows, Offer, Step, is_basic, offers, way_of
from mathdice_widgets.reasons import Reason

MOST_WAYS = 3

WayName = tuple[str, int]
"""A strategy's name, and which of its ways is meant."""
IN_ORDER = ("in_order", 0)


class Walk(Struct, frozen=True, omit_defaults=True):
    """Where a child is in the steps for one question. It can be stored."""

    question: Question
    ways: tuple[WayName, ...]
    """The one that is being followed, and then the others that Another way leads to."""
    at: int = 0
    shown: tuple[int, ...] = ()
    """The steps that were missed, and so were answered for the child."""
    smaller: "Walk | None" = None
    """The steps that the present step was broken into, after a miss."""
    told: bool = False
    """The last step was missed. The child has been told the answer, and still has to enter it."""
    calculation: str = ""
    """A longer one, whose steps are its pairs of numbers. `question` is then the last of them."""

    @property
    def offer(self) -> Offer:
        """A way that a later release has dropped gives place to that release's best."""
        return way_of(self.question, *self.ways[0]) or offers(self.question)[0]

    @property
    def steps(self) -> list[Step]:
        if not self.calculation:
            return list(self.offer.way.steps)
        first, *later = worked(self.calculation).pairs
        after_it = (Step(pair, Reason("step_order_next")) for pair in later)
        return [Step(first, Reason("step_order_first")), *after_it]

    @property
    def title(self) -> Reason:
        return Reason("strategy_in_order") if self.calculation else self.offer.strategy.title

    def whole(self, answer: str | None = None) -> str:
        """The question as it is printed, with any `answer` in it."""
        if not self.calculation:
            return self.question.shown(answer)
        return self.calculation if answer is None else with_answer(self.calculation, answer)

    @property
    def finished(self) -> bool:
        return self.at >= len(self.steps)

    @property
    def step(self) -> Step:
        """The one to answer now."""
        return self.smaller.step if self.smaller else self.steps[min(self.at, len(self.steps) - 1)]

    @property
    def on_the_last(self) -> bool:
        """Whether the step to answer now has the whole question's answer."""
        return self.at >= len(self.steps) - 1 and (not self.smaller or self.smaller.on_the_last)

    @property
    def picture(self) -> Picture | None:
        if self.smaller or self.calculation:
            return self.smaller.picture if self.smaller else None
        return self.offer.way.picture(min(self.at + self.told, len(self.steps)))

    @property
    def keys(self) -> str:
        """What the present step's answer may need besides digits."""
        return answers.keys_for(self.question if self.on_the_last else self.step.question)


def begin(question: Question, knows: Knows | None = None) -> Walk | None:
    """None if no strategy suits the question."""
    ways = tuple((one.strategy.name, one.variant) for one in offers(question, knows)[:MOST_WAYS])
    return Walk(question, ways) if ways else None


def along(ways: tuple[WayName, ...], question: Question) -> Walk | None:
    """Begin the steps that were chosen before, as a hand-in names them."""
    return Walk(question, ways[:MOST_WAYS]) if ways and offers(question) else None


@lru_cache(maxsize=4096)
def effort(question: Question) -> int:
    """How many times as long as a number fact it takes to work out.

    >>> effort(Question(7, "*", 8)), effort(Question(347, "*", 26)) > 2
    (1, True)
    """
    in_the_head = is_basic(question) or (question.is_fact and max(question.a, question.b) <= 20)
    found = [] if in_the_head else offers(question)
    return len(found[0].way.steps) if found else 1


def similar(question: Question, among: Sequence[Question]) -> Question:
    """Another question to try alone after the steps, if possible with the same first strategy.

    It is the first that suits of `among`, or else the question turned round or a neighbour.
    """
    others = [one for one in (*among, *neighbours(question)) if one != question]
    first = _first_strategy(question)
    alike = (one for one in others if _first_strategy(one) == first)
    return next(alike, others[0] if others else question)


def _first_strategy(question: Question) -> str:
    return next((one.strategy.name for one in offers(question)), "")


def neighbours(question: Question) -> list[Question]:
    """
    >>> [[str(one) for one in neighbours(Question(*q))] for q in ((7, "*", 8), (42, "/", 6))]
    [['8*7', '6*8', '8*8', '7*7', '7*9'], ['42/7', '36/6', '48/6']]
    """
    a, sign, b = question[:3]
    if sign == SAME:
        pairs = []
    elif sign == ROUND:
        pairs = [(a - b, b), (a + b, b)]
    elif sign == OF:
        pairs = [(a, b - question.left.bottom), (a, b + question.left.bottom)]
    elif sign == "/" and question.in_ones:
        pairs = [(a, question.c)] * question.is_fact + [(a - b, b), (a + b, b)]
    else:
        pairs = [(a - 1, b), (a + 1, b), (a, b - 1), (a, b + 1)]
        if sign in "+*" and question.a_unit == question.b_unit:
            pairs.insert(0, (b, a))
    near = (question._replace(a=one, b=other) for one, other in pairs if one and other)
    return [one for one in near if one != question and one.numbers == question.numbers]


def simpler_form(text: str, question: Question) -> str:
    """For a right answer that is a fraction, the simplest way to write it if that is different.

    >>> [simpler_form(text, Question.of("3/4", "+", "3/4")) for text in ("6/4", "1 1/2", "1.5")]
    ['1 1⁄2', '', '']
    """
    amount, best = read_amount(text), simplest(question.answer)
    if not amount or "/" not in amount.spelt:
        return ""
    mixed = best.form is Form.MIXED
    return "" if (amount.bottom, bool(amount.as_sum)) == (best.bottom, mixed) else best.shown


def another_way(walk: Walk) -> Walk:
    return Walk(walk.question, (*walk.ways[1:], walk.ways[0]))


def mark(walk: Walk, text: str) -> Mark:
    """The last step takes the answer in any form that the whole question does."""
    given = answers.mark(text, walk.step.question)
    if given is not Mark.CORRECT and walk.on_the_last:
        whole = answers.mark(text, walk.question)
        return whole if whole is Mark.CORRECT else given
    return given


def after(walk: Walk, given: Mark) -> Walk:
    """A missed step is broken down once, or else answered for the child. Nobody is ever stuck."""
    if given is not Mark.CORRECT and not given.is_miss:
        return walk
    if given.is_miss and not walk.told:
        if not walk.smaller and (smaller := _broken_down(walk)):
            return replace(walk, smaller=smaller)
        if walk.on_the_last:
            return replace(walk, smaller=None, told=True)
    if given.is_miss and walk.told:
        return walk
    shown = given.is_miss
    if walk.smaller:
        smaller = _moved_on(walk.smaller, shown)
        if not smaller.finished:
            return replace(walk, smaller=smaller)
    return _moved_on(walk, shown)


def _moved_on(walk: Walk, shown: bool) -> Walk:
    return replace(walk, at=walk.at + 1, shown=walk.shown + (walk.at,) * shown, smaller=None)


def _broken_down(walk: Walk) -> Walk | None:
    """Steps for the present step, which mustn't lean on it or on the whole question."""
    step = walk.step
    if (step.question == walk.question and not walk.calculation) or step.asks_working:
        return None
    avoided = {family(step.question), family(walk.question)}
    for strategy, variant, way in offers(step.question):
        if len(way.steps) > 1 and avoided.isdisjoint(
            family(one.question) for one in way.steps[:-1]
        ):
            return Walk(step.question, ((strategy.name, variant),))
    return None


def family(question: Question) -> object:
    """The same for 8 + 5, 5 + 8, 13 − 8 and 8 + □ = 13."""
    if not question.is_fact:
        return question
    return question.sign in "+-", *sorted((question.a, question.b, question.c))


def asked(step: Step, answer: str = GAP) -> str:
    """A step as it is printed, with its gap or with an answer in it."""
    return f"{step.working} = {answer}" if step.asks_working else step.question.shown(answer)


def solved(walk: Walk, place: int) -> str:
    """A step with its answer. The last one's is written as the whole question's is."""
    step, last = walk.steps[place], place == len(walk.steps) - 1
    return asked(step, (walk.question if last else step.question).solution)


def equation(step: Step, whole: Question, last: bool) -> str:
    """A step as a true statement in plain numbers. The `last` one's value is the answer.

    >>> question = Question(17, "/", 5)
    >>> steps = offers(question)[0].way.steps
    >>> [equation(step, question, step == steps[-1]) for step in steps]
    ['15 ÷ 5 = 3', '17 − 15 = 2', '3 + 2/5 = 3 2/5']
    """
    question = step.question.undone if last and step.question.gap else step.question
    result = exact(whole if last else question)
    if step.working:
        line = f"{step.working} = {result}"
    elif question.sign == SAME and last:
        line = f"{question.left} × {question.right.bottom} = {result}"
    elif question.sign == OF:
        line = f"{question.left._replace(form=Form.FRACTION)} × {question.right} = {result}"
    else:
        line = question.shown(result)
    return line.replace("⁄", "/").replace("-", "−")


def exact(question: Question) -> str:
    """Its answer in ASCII. A remainder is written as a fraction."""
    if question.sign == COMPARE:
        return question.solution
    return str(simplest(question.answer, question.answers_in_decimals))
