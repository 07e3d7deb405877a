from playwright.sync_api import expect

from mathdice_widgets import Room
from tests.support.access import faults
from tests.support.comms import ask, play
from tests.support.klashe_page import answer, right_answer
from tests.support.pages import button, layout_faults, place, roll_real_dice, set_up, tap, write
from tests.support.prepared import open_prepared
from tests.support.sockets import Pupil
from tests.support.turns import FULLEST, SMALL_PHONE, faults_at_each_size

FULLEST_OPTIONS = {
    "equation_dice": {"preset": "grade5", "topic": "times 7"},
    "klashe": {"operations": "/"},
    "ten_tower": {"make": 20, "mode": "turns"},
}


def seated(visitor, game, neighbours, **options):
    """A room, and a phone in it that waits for the game to start."""
    room = Room(game, port=0, seed=1, resume=False, **options)
    link = ask(room, {"type": "Where", "origin": "http://127.0.0.1"})["link"]
    phone = visitor.open(link, SMALL_PHONE, first_turns=True)
    phone.locator(".joining .plain").first.tap()
    phone.locator(".joining [role=status] h1").wait_for()
    others = [Pupil(link, name) for name in neighbours]
    ask(room, {"type": "Deal", "after": 0})
    return room, phone, others


def follow_the_hand(page):
    """By keyboard, whose focus goes with it. Returns the names of what it pointed at."""
    names, told = [], page.locator(".over-practice p")
    expect(told).not_to_be_empty()
    while (words := told.inner_text()).startswith("Press"):
        names.append(words.removeprefix("Press "))
        page.keyboard.press("Enter")
        expect(told).not_to_have_text(words)
    return names


def test_a_first_turn_is_followed_once_counts_for_nothing_and_gives_way_to_the_game(visitor):
    room, phone, _ = seated(visitor, "equation_dice", [])
    tap(phone, "5")
    expect(phone.locator(".pointed")).to_have_accessible_name("Rub out")
    assert faults(phone) == []
    assert follow_the_hand(phone) == ["Rub out", "4", "plus", "2", "equals", "6", "Check"]
    phone.reload()
    tap(phone, "Show me how", "Skip", "Show me how")
    expect(phone.locator(".pointed")).to_have_text("4")
    play(room, "Roll", dice="722364")
    expect(phone.locator(".writing .count")).to_have_text("0")
    expect(phone.locator(".pointing")).to_have_count(0)
    room.close()


def test_every_game_fits_a_small_phone_and_a_tablet_in_german(visitor):
    for game, options in FULLEST_OPTIONS.items():
        names = ["Maximiliane", "Ben", "Chloé"]
        room, phone, others = seated(visitor, game, names, language="de", **options)
        phone.locator(".pointed").tap()
        assert faults_at_each_size(phone) == []
        tap(phone, "Überspringen")
        if game == "equation_dice":
            play(room, "Roll")
        else:
            phone.locator(".ready .go").tap()
        for other in others if game == "klashe" else []:
            other.wait_for(lambda view: view.get("play", {}).get("phase") == "rolling")
            other.ask("Play", move={"type": "Roll"}, turn=other.view["turn"], game=other.view["id"])
        FULLEST[game](phone)
        assert faults_at_each_size(phone) == []
        phone.close()
        room.close()


def test_four_who_share_a_phone_pass_it_on_with_no_scrolling(visitor, kiosk):
    names = ["Maximiliane", "Ben", "Chloé", "Dev"]
    page = open_prepared(visitor, kiosk, "klashe", names, [], SMALL_PHONE, operations="/")
    tap(page, "Start")
    for seat in range(4):
        place(page, seat).locator(".roll").tap()
    for _ in range(2):
        expect(place(page, 3).locator(".shown")).to_have_text("")
        assert layout_faults(page) == []
        answer(place(page, 3), "999")
    expect(page.locator(".over-place[data-seat='3'] .steps-panel")).to_be_visible()
    page.wait_for_timeout(1200)
    expect(button(page, "Dev")).to_have_attribute("aria-pressed", "true")
    assert layout_faults(page) == []
    tap(page, "Close the steps")
    expect(place(page, 3).locator(".asked")).to_be_visible()
    answer(place(page, 3), right_answer(place(page, 3)))
    tap(page, "Maximiliane")
    for seat in range(3):
        answer(place(page, seat), right_answer(place(page, seat)))
    expect(page.locator(".answer:visible")).to_have_count(4)
    assert layout_faults(page) == []

    tap(page, "Home")
    set_up(page, "Equation Dice", players=6, topic=["7"])
    roll_real_dice(page, "722364")
    tap(place(page, 0), "I'm done")
    place(page, 1).wait_for()
    write(place(page, 1), "4+2=6")
    expect(page.locator(".place:visible .count")).to_have_text(["1"])
    assert layout_faults(page) == []
