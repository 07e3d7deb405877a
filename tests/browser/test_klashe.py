import re

from playwright.sync_api import expect

from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.games.klashe.rules.cards import Card
from mathdice_widgets.maths.questions import read_fact
from tests.support.klashe_children import PROBLEMS
from tests.support.klashe_page import answer, answer_all, go_on, roll_all
from tests.support.pages import (
    SMALL_BOARD,
    bars,
    button,
    layout_faults,
    place,
    set_up,
    tap,
    touch_together,
)
from tests.support.prepared import open_prepared
from tests.support.screens import board

NAMES = ["Ana", "Ben", "Cy", "Di"]


def rolled(*dice):
    return [moves.ThrowBegun(), *(moves.Rolled(seat, pair) for seat, pair in enumerate(dice))]


def test_a_whole_game_to_a_winner(visitor, kiosk):
    page = visitor.open(kiosk.url())
    set_up(page, "Klashe", steps={"Cards": -6})
    tap(page, "Start")
    expect(page.locator(".roll")).to_have_count(2)
    touch_together(page, *page.locator(".roll").all())
    expect(page.locator(".asked")).to_have_count(2)
    touch_together(page, button(place(page, 0), "1"), button(place(page, 1), "2"))
    expect(page.locator(".shown")).to_have_text(["1", "2"])
    for seat in (0, 1):
        tap(place(page, seat), "Rub out")
    answer_all(page)
    tap(page, "Scores")
    expect(bars(page)).to_have_count(2)
    tap(page, "Done")
    while go_on(page):
        roll_all(page)
        answer_all(page)
    expect(page.locator(".winner")).to_contain_text("win")
    expect(page.locator(".accuracy")).to_have_count(0)
    expect(bars(page)).to_have_count(2)


def test_a_child_alone_fills_the_screen_and_rolls_with_the_next_card(visitor, tmp_path):
    events = [moves.Shuffled((Card("*"),) * 2), *rolled((7, 8), (1, 2)), moves.CardTurned()]
    screen = board(visitor, tmp_path, "klashe", ["Ana"], robots=["easy"], events=events, cards=2)
    page = screen.page
    tap(page, "Carry on")
    answer(place(page, 0), "54")
    expect(page.locator(".hint .drawing")).to_have_count(1)
    assert layout_faults(page) == []
    picture, robot = (page.locator(one).bounding_box() for one in (".hint:has(*)", ".rival"))
    assert picture["width"] * picture["height"] > 10 * robot["width"] * robot["height"]
    answer(place(page, 0), "56")
    tap(page, "Next card")
    expect(page.locator("h1")).to_have_text("Card 2 of 2")
    expect(page.locator(".asked")).to_be_visible()


def test_a_switch_a_picture_and_a_klashe_for_four(visitor, kiosk):
    events = [moves.Shuffled((Card("/", switch=True),)), *rolled((7, 2), (2, 7), (10, 3), (1, 1))]
    page = open_prepared(visitor, kiosk, "klashe", NAMES, events, SMALL_BOARD, cards=1)
    page.wait_for_function("onPage('.dice-spot .pair').style.getPropertyValue('--x')")
    expect(page.locator(".asked > b")).to_have_text(["7 ÷ 2 =", "10 ÷ 3 =", "1 ÷ 1 =", "7 ÷ 2 ="])
    answer(place(page, 1), "4")
    expect(page.locator(".hint .drawing")).to_have_count(1)
    assert layout_faults(page) == []
    tap(place(page, 0), "3", "remainder", "1", "Check")
    tap(place(page, 3), "3", "point", "5", "Check")
    expect(place(page, 3)).to_contain_text("Locked in!")
    expect(page.locator(".mixed")).to_have_count(0)
    answer(place(page, 1), "10/3")
    answer(place(page, 2), "1")
    expect(page.locator(".moment")).to_have_text("Klashe!")
    expect(place(page, 0).locator(".mixed")).to_have_text("3 and 1 over 2")
    assert layout_faults(page) == []
    tap(page, "Play the Klashe")
    expect(page.locator(".roll")).to_have_count(2)
    page.reload()
    expect(page.locator(".banner")).to_contain_text("The points are times 2!")


