"""What the wall and the other children are sent is the same, whichever child has a level."""

import json
import re
from itertools import islice
from random import Random

import pytest

from mathdice_widgets.classroom.levels import has_one_topic_a_table, own_topic, set_levels
from mathdice_widgets.engine.registry import games, stored_as
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.sessions.room import orders
from tests.support.classes import Lesson
from tests.support.random_play import Children

GAMES = [game.name for game in games()]
NAMES = ["Cy", "Dee", "Ana", "Ben"]
SUPPORTS = {"more_time": True, "pictures": True, "aloud": True, "language": "fr"}


class InOrder(Random):
    def sample(self, population, k):
        return list(population)[:k]


class AlwaysRight(Children):
    def slips(self, seat):
        return False

    def false_equations(self, seat):
        return []


class Class(Lesson):
    """One child has a topic and every support. Ana and Ben do as well as each other, and lead."""

    def __init__(self, folder, game, levelled, names=NAMES, children=None, **options):
        super().__init__(folder, game, **options)
        self.children = children or AlwaysRight(InOrder(1))
        self.by_name = {name: self.join(name) for name in names}
        topics = (one for one in ("times:2", "pairs:5") if own_topic(stored_as(game), one))
        for name in levelled:
            level = SUPPORTS | {"topic": next(topics, "")}
            set_levels(self.room.store, self.guest(self.by_name[name]).people, level)
        self.walls = [self.wall]
        self.deal()
        if not self.room.whole_class:
            self.order(orders.StartTables())

    def step(self):
        for table in self.room.tables:
            if table.game.outcome(table.state):
                continue
            moves = list(table.game.children_play(table.state, self.children))
            for seat in [*range(len(table.seats)), None]:
                most = 2 if seat is None or table.seats[seat].name in ("Ana", "Ben") else 1
                for move in islice((move for move, mover in moves if mover == seat), most):
                    table.play(move, seat)
                    self.open_rooms.work([])
                    self.walls.append(self.wall)
        self.wait(2)
        self.walls.append(self.wall)

    def finish(self):
        for _ in range(200):
            if self.wall["over"]:
                return
            self.step()
        raise AssertionError("The game never ended.")


def without(sent, keys):
    """As text, and without the ids that each room makes up afresh."""

    def kept(part):
        if isinstance(part, dict):
            return {key: kept(one) for key, one in part.items() if key not in keys}
        return [kept(one) for one in part] if isinstance(part, list) else part

    return [re.sub(r'"[0-9a-f]{12,}"', "ID", json.dumps(kept(one))) for one in sent]


@pytest.mark.parametrize(
    ("game", "options"), [*((game, {}) for game in GAMES), ("quiz", {"pace": "teacher"})], ids=str
)
def test_nothing_that_the_others_are_sent_says_who_has_a_level(tmp_path, game, options):
    unseen = {"code", "animal", "animals"}
    # A child plays with those who have the same total, and their points are their table's.
    seating = {"standings"} if has_one_topic_a_table(stored_as(game)) else set()
    sent = []
    for name in ("Ana", "Ben"):
        lesson = Class(tmp_path / name, game, [name], **options)
        for _ in range(12):
            lesson.step()
        devices = [lesson.by_name[other].received for other in ("Cy", "Dee")]
        own = [
            without(one, unseen | seating | ({"seats"} if seating else set())) for one in devices
        ]
        sent.append([without(lesson.walls, unseen | seating), *own])
        assert lesson.room.store.query("SELECT 1 FROM attempts")
        assert lesson.wall["total"] > 0 or lesson.room.game.is_a_check  # Marks come last.
        assert lesson.by_name[name].view["supports"]["aloud"]
    for with_ana, with_ben in zip(*sent, strict=True):
        assert with_ana == with_ben


def test_one_level_has_every_table_of_klashe_earn_its_points(data_dir):
    lesson = Class(data_dir, "klashe", ["Ana"], [*NAMES, "Eli", "Fay"])
    lesson.step()
    assert len(lesson.room.tables) == 2
    assert all(one.view["play"]["earning"] for one in lesson.devices)


