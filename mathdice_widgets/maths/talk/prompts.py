"""How a teacher writes a prompt: "talk: 38 + 25", "true or false: 3/4 > 2/3" or "make 24"."""

import re
from typing import Literal, NamedTuple

from mathdice_widgets.maths.equations.notation import Calculation, is_lone, numbers_in
from mathdice_widgets.maths.questions import OF, Exact, Question, read_question, simplest
from mathdice_widgets.maths.talk.lines import Line, numeral_of, read_line, worth
from mathdice_widgets.reasons import Refusal

Ask = Literal["ways", "true_or_false", "make"]

_LEADS: dict[Ask, str] = {
    "ways": "number talk|talk|ways|rechenwege?|caminos|chemins",
    "true_or_false": "true or false|wahr oder falsch|verdadero o falso|vrai ou faux",
    "make": "make|erreiche|forma|fabrique",
}
_LED = {
    ask: re.compile(rf"\s*¿?(?:{leads})\b\s*[:?,]?\s*([-−(.\d¼-¾⅐-⅞].*)", re.IGNORECASE)
    for ask, leads in _LEADS.items()
}
_MANY_WAYS = re.compile(r"\s+in as many ways as you can", re.IGNORECASE)
_A_WORD = re.compile(r"(?!(?:of|de|von)\b)\b[^\W\d_]{2,}", re.IGNORECASE)


class Prompt(NamedTuple):
    ask: Ask
    calculation: str
    """For "make" it is the number to make, and for "true_or_false" the statement."""

    @property
    def line(self) -> Line:
        return read_line(self.calculation)

    @property
    def question(self) -> Question | None:
        """What a number talk is about, if that is two numbers and a sign."""
        found = read_question(self.calculation) if self.ask == "ways" else None
        return found if found and found.sign in ("+", "-", "*", "/", OF) else None

    @property
    def shown(self) -> str:
        return self.question.shown() if self.question else self.line.shown

    @property
    def value(self) -> Exact:
        return worth(self.line.sides[0])

    def written(self, value: Exact) -> str:
        """A value as a decimal, unless the prompt is about fractions."""
        return simplest(value, decimal=not self.has_fractions).shown

    @property
    def has_fractions(self) -> bool:
        if self.question:
            return self.question.numbers == "fractions"
        numbers = (one for side in self.line.sides for one in numbers_in(side))
        return any(numeral_of(one).is_fraction for one in numbers)

    @property
    def keys(self) -> str:
        """The keys besides digits. / is a fraction's bar, and → starts the next step."""
        if self.ask == "true_or_false":
            return ""
        line, question = self.line, self.question
        kind = question.numbers if question else ""
        uneven = self.value.denominator > 1 and not self.has_fractions
        largest = max(abs(self.value), *(worth(one) for one in numbers_in(line.sides[0])))
        only_adds = question.sign in "+-" if question else is_lone(line.sides[0])
        first_years = only_adds and largest <= (20 if question else 10)
        simple = first_years and not (uneven or self.has_fractions or any(line.notation))
        return (
            ("+-" if simple else "+-*÷()")
            + "." * (line.notation.decimals or uneven or kind == "percent")
            + "/ " * self.has_fractions
            + "%" * (kind == "percent")
            + "^" * line.notation.powers
            + "=→" * (self.ask == "ways")
        )


def read_prompt(text: str) -> Prompt | None:
    """None for a text that isn't a prompt. One that can't be asked raises a `Refusal`.

    >>> read_prompt("Make 24"), read_prompt("Make 3 rows of 4. How many?")
    (Prompt(ask='make', calculation='24'), None)
    """
    for ask, led in _LED.items():
        if found := led.fullmatch(_MANY_WAYS.sub("", text).strip()):
            calculation = found[1].rstrip(" .?!")
            return None if _A_WORD.search(calculation) else checked(Prompt(ask, calculation))
    return None


def checked(prompt: Prompt) -> Prompt:
    if prompt.ask == "ways":
        prompt = prompt._replace(calculation=prompt.calculation.rstrip(" ="))
    line = prompt.line
    for side in line.sides:
        worth(side)
    if prompt.ask == "true_or_false":
        fits = len(line.sides) == 2
    elif prompt.ask == "make":
        fits = not line.relations and is_lone(line.sides[0])
    else:
        fits = not line.relations and bool(
            prompt.question or isinstance(line.sides[0], Calculation)
        )
    if not fits:
        raise Refusal(f"prompt_{prompt.ask}")
    return prompt
