"""Codes and links mean what they meant when they were handed out."""

import msgspec
import pytest

from mathdice_widgets import Home
from mathdice_widgets.classroom.homework.codes import read_challenge  # No view has all settings.
from tests.released import dealing
from tests.released.release import SECOND, cases, mathdice, recorded
from tests.support.comms import ask

CODES = recorded("codes")
EXPECTED = recorded("expected", SECOND)
A_CODE = CODES["challenges"][-1]["given"]


def begin(code, who=None):
    """The game that the home screen opens, or nothing if it refuses."""
    home = Home()
    reply = ask(home.children[0], {"type": "BeginChallenge", "code": code, "who": who})
    return None if "refused" in reply else home.children[0]


def assert_it_means(code, game, settings):
    challenge = read_challenge(code)
    read = msgspec.json.decode(msgspec.json.encode(challenge.settings))
    assert (challenge.game, {name: read[name] for name in settings}) == (game, settings)


@cases("codes", "challenges")
def test_a_code_has_its_settings_and_deals_what_it_did(given, gives):
    assert_it_means(given, gives["game"], gives["settings"])
    assert dealing.opening(begin(given)) == gives["deals"]


@pytest.mark.parametrize("set_", recorded("expected")["homework"], ids=lambda one: one["code"])
def test_the_hand_ins_codes_have_their_settings(set_):
    assert_it_means(set_["code"], set_["game"], set_["settings"])


def test_a_code_may_be_typed_loosely_but_not_wrongly():
    assert begin(A_CODE.lower().replace("-", " "))._view["challenge"]["code"] == A_CODE
    assert [code for code in CODES["mistyped_challenges"] if begin(code)] == []


@cases("codes", "who")
def test_a_personal_code_or_a_nickname_is_taken_or_refused_as_it_was(given, gives):
    board = begin(A_CODE, given)
    assert (board and board._view["challenge"]["who"]) == gives


@cases("codes", "links")
def test_a_link_to_a_challenge_is_the_same(given, gives):
    assert mathdice("link", *given.split()).strip() == gives


@pytest.mark.parametrize("set_", EXPECTED["homework"], ids=lambda one: one["code"])
def test_a_homework_link_opens_its_code_which_has_its_game_and_topic(set_):
    assert_it_means(set_["code"], set_["game"], {"topic": set_["topic"]} if set_["topic"] else {})
    home, fragment = Home(), "#" + set_["link"].partition("#")[2]
    opening = {"type": "OpenLink", "fragment": fragment, "who": "KK3NRW"}
    assert "refused" not in ask(home.children[0], opening)
    assert home.children[0]._view["challenge"]["code"] == set_["code"]


@pytest.mark.parametrize("shared", EXPECTED["set_ups"], ids=lambda one: one["name"])
def test_a_shared_set_up_has_its_choices(shared):
    read = ask(Home().children[0], {"type": "ReadSetUp", "text": shared["code"]})
    assert read["choices"].items() >= shared["choices"].items()
