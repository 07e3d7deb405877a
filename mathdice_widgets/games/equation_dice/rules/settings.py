"""What a teacher can set. Nothing here needs SymPy, so that the home screen opens quickly."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from mathdice_widgets.engine.options import Reader, configured, signs_among, topic_that
from mathdice_widgets.games.equation_dice.rules.topics import check_topic, on_topic
from mathdice_widgets.maths.equations.notation import OPERATIONS, RELATIONS
from mathdice_widgets.maths.equations.rules import DICE, Rules, read_digits, read_roll

LONGEST_ROUND = 3600


class Settings(Rules, frozen=True, kw_only=True):
    """The defaults are the rulebook's game."""

    faces: tuple[str, ...] = ("123456",) * 3 + ("012789",) * 3
    roll: str | None = None
    """The first round's dice, if they are given."""
    rich_rolls: str = ""
    """The operations whose facts each roll must hold."""
    seconds: Annotated[int, Meta(ge=1, le=LONGEST_ROUND)] | None = 90
    target: Annotated[int, Meta(ge=1, le=1000)] = 50
    rounds: Annotated[int, Meta(ge=1, le=100)] | None = None
    unique_on_top: bool = False
    hints: bool = True
    mode: Literal["pads", "paper", "devices"] = "pads"


_CLASSROOM = Settings(
    reverses_once=True, max_comparisons=2, max_idle=2, brackets=False, rich_rolls="*/"
)
_INFANTS = replace(_CLASSROOM, operations="+-", rich_rolls="+-", seconds=120)

PRESETS = {
    "rulebook": Settings(),
    "grade1": _INFANTS,
    "grade2": replace(_INFANTS, two_digits=True),
    "grade3": _CLASSROOM,
    "grade4": replace(_CLASSROOM, two_digits=True),
    "grade5": replace(_CLASSROOM, brackets=True),
    "grade6": replace(_CLASSROOM, brackets=True, powers=True, decimals=True),
    "grade7": replace(_CLASSROOM, brackets=True, negatives=True, powers=True, decimals=True),
}

_CAP = "a whole number from 0 to 99, or None for no limit"
TAKES = {
    "relations": "one or more of = < >",
    "max_comparisons": _CAP,
    "max_idle": _CAP,
    "faces": 'the digits on every die, such as "123456", or a list of six such dice',
    "roll": "six digits, such as 722364",
    "rich_rolls": 'True, False, or the operations to practise, such as "*/"',
    "seconds": "a whole number from 1 to 3600, or None for no timer",
    "target": "a whole number from 1 to 1000",
    "rounds": "a whole number from 1 to 100, or None to race to the target",
    "free_answer": "True, False, or None for only with a topic",
    "mode": '"pads" or "paper"',
}


def configure(preset: object, options: Mapping[str, object]) -> Settings:
    """A preset with a teacher's changes."""
    readers: dict[str, Reader] = {
        "relations": signs_among(RELATIONS),
        "rich_rolls": _rich_rolls,
        "faces": _faces,
        "topic": topic_that(check_topic),
        "roll": lambda value: None if value is None else read_roll(value),
    }
    settings = configured(PRESETS, preset, options, TAKES, **readers)
    settings = replace(settings, powers=settings.powers or settings.needs_power)
    if settings.topic:
        settings = on_topic(settings, settings.topic, options)
    # Facts can only be practised with the operations that are in play.
    practised = "".join(sign for sign in settings.rich_rolls if sign in settings.operations)
    return replace(settings, rich_rolls=settings.rich_rolls and (practised or settings.operations))


def _rich_rolls(value: object) -> object:
    if value in (False, None, ""):
        return ""
    return OPERATIONS if value is True else signs_among(OPERATIONS)(value)


def _faces(value: object) -> tuple[str, ...]:
    """Read the dice's faces: either one set for all six dice, or a list with a set for each."""
    each = isinstance(value, list | tuple) and not all(isinstance(face, int) for face in value)
    dice = [read_digits(die) for die in (value if each else [value] * DICE)]  # type: ignore[attr-defined]
    faces = tuple(die for die in dice if die and len(die) <= 20)
    if not len(faces) == len(dice) == DICE:
        raise ValueError(value)
    return faces
