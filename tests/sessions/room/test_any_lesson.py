"""A room of any game, with children and a teacher who do anything in any order."""

import os
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.rooms.opening import gathered
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.engine.registry import games, stored_as
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.sessions.pupil.attendance import PATIENCE_SECONDS, SILENT_SECONDS
from mathdice_widgets.sessions.pupil.open_rooms import OpenRooms
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.local import open_store
from tests.support.classes import Device, Lesson
from tests.support.desks import add_class
from tests.support.random_play import Children

LESSONS = int(os.environ.get("MATHDICE_TEST_LESSONS", "4"))
NAMES = ["Ana", "Ben", "Cy", "Di", "Eli", "Fay", "Gus", "Hal"]
LISTED = NAMES[::2]
RUDE = "Rude"
MOST_STEPS = 400

anyone = st.integers(0, len(NAMES) - 1)
meanwhile = st.lists(
    st.sampled_from(["deal", "go_on", "wait", "start_the_server"]), min_size=1, max_size=3
)


class Child:
    def __init__(self, name, device):
        self.name, self.device, self.unanswered, self.answered = name, device, {}, {}
        self.in_time = set()
        """The ids of their answers to questions that were still open."""

    @property
    def online(self):
        return not self.device.session.gone


class RoomMachine(RuleBasedStateMachine):
    def __init__(self, game, **options):
        super().__init__()
        self.folder, self.ids, self.stores = TemporaryDirectory(), count(), []
        steppers = [one for one in stored_as(game).menu().options if one.kind == "steps"]
        short = {one.name: one.choices[0].value for one in steppers if one.name != "teams"}
        short |= options
        self.plan = Plan(game, (), None, (), "rulebook", short)
        self.listed = set(add_class(self.connection(), LISTED).values())
        self.lesson = Lesson(Path(self.folder.name), game, LISTED, class_name="3B", **short)
        self.gone = {}
        """For each child who has left the devices: their id, and the entries that they had then."""
        self.stores += [self.lesson.room.store, self.lesson.open_rooms._store]
        self.children, self.players, self.before = [], Children(Random(0)), ({}, {}, {})
        self.start_the_teachers_page()
        self.start_the_server()

    def teardown(self):
        for store in self.stores:
            store.close()
        self.folder.cleanup()

    def connection(self):
        self.stores.append(store := open_store(Path(self.folder.name)))
        store._db.execute("PRAGMA synchronous=OFF")
        return store

    def start_the_teachers_page(self):
        self.open_a_tab()
        self.tab.host(LiveRoom(self.tab.store, self.lesson.room.id, self.lesson.clock))
        self.look_at_the_wall()

    def open_a_tab(self):
        with_a_server = Surroundings(lambda: None)
        self.tab = Navigator(self.connection(), with_a_server, HomeSession, self.lesson.clock)

    def look_at_the_wall(self):
        self.wall = self.tab.showing
        self.room = self.lesson.room = self.wall.room
        self.teacher("Arrive")

    def start_the_server(self):
        self.lesson.open_rooms = OpenRooms(self.connection(), self.lesson.clock)
        for child in self.children:
            if child.online:
                self.connect(child)

    def teacher(self, kind, **fields):
        sent = {"id": f"teacher {next(self.ids)}", "request": {"type": kind, **fields}}
        dispatch.respond(self.wall, sent)
        self.work()

    def work(self, *asked):
        self.lesson.open_rooms.work(asked)
        self.room.follow()
        for child in self.children:
            for request_id in child.unanswered.keys() & child.device.replies.keys():
                del child.unanswered[request_id]
                if child.online:
                    child.answered[request_id] = "refused" not in child.device.replies[request_id]

    def connect(self, child):
        child.device.session.gone = True
        child.device = device = Device(self.lesson, child.device.secret)
        device.hello()
        waiting = child.unanswered.items()
        self.work(*(device.asking("Play", one, **sent, waited=True) for one, sent in waiting))

    def pass_time(self, seconds):
        for _ in range(seconds):
            self.lesson.clock.time += 1
            for child in self.children:
                if child.online:
                    child.device.session.heard_at = self.lesson.clock()
            self.teacher("Tick")

    def child(self, number):
        return self.children[number % len(self.children)]

    def guest(self, child):
        return self.room.guest_with(child.device.session.device)

    def wanted(self, table, seat):
        moves = table.game.children_play(table.state, self.players)
        return [msgspec.to_builtins(move) for move, mover in moves if mover == seat]

    def take_a_turn(self, child):
        """On what their device last showed, whether or not it is connected."""
        view, guest = child.device.view, self.guest(child)
        if view["stage"] != "playing" or not guest.spot:
            return
        table = self.room.tables[guest.spot[0]]
        moves = self.wanted(table, guest.spot[1])
        for move in (moves if self.room.whole_class else moves or self.wanted(table, None))[:2]:
            if move["type"] == "AnswerStep":
                # The panel takes one answer to the step that it shows, and waits for the reply.
                waits = any("step" in one["move"] for one in child.unanswered.values())
                if waits or not (shown := view["steps"] and view["steps"][view["you"]]):
                    continue
                move["step"] = shown["step"]
            request_id = str(next(self.ids))
            sent = child.device.move(move["type"]) | {"move": move}
            if self.is_an_answer_in_time(child, sent):
                child.in_time.add(request_id)
            child.unanswered[request_id] = sent
            if child.online:
                self.work(child.device.asking("Play", request_id, **child.unanswered[request_id]))

    def is_an_answer_in_time(self, child, sent):
        """With one question at a time, one that follows another unjudged may have none left."""
        number, seat = self.guest(child).spot
        table, game = self.room.tables[number], self.room.game
        if (table.id, game.turn(table.state), seat) != (sent["game"], sent["turn"], sent["seat"]):
            return False
        if child.unanswered and (game.is_a_check or not self.room.whole_class):
            return False
        with suppress(Refusal):
            move = dispatch.read(sent["move"], game.move_type)
            return bool(game.attempt(game.judge(table.state, seat, move)))
        return False

    def lead_the_class(self):
        if self.room.whole_class and self.room.tables:
            for move in self.wanted(self.room.tables[0], None):
                self.teacher("Play", move=move, turn=self.wall.view().turn)

    def say_who(self, child):
        if child.online and child.device.view["stage"] == "name" and self.room.tables:
            child.device.ask("Join", who=[{"typed": child.name}])
            self.work()

    @initialize(size=st.sampled_from([2, 5, 7, 1]), meanwhile=meanwhile)
    def gather(self, size, meanwhile):
        for _ in range(size):
            self.join(as_another=False, seated=False)
        self.deal()
        self.answer_in_an_outage(0, meanwhile)
        self.play(2)

    @rule(as_another=st.booleans(), seated=st.booleans())
    def join(self, as_another, seated, name=None, secret=None):
        if len(self.children) == len(NAMES):
            return
        name = name or f"{NAMES[len(self.children)]}{len(self.gone) or ''}"
        child = Child(name, Device(self.lesson, secret))
        child.device.hello()
        assert child.device.view["stage"] == "name"
        gone = {person for person, _ in self.gone.values()}
        free = [one["name"] for one in child.device.view["names"] if one["id"] not in gone]
        name = free[-1] if as_another and free else child.name
        if "refused" in child.device.ask("Join", who=[{"typed": name}]):
            child.device.ask("Join", who=[{}])
        self.children.append(child)
        self.work()
        if seated:
            self.teacher("SeatGuest", guest=self.guest(child).id)

    @precondition(lambda self: self.room.tables)
    @rule(seated=st.booleans())
    def come_late_with_a_rude_name(self, seated):
        self.join(as_another=False, seated=seated, name=f"{RUDE}{next(self.ids)}")

    def says_not_me(self, child, played):
        name = child.device.view["name"]
        if child.device.ask("NotMe", name=name).get("games"):
            child.device.ask("NotMe", name=name, played=played)
        self.work()

    @rule(who=anyone, by_the_teacher=st.booleans())
    def not_me(self, who, by_the_teacher):
        child = self.child(who)
        if by_the_teacher:
            self.teacher("WrongName", guest=self.guest(child).id)
        elif child.online and "name" in child.device.view:
            self.says_not_me(child, "everything")
        self.say_who(child)

    @rule(who=anyone)
    def rename(self, who):
        [person] = self.guest(self.child(who)).people
        self.teacher("Rename", person=person, name=f"Pet name {next(self.ids)}")

    def entries_of(self, person):
        sql = "SELECT game_id, number FROM attempts WHERE name_id = ?"
        return set(self.room.store.query(sql, person))

    def see_off(self, children):
        for child in children:
            [person] = self.guest(child).people
            self.gone[child] = person, self.entries_of(person)
        self.children = [child for child in self.children if child not in children]
        self.before = {}, {}, {}

    @rule(who=anyone, seated=st.booleans())
    def sit_at_anothers_device(self, who, seated):
        self.connect(first := self.child(who))
        [person] = self.guest(first).people
        if any(one.id == person and one.name != first.name for one in self.listed):
            return  # The child whose name it is would come to have this work.
        if "name" in first.device.view and not first.unanswered and self.entries_of(person):
            self.see_off([first])
            self.says_not_me(first, "nothing")
            first.device.session.gone = True
            self.join(False, seated, f"Next {next(self.ids)}", first.device.secret)

    @rule(how=st.sampled_from(["New class", "their names"]))
    def bring_a_second_class(self, how):
        self.see_off(first_class := self.children)
        if how == "New class":
            self.teacher("NewClass")
        else:
            self.teacher("GoHome")
            names = [f"{name}{len(self.gone)}" for name in LISTED]
            self.tab.begin(self.plan._replace(players=names), on_devices=True)
            self.look_at_the_wall()
        for child in first_class:
            if child.online:
                assert child.device.view["stage"] in ("name", "signed_out")
            self.connect(child)
            child.device.session.gone = True
            self.join(False, False, secret=child.device.secret)
        assert len(self.wall.view().guests) == len(first_class)
        self.deal()

    @precondition(lambda self: self.room.present)
    @rule(reload=st.booleans())
    def choose_another_game(self, reload):
        before = self.room.id, [guest.id for guest in self.room.present]
        self.teacher("GoHome")
        if reload:
            self.open_a_tab()
        waiting = gathered(self.tab.store, self.lesson.clock())
        plan = self.plan._replace(players=waiting.names, class_name=waiting.group)
        self.tab.begin(plan, on_devices=True)
        self.look_at_the_wall()
        assert (self.room.id, [guest.id for guest in self.room.present]) == before
        self.deal()

    @rule(who=anyone)
    def leave_or_be_let_back(self, who):
        guest = self.guest(self.child(who))
        self.teacher("Remove", guest=guest.id, removed=not guest.removed)

    @rule(who=anyone, in_mid_move=st.booleans())
    def drop(self, who, in_mid_move):
        child = self.child(who)
        if in_mid_move and child.online:
            child.device.session.send = lambda _: None
            self.take_a_turn(child)
        child.device.session.gone = True

    @rule(who=anyone, meanwhile=meanwhile)
    def answer_in_an_outage(self, who, meanwhile):
        """The device drops whenever it is that child's move, until that move is an answer."""
        child = self.child(who)
        for _ in range(6):
            self.lead_the_class()
            child.device.session.gone = True
            self.take_a_turn(child)
            if child.in_time & child.unanswered.keys():
                break
            self.connect(child)
            for other in self.children:
                if other is not child:
                    self.take_a_turn(other)
            self.pass_time(2)
        for step in meanwhile:
            getattr(self, step)()
        self.connect(child)

    def go_on(self):
        self.play(3)

    @rule(who=anyone)
    def come_back(self, who):
        self.connect(self.child(who))

    @rule(who=anyone, where=anyone)
    def move(self, who, where):
        spot = self.room.spots[where % len(self.room.spots)]
        self.teacher("SeatGuest", guest=self.guest(self.child(who)).id, spot=spot)

    @rule(where=anyone, skipped=st.booleans())
    def skip(self, where, skipped):
        self.teacher(
            "SkipSeat", spot=self.room.spots[where % len(self.room.spots)], skipped=skipped
        )

    @rule(paused=st.booleans())
    def pause(self, paused):
        self.teacher("Pause", paused=paused)

    @rule(last=st.booleans())
    def call_last(self, last):
        self.teacher("CallLast", last=last)

    @rule()
    def deal(self):
        self.teacher("Deal", after=self.room.state.deals)

    @rule(turns=st.integers(1, 6))
    def play(self, turns):
        for _ in range(turns):
            self.lead_the_class()
            for child in self.children:
                self.take_a_turn(child)
            self.pass_time(2)

    @rule(who=anyone)
    def play_again(self, who):
        if (device := self.child(who).device).view.get("again") and self.child(who).online:
            device.ask("Again", game=device.view["id"])
            self.work()

    @rule()
    def wait(self):
        self.pass_time(SILENT_SECONDS + PATIENCE_SECONDS + 1)

    @rule(server=st.booleans(), seconds=st.sampled_from([0, 5, 60]))
    def restart(self, server, seconds):
        self.lesson.clock.time += seconds
        self.start_the_server() if server else self.start_the_teachers_page()

    @rule()
    def finish(self):
        """The teacher only carries on, and skips whoever the room still waits for and is gone."""
        self.teacher("Pause", paused=False)
        for step in range(MOST_STEPS):
            if self.wall.view().over:
                return
            here = [child for child in self.children if child.online]
            for child in here:
                self.say_who(child)
            playing = {
                self.guest(one).spot for one in here if one.device.view["stage"] == "playing"
            }
            if self.room.whole_class and not playing:
                return  # Its rounds are the teacher's, and nobody is left to score.
            for spot in set(self.room.spots) - playing if step == 20 else ():
                self.teacher("SkipSeat", spot=spot)
            self.play(1)
        raise AssertionError("The game can't end.")

    @invariant()
    def each_answered_move_is_stored_once_under_the_child_who_made_it(self):
        stored = self.room.store.query(
            "SELECT move_id, entered_by, coalesce(name_id, entered_by) FROM moves"
            " LEFT JOIN attempts USING (game_id, number) WHERE move_id LIKE '%/%'"
        )
        times = Counter(move_id.partition("/")[2] for move_id, *_ in stored)
        makers = {move_id.partition("/")[2]: set(who) for move_id, *who in stored}
        assert set(times.values()) <= {1}
        for child in self.children:
            for request_id, taken in child.answered.items():
                own = set(self.guest(child).people)
                # Whoever is beaten to a cube is told so, and the try is still recorded.
                assert makers.get(request_id) in ([own] if taken else [None, own])

    @invariant()
    def each_answer_given_in_time_is_in_the_record_exactly_once(self):
        sql = "SELECT move_id FROM attempts JOIN moves USING (game_id, number)"
        times = Counter(move_id.partition("/")[2] for (move_id,) in self.room.store.query(sql))
        for child in self.children:
            for request_id in child.in_time:
                assert times[request_id] in ((0, 1) if request_id in child.unanswered else (1,))

    @invariant()
    def a_child_who_has_gone_keeps_their_entries_and_gains_nobody_elses(self):
        sql = "SELECT move_id FROM moves WHERE entered_by = ? AND move_id LIKE '%/%'"
        others = {one for child in self.children for one in (*child.answered, *child.unanswered)}
        for person, entries in self.gone.values():
            assert self.entries_of(person) >= entries
            stored = self.room.store.query(sql, person)
            assert others.isdisjoint(move_id.partition("/")[2] for (move_id,) in stored)

    @invariant()
    def nothing_in_a_room_changes_the_class_list(self):
        assert set(ChildStore(self.room.store).all()) == self.listed

    @invariant()
    def a_latecomers_name_is_on_no_screen_until_it_is_allowed(self):
        screens = [dispatch.view_of(self.wall), *(child.device.view for child in self.children)]
        assert RUDE not in str(screens)

    @invariant()
    def no_move_is_refused_for_a_pause_or_waits_beyond_it(self):
        paused = {table.id for table in self.room.tables if table.position.paused}
        for child in self.children:
            assert not any(
                "paused" in one.get("refused", "") for one in child.device.replies.values()
            )
            if child.online:
                assert {sent["game"] for sent in child.unanswered.values()} <= paused

    @invariant()
    def a_child_gains_only_what_their_seat_gains_while_they_sit_there(self):
        query, ids = self.room.store.query, self.room.state.games
        seats = {(g, s): p for g, s, p in query("SELECT game_id, seat, points FROM seats")}
        rows = query("SELECT name_id, sum(points) FROM players GROUP BY name_id")
        guests = {child: self.guest(child) for child in self.children}
        own = {child: dict(rows).get(guest.people[0], 0) for child, guest in guests.items()}
        sat = {
            child: guest.spot and (ids[guest.spot[0]], guest.spot[1])
            for child, guest in guests.items()
        }
        seats_before, own_before, sat_before = self.before
        for child in own_before:
            places = {sat[child], sat_before[child]}
            gains = {seats.get(place, 0) - seats_before.get(place, 0) for place in places}
            assert own[child] - own_before[child] in gains | (
                {0} if guests[child].removed else set()
            )
        gone = {person for person, _ in self.gone.values()}
        assert sum(own.values()) == sum(points for person, points in rows if person not in gone)
        self.before = seats, own, sat


