import pytest
from playwright.sync_api import expect

from tests.support import klashe_page, tower_page
from tests.support.access import LIKE_AN_IPAD
from tests.support.desk_page import unlock_console
from tests.support.devices import join, open_room
from tests.support.pages import (
    PHONE,
    SMALL_BOARD,
    bars,
    button,
    layout_faults,
    place,
    roll_real_dice,
    tap,
    tap_in,
    write,
)
from tests.support.servers import wait_until
from tests.support.sockets import Pupil, code_in
from tests.support.wifi import Wifi

ODD_NAME = "<img src=x>"
NOTE_CHEERS = """() => {
  const node = onPage(".cheer");
  window.cheers = [];
  const note = () => node.textContent && cheers.push(node.textContent);
  new MutationObserver(note).observe(node, { childList: true });
}"""


@pytest.fixture
def lesson(visitor, kiosk):
    """Opens a room with three phones. The first is on Wi-Fi that a test can cut."""
    networks = []

    def begin(game, **choices):
        board = visitor.open(kiosk.url(), SMALL_BOARD)
        expect(board.locator(".tile").first).to_be_visible()
        board.evaluate(f"() => {{ {LIKE_AN_IPAD} }}")
        link = open_room(board, game, **choices)
        networks.append(wifi := Wifi(link))
        phones = [
            join(visitor, wifi.link, "Ana"),
            join(visitor, link, ODD_NAME),
            join(visitor, link),
        ]
        expect(board.locator(".arrivals li")).to_have_count(3)
        phones[2].evaluate(f"() => {{ {LIKE_AN_IPAD} }}")
        tap(board, "Let's play!")
        for page in (board, phones[2]):
            wait_until(lambda page=page: page.evaluate("awake") == 1)
        return board, phones, wifi

    yield begin
    for wifi in networks:
        wifi.close()


def drop_and_return(phone, wifi):
    wifi.up = False
    expect(phone.get_by_text("Reconnecting…")).to_be_visible()
    wifi.up = True
    expect(phone.get_by_text("Reconnecting…")).to_be_hidden()


def test_equation_dice_to_the_end(lesson):
    board, (ana, odd, third), wifi = lesson("Equation Dice", steps={"Points to win": -4})
    roll_real_dice(board, "722364")
    write(place(ana, 0), "4+2=6")
    assert layout_faults(ana) == []

    # The move arrives and its answer doesn't, so it is sent twice.
    wifi.answers_arrive = False
    tap_in(place(ana, 0), "6>4")
    tap(ana, "Check")
    expect(ana.get_by_text("Reconnecting…")).to_be_visible()
    wifi.answers_arrive = True
    expect(ana.locator(".own .equation")).to_have_text(["6 > 4", "4 + 2 = 6"])
    expect(ana.locator(".shown")).to_have_text("")

    write(place(odd, 1), "4+2=6", "2=2", "6/3=2", "6/2=3")
    tap_in(place(odd, 1), "7-")
    odd.reload()
    expect(odd.locator(".own .equation")).to_have_count(4)
    expect(odd.locator(".shown")).to_have_text("7−")
    expect(board.locator(".progress")).to_contain_text("6 equations")
    tap(board, "Pause")
    expect(third.locator(".paused")).to_be_visible()
    tap(board, "Carry on")
    for phone in (ana, odd, third):
        tap(phone, "I'm done")
    expect(ana.get_by_text("Who won? Look at the board!")).to_be_visible()
    expect(ana.locator(".winner")).to_have_count(0)
    tap(board, "Who won?")
    for page in (board, ana, odd):
        expect(page.locator(".winner")).to_have_text(f"{ODD_NAME} wins!")
    expect(bars(board)).to_have_text(["10"])
    assert [page.locator("img").count() for page in (board, ana, odd)] == [0, 0, 0]


def test_ten_tower_to_the_end(lesson):
    board, phones, wifi = lesson("Ten Tower", steps={"Steady hands: no aiming": "Yes"})
    tap(board, "Start every table")
    expect(phones[0].locator(".place .count")).to_have_text("5")
    assert layout_faults(phones[0]) == []
    drop_and_return(phones[0], wifi)
    phones[1].reload()
    board.evaluate(NOTE_CHEERS)
    while not phones[0].locator(".ten-tower > .onward button").count():
        for phone in phones:
            if side := tower_page.side_now(phone):
                tower_page.stack_one(phone, side)
    tap(phones[2], "Hooray!")
    expect(phones[2].locator(".winner")).to_contain_text("wins!")
    expect(board.locator(".one-table .icon-crown")).to_have_count(1)
    assert board.evaluate("cheers")[-1] == "Well played, everyone!"
    height = board.locator(".sky-count").inner_text()
    expect(phones[2].locator(".built .storey")).to_have_count(int(height))
    board.reload()
    expect(board.locator(".sky-cube")).to_have_count(int(height))
    expect(board.locator(".class-total")).to_contain_text("Together we have made")
    assert (board.locator(".cheer p, .lands").count(), layout_faults(board)) == (0, [])


def test_a_card_has_one_colour_on_the_wall_and_on_a_phone(lesson):
    board, phones, _ = lesson("Klashe", preset="Grade 1")
    tap(board, "Start every table")
    for phone in phones:
        tap(phone, "Roll")
    card = phones[0].locator(".turned .playing-card")
    colour = card.evaluate("(card) => getComputedStyle(card).backgroundColor")
    expect(board.locator(".duel-card").first).to_have_css("background-color", colour)


