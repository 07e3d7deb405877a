"""A teacher's own question: what is stored of it, how it is marked, and others like it."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import Literal
from zlib import crc32

from msgspec import Struct

from mathdice_widgets.maths import answers, steps
from mathdice_widgets.maths.amounts import Amount, read_amount, read_remainder, with_full_fractions
from mathdice_widgets.maths.answers import LONGEST_ANSWER, Mark
from mathdice_widgets.maths.calculations import WorkedOut, with_answer, worked
from mathdice_widgets.maths.equations.notation import OVER, RELATIONS, plain
from mathdice_widgets.maths.questions import COMPARE, GAP, Exact, Question, quotient
from mathdice_widgets.maths.steps import Walk
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.curriculum import topic_of
from mathdice_widgets.reasons import Reason, Refusal

MOST_QUESTIONS, LONGEST_LINE = 200, 300
TRUE, FALSE = "true", "false"
"""The keys of a true-or-false question, and the answers that a screen sends for it."""

Ask = Literal["answer", "ways", "true_or_false", "make"]

_HOW_TO_WRITE = {
    "<": "write_relation",
    "r": "write_quotient",
    "/": "write_fraction",
    ".": "write_decimal",
    "-": "write_signed",
}
_TRIES = 200
_NUMBER_WORD = re.compile(
    r"\b(?:two|three|(?:four|six|seven|nine)(?:teen|ty)?|five|eight(?:een|y)?|ten|eleven|twelve"
    r"|(?:twen|thir|for|fif)(?:teen|ty)|hundred|thousand|dozen|half|quarter|double|twice"
    r"|(?:zwei|drei|vier|fünf|sech|sieb|acht|neun|zehn|elf|zwölf|zwanzig|hundert|hälfte|dopp)\w*"
    r"|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|doce|veinte|cien|mitad|doble"
    r"|deux|trois|quatre|cinq|sept|huit|neuf|dix|douze|vingt|moitié)\b",
    re.IGNORECASE,
)
_AMOUNT_IN_WORDS = re.compile(r"(?:\d+ )?\d+[/⁄]\d+|\d+(?:[.,]\d+)?")
_VARIED = re.compile(rf"(?<![\d^{OVER}])\d+(?![\d%{OVER}])")
_FRACTION = re.compile(rf"\d+{OVER}\d+")
_FRACTIONS = [
    f"{a}{OVER}{b}" for a, b in ("12", "13", "23", "14", "34", "25", "35", "16", "56", "38")
]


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
    def worked(self) -> WorkedOut | None:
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
        if not self.words or self.ask != "answer":
            return self.calculation
        shared = _digits(self.words) & _digits(self.calculation)
        return "" if shared or self.picture or _NUMBER_WORD.search(self.words) else self.calculation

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
        return with_answer(self.calculation, answer)


def _digits(text: str) -> set[str]:
    """Those of each number, so that 35p is like 0.35, and 1,200 like 1200."""
    numbers = re.findall(r"\d+(?:[.,]\d+)*", with_full_fractions(text))
    return {re.sub(r"\D", "", one).strip("0") for one in numbers}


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
    amount = None if own.key in (TRUE, FALSE, *RELATIONS) else read_amount(text)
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
    if _still_to_rewrite(text, own):
        return Mark.UNREADABLE
    return _marked(read_answer(own, text), read_answer(own, own.key))


def _still_to_rewrite(text: str, own: OwnQuestion) -> str:
    """The code of the advice, where the task is to write a number in another way, and this isn't.

    >>> [_still_to_rewrite(one, OwnQuestion("Simplify 4/8", key="1⁄2")) for one in ("4/8", "2/4")]
    ['question_again', 'now_lowest_terms']
    """
    key, given = read_amount(own.key), read_amount(text)
    if own.maths or not key or not given or not _are_equal(given, key):
        return ""
    named = map(read_amount, _AMOUNT_IN_WORDS.findall(with_full_fractions(own.words)))
    equal = [one for one in named if one and _are_equal(one, key)]
    if (
        not equal
        or key in equal
        or given == key
        or not any("/" in one.spelt for one in (key, *equal))
    ):
        return ""
    if given in equal:
        return "question_again"
    if ("/" in given.spelt) != ("/" in key.spelt):
        return "write_fraction" if "/" in key.spelt else "write_decimal"
    simplifies = key.lowest and not any(one.lowest for one in equal)
    return "now_lowest_terms" if simplifies and not given.lowest else ""


def _are_equal(one: Amount, other: Amount) -> bool:
    return one.top * other.bottom == other.top * one.bottom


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
    if question and own.key == question.solution and question.numbers != "signed":
        return answers.keys_for(question)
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
    if len(text) <= LONGEST_ANSWER and (code := _still_to_rewrite(without_unit(text, own), own)):
        return Reason(code)
    keys = keys_for(own)
    return Reason(
        next((code for key, code in _HOW_TO_WRITE.items() if key in keys), "write_number")
    )


def require_readable(text: str, own: OwnQuestion, given: Mark) -> None:
    """Refuse an answer that can't be read, saying how to write it. An empty one is allowed."""
    if text and given is Mark.UNREADABLE:
        how = advice(text, own, given)
        raise Refusal(how.code if how else "write_number")


