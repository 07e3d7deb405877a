"""The record that defines one kind of topic.

To add a kind, subclass `TopicKind` (if its questions can be listed) or `SampledKind` (if they are
too many) in any module of this folder, or `ShapedKind` to describe them as sets of numbers.
Give it a `name`, a new `code_id`, `words` and `stages`.
"""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from mathdice_widgets.locales.catalogues import Sentences, Words, language
from mathdice_widgets.maths.equations.notation import plain, printed
from mathdice_widgets.maths.questions import COMPARE, Question, read_question
from mathdice_widgets.reasons import Refusal

if TYPE_CHECKING:
    from mathdice_widgets.maths.topics import Topic
    from mathdice_widgets.maths.topics.shapes import Shape

Values = tuple[Any, ...]
"""What follows a kind's colon, such as (3, 4, 8) in `times:3,4,8`. Usually stages' numbers."""

WORDS = Words("topic", {"some_stages": "{kind}: {doing}"})
STRAND_WORDS = Words(
    "strands",
    {
        "place_value": "Place value",
        "adding": "Adding",
        "subtracting": "Subtracting",
        "multiplying": "Multiplying",
        "dividing": "Dividing",
        "fractions": "Fractions",
        "decimals": "Decimals and percentages",
        "negatives": "Negative numbers",
    },
)
SENTENCES = Sentences(
    "topics",
    {
        "unreadable_topic": "{value} isn't a topic. Try times:3,4,8 or divide:6 or add:20 or subtract:20 or pairs:10, and join several with spaces.",
        "topic_no_numbers": "{kind} takes no numbers. Write it by itself.",
        "topic_stages": "Write {kind} by itself, or with numbers from {fewest} to {most}, as in {kind}:{most}.",
        "game_takes_no_topic": "{game} has maths of its own. Choose Anything, or another game.",
    },
)
_RANGE = re.compile(r"(\d{1,3})(?:-(\d{1,3}))?", re.ASCII)


class Content(StrEnum):
    """What a kind asks of a child. Games say which of these they can play, and play best."""

    FACTS = "facts"
    """Number facts, which are in small whole numbers."""
    PAIRS = "pairs"
    """Number facts that ask what makes a given total."""
    EQUATIONS = "equations"
    """Equations of some shape, which the child builds. There are no questions to deal."""
    QUESTIONS = "questions"
    """Any other questions, such as those in fractions or in large numbers."""


class Strand(StrEnum):
    """A line of stages that a child climbs over the years. `STRAND_WORDS` has their titles."""

    PLACE_VALUE = "place_value"
    ADDING = "adding"
    SUBTRACTING = "subtracting"
    MULTIPLYING = "multiplying"
    DIVIDING = "dividing"
    FRACTIONS = "fractions"
    DECIMALS = "decimals"
    NEGATIVES = "negatives"


class TopicStage(NamedTuple):
    """One small part of a kind, which can be practised by itself."""

    number: int
    """What follows the colon. Codes and saved games hold it, so it never changes."""
    example: str
    """One of its questions, as `read_question` reads it, or else an example of its shape."""
    standard: str
    """Its place in Common Core."""
    england: str = ""
    """Its place in England's national curriculum, as its tests cite it, or else EYFS or KS3."""
    after: str = ""
    """The topic that a child should know first."""
    review: bool = False
    """Whether it only mixes what smaller stages teach, and so is no step of its own in a strand."""
    shapes: "tuple[Shape, ...]" = ()
    """For a `ShapedKind`."""

    @property
    def grade(self) -> int:
        """0 is kindergarten. Children begin a grade at its number plus five years old."""
        return 0 if self.standard[0] == "K" else int(self.standard[0])

    @property
    def year(self) -> int:
        """In England, where children begin a year at its number plus four years old."""
        beyond = {"EYFS": 0, "KS3": 7}.get(self.england)
        return int(self.england[:1] or self.grade + 1) if beyond is None else beyond

    @property
    def age(self) -> int:
        """At the start of the school year in which it is taught: midway between the curricula."""
        return (self.grade + 5 + self.year + 4) // 2

    @property
    def shown(self) -> str:
        if not (question := read_question(self.example)):
            return printed(self.example.replace(" ", ""))
        return question.shown(question.solution if question.sign == COMPARE else None)


