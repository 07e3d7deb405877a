"""A class in a room, with the pupils' server and the teacher each on their own connection."""

from collections import Counter
from uuid import uuid4

import msgspec

from mathdice_widgets.classroom.game_clock import tick_together
from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.rooms.opening import open_room
from mathdice_widgets.locales import spoken
from mathdice_widgets.sessions.pupil.open_rooms import OpenRooms
from mathdice_widgets.sessions.pupil.session import PupilSession
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.sessions.room.wall import wall_view
from mathdice_widgets.storage.entries import EntryStore, Scope
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.names import NameStore
from tests.support.stories import Clock

EVERYTHING = Scope(0, float("inf"), None)


def points(store):
    """Each name's points, as the gradebook reads them."""
    totals = Counter()
    labels = {name_id: label for name_id, _, label in NameStore(store).all()}
    for who, _, gained, *_ in EntryStore(store).points(EVERYTHING).rows:
        totals[labels[who]] += gained
    return dict(totals)


def authors(store):
    labels = {name_id: label for name_id, _, label in NameStore(store).all()}
    return [labels.get(who) for who, *_ in EntryStore(store).entries(EVERYTHING).rows]


class Device:
    def __init__(self, lesson, secret=None):
        self.lesson, self.secret = lesson, secret or uuid4().hex
        self.view, self.replies, self.received = {}, {}, []
        self.session = PupilSession(self._hear, lambda: None, lesson.clock)
        lesson.devices.append(self)

    def _hear(self, message):
        self.received.append(message)
        if "view" in message:
            self.view = ({} if message["whole"] else self.view) | message["view"]
            self.seen = message["seen"]
        else:
            self.replies[message["id"]] = message

    def asking(self, kind, request_id=None, **fields):
        sent = {"id": request_id or uuid4().hex, "request": {"type": kind, **fields}}
        return self.session.receive(msgspec.json.encode(sent))

    def ask(self, kind, request_id=None, **fields):
        asked = self.asking(kind, request_id, **fields)
        self.lesson.open_rooms.work([asked])
        return self.replies.get(asked.id)

    def hello(self, code=None, **fields):
        return self.ask(
            "Hello", code=code or self.lesson.room.keys.code, secret=self.secret, **fields
        )

    def tap_name(self, name):
        [tapped] = [one["id"] for one in self.view["names"] if one["name"] == name]
        return self.ask("Join", who=[{"tapped": tapped}])

    def move(self, kind, **fields):
        return {
            "move": {"type": kind, **fields},
            "game": self.view["id"],
            "turn": self.view["turn"],
            "seat": self.view["you"],
            "who": self.view["supports"]["who"],
            "seen": self.seen,
        }

    def play(self, kind, request_id=None, **fields):
        return self.ask("Play", request_id, **self.move(kind, **fields))

    @property
    def written(self):
        return [one["key"] for one in self.view["play"]["places"][str(self.view["you"])]["written"]]


class Lesson:
    def __init__(
        self,
        folder,
        game="equation_dice",
        names=(),
        teams=None,
        room=None,
        class_name=None,
        **options,
    ):
        self.clock, self.devices = Clock(), []
        plan = Plan(game, names, teams, (), "rulebook", options, class_name)
        self.room = open_room(open_store(folder), plan, clock=self.clock, seed=1, **(room or {}))
        self.open_rooms = OpenRooms(open_store(folder), self.clock)

    def join(self, *names):
        device = Device(self)
        device.hello()
        device.joined = device.ask("Join", who=[{"typed": name} for name in names] or [{}])
        return device

    def fill(self, count):
        return [self.join(f"Child {number}.") for number in range(count)]

    def guest(self, device):
        self.room.follow()
        return self.room.guest_with(device.session.device)

    def order(self, order):
        orders.carry_out(self.room, order)
        self.open_rooms.work([])

    def deal(self):
        self.order(orders.DealTables(self.room.state.deals))

    def move(self, move):
        orders.play_everywhere(self.room, move, uuid4().hex, self.wall["turn"])
        self.open_rooms.work([])

    def wait(self, seconds, silent=(), teacher=True):
        for _ in range(round(seconds * 2)):
            self.clock.time += 0.5
            for device in self.devices:
                if device not in silent:
                    device.session.heard_at = self.clock()
            if teacher:
                tick_together(self.room.store, self.room.tables, take_over=True)
            self.open_rooms.work([])

    @property
    def wall(self):
        self.room.follow()
        return spoken(wall_view(self.room, None, "open", home=False, console=False, whole=False))
