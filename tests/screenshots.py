"""Take the manual's pictures from the real kiosk: `python -m tests.screenshots`."""

import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from mathdice_widgets.games.klashe.rules.cards import Card
from mathdice_widgets.games.klashe.rules.moves import CardTurned, Rolled, Shuffled, ThrowBegun
from mathdice_widgets.games.ten_tower.rules.moves import Stacked
from tests.support import chromium, servers
from tests.support.desk_page import unlock_console
from tests.support.devices import close_rooms, open_room
from tests.support.klashe_page import answer
from tests.support.pages import Visitor, bars, place, roll_real_dice, set_up, tap, tap_in, write
from tests.support.prepared import open_prepared
from tests.support.sockets import Pupil
from tests.support.towers import dealt

IMAGES = servers.ROOT / "docs" / "images"
BOARD = {"width": 1280, "height": 720}
CLASS = ["Ana", "Ben", "Chloé", "Dev", "Eli", "Farah", "Gus", "Hana", "Ivo", "Jasmine", "Kai"]
CLASS += ["Leila", "Max", "Noor", "Oscar", "Priya", "Quinn", "Rosa", "Sam", "Tariq", "Uma", "Zoë"]


def take(page, name):
    page.screenshot(path=IMAGES / f"{name}.png", animations="disabled")


def equation_dice(visitor, kiosk):
    page = visitor.open(kiosk.url(), BOARD)
    page.locator(".tile").first.wait_for()
    take(page, "home")
    page.locator(".tile").first.tap()
    page.locator(".set-up").wait_for()
    take(page, "set-up")
    tap(page, "Back")
    set_up(page, "Equation Dice", players=["Ana", "Ben", "Chloé"])
    roll_real_dice(page, "722364")
    write(place(page, 0), "4+2=6", "24/6=4", "7+2=6+3")
    write(place(page, 1), "4+2=6", "6*4=24")
    write(place(page, 2), "7-3=4")
    tap_in(place(page, 1), "4+3=6")
    tap(place(page, 1), "Check")
    tap(place(page, 2), "Hint")
    page.locator(".lit").first.wait_for()
    tap_in(place(page, 0), "26-")
    take(page, "equation-dice")
    tap(page, "End round", "Yes, end it")
    page.locator(".reveal").wait_for()
    take(page, "reveal")
    tap(page, "See the race")
    bars(page).first.wait_for()
    take(page, "race")


def ten_tower(visitor, kiosk):
    deal = dealt("3161", "7125 2846 9*31 5583 4712", "4125 6392 8147 3548 2769")
    stacked = [Stacked(0, 1, 0, 3, 7, 12), Stacked(1, 8, 0, 2, 8, -20)]
    options = {"mode": "turns", "hint_seconds": None}
    names = ["Ana", "Ben"]
    page = open_prepared(visitor, kiosk, "ten_tower", names, deal + stacked, BOARD, **options)
    page.locator(".paused").wait_for(state="hidden")
    take(page, "ten-tower")


def number_hunt(visitor, kiosk):
    page = open_prepared(visitor, kiosk, "number_hunt", ["Ana", "Ben"], [], BOARD, roll="2346")
    ways = ["2+3=5", "3*4=12", "2*6=12", "6/2=3", "6+4=10", "6*3=18", "4-3=1", "4*2+6=14"]
    for turn, way in enumerate(ways):
        page.locator(".pad input").focus()
        page.keyboard.type(f"{way}\n")
        page.locator(".hunter").nth(turn % 2).tap()
        expect(page.locator(".pad .shown")).to_have_text("")
    page.locator(".lantern[data-number='8']").tap()
    tap(page.locator(".pad"), "2", "times")
    take(page, "number-hunt")


def klashe(visitor, kiosk):
    dice = [Rolled(seat, pair) for seat, pair in enumerate([(7, 8), (12, 3), (6, 9)])]
    events = [Shuffled((Card("*"),) * 20), ThrowBegun(), *dice, CardTurned()]
    page = open_prepared(visitor, kiosk, "klashe", ["Ana", "Ben", "Chloé"], events, BOARD, cards=20)
    answer(place(page, 0), "48")
    tap(place(page, 2), "5", "4")
    page.locator(".sketch").wait_for()
    take(page, "klashe")


def devices(visitor, kiosk):
    board = visitor.open(kiosk.url(), BOARD)
    link = open_room(board, "Equation Dice")
    pupils = [Pupil(link, name) for name in CLASS[:9]]
    board.get_by_text("9 are here").wait_for()
    take(board, "lobby")
    tap(board, "Let's play!")
    roll_real_dice(board, "722364")
    for pupil, texts in zip(
        pupils, ["4+2=6 6*4=24", "4+3=6 3+4=7+2=9 2-6=4", "7-3=4"], strict=False
    ):
        for text in texts.split():
            pupil.enter(text)
    for pupil in pupils:
        pupil.socket.send(".")
    tap(board, "Teacher", "Show the console here")
    unlock_console(board)
    board.get_by_text("3 wrong answers in a row").wait_for()
    take(board, "console")


def wall(visitor, kiosk):
    board = visitor.open(kiosk.url(), BOARD)
    link = open_room(board, "Ten Tower", steps={"Steady hands: no aiming": "Yes"})
    pupils = [Pupil(link, name) for name in CLASS]
    board.get_by_text(f"{len(CLASS)} are here").wait_for()
    tap(board, "Let's play!", "Start every table")
    board.locator(".sky-cube").first.wait_for()
    for pupil in pupils + pupils[2:11] + pupils[3:6]:
        stack_a_pair(pupil)
    board.wait_for_timeout(4000)
    take(board, "wall")


def stack_a_pair(pupil):
    pupil.wait_for(lambda view: view.get("play", {}).get("places"))
    pupil.ask("Ping")
    view = pupil.view
    place = view["play"]["places"][view["you"]]
    facing = place["facing"] and place["facing"]["number"]
    for cube in place["hand"] if facing else []:
        numbers = [side["number"] for side in cube["sides"]]
        if 10 - facing in numbers:
            move = {"type": "Stack", "cube": cube["id"], "side": numbers.index(10 - facing)}
            pupil.ask("Play", move=move, game=view["id"], turn=view["turn"])
            return


def lesson(visitor, kiosk):
    page = visitor.open(kiosk.url("voila/render/lessons/2-the-equals-sign.ipynb"), BOARD)
    page.locator(".set-up").wait_for()
    page.locator(".side-keys").evaluate("(keys) => keys.closest('.mathdice').scrollIntoView(false)")
    take(page, "lesson")


def desk(visitor, folder):
    with servers.kiosk(folder, command="demo") as demo:
        page = visitor.open(demo.url(), BOARD | {"height": 800})
        page.locator(".need").first.wait_for()
        take(page, "desk")
        tap(page, "Progress")
        page.locator(".fact-grid td").first.wait_for()
        take(page, "facts")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        servers.kiosk(Path(folder), "--lan", env={"MATHDICE_LAN_ADDRESS": "127.0.0.2"}) as kiosk,
    ):
        visitor = Visitor(chromium.launch(playwright))
        for scenes in (equation_dice, ten_tower, klashe, number_hunt, devices, wall, lesson):
            scenes(visitor, kiosk)
            close_rooms(kiosk)
        desk(visitor, Path(folder, "demo"))


if __name__ == "__main__":
    main()
