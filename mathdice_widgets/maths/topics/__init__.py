"""Topics: what a teacher chooses to practise, such as `times:3,4,8 divide:3`.

A topic has one or more parts, and each part has a kind. Each kind is a `TopicKind` in one of this
folder's modules. Nothing here needs SymPy.
"""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random

from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.records import Records
from mathdice_widgets.maths.topics.kinds import Content, SampledKind, TopicKind, Values
from mathdice_widgets.reasons import Refusal, excerpt

KINDS = Records(TopicKind, __name__)
LONGEST_TOPIC = 1000

_PART = re.compile(r"([a-z][a-z_]*) ?(?:[:=] ?)?([^a-z]*)")
_TIMES_SIGN = re.compile(r"(?<=\d) ?x ?(?=[\d?])")
_TIMES_AMONG_SIGNS = re.compile(r"([-:=<>+,] ?)x(?![a-z])")
_WORD_AFTER_COLON = re.compile(r"([a-z_]+) ?[:=] ?([a-z]+)")


@dataclass(frozen=True)
class Topic:
    """A topic that has been read. It is stored as its `str`, the same however it was typed."""

    parts: tuple[tuple[TopicKind, Values], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.parts)

    def __str__(self) -> str:
        return " ".join(kind.text(values) for kind, values in self.parts)

    @property
    def kinds(self) -> list[TopicKind]:
        return [kind for kind, _ in self.parts]

    @property
    def contents(self) -> list[Content]:
        """What each of its parts asks for."""
        return [kind.content for kind in self.kinds]

    @property
    def per_child(self) -> bool:
        """Whether each child's questions are still to be chosen, from that child's record."""
        return any(kind.per_child for kind in self.kinds)

    @property
    def listed(self) -> tuple[Question, ...]:
        """The questions that it names one by one, in their order and with any repeats."""
        return self.values_of(lambda kind: kind.is_list)

    def tables(self, sign: str) -> tuple[int, ...]:
        """The times tables that it practises with this sign."""
        return self.values_of(lambda kind: kind.table_sign == sign)

    def values_of(self, wanted: Callable[[TopicKind], bool]) -> Values:
        return tuple(value for kind, values in self.parts if wanted(kind) for value in values)

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        """All that can be listed, each way round. `sample` gives the rest.

        Seeded games depend on this order, in which facts come first.
        """
        parts = sorted(self.parts, key=lambda part: part[0].content is Content.QUESTIONS)
        found = (one for kind, values in parts for one in kind.questions_in(self, values))
        return tuple(dict.fromkeys(found))

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(question.key for question in self.questions)

    @cached_property
    def _sampled(self) -> list[tuple[SampledKind, int]]:
        return [(k, n) for k, stages in self.parts if isinstance(k, SampledKind) for n in stages]

    def sample(self, random: Random, each: int) -> list[Question]:
        """`each` new questions from every stage that is too large to list."""
        return [kind.sample(stage, random) for kind, stage in self._sampled for _ in range(each)]

    def holds(self, question: Question) -> bool:
        """Whether it could deal this question."""
        return question.key in self.keys or any(k.holds(n, question) for k, n in self._sampled)

    def strand(self, question: Question) -> Hashable:
        """A label that similar questions share, so that each sort of question can have its turn."""
        for kind, stage in self._sampled:
            if kind.holds(stage, question):
                return kind.name, stage
        return question.numbers, question.sign


def in_rank_order() -> list[TopicKind]:
    return sorted(KINDS.values(), key=lambda kind: kind.rank)


def read_topic(text: object) -> Topic:
    """Read what a teacher typed, or raise a `Refusal`. None and "" are the empty topic.

    >>> str(read_topic("Divide: 2-4; times 8, 3"))
    'times:3,8 divide:2,3,4'
    """
    if text is None:
        return Topic()
    if not isinstance(text, str) or len(text) > LONGEST_TOPIC:
        raise Refusal("unreadable_topic", value=excerpt(text))
    return _read(text)


@lru_cache(maxsize=512)
def _read(text: str) -> Topic:
    tidy = _TIMES_SIGN.sub("*", " ".join(text.lower().split()))
    tidy = _TIMES_AMONG_SIGNS.sub(r"\1*", tidy)
    for name, word in _WORD_AFTER_COLON.findall(tidy):
        if name in KINDS and KINDS[name].content is Content.QUESTIONS:
            KINDS[name].read(word)  # Its refusal says what may follow the colon.
    typed = _PART.findall(tidy)
    if _PART.sub("", tidy) or any(name not in KINDS for name, _ in typed):
        raise Refusal("unreadable_topic", value=excerpt(text))
    typed_topic = _gathered((KINDS[name], KINDS[name].read(rest)) for name, rest in typed)
    settled = ((kind, kind.settle(typed_topic, values)) for kind, values in typed_topic.parts)
    return Topic(tuple((kind, values) for kind, values in settled if values is not None))


def _gathered(parts: Iterable[tuple[TopicKind, Iterable[object]]]) -> Topic:
    """Put together the values of parts that have the same kind."""
    found: dict[TopicKind, Values] = {}
    for kind, values in parts:
        found[kind] = (*found.get(kind, ()), *values)
    return Topic(tuple((kind, found[kind]) for kind in in_rank_order() if kind in found))


def team_topic(texts: Iterable[str]) -> str:
    """One topic for children who share a seat. It is "" if their topics can't go together.

    >>> team_topic(["times:3 add:100", "times:4 add:20"])
    'times:3,4 add:20'
    """
    found = _gathered(part for text in texts for part in read_topic(text).parts)
    joined = Topic(tuple((kind, kind.for_a_team(values)) for kind, values in found.parts))
    try:
        return str(read_topic(str(joined)))
    except Refusal:
        return ""


def topic_title(text: str) -> str:
    """A topic in a teacher's words.

    >>> topic_title("times:3,4,8 divide:3")
    '3, 4 and 8 times tables · Dividing by 3'
    """
    return " · ".join(kind.title(values) for kind, values in read_topic(text).parts)
