"""A class's goal for the week."""

from datetime import datetime
from random import Random

import pytest

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.classroom.homework.intake import take_in
from mathdice_widgets.classroom.rewards.goals import (
    class_goal,
    latest_goal,
    target_after,
)
from mathdice_widgets.classroom.rewards.switches import turn
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.quiz.rules.moves import EndQuiz
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.progress.tries import Try
from mathdice_widgets.sessions.room.wall import WeekCounter
from mathdice_widgets.storage.local import open_store
from tests.games.quiz import test_rules as quiz
from tests.support.classes import Lesson
from tests.support.desks import add_class, homework_by_hints, play_round
from tests.support.learners import DAY, store_tries

MONDAY = datetime(2019, 1, 7, 9).timestamp()


def answer(store, child, count, at):
    store_tries(store, child, [Try(at + n, "", True, Question(3, "*", 4)) for n in range(count)])


def test_with_no_class_it_shows_once_somebody_plays_and_counts_no_robot_or_mistake(store):
    assert latest_goal(store) is None
    play_round(store, {"Fox": "4+2=6 4+3=6 7-3=4"}, None, computers=["hard"])
    goal = latest_goal(store)
    assert (goal.group, goal.done, goal.target) == (None, 2, 50)
    turn(store, "goal", False)
    assert latest_goal(store) is None


@pytest.mark.parametrize(("kind", "done"), [("find_out", 1), ("check", 1), ("practice", 2)])
def test_of_the_quizzes_only_todays_practice_moves_it(store, kind, done):
    play_round(store, {"Ana": "4+2=6", "Ben": ""}, None)
    table = quiz.begun(store, kind=kind)
    quiz.answer(table)
    table.play(EndQuiz())
    assert [one.result for one in quiz.tries(table)] == ["right"]
    assert latest_goal(store).done == done


def test_two_classes_each_have_their_own_with_teams_and_homework(store, tmp_path):
    mia = add_class(store)["Mia Berg"]
    add_class(store, ["Ana", "Ben"], "4A")
    play_round(store, {"Ana": "4+2=6 7-3=4", "Ben": ""}, "4A", teams=2)
    assert (latest_goal(store).group, latest_goal(store).done) == ("4A", 2)
    settings = stored_as("equation_dice").rules.configure("rulebook", {"rounds": 1}, ())
    code = make_challenge("equation_dice", settings).code
    handed = homework_by_hints(tmp_path / "home", code, mia.code, 6)
    for _ in range(2):
        take_in(store, [("mail", handed)])
    assert [class_goal(store, group).done for group in ("3B", "4A")] == [3, 2]


def test_the_target_stands_all_week_and_a_new_week_loses_nothing(store, tmp_path):
    mia = add_class(store)["Mia Berg"]
    answer(store, mia, 100, MONDAY)
    assert class_goal(store, "3B", MONDAY + DAY).target == 30
    add_class(store, [f"Child {n}." for n in range(20)])
    answer(store, mia, 100, MONDAY - 7 * DAY)
    Children(store).rename_class("3B", "4B")
    goal = class_goal(store, "4B", MONDAY + 6 * DAY)
    assert (goal.done, goal.target, goal.stars) == (100, 30, 1)
    answer(store, mia, 1, MONDAY + 21 * DAY)
    assert class_goal(store, "4B", MONDAY + 21 * DAY).total == 201
    other = open_store(tmp_path / "other")
    for _ in range(2):
        backups.restore(other, backups.backup(store.folder))
    goal = class_goal(other, "4B", MONDAY + 21 * DAY)
    assert (goal.target, goal.stars, goal.total - goal.done) == (90, 1, 200)


def test_a_class_whose_weeks_vary_by_a_fifth_reaches_most_goals():
    random = Random(1)
    counts = [round(random.gauss(900, 180)) for _ in range(1000)]
    reached = [count >= target_after(counts[:week], 30) for week, count in enumerate(counts)]
    assert 0.75 < sum(reached) / len(reached) < 0.85


def test_a_rooms_goal_is_its_classes_and_a_guests_answer_moves_it(store, data_dir):
    add_class(store)
    add_class(store, ["Ana"], "4A")
    lesson = Lesson(data_dir, names=["Mia Berg"], class_name="3B")
    guest, _ = lesson.join("Visitor"), lesson.join("Mia Berg")
    lesson.deal()
    lesson.move(moves.Roll("722364"))
    assert WeekCounter(lesson.room).goal().done == 0
    guest.play("Enter", text="4+2=6")
    goal = WeekCounter(lesson.room).goal()
    assert (goal.group, goal.done) == ("3B", 1)