def test_a_tablemates_miss_shows_neither_in_their_points_nor_in_their_stars(data_dir):
    lesson = Class(data_dir, "klashe", [], children=Children(Random(1)), topic="times:7", cards=6)
    cy, [table] = lesson.by_name["Cy"], lesson.room.tables
    lesson.finish()
    assert any(place.misses for throw in table.state.throws for place in throw.places[1:])
    views = [one["view"] for one in cy.received if "view" in one]
    *during, last = [view["standings"] for view in views if "standings" in view]
    assert {row["name"] for one in during for row in one["shown"]} == {"Cy"}
    assert {row["seat"] for row in last["shown"]} == {0, *cy.view["winners"]}
    for play in (view["play"] for view in views if "play" in view and view["play"]["card"]):
        won = play["result"]["highest"] if play["result"] else []
        for seat, place in list(enumerate(play["places"]))[1:]:
            assert (place["question"], place["earned"], place["help"]) == (None, None, None)
            assert not place["stars"] or seat in won or play["klashes"]


def test_one_screen_keeps_no_maths_under_a_name_once_it_is_done(tmp_path):
    klashe, dice = (Class(tmp_path / one, one, ["Ana"]) for one in ("klashe", "equation_dice"))
    [table], asked = klashe.room.tables, set()
    for _ in range(4):
        klashe.step()
        for place in table.game.view(table.state, None).places:
            asked.add((place.answered, bool(place.question), place.answered and bool(place.dice)))
    assert {one for one in asked if any(one)} == {(False, True, False), (True, False, False)}
    dice.step()
    dice.step()
    [table] = dice.room.tables
    reveal = table.game.view(table.state, None).reveal
    assert [(one.count, one.equations) for one in reveal.lists.values()] == [(1, [])] * 2 + [
        (2, [])
    ] * 2
    assert reveal.pooled


def test_towers_with_different_totals_go_by_a_name_that_their_devices_know(data_dir):
    lesson = Class(data_dir, "ten_tower", ["Ana"])
    shown = [[seat["name"] for seat in card["seats"]] for card in lesson.wall["tables"]]
    for device in lesson.devices:
        assert shown[lesson.guest(device).spot[0]] == [device.view["alias"]]
    assert shown[0] != shown[1]


def test_the_console_is_behind_the_desks_pin_and_shows_nothing_until_there_is_one(data_dir):
    lesson = Class(data_dir, "klashe", ["Ana"])
    navigator = Navigator(lesson.room.store, Surroundings(lambda: None), HomeSession)
    level = {
        "type": "ChangeLevels",
        "people": lesson.guest(lesson.devices[0]).people,
        "aloud": True,
    }

    def allowed(kind, **fields):
        request = {"id": "1", "request": {"type": kind, **fields}}
        return "refused" not in dispatch.respond(navigator.showing, request)

    def is_open():
        return [allowed("Watch"), allowed("LookAtLevels"), allowed("", **level)]

    navigator.host(lesson.room)
    assert is_open() == [False] * 3
    assert allowed("SetPin", pin="1234")
    assert is_open() == [True] * 3
    assert allowed("Lock")
    assert is_open() == [False] * 3
    navigator.host(lesson.room, console=True)
    assert not allowed("SetPin", pin="9999")
    assert not allowed("Unlock", pin="9999")
    assert is_open() == [False] * 3
    assert allowed("Unlock", pin="1234")
    assert is_open() == [True] * 3


@pytest.mark.parametrize("game", GAMES)
def test_no_device_knows_the_winner_before_the_wall_shows_it(data_dir, game):
    lesson = Class(data_dir, game, [], children=Children(Random(1)))
    lesson.finish()
    wall = lesson.wall
    if wall["one_side"]:
        assert not wall["standings"]["shown"]
    elif wall["whole_class"]:
        for device in lesson.devices:
            assert (device.view["winners"], device.view["standings"]["shown"]) == (None, [])
        lesson.order(orders.Announce(wall["deals"]))
        assert [device.view["winners"] for device in lesson.devices] == [wall["winners"]] * 4
    else:
        [card] = wall["tables"]
        assert [device.view["winners"] for device in lesson.devices] == [card["winners"]] * 4
