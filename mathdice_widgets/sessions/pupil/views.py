"""What a child's device shows, at each stage of a lesson."""

from typing import Any

from mathdice_widgets.classroom.levels import at_one_screen, table_alias
from mathdice_widgets.classroom.rewards.album_owners import AlbumOwner
from mathdice_widgets.classroom.rooms import naming
from mathdice_widgets.classroom.rooms.admission import is_locked_out, names_to_tap
from mathdice_widgets.classroom.rooms.games import may_play_again, winner_is_a_secret
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.scores import scores
from mathdice_widgets.classroom.seating import LONGEST_NAME
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import SmallTables
from mathdice_widgets.engine.views import View
from mathdice_widgets.progress.rewards.can_do import CanDo, can_do
from mathdice_widgets.reasons import Reason
from mathdice_widgets.sessions.table_views import (
    Named,
    Standings,
    TableView,
    steps_shown,
    table_fields,
)
from mathdice_widgets.storage.rooms import Guest


class Stage(View, tag_field="stage"):
    language: str
    """The child's own language if they were given one, and otherwise the teacher's."""


class Closed(Stage, tag="closed"):
    pass


class SignedOut(Stage, tag="signed_out"):
    """The device is to forget this room, and whoever had it."""


class Removed(Stage, tag="removed"):
    pass


class Naming(Stage, tag="name"):
    names: list[Named]
    typing: bool
    locked: bool
    longest_name: int
    children: int | None
    """After a wrong name, how many names the device must ask for."""
    no_pairs: Reason | None
    """Why two children can't share the device, if they can't."""


class Supports(View):
    """A child's supports. The device applies them when they change. The child can override."""

    who: str
    language: str
    aloud: bool


class Waiting(Stage, tag="waiting"):
    supports: Supports
    name: str
    being_checked: bool
    game: str
    title: str
    album_owners: list[AlbumOwner]


class Latecomer(Waiting, tag="late"):
    pass


class Playing(TableView, tag_field="stage", tag="playing"):
    language: str
    supports: Supports
    name: str
    title: str
    you: int
    own_total: int
    can_do: CanDo | None
    again: bool
    """Whether this table can have another game while the others finish."""
    ranking: bool
    suspense: bool
    """The game is over, and `winners` waits until the wall has named them."""
    alias: str
    """What the wall calls this table, if it doesn't name its players."""
    album_owners: list[AlbumOwner]
    """The children at this device who have albums. It is empty until the game is over."""


PupilView = Closed | SignedOut | Removed | Naming | Waiting | Latecomer | Playing


def pupil_view(room: LiveRoom, guest: Guest | None) -> PupilView:
    state = room.state
    own = at_one_screen([room.levels[one] for one in guest.people] if guest else [])
    language = own.language or state.language
    if state.closed:
        return Closed(state.language)
    if guest and guest.signed_out:
        return SignedOut(state.language)
    if guest and guest.removed:
        return Removed(language)
    if guest is None or guest.unnamed:
        alone = room.game.is_answered_alone(room.settings)
        return Naming(
            state.language,
            names=[Named(*pair) for pair in names_to_tap(room, guest).items()],
            typing=not state.nicknames_only,
            locked=is_locked_out(room, guest),
            longest_name=LONGEST_NAME,
            children=len(guest.people) if guest else None,
            no_pairs=Reason("one_at_a_time") if alone else None,
        )
    name, title = room.name_of(guest), room.definition.title
    supports = Supports(guest.people[0], own.language, own.aloud)
    has_albums = guest.spot is None or room.is_finished(guest.spot[0])
    owners = list(room.album_owners_at(guest).values()) if has_albums else []
    if guest.spot is None:
        checked = naming.is_to_check(room, guest)
        stage = Latecomer if room.tables else Waiting
        return stage(language, supports, name, checked, state.game, title, owners)
    table, seat = room.tables[guest.spot[0]], guest.spot[1]
    # A small table sees its own scores. In a game for the whole class, a child sees only theirs.
    scored = scores(table, "total" if room.whole_class else "all")
    fields = table_fields(table, scored, state.ranking) | own_fields(table, seat)
    if suspense := bool(fields["winners"]) and winner_is_a_secret(room):
        fields["winners"] = None
    if isinstance(table.game, SmallTables) and table.game.points_tell_accuracy(table.state):
        _keep_to_themselves(fields["standings"], table, [seat, *(fields["winners"] or ())])
    return Playing(
        **fields,
        language=language,
        supports=supports,
        name=name,
        title=title,
        you=seat,
        own_total=scored.totals[seat],
        again=may_play_again(room, guest.spot[0]),
        ranking=state.ranking,
        suspense=suspense,
        alias=table_alias(room, guest.spot[0]),
        album_owners=owners,
    )


def _keep_to_themselves(standings: Standings, table: Table, seats: list[int]) -> None:
    """Remove everybody's points from the standings but these seats' and any robot's."""
    standings.shown = [
        one for one in standings.shown if one.seat in seats or table.seats[one.seat].computer
    ]
    standings.total = sum(one.total for one in standings.shown)


def own_fields(table: Table, seat: int) -> dict[str, Any]:
    """The fields of `Playing` that can change when an event concerns only one seat."""
    return {
        "now": table.position.now,
        "play": table.game.own_view(table.state, seat),
        "steps": steps_shown(table, [seat]),
        "can_do": can_do(table, seat),
    }
