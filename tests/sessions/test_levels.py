"""A child's level applies wherever they play, and only the teacher is told of it."""

import json
from collections import Counter

import pytest

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.classroom.homework.intake import take_in
from mathdice_widgets.classroom.homework.playing import begin_challenge, hand_in
from mathdice_widgets.classroom.levels import seat_topic, set_levels
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.games.equation_dice.rules.moves import GiveTime
from mathdice_widgets.maths.topics import read_topic, topic_title
from mathdice_widgets.progress import next_facts
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.room.session import RoomSession
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.levels import LevelStore, OwnLevel
from tests.support.classes import Lesson

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]


@pytest.fixture
def give(store):
    Children(store).add("3B", [(name, None) for name in NAMES])
    ids = {child.name: child.id for child in Children(store).all()}
    return lambda *names, **level: set_levels(store, [ids[name] for name in names], level)


def ask(session, kind, **fields):
    request = {"type": kind, **fields}
    return dispatch.respond(session, {"id": json.dumps(request), "request": request})


def play(board, kind, seat=None, **fields):
    reply = ask(board, "Play", move={"type": kind, **fields}, seat=seat, turn=board.view().turn)
    assert "refused" not in reply


def board_for(store, game, players, one_topic=False, **options):
    plan = Plan(game, players, None, (), "rulebook", options, "3B", one_topic)
    return BoardSession(open_table(store, plan))


def topics(table):
    seats = [(place, seat.name) for place, seat in enumerate(table.seats) if seat.people]
    return {name: table.game.level_of(table.state, place).topic for place, name in seats}


class Class3B(Lesson):
    def __init__(self, folder, game, here, **options):
        super().__init__(folder, game, None, class_name="3B", **options)
        self.console = RoomSession(self.room, None, private=True)
        self.by_name = {name: self.join(name) for name in here}

    def ask(self, kind, **fields):
        reply = ask(self.console, kind, **fields)
        self.open_rooms.work([])
        return reply

    def deal(self):
        assert "refused" not in self.ask("Deal", after=self.room.state.deals)

    def seat_of(self, device):
        number, seat = self.guest(device).spot
        return self.room.tables[number], seat

    def given(self, device):
        table, seat = self.seat_of(device)
        return table.game.level_of(table.state, seat)


def test_on_one_screen_through_a_change_a_rematch_and_carrying_on(store, give):
    give("Ana", topic="times:2")
    give("Ben", topic="compare")  # Klashe can't play it.
    board = board_for(store, "klashe", ["Ana", "Ben", "Guest"], topic="times:7")
    assert topics(board.table) == {"Ana": "times:2", "Ben": "", "Guest": ""}
    assert GameStore(store).open_games() == []
    give("Ben", topic="times:12")
    play(board, "Next")
    wanted = {"Ana": "times:2", "Ben": "times:12", "Guest": ""}
    assert topics(board.table) == wanted
    ask(board, "Again", game=board.table.id)
    assert topics(board.table) == wanted
    give("Ana", topic="")
    assert topics(BoardSession(Table(store, board.table.id)).table) == wanted | {"Ana": ""}


def test_a_game_for_one_need_overrules_topics_but_not_supports(store, give):
    give("Ana", topic="times:2", pictures=True)
    board = board_for(store, "klashe", ["Ana", "Ben"], one_topic=True, topic="times:7")
    ask(board, "Again", game=board.table.id)
    given = board.table.game.level_of(board.table.state, 0)
    assert (given.topic, given.pictures) == ("", True)


def test_more_time_that_was_given_by_hand_outlasts_a_change_of_level(store, give):
    give("Ana", more_time=True)
    board = board_for(store, "equation_dice", ["Ana", "Ben"])
    board.table.play(GiveTime(1))
    assert board.table.state.more_time == {0, 1}
    give("Ana", "Ben", more_time=False)
    ask(board, "Again", game=board.table.id)
    assert board.table.state.more_time == {1}


def test_no_id_makes_a_move_pass_for_a_level(store):
    table = open_table(store, Plan("equation_dice", ["Ana"], None, (), "rulebook", {}))
    table.play(GiveTime(0), move_id="level 0 0 more time")
    assert [row.id for row in GameStore(store).open_games()] == [table.id]
    assert BoardSession(table).table.state.more_time == {0}


