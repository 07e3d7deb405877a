"""The steps that every game shares, as Klashe uses them."""

import msgspec
import pytest

from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.classroom.homework.hand_ins import find_hand_ins
from mathdice_widgets.classroom.homework.playing import begin_challenge, hand_in
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.seats import SetLevel
from mathdice_widgets.engine.step_views import steps_view
from mathdice_widgets.engine.teaching import AnswerStep, AskSteps, LeaveSteps, steps_of, working
from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.games.klashe.rules.settings import configure
from mathdice_widgets.locales import say, spoken
from mathdice_widgets.maths import steps
from mathdice_widgets.maths.answers import slip
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.strategies import offers
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.curriculum import every_rung
from mathdice_widgets.maths.topics.kinds import Content
from mathdice_widgets.progress.next_facts import read_what_they_know
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.wiping import wiped
from tests.games.klashe.test_topics import asked, enter, fact, game, roll
from tests.support.classes import Lesson
from tests.support.stories import Clock


def work_through(player, seat, right=True):
    """Answer every step that is left, at a table or in a story."""
    events = []
    while seat in working(player.state):
        walk = steps_of(player.state, seat).walk
        text = walk.step.question.solution if right or walk.told else slip(walk.step.question)
        assert len(events) < 200, f"There is no way out of {walk}."
        events.append(player.play(AnswerStep(text), seat))
    return events


def to_a_question(table, *seats):
    table.play(moves.Next())
    table.skip_to(table.position.now + 2)
    for seat in seats:
        table.play(moves.Roll(), seat)
    table.skip_to(table.position.now + 3)
    return table.state.places[0].question(table.state.card)


@pytest.mark.parametrize("opening", ["s", "h", "ws", "ww"])
@pytest.mark.parametrize(("right", "points"), [(True, 2), (False, 1)])
def test_steps_earn_what_mending_does_and_a_told_answer_what_copying_does(opening, right, points):
    story = game("facts:7*8")
    roll(story, 1, 6)
    enter(story, 0, opening)
    tries = [story.game.attempt(event) for event in work_through(story, 0, right)]
    enter(story, 1)
    assert story.points == [[points, 6]]
    assert not any(one.unaided for one in tries)
    assert (tries[-1].text, tries[-1].right) == ("7 × 8 = 56", right or None)
    # Only the fact that needed help is doubted, and not those that the child used on the way.
    assert {one.fact for one in tries if one.right} <= {"", "7*8"}
    assert all(one.work.question for one in tries)


def test_a_first_miss_brings_a_picture_and_leaves_a_hint_that_is_showing():
    story = game("facts:8+5")
    story.play(SetLevel(1, pictures=True))
    roll(story, 1, 2)
    before = [story.view(seat)["places"][seat]["help"]["pictures"] for seat in (0, 1)]
    enter(story, 0, "w"), enter(story, 1, "w")
    after = [story.view(seat)["places"][seat]["help"]["pictures"] for seat in (0, 1)]
    assert (before[0], len(after[0]), working(story.state)) == ([], 1, [])
    assert after[1][0] == before[1][0]


def test_any_exact_form_is_right_and_the_simpler_one_is_shown():
    story = game("fractions")
    story.happen(moves.ThrowBegun((moves.Deal(Question.of("1/4", "+", "1/4")),) * 2))
    for seat in (0, 1):
        story.happen(moves.StarsRolled(seat, seat + 1))
    story.wait(2)
    told = [
        story.game.feedback(story.play(moves.Answer(text), seat))
        for seat, text in enumerate(["2/4", "1/2"])
    ]
    assert [say(one.reason) for one in told] == [
        "Yes! That is the same as 1⁄2.",
        "Yes! That's correct.",
    ]


