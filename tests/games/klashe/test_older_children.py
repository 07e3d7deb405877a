"""Fractions, signed numbers and tenths. Python's own fractions are the judge of every verdict."""

import operator
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.classroom.homework.intake import take_in
from mathdice_widgets.classroom.homework.playing import begin_challenge, hand_in
from mathdice_widgets.classroom.homework.scoring import Marks
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.engine.seats import SetLevel
from mathdice_widgets.engine.simulation import Simulation
from mathdice_widgets.games.klashe.rules import cards, moves
from mathdice_widgets.games.klashe.rules.cards import Card
from mathdice_widgets.games.klashe.rules.settings import configure
from mathdice_widgets.locales import say, spoken
from mathdice_widgets.maths import answers
from mathdice_widgets.maths.equations.notation import EVERYTHING, printed
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.exact import evaluate
from mathdice_widgets.maths.strategies import offers
from mathdice_widgets.maths.topics import read_topic, topic_title
from mathdice_widgets.progress.rewards.badges import new_badges
from mathdice_widgets.progress.tries import histories
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.menus import topic_reading
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.storage.local import open_store
from tests.support.desks import add_class
from tests.support.klashe_children import PROBLEMS, Child, play, winners
from tests.support.stories import Story

OPERATE = {"+": operator.add, "-": operator.sub, "*": operator.mul}
HOLDS = {"<": operator.lt, "=": operator.eq, ">": operator.gt}


def asking(question, **options):
    story = Story("klashe", 2, cards=1, topic="fractions", **options)
    story.happen(moves.Shuffled((Card("+"),)))
    story.happen(moves.ThrowBegun((moves.Deal(PROBLEMS[question]),) * 2))
    for event in (moves.StarsRolled(0, 1), moves.StarsRolled(1, 2), moves.CardTurned()):
        story.happen(event)
    return story


def answer(story, text):
    event = story.play(moves.Answer(text), 0)
    return story.game.attempt(event), story.game.feedback(event)


def test_every_question_is_judged_and_stored_truly():
    for problem in PROBLEMS.values():
        left, right = (Fraction(str(one)) for one in (problem.left, problem.right))
        if problem.sign == "<":
            [truth] = (sign for sign, holds in HOLDS.items() if holds(left, right))
        else:
            truth = str(OPERATE[problem.sign](left, right))
        slip = answers.slip(problem)
        for text, is_right in [(truth, True), (problem.solution, True), (slip, False)]:
            assert (answers.mark(text, problem) == "correct") == is_right, (problem, text)
            entry = answers.entry(text, problem)
            read = parse(entry, EVERYTHING)
            holds = HOLDS[read.relation](evaluate(read.left), evaluate(read.right))
            assert (entry.isascii(), bool(holds)) == (True, is_right)
        typed = problem.solution.replace("⁄", "/").replace("−", "-")
        assert set(typed) <= set("0123456789" + answers.keys_for(problem))


@pytest.mark.parametrize(
    ("question", "mark", "texts"),
    [
        ("3/4+3/4", "correct", "3/2|6/4|1 1/2|1 2/4|1.5|1,50|1½|=3 / 2|٣/٢"),
        ("3/4+3/4", "wrong", "6/8|11/2|-3/2|1|1.49"),
        ("3/4+3/4", "unreadable", "|3/0|3/|1 r 2|<|3/4+3/4|1 1|" + "1" * 31),
        ("1/3+1/3", "nearly", "0.67|0.666"),
        ("-3-4", "correct", "-7|−7|– 7|(-7)|-14/2|-7.0"),
        ("-3-4", "unreadable", "-|--7|7-|()"),
        ("(-3)*(-4)", "correct", "12|+12|(+12)"),
        ("0.3*0.4", "correct", "0.12|,12|0.120|3/25"),
        ("0.3*0.4", "wrong", "12|1.2|0.1"),
        ("0.3?0.30", "correct", "=| ＝"),
        ("0.3?0.25", "unreadable", "|0.3|<>|>="),
    ],
)
def test_the_forms_of_an_answer(question, mark, texts):
    marks = {text: answers.mark(text, PROBLEMS[question]) for text in texts.split("|")}
    assert marks == dict.fromkeys(marks, mark)


