"""Play a game through the engine alone, with no table, clock or storage."""

from random import Random

from mathdice_widgets.engine.protocol import Strength
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.locales import spoken


class Story:
    """`seats` is a number of people, or a list with None or a computer's level for each."""

    def __init__(self, name, seats=2, preset="rulebook", seed=0, **options):
        seats = [None] * seats if isinstance(seats, int) else seats
        self.seats = tuple(level and Strength(level) for level in seats)
        self.game = stored_as(name).rules
        self.settings = self.game.configure(preset, options, self.seats)
        self.game.check(self.settings, self.seats)
        self.state = self.game.start(self.settings, self.seats)
        self.seed, self.now, self.log = seed, 0, []

    def happen(self, event):
        self.state = self.game.apply(self.state, event, self.now)
        self.log.append((event, self.now))
        return event

    def play(self, move, seat=None):
        event = self.happen(self.game.judge(self.state, seat, move))
        self.wait(0)
        return event

    def step(self):
        """Go on to whatever happens next by itself."""
        self.now = max(self.now, self.game.due(self.state))
        chance = lambda label: Random(f"{self.seed}/{label}")  # noqa: E731
        return self.happen(self.game.decide(self.state, chance))

    def wait(self, seconds):
        until = self.now + seconds
        while (due := self.game.due(self.state)) is not None and due <= until:
            self.step()
        self.now = until

    def view(self, seat=None):
        return spoken(self.game.view(self.state, seat))

    @property
    def points(self):
        return [list(row) for row in self.game.points(self.state)]

    @property
    def winners(self):
        outcome = self.game.outcome(self.state)
        return outcome and outcome.winners


class Clock:
    """A clock for a table, which moves only when a test moves it."""

    def __init__(self):
        self.time = 1_000_000.0

    def __call__(self):
        return self.time

    def run(self, table, seconds):
        for _ in range(round(seconds * 2)):
            self.time += 0.5
            table.tick()
