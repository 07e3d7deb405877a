"""A teacher's own question: what is stored of it, how it is marked, and others like it."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from random import Random
from typing import Literal
from zlib import crc32

from msgspec import Struct

from mathdice_widgets.maths import answers, steps
from mathdice_widgets.maths.amounts import read_amount, read_remainder
from mathdice_widgets.maths.answers import LONGEST_ANSWER, Mark
from mathdice_widgets.maths.calculations import Worked, worked
from mathdice_widgets.maths.equations.notation import OVER, RELATIONS, plain
from mathdice_widgets.maths.questions import COMPARE, GAP, Exact, Question, quotient
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.curriculum import topic_of
from mathdice_widgets.reasons import Reason, Refusal

MOST_QUESTIONS, LONGEST_LINE = 200, 300
TRUE, FALSE = "true", "false"
"""The keys of a true-or-false question, and the answers that a screen sends for it."""

Ask = Literal["answer", "ways", "true_or_false", "make"]

_TRIES = 200
_VARIED = re.compile(rf"(?<![\d^{OVER}])\d+(?![\d%{OVER}])")


class OwnPicture(Struct, frozen=True):
    url: str
    """A `data:` address that holds a PNG, JPEG, GIF or WebP."""
    alt: str

    @property
    def id(self) -> str:
        return f"{crc32(self.url.encode()):x}-{len(self.url):x}"


class OwnQuestion(Struct, frozen=True, omit_defaults=True):
    """It is stored in games' logs. The maths is printed in English signs, for `local_signs`."""

    words: str = ""
    calculation: str = ""
    """Such as 38 + 25, 6 × □ = 42 or 8 + 4 = 7 + 5, or the number to make. It may be empty."""
    key: str = ""
    """The right answer, `TRUE` or `FALSE`, or the number to make."""
    picture: OwnPicture | None = None
    ask: Ask = "answer"
    unit: str = ""
    """What stands round the answer, as in £□ or □ cm."""

    @classmethod
    def of(cls, question: Question) -> "OwnQuestion":
        return cls(calculation=question.shown(), key=question.solution)

    @property
    def worked(self) -> Worked | None:
        asks_a_value = self.calculation and self.ask in ("answer", "ways")
        return worked(self.calculation) if asks_a_value else None

    @property
    def question(self) -> Question | None:
        """What it comes to, if that is two numbers and a sign."""
        found = self.worked
        return found.pairs[0] if found and len(found.pairs) == 1 else None

    @property
    def maths(self) -> str:
        """The calculation, unless finding it in the words is the child's task."""
        return "" if self.words and self.ask == "answer" else self.calculation

    @property
    def title(self) -> str:
        """For a list or a report."""
        return " ".join(filter(None, (self.words, self.maths))) or self.key

    @property
    def solution(self) -> str:
        """The key with its unit."""
        return self.unit.replace(GAP, self.key) or self.key

    def solved(self, answer: str | None = None) -> str:
        """The calculation with an answer in it, which by default is the right one."""
        answer = self.key if answer is None else answer
        if self.ask == "true_or_false" or not self.calculation:
            return self.calculation or answer
        has_gap = GAP in self.calculation
        return (
            self.calculation.replace(GAP, answer) if has_gap else f"{self.calculation} = {answer}"
        )


class QuestionSet(Struct, frozen=True):
    name: str
    questions: tuple[OwnQuestion, ...]


def for_one(questions: Iterable[OwnQuestion]) -> tuple[OwnQuestion, ...]:
    """Those that have one right answer. A number talk is then simply asked."""
    return tuple(one for one in questions if one.ask != "make")


def read_answer(own: OwnQuestion, text: str) -> Exact | None:
    """The value that a child gave. None if it isn't a number, or isn't meant to be."""
    text = without_unit(text, own)
    if question := own.question:
        return answers.read_answer(question, text)
    amount = read_amount(text)
    return quotient(amount.top, amount.bottom) if amount else None


def mark(text: str, own: OwnQuestion) -> Mark:
    """
    >>> [mark(text, OwnQuestion("How far?", key="3.5", unit="□ m")) for text in ("3½ m", "4")]
    [<Mark.CORRECT: 'correct'>, <Mark.WRONG: 'wrong'>]
    """
    if len(text) > LONGEST_ANSWER:
        return Mark.UNREADABLE
    text = without_unit(text, own)
    if own.ask == "true_or_false" or own.key in tuple(RELATIONS):
        choices = (TRUE, FALSE) if own.ask == "true_or_false" else tuple(RELATIONS)
        return _marked(given if (given := plain(text).lower()) in choices else None, own.key)
    if question := own.question:
        return answers.mark(text, question)
    if (remainder := read_remainder(own.key)) and (read_remainder(text) or read_amount(text)):
        return _marked(read_remainder(text) or (), remainder)
    return _marked(read_answer(own, text), read_answer(own, own.key))


