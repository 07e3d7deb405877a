"""A seed gives the maths that it gave in the release."""

import json
import re
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

import mathdice_widgets
from mathdice_widgets import Dice, Klashe, Room, simulate
from tests.released import dealing
from tests.released.device import Device
from tests.released.release import cases, mathdice, recorded
from tests.support.comms import ask, play

OPENING_MOVES = {"equation_dice": "Roll", "ten_tower": "Start", "klashe": "Next"}


# The release's grade 3 sheet left the tables, and it and grade 4's needed the order of operations.
PAST_THE_GRADE = {
    "--preset grade3 --seed 8": (
        "12×4=48 12×2+4=28 24÷12=2 41×2=82 84÷2=42 48÷12=4 14×2=28 24×2=48 84÷21=4 12×2−7=17"
        " 7−2×2=3 91÷7=13 13×7=91 93÷3=31 73−6÷3=71 39÷3=13 93÷31=3 31×3=93"
    ),
    "--preset grade4 --seed 9": "68−44÷2=46 80−2×6=68 76−9÷3=73",
}
# Each of these had its answer printed in another puzzle on the page.
GIVEN_AWAY = {
    "--preset rulebook --seed 5": "12+4=16",
    "--preset grade1 --seed 6": "6−4=2 6−2=4 4+6+7=17",
}


def dice(**arguments):
    tray = Dice(**arguments)
    return [tray.value, tray.roll(), tray.roll()]


def game(name, **arguments):
    return dealing.opening(getattr(mathdice_widgets, name)(**arguments))


def first_cards(seeds):
    """Side by side, as each card takes a moment to turn."""
    boards = [Klashe(["Ana", "Ben"], seed=seed) for seed in seeds]
    for board in boards:
        dealing.throw(board)
    return [dealing.card(board) for board in boards]


def room(game, children, **arguments):
    """What each child's device is dealt."""
    wall = Room(game, port=0, **arguments)
    port = urlsplit(ask(wall, {"type": "Where", "origin": "http://127.0.0.1"})["link"]).port
    with ExitStack() as stack:
        devices = [stack.enter_context(closing(Device(port))) for _ in range(children)]
        for number, device in enumerate(devices):
            device.ask("Hello", code=wall.code, secret=str(number) * 32)
            device.ask("Join", who=[{"typed": f"Child {number}"}])
        ask(wall, {"type": "Deal", "after": 0})
        assert "refused" not in play(wall, OPENING_MOVES[game])
        return [dealt_to(device, game) for device in devices]


def dealt_to(device, game):
    if game == "equation_dice":
        return device.wait_for(lambda view: view.get("phase") == "writing")["roll"]
    if game == "ten_tower":
        return dealing.cubes(device.wait_for(lambda view: view.get("phase") == "playing"))
    device.wait_for(lambda view: view.get("phase") == "rolling")
    device.play("Roll")
    seat = device.view["you"]
    return device.wait_for(lambda view: view["places"][seat]["dice"])["places"][seat]["dice"]


def only_maths(text):
    return re.sub(r"[^0-9+−×÷()=]", "", text)


def without(corrected, exercise):
    kept = [at for at, one in enumerate(exercise["answers"]) if only_maths(one) not in corrected]
    return exercise | {
        "puzzles": [exercise["puzzles"][at] for at in kept],
        "answers": [exercise["answers"][at] for at in kept],
        "others": [one for one in exercise["others"] if only_maths(one) not in corrected],
    }


@cases("seeds", "dice")
def test_dice_roll_as_they_did(given, gives):
    assert dice(**given) == gives


@cases("seeds", "games")
def test_a_game_deals_what_it_did(given, gives):
    assert game(**given) == gives


def test_klashe_turns_the_cards_that_it_did():
    cards = recorded("seeds")["first_cards"]
    assert first_cards(cards) == list(cards.values())


@cases("seeds", "rooms")
def test_a_room_deals_what_it_did(given, gives):
    assert room(**given) == gives


@cases("seeds", "simulations")
def test_a_simulation_plays_the_games_that_it_did(given, gives):
    assert simulate(**given)[list(gives)].to_dict("list") == gives


@cases("seeds", "simulate_command")
def test_the_simulate_command_counts_what_it_did(given, gives):
    printed = json.loads(mathdice("simulate", *given.split(), "--json"))
    assert {name: printed[name] for name in gives} == gives


@cases("seeds", "worksheets")
def test_a_worksheet_has_the_rolls_puzzles_and_answers_that_it_had(given, gives, tmp_path):
    file = tmp_path / "worksheet.html"
    mathdice("print", "worksheet", *given.split(), "--language", "en", "-o", file)
    rest = only_maths(BeautifulSoup(file.read_bytes(), "html.parser").get_text())
    corrected = f"{PAST_THE_GRADE.get(given, '')} {GIVEN_AWAY.get(given, '')}".split()
    gives = [without(corrected, one) for one in gives]
    sheet = [[one["roll"], *one["puzzles"]] for one in gives]
    key = [[one["roll"], *one["answers"], *one["others"]] for one in gives]
    for part in (part for exercise in sheet + key for part in exercise):
        _, found, rest = rest.partition(only_maths(part))
        assert found, f"{part} is missing, or out of its place."
