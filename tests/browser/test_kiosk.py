import re

from playwright.sync_api import expect

from tests.support import servers
from tests.support.access import LIKE_AN_IPAD
from tests.support.pages import (
    button,
    bytes_received,
    place,
    roll_real_dice,
    seconds_left,
    set_up,
    tap,
    tap_in,
    write,
)


def test_three_taps_lead_to_a_game_on_a_page_of_under_2_mb(visitor, kiosk):
    page = visitor.open("about:blank")
    sizes = bytes_received(page)
    page.goto(kiosk.url())
    page.locator(".tile").first.tap()
    tap(page, "Let's play!", "Roll the dice")
    expect(page.locator(".pad")).to_have_count(2)
    assert 500_000 < sum(sizes) <= 2_000_000
    assert page.locator(".mathdice").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}


def test_nothing_is_served_without_the_token(visitor, kiosk):
    request = visitor.open("about:blank").request
    for path in ("", "api/kernels", "voila/files/home.ipynb"):
        assert request.get(kiosk.base + path, max_redirects=0).status in (302, 403, 404)
    assert request.get(kiosk.url(), headers={"Host": "another.invalid"}).status == 403


def test_a_reload_and_a_lost_kernel_resume_paused_and_leave_only_a_spare(visitor, tmp_path):
    with servers.kiosk(tmp_path) as kiosk:
        page = visitor.open(kiosk.url())
        set_up(page, "Equation Dice")
        roll_real_dice(page, "722364")
        write(place(page, 0), "4+2=6")
        tap_in(place(page, 1), "7-")
        expect(page.locator(".dial")).to_have_text(re.compile(r"1:2[0-7]"))
        before = seconds_left(page)
        [first_kernel] = kiosk.kernels()
        page.reload()
        expect(page.locator(".paused")).to_be_visible()
        assert abs(seconds_left(page) - before) <= 2
        expect(page.locator(".count")).to_have_text(["1", "0"])
        expect(place(page, 1).locator(".shown")).to_have_text("7−")

        tap(page, "Carry on")
        expect(page.locator(".paused")).to_be_hidden()
        write(place(page, 0), "2=2")
        servers.wait_until(lambda: first_kernel not in kiosk.kernels())
        before = seconds_left(page)
        kiosk.kernels()[0].kill()
        button(page, "Reload").tap()
        expect(page.locator(".paused")).to_be_visible()
        assert abs(seconds_left(page) - before) <= 2
        expect(page.locator(".count")).to_have_text(["2", "0"])

        last = kiosk.kernels()
        page.close(run_before_unload=True)
        servers.wait_until(lambda: page.context.cookies() and kiosk.kernels() not in ([], last))
        assert len(kiosk.kernels()) == 1


def test_reload_gets_back_in_after_a_restart_and_a_game_keeps_the_screen_awake(visitor, tmp_path):
    port = servers.free_port()
    page = visitor.open("about:blank")
    page.add_init_script(LIKE_AN_IPAD)
    with servers.kiosk(tmp_path, port=port) as kiosk:
        page.goto(kiosk.url())
        expect(page.locator(".tile").first).to_be_visible()
        assert page.evaluate("[awake, unlocked]") == [0, False]
        set_up(page, "Equation Dice")
        roll_real_dice(page, "722364")
        write(place(page, 0), "4+2=6")
        assert page.evaluate("[awake, unlocked]") == [1, True]
    tap(page, "Reload")
    expect(page.locator(".lost")).to_contain_text("Start it again")
    with servers.kiosk(tmp_path, port=port) as again:
        expect(page.locator(".paused")).to_be_visible()
        expect(page.locator(".count")).to_have_text(["1", "0"])
        assert again.token != kiosk.token
        expect(visitor.open(kiosk.url()).locator("main")).to_contain_text("MathDice's own window")
        tap(page, "Home")
        page.wait_for_function("awake === 0")


def test_pages_that_leave_before_they_draw_take_their_kernels_with_them(visitor, tmp_path):
    # Only what the pages themselves say can stop a kernel here.
    with servers.kiosk(tmp_path, program=servers.kiosk_with(ARRIVAL_SECONDS=3600)) as kiosk:
        other = visitor.open(kiosk.url())
        set_up(other, "Equation Dice")
        [others_kernel] = kiosk.kernels()
        page = visitor.open("about:blank")
        page.route("**/voila.js*", lambda route: route.abort())
        for stage in ("load", "commit", "commit", "load"):
            page.goto(kiosk.url(), wait_until=stage)
        page.goto("about:blank")
        servers.wait_until(lambda: page.context.cookies() and kiosk.kernels() == [others_kernel])
        tap(other, "Roll the dice")
        expect(other.locator(".pad")).to_have_count(2)
        assert "Traceback" not in kiosk.log.read_text()
