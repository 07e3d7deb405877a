import re

from playwright.sync_api import expect

from mathdice_widgets.games.equation_dice.rules.moves import EndRound
from tests.support.pages import (
    SMALL_BOARD,
    SMARTBOARD,
    bars,
    button,
    layout_faults,
    place,
    roll_real_dice,
    set_up,
    tap,
    tap_in,
    touch_together,
    write,
)
from tests.support.screens import Classroom


def begin(visitor, kiosk, size=SMARTBOARD, **choices):
    page = visitor.open(kiosk.url(), size)
    set_up(page, "Equation Dice", **choices)
    roll_real_dice(page, "722364")
    return page


def test_a_whole_game_to_a_winner(visitor, kiosk):
    page = begin(visitor, kiosk, players=["Ana", "<img src=x>"])
    ana, other = place(page, 0), place(page, 1)
    hers = ["4+2=6", "2+4=6", "2=2", "6-4=2", "24/6=4", "6>4", "6*4=24", "6/3=2", "6/2=3", "4<6"]
    hers += ["7+2=6+3", "26-24=2"]
    write(ana, *hers)
    write(other, "4+2=6")
    expect(page.locator(".writing")).not_to_contain_text("24 ÷ 6")
    tap(other, "I'm done")
    expect(other.locator(".harder")).to_contain_text("with 3 dice")
    tap(other, "Keep going")
    expect(other.locator(".message")).to_contain_text("with 3 dice")
    tap(ana, "I'm done")
    tap(other, "I'm done")

    expect(page.locator(".revealed .equation .avatar")).to_have_count(2)
    sums = page.locator(".revealed[data-seat='0'] .sum li")
    expect(sums).to_have_text(
        ["Unique11 × 2 = 22", "Shared1 × 1 = 1", "Most equations+ 3", "26 points"]
    )
    expect(page.locator(".missed .equation")).to_have_count(5)
    tap(page, "See the race")
    expect(bars(page)).to_have_text(["26", "1"])
    expect(page.locator(".xtick")).to_have_text(["Ana", "<img src=x>"])

    roll_real_dice(page, "722364")
    write(ana, *hers)
    tap(page, "End round", "Yes, end it", "Who won?")
    expect(page.locator(".winner")).to_have_text("Ana wins!")
    expect(bars(page)).to_have_text(["53", "1"])
    assert page.locator(".bars .point path").first.bounding_box()["height"] > 200
    tap(page, "Round by round")
    expect(page.locator(".scatterlayer .trace")).to_have_count(2)
    assert page.locator(".mathdice img").count() == 0

    tap(page, "Play again", "Roll the dice")
    expect(page.locator(".bar h1")).to_have_text("Round 1")
    expect(page.locator(".tray .die")).to_have_count(6)


def test_tapping_an_equation_together_and_being_helped(visitor, kiosk):
    page = begin(visitor, kiosk)
    fox, owl = place(page, 0), place(page, 1)
    touch_together(page, button(fox, "4"), button(owl, "7"))
    expect(page.locator(".shown")).to_have_text(["4", "7"])
    tap_in(fox, "+3")
    expect(fox.locator(".used")).to_have_text(["3", "4"])
    tap_in(fox, "=")
    expect(fox.locator(".used")).to_have_count(0)
    tap(fox, "6", "Check")
    expect(fox.locator(".message")).to_contain_text("What does 4 + 3 make?")
    expect(fox.locator("mark")).to_have_text(["4", "+", "3"])
    tap(fox, "Show me")
    steps = page.locator(".over-place[data-seat='0']")
    for asked, answer in [("3 + 3", "6"), ("6 + 1", "7")]:
        expect(steps.locator(".asked")).to_contain_text(asked)
        tap(steps, answer, "Check")
    tap(steps, "Carry on")
    expect(fox.locator(".shown")).to_have_text("4+3=7")
    tap(fox, "Check")
    expect(fox.locator(".count")).to_have_text("1")
    tap(owl, "Hint")
    expect(owl.locator(".lit")).to_have_count(2)
    tap(owl, "Hint")
    expect(owl.locator(".message")).to_contain_text("□")
    button(owl, "plus").click()
    expect(owl.locator(".shown")).to_have_text("7+")

    tap(page, "+30 s")
    expect(page.locator(".dial")).to_have_text(re.compile(r"1:[3-5]\d|2:00"))
    tap(page, "Last round", "Teacher", "Owl", "Done")
    expect(owl.locator(".cover")).to_contain_text("Sitting this one out")
    tap(fox, "I'm done")
    tap(page, "Who won?")
    expect(page.locator(".winner")).to_have_text("Fox wins!")


