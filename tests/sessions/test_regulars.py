"""A device with no class list knows who has played on it."""

from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.rewards.regulars import MOST_OFFERED
from mathdice_widgets.progress.tries import histories
from mathdice_widgets.storage.albums import AlbumStore
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.people import new_id
from tests.support.desks import add_class, play_round
from tests.support.homes import Tab


def begin(store, players, known=(), game="number_hunt"):
    tab, choices = Tab(store), {"computers": [], "preset": "rulebook", "options": {}}
    ids = [*known, *(new_id() for _ in players[len(known) :])]
    tab.ask("Begin", game=game, players=players, known=ids, **choices)
    return tab


def visit(store, players, known=()):
    """The first player finds one sum."""
    tab = begin(store, players, known)
    tab.play("Roll")
    a, b, *_ = map(int, tab.view["play"]["dice"])
    tab.play("Enter", 0, text=f"{a}+{b}={a + b}")
    tab.play("EndHunt")
    return tab


def offered(store):
    return Tab(store).view["regulars"]


def names(store):
    return [one["name"] for one in offered(store)]


def test_a_child_who_is_tapped_keeps_her_facts_her_animal_and_her_album(store):
    first = visit(store, ["Mia"])
    [mia] = offered(store)
    assert first.view["seats"][0]["animal"] == mia["animal"]
    first.ask("ChooseAnimal", who=mia["id"], animal=20)
    facts = set(histories(store, [mia["id"]])[mia["id"]].keys)

    second = visit(store, ["Mia"], [mia["id"]])
    assert offered(store) == second.view["album_owners"] == [mia | {"animal": 20}]
    assert second.showing.table.seats[0].id == mia["id"]
    assert facts
    assert facts <= set(histories(store, [mia["id"]])[mia["id"]].keys)
    home = Tab(store)
    assert home.view["albums"]
    for screen in (second, home):
        assert screen.ask("OpenAlbum", who=mia["id"])["picture"] is not None


def test_a_newcomer_has_the_id_that_the_page_gave_unless_it_is_somebody_s(store):
    fox = visit(store, ["Fox"]).showing.table.seats[0].id
    begin(store, ["Mia"], ["0" * 16])
    visit(store, ["Mia", "Ben"], ["0" * 16, fox])
    mia, ben = offered(store)
    assert (mia["id"], mia["name"], ben["id"] == fox) == ("0" * 16, "Mia", False)


def test_her_picture_keeps_what_it_has_gained(store):
    visit(store, ["Mia"])
    [mia] = offered(store)
    for _ in range(4):
        tab = begin(store, ["Mia"], [mia["id"]], "equation_dice")
        tab.play("Roll", dice="722364")
        tab.play("Enter", 0, text="4+2=6")
        tab.play("EndRound")
    assert Tab(store).ask("OpenAlbum", who=mia["id"])["picture"]["things"] > 0
    assert AlbumStore(store).of(mia["id"])


def test_two_children_with_one_name_stay_two_and_keep_their_places(store):
    visit(store, ["Mia"])
    visit(store, ["mia "])
    both = offered(store)
    assert [one["name"] for one in both] == ["Mia", "mia (2)"]
    assert both[0]["animal"] != both[1]["animal"]
    assert Tab(store).refusal("ChooseAnimal", who=both[0]["id"], animal=both[1]["animal"])
    together = visit(store, ["Mia", "Mia"], [both[1]["id"], both[0]["id"]])
    assert together.seated == ["mia (2)", "Mia"]
    visit(store, ["Mia"], [both[0]["id"]])
    assert offered(store) == both
    assert visit(store, ["Mia", "Mia"], [both[0]["id"]]).seated == ["Mia", "Mia (3)"]


def test_animals_crowds_notebooks_guests_and_names_that_never_played_are_not_offered(store):
    visit(store, ["Fox", "Owl"])
    visit(store, list("ABCDEFGH"))
    play_round(store, {"Dev": "4+2=6"}, None)
    begin(store, ["Mia"])
    assert offered(store) == []
    visit(store, ["Mia", "Owl"])
    assert names(store) == ["Mia"]


def test_the_latest_are_offered(store):
    everybody = [f"Child {letter}" for letter in "ABCDEFGHIJKLMN"]
    for first in range(0, len(everybody), 2):
        visit(store, everybody[first : first + 2])
    assert names(store) == everybody[-MOST_OFFERED:]


def test_a_backup_brings_them_and_a_deleted_one_never_comes_back(store, tmp_path):
    visit(store, ["Ben", "Mia"])
    ben, mia = offered(store)
    copy, other = backup(store.folder), open_store(tmp_path / "other")
    restore(other, copy)
    assert offered(other) == [ben, mia]
    Children(store).erase([mia["id"]])
    restore(store, copy)
    assert offered(store) == [ben]
    assert visit(store, ["Mia"], [mia["id"]]).showing.table.seats[0].id != mia["id"]


def test_two_devices_that_each_had_a_mia_tell_them_apart_after_a_restore(store, tmp_path):
    visit(store, ["Mia"])
    visit(other := open_store(tmp_path / "other"), ["Mia"])
    [first] = offered(store)
    for into, data in [(store, backup(other.folder)), (other, backup(store.folder))] * 2:
        restore(into, data)
        both = offered(into)
        assert (both[0], both[1]["name"]) == (first, "Mia (2)")
        assert both[0]["animal"] != both[1]["animal"]
    assert offered(store) == both
    assert visit(store, ["Mia", "Mia"], [one["id"] for one in both]).seated == ["Mia", "Mia (2)"]


def test_a_computer_with_a_class_list_offers_no_guest_even_when_the_class_has_left(store):
    visit(store, ["Mia"])
    [mia] = offered(store)
    children = add_class(store, ["Ana"])
    assert visit(store, ["Mia"], [mia["id"]]).showing.table.seats[0].id != mia["id"]
    assert offered(store) == []
    assert Tab(store).refusal("OpenAlbum", who=mia["id"])
    Children(store).archive([children["Ana"].id])
    assert offered(store) == []
