import json

from playwright.sync_api import expect

from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.rooms.opening import open_room
from mathdice_widgets.storage.local import open_store
from tests.support.devices import join, qr_link
from tests.support.pages import SMARTBOARD, layout_faults, tap


def test_a_childs_way_is_mended_in_private_and_drawn_when_the_teacher_chooses_it(visitor, kiosk):
    options = {"own": ["talk: 3/4 + 1/2"], "pace": "teacher"}
    room = open_room(open_store(kiosk.data), Plan("quiz", (), None, (), "rulebook", options))
    wall = visitor.open("about:blank", SMARTBOARD)
    playing = json.dumps(json.dumps(room.id))
    wall.add_init_script(f"sessionStorage.setItem('mathdice playing', {playing})")
    wall.goto(kiosk.url())
    device = join(visitor, qr_link(wall), "Ana", {"width": 360, "height": 640})
    tap(wall, "Let's play!")

    def press(keys):
        for key in keys:
            device.locator(".talk-pad .key").get_by_text(key, exact=True).tap()

    press("3/4+1/4")
    device.locator(".submit").tap()
    expect(device.locator(".message")).to_contain_text("What is still missing?")
    assert layout_faults(device) == []
    press("+1/4")
    device.locator("input").press("Enter")
    expect(device.locator(".talk-found li")).to_have_count(1)
    expect(wall.get_by_text("Ways our class has found: 1")).to_be_visible()
    tap(wall, "Stop and talk")
    expect(device.get_by_text("Look at the board.")).to_be_visible()
    expect(wall.locator(".talk-way")).to_have_count(0)
    wall.locator(".talk-offered button", has_text="Make a whole").tap()
    expect(wall.locator(".talk-way .sketch")).to_be_visible()
    assert layout_faults(wall) == []