def test_against_the_robot(visitor, kiosk):
    page = begin(visitor, kiosk, way="Beat the robot", preset="Grade 1")
    write(place(page, 0), "4+2=6")
    expect(page.locator(".own .equation")).to_have_text(["4 + 2 = 6"])
    expect(button(page, "times")).to_have_count(0)
    assert layout_faults(page) == []
    tap(page, "I'm done")
    expect(page.locator(".revealed", has_text="Robo").locator(".equation")).to_have_count(4)


def test_a_keyboards_two_stars_are_drawn_as_a_power(visitor, kiosk):
    pad = place(begin(visitor, kiosk, preset="Grade 6"), 0)
    pad.locator("input").press_sequentially("2**")
    expect(pad.locator(".shown")).to_have_text("2□")
    pad.locator("input").press_sequentially("3*4")
    expect(pad.locator(".shown")).to_have_text("23×4")
    expect(pad.locator(".raised").last).to_have_text("3")


def test_a_hint_and_a_misconceptions_picture_are_not_cut_off_on_a_phone(visitor, kiosk):
    page = begin(visitor, kiosk, {"width": 360, "height": 640}, way="Beat the robot")
    tap(page, "Hint")
    expect(page.locator(".message")).to_contain_text("Try these dice")
    place(page, 0).locator("input").press_sequentially("1/2+1/3=2/5\n")
    expect(page.locator(".message .drawing")).to_be_visible()
    expect(page.locator(".message")).to_contain_text("Try these dice")
    assert layout_faults(page) == []


def test_a_class_of_35_on_paper(visitor, kiosk):
    page = begin(visitor, kiosk, SMALL_BOARD, way="On paper", players=35, steps={"Teams": 1})
    tap(page, "Pencils down")
    write(place(page, 0), "4+2=6", "2=2")
    tap(page, "Take 2 = 2 off the list", "Next list")
    write(place(page, 1), "4+2=6", "6>4")
    assert layout_faults(page) == []
    tap(page, "Score the round")
    expect(page.get_by_role("dialog")).to_contain_text("33 lists are still empty")
    tap(page, "Yes, score it", "See the race")
    expect(page.locator(".together")).to_contain_text("7 points")
    expect(bars(page)).to_have_text(["6", "1"])
    expect(page.locator(".lane .name")).to_have_text(["Owl", "Fox"])


def test_six_players_fit_without_scrolling_and_can_reach_their_keys(visitor, kiosk):
    page = begin(visitor, kiosk, SMALL_BOARD, players=6)
    tap_in(place(page, 5), "27*3+4=6-2")
    tap(place(page, 5), "Check")
    expect(place(page, 5).locator(".message")).to_contain_text("And what does")
    assert layout_faults(page) == []
    assert place(page, 0).locator(".key").first.bounding_box()["y"] > SMALL_BOARD["height"] / 2
    for onward, scene in [(["End round", "Yes, end it"], ".reveal"), (["See the race"], ".bars")]:
        tap(page, *onward)
        page.locator(scene).wait_for(state="attached")
        assert layout_faults(page) == []


def test_two_players_with_one_name_are_told_and_keep_their_choices(visitor, kiosk):
    page = visitor.open(kiosk.url())
    page.locator(".tile", has_text="Equation Dice").tap()
    expect(page.locator(".player input")).to_have_count(2)
    for name in page.locator(".player input").all():
        name.fill("Ana")
    tap(page, "Let's play!")
    expect(page.get_by_role("alert").filter(has_text="Two players are called Ana")).to_be_visible()
    expect(page.locator(".player input").last).to_have_value("Ana")


def test_a_wall_on_which_nobody_finds_anything_and_nobody_is_ranked(visitor, tmp_path):
    room = Classroom(visitor, tmp_path, "equation_dice", SMALL_BOARD)
    wall = room.wall.page
    room.fill(2)
    expect(wall.get_by_text("2 are here")).to_be_visible()
    tap(wall, "Class goal, no ranking", "Let's play!", "Roll the dice")
    expect(wall.get_by_text("Who will find the first equation?")).to_be_visible()
    room.room.tables[0].play(EndRound())
    room.wall.refresh()
    expect(wall.get_by_text("Those were tricky dice!")).to_be_visible()
    expect(wall.locator(".missed .equation")).to_have_count(5)
    tap(wall, "See the scores")
    expect(wall.get_by_text("The class's points in each round")).to_be_visible()
    expect(wall.get_by_text("By player")).to_be_hidden()
