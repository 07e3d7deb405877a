"""What is left of an event in the log once the child who made it has been deleted."""

import msgspec

from mathdice_widgets.engine.protocol import Wiped
from mathdice_widgets.engine.registry import is_known, stored_as

_GAME = "(SELECT game FROM games WHERE id = game_id)"


def wiping(whose: str) -> tuple[str, str]:
    """Statements for their own events, and for the ends of their games, which may quote them."""
    return (
        f"UPDATE moves SET event = wiped({_GAME}, event), move = NULL WHERE entered_by IN {whose}",
        f"UPDATE moves SET event = wiped({_GAME}, event) WHERE (game_id, number) IN ("
        " SELECT game_id, (SELECT max(number) FROM moves WHERE game_id = players.game_id)"
        f" FROM players WHERE name_id IN {whose}"
        ") AND json_extract(event, '$.type') = 'Finished'",
    )


def wiped(game: str, event: str) -> str:
    """SQL calls this. An event that isn't the game's own, or can't be read, leaves nothing."""
    try:
        rules = stored_as(game).rules if is_known(game) else None
        left = rules and rules.wiped(msgspec.json.decode(event, type=rules.event_type))
    except msgspec.DecodeError:
        left = None
    return msgspec.json.encode(left or Wiped()).decode()
