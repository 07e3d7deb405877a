"""Judge what a child enters for a prompt. SymPy's exact rationals decide."""

from functools import lru_cache, reduce
from typing import NamedTuple

from msgspec import Struct

from mathdice_widgets.maths.doubts import as_bars, in_order
from mathdice_widgets.maths.equations.notation import (
    Calculation,
    Expression,
    Notation,
    Number,
    is_lone,
    numbers_in,
)
from mathdice_widgets.maths.equations.sameness import spell
from mathdice_widgets.maths.misconceptions import Diagnosis, diagnose_answer, diagnose_statement
from mathdice_widgets.maths.pictures import Picture
from mathdice_widgets.maths.questions import Exact, Question
from mathdice_widgets.maths.talk.drawing import drawn
from mathdice_widgets.maths.talk.lines import (
    NOWHERE,
    Chain,
    in_digits,
    likeness,
    numeral_of,
    read_line,
    shown,
    size,
    worth,
)
from mathdice_widgets.maths.talk.naming import name_backwards, name_of, terms_of
from mathdice_widgets.maths.talk.prompts import Prompt
from mathdice_widgets.maths.talk.working import (
    Working,
    asked,
    in_steps,
    is_copy,
    joined,
    read_working,
)
from mathdice_widgets.maths.work import Work, work_in, work_on
from mathdice_widgets.reasons import Feedback, Reason, Refusal


class Method(Struct, frozen=True, omit_defaults=True):
    """A way that works. It is stored in logs."""

    key: str
    """What it shares with the ways that are the same."""
    shown: str
    """In our spelling, which has only numbers and signs."""
    strategy: str = ""
    picture: Picture | None = None


class Said(NamedTuple):
    """What became of an entry."""

    feedback: Feedback
    method: Method | None = None
    misconception: str = ""
    correct: bool | None = None
    """None if it shows nothing of what the child knows."""
    entry: str = ""
    work: Work = Work()

    @property
    def picture(self) -> Picture | None:
        found = self.feedback.picture
        return found if isinstance(found, Picture) else None


def _compared(one: Expression, other: Expression) -> str:
    """The sign that fits between them. A quiz with no prompt never loads SymPy."""
    from mathdice_widgets.maths.exact import relation_between

    return relation_between(in_digits(one), in_digits(other))


def _equal(one: Expression, other: Expression) -> bool:
    return _compared(one, other) == "="


@lru_cache(maxsize=1024)
def judge_way(prompt: Prompt, text: str) -> Said:
    """For a number talk, or a number to make."""
    try:
        return _made(prompt, text) if prompt.ask == "make" else _talked(prompt, text)
    except Refusal as refusal:
        return Said(Feedback("help", refusal.reason))


def _talked(prompt: Prompt, text: str) -> Said:
    working, question = read_working(text, prompt), prompt.question
    if working.false:
        return _false_step(prompt, working.false)
    if not working.steps:
        last = working.lines[-1].sides[-1]
        if not _equal(last, asked(prompt)):
            return _false_step(prompt, Chain((asked(prompt), last), "=", prompt.line.notation))
        copied = working.result is None and is_copy(last, prompt)
        raise Refusal("talk_copied" if copied else "talk_only_answer")
    way, asides = _way_in(working, prompt)
    if not (_equal(way, asked(prompt)) or (question and name_backwards(question, way))):
        return Said(_not_there(prompt, way))
    name = name_of(question, way, asides) if question else ""
    spelt = in_steps(working.steps, prompt)
    # With three numbers or more, the order may be the whole idea.
    reordered = not question and likeness(way) == likeness(asked(prompt))
    method = Method(
        f"{name} {spell(way) if reordered else likeness(way)}",
        spelt,
        name,
        drawn(prompt, way, name),
    )
    told = Reason("talk_yes_in_steps", {"steps": spelt}) if working.runs_on else Reason("talk_yes")
    said = Said(Feedback("yes", told), method)
    return _counted(said, prompt, prompt.value) if working.result == prompt.value else said


