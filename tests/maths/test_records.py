"""New maths needs one file: `halves.py` has a topic kind, a strategy and a misconception."""

import pytest
from bs4 import BeautifulSoup

from mathdice_widgets.classroom.homework.codes import make_challenge, read_challenge
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.locales import say
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.maths.strategies import STRATEGIES
from mathdice_widgets.printables.catalogue import printable
from mathdice_widgets.progress.needs.finding import find_needs
from mathdice_widgets.progress.tries import latest_tries
from tests.maths.halves import KeepATen, halves, is_a_half
from tests.support.desks import add_class
from tests.support.stories import Story


@pytest.fixture(autouse=True)
def with_halves():
    with halves():
        yield


def test_klashe_asks_it_hints_at_it_and_answers_its_misconception():
    story = Story("klashe", 2, topic="odd_halves")
    story.play(moves.Next())
    for seat in (0, 1):
        story.play(moves.Roll(), seat)
    story.wait(2)
    first, second = (place.question(story.state.card) for place in story.state.places)
    assert is_a_half(first)
    assert story.view(0)["places"][0]["question"] == f"{first.a} ÷ 2"

    assert say(story.play(moves.AskHint(), 0).walk.step.say) == f"Halve {first.a - 10} first."
    told = story.game.feedback(story.play(moves.Answer(str(second.c - 5)), 1))
    assert say(told.reason) == f"In {second.a} ÷ 2, what became of the last ten?"


def test_it_prints_with_a_key():
    sheet, key = BeautifulSoup(printable("worksheet", topic="odd_halves"), "html.parser")("ol")
    assert len(sheet("li")) == 20
    for line in key("li"):
        assert f"){2 * int(line.b.text)} ÷ 2" in line.text


def test_it_goes_home():
    code = make_challenge("klashe", Story("klashe", topic="odd_halves").settings).code
    assert read_challenge(code).options["topic"] == "odd_halves"


def test_it_becomes_a_need(store):
    mia = add_class(store, ["Mia", "Ben"], "4A")["Mia"]
    options = {"topic": "odd_halves", "cards": 12}
    table = open_table(store, Plan("klashe", ["Mia", "Ben"], None, (), "grade3", options, "4A"))
    while not table.game.outcome(table.state):
        for move, seat in table.game.children_play(table.state, Careless(table)):
            table.play(move, seat)
        table.skip_to(table.position.now + 2)
    [need] = find_needs(latest_tries(store, [mia.id], 100)[mia.id]).needs
    assert (need.name, need.topic) == ("dropped_ten", "odd_halves")


class Careless:
    def __init__(self, table):
        self.table = table

    def answer(self, seat, question):
        return question.answer - 5 * (not self.table.state.places[seat].misses)


def test_a_name_is_one_records():
    with pytest.raises(ValueError, match="keep_a_ten"), STRATEGIES.also(KeepATen()):
        pass


def test_a_misconception_is_mended_by_a_strategy_that_exists():
    assert {one.strategy for one in MISCONCEPTIONS.values()} - {""} <= set(STRATEGIES)
