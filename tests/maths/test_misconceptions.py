"""What holds for every misconception, taken from the records."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mathdice_widgets.engine.equation_attempts import attempt_at
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.klashe.rules import moves, referee
from mathdice_widgets.locales import say
from mathdice_widgets.locales.catalogues import LANGUAGES, speaking
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.entries import read_entry
from mathdice_widgets.maths.equations.rules import Rules
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS, diagnose_answer, shown_in
from mathdice_widgets.maths.questions import COMPARE, Question
from mathdice_widgets.maths.strategies import STRATEGIES
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.work import read_work

ANYTHING = Rules(negatives=True, powers=True, decimals=True)
each_record = pytest.mark.parametrize("record", MISCONCEPTIONS.values(), ids=list(MISCONCEPTIONS))


@each_record
def test_its_example_fits_it_and_gets_a_question_and_true_steps(record):
    right, work = read_entry(record.example)
    judgement = judge(record.example, "123456", ANYTHING)
    assert (right, shown_in(work.chances), judgement.misconception) == (False, *[record.name] * 2)
    assert say(judgement.reason).endswith("?")
    assert all(read_entry(step).right for step in judgement.values.details["steps"].split(", "))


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
    name, text = told.name if told else "", question.written(answer)
    event = moves.Answered(0, text, question.sign, (1, 1), Mark.WRONG, dealt=question)
    attempts = [referee.attempt(event)]
    if " " not in text:  # A made-up equation has no mixed numbers.
        judgement = judge(question.shown(text), "123456", ANYTHING)
        assert judgement.misconception == name
        attempts.append(attempt_at(0, question.shown(text), judgement, True))
    for attempt in filter(None, attempts):
        assert attempt.misconception == name
        assert read_work(*attempt.work.stored()) == attempt.work
        assert shown_in(attempt.work.chances) == name
    assert shown_in(read_entry(question.shown(text)).work.chances) == name
    for step in told.explanation.steps if told else ():
        assert (read_entry(step) or [True])[0], step
