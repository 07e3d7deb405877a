"""The topics that a teacher is offered: all of them in teaching order, and a few for each age."""

from collections.abc import Iterator
from typing import NamedTuple

from mathdice_widgets.locales.catalogues import Words
from mathdice_widgets.maths.topics import KINDS, read_topic, topic_title
from mathdice_widgets.maths.topics.curriculum import Rung, every_rung, rungs_in
from mathdice_widgets.maths.topics.kinds import Content

WORDS = Words("topic_offers", {"mixed": "{kind}: mixed"})
STARTING_AGE = 5
"""Children begin a grade at its number plus this."""

_BOTH_SIGNS = {limit: f"add:{limit} subtract:{limit}" for limit in (10, 20, 100)}
MAIN_WORK = (
    ("pairs:10", "add:10", "subtract:10", "compare_numbers:1", "doubles:1"),
    (_BOTH_SIGNS[20], "pairs:10", "doubles:1", "place_value:2", "add_mentally:6"),
    (_BOTH_SIGNS[20], "carry:100", "borrow:100", "place_value:3", "fraction_of:1"),
    (
        _BOTH_SIGNS[100],
        "column_addition:5",
        "column_subtraction:4",
        "short_multiplication:2",
        "fraction_of:2",
    ),
    (
        "long_multiplication:2",
        "short_division:2",
        "equivalent_fractions:1",
        "add_fractions:1",
        "decimal_places:2",
    ),
    (
        "long_division:2",
        "long_multiplication:3",
        "add_fractions:6",
        "add_decimals:3",
        "multiply_fractions:1",
    ),
    ("percentages:1", "divide_fractions:4", "multiply_decimals:4", "divide_decimals:3", "signed:<"),
    ("signed:+", "signed:-", "integers:3", "divide_fractions:5", "divide_decimals:4"),
)
"""For each grade from kindergarten, five topics that stand for its year, apart from the tables."""


class TopicOffer(NamedTuple):
    topic: str
    rungs: tuple[Rung, ...]
    """The stages that it names."""

    @classmethod
    def of(cls, topic: str) -> "TopicOffer":
        return cls(topic, tuple(rungs_in(topic)))

    @property
    def is_mixed(self) -> bool:
        """Whether it is all the stages of one kind."""
        return self.topic in KINDS and len(self.rungs) > 1

    @property
    def title(self) -> str:
        title = topic_title(self.topic)
        return str(WORDS["mixed"]).format(kind=title) if self.is_mixed else title

    @property
    def example(self) -> str:
        if self.rungs:
            return self.rungs[len(self.rungs) // 2 if self.is_mixed else 0].stage.shown
        topic = read_topic(self.topic)
        questions = () if topic.per_child else topic.questions
        return questions[len(questions) // 2].shown() if questions else ""

    @property
    def ages(self) -> list[int]:
        return sorted(rung.age for rung in self.rungs)


@KINDS.cached
def every_offer() -> tuple[TopicOffer, ...]:
    """Each stage in teaching order, and then each kind's stages mixed together."""
    kinds = dict.fromkeys(rung.kind for rung in every_rung())
    mixed = (one.name for one in kinds if one.content is Content.QUESTIONS and one.stages[1:])
    return (*_stages(), *map(TopicOffer.of, mixed))


def _stages() -> Iterator[TopicOffer]:
    both_signs = {f"add:{limit}": topic for limit, topic in _BOTH_SIGNS.items()}
    for rung in every_rung():
        yield TopicOffer(rung.topic, (rung,))
        if rung.topic in both_signs:
            yield TopicOffer.of(both_signs[rung.topic])


def nearest_in_age(contents: tuple[str, ...], grade: int) -> TopicOffer | None:
    """Of the stages with one of these contents, the one that is taught nearest to this grade."""
    rungs = [rung for rung in every_rung() if rung.kind.content in contents]
    nearest = min(
        reversed(rungs), key=lambda one: abs(one.age - STARTING_AGE - grade), default=None
    )
    return nearest and TopicOffer(nearest.topic, (nearest,))
