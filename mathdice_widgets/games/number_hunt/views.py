"""The data that Number Hunt's screens are sent. It has no score for any single player."""

from collections.abc import Iterable

from mathdice_widgets.engine.equation_attempts import Corrected, corrected
from mathdice_widgets.engine.views import View, in_print
from mathdice_widgets.games.number_hunt.rules.moves import Finished
from mathdice_widgets.games.number_hunt.rules.referee import judge_entry
from mathdice_widgets.games.number_hunt.rules.state import State, Way
from mathdice_widgets.maths.equations.notation import is_number
from mathdice_widgets.reasons import Reason

WAYS_SHOWN = 3


class Find(View):
    seat: int
    number: int
    text: str
    lights: bool


class Reveal(View):
    dark: list[str]
    """An equation for each number that nobody found."""
    number: int
    ways: list[str]
    question: Reason


class HuntView(View):
    dice: tuple[int, ...]
    first: int
    last: int
    ways: list[int | None]
    """How many have been found to each number, or None where it is left off the board."""
    shown: list[str]
    """For each number, the last few ways that were found, as one text."""
    latest: list[Find]
    signs: str
    use_all: bool
    hints: bool
    daily: bool
    seconds: int | None
    ends_at: float | None
    away: list[int]
    reveal: Reveal | None
    corrected: dict[str, Corrected | None]
    """By seat, for the players at this screen who have come back from the steps."""


def view(state: State, seat: int | None) -> HuntView:
    return view_for(state, range(len(state.seats)) if seat is None else [seat])


def view_for(state: State, here: Iterable[int]) -> HuntView:
    """`here` are the seats that play at this screen."""
    settings = state.settings
    signs = settings.operations + "()" * settings.brackets + settings.notation.signs
    cells = [state.board.get(number) for number in settings.numbers]
    return HuntView(
        dice=state.dice,
        first=settings.numbers[0],
        last=settings.numbers[-1],
        ways=[None if ways is None else len(ways) for ways in cells],
        shown=in_print("|".join(_listed(ways or ()) for ways in cells)).split("|"),
        latest=[
            Find(way.seat, way.number, in_print(_written(way)), way.lights) for way in state.latest
        ],
        signs="".join(sign for sign in "+-*/()^." if sign in signs),
        use_all=settings.use_all,
        hints=settings.hints,
        daily=bool(settings.day),
        seconds=state.seconds,
        ends_at=state.ends_at,
        away=sorted(state.away),
        reveal=_reveal(state.end) if state.end else None,
        corrected={
            str(seat): _corrected(state, seat) for seat in here if state.sheets[seat].mended
        },
    )


def _corrected(state: State, seat: int) -> Corrected | None:
    return corrected(state.sheets[seat], lambda key: judge_entry(state, seat, key)[0])


def _listed(ways: tuple[Way, ...]) -> str:
    sides = (side for way in ways[-WAYS_SHOWN:] for side in _written(way).split("="))
    return "; ".join(side for side in sides if not is_number(side))


def _written(way: Way) -> str:
    return way.found.shown or way.found.key


def _reveal(end: Finished) -> Reveal:
    dark = [in_print(f"{number}={way}") for number, way in end.dark.items()]
    return Reveal(dark, end.talk.number, list(map(in_print, end.talk.ways)), end.talk.question)
