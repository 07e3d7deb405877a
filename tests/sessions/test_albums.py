"""Who may open which album, and when the work is done."""

from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.progress.rewards import albums
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.sessions.room import orders
from tests.support.classes import Lesson
from tests.support.desks import add_class, play_round

KOALA = 11


def in_a_room(store, data_dir):
    add_class(store)
    lesson = Lesson(data_dir, names=["Mia Berg"], class_name="3B", rounds=1)
    return lesson, lesson.join("Mia Berg"), lesson.join("Visitor")


def test_a_child_chooses_while_waiting_and_only_for_herself(store, data_dir):
    lesson, mia, guest = in_a_room(store, data_dir)
    [hers], [his] = mia.view["album_owners"], guest.view["album_owners"]
    assert "refused" in guest.ask("ChooseAnimal", who=hers["id"], animal=3)
    assert "refused" in guest.ask("OpenAlbum", who=hers["id"])
    assert guest.ask("OpenAlbum", who=his["id"])["picture"] is None
    mia.ask("ChooseAnimal", who=hers["id"], animal=KOALA)
    assert mia.view["album_owners"][0]["animal"] == KOALA
    lesson.deal()
    assert guest.view["seats"][mia.view["you"]]["animal"] == KOALA


def test_an_album_gives_way_to_a_move_and_holds_no_lock(store, data_dir, monkeypatch):
    lesson, mia, guest = in_a_room(store, data_dir)
    who = mia.view["album_owners"][0]["id"]
    lesson.deal()
    lesson.move(moves.Roll("722364"))
    mia.play("Enter", text="24/6=4")
    locked, real = [], albums.things_from

    def watched(own_store, *rest):
        locked.append(own_store.is_writing)
        return real(own_store, *rest)

    monkeypatch.setattr(albums, "things_from", watched)
    move = guest.asking("Play", **guest.move("Enter", text="4+2=6"))
    lesson.open_rooms.work([mia.asking("OpenAlbum", who=who), move])
    assert (guest.replies[move.id]["tone"], locked) == ("yes", [])
    lesson.move(moves.EndRound())
    assert locked == [False]
    assert [one["id"] for one in mia.view["album_owners"]] == [who]
    earned = {one["act"]: one["maths"] for one in mia.ask("OpenAlbum", who=who)["badges"]}
    assert earned["only_one"] == ["24 ÷ 6 = 4"]

    lesson.order(orders.ToLobby())  # Here anybody could have tapped her name.
    badges = mia.ask("OpenAlbum", who=who)["badges"]
    assert [(one["act"], one["maths"]) for one in badges if one["earned"]] == [("only_one", [])]


def test_an_album_shows_its_maths_on_one_screen_only_to_a_child_who_played_alone(store):
    who = add_class(store)["Mia Berg"].id
    request = {"id": "1", "request": {"type": "OpenAlbum", "who": who}}
    alone = BoardSession(play_round(store, {"Mia Berg": "4+3=6 4+3=7"}))
    assert "4 + 3 = 7" in str(dispatch.respond(alone, request))
    together = BoardSession(play_round(store, {"Mia Berg": "6-2=3 6-2=4", "Fox": ""}))
    for screen in (together, Navigator(store, Surroundings(None), HomeSession).showing):
        album = dispatch.respond(screen, request)
        assert album["picture"]["new"] == [{"maths": "", "step": None}] * album["picture"]["things"]
        assert {(one["earned"], *one["maths"]) for one in album["badges"]} == {(True,), (False,)}


def test_one_screen_offers_the_albums_of_its_listed_children_at_the_end(store):
    children = add_class(store)
    board = BoardSession(play_round(store, {"Mia Berg": "4+2=6", "Fox": ""}))
    assert [one.name for one in board.view().album_owners] == ["Mia Berg"]
    for name, is_refused in (("Lia O'Dell", True), ("Mia Berg", False)):
        request = {"type": "ChooseAnimal", "who": children[name].id, "animal": KOALA}
        assert ("refused" in dispatch.respond(board, {"id": "1", "request": request})) == is_refused
    assert [seat.animal for seat in board.view().seats] == [KOALA, 0]