def _marked(given: object, right: object) -> Mark:
    return Mark.UNREADABLE if given is None else Mark.CORRECT if given == right else Mark.WRONG


def without_unit(text: str, own: OwnQuestion) -> str:
    before, _, after = (part.strip() for part in own.unit.partition(GAP))
    return text.strip().removeprefix(before).removesuffix(after).strip()


def keys_for(own: OwnQuestion) -> str:
    """The keys that its answer may need besides digits."""
    if own.key in tuple(RELATIONS):
        return "<=>"
    written, question = own.key + own.calculation, own.question
    needed = "r" * ("r" in own.key) + "." * ("." in written) + "/ " * (OVER in own.key)
    needed += "-" * own.key.startswith("−")
    usual = answers.keys_for(question) if question else "/ " * (OVER in written)
    return "" if own.ask == "true_or_false" else "".join(dict.fromkeys(usual + needed))


def advice(text: str, own: OwnQuestion, given: Mark) -> Reason | None:
    """What to tell a child about the way that they wrote their answer, if that is the trouble."""
    if question := own.question:
        return answers.advice(without_unit(text, own), question, given)
    if given is not Mark.UNREADABLE:
        return None
    keys = keys_for(own)
    how = {"<": "relation", "r": "quotient", "/": "fraction", ".": "decimal", "-": "signed"}
    return Reason("write_" + next((how[key] for key in how if key in keys), "number"))


def like(own: OwnQuestion, random: Random, used: Iterable[OwnQuestion] = ()) -> OwnQuestion | None:
    """Another of the same kind, without the words and, if possible, none of those `used`.

    None if it has no calculation to go by.
    """
    taken, spare = {one.calculation for one in used}, None
    for other in _candidates(own, random):
        if other.calculation != own.calculation:
            if other.calculation not in taken:
                return other
            spare = spare or other
    return spare


def _candidates(own: OwnQuestion, random: Random) -> Iterator[OwnQuestion]:
    """The same shape with other digits, and failing that its topic's, or its neighbours."""
    if own.ask == "make" or not own.calculation:
        return
    kind = _kind(own.calculation)
    for _ in range(_TRIES):
        varied = _VARIED.sub(lambda digits: _other_digits(digits[0], random), own.calculation)
        if own.ask == "true_or_false":
            varied = _as_true_as(own, varied, random)
        if varied and _kind(varied) == kind:
            yield OwnQuestion(calculation=varied, key=worked(varied).key, ask=own.ask)
    if question := own.question:
        topic = read_topic(topic_of(question) or "")
        pool = [*topic.questions, *topic.sample(random, 20)]
        pool = [one for one in pool if (one.sign, one.gap) == (question.sign, question.gap)]
        for one in sorted(pool or steps.neighbours(question), key=lambda _: random.random()):
            yield OwnQuestion(calculation=one.shown(), key=one.solution, ask=own.ask)


def _other_digits(digits: str, random: Random) -> str:
    """As many digits, with any zeros where they were."""
    if digits.strip("0") == "1":
        return digits
    return "".join(one if one == "0" else str(1 + int(random.random() * 9)) for one in digits)


def _as_true_as(own: OwnQuestion, varied: str, random: Random) -> str:
    """An equation of other digits is seldom true, so its last number is worked out."""
    last = re.search(rf"(?<![\d.{OVER}^])\d+(?=\)*$)", varied)
    if "=" not in varied or not last:
        return varied
    before, after = varied[: last.start()], varied[last.end() :]
    try:
        value = worked(before + GAP + after).value + (own.key == FALSE) * (
            random.random() < 0.5 or -1
        )
    except Refusal:
        return ""
    return f"{before}{value}{after}" if value > 0 and value.denominator == 1 else ""


def _kind(calculation: str) -> object:
    """What two calculations must share to be alike."""
    try:
        found = worked(calculation)
    except Refusal:
        return None
    if len(found.pairs) == 1 and (topic := topic_of(found.pairs[0])):
        alone = found.pairs[0]
        first = steps.begin(alone)
        whole = alone.sign == COMPARE or Fraction(alone.answer).denominator == 1
        return topic, whole, first and first.ways[0][0], 1 in (alone.a, alone.b)
    return [(one.answer.denominator == 1, one.answer > 0) for one in found.pairs]
