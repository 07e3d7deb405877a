from mathdice_widgets.engine.teaching import AnswerStep, AskSteps, steps_of, working
from mathdice_widgets.games.ten_tower.rules.automatic import LONGEST_STEPS
from mathdice_widgets.games.ten_tower.rules.moves import Stack
from tests.support.stories import Story
from tests.support.towers import dealt


def stuck(seats=2, **options):
    """The first seat faces a 3, and has missed twice."""
    story = Story("ten_tower", seats, **options)
    for event in dealt("3141", "1247 5689", "6222 9999"):
        story.happen(event)
    story.play(Stack(1, 0), 0)
    assert working(story.state) == []
    story.play(Stack(1, 1), 0)
    return story


def finish(story):
    for text in ("2", "7"):
        story.play(AnswerStep(text), 0)
    assert working(story.state) == []


def lit(story):
    return [one["face"]["number"] for one in story.view()["places"][0]["choices"] if one["hinted"]]


def test_a_second_miss_teaches_the_pair_and_then_lights_its_cube():
    story = stuck(mode="turns")
    assert (str(steps_of(story.state, 0).walk.question), lit(story)) == ("3+?=10", [])
    finish(story)
    assert lit(story) == [7]
    assert not story.game.attempt(story.play(Stack(1, 3), 0)).unaided


def test_a_hint_offers_the_steps():
    story = Story("ten_tower", 2, mode="turns")
    for event in dealt("3141", "1247", "6222"):
        story.happen(event)
    assert not story.view()["places"][0]["has_steps"]
    story.wait(10)
    assert [place["has_steps"] for place in story.view()["places"]] == [True, False]
    assert story.play(AskSteps(), 0).opens


def test_in_a_race_the_steps_outlast_the_tower_and_light_no_wrong_cube():
    story = stuck()
    story.play(Stack(3, 0), 1)
    finish(story)
    assert lit(story) == []


def test_in_turns_the_others_do_not_wait_long():
    story = stuck(mode="turns")
    story.wait(LONGEST_STEPS - 1)
    assert working(story.state) == [0]
    story.wait(1)
    assert (story.state.in_steps, story.state.whose, lit(story)) == ((), 0, [7])


def test_a_robot_waits_for_a_child_who_is_in_the_steps():
    story = stuck([None, "hard"])
    story.wait(100)
    finish(story)
    story.wait(3)
    assert (len(story.state.tower), lit(story)) == (1, [7])
    story.wait(2)
    assert len(story.state.tower) == 2
