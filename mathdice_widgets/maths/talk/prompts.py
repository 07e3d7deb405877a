"""A prompt's maths, and the keys that a child needs to answer it."""

from typing import NamedTuple

from mathdice_widgets.maths.equations.notation import Calculation, is_lone, numbers_in
from mathdice_widgets.maths.own_questions import Ask, OwnQuestion
from mathdice_widgets.maths.questions import OF, Exact, Question, read_question, simplest
from mathdice_widgets.maths.talk.lines import Chain, numeral_of, read_line, size, worth
from mathdice_widgets.reasons import Refusal


class Prompt(NamedTuple):
    ask: Ask
    calculation: str
    """For "make" it is the number to make, and for "true_or_false" the statement."""

    @classmethod
    def of(cls, own: OwnQuestion) -> "Prompt":
        return cls(own.ask, own.calculation)

    @property
    def line(self) -> Chain:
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
        line, question = self.line, self.question
        kind = question.numbers if question else ""
        uneven = self.value.denominator > 1 and not self.has_fractions
        largest = max(size(self.value), *(worth(one) for one in numbers_in(line.sides[0])))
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


def checked(own: OwnQuestion) -> OwnQuestion:
    """Refuse a number talk, or a number to make, that no child could answer with a calculation."""
    if own.ask not in ("ways", "make"):
        return own
    prompt = Prompt.of(own)
    try:
        (side,) = prompt.line.sides
        fits = is_lone(side) if own.ask == "make" else isinstance(side, Calculation)
    except (Refusal, ValueError):
        fits = False
    if not fits:
        raise Refusal("prompt_make" if own.ask == "make" else "prompt_ways")
    return own
