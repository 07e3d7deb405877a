"""Ways to work a question out. Each is a `Strategy` in one of this folder's modules."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, NamedTuple

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.records import Records
from mathdice_widgets.reasons import Reason

Picture = Mapping[str, str | int]
"""The kind of a drawing in `web/pictures/`, and its numbers."""


class Hint(NamedTuple):
    """Neither the words nor the picture state the answer."""

    words: Reason
    picture: Picture | None


class Strategy:
    name: str
    rank: ClassVar[int] = 50
    """Of the strategies that suit a question, the one with the lowest is offered."""
    words: ClassVar[Sentences]

    def suits(self, question: Question) -> bool:
        raise NotImplementedError

    def leans_on(self, question: Question) -> Iterable[Question]:
        """The facts that a child must know already to follow it."""
        return ()

    def hint(self, question: Question) -> Hint:
        raise NotImplementedError

    def picture(self, question: Question) -> Picture | None:
        """What a child who always has pictures sees beside the question."""
        return self.hint(question).picture


STRATEGIES = Records(Strategy, __name__)


def strategy_for(question: Question) -> Strategy:
    suitable = (one for one in STRATEGIES.values() if one.suits(question))
    return min(suitable, key=lambda one: one.rank)
