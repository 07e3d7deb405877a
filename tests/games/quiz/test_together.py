import json

import pytest

from mathdice_widgets.classroom.class_lists.deleting import erase
from mathdice_widgets.classroom.game_log import Replay
from mathdice_widgets.classroom.homework.codes import homework_menus
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.games.quiz.game import GAME
from mathdice_widgets.games.quiz.paced.moves import GoOn, MarkRight, Reveal, SkipQuestion, Teach
from mathdice_widgets.locales import spoken
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.sessions.room.console import Console
from tests.support.classes import Device, Lesson, authors

NAMES = ["Ana", "Ben", "Cyra", "Dev", "Eli", "Fay", "Gus", "Hana"]


def begun(data_dir, answers=(), own=("38 + 25", "7 × 8"), children=0):
    lesson = Lesson(data_dir, "quiz", own=list(own), pace="teacher")
    devices = [lesson.join(name) for name in NAMES[: children or len(answers)]]
    lesson.deal()
    respond(devices, answers)
    return lesson, devices


def respond(devices, answers):
    for device, text in zip(devices, answers, strict=False):
        assert "refused" not in device.play("Respond", text=text)


def wall(lesson):
    return lesson.wall["play"]["paced"]["wall"]


def bars(lesson, *fields):
    chart = wall(lesson)["reveals"]["bars"]
    return [tuple(one[field] for field in ("shown", "count", *fields)) for one in chart]


def panel(lesson):
    lesson.room.follow()
    return spoken(Console(lesson.room).view())["panel"]


def own(device):
    return device.view["play"]["paced"]["own"]


def tries(lesson):
    lesson.room.follow()
    return [one.attempt for one in Replay(lesson.room.tables[0]).new_tries()]


def test_the_wall_counts_and_then_charts_with_rare_answers_gathered(data_dir):
    lesson, _ = begun(data_dir, ["63", "063", "53", "53", "53", "513", "7"], children=8)
    assert [wall(lesson)[part] for part in ("answered", "expected", "reveals")] == [7, 8, None]
    lesson.move(Reveal())
    assert bars(lesson, "right") == [("53", 3, False), ("63", 2, False), ("Other", 2, False)]
    assert wall(lesson)["reveals"]["solved"] is None
    lesson.move(MarkRight())
    assert bars(lesson, "right")[1] == ("63", 2, True)
    assert wall(lesson)["reveals"]["solved"] == "38 + 25 = 63"


def test_equal_values_share_a_bar_spelt_as_most_wrote_it(data_dir):
    lesson, _ = begun(data_dir, ["2/6", "2/6", "1/3", "3/4", "0.75", "3/4"], ["1/2 + 1/4"])
    lesson.move(Reveal())
    assert bars(lesson) == [("2⁄6", 3), ("3⁄4", 3)]


def test_a_lone_answer_has_no_bar_unless_it_is_marked_right(data_dir):
    lesson, _ = begun(data_dir, ["63", "53", "53", "", ""])
    lesson.move(Reveal())
    assert bars(lesson) == [("53", 2), ("Don't know yet", 2)]
    lesson.move(MarkRight())
    assert bars(lesson) == [("53", 2), ("63", 1), ("Don't know yet", 2)]


def test_answers_that_all_differ_make_no_bar_until_the_right_one_is_marked(data_dir):
    lesson, _ = begun(data_dir, ["1", "2", "3"])
    lesson.move(Reveal())
    assert (bars(lesson), wall(lesson)["reveals"]["all_differ"]) == ([], True)
    lesson.move(MarkRight())
    assert bars(lesson) == [("63", 0), ("Other", 3)]


@pytest.mark.parametrize("answers", [[], ["53"], ["53", "53"]])
def test_with_too_few_answers_there_is_no_chart_and_the_lesson_goes_on(data_dir, answers):
    lesson, _ = begun(data_dir, answers, children=4)
    for move in (Reveal(), MarkRight()):
        lesson.move(move)
        assert bars(lesson) == []
    lesson.move(GoOn())
    assert lesson.wall["play"]["paced"]["number"] == 2


