"""Another game for the same class, and another class at the same devices."""

import pytest

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.rooms.opening import SAME_CLASS_SECONDS, SHOWN_SECONDS, gathered
from mathdice_widgets.games.equation_dice.rules.moves import EndRound, Roll
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.sessions.playing import Tick
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.sessions.room.console import Console
from mathdice_widgets.storage.goals import GoalStore
from mathdice_widgets.storage.names import NameStore
from tests.support.classes import Device, Lesson, authors, points
from tests.support.desks import add_class

KOALA, OTTER = 11, 12


@pytest.fixture
def lesson(store, data_dir):
    add_class(store, ["Mia", "Noah"])
    add_class(store, ["Yan", "Zed"], "4A")
    return Lesson(data_dir, names=None, class_name="3B", rounds=1)


def play(lesson, device, *entries):
    lesson.deal()
    lesson.move(Roll("722364"))
    for entry in entries:
        device.play("Enter", text=entry)
    lesson.move(EndRound())


def new_tab(lesson):
    return Navigator(lesson.room.store, Surroundings(lambda: None), HomeSession, lesson.clock)


def begin(lesson, tab, players=(), group=None):
    plan = Plan("equation_dice", players, None, (), "rulebook", {"rounds": 1}, group)
    tab.begin(plan, on_devices=True)
    lesson.open_rooms.work([])
    return tab.showing.room


def shown(lesson):
    (tab := new_tab(lesson)).host(lesson.room)
    return tab


@pytest.mark.parametrize(
    ("played", "owners"),
    [("nothing", "Noah Noah"), ("last_game", "Noah Mia"), ("everything", "Mia Mia")],
)
@pytest.mark.parametrize("locked", [False, True])
def test_only_what_a_child_says_she_played_goes_with_her(lesson, played, owners, locked):
    device, store = lesson.join("Noah"), lesson.room.store
    play(lesson, device, "2=2")
    play(lesson, device, "6>4")
    lesson.order(orders.Choose(locked=locked))
    assert (device.ask("NotMe", name="Noah")["games"], device.view["name"]) == (2, "Noah")
    device.ask("NotMe", name="Noah", played=played)
    device.tap_name("Mia")
    lesson.order(orders.Choose(locked=False))
    assert lesson.join("Noah").view["name"] == "Noah"
    assert sorted(authors(store)) == sorted(owners.split())
    assert points(store).get("Noah", 0) == owners.count("Noah")


def test_the_teacher_can_move_only_the_last_game_once_there_are_two(lesson):
    device, offered = lesson.join("Noah"), []
    for entry in ("2=2", "6>4"):
        play(lesson, device, entry)
        offered.append(Console(lesson.room).view().several_games)
    lesson.order(orders.WrongName(lesson.guest(device).id, "last_game"))
    device.tap_name("Mia")
    assert (offered, authors(lesson.room.store)) == ([False, True], ["Noah", "Mia"])


def test_a_pairs_work_is_asked_about_too(lesson):
    device = lesson.join("Mia", "Noah")
    lesson.deal()
    lesson.move(Roll("722364"))
    device.play("Enter", text="2=2")
    assert device.ask("NotMe", name="Mia & Noah")["games"] == 1


def test_a_new_class_finds_an_empty_room_and_cannot_reach_the_first_ones_work(lesson):
    device, store = lesson.join("Noah"), lesson.room.store
    play(lesson, device, "2=2")
    lesson.order(orders.Choose(locked=True))
    lesson.order(orders.NewClass())
    assert (device.view["stage"], device.view["names"]) == ("name", [])
    assert (lesson.wall["guests"], lesson.wall["total"]) == ([], 0)
    (tab := shown(lesson)).go_home()
    assert begin(lesson, tab, None, "4A").id == lesson.room.id
    device.tap_name("Zed")
    play(lesson, device, "6>4", "2=2")
    device.ask("NotMe", name="Zed", played="everything")
    device.tap_name("Yan")
    assert sorted(authors(store)) == ["Noah", "Yan", "Yan"]
    counted = [GoalStore(store).right_answers(group, 0, 1e10) for group in ("3B", "4A")]
    assert counted == [1, 2]


def test_another_class_signs_the_first_out_and_carrying_on_lets_it_back(lesson):
    device = lesson.join("Noah")
    play(lesson, device, "2=2")

    def has_a_way_back():
        return "refused" not in Device(lesson, device.secret).hello(only_asking=True)

    (tab := shown(lesson)).go_home()
    assert has_a_way_back()
    assert begin(lesson, tab, None, "4A").id != lesson.room.id
    assert (device.view["stage"], has_a_way_back()) == ("signed_out", False)
    device.ask("NotMe", name="Noah", played="everything")
    (again := Device(lesson)).hello()
    again.tap_name("Noah")
    assert (again.view["own_total"], authors(lesson.room.store)) == (1, ["Noah"])


