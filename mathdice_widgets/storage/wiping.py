"""SQL that removes what a deleted child typed from the games' logs.

Both deletions and a migration use it. Each game says what must stay of an event for its log to
replay.
"""

import msgspec

from mathdice_widgets.engine.protocol import Wiped
from mathdice_widgets.engine.registry import is_known, stored_as

_GAME = "(SELECT game FROM games WHERE id = game_id)"


def wiping(whose: str) -> tuple[str, str]:
    """Two statements: one wipes these people's events, and one their games' final events.

    A game's final event may quote its players. `whose` is SQL for a list of their ids.
    """
    return (
        f"UPDATE moves SET event = wiped({_GAME}, event), move = NULL WHERE entered_by IN {whose}",
        f"UPDATE moves SET event = wiped({_GAME}, event) WHERE (game_id, number) IN ("
        " SELECT game_id, (SELECT number FROM moves WHERE game_id = players.game_id"
        """  AND event GLOB '{"type":"Finished"*' ORDER BY number DESC LIMIT 1)"""
        f" FROM players WHERE name_id IN {whose}"
        ")",
    )


def wiped(game: str, event: str) -> str:
    """The wiped form of an event, as an SQL function.

    An unknown or unreadable one keeps nothing.
    """
    try:
        rules = stored_as(game).rules if is_known(game) else None
        left = rules and rules.wiped(msgspec.json.decode(event, type=rules.event_type))
    except msgspec.DecodeError:
        left = None
    return msgspec.json.encode(left or Wiped()).decode()
