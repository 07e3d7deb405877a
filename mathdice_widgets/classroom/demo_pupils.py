"""The made-up children of the demo class, and how each of them answers."""

from random import Random
from typing import NamedTuple

from mathdice_widgets.maths.questions import Exact, Question
from mathdice_widgets.storage.levels import OwnLevel

WEEKS = 6
ADDING, FIRST_TABLES, LATER_TABLES = "add:20", "times:3,4,8", "times:6,7,9"


class Pupil(NamedTuple):
    level: OwnLevel
    seconds: float
    """For a fact that they know, in the first week."""
    slips: float = 0.05
    weak_table: int = 0
    weak_until: int = WEEKS
    counts_up: bool = False
    """Their weak table is right, but slow."""
    loses_carries: bool = False
    left_to_right: bool = False
    joins: int = 0


PUPILS = {
    "Amara": Pupil(OwnLevel(LATER_TABLES), 2.4),
    "Bruno": Pupil(OwnLevel(LATER_TABLES), 3, weak_table=7),
    "Chloé": Pupil(OwnLevel(LATER_TABLES, language="fr"), 2.8, weak_table=7, counts_up=True),
    "Dev": Pupil(OwnLevel(ADDING, more_time=True, pictures=True), 7, slips=0.55),
    "Elif": Pupil(OwnLevel(LATER_TABLES), 2.6, left_to_right=True),
    "Finn": Pupil(OwnLevel(FIRST_TABLES), 3.4, weak_table=8, weak_until=3),
    "Grace": Pupil(OwnLevel(FIRST_TABLES), 2.5),
    "Hugo": Pupil(OwnLevel(ADDING, aloud=True), 5, loses_carries=True),
    "Imani": Pupil(OwnLevel(FIRST_TABLES), 3, joins=WEEKS - 1),
    "Jonas": Pupil(OwnLevel(ADDING, pictures=True), 5.5, loses_carries=True),
    "Keiko": Pupil(OwnLevel(FIRST_TABLES), 3.2, left_to_right=True),
    "Luca": Pupil(OwnLevel(ADDING), 4),
}


def slips(pupil: Pupil, week: int, random: Random) -> bool:
    """Everybody grows a little surer."""
    return random.random() < pupil.slips * (1 - week / 20)


def answer(pupil: Pupil, fact: Question, week: int, random: Random) -> tuple[Exact, float]:
    """What they say, and after how many seconds."""
    seconds = pupil.seconds * (1 - week / 14) * random.lognormvariate(0, 0.25)
    weak = fact.sign == "*" and pupil.weak_table in (fact.a, fact.b) and week < pupil.weak_until
    if weak:
        seconds *= 3
    carries = fact.sign == "+" and fact.a % 10 + fact.b % 10 >= 10 and max(fact.a, fact.b) > 10
    if carries and pupil.loses_carries and random.random() < 0.7:
        return fact.answer - 10, seconds
    if slips(pupil, week, random) or (weak and not pupil.counts_up and random.random() < 0.55):
        out = random.choice((fact.a, fact.b) if fact.sign == "*" else (1, 1, 2))
        wrong = fact.answer + random.choice((-1, 1)) * max(out, 1)
        return max(wrong, -wrong), seconds
    return fact.answer, seconds


def false_equations(pupil: Pupil, random: Random) -> list[str]:
    a, b, c = random.sample(range(2, 8), 3)
    return [f"{a}+{b}*{c}={(a + b) * c}"] if pupil.left_to_right else []
