"""The steps panel and the squared paper, as children use them."""

import re

import nbformat
from playwright.sync_api import expect

from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.games.klashe.rules.cards import Card
from mathdice_widgets.maths.questions import read_question
from tests.support import servers
from tests.support.access import LISTENER, faults, press
from tests.support.devices import join, open_room
from tests.support.klashe_page import answer
from tests.support.lab import open_and_run
from tests.support.pages import LAPTOP, SMALL_BOARD, layout_faults, place, tap
from tests.support.prepared import open_prepared

SIDEWAYS = {"width": 740, "height": 340}


def dealt(visitor, kiosk, *questions):
    deals = tuple(moves.Deal(read_question(text)) for text in questions)
    stars = [moves.StarsRolled(seat, seat + 1) for seat in range(len(deals))]
    events = [moves.Shuffled((Card("+"),)), moves.ThrowBegun(deals), *stars, moves.CardTurned()]
    names = ["Ana", "Ben"]
    return open_prepared(visitor, kiosk, "klashe", names, events, LAPTOP, cards=1, topic="times:7")


def test_two_children_are_in_the_steps_side_by_side(visitor, kiosk):
    page = dealt(visitor, kiosk, "8 + 5", "1/2 + 1/3")
    page.evaluate(f"() => {{ {LISTENER} }}")
    ana, ben = (page.locator(f".over-place[data-seat='{seat}']") for seat in (0, 1))
    paper = page.locator(".squares")
    paper.drag_to(paper, source_position={"x": 60, "y": 150}, target_position={"x": 90, "y": 180})
    expect(paper.locator("path")).to_have_count(1)
    tap(page, "Read aloud")
    tap(place(page, 1), "Show me")
    expect(ben.locator(".asked .bottom")).to_have_text("6")
    page.wait_for_function("heard.some((text) => text.includes('equals what over 6'))")
    press(place(page, 0), "Show me")
    expect(ana.locator("input")).to_be_focused()
    page.keyboard.type("9\n")
    expect(ana.locator(".step-trail .seen")).to_have_text("8 + 2 = 10")
    assert faults(page) + layout_faults(page) == []
    tap(ben, "Close the steps")
    expect(paper.locator("path")).to_be_visible()
    answer(ana, "13")
    expect(ana.locator(".step-ending")).to_contain_text("8 + 5 = 13")
    tap(ana, "Carry on")
    tap(place(page, 1), "Show me")
    for done, right in enumerate(("3", "2", "5", "5/6")):
        expect(ben.locator(".step-trail li")).to_have_count(done)
        answer(ben, right)
    expect(page.locator(".earned")).to_have_count(2)
    expect(ben).to_contain_text("You worked it out!")
    tap(ben, "Carry on")
    expect(page.locator(".squared, .over-place")).to_have_count(0)


def test_a_phone_fetches_the_steps_when_they_are_wanted(visitor, kiosk):
    board = visitor.open(kiosk.url(), SMALL_BOARD)
    link = open_room(board, "Klashe", preset="Grade 3")
    ana, ben = (join(visitor, link, name) for name in ("Ana", "Ben"))
    tap(board, "Let's play!", "Start every table")
    for phone in (ana, ben):
        tap(phone, "Roll")
    with ana.expect_request("**/steps_panel?*"):
        tap(ana, "Show me")
    panel = ana.locator(".steps-panel")
    expect(panel.locator(".drawing")).to_be_visible()
    assert faults(ana) + layout_faults(ana) == []
    assert [page.locator(".steps-panel").count() for page in (ben, board)] == [0, 0]
    ana.set_viewport_size(SIDEWAYS)
    answer(panel, "999")
    expect(panel).to_contain_text(re.compile("Here is that one|smaller steps|Now you put it in"))
    assert layout_faults(ana) == []


def test_a_class_answers_the_steps_in_a_notebook(visitor, tmp_path):
    notebook = nbformat.read(servers.ROOT / "notebooks" / "equation_dice.ipynb", 4)
    source = 'from mathdice_widgets import Steps\nSteps("38 + 25")'
    notebook.cells = [nbformat.v4.new_code_cell(source)]
    nbformat.write(notebook, tmp_path / "steps.ipynb")
    with servers.jupyter(tmp_path / "data", tmp_path) as lab:
        page = open_and_run(visitor, lab, "steps.ipynb", {"width": 1400, "height": 1000})
        panel = page.locator(".steps-panel")
        for asked, right in [("30 + 20 =", "50"), ("8 + 5 =", "13"), ("50 + 13 =", "63")]:
            expect(panel.locator(".asked > b")).to_have_text(asked)
            answer(panel, right)
        expect(panel).to_contain_text("You worked it out!")
        tap(panel, "Another way")
        expect(panel.locator(".asked > b")).to_contain_text("38 +")
        assert faults(page) == []
