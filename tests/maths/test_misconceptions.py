"""What holds for every misconception, taken from the records."""

import re
from random import Random

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mathdice_widgets.engine.equation_attempts import attempt_at
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.klashe.rules import moves, referee
from mathdice_widgets.locales import say
from mathdice_widgets.locales.catalogues import LANGUAGES, speaking
from mathdice_widgets.maths.answers import Mark, read_answer
from mathdice_widgets.maths.entries import read_entry, read_statement
from mathdice_widgets.maths.equations.rules import Rules
from mathdice_widgets.maths.misconceptions import (
    MISCONCEPTIONS,
    chances_in_answer,
    diagnose_answer,
    diagnose_statement,
    shown_in,
)
from mathdice_widgets.maths.placing import draws
from mathdice_widgets.maths.questions import COMPARE, Question, read_question
from mathdice_widgets.maths.strategies import STRATEGIES
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.curriculum import every_rung
from mathdice_widgets.maths.work import read_work, work_on
from mathdice_widgets.reasons import Reason

ANYTHING = Rules(negatives=True, powers=True, decimals=True)
each_record = pytest.mark.parametrize("record", MISCONCEPTIONS.values(), ids=list(MISCONCEPTIONS))


@each_record
def test_its_example_fits_it(record):
    right, work = read_entry(record.example)
    assert (right, shown_in(work.chances)) == (False, record.name)


def labels_in(picture):
    return set(re.findall(r'"([^"]+)"', msgspec.json.encode(picture).decode()))


def keeps_the_answer_back(question, found):
    """The answer may be named only where it is one of the question's own numbers."""
    named = labels_in(found.picture) | set(found.ask().details.values())
    own = {abs(question.left.value), abs(question.right.value)}
    return question.sign == COMPARE or abs(question.answer) in own or question.solution not in named


@each_record
@pytest.mark.parametrize("language", LANGUAGES)
def test_its_example_gets_a_question_and_a_picture_that_keep_the_answer_back(record, language):
    work = read_entry(record.example).work
    if work.question:
        found = diagnose_answer(work.question, work.answer)
    else:
        found = diagnose_statement(read_statement(record.example))
    if record.name == "off_by_one":
        assert found is None
        return
    with speaking(language):
        assert say(found.ask()).endswith("?")
    assert found.picture
    assert not work.question or keeps_the_answer_back(work.question, found)


@pytest.mark.parametrize(
    ("question", "typed", "name"),
    [
        ("3/5 - 1/4", "2/1", "tops_and_bottoms"),
        ("3/5 + 1/5", "2/5", "tops_and_bottoms"),
        ("2 1/2 + 1 1/3", "3 2/5", "tops_and_bottoms"),
        ("3 + 1/5", "4/6", "tops_and_bottoms"),
        ("3/5 + 1/4", "4/5", "tops_unchanged"),
        ("2/3 × 3/5", "90/15", "keeps_denominator"),
        ("3/5 ÷ 1/5", "3/5", "keeps_denominator"),
        ("4/5 ÷ 3/5", "1/5", "keeps_denominator"),
        ("2 1/5 × 3 2/5", "6 2/5", "keeps_denominator"),
        ("3 × 2 1/2", "6 1/2", "wholes_apart"),
        ("3 ÷ 1/5", "1/15", "wrong_fraction_inverted"),
        ("3 ÷ 1/5", "3/5", "not_inverted"),
        ("0.826 + 0.12", "0.838", "lined_up_right"),
        ("5.61 - 2", "5.59", "lined_up_right"),
        ("31 × 3.2", "9.92", "misplaced_point"),
        ("4.8 ÷ 0.6", "0.8", "misplaced_point"),
        ("2.4 × 1.2", "2.8", "point_separates"),
        ("4567 + 2785", "6242", "lost_carry"),
        ("4567 + 2785", "7252", "lost_carry"),
        ("2.7 + 1.5", "3.2", "lost_carry"),
        ("27 × 3", "61", "lost_carry"),
        ("23 × 4", "812", "columns_side_by_side"),
        ("3.4 - 1.7", "2.3", "smaller_from_larger"),
        ("40302 - 17158", "37256", "smaller_from_larger"),
        ("403 - 127", "286", "exchange_across_zero"),
        ("403 - 127", "186", "exchange_across_zero"),
        ("5000 - 1234", "4766", "exchange_across_zero"),
        ("1234 × 21", "3702", "lost_zero_in_product"),
        ("613 ÷ 6", "12 r 1", "lost_zero_in_quotient"),
    ],
)
def test_each_is_known_in_other_numbers_and_forms(question, typed, name):
    asked = read_question(question)
    assert diagnose_answer(asked, read_answer(asked, typed)).name == name


