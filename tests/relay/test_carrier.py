"""A class that reaches Python in the batches of a teacher's page."""

import json
from functools import partial
from itertools import count
from unittest.mock import patch
from uuid import uuid4

import pytest

from mathdice_widgets import Home, Room
from mathdice_widgets.classroom.relay import RELAY_VARIABLE, SITE_VARIABLE
from mathdice_widgets.classroom.rooms.opening import close_room
from mathdice_widgets.games.equation_dice.rules.moves import Roll
from mathdice_widgets.relay.carrier import RelayCarrier
from mathdice_widgets.sessions.pupil.requests import IDLE_SECONDS, MOST_AT_ONCE
from mathdice_widgets.sessions.room.session import RoomSession
from mathdice_widgets.site.carrier import Page
from mathdice_widgets.storage.backups import image_without_secrets
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.store import Store
from mathdice_widgets.web.bundles import Relay
from tests.support import comms
from tests.support.classes import Lesson, authors

RELAY = Relay("wss://relay.example.org", "https://school.example.org/maths/")
DOOR = {"public": "P" * 86, "private": "S" * 43, "signs": "34679-CDFHJ"}


class Bridge:
    """Stands in for `web/relay/bridge.js`. `ask` takes a request and gives its reply."""

    def __init__(self, ask):
        self.ask, self._page, self._numbers = ask, uuid4().hex, count()
        self.views, self.replies, self.closed = {}, {}, set()

    def open_door(self, room, door=DOOR):
        return self.ask({"type": "OpenDoor", "room": room, "door": door})

    def carry(self, *happenings):
        number = next(self._numbers)
        self.batch = {"type": "CarryBatch", "page": self._page, "number": number}
        self.batch["happenings"] = list(happenings)
        reply = self.ask(self.batch)
        for socket, kind, text in reply["happenings"]:
            if kind == "closed":
                self.closed.add(socket)
            elif "view" in (message := json.loads(text)):
                self.views[socket] = self.views.get(socket, {}) | message["view"]
            else:
                self.replies[socket] = message
        return reply

    def say(self, socket, kind, request_id=None, **fields):
        sent = {"id": request_id or uuid4().hex, "request": {"type": kind, **fields}}
        return self.carry((socket, "said", json.dumps(sent)))

    def connect(self, socket, room, code=None, secret=None):
        self.carry((socket, "opened", room))
        code = code or self.open_door(room)["code"]
        self.say(socket, "Hello", code=code, secret=secret or f"{socket:016}")

    def join(self, socket, room, name):
        self.connect(socket, room)
        self.say(socket, "Join", who=[{"typed": name}])

    def enter(self, socket, text, request_id=None):
        view = self.views[socket]
        move = {"type": "Enter", "text": text}
        return self.say(socket, "Play", request_id, move=move, game=view["id"], turn=view["turn"])


@pytest.fixture
def lesson(data_dir):
    return Lesson(data_dir)


def asking(lesson):
    """A newly started Python, as after a reload of the site or the kiosk."""
    carrier = RelayCarrier(partial(open_store, lesson.room.store.folder), lesson.clock)
    wall = RoomSession(lesson.room, RELAY)
    return lambda request: carrier.respond(wall, {"id": "1", "request": request})


def playing(lesson):
    bridge = Bridge(asking(lesson))
    for socket, name in enumerate(["Ana", "Ben"]):
        bridge.join(socket, lesson.room.id, name)
    lesson.room.follow()
    lesson.deal()
    lesson.move(Roll(dice="722364"))
    assert bridge.carry()["busy"]
    return bridge


def test_a_verdict_goes_to_its_own_device_and_is_stored_by_then(lesson):
    reply = playing(lesson).enter(1, "4+2=6")
    [(socket, verdict)] = [(to, text) for to, _, text in reply["happenings"] if '"tone"' in text]
    assert (socket, json.loads(verdict)["tone"]) == (1, "yes")
    assert authors(lesson.room.store) == ["Ben"]


def test_a_batch_whose_reply_was_lost_gets_it_again(lesson):
    bridge = playing(lesson)
    reply = bridge.enter(0, "4+2=6")
    assert bridge.ask(bridge.batch) == reply
    assert authors(lesson.room.store) == ["Ana"]


def test_an_answer_sent_again_after_a_reload_counts_once(lesson):
    playing(lesson).enter(0, "4+2=6", "first")
    bridge = Bridge(asking(lesson))
    assert bridge.open_door(lesson.room.id, DOOR | {"signs": "another"})["door"] == DOOR
    bridge.connect(7, lesson.room.id, secret=f"{0:016}")
    bridge.enter(7, "4+2=6", "first")
    assert "refused" not in bridge.replies[7]
    assert authors(lesson.room.store) == ["Ana"]


def test_after_a_sleep_devices_connect_again_and_no_answer_is_turned_down(lesson):
    bridge = playing(lesson)
    lesson.clock.time += IDLE_SECONDS + 1
    bridge.carry()
    assert bridge.closed == {0, 1}
    # A refusal would make the device forget its answer.
    assert bridge.enter(0, "4+2=6")["happenings"] == [[0, "closed", ""]]
    bridge.connect(2, lesson.room.id, secret=f"{0:016}")
    bridge.enter(2, "4+2=6")
    assert authors(lesson.room.store) == []  # The game paused, as nobody was watching.
    lesson.room.tables[0].set_paused(False)
    bridge.carry()
    assert authors(lesson.room.store) == ["Ana"]


