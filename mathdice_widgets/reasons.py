"""What the engine has to say, as data. `locales` turns it into sentences."""

from typing import Literal

from msgspec import Struct

Span = tuple[int, int]


class Reason(Struct, frozen=True, omit_defaults=True):
    """A sentence's code, the values for its gaps, and the characters that it points at."""

    code: str
    details: dict[str, str | int] = {}
    span: Span | None = None


class Feedback(Struct, frozen=True, omit_defaults=True):
    """The answer to a move, for the eyes of the player who made it."""

    tone: Literal["yes", "think", "help"]
    reason: Reason
    dice: str = ""
    """The dice to light up."""
    can_show_values: bool = False
    picture: Struct | None = None
    """One of those in `maths/pictures.py`."""
    number: int | None = None
    """One that the page points out, such as the target that a hint is for."""
    bonus: int | None = None
    """The extra points that were earned, where the words are about those."""


class Refusal(Exception):
    """A move or a setting that can't be taken. Nothing has changed."""

    def __init__(self, code: str, span: Span | None = None, **details: str | int) -> None:
        super().__init__(code, details)
        self.reason = Reason(code, details, span)


class Unasked(Refusal):
    """It is done only once a person has said yes. The reason is the question."""


def excerpt(value: object) -> str:
    """Quote bad input briefly, however long it is."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def storable(text: str, longest: int) -> str:
    """The log is UTF-8, which has no half of an emoji."""
    return text[:longest].encode(errors="replace").decode()