@pytest.mark.parametrize(("ending", "points"), [("right", 2), ("told", 1), ("leaves", 0)])
def test_the_table_goes_on_and_the_child_rejoins_with_their_points(ending, points):
    story = game("times:7")
    roll(story, 1, 6)
    enter(story, 0, "s"), enter(story, 1)
    story.wait(6)
    assert story.points == [[2, 6]]
    assert story.view(0)["places"][0]["solution"] is None
    story.play(moves.Next())
    story.wait(2)
    story.play(moves.Roll(), 1)
    story.wait(3)
    enter(story, 1)
    story.wait(3)
    if ending == "leaves":
        story.play(LeaveSteps(), 0)
    work_through(story, 0, ending == "right")
    roll(story, 1, 6)
    enter(story, 0), enter(story, 1)
    assert [row[0] for row in story.points] == [points, 0, 5]
    assert [row["round"] for row in story.game.results(story.state) if not row["seat"]] == [1, 3]


def test_a_robot_waits_for_the_steps_and_takes_longer_over_working():
    waited = []
    for topic in ("facts:7*8", "facts:68+57"):
        story = game(topic, seats=[None, "hard"])
        story.play(moves.Next())
        story.wait(2)
        story.play(moves.Roll(), 0)
        story.wait(1.5)
        waited.append(story.game.due(story.state) - story.state.since)
        story.play(AskSteps(), 0)
        story.wait(999)
        assert story.state.waiting_for == [0]
    assert waited[1] > 1.9 * waited[0]


@pytest.mark.parametrize("topic", ["times:7", "divide:6", "carry:100", "fractions", ""])
def test_a_similar_question_follows_the_steps(topic):
    story = game(topic)
    story.play(SetLevel(1, "add:5"))
    for card in range(4):
        roll(story, 1, 2)
        for seat in (0, 1):
            if (card, seat) == (0, 0):
                story.play(AskSteps(), 0)
                work_through(story, 0)
            else:
                story.play(moves.Answer(fact(story, seat).solution), seat)
        story.wait(1)
    first, *_, later = asked(story, 0)
    assert later != first
    assert offers(later)[0].strategy is offers(first)[0].strategy
    assert later in steps.neighbours(first) or read_topic(topic).holds(later)
    assert story.state.places[0].deal.again


@pytest.mark.parametrize("right", [True, False])
def test_on_every_stage_the_last_step_answers_the_card_and_a_new_question_follows(right):
    for rung in every_rung():
        if rung.kind.content is Content.EQUATIONS:
            continue
        story = game(rung.topic)
        for card in range(4):
            roll(story, 1, 2)
            if not card:
                assert spoken(steps_view(story.play(AskSteps(), 0).walk))
                work_through(story, 0, right)
            for seat in story.state.waiting_for:
                story.play(moves.Answer(fact(story, seat).solution), seat)
            story.wait(1)
        first, *_, later = asked(story, 0)
        assert story.points[0][0] == (2 if right else 1), first
        assert later != first
        assert read_topic(rung.topic).holds(later), (rung.topic, first, later)


def test_nobody_else_in_a_room_can_tell_the_steps_from_a_mended_answer(tmp_path):
    seen = []
    for helped in (False, True):
        lesson = Lesson(tmp_path / str(helped), "klashe", topic="times:7")
        ana, ben = lesson.join("Ana"), lesson.join("Ben")
        lesson.deal()
        lesson.order(orders.StartTables())
        [table], views = lesson.room.tables, []
        for _ in range(2):
            lesson.wait(2)
            ana.play("Roll"), ben.play("Roll")
            lesson.wait(3)
            answers = [one.deal.question.solution for one in table.state.places]
            if helped:
                ana.play("AskSteps")
                assert ana.view["steps"][ana.view["you"]]["asked"]
            else:  # A miss keeps her from the bonus, as the steps do.
                ana.play("Answer", text="999")
                ana.play("Answer", text=answers[ana.view["you"]])
            ben.play("Answer", text=answers[ben.view["you"]])
            lesson.wait(7)
            assert ben.view["play"]["phase"] == "reveal"
            views += [ben.view["play"], ben.view["steps"], lesson.wall["steps"]]
            ben.play("Next")
        seen.append(views)
    assert seen[0] == seen[1]


