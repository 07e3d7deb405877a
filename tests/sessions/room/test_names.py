import pytest

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.nicknames import made_up_names
from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.games.equation_dice.rules.moves import EndRound, Roll
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.sessions.room.console import Console
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.names import NameStore
from mathdice_widgets.storage.rooms import CODE_HOURS
from tests.support.classes import Device, Lesson, authors, points


def scored_as_noah(folder):
    lesson = Lesson(folder, names=["Mia", "Noah"])
    mia = lesson.join("Noah")
    lesson.deal()
    lesson.move(Roll("722364"))
    mia.play("Enter", text="2=2")
    lesson.move(EndRound())
    return lesson, mia


@pytest.mark.parametrize("by", ["child", "teacher", "renaming", "removing"])
def test_a_wrong_name_is_put_right_and_the_work_goes_with_the_child(data_dir, by):
    lesson, mia = scored_as_noah(data_dir)
    guest = lesson.guest(mia)
    match by:
        case "child":
            mia.ask("NotMe", name="Noah", played="everything")
        case "teacher":
            lesson.order(orders.WrongName(guest.id))
        case "renaming":
            lesson.order(orders.Rename(guest.people[0], "mia"))
        case "removing":
            lesson.order(orders.Remove(guest.id))
    noah = lesson.join("Noah")
    assert lesson.guest(noah).people == guest.people
    lesson.order(orders.Choose(locked=True))
    if by == "removing":
        lesson.order(orders.Remove(guest.id, removed=False))
    if by != "renaming":
        mia.tap_name("Mia")
    mia.ask("NotMe", name="Noah")  # It is sent again.
    assert (mia.view["name"], mia.view["own_total"]) == ("Mia", 1)
    assert (points(lesson.room.store), authors(lesson.room.store)) == ({"Mia": 1}, ["Mia"])


def test_a_listed_child_whose_name_was_taken_is_sent_to_the_teacher(data_dir):
    lesson, _ = scored_as_noah(data_dir)
    assert "tell your teacher" in lesson.join("noah").joined["refused"]
    lesson.join("Ana")
    assert "Add a letter" in lesson.join("Ana").joined["refused"]


def test_a_name_that_is_kept_hidden_is_no_longer_waiting_to_be_checked(data_dir):
    lesson = Lesson(data_dir)
    lesson.order(orders.Choose(check_names=True))
    rude = lesson.join("Rude")

    def waiting():
        lesson.room.follow()
        kinds = [one.kind for one in Console(lesson.room).view().concerns]
        return lesson.wall["to_check"], "name" in kinds, rude.view["being_checked"]

    assert waiting() == (1, True, True)
    lesson.order(orders.HideName(lesson.guest(rude).id))
    assert (waiting(), rude.view["name"] in made_up_names()) == ((0, False, False), True)


def test_who_takes_over_the_wrong_seat_takes_only_their_own_entries_from_it(data_dir):
    lesson, noah = scored_as_noah(data_dir)
    lesson.wait(1)
    lesson.order(orders.ChangeDevice(lesson.guest(noah).id))
    mia = Device(lesson)
    mia.hello()
    mia.tap_name("Noah")
    lesson.move(Roll("722364"))
    mia.play("Enter", text="6>4")
    mia.ask("NotMe", name="Noah", played="everything")
    mia.tap_name("Mia")
    noah.tap_name("Noah")
    assert (noah.view["own_total"], authors(lesson.room.store)) == (1, ["Noah", "Mia"])


def test_removing_frees_a_typed_name_and_nobody_comes_back_as_a_twin(data_dir):
    lesson = Lesson(data_dir)
    first = lesson.guest(lesson.join("Ana"))
    lesson.order(orders.Remove(first.id))
    assert lesson.join("Ana").view["name"] == "Ana"
    with pytest.raises(Refusal, match="name_in_use"):
        lesson.order(orders.Remove(first.id, removed=False))


@pytest.mark.parametrize("first", [True, False])
def test_a_typed_name_is_on_no_other_screen_until_the_teacher_allows_it(data_dir, first):
    lesson = Lesson(data_dir, "klashe", names=["Mia"])
    lesson.order(orders.Choose(check_names=first))
    mia, rude = lesson.join("Mia"), lesson.join("Rude")
    if not first:
        assert [one["typed"] for one in lesson.wall["guests"]] == [False, True]
        lesson.order(orders.HideName(lesson.guest(rude).id))
        rude.ask("NotMe", name=rude.view["name"])
        rude.ask("Join", who=[{"typed": "Rude"}])
    lesson.deal()
    assert (mia.view["name"], rude.view["name"] in made_up_names()) == ("Mia", True)
    assert "Rude" not in str([lesson.wall, mia.received])
    assert lesson.wall["to_check"] == first
    assert "here already" in lesson.join("rude").joined["refused"]
    assert [one.hidden_name for one in Console(lesson.room).view().guests] == ["", "Rude"]
    lesson.order(orders.HideName(lesson.guest(rude).id, hidden=False))
    assert [seat["name"] for seat in mia.view["seats"]] == ["Mia", "Rude"]


@pytest.mark.parametrize(
    "unseen",
    [
        "\u3164",
        "\u2800",
        "\ufe0f",
        "\u115f\u1160",
        "\uffa0 \u200b",
        "\u0301",
        "\U000e0101",
        "\u034f",
    ],
)
def test_a_name_that_shows_nothing_is_refused(data_dir, unseen):
    lesson = Lesson(data_dir)
    assert "no name" in lesson.join(unseen).joined["refused"]
    lesson.join("Ana")
    if unseen != "\u0301":
        assert "here already" in lesson.join(f"Ana {unseen}").joined["refused"]
    for name in ("❤️", "민준", "⠁⠝⠁", "आर्या"):
        assert lesson.join(name).view["name"] == name


def test_another_class_gets_another_room(store):
    for group in ("3A", "3B"):
        for name in ("Ana", "Ben"):
            NameStore(store).set_name(group + name, name)
            ChildStore(store).add(group + name, group, None, group + name)
    assert len(Children(store).of_class("3A")) == 2
    navigator = Navigator(store, Surroundings(lambda: None), HomeSession)

    def begin(players, group=None):
        navigator.begin(Plan("klashe", players, None, (), "rulebook", {}, group), on_devices=True)
        room = navigator.showing.room
        navigator.go_home()
        return room

    first = begin(["Ana", "Ben", "Cy"])
    assert begin([]).id == begin(["Ana", "Ben", "Cy", "Di"]).id == first.id
    second = begin(["Ana", "Yan", "Zed"])
    assert sorted(second.names.values()) == ["Ana", "Yan", "Zed"]
    listed = begin(None, "3A")
    assert begin(None, "3A").id == listed.id
    namesakes = begin(None, "3B")
    namesakes.rooms.touch(namesakes.id, namesakes.clock() - CODE_HOURS * 3600 - 1)
    assert len({room.id for room in (first, second, listed, namesakes, begin([]))}) == 5
