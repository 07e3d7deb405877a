"""Two classes, one after the other, at the same devices."""

from playwright.sync_api import expect

from tests.support.desk_page import unlock_console
from tests.support.devices import join, open_room, qr_link
from tests.support.pages import button, layout_faults, place, roll_real_dice, set_up, tap, write
from tests.support.sockets import code_in


def choose_spanish_and_reading_aloud(device):
    device.evaluate("sessionStorage.setItem('mathdice reading', 'true')")
    device.locator("select").select_option("es")
    expect(device.locator("h1")).to_contain_text("Hola")


def expect_as_new(device, heading):
    expect(device.locator("h1")).to_have_text(heading)
    expect(button(device, "Read aloud")).to_have_attribute("aria-pressed", "false")


def test_the_console_asks_what_a_wrong_child_played(visitor, kiosk):
    board = visitor.open(kiosk.url())
    tablet = join(visitor, open_room(board, "Equation Dice"), "Ana")
    tap(board, "Let's play!")
    roll_real_dice(board, "722364")
    write(place(tablet, 0), "4+2=6")
    tap(board, "Teacher", "Show the console here")
    unlock_console(board)
    board.locator(".guest", has_text="Ana").tap()
    tap(board, "Wrong child: ask again")
    expect(board.get_by_role("dialog")).to_contain_text("play as Ana?")
    expect(button(board, "Only the last game")).to_have_count(0)
    tap(board, "Nothing, they have just sat down")
    expect(tablet.locator("h1")).to_have_text("What's your name?")


def test_a_class_stays_for_another_game_and_leaves_nothing_for_the_next(visitor, kiosk):
    board = visitor.open(kiosk.url())
    link = open_room(board, "Equation Dice", steps={"Points to win": -4})
    tablet, asleep = join(visitor, link, "Ana"), join(visitor, link, "Ben")
    tap(board, "Let's play!")
    roll_real_dice(board, "722364")
    write(place(tablet, 0), "4+2=6")
    tap(tablet, "My name and room", "That's not me")
    expect(tablet.get_by_role("dialog")).to_contain_text("Did you play as Ana?")
    assert layout_faults(tablet) == []
    tap(tablet, "I am Ana")

    tap(board, "Home")
    expect(board.locator(".tile").first).to_be_visible()
    board.reload()
    board.locator(".tile", has_text="Klashe").tap()
    expect(board.locator(".set-up")).to_contain_text(f"still in room {code_in(link)}")
    tap(board, "Let's play!")
    expect(board.locator(".arrivals li")).to_have_text(["Ana", "Ben"])
    assert layout_faults(board) == []

    tap(tablet, "That's not me", "No, I've just sat down")
    tablet.get_by_label("First name").fill("Cy")
    tap(tablet, "Join")
    expect(tablet.locator("h1")).to_contain_text("Cy")
    choose_spanish_and_reading_aloud(tablet)
    tap(board, "New class")
    tap(board, "Yes, new class")
    expect(board.get_by_text("Waiting for the class…")).to_be_visible()
    for device, name in ((tablet, "Di"), (asleep, "Eli")):
        expect_as_new(device, "What's your name?")
        device.get_by_label("First name").fill(name)
        tap(device, "Join")
        expect(device.locator("h1")).to_contain_text(name)
        choose_spanish_and_reading_aloud(device)

    asleep.goto("about:blank")
    tap(board, "Home")
    set_up(board, "Klashe", players=["Yan", "Zed"])
    assert code_in(qr_link(board)) != code_in(link)
    asleep.goto(f"{kiosk.base}join")
    for device in (tablet, asleep):
        expect_as_new(device, "Type the code on the board")
        expect(device.get_by_text("Back to")).to_have_count(0)
    asleep.goto(link)
    tap(asleep, "Eli")
    expect(asleep.locator("h1")).to_have_text("Hello, Eli!")