def _way_in(working: Working, prompt: Prompt) -> tuple[Expression, list[Expression]]:
    """Counting up is the same way whether or not the jumps are added at the end."""
    way, asides = joined(working.steps)
    question = prompt.question
    if asides and working.result == prompt.value == sum(map(worth, (*asides, way))):
        return reduce(lambda a, b: Calculation("+", a, b, NOWHERE), (*asides, way)), []
    if question and len(asides) == 1 and name_backwards(question, asides[0]):
        return (asides[0], []) if worth(way) == prompt.value else (way, asides)
    return way, asides


def _counted(said: Said, prompt: Prompt, given: Exact) -> Said:
    """Only an answer that the child wrote down shows whether they can do the question."""
    question = prompt.question
    entry = f"{prompt.shown} = {prompt.written(given)}"
    work = work_on(question, given) if question else work_in(read_line(entry).statement)
    return said._replace(correct=given == prompt.value, entry=entry, work=work)


def _false_step(prompt: Prompt, line: Chain) -> Said:
    one, other = line.sides[::-1] if is_lone(line.sides[0]) else line.sides
    answers = is_lone(other) and worth(one) == prompt.value
    if is_copy(one, prompt) and not is_lone(other):
        return Said(_not_there(prompt, other))
    if is_copy(one, prompt) and prompt.question:
        found = diagnose_answer(prompt.question, worth(other), shown(other))
    else:
        found = diagnose_statement(line.statement)
    if found and found.picture:
        said = Said(Feedback("think", found.prompt, picture=found.picture), None, found.name)
    elif is_lone(one) or not is_lone(other):
        said = Said(Feedback("think", _both_sides(one, other)))
    else:
        said = Said(Feedback("think", Reason("talk_step", {"step": line.shown, "one": shown(one)})))
    return _counted(said, prompt, worth(other)) if answers and prompt.ask == "ways" else said


def _both_sides(one: Expression, other: Expression) -> Reason:
    code = "ask_same" if is_lone(one) and is_lone(other) else "ask_both_sides"
    return Reason(code, {"one": shown(one), "other": shown(other)})


def _not_there(prompt: Prompt, way: Expression) -> Feedback:
    """It never tells the question's answer."""
    value = worth(way)
    picture = in_order((value, prompt.written(value), "other"), (prompt.value, "?", "asked"))
    told = _not_put_right(prompt.question, way, prompt) if prompt.question else None
    code = "talk_too_much" if value > prompt.value else "talk_too_little"
    details: dict[str, str | int] = {"one": shown(way), "value": prompt.written(value)}
    return Feedback(
        "think", told or Reason(code, details | {"other": prompt.shown}), picture=picture
    )


def _not_put_right(question: Question, way: Expression, prompt: Prompt) -> Reason | None:
    """For a number that was rounded, and then put right the wrong way, wrongly, or not at all."""
    given = {question.left.value, question.right.value}
    numbers = [worth(one) for one in numbers_in(way)]
    if not (len(numbers) in (2, 3) and len(missing := given - set(numbers)) == 1 < len(given)):
        return None
    (changed,) = missing
    near = (
        one for one in numbers[:2] if one not in given and 0 < size(one - changed) <= changed / 4
    )
    if (used := next((one for one in near if one % (1 if changed % 1 else 10) == 0), None)) is None:
        return None
    fix = terms_of(way)[-1]
    if len(numbers) == 3 and worth(way) - 2 * fix == question.value:
        return Reason("talk_wrong_way", {"a": prompt.written(size(fix))})
    return Reason("talk_put_right", {"a": prompt.written(used), "b": prompt.written(changed)})


