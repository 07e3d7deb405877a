"""An allowance that refills."""

from mathdice_widgets.classroom.game_log import Clock


class Allowance:
    def __init__(self, most: int, per_second: float, clock: Clock) -> None:
        self._most, self._per_second, self._clock = most, per_second, clock
        self._left, self._at = float(most), clock()

    @property
    def left(self) -> float:
        now = self._clock()
        self._left = min(self._most, self._left + max(now - self._at, 0) * self._per_second)
        self._at = now
        return self._left

    def spend(self) -> None:
        self._left = self.left - 1
