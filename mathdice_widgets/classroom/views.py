"""What a screen is told about a table, in any game."""

from typing import NamedTuple

from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.games.protocol import SMALL_GROUP, View
from mathdice_widgets.engine.games.standings import on_show, totals


class Scores(NamedTuple):
    names: list[str]
    rounds: list[list[int]]
    """For each round, each player's points."""
    game: str = ""

    @property
    def totals(self) -> list[int]:
        return totals(self.rounds, len(self.names))


def scores(table: Table) -> Scores:
    rounds = [list(points) for points in table.game.points(table.state)]
    return Scores([seat.name for seat in table.seats], rounds, table.game.name)


def room_view(table: Table) -> View:
    """The view for a screen that everybody looks at. A child who is alone sees their own."""
    people = [number for number, seat in enumerate(table.seats) if not seat.computer]
    position = table.position
    outcome = table.game.outcome(position.state)
    return {
        "id": table.id,
        "game": table.game.name,
        "turn": table.game.turn(position.state),
        "paused": position.paused,
        "running": table.running,
        "now": position.now,
        "seats": [
            {
                "name": seat.name,
                "members": [member.name for member in seat.members],
                "computer": seat.computer and seat.computer.value,
            }
            for seat in table.seats
        ],
        "standings": _standings(scores(table)),
        "winners": list(outcome.winners) if outcome else None,
        "play": table.game.view(position.state, people[0] if len(people) == 1 else None),
    }


def _standings(scores: Scores) -> View:
    now = scores.totals
    gained = scores.rounds[-1] if scores.rounds else [0] * len(now)
    return {
        "large": len(now) > SMALL_GROUP,
        "rounds": len(scores.rounds),
        "total": sum(now),
        "shown": [
            {"seat": seat, "total": now[seat], "gained": gained[seat]} for seat in on_show(now)
        ],
    }