def test_one_screen_takes_a_total_and_a_language_only_if_all_share_it(store, give):
    give("Ana", "Ben", topic="pairs:7", language="fr")
    give("Ana", aloud=True)
    for players, make, language in [(["Ana", "Ben"], 7, "fr"), (["Ana", "Cy"], 10, "en")]:
        board = board_for(store, "ten_tower", players).speak_their_language()
        assert (board.table.settings.make, board.language) == (make, language)
        assert board.view().aloud


def test_homework_has_the_supports_that_are_fair_and_hands_in_as_any_other(store, give):
    give("Ana", topic="times:2", more_time=True, pictures=True, aloud=True)
    code = Children(store).all()[0].code

    def begin(game, **options):
        challenge = make_challenge(game, stored_as(game).rules.configure("rulebook", options, ()))
        return BoardSession(begin_challenge(store, challenge.code, code))

    assert not begin("equation_dice").table.state.more_time
    board = begin("klashe", topic="times:7")
    given = board.table.game.level_of(board.table.state, 0)
    assert (given.topic, given.pictures, board.view().aloud) == ("", True, True)
    play(board, "Next")
    [taken] = take_in(store, [("a file", hand_in(board.table))])
    assert (taken.name, taken.reason.code) == ("Ana", "hand_in_taken")


@pytest.mark.parametrize(
    ("own", "games", "played"),
    [
        (["times:3", "times:3"], "add:20", "times:3"),
        (["times:3", "times:8"], "", "times:3,8"),
        (["times:3", ""], "add:20", "times:3 add:20"),
        (["add:100", "add:10"], "", "add:10"),
        (["compare", ""], "times:5", "times:5"),
    ],
)
def test_a_shared_seat_plays_all_of_its_childrens_topics(own, games, played):
    klashe = stored_as("klashe")
    settings = klashe.rules.configure("rulebook", {"topic": games}, ())
    assert seat_topic(klashe, settings, map(OwnLevel, own)) == played


def test_in_a_room_it_follows_the_child(data_dir, give):
    give("Ana", topic="times:2", language="es", aloud=True)
    give("Ben", "Cy", topic="times:9")
    lesson = Class3B(data_dir, "klashe", ["Ana", "Ben", "Visitor"])
    ana, ben, visitor = lesson.by_name.values()
    assert (ana.view["language"], ana.view["supports"]["aloud"]) == ("es", True)
    assert (ben.view["language"], ben.view["supports"]["aloud"]) == ("en", False)
    lesson.deal()
    late = lesson.join("Cy")
    lesson.ask("SeatGuest", guest=lesson.guest(late).id)
    lesson.ask("ChangeLevels", people=lesson.guest(visitor).people, topic="add:10")
    found = [lesson.given(one).topic for one in (ana, ben, visitor, late)]
    assert found == ["times:2", "times:9", "add:10", "times:9"]

    give("Ben", topic="times:4", pictures=True)  # At the desk, in mid-game.
    lesson.ask("Tick")
    assert (lesson.given(ben).topic, lesson.given(ben).pictures) == ("times:4", True)

    ana.ask("NotMe", name="Ana")
    assert (lesson.given(ana).topic, ana.view["language"]) == ("", "en")
    give("Dee", topic="pairs:10")
    ana.tap_name("Dee")
    assert lesson.given(ana).topic == "pairs:10"

    spot = lesson.guest(ben).spot
    lesson.ask("Remove", guest=lesson.guest(ben).id)
    lesson.ask("SeatGuest", guest=lesson.guest(late).id, spot=spot)
    assert (lesson.given(late).topic, lesson.given(late).pictures) == ("times:9", False)

    people = [*lesson.guest(visitor).people, *lesson.guest(late).people]
    lesson.ask("CloseRoom")
    kept = LevelStore(lesson.room.store).of(people)
    assert [level.topic for level in kept.values()] == ["", "times:9"]


def test_a_console_refuses_a_bad_level_and_a_child_from_elsewhere(data_dir, store, give):
    give("Ana", topic="times:2")
    Children(store).add("4A", [("Zed", None)])
    ana, *_, zed = (child.id for child in Children(store).all())
    lesson = Class3B(data_dir, "klashe", [])
    for bad in [{"topic": "times:99"}, {"language": "xx"}, {"people": [ana, zed]}]:
        assert "refused" in lesson.ask("ChangeLevels", **{"people": [ana], "aloud": True} | bad)
    assert LevelStore(store).of([ana, zed]) == {ana: OwnLevel("times:2"), zed: OwnLevel()}


