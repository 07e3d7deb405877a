from playwright.sync_api import expect

from mathdice_widgets.engine.registry import games
from tests.support.access import faults
from tests.support.klashe_page import answer_all, roll_all
from tests.support.pages import SMALL_BOARD, tap


def test_a_lesson_is_taught_on_the_site(visitor, site_host):
    page = visitor.open(site_host.url, SMALL_BOARD)
    tap(page, "Resources", "Lessons")
    page.get_by_role("link", name="Is Klashe fair?").tap()
    expect(page.get_by_role("heading", name="Exit question")).to_be_visible()
    tap(page, "Add", "Play 1 game")
    expect(page.locator(".report .bars")).to_have_count(4)
    expect(page.locator(".no-server")).to_contain_text("needs MathDice installed")
    assert faults(page, "html") == []
    tap(page, "Let's play!", "Start")
    roll_all(page)
    answer_all(page)
    expect(page.locator(".lone-chart .scatterlayer .trace")).to_have_count(2)
    page.get_by_role("link", name="MathDice").tap()
    expect(page.locator(".tile")).to_have_count(len(games()))
    expect(page.get_by_role("button", name="Carry on")).to_be_visible()
    tap(page, "Resources", "Lessons")
    page.get_by_role("link", name="Eggs & boxes").tap()
    expect(page.locator(".class-steps")).to_contain_text("Add the tens")
    expect(page.get_by_text("How many eggs?")).to_be_visible()
    tap(page, "Boards up!", "All right")
    expect(page.get_by_text("Everybody has it!")).to_be_visible()
