"""Equation Dice in a notebook, and its dice and its pad on their own."""

from typing import Any

import traitlets

from mathdice_widgets.games.equation_dice.definition import DEFINITION
from mathdice_widgets.games.equation_dice.marking import Check
from mathdice_widgets.games.equation_dice.rules.settings import configure
from mathdice_widgets.games.equation_dice.sessions import DiceSession, PadSession
from mathdice_widgets.locales import in_words
from mathdice_widgets.maths.equations.rules import read_roll
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.widgets.board import GameWidget
from mathdice_widgets.widgets.keywords import option_names, take_keywords
from mathdice_widgets.widgets.session_widget import ONE_AT_A_TIME, SessionWidget


class EquationDice(GameWidget):
    """A whole game of Equation Dice. More than six players are dealt into teams.

    preset: "rulebook", or "grade1" to "grade7".
    options: topic, free_answer, seconds, target, rounds, mode, roll, faces, operations,
        relations, brackets, two_digits, needs_power, reverses_once, unique_on_top,
        max_comparisons, max_idle, rich_rolls, hints, negatives, powers, decimals.

    >>> game = EquationDice(players=["Ana", "Ben"], preset="grade2", seconds=60)
    >>> game.points
    {'Ana': [], 'Ben': []}
    """

    _definition = DEFINITION


class _Roll(traitlets.TraitType):  # type: ignore[type-arg]  # Colab's isn't generic.
    """Six digits, given in any of the ways that `read_roll` takes."""

    def validate(self, obj: Any, value: object) -> str:
        with in_words():
            return read_roll(value)


class Dice(SessionWidget[DiceSession]):
    """A tray of dice with a button to roll them. `value` is the roll, as six digits.

    `preset` and `options` are as in `EquationDice`, and decide which rolls are worth playing.

    >>> dice = Dice("722364")
    >>> dice.value
    '722364'
    >>> dice.roll() == dice.value
    True
    """

    value = _Roll("000000")

    def __init__(
        self,
        value: object = None,
        *,
        preset: str = "rulebook",
        seed: int | str | None = None,
        language: str | None = None,
        **options: object,
    ) -> None:
        with in_language(language):
            options = take_keywords(self, options, option_names(DEFINITION))
            super().__init__(DiceSession(configure(preset, options), seed, value))
        self.observe(lambda change: self._session.put(change["new"]), "value")

    def roll(self) -> str:
        """Roll the dice, and return the new `value`."""
        with ONE_AT_A_TIME:
            self._session.shake()
        return str(self.value)

    def _follow_session(self) -> None:
        self.value = self._session.roll


class EquationPad(SessionWidget[PadSession]):
    """A pad that checks equations and gives hints. It keeps no score, and saves nothing.

    `roll` is six digits, or `Dice` to follow; a new roll empties the pad. `value` is the `Check`
    of the last entry, and `equations` holds the keys of the correct ones.

    >>> dice = Dice("722364")
    >>> pad = EquationPad(dice, operations="+")
    >>> dice.value = "123456"
    >>> pad.roll
    '123456'
    """

    roll = _Roll("000000")
    value = traitlets.Instance(Check, allow_none=True, read_only=True)
    equations = traitlets.Tuple(read_only=True)

    def __init__(
        self,
        roll: object,
        *,
        preset: str = "rulebook",
        language: str | None = None,
        **options: object,
    ) -> None:
        with in_language(language):
            options = take_keywords(self, options, option_names(DEFINITION))
            self.roll = roll.value if isinstance(roll, Dice) else roll
            super().__init__(PadSession(configure(preset, options), self.roll))
        self.observe(lambda change: self._session.begin(change["new"]), "roll")
        if isinstance(roll, Dice):
            traitlets.dlink((roll, "value"), (self, "roll"))

    def _follow_session(self) -> None:
        self.set_trait("equations", tuple(found.key for found in self._session.sheet.written))
        self.set_trait("value", self._session.checked)
