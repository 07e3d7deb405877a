"""What must hold of every kind of topic, and of a kind that is too large to list."""

from collections import Counter
from random import Random

import pytest
from bs4 import BeautifulSoup

from mathdice_widgets.classroom.homework.codes import make_challenge, read_challenge
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.engine.simulation import Simulation
from mathdice_widgets.locales.catalogues import LANGUAGES, Words, speaking
from mathdice_widgets.maths import standards
from mathdice_widgets.maths.questions import Question, read_question
from mathdice_widgets.maths.topics import KINDS, read_topic, topic_title
from mathdice_widgets.maths.topics.kinds import Content, SampledKind, TopicStage, between
from mathdice_widgets.printables.catalogue import printable
from mathdice_widgets.printables.question_sheets import sheet_questions
from mathdice_widgets.progress.needs.advice import practice_for
from mathdice_widgets.reasons import Refusal


class LongSums(SampledKind):
    name, code_id = "long_sums", 1000
    words = Words("long_sums", {"title": "Long", "stage_4": "four", "stage_40": "six"}, None)
    stages = (
        TopicStage(4, "1234 + 5678", "4.NBT.B.4", after="carry:100"),
        TopicStage(40, "123456 + 654321", "4.NBT.B.4", after="long_sums:4"),
    )

    def numbers(self, stage):
        return range(1000, 10_000) if stage == 4 else range(100_000, 1_000_000)

    def sample(self, stage, random):
        a, b = (between(random, self.numbers(stage)[0], self.numbers(stage)[-1]) for _ in "ab")
        return Question(a, "+", b)

    def holds(self, stage, question):
        in_range = all(number in self.numbers(stage) for number in (question.a, question.b))
        return question.sign == "+" and question.in_ones and not question.gap and in_range


LONG_SUMS = LongSums()
EVERY_KIND = [*KINDS.values(), LONG_SUMS]
every_kind = pytest.mark.parametrize("kind", EVERY_KIND, ids=lambda kind: kind.name)
RELEASED_IDS = (
    "times divide add subtract pairs to carry borrow compare balance order fractions signed tenths"
)


@pytest.fixture(autouse=True)
def long_sums():
    with KINDS.also(LONG_SUMS):
        yield


def topics_of(kind):
    return [kind.example, *(kind.text((stage.number,)) for stage in kind.stages)]


def code_for(topic):
    needs_dice = Content.EQUATIONS in read_topic(topic).contents
    game = stored_as("equation_dice" if needs_dice else "klashe")
    return make_challenge(game.name, game.rules.configure("grade3", {"topic": topic}, ()), 1).code


@every_kind
def test_it_reads_back_and_has_a_title_in_each_language(kind):
    for text in topics_of(kind):
        assert str(read_topic(text.upper())) == text
        for code in LANGUAGES:
            with speaking(code):
                assert topic_title(text)
                assert "{" not in topic_title(text)


@every_kind
def test_each_stage_holds_its_example_and_all_that_it_deals(kind):
    for stage in kind.stages:
        if kind.content is Content.EQUATIONS:
            assert all(map(kind.fits, dict(kind.equations())))
            continue
        topic, example = read_topic(kind.text((stage.number,))), read_question(stage.example)
        dealt = [*topic.questions, *topic.sample(Random(1), 40)]
        assert dealt
        for question in [example, *dealt]:
            assert kind.holds(stage.number, question)
            assert topic.holds(question)
            assert read_question(str(question)) == question
            assert standards.of_question(question)
        assert not topic.holds(Question(10**9, "-", 7, gap=True))
        tag = standards.of_pair(example.c) if example.gap else standards.of_question(example)
        goes_by_size = stage.shapes and not example.numbers and example.sign in "+-*/"
        assert goes_by_size or tag == stage.standard


@every_kind
def test_it_survives_a_code_or_is_refused_one(kind):
    for text in topics_of(kind):
        if kind.code_id:
            assert read_challenge(code_for(text)).options["topic"] == text
        else:
            with pytest.raises(Refusal, match="not_in_a_code"):
                code_for(text)