@pytest.mark.parametrize("lowest", ["3/2", "1 1/2"])
def test_an_equal_form_that_is_not_lowest_costs_nothing(lowest):
    story = asking("3/4+3/4", lowest_terms=True)
    for text in ("6/4", "1 2/4", "0 3/2", "1.5"):
        attempt, told = answer(story, text)
        assert attempt.right is None
        assert say(told.reason) == "That's the right amount! Now write it in lowest terms."
    attempt, _ = answer(story, lowest)
    assert (attempt.text, attempt.right, attempt.unaided) == ("3/4+3/4=3/2", True, True)
    story.play(moves.Answer(lowest), 1)
    story.wait(1)
    assert story.points == [[5, 6]]


def test_lowest_terms_leave_decimals_to_tenths_and_to_quotients():
    quotient = cards.asked("/", (6, 4))
    marks = [answers.mark(text, quotient, True) for text in ("6/4", "3/2", "1.5", "1 r 2")]
    assert marks == ["unreduced", "correct", "correct", "correct"]
    assert answers.mark("0.120", PROBLEMS["0.3*0.4"], True) == "correct"


@pytest.mark.parametrize(
    ("question", "given", "text", "fits", "standard"),
    [
        ("1/2+1/3", "2/5", "1/2+1/3=2/5", "tops_and_bottoms", "5.NF.A.1"),
        ("3/4+3/4", "1 1/4", "3/4+3/4=5/4", "", "4.NF.B.3"),
        ("1/3?1/2", ">", "1/3>1/2", "bigger_denominator", "4.NF.A.2"),
        ("3/4?1/2", "<", "3/4<1/2", "", "4.NF.A.2"),
        ("(1/2)*(3/4)", "4/6", "(1/2)*(3/4)=4/6", "inverts_to_multiply", "5.NF.B.4"),
        ("-3-4", "−1", "-3-4=-1", "negative_subtraction", "7.NS.A.1"),
        ("-3-4", "07", "-3-4=7", "negative_subtraction", "7.NS.A.1"),
        ("(-3)*(-4)", "-12", "(-3)*(-4)=-12", "sign_of_product", "7.NS.A.2"),
        ("-5?-2", ">", "-5>-2", "", "6.NS.C.7"),
        ("0.25?0.3", ">", "0.25>0.3", "longer_decimal", "4.NF.C.7"),
        ("0.7+0.5", ",12", "0.7+0.5=0.12", "point_separates", "5.NBT.B.7"),
    ],
)
def test_a_miss_is_stored_and_brings_its_picture(question, given, text, fits, standard):
    story = asking(question)
    attempt, told = answer(story, given)
    assert attempt == type(attempt)(0, text, "wrong", True, standard, "", fits, work=attempt.work)
    assert attempt.work[:2] == (PROBLEMS[question], answers.read_answer(PROBLEMS[question], given))
    first_step = offers(PROBLEMS[question])[0].way.steps[0]
    assert (told.reason == first_step.say) == (not fits)
    assert story.view(0)["places"][0]["help"]["pictures"]
    assert story.view(1)["places"][0]["help"] is None
    assert say(told.reason)


def test_what_cannot_be_read_is_no_miss_and_no_try():
    story = asking("1/3?1/2")
    attempt, told = answer(story, "1/3")
    assert (attempt, say(told.reason)) == (None, "Choose one of <, = and >.")
    assert story.state.places[0].unaided


def test_the_answer_is_kept_back_until_the_reveal_and_has_the_languages_signs():
    story = asking("0.3*0.4")

    def shown():
        with in_language("de"):
            [wall, _] = spoken(story.game.table_view(story.state, True, False))["sums"]
            own = story.view(0)["places"][0]
        return own["faces"], own["question"], own["solution"], wall["solution"]

    answer(story, "0,12")
    assert shown() == (["0,3", "0,4"], "0,3 · 0,4", None, None)
    story.play(moves.Answer("0.12"), 1)
    story.wait(1)
    assert shown()[2:] == ("0,12", "0,12")


@pytest.mark.parametrize("topic", ["fractions:<", "tenths:<"])
def test_no_rule_of_thumb_wins_at_comparing(topic):
    def larger_bottom(problem):
        return "<" if problem.left.bottom < problem.right.bottom else ">"

    asked = read_topic(topic).questions
    works = Counter(one.solution == larger_bottom(one) for one in asked)
    assert 0.3 < works[True] / len(asked) < 0.6
    assert {one.solution for one in asked} == set("<=>")