def test_klashe_to_the_end(lesson):
    board, phones, wifi = lesson("Klashe", steps={"Cards": -6})
    tap(board, "Start every table")
    drop_and_return(phones[0], wifi)
    going = True
    while going:
        for phone in phones:
            expect(phone.locator(".banner")).to_contain_text("Roll")
        for phone in phones:
            if phone.locator(".roll").count():
                tap(phone, "Roll")
        phones[1].reload()
        for phone in phones:
            expect(phone.locator(".turned .playing-card")).to_be_visible()
            expect(phone.locator(".banner")).not_to_contain_text("Roll")
        for phone in phones:
            klashe_page.answer_all(phone)
        going = klashe_page.go_on(phones[0])
    expect(phones[0].locator(".winner")).to_contain_text("win")
    expect(phones[0].locator(".accuracy")).to_have_count(1)
    # The album waits until a child has seen the last card's answers.
    expect(phones[0].locator(".album-card")).to_be_visible()
    expect(phones[2].locator(".album-card")).to_be_attached()
    expect(phones[2].locator(".album-card")).to_be_hidden()
    expect(board.locator(".one-table")).to_contain_text("Finished!")

    # With a latecomer's table still to play, this one has another game meanwhile.
    late = Pupil(phones[1].url, "Late")
    tap(board, f"Seat {late.view['name']}")
    tap(phones[0], "Play again")
    expect(phones[1].locator(".scene.ready")).to_be_visible()
    tap(board, "Last card")
    expect(phones[1].locator(".title")).to_contain_text("Last card!")
    late.socket.close()


def test_the_lobby_the_connection_test_and_the_console(visitor, kiosk):
    board = visitor.open(kiosk.url())
    link = open_room(board, "Equation Dice", players=["Mia", "Noah", "Zoë"])
    assert kiosk.token not in link
    expect(board.locator(".door")).to_contain_text("mathdice serve --lan")
    tap(board, "Nobody getting in?")
    tester = visitor.open(board.locator(".testing .qr").get_attribute("data-link"), PHONE)
    expect(tester.locator("main")).to_contain_text("The live connection works")
    expect(board.locator(".testing")).to_contain_text("A device got through")
    tap(board, "Done")

    pair = visitor.open(f"{kiosk.base}join", PHONE)
    for code in ("00000", code_in(link).lower()):
        pair.get_by_label("The code").fill(code)
        tap(pair, "Join")
        expect(pair.locator("main")).to_contain_text("try again" if code == "00000" else "Mia")
    tap(pair, "Two of us are sharing", "Mia", "Zoë")
    pair.goto(f"{kiosk.base}join")
    expect(pair.get_by_label("The code")).to_be_visible()
    tap(pair, f"Back to {code_in(link)}")
    expect(pair.locator("h1")).to_contain_text("Mia & Zoë")
    pair.reload()
    expect(pair.locator("h1")).to_contain_text("Mia & Zoë")
    tester.goto(link)
    tester.get_by_label("First name").fill("Zoë")
    tap(tester, "Join")
    expect(tester.get_by_role("alert")).to_contain_text("tell your teacher")
    tap(pair, "That's not me", "Mia", "Noah")
    expect(button(tester, "Zoë")).to_be_visible()
    expect(tester.get_by_role("alert", include_hidden=True)).to_have_text("")
    ben = Pupil(link, "Ben")
    expect(board.locator(".arrivals li")).to_have_text(["Mia & Noah", "Ben"])
    tap(board, "Ben: hide this name")
    expect(board.locator(".arrivals")).not_to_contain_text("Ben")
    tap(board, "Let's play!")
    roll_real_dice(board, "722364")
    late = join(visitor, link, "Zoë")
    tap(board, "Seat Zoë", "Teacher")
    expect(late.locator(".pad")).to_be_visible()

    with board.expect_popup() as opened:
        tap(board, "Open the console in a window")
    unlock_console(console := opened.value)
    console.locator(".guest", has_text="Ben").tap()
    tap(console.get_by_role("dialog"), "Allow “Ben”")
    tap(late, "My name and room")
    expect(late.locator(".sheet")).to_contain_text("That's not me")
    tap(late, "Done")
    for text in ("4+2=7", "6-2=3", "3+4=7+2=9"):
        ben.enter(text)
    tap_in(place(pair, 0), "7-3")
    expect(console.locator(".concern", has_text="3 wrong answers")).to_contain_text("Ben")
    tap(console, "Answers")
    expect(console.locator(".watch", has_text="Mia & Noah")).to_contain_text("7−3")
    tap(console, "Class")
    console.locator(".guest", has_text="Zoë").click()
    console.get_by_label("First name").fill("Zoë K")
    tap(console, "Rename")
    expect(late.locator(".head")).to_contain_text("Zoë K")
    tap(console, "To discuss", "4 + 2 = 7", "End round", "Yes, end it")
    expect(board.locator(".spotlight")).to_have_text("4 + 2 = 7")
    expect(board.locator(".stage")).not_to_contain_text("Ben")
    tap(console, "Teacher", "Close the room", "Yes, close it")
    expect(pair.locator("main")).to_contain_text("That's all for today")
