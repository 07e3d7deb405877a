"""Every sentence that a person reads."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mathdice_widgets.engine.reasons import Reason, Refusal
from mathdice_widgets.locales import pupils, screens, teachers

SENTENCES = pupils.SENTENCES | teachers.SENTENCES


class MathDiceError(ValueError):
    """Something that a person asked for can't be done. The message says why, and what to do."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, which would tell a teacher nothing.
        return [str(self)]


def sentence(code: str, **details: object) -> str:
    """Fill a sentence's gaps. Where it has two forms, `count` chooses the one or the many."""
    text = SENTENCES[code]
    if isinstance(text, tuple):
        text = text[details["count"] != 1]
    if code == "bad_option":
        details["takes"] = teachers.OPTION_TAKES[str(details["option"])]
    return text.format(**details)


def say(reason: Reason) -> str:
    return sentence(reason.code, **reason.details)


def spoken(view: Any) -> Any:
    """A view with each `Reason` in it put into words."""
    if isinstance(view, Reason):
        return say(view)
    if isinstance(view, dict):
        return {name: spoken(part) for name, part in view.items()}
    if isinstance(view, list | tuple):
        return [spoken(part) for part in view]
    return view


@contextmanager
def in_words() -> Iterator[None]:
    """Raise the engine's refusals as errors that a person can read."""
    try:
        yield
    except Refusal as refusal:
        raise MathDiceError(say(refusal.reason)) from None


def nickname(seat: int) -> str:
    """A name that matches the seat's picture."""
    return _numbered([one for one, _ in screens.ANIMALS], seat)


def team_name(seat: int) -> str:
    return _numbered([many for _, many in screens.ANIMALS], seat)


def computer_name(number: int) -> str:
    return _numbered(screens.ROBOTS, number)


def made_up_names() -> list[str]:
    return [f"{word} {thing}" for word in screens.NICE_WORDS for thing in screens.NICE_THINGS]


def _numbered(names: list[str], number: int) -> str:
    lap, place = divmod(number, len(names))
    return f"{names[place]} {lap + 1}" if lap else names[place]
