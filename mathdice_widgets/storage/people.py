"""`Person` and `Seat`, which say who plays a game, and the random ids that all records use."""

import secrets

from msgspec import Struct, field

from mathdice_widgets.engine.protocol import Strength

PAIRED = " & "
"""Joins the members' names, for a seat that has none of its own."""
ON_WHITEBOARDS = "boards/"
"""Begins the id of a seat that is a whole class, or half of one, and so is nobody's record."""


def new_id() -> str:
    return secrets.token_hex(8)


class Person(Struct, frozen=True):
    name: str
    id: str = field(default_factory=new_id)


class Seat(Struct, frozen=True):
    """A child, a team with its members, a computer player, or a class with whiteboards."""

    name: str
    members: tuple[Person, ...] = ()
    computer: Strength | None = None
    id: str = field(default_factory=new_id)
    late: bool = False

    @property
    def on_whiteboards(self) -> bool:
        return self.id.startswith(ON_WHITEBOARDS)

    @property
    def child(self) -> str | None:
        """The id of the child who sits here, if there is just one."""
        return None if self.members or self.computer or self.on_whiteboards else self.id

    @property
    def people(self) -> tuple[str, ...]:
        """The ids of all the children who sit here."""
        return (self.id,) if self.child else tuple(member.id for member in self.members)

    @property
    def label(self) -> tuple[object, ...]:
        """What a teacher can specify about a seat, for comparing seats without their ids."""
        return self.name, [member.name for member in self.members], self.computer