def test_pings_keep_a_device_connected(lesson):
    bridge = playing(lesson)
    for _ in range(3):
        lesson.clock.time += IDLE_SECONDS / 2
        bridge.carry((0, "said", "."))
    assert bridge.closed == {1}


def test_two_pages_on_one_python_keep_their_sockets_apart(lesson):
    ask = asking(lesson)
    pages = {"Ana": Bridge(ask), "Ben": Bridge(ask)}
    for name, bridge in pages.items():
        bridge.connect(1, lesson.room.id, secret=name * 6)
        bridge.say(1, "Join", who=[{"typed": name}])
    for name, other in [("Ana", "Ben"), ("Ben", "Ana")]:
        assert name in json.dumps(pages[name].views[1])
        assert other not in json.dumps(pages[name].views[1])


def test_one_rooms_link_opens_no_other_room(lesson, data_dir):
    other = Lesson(data_dir, names=["Cy", "Di"]).room
    bridge = Bridge(asking(lesson))
    bridge.connect(1, lesson.room.id, code=other.keys.code)
    assert bridge.replies[1]["refused"]
    assert bridge.views == {}


def test_rubbish_and_floods_cost_only_their_sender(lesson):
    bridge = playing(lesson)
    bridge.carry((0, "said", "{"), (0, "said", "x" * 8200))
    assert bridge.replies[0]["refused"]
    bridge.carry(*[(0, "said", "{}")] * (3 * MOST_AT_ONCE))
    bridge.enter(1, "4+2=6")
    assert (bridge.closed, bridge.replies[1]["tone"]) == ({0}, "yes")


def test_a_closed_or_unknown_room_has_no_code_to_give(lesson):
    bridge = playing(lesson)
    close_room(lesson.room)
    assert bridge.open_door(lesson.room.id)["code"] == ""
    assert bridge.open_door("unknown")["door"] is None
    bridge.carry()
    assert bridge.views[0]["stage"] == "closed"


def test_a_backup_has_no_rooms_key(lesson, data_dir):
    playing(lesson)
    assert DOOR["private"].encode() in lesson.room.store.file_bytes()
    image = b"".join(image_without_secrets(data_dir, lambda _: True))
    assert b"Ana" in image
    assert DOOR["private"].encode() not in image


def test_a_notebooks_room_opens_no_port_and_shows_the_sites_link():
    with patch("mathdice_widgets.server.pupils_server.host_from_notebook") as hosting:
        room = Room(relay=RELAY.broker, site=RELAY.site, language="de")
    hosting.assert_not_called()
    bridge, where = Bridge(partial(comms.ask, room)), {"type": "Where", "origin": "http://here"}
    assert room.code == ""
    assert comms.ask(room, where)["refused"]
    keys = bridge.open_door(room._view["id"])
    way = comms.ask(room, where)
    assert way["address"] == f"{RELAY.site}join/"
    assert way["link"] == f"{way['address']}#1/de/{DOOR['public']}/{keys['code']}/{keys['ticket']}"
    assert room.code == room._view["code"] == DOOR["signs"]
    assert room.console._kit["carrier"] == room._kit["carrier"] != ""
    assert DOOR["private"] not in json.dumps([way, room._view, room._kit])


def begin(game):
    choices = {"players": [], "computers": [], "preset": "rulebook", "options": {}}
    return {"type": "Begin", "game": game, "devices": True, **choices}


def test_the_kiosks_class_stays_connected_from_one_game_to_the_next(monkeypatch):
    monkeypatch.setenv(RELAY_VARIABLE, RELAY.broker)
    monkeypatch.setenv(SITE_VARIABLE, RELAY.site)
    home = Home()
    bridge = Bridge(lambda request: comms.ask(home.children[0], request))
    assert not home.children[0]._view["needs_lan"]
    bridge.ask(begin("equation_dice"))
    bridge.join(1, home.children[0]._view["id"], "Ana")
    bridge.ask({"type": "GoHome"})
    view = home.children[0]._view
    assert view["gathered"]["code"] == view["rooms"][0]["code"] == DOOR["signs"]
    bridge.carry((1, "said", "."))
    bridge.ask(begin("klashe"))
    bridge.carry()
    assert (bridge.views[1]["game"], bridge.closed) == ("klashe", set())


@pytest.mark.parametrize("relay", [RELAY, None])
def test_the_site_has_rooms_only_with_a_relay(tmp_path, relay):
    page = Page(Store(tmp_path, wal=False), "en", relay)
    page.news()
    answer = page.answer(0, 1, {"id": "1", "request": begin("quiz")})
    assert ("refused" in answer["reply"]) == (relay is None)
    if relay:
        # The home screen that asks has gone, and still carries.
        bridge = Bridge(lambda request: page.answer(0, 1, {"id": "2", "request": request})["reply"])
        bridge.join(1, answer["news"][0]["view"]["id"], "Ana")
        [wall] = page.answer(0, 2, {"id": "3", "request": {"type": "Tick"}})["news"]
        assert [guest["name"] for guest in wall["view"]["guests"]] == ["Ana"]
