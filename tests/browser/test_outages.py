"""Answers that are typed while the Wi-Fi is down."""

import pytest
from playwright.sync_api import expect

from mathdice_widgets import Room
from mathdice_widgets.sessions.pupil import answers
from mathdice_widgets.storage.errors import StorageTrouble
from tests.support import klashe_page
from tests.support.classes import authors
from tests.support.comms import ask, play
from tests.support.devices import join
from tests.support.pages import layout_faults, place, tap, write
from tests.support.wifi import Wifi


@pytest.fixture
def lesson(visitor):
    """A room with two phones. The first is on Wi-Fi that a test can cut."""
    networks = []

    def begin(game, **options):
        room = Room(game, port=0, **options)
        link = ask(room, {"type": "Where", "origin": "http://127.0.0.1"})["link"]
        networks.append(wifi := Wifi(link))
        ana, ben = join(visitor, wifi.link, "Ana"), join(visitor, link, "Ben")
        ask(room, {"type": "Deal", "after": 0})
        return room, ana, ben, wifi

    yield begin
    for wifi in networks:
        wifi.close()


def fate(page, which):
    return page.locator(f".caught-up [data-fate={which}] li")


def test_entries_wait_through_an_outage_and_a_closed_tab(lesson, visitor, store):
    room, ana, _, wifi = lesson("equation_dice", seconds=None)
    play(room, "Roll", dice="722364")
    write(place(ana, 0), "4+2=6")
    wifi.up = False
    ana.keyboard.type("3*2=6\n")
    expect(ana.locator(".lost")).to_have_text("Reconnecting… 1 answer is waiting.")
    expect(ana.locator(".message > span").last).to_be_hidden()
    wifi.up = True
    expect(fate(ana, "in_time")).to_have_text(["3 × 2 = 6"])
    tap(ana, "OK")

    wifi.up = False
    ana.keyboard.type("6/2=3\n7-3=4\n7-2=4\n4+2=6\n")
    expect(ana.locator(".lost")).to_contain_text("4 answers are waiting.")
    play(room, "EndRound")
    tab = visitor.another_tab(ana, "about:blank")
    address = ana.url
    ana.close()
    wifi.up = True
    tab.goto(address)
    expect(fate(tab, "too_late_right")).to_have_text(["6 ÷ 2 = 3", "7 − 3 = 4"])
    expect(fate(tab, "not_right")).to_have_text(["7 − 2 = 4"])
    expect(fate(tab, "not_counted")).to_contain_text(["4 + 2 = 6"])
    assert (layout_faults(tab), authors(store)) == ([], ["Ana"] * 6)


def test_an_answer_to_a_card_arrives_after_the_room_has_closed(lesson, store):
    room, ana, ben, wifi = lesson("klashe", operations="+")
    ask(room, {"type": "StartTables"})
    for phone in (ana, ben):
        tap(phone, "Roll")
    expect(ana.locator(".asked")).to_be_visible()
    wifi.up = False
    klashe_page.answer_all(ana)
    expect(ana.locator(".lost")).to_contain_text("1 answer is waiting.")
    ask(room, {"type": "CloseRoom"})
    wifi.up = True
    expect(fate(ana, "too_late_right")).to_have_count(1)
    expect(ana.get_by_text("That's all for today.")).to_be_visible()
    assert authors(store) == ["Ana"]


def test_an_answer_waits_while_the_teachers_disk_is_full(lesson, store, monkeypatch):
    def no_room(*_):
        raise StorageTrouble("data_full", path="/data")

    room, ana, _, _ = lesson("equation_dice", seconds=None)
    play(room, "Roll", dice="722364")
    write(place(ana, 0), "4+2=6")
    with monkeypatch.context() as full:
        full.setattr(answers, "play", no_room)
        ana.keyboard.type("3*2=6\n")
        expect(ana.locator(".lost")).to_have_text("1 answer is waiting.")
    expect(fate(ana, "in_time")).to_have_text(["3 × 2 = 6"])
    assert authors(store) == ["Ana"] * 2
