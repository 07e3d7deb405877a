"""One tap is one move, and so is a double tap."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from mathdice_widgets.engine.registry import games
from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.local import open_store
from tests.support import klashe_page
from tests.support.devices import join, open_room
from tests.support.double_taps import DoubleTapper
from tests.support.pages import SMARTBOARD, button, place, roll_real_dice, set_up, tap
from tests.support.prepared import open_prepared

TITLES = {
    "equation_dice": "Equation Dice",
    "klashe": "Klashe",
    "number_hunt": "Number Hunt",
    "quiz": "Quiz",
    "ten_tower": "Ten Tower",
}


def on_one_screen(visitor, kiosk, title, **choices):
    page = visitor.open(kiosk.url(), SMARTBOARD, reduced_motion="reduce")
    set_up(page, title, **choices)
    page.locator(".bar h1").wait_for()
    return page


def results(kiosk, page):
    game_id = page.evaluate("JSON.parse(sessionStorage.getItem('mathdice playing'))")
    with closing(open_store(kiosk.data)) as store:
        return [str(attempt.result) for attempt in EntryStore(store).attempts(game_id)]


@pytest.mark.parametrize("on_a_device", [False, True], ids=["one screen", "a device"])
@pytest.mark.parametrize("game", [game.name for game in games()])
def test_no_button_of_a_game_acts_twice(visitor, kiosk, game, on_a_device):
    if on_a_device:
        board = visitor.open(kiosk.url())
        link = open_room(board, TITLES[game])
        page = join(visitor, link, "Ana")
        tap(board, "Let's play!")
        if game == "equation_dice":
            roll_real_dice(board, "722364")
        page.locator(".stage button").first.wait_for()
    else:
        page = on_one_screen(visitor, kiosk, TITLES[game], players=2)
    ways_out = ("Home", "Full screen", "Show me how", "That's not me", "My name and room")
    answers = "Pass" if game == "ten_tower" else "Check"
    asked = DoubleTapper(page).every_button(until=answers, but=ways_out)
    assert answers in asked
    assert max(asked.values()) == 1, asked


def test_a_pass_is_for_the_turn_that_was_seen(visitor, kiosk):
    page = open_prepared(visitor, kiosk, "ten_tower", ["Ana", "Ben", "Cy"], [], mode="turns")
    tap(page, "Start")
    card, finger = page.locator(".tower-place"), DoubleTapper(page)
    expect(button(page, "Pass")).to_be_visible()
    first = int(card.get_attribute("data-seat"))
    assert finger.twice("Pass") == 1
    expect(card).to_have_attribute("data-seat", str((first + 1) % 3))

    # The turn goes on while a finger is on the button.
    button(page, "Pass").hover()
    page.mouse.down()
    button(page, "Pass").press("Enter")
    expect(card).to_have_attribute("data-seat", str((first + 2) % 3))
    page.wait_for_timeout(600)
    page.mouse.up()
    expect(page.locator(".toast")).to_be_visible()
    expect(card).to_have_attribute("data-seat", str((first + 2) % 3))


@pytest.mark.parametrize(
    ("game", "way"), [("equation_dice", None), ("number_hunt", "One pad for all")]
)
def test_an_answer_is_one_try_and_its_praise_stays(visitor, kiosk, game, way):
    page = on_one_screen(visitor, kiosk, TITLES[game], way=way)
    if game == "equation_dice":
        roll_real_dice(page, "722364")
        a, b = 2, 4
    else:
        expect(page.locator(".hunt-die")).to_have_count(4)
        a, b = sorted(map(int, page.locator(".hunt-die").all_inner_texts()))[:2]
    pad, finger = place(page, 0), DoubleTapper(page)
    for total, tone in ((a + b + 1, "think"), (a + b, "yes")):
        pad.locator("input").fill(f"{a}+{b}={total}")
        assert finger.twice(button(pad, "Check")) == 1
        expect(pad.locator(".message")).to_have_attribute("data-tone", tone)
    tap(pad, "Check")
    expect(pad.locator(".message")).to_have_attribute("data-tone", "yes")
    assert results(kiosk, page) == ["wrong", "right"]


def test_keys_and_steppers_take_every_tap_and_a_switch_takes_one(visitor, kiosk):
    page = visitor.open(kiosk.url(), SMARTBOARD, reduced_motion="reduce")
    page.locator(".tile", has_text="Klashe").tap()
    finger = DoubleTapper(page)
    expect(button(page, "More players")).to_be_visible()
    players = page.locator(".player").count()
    finger.twice("More players")
    expect(page.locator(".player")).to_have_count(players + 2)
    tap(page, "Let's play!", "Start")
    finger.twice("Last card")
    expect(button(page, "Last card")).to_have_attribute("aria-pressed", "true")
    klashe_page.roll_all(page)
    pad = page.locator(".place:has(.asked)").first
    for key, text in (("7", "77"), ("0", "7700"), ("Rub out", "77")):
        finger.twice(button(pad, key))
        expect(pad.locator("input")).to_have_value(text)
