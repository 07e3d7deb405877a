"""The sessions behind the `Dice` and `EquationPad` widgets, which are used outside a game."""

from pathlib import Path
from random import Random
from typing import assert_never

from mathdice_widgets.engine.equation_attempts import Corrected
from mathdice_widgets.engine.step_views import StepsView, steps_view
from mathdice_widgets.engine.teaching import MoveInSteps, Stepped, move_on, reply_to
from mathdice_widgets.engine.views import View
from mathdice_widgets.games.equation_dice import views
from mathdice_widgets.games.equation_dice.marking import Check, as_spoken, worded
from mathdice_widgets.games.equation_dice.rules.rolling import check_rollable, roll_dice
from mathdice_widgets.games.equation_dice.rules.scoring import judge_on, what_earns_it
from mathdice_widgets.games.equation_dice.rules.settings import Settings, configure
from mathdice_widgets.games.equation_dice.rules.suggestions import next_hint
from mathdice_widgets.games.equation_dice.words import WORDS as GAME_WORDS
from mathdice_widgets.maths import steps
from mathdice_widgets.maths.equations.rules import read_roll
from mathdice_widgets.maths.equations.sheet import Sheet, feedback_on
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.sessions.table_views import Response, response
from mathdice_widgets.web.board.words import BOARD_WORDS
from mathdice_widgets.web.core.words import WORDS
from mathdice_widgets.web.steps.words import STEPS_WORDS


class Shake(Request, frozen=True):
    pass


class DiceView(View):
    roll: str
    throws: int
    """The number of throws so far. The dice tumble when it rises, even if they land the same."""


class DiceSession(Session):
    script = Path(__file__).parent / "static" / "dice.js"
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


class PadEntry(Request, frozen=True, tag="Enter"):
    """The pad's requests have the same form as a game's moves, so that one script draws both."""

    reply = Response
    text: str
    comma: bool = False
    """The script sends this as it does in a game. It is ignored, as the language is known here."""


class PadHint(Request, frozen=True, tag="AskHint"):
    reply = Response


class PadSteps(Request, frozen=True, tag="AskSteps"):
    reply = Response


class PadStepMove(Request, frozen=True):
    reply = Response
    move: MoveInSteps


class PadBonus(Request, frozen=True, tag="AskBonus"):
    reply = Response


PadRequest = PadEntry | PadHint | PadSteps | PadStepMove | PadBonus


class PadView(View):
    roll: str
    keys: views.PadKeys
    written: list[views.Written]
    bonus: views.Bonus | None
    steps: StepsView | None
    corrected: Corrected | None


class PadSession(Session):
    script = Path(__file__).parent / "static" / "equation_pad.js"
    words = (WORDS, BOARD_WORDS, GAME_WORDS, STEPS_WORDS)
    requests = PadRequest

    def __init__(self, settings: Settings, roll: str) -> None:
        super().__init__()
        self._settings = settings
        self.checked: Check | None = None
        self.begin(roll)

    def begin(self, roll: str) -> None:
        self._roll = roll
        self._stepped: Stepped[None] | None = None
        self._keep(Sheet())

    def _keep(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.changed()

    def view(self) -> PadView:
        rules, roll = self._settings, self._roll
        bonus = views.bonus_on(rules, roll, self.sheet, titled=True) if rules.topic else None
        now, written = self._stepped, views.shown(self.sheet.written)
        in_steps = steps_view(now.walk, now.step) if now and now.walk else None
        corrected = views.corrected_on(self.sheet, roll, rules)
        return PadView(roll, views.keys(rules), written, bonus, in_steps, corrected)

    def handle(self, request: PadRequest, request_id: str) -> Response | None:
        sheet, roll, rules = self.sheet, self._roll, self._settings
        match request:
            case PadEntry(text):
                judgement = judge_on(sheet, as_spoken(text, rules), roll, rules)
                self.checked = worded(text, judgement)
                self._open(sheet.opened_by(judgement))
                self._keep(sheet.after_entry(judgement))
                return response(feedback_on(judgement))
            case PadHint():
                if not rules.hints:
                    raise Refusal("no_hints")
                hint = next_hint(roll, rules, sheet.written, sheet.hint, sheet.to_practise)
                self._keep(sheet.after_hint(hint))
                return response(feedback_on(hint))
            case PadBonus():
                return response(feedback_on(what_earns_it(rules, roll, sheet)))
            case PadSteps():
                if opened := self._open(sheet.to_teach):
                    return self._step(opened)
                values = sheet.asked_values()
                self._keep(sheet.after_values())
                return response(feedback_on(values))
            case PadStepMove(move):
                if not self._stepped:
                    raise Refusal("not_now")
                return self._step(move_on(self._stepped, move))
        assert_never(request)

    def _open(self, question: Question | None) -> Stepped[None] | None:
        walk = question and steps.begin(question)
        self._stepped = Stepped(0, walk, opens=True) if walk else None
        return self._stepped

    def _step(self, stepped: Stepped[None]) -> Response | None:
        self._stepped = stepped if stepped.walk else None
        self._keep(self.sheet.after_steps(stepped.walk))
        return response(reply_to(stepped))


def lesson_pad(dice: DiceSession, *, preset: str = "rulebook", **options: object) -> PadSession:
    """Stands in for the `EquationPad` widget on the static site."""
    session = PadSession(configure(preset, options), dice.roll)
    dice.listeners.append(lambda: session.begin(dice.roll))
    return session


LESSON_PARTS: dict[str, object] = {"Dice": lesson_dice, "EquationPad": lesson_pad}
