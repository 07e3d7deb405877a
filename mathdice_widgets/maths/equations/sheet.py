"""One player's work on one roll, in a game or on a pad that stands alone."""

import re

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.maths.equations.mending import Mend, asked_by, mend_of, picture_for
from mathdice_widgets.maths.equations.notation import EVERYTHING, is_number, numbers_in, printed
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.rules import Found
from mathdice_widgets.maths.equations.verdicts import Judgement
from mathdice_widgets.maths.questions import GAP, Question
from mathdice_widgets.maths.steps import Walk
from mathdice_widgets.reasons import Feedback, Reason, Refusal


class EquationHint(Struct, frozen=True, omit_defaults=True):
    """An equation that the player lacks, and how much of it they have been told."""

    key: str
    step: int
    blank: int = -1
    """Which number to ask for, if not the answer or the last."""

    @property
    def dice(self) -> str:
        equation = parse(self.key, EVERYTHING)
        sides = (side for side in (equation.left, equation.right) if side is not equation.answer)
        return "".join(number.dice for side in sides for number in numbers_in(side))

    @property
    def mend(self) -> Mend | None:
        """The steps that it can go on into, once it has come to its puzzle."""
        question = asked_by(blanked(self.key, self.blank)) if self.step > 1 else None
        return question and Mend(question, (self.key,))

    @property
    def reason(self) -> Reason:
        if self.step == 1:
            return Reason("hint_dice", {"dice": ", ".join(self.dice)})
        return Reason("hint_blank", {"puzzle": printed(blanked(self.key, self.blank))})


def blanked(key: str, number: int = -1) -> str:
    """An equation with a box in place of one of its numbers, or of its < or >."""
    equation = parse(key, EVERYTHING)
    if equation.relation != "=":
        # A missing number would have many solutions, among them some that the player has.
        return key.replace(equation.relation, f" {GAP} ")
    start, end = list(re.finditer(r"\d+", key))[number].span()
    if equation.answer and number == -1:
        start, end = equation.answer.span
    return key[:start] + GAP + key[end:]


class Sheet(Struct, frozen=True):
    written: tuple[Found, ...] = ()
    hint: EquationHint | None = None
    values: Reason | None = None
    """What the sides of the last entry make, if it was false."""
    helped: bool = False
    """Whether a hint, steps or those values were shown since the last correct entry."""
    missed: tuple[str, ...] = ()
    """The entries that have been false."""
    told: tuple[str, ...] = ()
    """The entries whose values were shown to the child, as after missing a last step."""
    chances: tuple[str, ...] = ()
    """The entries, true or false, that have each used up a chance of a bonus."""
    stuck_on: str | EquationHint | None = None
    """What Show me is about: the last false entry or hint since a correct entry."""
    mended: tuple[str, ...] = ()
    """The equations that steps have just led to. The child has yet to enter one."""
    taught: tuple[str, ...] = ()
    """All that the child has worked out in steps."""
    to_practise: Question | None = None
    """The question of the last steps, until a hint has offered one like it."""

    @property
    def mend(self) -> Mend | None:
        if isinstance(self.stuck_on, EquationHint):
            return self.stuck_on.mend
        return mend_of(self.stuck_on) if self.stuck_on else None

    @property
    def to_teach(self) -> Question | None:
        return self.mend.question if self.mend else None

    def opened_by(self, judgement: Judgement) -> Question | None:
        """The question whose steps this entry opens, if it is a second miss at one calculation."""
        again = judgement.missed and self.is_retry(judgement)
        return self.after_entry(judgement).to_teach if again else None

    def after_steps(self, walk: Walk | None) -> "Sheet":
        """After any move in the steps, which may have outlasted their roll."""
        if not (walk and (mend := self.mend)) or mend.question != walk.question:
            return self
        question, sheet = walk.question, replace(self, helped=True)
        found = (*mend.corrected, f"{question}={question.answer}")
        if walk.told:
            sheet = replace(sheet, told=self.told + found)
        elif walk.finished:
            sheet = replace(sheet, taught=self.taught + found)
        if not walk.finished:
            return sheet
        return replace(sheet, stuck_on=None, mended=mend.corrected, to_practise=question)

    def after_entry(self, judgement: Judgement) -> "Sheet":
        found = judgement.found
        chances = (
            self.chances + (found.key if found else judgement.missed,) * judgement.takes_a_chance
        )
        if found:
            written = (*self.written, found)
            sheet = replace(self, written=written, chances=chances, mended=(), stuck_on=None)
            return replace(sheet, values=None, helped=False)
        hint = self.stuck_on if isinstance(self.stuck_on, EquationHint) else None
        return replace(
            self,
            values=judgement.values,
            stuck_on=judgement.missed or hint,
            mended=(),
            chances=chances,
            missed=(*self.missed, judgement.missed) if judgement.missed else self.missed,
        )

    def after_hint(self, hint: EquationHint) -> "Sheet":
        return replace(self, hint=hint, helped=True, stuck_on=hint, mended=(), to_practise=None)

    def after_values(self) -> "Sheet":
        return replace(self, helped=True, told=self.told + self.missed[-1:])

    def without(self, key: str) -> "Sheet":
        return replace(
            self,
            written=tuple(found for found in self.written if found.key != key),
            chances=tuple(taken for taken in self.chances if taken != key),
        )

    def asked_values(self) -> Reason:
        if self.values is None:
            raise Refusal("nothing_to_show")
        return self.values

    def is_retry(self, judgement: Judgement) -> bool:
        asked = _questions(judgement.found.key if judgement.found else judgement.missed)
        return any(asked & _questions(earlier) for earlier in self.missed)

    def was_helped_to(self, judgement: Judgement) -> bool:
        hinted = self.hint and judgement.found and self.hint.key == judgement.found.key
        taught = judgement.found and judgement.found.key in self.taught
        return self.helped or bool(hinted or taught)


def _questions(key: str) -> set[str]:
    """What an entry had to work out: its calculations, or else which of two numbers is more."""
    sides = re.split("[=<>]", key)
    return {side for side in sides if not is_number(side)} or {"?".join(sorted(sides))}


def feedback_on(subject: Judgement | EquationHint | Reason) -> Feedback:
    if isinstance(subject, Reason):
        return Feedback("help", subject)
    if isinstance(subject, EquationHint):
        return Feedback("help", subject.reason, subject.dice, subject.mend is not None)
    if subject.found:
        bonus = None if subject.reason.code == "correct" else subject.found.bonus
        return Feedback("yes", subject.reason, bonus=bonus)
    picture = picture_for(subject.missed) if subject.misconception else None
    return Feedback("think", subject.reason, "", subject.values is not None, picture)
