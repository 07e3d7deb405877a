"""Check equations outside a game, and give the verdicts as sentences."""

from dataclasses import dataclass, field
from functools import lru_cache
from html import escape

from sympy import Rel

from mathdice_widgets.engine.options import bad_option
from mathdice_widgets.games.equation_dice.rules.checking import RULEBOOK, judge
from mathdice_widgets.games.equation_dice.rules.settings import configure
from mathdice_widgets.locales import MathDiceError, has_decimal_comma, local_signs, say
from mathdice_widgets.locales.catalogues import language as spoken_now
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.maths.equations.notation import EVERYTHING
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.rules import Rules, read_roll
from mathdice_widgets.maths.equations.verdicts import Judgement, Verdict, as_meant
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.language import read_language

_UNREAD = (Verdict.TOO_LONG, Verdict.UNREADABLE, Verdict.CHAINED)
_IN_LATEX = {"×": r"\times", "·": r"\cdot", "÷": r"\div", ":": ":"}


@dataclass(frozen=True, slots=True)
class Check:
    """An entry, its verdict, what a child is told, and its key if it is correct."""

    text: str
    verdict: str
    message: str
    key: str | None = None
    _read: str = field(default="", repr=False, compare=False)
    _language: str = field(default="en", repr=False, compare=False)

    @property
    def relation(self) -> Rel | None:
        """The entry in SymPy, unevaluated, or None if it couldn't be read.

        >>> check("2^3=6", roll="236111", powers=True).relation.lhs.doit()
        8
        """
        from mathdice_widgets.maths.symbolic import relation_of  # It needs all of SymPy.

        if self.verdict in _UNREAD:
            return None
        if self._read:
            return relation_of(parse(self._read, EVERYTHING))
        return relation_of(parse(self.text))

    def _repr_latex_(self) -> str | None:
        from mathdice_widgets.maths.symbolic import Schoolbook

        if (relation := self.relation) is None:
            return None
        with speaking(self._language):
            times, divide = (_IN_LATEX[local_signs(sign)] for sign in "×÷")
            point = "{,}" if has_decimal_comma() else "."
        printer = Schoolbook(times, None if "/" in self.text else divide, point)
        return f"${printer.doprint(relation)}$"

    def _repr_html_(self) -> str:
        """A notebook typesets what is between the dollar signs, and nothing in a code element."""
        entry = self._repr_latex_() or f"<code>{escape(self.text[:200])}</code>"
        mark = "✓" if self.key else "✗"
        return f"<p>{escape(entry) if entry[0] == '$' else entry} {mark} {escape(self.message)}</p>"


def as_spoken(text: str, rules: Rules) -> str:
    """The text with decimal points, if the current language writes decimals with commas."""
    return as_meant(text, rules.notation, rules.decimals and has_decimal_comma())


def worded(text: str, judgement: Judgement) -> Check:
    key, message = judgement.found.key if judgement.found else None, say(judgement.reason)
    return Check(text, judgement.verdict.value, message, key, judgement.read, spoken_now())


def _rules(preset: object, options: dict[str, object]) -> Rules:
    """Cached, because reading the options takes longer than checking an equation."""
    if isinstance(preset, str) and all(isinstance(value, bool) for value in options.values()):
        return _switched(preset, tuple(options.items()))
    return configure(preset, options)


@lru_cache(maxsize=64)
def _switched(preset: str, switches: tuple[tuple[str, object], ...]) -> Rules:
    return RULEBOOK if preset == "rulebook" and not switches else configure(preset, dict(switches))


def check(
    text: str,
    roll: object,
    *,
    preset: str = "rulebook",
    language: str | None = None,
    **options: object,
) -> Check:
    """Judge one equation on a roll of six dice. The other arguments are as in `EquationDice`.

    >>> check("24÷6=4", roll="722364").verdict
    'correct'
    >>> check("7 + 2 = 9", roll="722364").message
    "That's true, but no 9 was rolled."
    >>> check("-2^2=-4", roll="222446", negatives=True, powers=True).verdict
    'correct'
    """
    try:
        if language is not None:
            with speaking(read_language(language)):
                return check(text, roll, preset=preset, language=None, **options)
        if not isinstance(text, str):
            raise bad_option("text", text, 'an equation in quotes, such as "4+2=6"')
        rules = _rules(preset, options)
        return worded(text, judge(as_spoken(text, rules), read_roll(roll), rules))
    except Refusal as refusal:
        raise MathDiceError(say(refusal.reason)) from None