def test_next_facts_are_chosen_once_a_game_with_no_lock_held(data_dir, give, monkeypatch):
    searches, search = [], next_facts.next_facts

    def watched(store, *rest):
        searches.append(store.is_writing)
        return search(store, *rest)

    monkeypatch.setattr(next_facts, "next_facts", watched)
    give("Ana", topic="next times:7")
    give("Ben", topic="times:2")
    lesson = Class3B(data_dir, "klashe", ["Ana", "Ben", "Cy"], topic="next add:10")
    ana, ben, cy = lesson.by_name.values()
    for deals in (1, 2):
        lesson.deal()
        lesson.ask("ChangeLevels", people=lesson.guest(ben).people, aloud=deals == 1)
        lesson.ask("Tick")
        assert searches == [False] * 2 * deals
        for device, among in [(ana, "times:7"), (cy, "add:10")]:
            listed = read_topic(lesson.given(device).topic).listed
            assert len(listed) == next_facts.FACTS_A_LIST
            assert set(listed) <= set(read_topic(among).questions)
    cy.ask("NotMe", name="Cy")
    cy.tap_name("Dee")
    assert read_topic(lesson.given(cy).topic).listed
    assert searches == [False] * 6


def test_each_tower_has_one_total_and_its_number_does_not_tell_which(data_dir, give):
    give("Ana", "Dee", "Gus", topic="pairs:5")
    give("Ben", "Eli", topic="pairs:20")
    lesson = Class3B(data_dir, "ten_tower", NAMES[:8])
    firsts = set()
    for _ in range(6):
        lesson.ask("ToLobby")
        lesson.deal()
        firsts.add(lesson.room.tables[0].settings.make)
        made = [lesson.seat_of(one)[0].settings.make for one in lesson.by_name.values()]
        assert made == [5, 20, 10, 5, 20, 10, 5, 10]
    assert len(firsts) > 1
    give("Ana", topic="pairs:20")
    give("Ben", "Eli", topic="")
    lesson.deal()
    made = [lesson.seat_of(one)[0].settings.make for one in lesson.by_name.values()]
    assert made == [20, 10, 10, 5, 10, 10, 5, 10]


def test_teams_keep_a_level_together_and_leave_nobody_alone(data_dir, give):
    give("Ana", "Dee", "Gus", topic="times:2")
    give("Ben", topic="times:12")
    lesson = Class3B(data_dir, "equation_dice", NAMES, teams=3)
    lesson.deal()
    spots = {name: lesson.guest(device).spot for name, device in lesson.by_name.items()}
    assert [name for name in NAMES if spots[name] == spots["Ana"]] == ["Ana", "Dee", "Gus"]
    assert set(Counter(spots.values()).values()) == {2, 3}
    assert lesson.given(lesson.by_name["Ana"]).topic == "times:2"


@pytest.mark.parametrize(
    ("game", "topic"),
    [("klashe", "times:2"), ("equation_dice", "times:2"), ("ten_tower", "pairs:5")],
)
def test_no_screen_but_the_teachers_names_a_level(data_dir, store, give, game, topic):
    give("Ana", "Ben", topic=topic, more_time=True, pictures=True)
    lesson = Class3B(data_dir, game, NAMES[:4])
    board = board_for(store, game, NAMES[:4])
    shown = [lesson.wall, dispatch.view_of(board)]
    lesson.deal()
    shown.append(lesson.wall)
    if lesson.room.whole_class:
        lesson.ask("Play", move={"type": "Roll"}, turn=lesson.wall["turn"])
        play(board, "Roll")
    else:
        lesson.ask("StartTables")
        board.table.play(board.table.game.opening_move)
    lesson.wait(4)
    shown += [lesson.wall, dispatch.view_of(board), *(one.received for one in lesson.devices)]
    private = json.dumps(lesson.ask("LookAtLevels"))
    for telling in (topic, topic_title(topic)):
        assert telling in private
        assert telling not in json.dumps(shown)