def test_a_resent_or_doubled_step_counts_once_even_after_the_turn_has_passed(tmp_path):
    lesson = Lesson(tmp_path, "klashe", topic="facts:7*8")
    ana, ben = lesson.join("Ana"), lesson.join("Ben")
    lesson.deal()
    lesson.order(orders.StartTables())
    lesson.wait(2)
    ana.play("Roll"), ben.play("Roll")
    lesson.wait(3)
    ana.play("AskSteps"), ana.play("AskSteps"), ben.play("Answer", text="56")
    [table], seat = lesson.room.tables, ana.view["you"]
    table.follow()
    text = steps_of(table.state, seat).walk.step.question.solution
    move = ana.move("AnswerStep", text=text, step=0)
    lesson.wait(7)
    replies = [ana.ask("Play", tap, **move) for tap in ("one", "one", "two")]
    assert ["refused" in one for one in replies] == [False, False, True]
    assert ana.view["steps"][seat]["at"] == 1
    assert len(EntryStore(table.store).attempts(table.id)) == 2
    assert steps_of(Table(table.store, table.id).state, seat).walk.at == 1


def test_the_steps_lean_on_what_the_child_has_shown(store):
    def first_steps(*missed):
        topic = "facts:" + ",".join([*missed, "7*8"])
        plan = Plan("klashe", [f"Ana{len(missed)}"], None, ["hard"], "rulebook", {"topic": topic})
        table = open_table(store, plan, seed=1, clock=Clock())
        while (question := to_a_question(table, 0)).key != "7*8":
            table.play(moves.Answer("999"), 0), table.play(moves.Answer(question.solution), 0)
            table.skip_to(table.position.now + 3)
        assert table.would_teach(AskSteps(), 0)
        read_what_they_know(table, 0, table.seats[0].people)
        return [step.question for step in table.play(AskSteps(), 0).walk.steps]

    usual = first_steps()
    assert usual[0] not in first_steps(str(usual[0]))


def test_a_deleted_childs_steps_are_wiped_and_their_card_still_ends():
    story = game("facts:7*8")
    roll(story, 1, 2)
    events = [*enter(story, 0, "ww"), *work_through(story, 0)]
    left = [msgspec.json.decode(wiped("klashe", msgspec.json.encode(one))) for one in events]
    assert {one["type"] for one in left[:-1]} == {"Wiped"}
    assert (left[-1]["type"], left[-1]["text"], left[-1]["ends"]) == ("Answered", "", "right")


def test_a_hint_without_steps_earns_what_it_did_in_older_hand_ins():
    story = game("facts:8+5")
    roll(story, 6, 1)
    story.happen(story.game.judge(story.state, 0, moves.AskHint(), lambda _: None))
    enter(story, 0), enter(story, 1)
    assert story.points == [[4, 5]]


def test_show_me_without_steps_earns_what_it_did_in_older_hand_ins():
    story = game("facts:8+5")
    roll(story, 1, 6)
    enter(story, 0, "w")
    story.happen(story.game.judge(story.state, 0, AskSteps(), lambda _: None))
    enter(story, 0), enter(story, 1)
    assert story.points == [[1, 6]]


def test_a_go_that_was_begun_without_steps_is_finished_with_them_and_replays(store):
    code = make_challenge("klashe", configure("grade3", {"topic": "times:6,7", "cards": 3}), 1).code
    table = begin_challenge(store, code, "Owl 1234")
    for earlier in (True, False):
        question = to_a_question(table, 0)
        begin = (lambda _: None) if earlier else lambda one: steps.another_way(steps.begin(one))
        for text in ("998", "999"):
            table.play(moves.Answer(text), 0, begin=begin)
        if earlier:
            table.play(moves.Answer(question.solution), 0)
        work_through(table, 0)
        table.skip_to(table.position.now + 3)
        text = hand_in(table)
        assert text.startswith("MATHDICE1-" if earlier else "MATHDICE2-")
    assert [row[0] for row in table.state.points] == [1, 2]
    [(_, handed)] = find_hand_ins(text)
    again = begin_challenge(store, code, handed.who, text)
    assert again.state.throws == table.state.throws
