"""Times tables, and the divisions that undo them."""

from collections.abc import Iterator

from mathdice_widgets.locales.catalogues import Sentences, Words
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import Topic
from mathdice_widgets.maths.topics.kinds import (
    NumberedKind,
    Strand,
    TopicStage,
    Values,
)
from mathdice_widgets.maths.topics.sums import LimitKind
from mathdice_widgets.reasons import Refusal

SENTENCES = Sentences(
    "topics",
    {
        "topic_tables": "After {kind}, list tables from {fewest} to {most}, as in {kind}:3,4,8.",
        "topic_to_alone": "Tables go to 10, or to 12 if you write it like this: times:7 to:12.",
    },
)
_USUAL_LENGTH = 10
_TAUGHT = {2: 2, 10: 2, 5: 2, 3: 3, 4: 3, 8: 3, 6: 4, 9: 4, 7: 4, 11: 4, 12: 4}
"""Each table in its order, with its school year in England."""


class TableKind(NumberedKind):
    """A kind that takes a list of tables."""

    code_radix, refusal = 2**13, "topic_tables"

    def questions(self, stage: int, length: int = _USUAL_LENGTH) -> Iterator[Question]:
        for other in range(1, length + 1):
            if self.table_sign == "*":
                yield from (Question(stage, "*", other), Question(other, "*", stage))
            else:
                yield Question(stage * other, "/", stage)

    def questions_in(self, topic: Topic, values: Values) -> Iterator[Question]:
        [length] = topic.values_of(lambda kind: isinstance(kind, TableLength)) or [_USUAL_LENGTH]
        return (one for table in values for one in self.questions(table, length))


class Times(TableKind):
    name, code_id, rank = "times", 1, 10
    table_sign, allowed, strand = "*", range(13), Strand.MULTIPLYING
    words = Words(
        "topic_times",
        {
            "title": ("{numbers} times table", "{numbers} times tables"),
            "search": "multiplication facts, multiplication tables",
        },
    )
    stages = tuple(
        TopicStage(table, f"{table} * 6", "3.OA.C.7", f"{year}C6", after="add:20")
        for table, year in _TAUGHT.items()
    )


class Divide(TableKind):
    name, code_id, rank = "divide", 2, 20
    table_sign, allowed, strand = "/", range(1, 13), Strand.DIVIDING
    words = Words(
        "topic_divide",
        {"title": "Dividing by {numbers}", "search": "division facts, sharing, grouping"},
    )
    stages = tuple(
        TopicStage(table, f"{table * 6} ÷ {table}", "3.OA.C.7", f"{year}C6", after=f"times:{table}")
        for table, year in _TAUGHT.items()
    )


class TableLength(LimitKind):
    """How far the topic's tables go. It has no questions of its own."""

    name, code_id, rank = "to", 6, 80
    allowed, refusal = (_USUAL_LENGTH, 12), "topic_to_alone"
    words = Words("topic_to", {"title": "Tables to {numbers}"})
    example = "times:7 to:12"

    def settle(self, topic: Topic, values: Values) -> Values | None:
        length = super().settle(topic, values)
        if not any(kind.table_sign for kind in topic.kinds):
            raise Refusal(self.refusal)
        return None if length == (_USUAL_LENGTH,) else length
