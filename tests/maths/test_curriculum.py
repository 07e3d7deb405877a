"""What must hold of every stage, and of the order in which the stages are taught."""

import re
from random import Random

import pytest

from mathdice_widgets.classroom.homework.codes import make_challenge, read_challenge
from mathdice_widgets.classroom.levels import own_topic
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.engine.simulation import Simulation
from mathdice_widgets.maths.answers import Mark, keys_for, mark
from mathdice_widgets.maths.equations.notation import plain
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.strategies import offers
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.curriculum import (
    every_rung,
    rungs_in,
    rungs_of,
    topic_of,
)
from mathdice_widgets.maths.topics.kinds import STRAND_WORDS, Strand
from mathdice_widgets.maths.topics.shapes import exchanges

SHAPED = [rung for rung in every_rung() if rung.stage.shapes]
KINDS = list(dict.fromkeys(rung.kind for rung in SHAPED))
every_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
NARROWEST = {
    "1 + 6": "first_adding:1",
    "5 - 3": "first_subtracting:2",
    "8 + 5": "add:20",
    "7 + 7": "doubles:1",
    "0 + 0": "add_mentally:1",
    "38 + 25": "carry:100",
    "300 + ? = 346": "place_value:3",
    "4 + 346": "add_mentally:8",
    "999,999 + 999,999": "column_addition:7",
    "9 - 9": "subtract_mentally:1",
    "403 - 175": "column_subtraction:5",
    "5000 - 1374": "column_subtraction:7",
    "7 × 8": "times:8",
    "12 × 12": "multiply_mentally:2",
    "0 ÷ 7": "divide_mentally:1",
    "26 × 2347": "long_multiplication:4",
    "29 ÷ 4": "divide_mentally:4",
    "612 ÷ 6": "short_division:5",
    "3 ÷ 8": "divide_fractions:1",
    "47 ÷ 100": "scale_decimals:1",
    "23/100 + 45/100": "add_fractions:1",
    "2/3 + 1/4": "add_fractions:6",
    "9 1/2 + 8 1/2": "add_fractions:4",
    "1/3 ÷ 7/9": "divide_fractions:4",
    "5.61 + 23": "add_decimals:4",
    "0.41 × 0.31": "multiply_decimals:4",
    "25% of 80": "percentages:1",
    "1 ÷ 0.3": None,
    "1/4 - 1/2": None,
    "123456789 × 987654321": None,
}


def dealt(rung, count=15):
    """Its example, its usual questions, and some from each shape, however rare."""
    random = Random(rung.topic)
    rare = [shape.deal(random) for shape in rung.stage.shapes for _ in range(4)]
    return [read_question(rung.stage.example), *read_topic(rung.topic).sample(random, count), *rare]


def test_each_stage_follows_stages_that_exist_and_are_no_older():
    order = every_rung()
    for place, rung in enumerate(order):
        named = sum(len(values) for _, values in read_topic(rung.stage.after).parts)
        assert len(rung.before) == named, rung.topic
        assert all(one in order[:place] and one.age <= rung.age for one in rung.before), rung.topic
        assert re.fullmatch(r"[1-6][NCFR]\d+|EYFS|KS3", rung.stage.england), rung.topic
        assert rung.strand in STRAND_WORDS


@pytest.mark.parametrize("strand", Strand)
def test_a_strand_rises_a_year_at_a_time(strand):
    ages = [rung.age for rung in rungs_of(strand)]
    assert ages == sorted(ages)
    assert set(ages) == set(range(ages[0], ages[-1] + 1)) <= set(range(4, 12))


@every_kind
def test_all_that_is_dealt_can_be_typed_is_taught_and_has_a_topic(kind):
    for rung in rungs_in(kind.name):
        for question in dealt(rung):
            typed = plain(question.solution).replace("⁄", "/").replace(" r ", "r")
            assert set(typed) <= set("0123456789" + keys_for(question)), str(question)
            assert mark(typed, question) is Mark.CORRECT, str(question)
            assert read_question(question.shown()) == question
            assert rung.holds(question)
            assert read_topic(topic_of(question)).holds(question)
            assert offers(question), str(question)


@every_kind
def test_each_stage_plays_in_klashe_goes_home_and_can_be_a_level(kind):
    klashe = stored_as("klashe")
    for rung in rungs_in(kind.name):
        settings = klashe.rules.configure("grade1", {"topic": rung.topic}, ())
        code = make_challenge("klashe", settings, 1).code
        assert read_challenge(code).options["topic"] == own_topic(klashe, rung.topic) == rung.topic
    [played] = Simulation("klashe", 2, 1, 1, kind.name)
    assert all(any(map(rung.holds, played.questions)) for rung in rungs_in(kind.name))


@pytest.mark.parametrize("text", NARROWEST)
def test_a_question_has_the_narrowest_topic(text):
    assert topic_of(read_question(text)) == NARROWEST[text]


def test_calculations_such_as_textbooks_set_have_topics():
    random = Random(1)

    def whole(most_digits):
        return str(random.randrange(10 ** random.randint(1, most_digits)))

    def fraction():
        bottom = random.choice([*range(2, 21), 50, 100])
        top = random.randint(1, 2 * bottom)
        mixed = f"{random.randint(1, 30)} " if top < bottom and random.random() < 0.5 else ""
        return f"{mixed}{top}/{bottom}"

    def decimal():
        places = random.randint(1, 3)
        return f"{whole(2)}.{random.randrange(1, 10**places):0{places}}"

    texts = []
    for _ in range(150):
        texts += [f"{whole(6)} {sign} {whole(6)}" for sign in "+-"]
        texts += [f"{whole(4)} × {whole(3)}", f"{whole(5)} ÷ {whole(2)}"]
        for make, signs in ((fraction, "+-×÷"), (decimal, "+-×")):
            pair = random.sample([make(), make(), whole(2)], 2)
            texts += [f" {sign} ".join(pair) for sign in signs]
    questions = [one for one in map(read_question, texts) if one and one.value >= 0]
    assert len(questions) > 1200
    assert [str(one) for one in questions if not topic_of(one)] == []


def test_exchanges_are_counted_as_in_columns():
    counts = {"34+25": 0, "95+5": 2, "367+285": 2, "59-25": 0, "462-125": 1, "1000-1": 3}
    assert {text: exchanges(read_question(text)) for text in counts} == counts