def like(own: OwnQuestion, random: Random, used: Iterable[OwnQuestion] = ()) -> OwnQuestion | None:
    """Another of the same kind, without the words and, if possible, none of those `used`.

    None if it has no calculation to go by.
    """
    taken, spare = set(map(_sameness, used)), None
    for other in _candidates(own, random):
        if _sameness(other) != _sameness(own):
            if _sameness(other) not in taken:
                return other
            spare = spare or other
    return spare


def _sameness(own: OwnQuestion) -> str:
    return own.question.key if own.question else own.calculation


def _candidates(own: OwnQuestion, random: Random) -> Iterator[OwnQuestion]:
    """The same shape with other digits, then its topic's, and then any that is of its shape."""
    if own.ask == "make" or not own.calculation:
        return
    yield from _varied(own, random, _stage)
    if (question := own.question) and question.shown() == own.calculation:
        topic = read_topic(topic_of(question) or "")
        pool = [*topic.questions, *topic.sample(random, 20)]
        pool = [one for one in pool if (one.sign, one.gap) == (question.sign, question.gap)]
        for one in sorted(pool, key=lambda one: _apart(one, question) + random.random()):
            yield OwnQuestion(calculation=one.shown(), key=one.solution, ask=own.ask)
    yield from _varied(own, random, _shape)


def _apart(one: Question, other: Question) -> float:
    """How unlike their sizes are. 8 × 1 is in the same table as 7 × 8, and is far easier."""
    sizes = [1 + abs(float(max(each.left.value, each.value))) for each in (one, other)]
    return 2 * (max(sizes) / min(sizes) - 1)


def _varied(
    own: OwnQuestion, random: Random, kind_of: Callable[[WorkedOut], object]
) -> Iterator[OwnQuestion]:
    kind = kind_of(worked(own.calculation))
    for _ in range(_TRIES):
        text = _VARIED.sub(lambda digits: _other_digits(digits[0], random), own.calculation)
        if kind_of is _shape and own.calculation.count(OVER) > 1:
            text = _FRACTION.sub(lambda _: _FRACTIONS[int(random.random() * len(_FRACTIONS))], text)
        with suppress(Refusal):
            text = _nearly_true(text, random) if own.ask == "true_or_false" else text
            if kind_of(found := worked(text)) == kind:
                yield OwnQuestion(calculation=text, key=found.key, ask=own.ask)


def _other_digits(digits: str, random: Random) -> str:
    """As many digits, with any zeros where they were."""
    if digits.strip("0") == "1":
        return digits
    return "".join(one if one == "0" else str(1 + int(random.random() * 9)) for one in digits)


def _nearly_true(text: str, random: Random) -> str:
    """An equation of other digits is seldom true, so its last number is worked out."""
    last = re.search(r"(?<![\d.^])\d+(?=\)*$)", text)
    if "=" not in text or not last:
        return text
    before, after = text[: last.start()], text[last.end() :]
    off_by = (0, 0, 1, -1)[int(random.random() * 4)]
    value = worked(before + GAP + after).value + off_by
    return f"{before}{value}{after}" if value > 0 and value.denominator == 1 else ""


def _shape(found: WorkedOut) -> object:
    """Which steps come out whole and above zero."""
    values = [one.answer for one in found.pairs if one.sign != COMPARE]
    return [(one.denominator == 1, one > 0) for one in values]


def _stage(found: WorkedOut) -> object:
    """Its shape, and for two numbers their topic and the way that is taught first."""
    if len(found.pairs) != 1:
        return _shape(found)
    question = found.pairs[0]
    walk = steps.begin(question)
    return _shape(found), topic_of(question), walk and walk.ways[0][0], 1 in question[:3:2]


def begin(own: OwnQuestion) -> Walk | None:
    """Its steps. A longer calculation goes two numbers at a time."""
    pairs = own.worked.pairs if own.worked else ()
    if len(pairs) > 1:
        return Walk(pairs[-1], (steps.IN_ORDER,), calculation=own.calculation)
    return steps.begin(pairs[0]) if pairs else None
