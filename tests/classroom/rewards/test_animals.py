"""A child's animal is theirs wherever they are known."""

import pytest

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.classroom.homework.playing import begin_challenge, go_on_with_challenge
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.rewards.animals import animals_of, choose_animal, class_animals
from mathdice_widgets.classroom.rewards.switches import turn
from mathdice_widgets.engine.registry import games, stored_as
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.storage.local import open_store
from tests.support.classes import Device, Lesson
from tests.support.desks import add_class
from tests.support.homes import Tab

FOX, OWL, FROG, KOALA, FOX_IN_GLASSES = 0, 1, 2, 11, 16


def drawn(store, names, game="klashe", group=None, teams=None):
    table = open_table(store, Plan(game, names, teams, (), "rulebook", {}, group))
    return [seat.animal for seat in BoardSession(table).view().seats]


@pytest.mark.parametrize("game", [game.name for game in games()])
def test_a_chosen_animal_is_in_every_game_and_either_seat(store, game):
    choose_animal(store, add_class(store)["Mia Berg"].id, KOALA, 1)
    assert drawn(store, ["Mia Berg", "Guest"], game, "3B", False)[0] == KOALA
    assert drawn(store, ["Guest", "Mia Berg"], game, "3B", False)[1] == KOALA


def test_a_player_called_fox_is_a_fox_and_nobody_else_is(store):
    assert drawn(store, ["Ana", "Fox", "Koala"]) == [OWL, FOX, KOALA]
    teams = {"Frogs": ["A", "B"], "Foxes 2": ["C", "D"]}
    assert drawn(store, [], "equation_dice", teams=teams) == [FROG, FOX]


def test_thirty_classmates_differ_and_a_choice_moves_only_whoever_was_lent_it(store):
    children = list(add_class(store, [f"Child {n}." for n in range(30)]).values())
    before = class_animals(store, "3B")
    chooser, lender = children[0].id, children[1].id
    choose_animal(store, chooser, before[lender], 1)
    after = class_animals(store, "3B")
    assert len(set(before.values())) == len(set(after.values())) == 30
    assert {one for one in before if before[one] != after[one]} == {chooser, lender}
    with pytest.raises(Refusal, match="animal_taken"):
        choose_animal(store, lender, before[lender], 2)


def test_homework_under_a_code_has_her_animal_and_its_name(store):
    mia = add_class(store)["Mia Berg"]
    choose_animal(store, mia.id, KOALA, 1)
    settings = stored_as("klashe").rules.configure("rulebook", {}, ())
    table = begin_challenge(store, make_challenge("klashe", settings).code, mia.code)
    seat = BoardSession(table).view().seats[0]
    assert (seat.name, seat.animal) == ("Koala", KOALA)


def test_a_room_draws_it_and_a_guest_keeps_theirs_from_the_lobby(store, data_dir):
    choose_animal(store, add_class(store)["Mia Berg"].id, FOX_IN_GLASSES, 1)
    lesson = Lesson(data_dir, "klashe", ["Mia Berg"], class_name="3B")
    guests, mia = lesson.fill(3), Device(lesson)
    mia.hello()
    mia.tap_name("Mia Berg")
    devices = [mia, *guests]
    waiting = [lesson.room.animal_of(lesson.guest(one).people[0]) for one in devices]
    lesson.deal()
    assert [one.view["seats"][one.view["you"]]["animal"] for one in devices] == waiting
    assert waiting[0] == FOX_IN_GLASSES
    assert len(set(waiting)) == 4


def test_turned_off_a_choice_is_hidden_and_not_lost(store):
    mia = add_class(store)["Mia Berg"].id
    lent = animals_of(store, [mia])
    choose_animal(store, mia, KOALA, 1)
    turn(store, "animals", False)
    assert animals_of(store, [mia]) == lent
    with pytest.raises(Refusal):
        choose_animal(store, mia, OWL, 2)
    turn(store, "animals", True)
    assert animals_of(store, [mia]) == {mia: KOALA}


def test_the_latest_choice_comes_through_a_backup_and_a_merge_and_goes_with_her(store, tmp_path):
    other = open_store(tmp_path / "other")
    here, there = add_class(store), add_class(other)
    mia, lia = here["Mia Berg"].id, here["Lia O'Dell"].id
    choose_animal(store, mia, OWL, 10)
    choose_animal(other, there["Mia Berg"].id, KOALA, 20)
    backups.restore(store, backups.backup(other.folder))
    assert animals_of(store, [mia]) == {mia: KOALA}
    Children(store).merge(mia, lia)
    assert animals_of(store, [lia]) == {lia: KOALA}
    Children(store).erase([lia])
    assert store.query("SELECT * FROM animals") == []


def test_a_new_computer_lends_the_same_animals_though_a_child_has_left(store, tmp_path):
    children = add_class(store, ["Zed", "Ana", "Yan", "Ben"])
    Children(store).erase([children["Zed"].id])
    other = open_store(tmp_path / "other")
    backups.restore(other, backups.backup(store.folder))
    assert class_animals(other, "3B") == class_animals(store, "3B")


def test_a_brother_and_sister_with_codes_have_an_animal_each_at_home(store, tmp_path):
    codes = [child.code for child in add_class(store, ["Ana", "Ben"]).values()]
    home = open_store(tmp_path / "home")

    def player(challenge, code):
        seat = BoardSession(go_on_with_challenge(home, challenge, code)).view().seats[0]
        return seat.name, seat.animal

    settings = stored_as("klashe").rules.configure("rulebook", {}, ())
    first, second = (make_challenge("klashe", settings).code for _ in range(2))
    assert [player(first, code) for code in codes] == [("Fox", FOX), ("Owl", OWL)]
    assert [player(second, code) for code in codes[::-1]] == [("Owl", OWL), ("Fox", FOX)]
    brother = go_on_with_challenge(home, second, codes[1]).seats[0].id
    with pytest.raises(Refusal, match="animal_taken"):
        choose_animal(home, brother, FOX, 1)
    choose_animal(home, brother, KOALA, 2)
    assert [player(first, code) for code in codes] == [("Fox", FOX), ("Koala", KOALA)]
    for code in codes:
        go_on_with_challenge(home, first, code).set_paused(True)
    rows = {one["id"]: one["names"][0] for one in Tab(home).view["unfinished"]}
    assert [rows[go_on_with_challenge(home, first, code).id] for code in codes] == ["Fox", "Koala"]


def test_a_newcomer_with_a_classmate_s_animal_has_it_in_another_look(store):
    dev, ana = add_class(store, ["Dev"], "4A")["Dev"].id, add_class(store, ["Ana"])["Ana"].id
    choose_animal(store, ana, FOX, 1)
    choose_animal(store, dev, FOX, 2)
    Children(store).change(dev, "Dev", "3B")
    assert class_animals(store, "3B") == {ana: FOX, dev: FOX_IN_GLASSES}
    with pytest.raises(Refusal, match="animal_taken"):
        choose_animal(store, dev, FOX, 3)