@pytest.mark.parametrize(
    ("question", "typed", "said"),
    [
        ("1/2 + 1/3", "2/6", "You start with 1⁄2 and add more. Can that make 2⁄6?"),
        ("0.41 × 0.31", "12.71", "0.41 × 0.31 is only a part of 0.41. Can it be 12.71?"),
        ("3/5 ÷ 1/5", "3/5", "1⁄5 fits into 3⁄5 more than once. Can 3⁄5 ÷ 1⁄5 be 3⁄5?"),
        ("52 - 17", "45", "Even 52 − 10 is only 42. Can 52 − 17 be 45?"),
        ("23 × 45", "207", "20 × 40 is already 800. Can 23 × 45 be 207?"),
    ],
)
def test_the_child_is_asked_why_their_answer_cannot_be(question, typed, said):
    asked = read_question(question)
    assert say(diagnose_answer(asked, read_answer(asked, typed), typed).ask()) == said


def test_the_sentences_in_an_earlier_releases_log_are_still_said():
    assert say(Reason("ask_off_by_one", {"one": "8 + 5", "other": ""})) == "What does 8 + 5 make?"
    assert say(Reason("steps_lost_carry", {"steps": "27 + 3 = 30"})).endswith(": 27 + 3 = 30")


@each_record
def test_what_mends_it_exists(record):
    for topic in filter(
        None, (record.topic, record.topic_with_tables, record.topic_with_negatives)
    ):
        read_topic(topic)
    if record.strategy:
        assert list(STRATEGIES[record.strategy].ways(read_entry(record.example).work.question))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_has_words_of_its_own(language):
    with speaking(language):
        for part in ("title", "seen", "tip"):
            words = {getattr(one, part) for one in MISCONCEPTIONS.values()}
            assert len(words) == len(MISCONCEPTIONS)


WHOLE = st.integers(0, 12) | st.integers(0, 999)
FRACTION = st.sampled_from(
    [f"{top}/{bottom}" for bottom in range(2, 9) for top in range(1, bottom)]
)
DECIMAL = st.sampled_from(["0.3", "0.25", "0.30", "0.125", "1.5"])
DEALT = [(WHOLE, "+-*/"), (st.integers(-9, -1), "+-*<"), (FRACTION, "+*<"), (DECIMAL, "+-*<")]


@st.composite
def wrong_answers(draw):
    """Mostly answers that some record predicts."""
    number, signs = draw(st.sampled_from(DEALT + DEALT[:1]))
    sign, right = draw(st.sampled_from(signs)), draw(number.filter(bool))
    question = Question.of(draw(number), sign, right)
    others = [-1, 0, 1] if sign == COMPARE else [question.c + 7]
    predicted = [answer for one in MISCONCEPTIONS.values() for answer in one.predicts(question)]
    return question, draw(st.sampled_from([x for x in others + predicted if x != question.answer]))


@settings(max_examples=300)
@given(wrong_answers())
@example((Question(76, "+", 58), 124))
def test_the_child_the_desk_and_the_needs_agree(case):
    question, answer = case
    told = diagnose_answer(question, answer)
    name, text = shown_in(chances_in_answer(question, answer)), question.written(answer)
    if told:
        assert told.name == name
        assert keeps_the_answer_back(question, told)
        assert say(told.ask()).endswith("?")
    event = moves.Answered(0, text, question.sign, (1, 1), Mark.WRONG, dealt=question)
    attempts = [referee.attempt(event)]
    # A made-up equation has no mixed numbers.
    if " " not in text:
        judgement = judge(question.shown(text), "123456", ANYTHING)
        assert judgement.misconception == name
        attempts.append(attempt_at(0, question.shown(text), judgement, True))
    for attempt in filter(None, attempts):
        assert attempt.misconception == name
        assert read_work(*attempt.work.stored()) == attempt.work
        assert shown_in(attempt.work.chances) == name
    assert shown_in(read_entry(question.shown(text)).work.chances) == name


def test_a_right_answer_passes_the_chance_of_every_record_that_predicts_a_wrong_one():
    """So no record's `signs` or `numbers` keep it from a question that it applies to."""
    random = Random(0)
    for question in (one for rung in every_rung() for one in draws(rung.topic, random, 0)):
        expected = {
            name
            for name, record in MISCONCEPTIONS.items()
            if record.rates and set(record.predicts(question)) - {question.answer}
        }
        work = work_on(question, question.answer)
        assert {one.name for one in work.chances} == expected
        assert tuple(work.chances) == chances_in_answer(question, None)