@pytest.mark.parametrize("left_by", ["going home", "closing the tab"])
def test_the_class_waits_in_its_room_for_any_tab(lesson, left_by):
    device, tab = lesson.join("Noah"), shown(lesson)
    if left_by == "going home":
        tab.go_home()
    else:
        lesson.clock.time += SHOWN_SECONDS
    waiting = gathered(lesson.room.store, lesson.clock())
    assert (sorted(waiting.names), waiting.group) == (["Mia", "Noah"], "3B")
    assert begin(lesson, new_tab(lesson), waiting.names, waiting.group).id == lesson.room.id
    assert (device.view["stage"], device.view["name"]) == ("waiting", "Noah")


def test_a_room_on_another_tabs_wall_is_left_alone(lesson):
    device, tab = lesson.join("Noah"), shown(lesson)
    lesson.clock.time += 3 * SHOWN_SECONDS
    tab.showing.handle(Tick(), "tick")
    lesson.order(orders.Choose(ranking=False))
    assert begin(lesson, new_tab(lesson)).id != lesson.room.id
    assert device.view["name"] == "Noah"


@pytest.mark.parametrize(("players", "group", "stays"), [((), None, False), (None, "3B", True)])
def test_after_a_long_break_only_their_names_keep_a_class_in(lesson, players, group, stays):
    device = lesson.join("Noah")
    (tab := shown(lesson)).go_home()
    lesson.clock.time += SAME_CLASS_SECONDS
    assert gathered(lesson.room.store, lesson.clock()) is None
    assert (begin(lesson, tab, players, group).id == lesson.room.id) == stays
    assert device.view["stage"] == ("waiting" if stays else "signed_out")


def test_a_name_that_is_given_in_a_room_is_for_that_room(lesson):
    device, store = lesson.join("Noah"), lesson.room.store
    [noah], listed = lesson.guest(device).people, Children(store).all()
    lesson.order(orders.Rename(noah, "Nono"))
    play(lesson, device, "2=2")
    assert (device.view["name"], lesson.wall["seats"][0]["name"]) == ("Nono", "Nono")
    assert (Children(store).all(), points(store)) == (listed, {"Noah": 1})
    assert Children(store).guests() == []
    Children(store).erase([noah])
    assert "Nono" not in str(NameStore(store).all())


@pytest.mark.parametrize("game", ["equation_dice", "klashe"])
@pytest.mark.parametrize("is_late", [True, False])
def test_a_name_that_is_typed_during_a_game_waits_for_the_teacher(data_dir, game, is_late):
    lesson = Lesson(data_dir, game)
    other, rude = lesson.fill(2)
    lesson.deal()
    if is_late:
        rude = lesson.join("Rude")
        lesson.order(orders.SeatGuest(lesson.guest(rude).id, (0, 0)))
    else:
        rude.ask("NotMe", name=rude.view["name"])
        rude.ask("Join", who=[{"typed": "Rude"}])
    lesson.deal()
    assert ("Rude" in str([lesson.wall, other.received]), lesson.wall["to_check"]) == (False, 1)
    lesson.order(orders.HideName(lesson.guest(rude).id, hidden=False))
    assert "Rude" in str(lesson.wall)


def album(device):
    [owner] = device.view["album_owners"]
    opened = device.ask("OpenAlbum", who=owner["id"])
    acts = [badge["act"] for badge in opened["badges"] if badge["maths"]]
    return opened["picture"]["things"], acts, owner["animal"]


def test_an_album_follows_the_work_to_the_right_name(lesson):
    noah, store = lesson.join("Noah"), lesson.room.store
    [his] = lesson.guest(noah).people
    noah.ask("ChooseAnimal", who=his, animal=OTTER)
    lesson.order(orders.WrongName(lesson.guest(noah).id, "nothing"))
    mia = lesson.join("Noah")
    mia.ask("ChooseAnimal", who=his, animal=KOALA)
    play(lesson, mia, "4+2=7", "4+2=6", "4+3=7", "7-3=4", "7-4=3", "3+4=7")
    earned, backup = album(mia), backups.backup(store.folder)
    assert (earned[0] > 0, *earned[1:]) == (True, ["mended", "family"], KOALA)
    mia.ask("NotMe", name="Noah", played="everything")
    mia.tap_name("Mia")
    noah.tap_name("Noah")
    assert (album(mia), album(noah)) == (earned, (0, [], OTTER))
    backups.restore(store, backup)
    assert album(noah) == (0, [], OTTER)
