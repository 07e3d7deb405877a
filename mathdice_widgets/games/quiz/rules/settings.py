"""A quiz's options and presets."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from mathdice_widgets.engine.options import configured, preset_id, topic_that
from mathdice_widgets.maths.own_questions import OwnQuestion, QuestionSet, for_one
from mathdice_widgets.maths.topics import Topic
from mathdice_widgets.maths.topics.kinds import Content
from mathdice_widgets.reasons import Reason, Refusal, excerpt

AGES = range(5, 13)
USUAL_AGE = 8
LONGEST_CHECK = 50

Kind = Literal["find_out", "check", "mtc", "practice"]
"""Practice is Today's. It is no check: it has verdicts, steps and each child's own level."""
Pace = Literal["own", "teacher"]


class Settings(Struct, frozen=True, kw_only=True):
    kind: Kind = "find_out"
    age: Annotated[int, Meta(ge=AGES[0], le=AGES[-1])] | None = None
    """At the start of the school year. Left out, it is the class's."""
    topic: str = ""
    """A check with none is on the main work of that age."""
    questions: Annotated[int, Meta(ge=1, le=LONGEST_CHECK)] | None = None
    next_button: bool = False
    read_aloud: bool = False
    own: QuestionSet | None = None
    """The teacher's own questions, which are asked in their order in place of a topic's."""
    pace: Pace = "own"
    whiteboards: bool = False
    """It is set for the teacher's pace on one screen, where no child has a device."""

    @property
    def own_questions(self) -> tuple[OwnQuestion, ...]:
        """Those of the teacher's that a child can answer alone."""
        return for_one(self.own.questions) if self.own else ()

    @property
    def years(self) -> int:
        return self.age or USUAL_AGE


PRESETS = {
    "findout": Settings(),
    "check": Settings(kind="check"),
    "together": Settings(kind="check", pace="teacher"),
    "mtc": Settings(kind="mtc"),
}

OPTIONS: dict[str, tuple[str, ...]] = {
    "find_out": ("age", "read_aloud"),
    "check": ("topic", "questions", "read_aloud"),
    "mtc": ("next_button", "read_aloud"),
}
"""What a teacher chooses for each kind."""

TAKES = {
    "kind": "find_out, check, mtc or practice",
    "age": "a whole number from 5 to 12",
    "questions": "a list of questions, or a whole number from 1 to 50",
    "pace": "own or teacher",
}


def check_topic(topic: Topic) -> None:
    if topic.per_child:
        raise Refusal("check_is_for_all")
    check_level(topic)


def check_level(topic: Topic) -> None:
    if Content.EQUATIONS in topic.contents:
        raise Refusal("check_needs_questions")


def left_out(own: QuestionSet) -> Reason | None:
    return Reason("make_is_left_out") if for_one(own.questions) != own.questions else None


def configure(preset: object, options: Mapping[str, object]) -> Settings:
    """With no preset, which every game calls "rulebook", a topic or a length makes it a check."""
    if preset_id(preset) == "rulebook":
        asks = any(map(options.get, ("topic", "questions", "own", "whiteboards")))
        preset = "check" if asks or options.get("pace") == "teacher" else "find_out"
    if preset_id(preset) not in PRESETS:
        raise Refusal(
            "unknown_preset", name=excerpt(preset), known=", ".join([*OPTIONS, "together"])
        )
    settings = configured(PRESETS, preset, options, TAKES, topic=topic_that(check_topic))
    chooses = settings.kind in ("find_out", "mtc")
    if chooses and settings != replace(settings, topic="", questions=None, own=None):
        raise Refusal("chooses_its_questions")
    if settings.whiteboards:
        settings = replace(settings, pace="teacher")
    if settings.pace == "teacher" and settings.kind != "check":
        raise Refusal("is_at_own_pace")
    if settings.own and settings.topic:
        raise Refusal("questions_or_topic")
    # A saved set is played in many ways, so it only leaves out what one way can't ask.
    needed = settings.own and (1 if settings.own.name else len(settings.own.questions))
    if needed and settings.pace == "own" and len(settings.own_questions) < needed:
        raise Refusal("make_is_together")
    return settings