def test_seats_get_the_same_sort_of_question_and_each_sort_in_turn():
    story = play([Child("fractions signed tenths", right=1)] * 4, seed=1, cards=11)
    dealt = [
        [place.deal.question for place in one.places]
        for one in story.state.throws
        if not one.klashes
    ]
    sorts = [{(problem.numbers, problem.sign) for problem in card} for card in dealt]
    assert [len(one) for one in sorts] == [1] * 11
    assert len(set.union(*sorts)) == 11
    assert len({problem.key for card in dealt for problem in card}) == 44


def test_a_seat_wins_no_more_for_its_topic():
    won = winners([Child("fractions"), Child("times:2")], games=80, cards=5)
    assert abs(won[0,] - won[1,]) < 24


def test_robots_play_beside_whole_numbers():
    simulation = Simulation("klashe", 2, 1, 1, "times:2 fractions signed tenths")
    summary = simulation.summary(simulation)
    assert (summary["finished"], sum(summary["questions"].values())) == (1, 80)
    assert "compare" in summary["klashe_rate"]


def test_a_level_of_ones_own_beside_the_rulebooks_dice():
    story = Story("klashe", 2, cards=1)
    story.play(SetLevel(1, "signed:-", pictures=True))
    story.play(moves.Next())
    for seat in (0, 1):
        story.play(moves.Roll(), seat)
    story.wait(2)
    theirs, own = story.view()["places"]
    assert (theirs["keys"], own["keys"], len(own["help"]["pictures"])) == ("", "-", 1)
    assert len(story.game.table_view(story.state, True, False).sums) == 2


class Pupils:
    random = Random(1)

    def slips(self, _):
        return self.random.random() < 0.3

    def answer(self, seat, question):
        return question.answer + self.slips(seat)


def test_simulated_children_hand_in_homework(store, tmp_path):
    code = make_challenge(
        "klashe", configure("grade6", {"cards": 10, "lowest_terms": True}), 1
    ).code
    table = begin_challenge(open_store(tmp_path / "home"), code, None)
    while not table.game.outcome(table.state):
        for move, seat in table.game.children_play(table.state, Pupils()):
            table.play(move, seat)
        table.skip_to(table.position.now + 2)
    take_in(store, [("a file", hand_in(table))])
    points = sum(card[0] for card in table.state.points)
    assert [marked for _, marked in Marks(store).results(code)] == [points]
    tries = "SELECT text, standard, mistake FROM attempts ORDER BY rowid"
    assert list(map(tuple, store.query(tries))) == list(map(tuple, table.store.query(tries))) != []


def test_a_mended_fraction_is_a_badge_and_no_number_fact(store):
    [ana, _] = add_class(store, ["Ana", "Ben"]).values()
    table = open_table(
        store, Plan("klashe", None, None, (), "rulebook", {"topic": "fractions:*"}, "3B")
    )
    for move, seat in [(moves.Next(), None), (moves.Roll(), 0), (moves.Roll(), 1)]:
        table.play(move, seat)
    table.skip_to(2)
    asked = table.state.places[0].deal.question
    for text in ("7", asked.solution):
        table.play(moves.Answer(text), 0)
    [badge] = new_badges(store, ana.id, [])
    assert printed(badge.maths) == asked.shown(asked.solution)
    assert not histories(store, [ana.id])[ana.id].learner().marks


@pytest.mark.parametrize(
    ("typed", "stored", "title"),
    [
        ("Fractions: x, +, <", "fractions", "Fractions"),
        ("signed:×−", "signed:-*", "Negative numbers: subtracting and multiplying"),
        ("tenths:> times:3", "times:3 tenths:<", "3 times table · Tenths: comparing"),
    ],
)
def test_writing_a_topic(typed, stored, title):
    assert (str(read_topic(typed)), topic_title(typed)) == (stored, title)
    assert set(topic_reading(typed, True).why_not) == {"equation_dice", "ten_tower", "number_hunt"}


@pytest.mark.parametrize("typed", ["fractions:-", "tenths:10", "signed:add", "next fractions"])
def test_a_topic_that_cannot_be_played_is_explained(typed):
    with pytest.raises(Refusal) as refused:
        read_topic(typed)
    assert refused.value.reason.code in ("topic_signs", "next_is_whole_numbers")
