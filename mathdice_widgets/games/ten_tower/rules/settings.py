"""Ten Tower's options and presets."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from mathdice_widgets.engine.options import configured, topic_that
from mathdice_widgets.maths.topics import Topic, read_topic
from mathdice_widgets.maths.topics.kinds import Content
from mathdice_widgets.maths.topics.sums import PAIR_TOTALS
from mathdice_widgets.reasons import Refusal

SEATS = range(2, 5)
TOTALS = PAIR_TOTALS


class Settings(Struct, frozen=True, kw_only=True):
    """The defaults are the rulebook's game."""

    make: int = 10
    mode: Literal["race", "turns", "class"] = "race"
    steady_hands: bool = False
    play_on: bool = False
    starter: Annotated[int, Meta(ge=1, le=4)] = 1
    """Who has the first turn, counting from 1."""
    change_starter: bool = False
    ten_frames: bool = False
    hint_seconds: Annotated[int, Meta(ge=1, le=600)] | None = 10
    topic: str = ""
    """A topic such as "pairs:12". It sets `make`, and turns on the penalties for a wrong cube."""


_KINDERGARTEN = Settings(
    mode="turns", steady_hands=True, play_on=True, change_starter=True, ten_frames=True
)

PRESETS = {
    "rulebook": Settings(),
    "make5": replace(_KINDERGARTEN, make=5),
    "kindergarten": _KINDERGARTEN,
    "grade1": Settings(mode="turns", change_starter=True),
    "make20": Settings(make=20, hint_seconds=15),
}

TAKES = {
    "make": "a whole number from 5 to 20, or 100",
    "mode": '"race", "turns" or "class"',
    "starter": "a player's place in the list, counting from 1",
    "hint_seconds": "a whole number from 1 to 600, or None for no hints",
}


def check_topic(topic: Topic) -> None:
    if topic.contents != [Content.PAIRS]:
        shapes = Content.EQUATIONS in topic.contents
        raise Refusal("tower_topic_for_dice" if shapes else "tower_topic_for_klashe")


def _read_total(value: object) -> object:
    if value not in TOTALS:
        raise ValueError(value)
    return value


def configure(preset: object, options: Mapping[str, object]) -> Settings:
    readers = {"make": _read_total, "topic": topic_that(check_topic)}
    settings = configured(PRESETS, preset, options, TAKES, **readers)
    if not settings.topic:
        return settings
    made = on_topic(settings, settings.topic)
    if "make" in options and settings.make != made.make:
        raise Refusal("two_totals", make=settings.make, total=made.make)
    return made


def on_topic(settings: Settings, topic: str) -> Settings:
    total = read_topic(topic).questions[0].c
    return replace(settings, topic=topic, make=total)
