"""`Person` and `Seat`, which say who plays a game, and the random ids that all records use."""

import secrets

from msgspec import Struct, field

from mathdice_widgets.engine.protocol import Strength

PAIRED = " & "
"""Joins the members' names, for a seat that has none of its own."""


def new_id() -> str:
    return secrets.token_hex(8)


class Person(Struct, frozen=True):
    name: str
    id: str = field(default_factory=new_id)


class Seat(Struct, frozen=True):
    """A child, a team with its members, or a computer player."""

    name: str
    members: tuple[Person, ...] = ()
    computer: Strength | None = None
    id: str = field(default_factory=new_id)
    late: bool = False

    @property
    def child(self) -> str | None:
        """The id of the child who sits here, if there is just one."""
        return None if self.members or self.computer else self.id

    @property
    def people(self) -> tuple[str, ...]:
        """The ids of all the children who sit here."""
        return (self.id,) if self.child else tuple(member.id for member in self.members)

    @property
    def label(self) -> tuple[object, ...]:
        """What a teacher can specify about a seat, for comparing seats without their ids."""
        return self.name, [member.name for member in self.members], self.computer
