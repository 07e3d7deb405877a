"""The state of a room, which is stored as JSON. It holds people's ids, and never their names."""

import hashlib
from typing import Any

from msgspec import Struct, field

from mathdice_widgets.storage.people import new_id

Spot = tuple[int, int]
"""A table, and a seat at it."""


class Guest(Struct, frozen=True, omit_defaults=True):
    """The child, or the two children, at one device in a room."""

    people: tuple[str, ...]
    device: str
    """A hash of their device's secret. It is empty when any device may claim them."""
    id: str = field(default_factory=new_id)
    spot: Spot | None = None
    removed: bool = False
    unnamed: bool = False
    """They joined under the wrong name, and have a nickname until they say who they are."""
    checked: bool = False
    """Any name that they type must be approved by the teacher."""
    taken_over_at: float | None = None
    """When their present device replaced an earlier one."""
    left: bool = False
    """They were removed because another child now uses their device. They keep their work."""
    signed_out: bool = False
    """Their device has been told to forget them, and any device may claim them."""
    animals_before: dict[str, int | None] = {}
    """For each person who chose an animal at this device, the animal that they had before."""
    gave_up: tuple[str, str, int] | None = None
    """Their previous device, which may hold unsent answers, and the last game and turn it saw."""

    def had(self, device: str, game: str, turn: int) -> bool:
        """Whether this is their previous device, and it could have shown them that turn."""
        if self.gave_up is None:
            return False
        old, last_game, last_turn = self.gave_up
        return device == old and (game != last_game or turn <= last_turn)

    @property
    def is_free(self) -> bool:
        return self.signed_out or not self.device


class RoomState(Struct, frozen=True):
    game: str
    settings: dict[str, Any]
    teams: int | bool | None = None
    """The size of a team. False means all play alone, and None means teams only in a big class."""
    one_topic: bool = False
    """Whether everybody plays the game's topic, whatever their own."""
    seed: str | None = None
    nicknames_only: bool = False
    language: str = "en"
    """The teacher's. A device may choose another."""
    ranking: bool = True
    locked: bool = False
    check_names: bool = False
    """Whether typed names wait for the teacher."""
    hidden: dict[str, str] = {}
    """For each person who plays under a nickname for now, the id of the name that they typed."""
    called: dict[str, str] = {}
    """For each listed child who goes by another name in this room, that name's id."""
    invited: tuple[str, ...] = ()
    guests: tuple[Guest, ...] = ()
    games: tuple[str, ...] = ()
    deals: int = 0
    """How many times the room has started a new set of games."""
    announced: int = 0
    """The last deal whose winner the wall has named."""
    goal: int = 0
    banked: int = 0
    """The class's points from its earlier games of this kind."""
    not_waited_for: tuple[Spot, ...] = ()
    """Seats that are skipped only because their devices are away."""
    away: tuple[Spot, ...] = ()
    """Seats whose devices have gone, while the rest of the class is here."""
    replayed: tuple[int, ...] = ()
    """A table's number for each extra game that it has begun since the deal."""
    last_call: bool = False
    spotlight: tuple[str, ...] = ()
    closed: bool = False


class Presence(Struct, frozen=True):
    """Who is connected to a room just now, as the pupils' server sees it."""

    at: float = 0
    drafts: dict[str, str] = {}
    """For each guest who is connected, what they are typing."""
    tests: int = 0


def device_hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
