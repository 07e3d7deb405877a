import base64
import re
from contextlib import closing

from playwright.sync_api import expect

from mathdice_widgets import Room
from tests.support.comms import ask
from tests.support.devices import join
from tests.support.pages import button, layout_faults, tap

DOT = base64.b64decode("R0lGODlhAQABAIAAAP+AAP///ywAAAAAAQABAAACAkQBADs=")
WORDS = (
    "Zoë buys 6 <b>eggs</b> at 25p each. "
    + "She counts her coins with care. " * 7
    + "What do they cost?"
)


def test_a_child_answers_a_teachers_questions_and_gets_more_like_them(visitor, tmp_path):
    questions = [(WORDS, "6 × 0.25", "£1.50", DOT, "Six eggs"), "7 + 8 = 8 + 7", "(17 + 8) × 3"]
    with closing(Room("quiz", questions=questions, port=0, seed=1, data_dir=tmp_path)) as room:
        link = ask(room, {"type": "Where", "origin": "http://127.0.0.1"})["link"]
        device = join(visitor, link, "Ana")
        ask(room, {"type": "Deal", "after": 0})
        tap(device, "Start")
        expect(device.get_by_text(WORDS)).to_be_visible()
        expect(device.get_by_alt_text("Six eggs")).to_have_js_property("naturalWidth", 1)
        assert layout_faults(device) == []
        device.keyboard.type("1.5\n")
        expect(button(device, "True")).to_be_visible()
        tap(device, "False")
        expect(device.locator(".count")).to_have_text("3 of 3")
        device.keyboard.type("41\n")
        expect(device.locator(".count")).to_have_text("1 out of 3")
        tap(device, re.compile("Show me the steps"))
        expect(device.locator(".over-place")).to_contain_text("Two numbers at a time")
        tap(device, "Close the steps", "More like these")
        expect(device.locator(".count")).to_have_text("Try 1 of 5")
        tap(device, "I don't know yet")
        expect(device.locator(".count")).to_have_text("Try 2 of 5")
        assert list(room.results()["right"][:4]) == [True, False, False, False]
