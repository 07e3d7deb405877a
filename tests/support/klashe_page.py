"""Play Klashe from what the page shows."""

from fractions import Fraction

from playwright.sync_api import expect

from tests.support.pages import tap


def roll_all(page):
    expect(page.locator(".roll").first).to_be_visible()
    for seat in page.locator(".place:has(.roll)").evaluate_all(
        "(all) => all.map((p) => p.dataset.seat)"
    ):
        page.locator(f".place[data-seat='{seat}'] .roll").tap()
    expect(page.locator(".asked").first).to_be_visible()


def right_answer(pad):
    first, sign, second, _ = pad.locator(".asked > b").inner_text().split()
    a, b = Fraction(first), Fraction(second)
    return str({"+": a + b, "−": a - b, "×": a * b, "÷": a / b}[sign])


def answer(pad, text):
    tap(pad, *["over" if sign == "/" else sign for sign in text], "Check")


def answer_all(page):
    for seat in page.locator(".place:has(.asked)").evaluate_all(
        "(all) => all.map((p) => p.dataset.seat)"
    ):
        pad = page.locator(f".place[data-seat='{seat}']")
        answer(pad, right_answer(pad))


def go_on(page):
    """Tap the button under a reveal. False once it has led to the winner."""
    onward = page.locator(".klashe > .onward button")
    over = onward.inner_text() == "Who won?"
    onward.tap()
    return not over
