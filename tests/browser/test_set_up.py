from playwright.sync_api import expect

from tests.support.pages import (
    SMALL_BOARD,
    button,
    choose_game,
    choose_more,
    choose_topic,
    choose_way,
    layout_faults,
    tap,
)

TITLE = "3, 4 and 8 times tables"


def test_a_topic_is_tapped_outlasts_a_change_of_game_and_is_there_next_lesson(visitor, kiosk):
    page = visitor.open(kiosk.url(), SMALL_BOARD)
    maths = page.locator(".chosen-maths")
    page.locator(".tile", has_text="Ten Tower").tap()
    choose_way(page, "Whole class")
    choose_game(page, "Klashe")
    expect(button(page, "Play on devices")).to_have_attribute("aria-pressed", "true")
    choose_game(page, "Ten Tower")
    expect(page.locator(".player")).to_have_count(25)

    choose_way(page, "Side by side")
    page.get_by_label("Name of player 1").fill("Zora")
    choose_topic(page, "8", "3", "4")
    expect(page.locator(".game-choice.cannot")).to_contain_text(["choose Klashe"])
    expect(button(page, "Play without the topic")).to_be_enabled()
    choose_game(page, "Klashe")
    expect(page.locator(".about-game:visible b")).to_have_text(["Equation Dice", "Klashe", "Quiz"])
    expect(maths).to_have_text(TITLE)

    choose_topic(page, "Anything")
    choose_more(page, "Grade 1")
    expect(maths).to_contain_text("Grade 1 · Adding and taking away")
    typed = page.get_by_label("Search for a topic")
    typed.fill("Times 3-4")
    typed.press("Enter")
    expect(maths).to_have_text("3 and 4 times tables")
    typed.press("Escape")
    choose_topic(page, "8")
    tap(page, "More")
    expect(page.get_by_role("dialog")).not_to_contain_text("Grade")
    tap(page, "Done")
    for size in ({"width": 360, "height": 640}, SMALL_BOARD):
        page.set_viewport_size(size)
        assert layout_faults(page) == []

    tap(page, "Let's play!", "Start", "Home")
    expect(page.locator(".unfinished li", has_text="Zora")).to_contain_text("Klashe")
    assert "Zora" not in page.evaluate("JSON.stringify(localStorage)")
    page.evaluate("sessionStorage.clear()")
    page.locator(".tile", has_text="Klashe").tap()
    expect(maths).to_have_text(TITLE)


def test_a_topic_is_found_by_age_by_words_or_by_strand(visitor, kiosk):
    page = visitor.open(kiosk.url(), SMALL_BOARD)
    maths, cards = page.locator(".chosen-maths"), page.locator(".topic-card")
    page.locator(".tile", has_text="Klashe").tap()
    page.locator(".topic-ages select").select_option(label="ages 5–6")
    expect(cards).to_have_count(6)
    cards.filter(has_text="Pairs that make 10").tap()
    expect(maths).to_have_text("Pairs that make 10")

    typed = page.get_by_label("Search for a topic")
    typed.fill("volcanoes")
    expect(page.locator(".topic-nothing")).to_contain_text("Try a word such as")
    typed.fill("")
    typed.press_sequentially("long divison")
    cards.filter(has_text="864 ÷ 24").tap()
    expect(maths).to_have_text("Long division: three digits by two")
    typed.press("Escape")
    expect(cards.first).to_contain_text("Long division")
    expect(cards.first).to_have_attribute("aria-pressed", "true")

    choose_topic(page, "All topics", "Fractions")
    cards.filter(has_text="Adding fractions: different denominators").tap()
    expect(maths).to_have_text("Adding fractions: different denominators")