def test_a_double_and_a_triple_klashe_each_get_their_moment(visitor, kiosk):
    tie = [*rolled((3, 4), (4, 3)), moves.CardTurned(), moves.Revealed((0, 1))]
    for ties, words in [(2, "Double Klashe!"), (3, "Triple Klashe!")]:
        page = open_prepared(
            visitor,
            kiosk,
            "klashe",
            NAMES[:2],
            [moves.Shuffled((Card("*"),)), *tie * ties],
            cards=1,
        )
        expect(page.locator(f".moment-{ties}")).to_have_text(words)


def test_points_are_earned_on_a_topic_and_a_klashe_is_of_stars(visitor, kiosk):
    deals = tuple(moves.Deal(read_fact(text)) for text in ("7*8", "3+?=10", "144/12"))
    stars = [moves.StarsRolled(seat, count) for seat, count in enumerate((4, 4, 6))]
    events = [moves.Shuffled((Card("+"),)), moves.ThrowBegun(deals), *stars, moves.CardTurned()]
    page = open_prepared(
        visitor, kiosk, "klashe", NAMES[:3], events, SMALL_BOARD, cards=1, topic="times:7"
    )
    expect(page.locator(".turned")).to_contain_text("Your sign")
    answer(place(page, 2), "50")
    expect(page.locator(".hint .drawing")).to_have_count(1)
    assert layout_faults(page) == []
    for seat, right in enumerate(("56", "7", "12")):
        answer(place(page, seat), right)
    expect(page.locator(".earned")).to_have_text(["+5", "+5", "+2"])
    tap(page, "Play the Klashe")
    expect(page.locator(".roll")).to_have_count(2)
    expect(page.locator(".banner")).to_contain_text("Roll for a bonus of 2!")


def test_older_childrens_keys_and_pictures(visitor, kiosk):
    asked = ("3/4+5/6", "0.3?0.25", "-3-4", "0.3*0.4")
    deals = tuple(moves.Deal(PROBLEMS[one]) for one in asked)
    stars = [moves.StarsRolled(seat, seat + 1) for seat in range(4)]
    events = [moves.Shuffled((Card("+"),)), moves.ThrowBegun(deals), *stars, moves.CardTurned()]
    page = open_prepared(
        visitor, kiosk, "klashe", NAMES, events, SMALL_BOARD, cards=1, topic="fractions"
    )
    adding, comparing, signed, tenths = (place(page, seat) for seat in range(4))
    expect(page.locator(".poly.negative")).to_have_text("−3")
    expect(page.locator(".extra")).to_have_text(["/", "", "<", "=", ">", "−", "."])
    expect(comparing.locator(".digit")).to_have_count(0)
    answer(adding, "8/10")
    tap(comparing, "more than", "less than", "Check")
    tap(signed, "minus", "1", "Check")
    tap(tenths, "1", "point", "2", "Check")
    expect(adding).to_contain_text("and add more. Can that make")
    expect(page.locator(".message[data-tone=think]")).to_have_count(4)
    expect(page.locator(".hint:has(.drawing)")).to_have_count(4)
    assert layout_faults(page) == []
    tap(adding, "1", "space", "7", "over", "1", "2", "Check")
    tap(comparing, "more than", "Check")
    tap(signed, "minus", "7", "Check")
    tap(tenths, "point", "1", "2", "Check")
    expect(page.locator(".earned")).to_have_text(["+2"] * 4)
    expect(comparing.locator(".sum-line")).to_have_text("0.3 > 0.25")
    expect(adding.locator(".mixed")).to_contain_text(re.compile(r"1\s+and\s+7\s+over\s+12"))
