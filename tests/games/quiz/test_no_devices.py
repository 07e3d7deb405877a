"""A quiz at the teacher's pace, from the board alone."""

import json

import pytest

from mathdice_widgets import Quiz
from mathdice_widgets.classroom.plans import open_table
from mathdice_widgets.engine.whiteboards import ANOTHER
from mathdice_widgets.progress.selection import Filters
from mathdice_widgets.sessions.desk.jobs import DeskJobs
from mathdice_widgets.sessions.desk.requests import StartPractice
from mathdice_widgets.sessions.desk.tabs import look
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.sightings import SightingStore
from tests.support.comms import play
from tests.support.desks import add_class
from tests.support.homes import Tab

EGGS = ("6 boxes hold 4 eggs each. How many eggs?", "6 × 4")


@pytest.fixture
def store(tmp_path):
    add_class(store := open_store(tmp_path))
    return store


@pytest.fixture
def quiz(store):
    questions = ["38 + 25", EGGS, ("How many sides has a hexagon?", 6)]
    return Quiz(questions, pace="teacher", class_name="3B", data_dir=store.folder)


def wall(quiz):
    return quiz._view["play"]["paced"]["wall"]


def lead(quiz, *moves):
    for move in moves:
        kind, fields = move if isinstance(move, tuple) else (move, {})
        assert "refused" not in play(quiz, kind, **fields)


def see(answer, seen=True):
    return "See", {"answer": answer, "seen": seen}


def test_the_board_has_no_choices_and_no_answer_until_the_whiteboards_are_up(quiz):
    assert not {"63", "53"} & set(json.dumps(quiz._view["play"]).split('"'))
    assert "refused" in play(quiz, "See", answer="53")
    assert "refused" in play(quiz, "Respond", 0, text="63")
    lead(quiz, "Reveal")
    choices = [one["answer"] for one in wall(quiz)["likely"]]
    assert {"53", "513", "another", "right"} < set(choices)
    assert "63" not in choices
    assert wall(quiz)["reveals"]["solved"] is None


def test_a_tap_brings_its_picture_or_the_steps_and_a_second_takes_them_away(quiz):
    lead(quiz, "Reveal", see("53"))
    assert "Can 38 + 25 be 53?" in wall(quiz)["slide"]["say"]
    lead(quiz, see("53", False))
    assert wall(quiz)["slide"] is None
    lead(quiz, see("another"))
    assert wall(quiz)["slide"]["asked"]
    lead(quiz, see("right"))
    assert (wall(quiz)["slide"], wall(quiz)["reveals"]["solved"]) == (None, "38 + 25 = 63")
    lead(quiz, see("right", False))
    assert wall(quiz)["reveals"]["solved"] is None
    assert "again" in wall(quiz)["reveals"]["ways_on"]


def test_a_whole_lesson_is_in_the_classs_record_and_no_childs(quiz, store):
    lead(quiz, "Reveal", see("53"), ("GoOn", {"to": "again"}))
    assert (wall(quiz)["slide"]["answer"], wall(quiz)["likely"]) == ("53", [])
    lead(quiz, "Reveal", see("right"), ("GoOn", {"to": "similar"}), "Reveal", see("right"), "GoOn")
    lead(quiz, "Reveal", see("right"), "GoOn", "Reveal")
    assert [one["answer"] for one in wall(quiz)["likely"]] == ["another", "right"]
    lead(quiz, see("another"), "GoOn")
    assert quiz._view["winners"] == []

    results = quiz.results()
    assert list(results["number"]) == [1, 1, 1, 2, 3]
    assert list(results["right"]) == [False, True, True, True, False]
    [need] = look(store, "next", Filters("3B")).class_needs
    assert (need.title, need.examples) == ("A lost carry", ["38 + 25 = 53"])
    [days] = look(store, "progress", Filters("3B")).growth
    assert days.rows[0][1:3] == ["3", "1"]
    assert store.query("SELECT * FROM attempts") == store.query("SELECT * FROM players") == []


def test_the_desk_leads_to_a_lesson_on_what_was_seen(quiz, store):
    lead(quiz, "Reveal", see("53"))
    [need] = look(store, "next", Filters("3B")).class_needs
    start = StartPractice("", "", "3B", [], questions=tuple(need.questions))
    table = open_table(store, DeskJobs(store).plan(start))
    asked = [one.calculation for one in table.state.lesson.paper]
    assert asked[0] == "38 + 25"
    assert len(set(asked)) == len(asked) > 2
    assert SightingStore(store).class_of(table.seats[0].id) == "3B"


def test_a_longer_calculation_has_its_likely_answer_too(store):
    quiz = Quiz(["2 + 3 × 4"], pace="teacher", class_name="3B", data_dir=store.folder)
    lead(quiz, "Reveal", see("20"))
    assert wall(quiz)["slide"]["say"]
    assert list(quiz.results()["misconception"]) == ["left_to_right"]
    [need] = look(store, "next", Filters("3B")).class_needs
    assert (need.title, need.examples) == ("Working left to right", ["2 + 3 × 4 = 20"])
    assert len(need.questions) > 1


def test_in_a_number_talk_the_teacher_types_the_ways_and_can_take_one_down(store):
    quiz = Quiz(["talk: 38 + 25"], pace="teacher", class_name="3B", data_dir=store.folder)
    lead(quiz, "Reveal", ("Share", {"text": "40+25-2"}), ("Share", {"text": "30+20+8+5"}))
    assert "refused" in play(quiz, "Share", text="40+25+2")
    talk = quiz._view["play"]["paced"]["talk"]["wall"]
    assert len(talk["cards"]) == 2
    lead(quiz, ("ShowWay", {"number": talk["offered"][0]["number"], "on": False}))
    assert len(quiz._view["play"]["paced"]["talk"]["wall"]["cards"]) == 1
    assert store.query("SELECT * FROM attempts") == []


@pytest.mark.parametrize(("game", "preset"), [("quiz", "together"), ("klashe", "grade3")])
def test_a_saved_set_up_keeps_its_class(store, game, preset):
    tab = Tab(store)
    tab.ask("PlaySetUp", id=tab.save("Starter", game, "whiteboards", group="3B", preset=preset))
    assert {SightingStore(store).class_of(seat.id) for seat in tab.showing.table.seats} == {"3B"}


def test_some_wrong_at_true_or_false_shows_why_until_it_is_undone(store):
    quiz = Quiz(["true or false: 0.25 > 0.3"], pace="teacher", data_dir=store.folder)
    lead(quiz, "Reveal", see(ANOTHER))
    assert "0.25" in wall(quiz)["slide"]["say"]
    assert wall(quiz)["slide"]["picture"]
    lead(quiz, see(ANOTHER, seen=False))
    assert wall(quiz)["slide"] is None


def test_it_needs_no_class_and_takes_no_players(tmp_path):
    assert list(Quiz(["7 × 8"], pace="teacher", data_dir=tmp_path).points) == ["The class"]
    with pytest.raises(Exception, match="open a Room"):
        Quiz(["7 × 8"], ["Ana", "Ben"], pace="teacher", data_dir=tmp_path)
