"""Turn the options that a person typed into a game's settings."""

from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from operator import index
from typing import SupportsIndex, TypeVar

import msgspec
from msgspec.structs import fields, replace

from mathdice_widgets.maths.equations.notation import OPERATIONS
from mathdice_widgets.maths.equations.rules import read_signs
from mathdice_widgets.maths.topics import Topic, read_topic
from mathdice_widgets.reasons import Refusal, excerpt

SettingsT = TypeVar("SettingsT", bound=msgspec.Struct)

Reader = Callable[[object], object]
"""Turns a person's spelling of a value into the stored one, or raises ValueError."""

YES_OR_NO = "True or False"
_ARGUMENTS = ("players", "teams", "computers", "preset")


def configured(
    presets: Mapping[str, SettingsT],
    preset: object,
    options: Mapping[str, object],
    takes: Mapping[str, str],
    **readers: Reader,
) -> SettingsT:
    """Return a preset with some options changed. Refuse any that is unknown or out of its range.

    For the error message, `takes` describes the allowed values of each option that isn't a switch.
    """
    if (settings := presets.get(preset_id(preset))) is None:
        raise Refusal("unknown_preset", name=excerpt(preset), known=", ".join(presets))
    readers.setdefault("operations", signs_among(OPERATIONS))
    takes = {"operations": "one or more of + - * /", **takes}
    types = {field.name: field.type for field in fields(settings)}
    changes = {}
    for option, value in options.items():
        if option not in types:
            raise unknown(option, [*types, *_ARGUMENTS], "misspelt_option", "unknown_option")
        try:
            tidy = readers[option](value) if option in readers else value
            changes[option] = msgspec.convert(tidy, types[option])
        except ValueError:
            raise bad_option(option, value, takes.get(option, YES_OR_NO)) from None
    return replace(settings, **changes)


def signs_among(allowed: str) -> Reader:
    def read(value: object) -> str:
        if signs := read_signs(value, allowed):
            return signs
        raise ValueError(value)

    return read


def topic_that(check: Callable[[Topic], None]) -> Reader:
    """Make a reader for the `topic` option. `check` refuses topics that the game can't play."""

    def read(value: object) -> str:
        if topic := read_topic(value):
            check(topic)
        return str(topic)

    return read


def preset_id(name: object) -> str:
    """The same for "grade1", "Grade 1" and "grade_1"."""
    return "".join(filter(str.isalnum, str(name))).lower()


def bad_option(option: str, value: object, takes: str) -> Refusal:
    return Refusal("bad_option", option=option, value=excerpt(value), takes=takes)


def read_switch(option: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise bad_option(option, value, YES_OR_NO)
    return value


def unknown(name: object, known: Collection[str], misspelt: str, otherwise: str) -> Refusal:
    """Refuse a name: with the code `misspelt` if a known one is close, or else `otherwise`."""
    if close := get_close_matches(str(name), known, n=1):
        return Refusal(misspelt, name=excerpt(name), close=close[0])
    return Refusal(otherwise, name=excerpt(name), known=", ".join(known))


def read_count(option: str, value: object, allowed: range) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, SupportsIndex)
        or index(value) not in allowed
    ):
        limits = {"fewest": allowed[0], "most": allowed[-1]}
        raise Refusal("bad_count", None, option=option, value=excerpt(value), **limits)
    return index(value)