def test_the_console_names_the_misconception_and_who_and_one_tap_shows_its_picture(data_dir):
    lesson, _ = begun(data_dir, ["63", "53", "53"], children=4)
    wrong, right = panel(lesson)["groups"]
    assert (wrong["seats"], right["seats"], panel(lesson)["waiting"]) == ([1, 2], [0], [3])
    assert "carr" in wrong["misconception"].lower()
    lesson.move(Reveal())
    lesson.move(Teach(wrong["answer"]))
    slide = wall(lesson)["slide"]
    assert slide["say"] == wrong["shows"] == "38 + 20 is already 58. Can 38 + 25 be 53?"
    assert slide["picture"]
    lesson.move(Teach("63"))
    assert (wall(lesson)["slide"], wall(lesson)["reveals"]["solved"]) == (None, "38 + 25 = 63")


@pytest.mark.parametrize(
    ("question", "wrong", "title", "asked"),
    [
        ("3/4 of 20", "5", "Only one part", "5 is 1⁄4 of 20. How is 3⁄4 of 20 different?"),
        ("6 × ? = 42", "36", "The wrong operation", "Check it backwards. Does 6 × 36 make 42?"),
        ("? + 5 = 12", "17", "The wrong operation", "Check it backwards. Does 5 + 17 make 12?"),
        ("8 + 4 = ? + 5", "12", "Equals as", "What does 8 + 4 make? And 12 + 5?"),
        ("2 + 3 × 4", "20", "Working left to right", "?"),
        ("1 1/2 + 2/3", "1 3/5", "Adding or subtracting", "Can 1 1⁄2 + 2⁄3 be 1 3⁄5?"),
        ("true or false: 0.25 > 0.3", "true", "The longer decimal", "?"),
    ],
)
def test_each_kind_of_question_has_a_picture_against_its_usual_wrong_answer(
    data_dir, question, wrong, title, asked
):
    lesson, _ = begun(data_dir, [wrong] * 3, [question])
    assert panel(lesson)["groups"][0]["misconception"].startswith(title)
    lesson.move(Reveal())
    reveals = wall(lesson)["reveals"]
    assert reveals["teaches"]
    lesson.move(Teach(reveals["bars"][0]["answer"]))
    assert wall(lesson)["slide"]["say"].endswith(asked)
    assert wall(lesson)["slide"]["picture"]


@pytest.mark.parametrize("question", ["38 + 25", "3 + 12 × 5", "126 ÷ 2"])
def test_the_steps_come_one_at_a_time_and_only_the_last_tells(data_dir, question):
    lesson, _ = begun(data_dir, ["1"], [question])
    lesson.move(Reveal())
    lesson.move(Teach(step=0))
    for step in range(wall(lesson)["slide"]["count"]):
        assert wall(lesson)["reveals"]["solved"] is None
        assert wall(lesson)["slide"]["asked"]
        lesson.move(Teach(step=step + 1))
    assert wall(lesson)["slide"]["done"][-1].endswith("63")
    assert wall(lesson)["reveals"]["ways_on"] == ["similar", "next"]


def test_a_second_try_is_helped_and_shows_how_the_class_moved(data_dir):
    lesson, devices = begun(data_dir, ["63", "63", "53", "53", "53", "53"])
    for move in (Reveal(), Teach("53"), GoOn("again")):
        lesson.move(move)
    assert wall(lesson)["slide"]["answer"] == "53"
    respond(devices, ["63"] * 4 + ["53"] * 2)
    lesson.move(Reveal())
    assert (wall(lesson)["slide"], wall(lesson)["reveals"]["shift"]) == (None, None)
    assert bars(lesson, "before") == [("63", 4, 2), ("53", 2, 4)]
    lesson.move(MarkRight())
    assert wall(lesson)["reveals"]["shift"] == {"before": 2, "before_of": 6, "now": 4, "now_of": 6}
    lesson.move(GoOn())
    respond(devices, ["56"])
    assert [one.unaided for one in tries(lesson)] == [True] * 6 + [False] * 6 + [True]


