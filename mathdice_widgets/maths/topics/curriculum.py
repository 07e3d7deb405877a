"""Every kind's stages in one teaching order, and the stage that a question belongs to."""

from typing import NamedTuple

from mathdice_widgets.maths.questions import Form, Question
from mathdice_widgets.maths.topics import KINDS, in_rank_order, read_topic, topic_title
from mathdice_widgets.maths.topics.kinds import Content, SampledKind, Strand, TopicKind, TopicStage
from mathdice_widgets.maths.topics.shapes import Shape, Size, size_of
from mathdice_widgets.maths.topics.sums import Sums


class Rung(NamedTuple):
    """One stage of one kind, as a rung of the ladder that a child climbs."""

    kind: TopicKind
    stage: TopicStage

    @property
    def topic(self) -> str:
        return _topic(self.kind, self.stage.number)

    @property
    def age(self) -> int:
        return self.stage.age

    @property
    def strand(self) -> Strand | None:
        return self.kind.strand

    @property
    def deals(self) -> bool:
        """Whether it has questions, rather than equations for a child to build."""
        return self.kind.content is not Content.EQUATIONS

    @property
    def title(self) -> str:
        return topic_title(self.topic)

    @property
    def search_words(self) -> str:
        """What else a teacher may call it, in the current language, with commas between."""
        return str(self.kind.words.get("search", ""))

    @property
    def before(self) -> list["Rung"]:
        """What a child should know first. Some of it may be in other strands."""
        return rungs_in(self.stage.after)

    def holds(self, question: Question) -> bool:
        return self.kind.holds(self.stage.number, question)


@KINDS.cached
def _topic(kind: TopicKind, stage: int) -> str:
    return kind.text((stage,))


def rungs_in(topic: str) -> list[Rung]:
    """The stages that a topic names. `add:15` and `next` name none."""
    parts = read_topic(topic).parts
    return [
        Rung(kind, one) for kind, values in parts for one in kind.stages if one.number in values
    ]


@KINDS.cached
def every_rung() -> tuple[Rung, ...]:
    """Every stage, youngest first, and never ahead of one that comes before it."""
    placed: dict[str, Rung] = {}

    def place(rung: Rung) -> None:
        if rung.topic not in placed:
            for earlier in rung.before:
                place(earlier)
            placed[rung.topic] = rung

    rungs = (Rung(kind, stage) for kind in in_rank_order() for stage in kind.stages)
    for rung in sorted(rungs, key=lambda rung: rung.age):
        place(rung)
    return tuple(placed.values())


@KINDS.cached
def _listed(kind: TopicKind, stage: int) -> set[tuple[str, bool, Form, Form, int]]:
    """Each sign and gap that a stage lists, with its numbers' forms and the longer one's digits."""
    listed = kind.questions(stage)
    sizes = {(one.sign, one.gap, size_of(one.left), size_of(one.right)) for one in listed}
    return {_roughly(*one) for one in sizes}


def _roughly(sign: str, gap: bool, left: Size, right: Size) -> tuple[str, bool, Form, Form, int]:
    return sign, gap, min(left[0], right[0]), max(left[0], right[0]), max(left[1], right[1])


@KINDS.cached
def _narrowest_first(
    sign: str, gap: bool, left: Size, right: Size
) -> list[tuple[Rung, Shape | None]]:
    """The stages that might deal such a question, by shape. Asking every stage would be slow."""
    among: list[tuple[Rung, Shape | None]] = []
    rough = _roughly(sign, gap, left, right)
    for rung, shape in _with_sign(sign):
        if shape:
            might = shape.might_hold(sign, gap, left, right)
        else:
            by_rule = isinstance(rung.kind, SampledKind | Sums)
            might = by_rule or rough in _listed(rung.kind, rung.stage.number)
        if might:
            among.append((rung, shape))
    return among


@KINDS.cached
def _with_sign(sign: str) -> list[tuple[Rung, Shape | None]]:
    dealing = (rung for rung in every_rung() if rung.deals)
    return [
        (rung, shape)
        for rung in sorted(dealing, key=lambda rung: (rung.stage.review, rung.kind.written))
        for shape in rung.stage.shapes or (None,)
        if (shape.sign if shape else rung.kind.sign_of(rung.stage.number)) in ("", sign)
    ]


def rungs_of(strand: Strand) -> list[Rung]:
    """A strand's stages in teaching order. Each deals questions, and none only reviews others.

    >>> [rung.topic for rung in rungs_of(Strand.PLACE_VALUE)[:2]]
    ['compare_numbers:1', 'place_value:1']
    """
    steps = (one for one in every_rung() if one.deals and not one.stage.review)
    return [one for one in steps if one.strand == strand]


@KINDS.cached
def rung_of(question: Question) -> Rung | None:
    """The narrowest stage that could deal a question: the first, and a mental one if possible."""
    left, right = question.left, question.right
    for rung, shape in _narrowest_first(question.sign, question.gap, size_of(left), size_of(right)):
        if shape.takes(question, left, right) if shape else rung.holds(question):
            return rung
    return None


def topic_of(question: Question) -> str | None:
    """The narrowest topic that could deal a question.

    >>> topic_of(Question(8, "+", 5)), topic_of(Question(864, "/", 24))
    ('add:20', 'long_division:2')
    """
    rung = rung_of(question)
    return rung.topic if rung else None
