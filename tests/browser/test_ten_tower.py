import re

import pytest
from playwright.sync_api import expect

from mathdice_widgets.games.ten_tower.rules import moves
from tests.support.pages import (
    SMALL_BOARD,
    SMARTBOARD,
    bars,
    button,
    layout_faults,
    place,
    set_up,
    tap,
    touch_together,
)
from tests.support.prepared import open_prepared
from tests.support.screens import NAMES, board
from tests.support.tower_page import play_tower_to_the_end, side_that, stack_one
from tests.support.towers import dealt
from tests.support.turns import SMALL_PHONE

LISTEN = """() => {
  window.spoken = [];
  speechSynthesis.getVoices = () => [];
  speechSynthesis.speak = ({ text }) => text && spoken.push(text.trim());
}"""


def prepared(visitor, kiosk, events, **options):
    page = open_prepared(visitor, kiosk, "ten_tower", ["Ana", "Ben"], events, **options)
    expect(page.locator(".paused")).to_be_hidden()
    return page


@pytest.mark.parametrize(("players", "size"), [(2, SMARTBOARD), (4, SMALL_BOARD)])
def test_a_whole_game_to_a_winner(visitor, kiosk, players, size):
    page = visitor.open(kiosk.url(), size)
    set_up(
        page,
        "Ten Tower",
        players=players,
        steps={"Steady hands: no aiming": "Yes" if players == 4 else "No"},
    )
    tap(page, "Start")
    side_that(page)
    page.set_viewport_size(SMALL_PHONE)
    assert layout_faults(page) == []
    page.set_viewport_size(size)
    assert layout_faults(page) == []
    play_tower_to_the_end(page)
    tap(page, "Hooray!")
    expect(page.locator(".winner")).to_contain_text("wins!")
    expect(page.locator(".winner")).to_contain_text("was the first with no cubes left.")
    expect(bars(page)).to_have_count(players)
    height = page.locator(".built .storey").count()
    expect(page.locator(".built")).to_contain_text(f"Tallest tower: {height} cubes")
    assert layout_faults(page) == []


def test_two_misses_are_taught_aloud_and_lead_back_to_the_cube(visitor, kiosk):
    deal = dealt("3161", "7125 2222", "4125 2222")
    page = prepared(visitor, kiosk, deal, steady_hands=True, mode="turns", size=SMALL_PHONE)
    ana, steps = place(page, 0), page.locator(".over-place")
    page.evaluate(LISTEN)
    tap(ana, "1")
    expect(button(ana, "Show me")).to_be_visible()
    tap(ana, "5")
    for asked, answer in [("= 5", "2"), ("2 + 5", "7")]:
        expect(steps.locator(".asked")).to_contain_text(asked)
        tap(steps, answer)
    tap(steps, "Carry on")
    expect(ana.locator(".cube-side.hinted")).to_have_accessible_name("7")
    assert any("fill the top row" in text for text in page.evaluate("spoken"))


def test_racers_on_a_phone_play_on_beside_a_childs_steps(visitor, tmp_path):
    deal = dealt("3333", *["7125 1259"] * 4)
    options = {"events": deal, "steady_hands": True, "hint_seconds": None}
    page = board(visitor, tmp_path, "ten_tower", NAMES[:4], SMALL_PHONE, **options).page
    panel = page.locator(".over-place:visible")
    for seat in (2, 0):
        tap(place(page, seat), "1")
        expect(place(page, seat).locator(".told")).to_contain_text("3 and 1 make 4")
        tap(place(page, seat), "5")
        expect(page.locator(f".over-place[data-seat='{seat}']")).to_be_attached()
        expect(panel).to_have_attribute("data-seat", "2")
        assert layout_faults(page) == []
    tap(place(page, 3), "7")
    expect(place(page, 3).locator(".count")).to_have_text("1")


