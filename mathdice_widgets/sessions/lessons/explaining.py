"""A question's answer, topic and strategies as data, for `explain` and `mathdice explain`."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from mathdice_widgets.locales import has_decimal_comma, local_signs, say
from mathdice_widgets.locales.catalogues import language as spoken_now
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.maths import steps
from mathdice_widgets.maths.amounts import with_plain_amounts, without_money
from mathdice_widgets.maths.entries import STROKE_BETWEEN_FRACTIONS, read_statement
from mathdice_widgets.maths.equations.notation import RAISED, is_lone, plain_with_bars
from mathdice_widgets.maths.equations.statements import in_pairs
from mathdice_widgets.maths.questions import LONGEST_QUESTION, Question, read_question, simplest
from mathdice_widgets.maths.strategies import Way, offers
from mathdice_widgets.maths.topics import topic_title
from mathdice_widgets.maths.topics.curriculum import topic_of
from mathdice_widgets.reasons import Reason, Refusal, excerpt
from mathdice_widgets.storage.language import in_language

_ENDING = re.compile(r" ?= ?[?□_]*$")
_GAP = re.compile(r"_+")
_TOTAL_FIRST = re.compile(r"^([^=?]+?) ?= ?([^=]*\?[^=]*)$")
_START_MISSING = re.compile(r"^\? ?([-−–÷/:]) ?([^=?]+?) ?= ?([^=?]+)$")
_POWER_OF_TEN = re.compile(rf"(?<![\d.,/^])10(?:\^(\d)|([{RAISED[:10]}]))(?![\d.,/^{RAISED}])")
_ODD_PERCENT = re.compile(r"^([\d./ ½⅓⅔¼¾]+?) ?% ?(?:of|[x×*·]) ?([^-+−–]+)$")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
_FRACTION = re.compile(r"(\d+)/(\d+)")
_IN_LATEX = str.maketrans({"×": r"\times", "·": r"\cdot", "÷": r"\div", "−": "-", ",": "{,}"})


class Explained(dict[str, Any]):
    """The dict that `mathdice explain --json` prints. It can also lay itself out to be read."""

    def __init__(
        self,
        text: str,
        answer: str,
        question: Question | None = None,
        pairs: Sequence[dict[str, str]] = (),
    ) -> None:
        """A calculation that is no one `question` has its steps in `pairs`."""
        strategies = (
            [
                {"name": strategy.name, "steps": list(_steps_of(way, question))}
                for strategy, _, way in offers(question)
            ]
            if question
            else [{"name": "in_order", "steps": list(pairs)}] * bool(pairs)
        )
        topic = question and topic_of(question)
        super().__init__(question=text, answer=answer, topic=topic, strategies=strategies)
        self._language = spoken_now()
        self._solved = (
            question.shown(question.solution) if question else f"{_ENDING.sub('', text)} = {answer}"
        )

    def _parts(self) -> tuple[str, str, dict[str, list[tuple[str, str]]]]:
        """Its heading, its topic's title, and each strategy's sentences and equations by title."""
        with speaking(self._language):
            ways = {
                say(Reason(f"strategy_{one['name']}")): [
                    (step["say"], local_signs(step["equation"])) for step in one["steps"]
                ]
                for one in self["strategies"]
            }
            heading = local_signs(self._solved.replace("⁄", "/"))
            return heading, topic_title(self["topic"] or ""), ways

    def as_text(self) -> str:
        heading, topic, ways = self._parts()
        lines = [heading, *([f"{topic} [{self['topic']}]"] if topic else [])]
        for title, rows in ways.items():
            width = max(len(equation) for _, equation in rows)
            lines += ["", f"  {title}", *(f"    {line:{width}}   {said}" for said, line in rows)]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        """A notebook typesets what is between the dollar signs."""
        heading, topic, ways = self._parts()
        parts = [f"<p><strong>{escape(heading)}</strong><br>{escape(topic)}</p>"]
        for title, rows in ways.items():
            items = (
                f"<li>{escape(said)} &emsp; {escape(_latex(line))}</li>" for said, line in rows
            )
            parts.append(f"<p><strong>{escape(title)}</strong></p><ol>{''.join(items)}</ol>")
        return "".join(parts)


def _steps_of(way: Way, question: Question) -> Iterator[dict[str, str]]:
    for count, step in enumerate(way.steps, 1):
        equation = steps.equation(step, question, last=count == len(way.steps))
        yield {"say": say(step.say), "equation": equation}


def _steps_in(pairs: Sequence[Question], decimals: bool) -> Iterator[dict[str, str]]:
    for count, pair in enumerate(pairs):
        line = pair.shown(simplest(pair.value, decimals).shown).replace("⁄", "/")
        said = Reason("step_order_next" if count else "step_order_first")
        yield {"say": say(said), "equation": line}


def _in_two_numbers(text: str) -> Question | None:
    """Also what textbooks write another way: 13 = 8 + ?, ? − 4 = 6 and 3.6 × 10³."""
    text = _TOTAL_FIRST.sub(r"\2 = \1", text.replace("□", "?"))
    if start := _START_MISSING.match(text):
        text = f"{start[3]} {'+' if start[1] in '-−–' else '×'} {start[2]}"
    return read_question(
        _POWER_OF_TEN.sub(lambda ten: "1" + "0" * int(ten[1] or RAISED.index(ten[2])), text)
    )


def _latex(equation: str) -> str:
    return "$" + _FRACTION.sub(r"\\frac{\1}{\2}", equation).translate(_IN_LATEX) + "$"


def explained(text: object) -> Explained:
    """In the current language. It raises a `Refusal` for anything that isn't a calculation."""
    unreadable = Refusal("not_a_question", value=excerpt(text))
    if not isinstance(text, str) or len(text.strip()) > LONGEST_QUESTION:
        raise unreadable
    text = " ".join(text.replace("\ufeff", "").split())
    tidy = STROKE_BETWEEN_FRACTIONS.sub(" ÷ ", _GAP.sub("?", _ENDING.sub("", without_money(text))))
    tidy = _DECIMAL_COMMA.sub(".", tidy) if has_decimal_comma() else tidy
    if question := _in_two_numbers(tidy):
        return Explained(text, steps.exact(question), question)
    tidy = _ODD_PERCENT.sub(r"(\1) ÷ 100 × (\2)", tidy)
    try:
        longer = read_statement(f"{plain_with_bars(with_plain_amounts(tidy))}=0")
    except ZeroDivisionError:
        raise Refusal("no_value", value=excerpt(text)) from None
    except Refusal:
        raise unreadable from None
    if len(longer.sides) > 2 or is_lone(longer.sides[0]):
        raise unreadable
    decimals = longer.notation.decimals
    pairs = list(_steps_in(in_pairs(longer.sides[0], decimals) or (), decimals))
    return Explained(text, str(simplest(longer.values[0], decimals)), pairs=pairs)


def explain(question: str, *, language: str | None = None) -> Explained:
    """A question's exact answer, its topic, and the steps of each strategy that suits it.

    >>> found = explain("8 + 5")
    >>> found["answer"], [step["equation"] for step in found["strategies"][0]["steps"]]
    ('13', ['8 + 2 = 10', '10 + 3 = 13'])
    """
    with in_language(language):
        return explained(question)
