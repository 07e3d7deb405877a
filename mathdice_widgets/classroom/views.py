"""What a screen is told about a table, in any game."""

from typing import Literal, NamedTuple

from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.games.protocol import SMALL_GROUP, View
from mathdice_widgets.engine.games.standings import leaders, totals
from mathdice_widgets.engine.reasons import Feedback
from mathdice_widgets.locales import say

Showing = Literal["all", "leaders", "total"]


class Scores(NamedTuple):
    names: list[str]
    rounds: list[list[int]]
    """For each round, each player's points."""
    game: str = ""
    showing: Showing = "all"
    """A large class is never shown in full."""

    @property
    def totals(self) -> list[int]:
        return totals(self.rounds, len(self.names))

    @property
    def by_name(self) -> dict[str, list[int]]:
        return {name: [row[seat] for row in self.rounds] for seat, name in enumerate(self.names)}

    @property
    def large(self) -> bool:
        return self.showing != "all" or len(self.names) > SMALL_GROUP

    @property
    def on_show(self) -> list[int]:
        if self.showing == "total":
            return []
        return leaders(self.totals) if self.large else list(range(len(self.names)))


def scores(table: Table, showing: Showing = "all") -> Scores:
    rounds = [list(points) for points in table.game.points(table.state)]
    return Scores([seat.name for seat in table.seats], rounds, table.game.name, showing)


def room_view(table: Table) -> View:
    """The view for a screen that everybody plays on. A child who is alone sees their own."""
    people = [number for number, seat in enumerate(table.seats) if not seat.computer]
    play = table.game.view(table.state, people[0] if len(people) == 1 else None)
    return table_view(table, scores(table)) | {"play": play}


def table_view(table: Table, scored: Scores) -> View:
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
        "standings": standings(scored),
        "winners": list(outcome.winners) if outcome else None,
    }


def standings(scored: Scores) -> View:
    now = scored.totals
    gained = scored.rounds[-1] if scored.rounds else [0] * len(now)
    return {
        "large": scored.large,
        "rounds": len(scored.rounds),
        "total": sum(now),
        "shown": [
            {"seat": seat, "name": scored.names[seat], "total": now[seat], "gained": gained[seat]}
            for seat in scored.on_show
        ],
    }


def feedback_reply(feedback: Feedback | None) -> View:
    if feedback is None:
        return {}
    return {
        "tone": feedback.tone,
        "message": say(feedback.reason),
        "span": feedback.reason.span,
        "dice": feedback.dice,
        "picture": feedback.picture,
        "can_show_values": feedback.can_show_values,
    }
