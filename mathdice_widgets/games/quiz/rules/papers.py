"""The questions of a check and of the tables check, which are the same on a screen and in print.

A hand-in is replayed, so this uses only `random.random()`, which is the same in every Python.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from mathdice_widgets.engine.protocol import pick, shuffled
from mathdice_widgets.games.quiz.rules.settings import Settings
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import Topic, read_topic
from mathdice_widgets.maths.topics.kinds import Content, SampledKind
from mathdice_widgets.maths.topics.offers import MAIN_WORK, STARTING_AGE

QUESTIONS = 25
WITH_WORKING = 10
TO_DISCUSS = 6
_SAMPLES_EACH = 6

SECONDS, PAUSE_SECONDS = 6, 3
PRACTICE = (Question(1, "*", 4), Question(1, "*", 10), Question(1, "*", 7))
"""They are from the one table that the tables check leaves out, and so give nothing away."""
LIMITS = {
    **dict.fromkeys((2, 10), (0, 2)),
    **dict.fromkeys((3, 4, 5, 11), (1, 3)),
    **dict.fromkeys((6, 7, 8, 9, 12), (2, 4)),
}
"""The fewest and the most questions from each table, which is named by the first number."""
FIRST_TABLES, FROM_FIRST_TABLES = (2, 5, 10), (3, 7)


def chance_label(seat: int) -> str:
    return f"paper {seat}"


def paper(settings: Settings, seed: object) -> list[Question]:
    """The paper to print. It is the one that the first seat gets in a game with this seed."""
    return deal(settings, Random(f"{seed}/{chance_label(0)}"))


def deal(settings: Settings, random: Random) -> list[Question]:
    if settings.kind == "mtc":
        return _tables_check(random)
    return _check(checked_topic(settings), length(settings), random)


def checked_topic(settings: Settings) -> Topic:
    if settings.topic:
        return read_topic(settings.topic)
    main_work = MAIN_WORK[min(settings.years - STARTING_AGE, len(MAIN_WORK) - 1)]
    asked = (one for one in main_work if Content.EQUATIONS not in read_topic(one).contents)
    return read_topic(" ".join(asked))


def length(settings: Settings) -> int:
    """How many questions a paper has. By default there are fewer where they take longer."""
    if settings.kind == "mtc":
        return QUESTIONS
    if own := settings.own_questions:
        return min(settings.questions or len(own), len(own))
    if settings.pace == "teacher":
        return settings.questions or TO_DISCUSS
    written = any(kind.written for kind in checked_topic(settings).kinds)
    return settings.questions or (WITH_WORKING if written else QUESTIONS)


def _check(topic: Topic, count: int, random: Random) -> list[Question]:
    """Stages share the questions evenly. Each gives one from each band of its own, small to large.

    Only the choice within a band is left to chance, so every paper is as hard as the next.
    """
    stages = [(kind, value) for kind, values in topic.parts for value in values]
    shares = Counter((2 * number + 1) * len(stages) // (2 * count) for number in range(count))
    asked: list[Question] = []
    for place, share in shares.items():
        kind, value = stages[place]
        if isinstance(kind, SampledKind):
            pool = [kind.sample(value, random) for _ in range(_SAMPLES_EACH * share)]
        else:
            pool = list(kind.questions_in(topic, (value,))) or list(topic.questions)
        pool = sorted(dict.fromkeys(pool), key=_size)
        for band in range(share):
            first, last = (len(pool) * edge // share for edge in (band, band + 1))
            asked.append(pick(random, _unasked(pool[first : max(last, first + 1)], pool, asked)))
    return shuffled(random, asked)


def _size(question: Question) -> tuple[object, ...]:
    smaller, larger = sorted((abs(question.a), abs(question.b)))
    return question.sign, question.gap, smaller, larger


def _unasked(
    band: Sequence[Question], pool: Sequence[Question], asked: Sequence[Question]
) -> Sequence[Question]:
    """A question is turned round, or repeated, only when its stage has nothing else to give."""
    keys = {one.key for one in asked}
    return (
        [one for one in band if one.key not in keys]
        or [one for one in pool if one.key not in keys]
        or [one for one in band if one not in asked]
        or [one for one in pool if one not in asked]
        or band
    )


def _tables_check(random: Random) -> list[Question]:
    while True:
        tables = [table for table, (fewest, _) in LIMITS.items() for _ in range(fewest)]
        spare = [table for table, (fewest, most) in LIMITS.items() for _ in range(most - fewest)]
        tables += shuffled(random, spare)[: QUESTIONS - len(tables)]
        asked: dict[str, Question] = {}
        for table in shuffled(random, tables):
            free = (Question(table, "*", other) for other in LIMITS)
            question = pick(random, [one for one in free if one.key not in asked] or PRACTICE)
            asked[question.key] = question
        questions = list(asked.values())
        if _is_within([one.a for one in questions], 0) and _is_within(
            [one.b for one in questions], 1
        ):
            return shuffled(random, questions)


def _is_within(numbers: Sequence[int], give: int) -> bool:
    counts = Counter(numbers)
    limited = [(counts[table], limits) for table, limits in LIMITS.items()]
    whole = sum(count for count, _ in limited) == QUESTIONS
    limited.append((sum(counts[table] for table in FIRST_TABLES), FROM_FIRST_TABLES))
    return whole and all(fewest - give <= count <= most + give for count, (fewest, most) in limited)