PLAYED = [pytest.param(game.name, {}, id=game.name) for game in games()]
PLAYED += [pytest.param("quiz", {"pace": "teacher", "questions": 3}, id="together")]


@pytest.mark.parametrize(("game", "options"), PLAYED)
def test_a_room_can_always_end_and_keeps_each_childs_work(game, options):
    quick = settings(
        max_examples=LESSONS, stateful_step_count=20, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(lambda: RoomMachine(game, **options), settings=quick)


@pytest.mark.parametrize(("game", "options"), PLAYED)
def test_two_more_classes_sit_down_in_turn(game, options):
    """A few random lessons may draw none of these steps."""
    room = RoomMachine(game, **options)
    steps = [
        lambda: room.gather(3, meanwhile=[]),
        lambda: room.play(2),
        lambda: room.rename(0),
        lambda: room.not_me(1, by_the_teacher=False),
        lambda: [room.sit_at_anothers_device(0, seated=True) for _ in range(3)],
        lambda: room.come_late_with_a_rude_name(seated=True),
        lambda: room.choose_another_game(reload=True),
        lambda: room.bring_a_second_class("New class"),
        lambda: room.play(2),
        lambda: room.bring_a_second_class("their names"),
        lambda: room.play(2),
    ]
    for step in steps:
        step()
        for holds in RoomMachine.setup_state().invariants:
            holds.function(room)
    room.teardown()
