"""The part of a set-up that can be shared: its game and options, with nothing about any child."""

from typing import Annotated

from msgspec import Meta, Struct

from mathdice_widgets.engine.menus import Value, Way
from mathdice_widgets.engine.options import unknown
from mathdice_widgets.engine.protocol import MOST_PLAYERS, Strength
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.reasons import Refusal


class SetUpChoices(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    way: str
    preset: str
    options: dict[str, Value]
    """The options from the game's menu, and any topic."""
    robot: Strength | None
    animals: Annotated[int, Meta(ge=0, le=MOST_PLAYERS)]
    """How many players there are besides any children from a class."""


def way_of(choices: SetUpChoices) -> Way:
    for way in stored_as(choices.game).menu().ways:
        if way.id == choices.way:
            return way
    raise Refusal("newer_set_up")


def check_choices(choices: SetUpChoices) -> None:
    """Refuse any option that the set-up screen doesn't offer, so that no free text is shared."""
    game = stored_as(choices.game)
    offered = ["topic", *(option.name for option in game.menu().options)]
    for name in choices.options.keys() - offered:
        raise unknown(name, offered, "misspelt_option", "unknown_option")
    game.rules.configure(choices.preset, {**choices.options, **way_of(choices).options}, ())
