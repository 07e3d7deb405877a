"""Six dice on their own."""

from pathlib import Path
from random import Random

from mathdice_widgets.engine.views import View
from mathdice_widgets.games.equation_dice.rules.rolling import check_rollable, roll_dice
from mathdice_widgets.games.equation_dice.rules.settings import Settings, configure
from mathdice_widgets.games.equation_dice.words import WORDS as GAME_WORDS
from mathdice_widgets.maths.equations.rules import read_roll
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.web.board.words import BOARD_WORDS
from mathdice_widgets.web.core.words import WORDS


class Shake(Request, frozen=True):
    pass


class DiceView(View):
    roll: str
    throws: int
    """The number of throws so far. The dice tumble when it rises, even if they land the same."""


class DiceSession(Session):
    script = Path(__file__).parents[1] / "static" / "dice.js"
    words = (WORDS, BOARD_WORDS, GAME_WORDS)
    requests = Shake

    def __init__(self, settings: Settings, seed: int | str | None, roll: object = None) -> None:
        super().__init__()
        check_rollable(settings)
        self._settings, self._random, self._throws = settings, Random(seed), 0
        given = settings.roll if roll is None else roll
        self.roll = roll_dice(settings, self._random) if given is None else read_roll(given)

    def put(self, roll: str) -> None:
        self.roll = roll
        self.changed()

    def shake(self) -> None:
        self._throws += 1
        self.put(roll_dice(self._settings, self._random, [self.roll]))

    def view(self) -> DiceView:
        return DiceView(self.roll, self._throws)

    def handle(self, request: Shake, request_id: str) -> None:
        self.shake()


def lesson_dice(
    value: object = None, *, preset: str = "rulebook", **options: object
) -> DiceSession:
    """Stands in for the `Dice` widget on the static site."""
    return DiceSession(configure(preset, options), None, value)
