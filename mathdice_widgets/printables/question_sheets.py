"""A plain worksheet: a topic's questions, and their answer key."""

from collections.abc import Hashable
from itertools import chain, zip_longest
from random import Random

from mathdice_widgets.engine.protocol import shuffled
from mathdice_widgets.maths.questions import GAP, Question
from mathdice_widgets.maths.topics import Topic, topic_title
from mathdice_widgets.printables.rendering import render
from mathdice_widgets.printables.words import PAPER_WORDS

QUESTIONS = 20


def about(subject: str, seed: object) -> str:
    """The line under a worksheet's heading. Its number lets a teacher print it again."""
    number = PAPER_WORDS["sheet_number"].format(seed=seed)
    return f"{subject}, {number}"


def question_sheet(title: str, topic: Topic, seed: object) -> str:
    lines = [(*one.shown(GAP).split(GAP), one.solution) for one in sheet_questions(topic, seed)]
    return render("questions", title, about=about(topic_title(str(topic)), seed), lines=lines)


def sheet_questions(topic: Topic, seed: object) -> list[Question]:
    """Each sort of question has its turn, and none is asked twice, even the other way round."""
    random = Random(f"worksheet {seed}/{topic}")
    strands: dict[Hashable, dict[str, Question]] = {}
    for one in shuffled(random, [*topic.questions, *topic.sample(random, 2 * QUESTIONS)]):
        strands.setdefault(topic.strand(one), {}).setdefault(one.key, one)
    in_turn = chain.from_iterable(zip_longest(*(strand.values() for strand in strands.values())))
    return list(filter(None, in_turn))[:QUESTIONS]