def test_ids_in_codes_are_never_shared_or_changed():
    ids = [kind.code_id for kind in EVERY_KIND if kind.code_id]
    assert len(set(ids)) == len(ids)
    assert [KINDS[name].code_id for name in RELEASED_IDS.split()] == list(range(1, 15))


@pytest.mark.parametrize("code_id", [29, 30, 31, 32, 63, 5000])
def test_a_code_with_an_unknown_kind_or_stage_needs_a_newer_mathdice(monkeypatch, code_id):
    monkeypatch.setattr(LongSums, "code_id", code_id)
    monkeypatch.setattr(
        LongSums, "stages", (*LongSums.stages, TopicStage(code_id % 30 + 41, "", ""))
    )
    topic = f"times:3 long_sums:4,{code_id % 30 + 41}"
    code = code_for(topic)
    assert read_challenge(code).options["topic"] == topic
    monkeypatch.undo()
    with pytest.raises(Refusal, match="newer_challenge"):
        read_challenge(code)


@every_kind
def test_some_game_is_best_for_it_and_can_play_it(kind):
    practice_for("", kind.example).game.check_topic(read_topic(kind.example))


@pytest.mark.parametrize(
    "kind",
    [one for one in EVERY_KIND if one.content is Content.QUESTIONS and not one.is_list],
    ids=lambda k: k.name,
)
def test_what_dice_cannot_make_prints_as_questions_with_a_key(kind):
    html = printable("worksheet", seed=3, topic=kind.name)
    sheet, key = BeautifulSoup(html, "html.parser").select(".page")
    questions = sheet_questions(read_topic(kind.name), 3)
    assert len({question.key for question in questions}) == len(questions)
    all_there_are = {"first_adding": 11, "first_subtracting": 15}
    assert len(questions) in ((9, 12) if kind.written else (all_there_are.get(kind.name, 20),))
    assert len(sheet.select("li .squares")) == len(questions) * kind.written
    assert [box.text for box in sheet.select("li b")] == [""] * len(questions)
    assert [box.text for box in key.select("li b")] == [
        question.solution.replace("⁄", "") for question in questions
    ]
    assert all(any(kind.holds(stage.number, one) for one in questions) for stage in kind.stages)
    assert html == printable("worksheet", seed="3", topic=kind.name)
    assert questions != sheet_questions(read_topic(kind.name), 4)


def test_long_multiplication_is_set_out_and_its_key_has_the_partial_products():
    topic = "long_multiplication:3"
    pages = BeautifulSoup(printable("worksheet", seed=3, topic=topic), "html.parser")
    for page, is_key in zip(pages.select(".page"), (False, True), strict=True):
        asked = sheet_questions(read_topic(topic), 3)
        for question, columns in zip(asked, page.select(".columns"), strict=True):
            upper, lower, *parts, total = (row.text for row in columns.select(":scope > *"))
            assert sorted((int(upper), int(lower.removeprefix("×")))) == sorted(question[:3:2])
            assert len(parts) == (0 if lower.endswith("0") else 2)
            if is_key:
                assert sum(map(int, parts or [total])) == int(total) == question.value
            else:
                assert not any([*parts, total])


def test_klashe_deals_new_samples_from_each_stage_in_turn():
    def dealt(seed):
        [played] = Simulation("klashe", 2, 1, seed, "long_sums")
        return played.questions

    topic, questions = read_topic("long_sums"), dealt(1)
    turns = Counter(map(topic.strand, set(questions)))
    assert set(turns) == {("long_sums", 4), ("long_sums", 40)}
    assert min(turns.values()) >= 30  # Of 80 deals, some of which bring back a missed question.
    assert questions == dealt(1) != dealt(2)


@pytest.mark.parametrize("name", ["add", "subtract", "carry", "borrow"])
def test_sums_hold_just_what_they_list(name):
    kind, numbers = KINDS[name], range(-1, 102)
    near = [Question(a, kind.sign, b) for a in numbers for b in numbers]
    for stage in kind.every_stage:
        assert {one for one in near if kind.holds(stage, one)} == set(kind.questions(stage))
        first = next(kind.questions(stage))
        assert not kind.holds(stage, first._replace(gap=True))
        assert not kind.holds(stage, first._replace(sign="*"))
