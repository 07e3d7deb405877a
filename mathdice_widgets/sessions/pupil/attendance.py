"""Track which devices are connected to a room, and skip seats whose devices have gone."""

from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.sessions.pupil.session import PupilSession
from mathdice_widgets.storage.rooms import Presence, Spot

SILENT_SECONDS = 6
"""A device that has sent nothing for this long is away. An idle device sends pings."""
PATIENCE_SECONDS = 15
"""How long the connected players at a table wait for one who has gone."""
PRESENCE_REFRESH_SECONDS = 3


class Attendance:
    def __init__(self, room: LiveRoom) -> None:
        self.room = room
        self.sessions: list[PupilSession] = []
        self.arrivals = 0
        self._shown: object = None
        self._told = room.rooms.presence(room.id)
        self.tests = self._told.tests
        self._since: dict[Spot, tuple[bool, float]] = {}

    def show(self) -> None:
        """Send each device what has changed. If nothing in the room has, this returns at once."""
        room = self.room
        latest = [max(table.changed.values()) for table in room.tables]
        stamp = (room.version, latest, self.arrivals)
        if stamp != self._shown:
            for session in self.sessions:
                session.show()
            self._shown = stamp

    def keep_up(self) -> None:
        """Store who is connected, for the teacher's console, and skip those who have gone."""
        room, now = self.room, self.room.clock()
        if room.state.closed:
            return
        heard = {s.device: s.draft for s in self.sessions if now - s.heard_at < SILENT_SECONDS}
        drafts = {guest.id: heard[guest.device] for guest in room.present if guest.device in heard}
        told = self._told
        changed = (drafts, self.tests) != (told.drafts, told.tests)
        if changed or now - told.at > PRESENCE_REFRESH_SECONDS:
            self._told = Presence(now, drafts, self.tests)
            room.rooms.set_presence(room.id, self._told)
        if not room.whole_class:  # A game for the whole class has a timer and a teacher.
            self._skip_the_absent({room.guests[guest].spot for guest in drafts}, now)

    def _skip_the_absent(self, here: set[Spot | None], now: float) -> None:
        room = self.room
        for spot in room.spots:
            if self._since.get(spot, (None, 0))[0] != (spot in here):
                self._since[spot] = (spot in here, now)
        lasting = {spot for spot in room.spots if now - self._since[spot][1] > PATIENCE_SECONDS}
        # When the whole class loses its Wi-Fi, nobody is waiting, so nobody loses a turn.
        waiting = {spot[0] for spot in lasting if spot in here}
        away = lasting - here if waiting else set(room.state.away) - here
        absent = {s for s in lasting - here if s[0] in waiting and not room.is_skipped(s)}
        absent -= set(room.state.not_waited_for)
        back = here.intersection(room.state.not_waited_for)
        if not absent and not back and away == set(room.state.away):
            return
        games = room.state.games
        with room.changing():
            if games == room.state.games:
                for spot in absent.union(filter(None, back)):
                    room.skip(spot, spot in absent)
                skipped = absent.union(room.state.not_waited_for) - back
                room.save(not_waited_for=tuple(skipped), away=tuple(away))