class TopicKind:
    """A kind of topic, written as `name` for all of its stages or as `name:1,3` for some."""

    name: str
    code_id: ClassVar[int | None]
    """Its number in homework codes, which never changes. With None, it can't be homework."""
    code_radix: ClassVar[int | None] = None
    """A limit on `to_number`. Without one, stages can be added later."""
    words: ClassVar[Words]
    """Its "title" and, if it has several stages, a "stage_1" and so on for each.

    "search" lists what else a teacher may call it.
    """
    stages: ClassVar[Sequence[TopicStage]] = ()
    """In the order in which they are taught."""
    content: ClassVar[Content] = Content.QUESTIONS
    strand: ClassVar[Strand | None] = None
    written: ClassVar[bool] = False
    """Whether it teaches a written method, so that its worksheets have room for working."""
    rank: ClassVar[int] = 500
    """Lower ranks come first, in a written topic."""
    separator: ClassVar[str] = ","
    table_sign: ClassVar[str] = ""
    """The sign of its questions, if its values are times tables."""
    per_child: ClassVar[bool] = False
    """Whether each child's questions are chosen from their record."""
    is_list: ClassVar[bool] = False
    """Whether its values are the questions themselves, to be asked in order."""

    def questions(self, stage: int) -> Iterable[Question]:
        return ()

    def questions_in(self, topic: "Topic", values: Values) -> Iterable[Question]:
        """For a kind whose questions depend on the rest of the topic to override."""
        return (question for value in values for question in self.questions(value))

    def sign_of(self, stage: int) -> str:
        """The sign of all that the stage lists, if known. It saves listing them for other signs."""
        return self.table_sign

    def holds(self, stage: int, question: Question) -> bool:
        """Whether the stage could deal this question."""
        return question.key in _keys(self, stage)

    def standard(self, question: Question) -> str:
        """The standard of one of its questions, or "" for any other question."""
        return next((one.standard for one in self.stages if self.holds(one.number, question)), "")

    @property
    def every_stage(self) -> Values:
        return tuple(sorted(stage.number for stage in self.stages))

    @property
    def example(self) -> str:
        """A topic of this kind."""
        return self.text(self.every_stage[-1:])

    def read(self, typed: str) -> Iterable[Any]:
        """The values in what follows the colon. Raises a `Refusal` that says what would work."""
        every = self.every_stage
        if not items_in(typed):
            return every
        if len(every) < 2:
            raise Refusal("topic_no_numbers", kind=self.name)
        if numbers := read_numbers(typed, every):
            return numbers
        raise Refusal("topic_stages", kind=self.name, fewest=every[0], most=every[-1])

    def settle(self, topic: "Topic", values: Values) -> Values | None:
        """The values to store, once the whole `topic` has been read. None drops the part."""
        return tuple(sorted(set(values)))

    def for_a_team(self, values: Values) -> Values:
        """One set of values, from those of several children who share a seat."""
        return tuple(dict.fromkeys(values))

    def spell(self, value: Any) -> str:
        return str(value)

    def text(self, values: Values) -> str:
        rest = self.separator.join(map(self.spell, values))
        return self.name if values == self.every_stage else f"{self.name}:{rest}"

    def to_number(self, values: Values) -> int:
        """Its values as one number, for a homework code."""
        return sum(1 << value for value in values)

    def from_number(self, number: int) -> Values:
        return tuple(bit for bit in range(number.bit_length()) if number >> bit & 1)

    def stage_title(self, stage: int) -> str:
        return str(self.words[f"stage_{stage}"])

    def title(self, values: Values) -> str:
        if values == self.every_stage:
            return str(self.words["title"])
        doing = in_a_list([self.stage_title(value) for value in values])
        return str(WORDS["some_stages"]).format(kind=self.words["title"], doing=doing)


class SampledKind(TopicKind):
    """A kind with too many questions to list. It makes them up, and recognises them by rule."""

    def sample(self, stage: int, random: Random) -> Question:
        """Use only `between` and `random.random()`, which give the same in every Python."""
        raise NotImplementedError

    def holds(self, stage: int, question: Question) -> bool:
        raise NotImplementedError


class NumberedKind(TopicKind):
    """A kind that must be written with numbers, such as `add:20`. Its title has them in it."""

    content = Content.FACTS
    allowed: ClassVar[Sequence[int]]
    """The numbers that it takes. Its stages are the usual ones."""
    refusal: ClassVar[str]
    """The code of the sentence for numbers that it doesn't take."""

    def read(self, typed: str) -> Iterable[int]:
        if numbers := read_numbers(typed, self.allowed):
            return numbers
        raise Refusal(self.refusal, kind=self.name, fewest=self.allowed[0], most=self.allowed[-1])

    def text(self, values: Values) -> str:
        return f"{self.name}:{','.join(map(str, values))}"

    def title(self, values: Values) -> str:
        return self.words.counted("title", len(values)).format(numbers=in_a_list(_runs(values)))


@cache
def _keys(kind: TopicKind, stage: int) -> frozenset[str]:
    return frozenset(question.key for question in kind.questions(stage))


def between(random: Random, least: int, most: int) -> int:
    """A whole number from `least` to `most`, both included."""
    return least + int(random.random() * (most - least + 1))


def items_in(typed: str) -> list[str]:
    """Split at commas, semicolons and spaces, but not at the spaces round a sign."""
    return re.findall(r"[^\s,;]+", re.sub(r" ?([-+*/=]) ?", r"\1", plain(typed)))


def read_numbers(typed: str, allowed: Sequence[int]) -> set[int]:
    """Read a list such as "2-5, 8". The result is empty unless all of it is `allowed`."""
    spans = [
        range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        for found in map(_RANGE.fullmatch, items_in(typed))
    ]
    numbers = {number for span in spans for number in span}
    return numbers if all(spans) and numbers <= set(allowed) else set()


def in_a_list(items: list[str]) -> str:
    from babel.lists import format_list  # It is slow to load, and only titles need it.

    return format_list(items, locale={"en": "en_GB"}.get(language(), language()))


def _runs(numbers: Values) -> list[str]:
    """Four or more in a row are written from the first to the last."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    short = ([f"{run[0]}–{run[-1]}"] if len(run) > 3 else run for run in runs)
    return [str(part) for run in short for part in run]