def _made(prompt: Prompt, text: str) -> Said:
    if not (bare := text.strip(" =")):
        raise Refusal("talk_empty")
    line = read_line(bare, lambda top, bottom: prompt.has_fractions or top < bottom)
    target, ways = asked(prompt), [side for side in line.sides if not is_lone(side)]
    if set(line.relations) - {"="}:
        raise Refusal("talk_only_equals")
    if not ways:
        raise Refusal("talk_only_target" if _equal(line.sides[0], target) else "talk_empty")
    way = ways[0]
    if other := next((side for side in line.sides if not _equal(side, way)), None):
        claim = Chain((way, other), "=", line.notation)
        said = _false_step(prompt, claim)
    else:
        claim = Chain((way, target), "=", Notation(*map(max, line.notation, prompt.line.notation)))
        said = _made_or_missed(prompt, claim)
    # Anybody can add 0 or multiply by 1, and a way that is true but misses the number is no slip.
    easy = any(spell(one) in ("0", "1", spell(target)) for one in numbers_in(way))
    if easy if said.method else not (other or said.misconception):
        return said
    return said._replace(
        correct=bool(said.method), entry=claim.shown, work=work_in(claim.statement)
    )


def _made_or_missed(prompt: Prompt, claim: Chain) -> Said:
    way, target = claim.sides
    if _equal(way, target):
        method = Method(likeness(way), shown(way), picture=drawn(prompt, way, ""))
        return Said(Feedback("yes", Reason("talk_made")), method)
    if (found := diagnose_statement(claim.statement)) and found.picture:
        return Said(Feedback("think", found.prompt, picture=found.picture), None, found.name)
    value = prompt.written(worth(way))
    told = Reason("talk_make_more", {"one": shown(way), "value": value, "other": prompt.shown})
    return Said(Feedback("think", told))


class Key(NamedTuple):
    """What to teach about a statement. Its `OwnQuestion` says whether it is true."""

    told: Reason
    """What each side makes."""
    picture: Picture
    diagnosis: Diagnosis | None
    """What a child may be thinking who gives the other answer."""

    @property
    def doubt(self) -> Diagnosis:
        """What to show those children: their misconception's picture, or else the two sides."""
        found = self.diagnosis
        return (
            found if found and found.picture else Diagnosis("", self.told, self.picture, self.told)
        )


@lru_cache(maxsize=256)
def key_of(prompt: Prompt) -> Key:
    """
    >>> key_of(Prompt("true_or_false", "8 + 4 = 12 + 5")).diagnosis.name
    'answer_next'
    """
    line = prompt.line
    relation = _compared(*line.sides)
    holds = relation == line.relations
    rivals = [line.relations] if not holds else {"<": ">=", ">": "<=", "=": "<>"}[relation]
    believed = (line._replace(relations=rival).statement for rival in rivals)
    found = next(filter(None, map(diagnose_statement, believed)), None)
    return Key(_sides_told(prompt, relation), _sides_drawn(prompt), found)


def _sides_told(prompt: Prompt, relation: str) -> Reason:
    one, other = sorted(prompt.line.sides, key=is_lone)
    names: dict[str, str | int] = {"one": shown(one), "other": shown(other)}
    if is_lone(one):
        return Reason({"=": "is_equal", "<": "is_less", ">": "is_more"}[relation], names)
    names |= {"one_value": prompt.written(worth(one)), "other_value": prompt.written(worth(other))}
    return Reason("one_side_makes" if is_lone(other) else "both_sides_make", names)


def _sides_drawn(prompt: Prompt) -> Picture:
    one, other = prompt.line.sides
    numbers = [numeral_of(side) for side in (one, other) if isinstance(side, Number)]
    if len(numbers) == 2 and prompt.has_fractions and (bars := as_bars(*numbers)):
        return bars
    values = [worth(one), worth(other)]
    labels = [
        shown(side) if is_lone(side) else prompt.written(worth(side)) for side in (one, other)
    ]
    return in_order((values[0], labels[0], "one"), (values[1], labels[1], "other"))
