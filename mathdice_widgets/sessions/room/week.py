"""The class's goal for the week, which a wall counts only now and then."""

from contextlib import suppress

from mathdice_widgets.classroom.rewards.goals import WeekGoal, room_goal
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.storage.errors import StorageTrouble

COUNT_SECONDS = 2


class WeekCounter:
    """Counting reads the whole week, and a wall's view changes several times a second."""

    def __init__(self, room: LiveRoom) -> None:
        self._room = room
        self._counted: object = None
        self._goal: WeekGoal | None = None

    def goal(self) -> WeekGoal | None:
        room = self._room
        if (now := (room.version, room.clock() // COUNT_SECONDS)) != self._counted:
            self._counted = now
            with suppress(StorageTrouble):
                self._goal = room_goal(room)
        return self._goal