def test_two_touches_at_once_are_both_answered(visitor, kiosk):
    deal = dealt("3161", "7125 2222", "4125 2222")
    page = prepared(visitor, kiosk, deal, steady_hands=True)
    ana, ben = place(page, 0), place(page, 1)
    page.evaluate(LISTEN)
    touch_together(page, button(ana, "1"), button(ben, "5"))
    expect(ana.locator(".told")).to_contain_text("3 and 1 make 4")
    expect(ben.locator(".told")).to_contain_text("6 and 5 make 11")
    expect(ana.locator(".question .second")).to_have_count(1)
    expect(ben.locator(".spilt .second")).to_have_count(1)

    touch_together(page, button(ana, "7"), button(ben, "4"))
    expect(page.locator(".news h2")).to_have_text("3 and 7 make 10!")
    expect(ben.locator(".told")).to_contain_text("The tower changed")
    expect(page.locator(".storey")).to_have_count(2)
    assert any(text.startswith("10! 3 and 7 make 10!") for text in page.evaluate("spoken"))

    tap(page, "Mute", "Ten-frames")
    page.evaluate(LISTEN)
    expect(ben.locator(".cube-side .ten-frame").first).to_be_visible()
    expect(page.locator(".storey")).to_have_count(3)
    assert page.evaluate("spoken") == []


def test_the_second_players_pair_is_the_one_shown(visitor, kiosk):
    page = prepared(visitor, kiosk, dealt("6131", "2222", "2222 7161"), steady_hands=True)
    tap(place(page, 1), "My cubes", "Cube 1 of 2")
    expect(place(page, 1).locator(".cube-side b")).to_have_text(["7", "1", "6", "1"])
    tap(place(page, 1), "7")
    expect(page.locator(".news h2")).to_have_text("3 and 7 make 10!")
    expect(page.locator(".storey.paired b")).to_have_text(["3", "7"])


def test_a_robots_cubes_lie_face_down(visitor, kiosk):
    page = visitor.open(kiosk.url(), SMALL_BOARD)
    set_up(page, "Ten Tower", way="Beat the robot", preset="Kindergarten")
    tap(page, "Start")
    stack_one(page, side_that(page))
    expect(page.locator(".made .ten-frame i:is(.first, .second)")).to_have_count(10)
    expect(place(page, 1).locator(".face-down .tower-block")).to_have_count(7)
    expect(place(page, 1).locator(".cube-side")).to_have_count(0)


def test_a_wild_is_named_and_shows_its_value_after_a_reload(visitor, kiosk):
    page = prepared(visitor, kiosk, dealt("*111", "*111 2222", "9999"))
    tap(place(page, 0), "Star", "8", "Drop!")
    expect(page.locator(".news h2")).to_have_text("2 and 8 make 10!")
    page.reload()
    expect(page.locator(".storey:has(.wild) b")).to_have_text(["2", "8"])


def test_a_fall_costs_two_cubes(visitor, kiosk):
    leaning = [moves.Stacked(0, cube, 0, 5, 5, 50) for cube in (1, 2)]
    page = prepared(visitor, kiosk, [*dealt("5555", "5555 5555 5555", "2222"), *leaning])
    tap(place(page, 0), "5", "Drop!")
    expect(page.locator(".fallen")).to_be_visible()
    expect(place(page, 0).locator(".count")).to_have_text("3")


def test_a_whole_class_shows_fingers_and_a_child_comes_up(visitor, kiosk):
    page = visitor.open(kiosk.url(), SMALL_BOARD)
    set_up(page, "Ten Tower", way="Whole class", preset="Kindergarten")
    tap(page, "Start")
    expect(page.locator(".caller")).to_contain_text("Show me on your fingers!")
    assert layout_faults(page) == []
    tap(page, "Who's next?")
    expect(page.locator(".caller")).to_contain_text("Come on up")
    tap(page, "Not here", "Who's next?")
    expect(page.locator(".caller")).to_contain_text("23 still to have a go")
    assert layout_faults(page) == []
    side_that(page).tap()
    expect(page.locator(".news h2").or_(page.locator(".naming")).last).to_have_text(
        re.compile("make 10!|star")
    )
