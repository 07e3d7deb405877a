from playwright.sync_api import expect

from tests.support import access, screens
from tests.support.pages import SMALL_BOARD, button, choose_topic, layout_faults, tap


def test_a_class_with_no_devices_is_led_from_the_board(visitor, kiosk):
    page = visitor.open(kiosk.url(), SMALL_BOARD)
    page.locator(".tile", has_text="Quiz").tap()
    page.locator(".activities .choice", has_text="Class together").tap()
    expect(page.locator(".way")).to_have_text(["Whiteboards", "Play on devices"])
    expect(page.locator(".way[aria-pressed=true]")).to_have_text("Whiteboards")
    choose_topic(page, "7")
    tap(page, "Let's play!")
    expect(button(page, "Boards up!")).to_be_visible()
    expect(page.locator(".likely button")).to_have_count(0)
    tap(page, "Boards up!", "All right")
    expect(page.locator(".paced-body")).to_contain_text("Everybody has it!")
    wrong = page.locator(".answer-seen").first
    wrong.tap()
    expect(wrong).to_have_attribute("aria-pressed", "true")
    expect(button(page, "All right")).to_have_attribute("aria-pressed", "false")
    assert layout_faults(page) == []
    tap(page, "Try again")
    expect(button(page, "Boards up!")).to_be_visible()


def test_a_phone_keeps_room_for_the_picture_either_way_up(visitor, tmp_path):
    options = {"topic": "questions:10*7", "whiteboards": True}
    page = screens.board(visitor, tmp_path, "quiz", [], preset="together", **options).page
    tap(page, "Boards up!", "17")
    expect(page.locator(".paced-slide .sketch")).to_be_visible()
    assert access.faults_on_a_wall(page) == []
    for width, height in ((360, 640), (640, 360)):
        page.set_viewport_size({"width": width, "height": height})
        assert layout_faults(page) == []
        assert page.locator(".paced-slide .figure").bounding_box()["height"] > 120
