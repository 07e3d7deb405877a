"""A child's album on their own device."""

from playwright.sync_api import expect

from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.rooms.opening import open_room
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.storage.local import open_store
from tests.support import servers
from tests.support.desks import add_class
from tests.support.pages import PHONE, tap


def test_she_chooses_an_animal_while_waiting_and_sees_her_badge_at_the_end(visitor, tmp_path):
    with servers.kiosk(tmp_path) as kiosk:
        store = open_store(kiosk.data)
        add_class(store)
        plan = Plan("equation_dice", ["Mia Berg"], None, (), "rulebook", {"rounds": 1}, "3B")
        room = open_room(store, plan)
        phone = visitor.open(f"{kiosk.base}join?code={room.keys.code}", PHONE)
        tap(phone, "Mia Berg", "My album", "Change my animal", "Rabbit", "Bow", "That's me!")
        expect(phone.locator(".album")).to_be_visible()
        room.follow()
        orders.carry_out(room, orders.DealTables(0))
        [table] = room.tables
        assert table.animals == [2 * 16 + 8]
        table.play(moves.Roll("722364"))
        expect(phone.locator(".album")).to_be_hidden()
        for entry in ("4+3=6", "4+3=7"):
            table.play(moves.Enter(entry), 0)
        table.play(moves.EndRound())
        phone.get_by_role("button", name="A new badge!").tap()
        expect(phone.locator(".medals .own-maths span")).to_have_text(["4 + 3 = 7"])
