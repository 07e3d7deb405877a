import re

import pytest
from playwright.sync_api import expect

from tests.support import access, screens
from tests.support.desk_page import unlock_console
from tests.support.devices import join, qr_link
from tests.support.pages import SMALL_BOARD, button, choose_way, layout_faults, open_step, tap
from tests.support.prepared import open_prepared

NOTE_STIRS = """(node) => {
  window.stirs = new Set();
  AudioScheduledSourceNode.prototype.start = () => stirs.add("sound");
  AudioScheduledSourceNode.prototype.stop = () => {};
  const root = node.closest(".mathdice");
  new MutationObserver(() => {
    for (const name of ["confetti", "dial", "lanes", "winner"])
      if (root.querySelector(`.${name}`)) stirs.add(name);
  }).observe(root, { subtree: true, childList: true });
}"""
"""From now on, `stirs` names each sound, celebration, clock or ranking that the page has had."""


def product(page):
    a, b = re.findall(r"\d+", page.locator(".asked > b").first.inner_text())
    return str(int(a) * int(b))


def test_children_take_a_check_in_turn_and_go_through_a_miss(visitor, kiosk):
    options = {"topic": "facts:7*8,6*9", "questions": 2}
    page = open_prepared(visitor, kiosk, "quiz", ["Ana", "Ben"], [], SMALL_BOARD, **options)
    tap(page, "Ben", "Start")
    expect(page.locator(".count")).to_have_text("1 of 2")
    page.keyboard.type(f"{product(page)}\n")
    expect(page.locator(".count")).to_have_text("2 of 2")
    assert layout_faults(page) == []
    tap(page, "I don't know yet")
    expect(page.locator(".count")).to_have_text("1 out of 2")
    tap(page, re.compile("Show me the steps"))
    expect(page.locator(".over-place")).to_be_visible()
    page.reload()
    tap(page.locator(".over-place"), "Close the steps")
    tap(page, "Next child")
    expect(button(page, "Ben")).to_be_disabled()


def test_the_tables_check_takes_what_was_typed_when_the_devices_time_ran_out(visitor, kiosk):
    wall = visitor.open(kiosk.url())
    wall.locator(".tile", has_text="Quiz").tap()
    choose_way(wall, "Play on devices")
    tap(open_step(wall, "what"), re.compile("Tables check"))
    tap(wall, "Let's play!")
    device = join(visitor, qr_link(wall), "Ana")
    tap(wall, "Let's play!")
    expect(wall.get_by_text("Done: 0 of 1")).to_be_visible()
    tap(device, "Next button between questions", "Start")
    for _ in range(3):
        tap(device, "Next", "I don't know yet")
    tap(device, "Start")
    expect(device.locator(".asked")).to_be_visible()
    device.keyboard.type(product(device))
    expect(device.locator(".count")).to_have_text("2 of 25")
    tap(wall, "Teacher", "Show the console here")
    unlock_console(wall)
    endings = wall.get_by_role("button", name=re.compile("^End the"))
    expect(endings).to_have_text(["End the quiz"])
    tap(wall, "End the quiz", "Yes, end it")
    expect(endings).to_have_count(0)
    expect(device.locator(".count")).to_have_text("1 out of 1")


def test_practice_nudges_a_miss_and_then_opens_its_steps(visitor, kiosk):
    options = {"kind": "practice", "topic": "facts:7*8,6*9", "questions": 2}
    page = open_prepared(visitor, kiosk, "quiz", ["Ana"], [], SMALL_BOARD, **options)
    tap(page, "Start")
    expect(page.locator(".count")).to_have_text("1 of 2")
    page.keyboard.type("50\n")
    expect(page.locator(".quiz-hint > *")).to_be_visible()
    assert layout_faults(page) == []
    page.keyboard.type(f"{product(page)}\n")
    expect(page.locator(".count")).to_have_text("2 of 2")
    expect(page.locator(".message")).to_have_attribute("data-tone", "yes")
    tap(page, "I don't know yet")
    expect(page.locator(".over-place")).to_be_visible()


def test_a_quiz_alone_stays_calm_through_a_miss_and_its_steps(visitor, tmp_path):
    options = {"kind": "practice", "topic": "questions:7*8", "questions": 2}
    screen = screens.board(visitor, tmp_path, "quiz", ["Ana"], **options)
    page = screen.page
    page.locator(".welcome").evaluate(NOTE_STIRS)
    tap(page, "Start", "I don't know yet")
    expect(page.locator(".over-place .asked")).to_be_visible()
    page.keyboard.type("1\n")
    # Only the last step comes to 56. Each of the others is missed, and then shown.
    while not (view := screen.session.view()).steps[0].solution:
        move = {"type": "AnswerStep", "text": "56", "step": view.steps[0].step}
        assert "refused" not in screen.ask("Play", move=move, seat=0, turn=view.turn)
    expect(page.locator(".over-place")).to_contain_text("7 × 8 = 56")
    tap(page.locator(".over-place"), "Carry on")
    expect(page.locator(".over-place")).to_have_count(0)
    assert page.evaluate("[...stirs]") == []


@pytest.mark.parametrize(
    ("preset", "options", "on_a_device"),
    [
        ("findout", {"age": 8}, []),
        ("together", {"topic": "times:7", "questions": 2}, []),
        ("mtc", {}, ["dial"]),
    ],
)
def test_a_class_hears_nothing_sees_no_ranking_and_can_read_the_wall(
    visitor, tmp_path, preset, options, on_a_device
):
    room = screens.Classroom(visitor, tmp_path, "quiz", preset=preset, **options)
    wall, device = room.wall.page, room.device("Zoe")
    room.fill(3)
    for page in (wall, device):
        page.locator(".mathdice").evaluate(NOTE_STIRS)
    tap(wall, "Let's play!")
    expect(wall.locator(".so-far")).to_be_visible()
    expect(device.locator(".place")).to_be_visible()
    if preset != "together":
        tap(device, "Start")
        expect(device.locator(".quiz-asking")).to_be_visible()
    while not room.wall.is_over:
        room.wall.play(1 if preset == "together" else 10, right=0.5)
        assert access.faults_on_a_wall(wall) == []
        expect(wall.locator(".stage")).not_to_contain_text(re.compile("Zoe|Ana|Ben|Chloé"))
    expect(device.get_by_text("Thank you")).to_be_visible()
    assert wall.evaluate("[...stirs]") == []
    assert device.evaluate("[...stirs]") == on_a_device