@pytest.mark.parametrize("taught", [False, True])
def test_a_similar_one_is_helped_only_after_teaching(data_dir, taught):
    lesson, [ana] = begun(data_dir, ["53"])
    for move in (Reveal(), *[Teach("53"), Teach()] * taught, GoOn("similar")):
        lesson.move(move)
    paced = ana.view["play"]["paced"]
    assert (paced["number"], paced["why"]) == (1, "similar")
    respond([ana], ["1"])
    first, second = tries(lesson)
    assert second.work.question != first.work.question
    assert (second.work.question.sign, second.unaided) == ("+", not taught)


def test_similar_ones_are_about_as_hard_as_the_first(data_dir):
    lesson, _ = begun(data_dir, ["54"], ["7 × 8"])
    for _ in range(4):
        lesson.move(Reveal())
        lesson.move(GoOn("similar"))
        asked = lesson.wall["play"]["paced"]["question"]["maths"]
        assert min(map(int, asked.split(" × "))) >= 5


def test_a_child_may_change_an_answer_twice_and_only_the_first_is_unaided(data_dir):
    lesson, [ana] = begun(data_dir, ["53"])
    assert "refused" in ana.play("Respond", text="53")
    assert "refused" in ana.play("Respond", text="poo")
    respond([ana, ana], ["62", "63"])
    assert "refused" in ana.play("Respond", text="64")
    assert [one.unaided for one in tries(lesson)] == [True, False, False]
    assert [one["shown"] for one in panel(lesson)["groups"]] == ["63"]


def test_an_answer_that_arrives_after_the_reveal_is_kept_and_changes_no_chart(data_dir):
    lesson, devices = begun(data_dir, ["63"] * 3, children=4)
    held_up = devices[3].move("Respond", text="53")
    lesson.move(Reveal())
    assert "refused" in devices[3].play("Respond", text="63")
    receipt = devices[3].ask("Play", **held_up, waited=True)
    assert (receipt["entry"], receipt["right"], receipt["response"]) == ("", None, None)
    assert authors(lesson.room.store) == NAMES[:4]
    assert bars(lesson) == [("63", 3)]


def test_a_double_tap_on_next_skips_nothing_and_the_last_question_ends_it(data_dir):
    lesson, [ana] = begun(data_dir, ["63"])
    lesson.move(Reveal())
    turn = lesson.wall["turn"]
    lesson.move(GoOn())
    for seen in (turn, lesson.wall["turn"]):
        with pytest.raises(Refusal):
            orders.play_everywhere(lesson.room, GoOn(), f"tap {seen}", seen)
    respond([ana], ["54"])
    assert lesson.wall["total"] == 0
    lesson.move(Reveal())
    lesson.move(GoOn())
    assert (lesson.wall["over"], ana.view["winners"]) == (True, [])
    assert [one["right"] for one in panel(lesson)["recap"]] == [[[1, 1]], [[0, 1]]]
    rows = GAME.results(lesson.room.tables[0].state)
    assert [(row["question"], row["given"]) for row in rows] == [("38 + 25", "63"), ("7 × 8", "54")]


def test_a_skipped_question_shows_nothing_and_keeps_the_answers_that_came(data_dir):
    lesson, [ana] = begun(data_dir, ["53"])
    assert "refused" in ana.play("SkipQuestion")
    turn = lesson.wall["turn"]
    lesson.move(SkipQuestion())
    with pytest.raises(Refusal):
        orders.play_everywhere(lesson.room, SkipQuestion(), "second tap", turn)
    assert (ana.view["play"]["paced"]["number"], wall(lesson)["reveals"]) == (2, None)
    assert [one.right for one in tries(lesson)] == [False]
    lesson.move(SkipQuestion())
    assert lesson.wall["over"]
    assert [one["right"] for one in panel(lesson)["recap"]] == [[[0, 1]], []]


def test_a_topic_has_few_enough_questions_to_discuss(data_dir):
    lesson = Lesson(data_dir, "quiz", topic="times:7", pace="teacher")
    [device] = lesson.fill(1)
    lesson.deal()
    lesson.wait(0.5)
    assert device.view["play"]["paced"]["count"] == 6


