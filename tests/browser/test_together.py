import re

from playwright.sync_api import expect

from tests.support.desk_page import unlock_console
from tests.support.devices import join, qr_link
from tests.support.pages import button, choose_topic, choose_way, layout_faults, open_step, tap
from tests.support.sockets import Pupil


def respond(pupil, round_number, text):
    pupil.wait_for(
        lambda view: (view.get("play", {}).get("paced") or {}).get("round") == round_number
    )
    move = {"type": "Respond", "text": str(text)}
    assert "refused" not in pupil.ask(
        "Play", move=move, game=pupil.view["id"], turn=pupil.view["turn"]
    )


def test_a_teacher_teaches_to_a_wrong_answer_and_the_class_tries_again(visitor, kiosk):
    wall = visitor.open(kiosk.url())
    wall.locator(".tile", has_text="Quiz").tap()
    tap(open_step(wall, "what"), re.compile("Class together"))
    choose_topic(wall, "7")
    choose_way(wall, "Play on devices")
    tap(wall, "Let's play!")
    link = qr_link(wall)
    device, others = join(visitor, link, "Ana"), [Pupil(link, name) for name in ("Ben", "Cy")]
    tap(wall, "Let's play!")
    expect(wall.get_by_text("Answered: 0 of 3")).to_be_visible()
    a, b = map(int, re.findall(r"\d+", wall.locator(".paced-question").inner_text()))
    right, wrong = a * b, a * b + 100
    expect(device.locator(".asked")).to_be_visible()
    device.keyboard.type(f"{right}\n")
    for pupil in others:
        respond(pupil, 1, wrong)
    expect(wall.get_by_text("Answered: 3 of 3")).to_be_visible()
    tap(wall, "Show the answers")
    expect(wall.locator(".paced-chart .answer")).to_have_text([str(wrong)])
    expect(device.get_by_text("Look at the board.")).to_be_visible()
    assert layout_faults(wall) == layout_faults(device) == []

    tap(wall, "Teacher")
    with wall.expect_popup() as opened:
        tap(wall, "Open the console in a window")
    unlock_console(console := opened.value)
    console.locator(".paced-panel li", has_text="Ben, Cy").get_by_role("button").tap()
    expect(wall.locator(".paced-slide .sketch")).to_be_visible()
    expect(wall.locator(".stage")).not_to_contain_text("Ben")
    tap(console, "Try again")
    for pupil in others:
        respond(pupil, 2, right)
    wall.reload()
    expect(device.locator(".asked")).to_be_visible()
    device.keyboard.type(f"{right}\n")
    expect(wall.get_by_text("Answered: 3 of 3")).to_be_visible()
    tap(wall, "Show the answers", "Which is right?")
    expect(wall.locator(".shift")).to_have_text("Right before: 1 of 3Now: 3 of 3")
    expect(device.get_by_text("That's right!")).to_be_visible()
    expect(button(wall, "Try again")).to_have_count(0)
    tap(console, "Teacher", "Close the room", "Yes, close it")
    expect(device.locator("main")).to_contain_text("That's all for today")
