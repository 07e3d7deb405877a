"""The parts of a view that every game has: its seats, its standings and the reply to a move."""

from collections.abc import Collection
from typing import Any, Literal, cast

from mathdice_widgets.classroom.game_log import Interruption
from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.protocol import Strength
from mathdice_widgets.engine.step_views import StepsView, steps_view
from mathdice_widgets.engine.teaching import Teaches
from mathdice_widgets.engine.views import View
from mathdice_widgets.maths.pictures import Picture
from mathdice_widgets.progress.charts import tie_words
from mathdice_widgets.reasons import Feedback, Reason, Span
from mathdice_widgets.storage.entries import OWN_STEPS, TODAY


class Named(View):
    id: str
    name: str


class SeatView(View):
    name: str
    members: list[str]
    computer: Strength | None
    animal: int


class SeatScore(View):
    seat: int
    name: str
    total: int
    gained: int


class Standings(View):
    large: bool
    rounds: int
    total: int
    shown: list[SeatScore]
    tie: SeatScore | None
    """In place of leaders who are too many to name. Its name says how many they are."""


class TableView(View):
    id: str
    game: str
    turn: int
    paused: bool
    paused_by: Interruption | None
    running: bool
    now: float
    seats: list[SeatView]
    standings: Standings
    winners: list[int] | None
    today: bool
    steps: list[StepsView | None]
    """For each seat, the steps that it is in, if this screen may see them. It may be empty."""
    play: Any
    """The game's own view."""


class Response(View):
    """What the player who made a move is told."""

    tone: Literal["yes", "think", "help"]
    message: Reason
    span: Span | None
    dice: str
    picture: Picture | None
    number: int | None
    can_show_values: bool
    bonus: int | None


def table_fields(table: Table, scored: Scores, ranking: bool = True) -> dict[str, Any]:
    """All fields of a `TableView` except `play`. Without `ranking`, no winner is named."""
    position = table.position
    outcome = table.game.outcome(position.state)
    return {
        "id": table.id,
        "game": table.definition.name,
        "turn": table.game.turn(position.state),
        "paused": position.paused,
        "paused_by": position.paused_by,
        "running": table.running,
        "now": position.now,
        "seats": seat_views(table),
        "standings": standings(scored),
        "winners": list(outcome.winners) * ranking if outcome else None,
        "today": table.seed.startswith((TODAY, OWN_STEPS)),
        "steps": [],
    }


def steps_shown(table: Table, seats: Collection[int]) -> list[StepsView | None]:
    """The steps of the seats that play at one screen."""
    showing = table.state.in_steps if isinstance(table.game, Teaches) else ()
    own = {one.seat: steps_view(one.walk, one.step) for one in showing if one.seat in seats}
    return [own.get(seat) for seat in range(len(table.seats))] if own else []


def seat_views(table: Table) -> list[SeatView]:
    return [
        SeatView(seat.name, [member.name for member in seat.members], seat.computer, animal)
        for seat, animal in zip(table.seats, table.animals, strict=True)
    ]


def standings(scored: Scores) -> Standings:
    now = scored.totals
    gained = scored.rounds[-1] if scored.rounds else [0] * len(now)
    shown = [
        SeatScore(seat, scored.names[seat], now[seat], gained[seat]) for seat in scored.on_show
    ]
    tie = next(
        (SeatScore(seat, tie_words(scored), now[seat], 0) for seat in scored.tied_in_front), None
    )
    return Standings(scored.large, len(scored.rounds), sum(now), shown, tie)


def response(feedback: Feedback | None) -> Response | None:
    if feedback is None:
        return None
    reason, picture = feedback.reason, cast("Picture | None", feedback.picture)
    tone, dice, can_show = feedback.tone, feedback.dice, feedback.can_show_values
    return Response(
        tone, reason, reason.span, dice, picture, feedback.number, can_show, feedback.bonus
    )