def test_a_latecomer_a_pair_and_a_reloaded_device_all_have_the_question(data_dir):
    lesson, [ana] = begun(data_dir, ["53"])
    pair = lesson.join("Ben", "Cyra")
    lesson.wait(1)
    assert (wall(lesson)["answered"], wall(lesson)["expected"]) == (1, 2)
    respond([pair], ["63"])
    assert wall(lesson)["answered"] == 2
    reloaded = Device(lesson, ana.secret)
    reloaded.hello()
    assert own(reloaded)["given"] == "53"


@pytest.mark.parametrize(
    ("question", "answer", "shown"),
    [
        ("1 1/2 + 2/3", "13/6", "1 1⁄2 + 2⁄3 = 13⁄6"),
        ("2 1/2 × 1 1/3", "3", "2 1⁄2 × 1 1⁄3 = 3"),
        ("2 1/2 ÷ 1/4", "10", "2 1⁄2 ÷ 1⁄4 = 10"),
        ("1/2 ÷ 3", "1/6", "1⁄2 ÷ 3 = 1⁄6"),
        ("1.5 ÷ 3", "0.5", "1.5 ÷ 3 = 0.5"),
        ("3/4 of 12", "9", "3⁄4 of 12 = 9"),
        ("10% of 50", "5", "10% of 50 = 5"),
        ("1 1/2 + □ = 2", "1/2", "1 1⁄2 + 1⁄2 = 2"),
        ("-3 + □ = -5", "-2", "−3 + (−2) = −5"),
        ("1/2 = □/4", "2", "1⁄2 = 2⁄4"),
        ("2.46 to the nearest 0.1", "2.5", "2.46 to the nearest 0.1 = 2.5"),
    ],
)
def test_the_console_prints_a_try_as_a_schoolbook_would(data_dir, question, answer, shown):
    lesson, _ = begun(data_dir, [answer], [question])
    lesson.room.follow()
    assert [one.text for one in Console(lesson.room).view().seats[0].tries] == [shown]


def test_a_deleted_childs_answers_go_and_the_lesson_stays_where_it_was(data_dir):
    lesson, devices = begun(data_dir, ["513", "63", "63"])
    lesson.move(Reveal())
    lesson.move(GoOn("again"))
    store, before = lesson.room.store, lesson.room.tables[0]
    erase(store, list(lesson.guest(devices[0]).people))
    after = Table(store, before.id)
    assert after.state.turn == before.state.turn
    assert list(after.state.lesson.rounds[0].standing) == [1, 2]


def test_no_device_is_sent_a_key_a_classmates_answer_or_a_later_question(data_dir):
    lesson, [ana, *_] = begun(data_dir, ["1", "9876", "9876"], ["4321 + 1111", "7777 + 1"])
    lesson.move(Reveal())
    assert own(ana)["right"] is None
    lesson.move(MarkRight())
    assert own(ana)["right"] is False
    sent = json.dumps([one["view"].get("play") for one in ana.received if "view" in one])
    assert "4321" in sent
    assert [one for one in ("5432", "9876", "7777") if one in sent] == []
    assert "refused" in ana.play("GoOn")


def test_the_wall_is_the_same_whoever_gave_which_answer(data_dir):
    def seen(answers):
        lesson, _ = begun(data_dir, answers, children=5)
        views = []
        for move in (Reveal(), Teach("53"), MarkRight(), GoOn(), Reveal(), GoOn()):
            lesson.move(move)
            views.append([lesson.wall[part] for part in ("play", "standings", "total")])
        return views

    assert seen(["63", "53", "53", "513"]) == seen(["513", "53", "63", "53"])


def test_one_of_our_topics_is_the_same_paper_for_everybody(data_dir):
    lesson = Lesson(data_dir, "quiz", topic="times:7", questions=3, pace="teacher")
    devices = lesson.fill(3)
    lesson.deal()
    lesson.wait(0.5)
    asked = [device.view["play"]["paced"] for device in devices]
    assert asked == [asked[0]] * 3
    assert asked[0]["count"] == 3
    with pytest.raises(Refusal, match="is_at_own_pace"):
        GAME.configure("mtc", {"pace": "teacher"}, ())


def test_it_is_not_offered_as_homework():
    assert [one.id for one in homework_menus()["quiz"].presets] == ["findout", "check", "mtc"]
