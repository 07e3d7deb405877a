"""A game's part of a challenge code: its id, and its options as digits of one number.

The digits are read from the low end, so a field at the end that is 0 leaves no trace. That is
how a format grows: **add a field at the end, and never change, move or remove one.** An older
code has 0 there, which must mean what that code always meant. An older MathDice finds something
left over, and so knows that the code is newer than it is.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mathdice_widgets.maths.topics import KINDS, read_topic
from mathdice_widgets.reasons import Refusal, excerpt

SWITCH = (False, True)
SIGN_SETS = (
    *("", "+", "-", "+-", "*", "+*", "-*", "+-*"),
    *("/", "+/", "-/", "+-/", "*/", "+*/", "-*/", "+-*/"),
)
"""Released codes depend on `SWITCH` and `SIGN_SETS`, so never change them."""

_KIND_RADIX = 32
_LONG_ID = _KIND_RADIX - 1
"""This digit says that the rest of a topic kind's id follows it."""

_WRITTEN = object()

Digit = tuple[int, int]
"""A digit and its radix."""


class Digits:
    """A number that is read from its low end. When it runs out, it gives zeros."""

    def __init__(self, number: int = 0) -> None:
        self.rest = number

    def take(self, radix: int) -> int:
        self.rest, digit = divmod(self.rest, radix)
        return digit

    def take_unlimited(self, radix: int) -> int:
        """Read what `unlimited` wrote."""
        low = self.take(radix)
        return low + radix * self.take_unlimited(radix) if self.take(2) else low


def unlimited(number: int, radix: int) -> list[Digit]:
    """A number of any size. Each digit is followed by a bit that says whether there is another."""
    more, low = divmod(number, radix)
    return [(low, radix), (int(more > 0), 2), *(unlimited(more, radix) if more else ())]


def packed(digits: Sequence[Digit]) -> int:
    number = 0
    for digit, radix in reversed(digits):
        number = number * radix + digit
    return number


@dataclass(frozen=True)
class Choices:
    """A field for one option. Codes made before it was added get its first value."""

    option: str
    values: Sequence[object]

    def carries(self, value: object) -> bool:
        return value in self.values

    def write(self, value: object) -> list[Digit]:
        """The digits of a value. They are zero if this field doesn't carry it."""
        return [(self.values.index(value) if self.carries(value) else 0, len(self.values))]

    def read(self, digits: Digits, options: dict[str, Any]) -> None:
        options[self.option] = self.values[digits.take(len(self.values))]


NOTATION_FIELDS = tuple(Choices(option, SWITCH) for option in ("negatives", "powers", "decimals"))


class MoreChoices(Choices):
    """New values for an option that has a field already."""

    def write(self, value: object) -> list[Digit]:
        return [(self.values.index(value) + 1 if self.carries(value) else 0, len(self.values) + 1)]

    def read(self, digits: Digits, options: dict[str, Any]) -> None:
        if place := digits.take(len(self.values) + 1):
            options[self.option] = self.values[place - 1]


@dataclass(frozen=True)
class TopicField:
    """For each part of a topic, the id of its kind and then its values. A 0 ends the list."""

    option: str = "topic"

    def carries(self, value: object) -> bool:
        return isinstance(value, str) and all(kind.code_id for kind in read_topic(value).kinds)

    def write(self, value: Any) -> list[Digit]:
        digits = []
        for kind, values in read_topic(value).parts if self.carries(value) else ():
            assert kind.code_id
            digits.append((min(kind.code_id, _LONG_ID), _KIND_RADIX))
            if kind.code_id >= _LONG_ID:
                digits += unlimited(kind.code_id - _LONG_ID, _KIND_RADIX)
            number, radix = kind.to_number(values), kind.code_radix
            digits += [(number, radix)] if radix else unlimited(number, _KIND_RADIX)
        return [*digits, (0, _KIND_RADIX)]

    def read(self, digits: Digits, options: dict[str, Any]) -> None:
        parts, kinds = [], {kind.code_id: kind for kind in KINDS.values()}
        while code_id := digits.take(_KIND_RADIX):
            if code_id == _LONG_ID:
                code_id += digits.take_unlimited(_KIND_RADIX)
            if not (kind := kinds.get(code_id)):
                raise Refusal("newer_challenge")
            radix = kind.code_radix
            number = digits.take(radix) if radix else digits.take_unlimited(_KIND_RADIX)
            parts.append(kind.text(kind.from_number(number)))
        try:
            options[self.option] = str(read_topic(" ".join(parts)))
        except Refusal:
            raise Refusal("newer_challenge") from None


@dataclass(frozen=True)
class CodeFormat:
    id: int
    """The game's id in codes, which must never change. Ids up to 8 make the shortest codes."""
    fields: Sequence[Choices | TopicField]
    fixed: Mapping[str, object] = field(default_factory=dict)
    """The options that have no field, with the value that every challenge gives them."""
    when_unset: Mapping[str, object] = field(default_factory=dict)
    """The value that a challenge uses when one of these options is None."""

    @property
    def options(self) -> list[str]:
        """The names of the options that a code can carry."""
        return list(dict.fromkeys(one.option for one in self.fields))

    def carries(self, option: str, value: object) -> bool:
        return any(one.option == option and one.carries(value) for one in self.fields)

    def played(self, option: str, value: Any) -> Any:
        return self.when_unset.get(option) if value is None else value

    def write(self, settings: object) -> Iterator[Digit]:
        unwritten = {}
        for option in self.options:
            unwritten[option] = value = self.played(option, getattr(settings, option))
            if not self.carries(option, value):
                raise Refusal("not_in_a_code", option=option, value=excerpt(value))
        for one in self.fields:
            # Only the first field that can carry a value does, so that older readers still can.
            value = unwritten.get(one.option, _WRITTEN)
            yield from one.write(value)
            if one.carries(value):
                del unwritten[one.option]

    def read(self, digits: Digits) -> dict[str, Any]:
        """Read the value of every option, or refuse a code from a newer version."""
        options = dict(self.fixed)
        for one in self.fields:
            one.read(digits, options)
        if digits.rest:
            raise Refusal("newer_challenge")
        return options
