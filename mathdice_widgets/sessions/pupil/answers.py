"""Play devices' moves. An answer that an outage held up is still recorded, and may score."""

from typing import Any

from mathdice_widgets.classroom.game_log import Late
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.table import Screen, Table
from mathdice_widgets.engine.protocol import Result
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.equations.notation import printed_entry
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.pupil.requests import PlayOnDevice, Receipt
from mathdice_widgets.sessions.table_views import response
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.names import ERASED
from mathdice_widgets.storage.room_work import WorkStore
from mathdice_widgets.storage.rooms import Guest


class OnHold(Exception):
    """The move's game is paused, so it can't be judged yet."""


def play(
    room: LiveRoom, device: str, screen: Screen, request: PlayOnDevice, request_id: str
) -> View | None:
    """Play a device's move. The caller holds the write lock, and the room is up to date."""
    if request.game not in room.state.games:
        room_id = WorkStore(room.store).room_of(request.game)
        if room_id is None:
            raise Refusal("too_late")
        if room_id != room.id:
            _hand_back(LiveRoom(room.store, room_id, room.clock), device, None, request, request_id)
            return None
    guest = _author(room, device, request)
    if guest and guest.device == device:
        return _play(room, guest, screen, request, request_id)
    if not _hand_back(room, device, screen, request, request_id):
        raise Refusal("not_your_seat")
    return None


def _author(room: LiveRoom, device: str, request: PlayOnDevice) -> Guest | None:
    """The guest who had the device when the move was made. Another child may have it by now."""
    earlier = [one for one in room.state.guests if one.had(device, request.game, request.turn)]
    named = (one for one in earlier if request.who in one.people)
    return next(named, None) or room.guest_with(device) or next(iter(earlier), None)


def _play(
    room: LiveRoom, guest: Guest, screen: Screen, request: PlayOnDevice, request_id: str
) -> View | None:
    spot = None if guest.removed or guest.signed_out or room.state.closed else guest.spot
    if spot is None or request.game != room.tables[spot[0]].id:
        why = "room_closed" if room.state.closed else "too_late" if spot else "not_your_seat"
        return _late(room, guest, request, request_id, Refusal(why))
    table, seat = room.tables[spot[0]], spot[1]
    if request.seat not in (None, seat) and not room.whole_class:  # It has changed seats.
        return _late(room, guest, request, request_id, Refusal("too_late"))
    move = dispatch.read(request.move, room.game.move_type)
    try:
        event = table.play(
            move,
            seat,
            move_id=_move_id(guest, request_id),
            turn=request.turn,
            by=_child(guest),
            screen=None if request.waited else screen,
            waited=request.waited,
        )
    except StorageTrouble:
        raise
    except Refusal as refusal:
        if refusal.reason.code == "paused":
            raise OnHold from None
        return _late(room, guest, request, request_id, refusal)
    if isinstance(event, Late):
        return _late(room, guest, request, request_id, Refusal(room.game.too_late))
    return _in_time(table, event, request)


def _move_id(guest: Guest, request_id: str) -> str:
    """The id includes the guest's, so nobody can get another's verdict by resending their move."""
    return f"{guest.id}/{request_id}"


def _child(guest: Guest) -> str | None:
    return guest.people[0] if len(guest.people) == 1 else None


def _hand_back(
    room: LiveRoom, device: str, screen: Screen | None, request: PlayOnDevice, request_id: str
) -> bool:
    """Take an answer from a child who has since left the device, and say whether it was one.

    Whoever has the device now is told nothing. `screen` is None if the device is now in another
    room. The answer is then only recorded, and doesn't score.
    """
    guest = _author(room, device, request)
    if guest is None or not (request.waited or guest.left or screen is None):
        return False
    try:
        if screen:
            _play(room, guest, screen, request, request_id)
        else:
            _late(room, guest, request, request_id, Refusal("too_late"))
    except StorageTrouble:
        raise
    except Refusal:
        pass
    return True


def _late(
    room: LiveRoom, guest: Guest, request: PlayOnDevice, request_id: str, refusal: Refusal
) -> View | None:
    """Record an answer that its game can't take. Any other move raises the `refusal`."""
    answers, move_id = room.late_answers(request.game), _move_id(guest, request_id)
    table, seat = answers.table, request.seat
    seen = table.event_of(move_id)
    if seen and not isinstance(seen, Late):  # Only its reply was lost.
        return _in_time(table, seen, request)
    if (
        seat is None
        or any(room.names[person] == ERASED for person in guest.people)
        or not WorkStore(room.store).may_have_sat(table.id, seat, guest.people[0])
    ):
        raise refusal
    move = dispatch.read(request.move, table.game.move_type)
    event = answers.record(move, seat, request.turn, request.seen, move_id, _child(guest))
    if event is None or (not request.waited and (table.game.races or guest.removed)):
        raise refusal
    return _receipt(table, event, scores=False)


def _in_time(table: Table, event: Any, request: PlayOnDevice) -> View | None:
    if request.waited and table.game.attempt(event) and not table.game.is_a_check:
        return _receipt(table, event, scores=True)
    return response(table.game.feedback(event))


def _receipt(table: Table, event: Any, *, scores: bool) -> Receipt:
    attempt, told = table.game.attempt(event), response(table.game.feedback(event))
    assert attempt
    if table.game.is_a_check and told is None:  # Even the entry may hold a story's calculation.
        return Receipt("", None, scores, None)
    right = attempt.right
    if attempt.result in (Result.OTHER, Result.SLIP):  # Such as a wild cube or a repeated answer.
        right = True if told is None or told.tone == "yes" else None
    return Receipt(local_signs(printed_entry(attempt.text)), right, scores, told)
