"""What the wall is told of small tables, and what it is never told."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from mathdice_widgets.classroom.levels import set_levels
from mathdice_widgets.classroom.rewards.switches import turn
from mathdice_widgets.engine.seats import LevelSet
from mathdice_widgets.games.equation_dice.rules.moves import Roll
from mathdice_widgets.games.klashe.game import GAME as KLASHE
from mathdice_widgets.games.klashe.rules import moves as cards
from mathdice_widgets.games.klashe.rules.cards import Card
from mathdice_widgets.games.klashe.rules.settings import Settings
from mathdice_widgets.games.ten_tower.game import GAME as TOWER
from mathdice_widgets.games.ten_tower.rules.moves import Missed, Stacked
from mathdice_widgets.locales import spoken
from mathdice_widgets.sessions.playing import Tick
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.sessions.room.session import RoomSession
from mathdice_widgets.sessions.room.wall import COUNT_SECONDS
from tests.support.classes import Lesson
from tests.support.random_play import Children
from tests.support.towers import dealt


def after(game, state, *events):
    for event in events:
        state = game.apply(state, event, 0)
    return state


def shown(game, state, ranking=True, discreet=False):
    return spoken(game.table_view(state, ranking, discreet))


def tower(*events):
    start = TOWER.start(TOWER.configure("rulebook", {}, (None,) * 2), (None,) * 2)
    return after(TOWER, start, *dealt("3131", "7125 2846", "7125 6392"), *events)


def card(*dice, sign="*", **options):
    start = KLASHE.start(Settings(**options), (None,) * len(dice))
    rolls = [cards.Rolled(seat, pair) for seat, pair in enumerate(dice)]
    deck = cards.Shuffled((Card(sign),) * 40)
    return after(KLASHE, start, deck, cards.ThrowBegun(), *rolls, cards.CardTurned())


def answered(state, *answers):
    """Each is a seat and its text. What is then due follows."""
    for seat, text in answers:
        state = after(KLASHE, state, KLASHE.judge(state, seat, cards.Answer(text)))
    return state if state.waiting_for else after(KLASHE, state, KLASHE.decide(state, Random))


def test_a_tower_shows_its_pair_and_its_fall_but_not_whose_they_were():
    made = shown(TOWER, tower(Stacked(0, 1, 0, 3, 7, 12)))
    shape = {"cubes": [0, 12], "lean": 0.24, "hinge": 1, "fallen": False}
    assert made == {"shape": shape, "paired": True, "pair": [3, 7]}
    assert shown(TOWER, tower(Stacked(1, 3, 0, 3, 7, 12))) == made
    for seat, cube in [(0, 1), (1, 3)]:
        fell = shown(TOWER, tower(Stacked(seat, cube, 0, 3, 7, 60, topples=True)))
        shape = {"cubes": [0, 60], "lean": 1.2, "hinge": 1, "fallen": True}
        assert fell == {"shape": shape, "paired": False, "pair": None}
    assert shown(TOWER, tower(Missed(0, 3, 2, 10))) == shown(TOWER, tower())


def test_a_card_shows_no_answer_until_all_are_in_nor_who_missed_or_is_slow():
    state = card((7, 8), (3, 4))
    asked = shown(KLASHE, state)
    assert [tuple(one.values()) for one in asked["sums"]] == [
        ("3 × 4 = □", False, None),
        ("7 × 8 = □", False, None),
    ]
    assert shown(KLASHE, card((3, 4), (7, 8))) == asked
    assert shown(KLASHE, answered(state, (0, "54"))) == asked
    for one in [(0, "56"), (1, "12")]:
        assert shown(KLASHE, answered(state, one)) == asked
    right = answered(state, (0, "56"), (1, "12"))
    revealed = shown(KLASHE, right)
    assert [(int(one["solution"]), one["highest"]) for one in revealed["sums"]] == [
        (12, False),
        (56, True),
    ]
    in_steps = answered(state, (0, "1"), (0, "2"), (1, "12"))
    assert shown(KLASHE, in_steps) == asked
    went_on = after(KLASHE, in_steps, KLASHE.decide(in_steps, Random))
    assert shown(KLASHE, answered(went_on)) == revealed
    assert (revealed["winner"], shown(KLASHE, right, ranking=False)["winner"]) == (0, None)


def test_a_card_that_a_miss_has_lost_looks_like_any_other():
    state = card((7, 8), (3, 4), miss_forfeits=True)
    lost, won = (answered(state, (0, text), (1, "12")) for text in ("54", "56"))
    assert lost.throws[-1].result.highest == (1,)
    assert shown(KLASHE, lost) == shown(KLASHE, won)


def test_a_klashe_names_those_who_tied_until_it_is_played_out():
    tied = answered(card((2, 6), (1, 5), (3, 4)), (0, "12"), (1, "5"), (2, "12"))
    for state in (tied, after(KLASHE, tied, cards.ThrowBegun())):
        view = shown(KLASHE, state)
        assert (view["klashes"], view["rivals"], view["winner"]) == (1, [0, 2], None)


def test_a_level_that_is_taken_away_stays_private_while_it_can_be_seen():
    state = KLASHE.start(Settings(), (None,) * 2)
    assert not KLASHE.shows_a_level(state)
    assert KLASHE.shows_a_level(after(KLASHE, state, LevelSet(0, "times:2")))
    assert KLASHE.shows_a_level(replace(state, earning=True))
    on_a_topic = KLASHE.start(Settings(topic="times:2"), (None,) * 2)
    assert not KLASHE.shows_a_level(replace(on_a_topic, earning=True))


@pytest.mark.parametrize("has_a_level", [False, True])
@pytest.mark.parametrize(
    ("game", "topic", "maths"), [("klashe", "times:2", "sums"), ("ten_tower", "pairs:5", "pair")]
)
def test_one_childs_level_takes_the_maths_off_every_table(
    data_dir, game, topic, maths, has_a_level
):
    lesson, children = Lesson(data_dir, game), Children(Random(1))
    first, *_ = lesson.fill(6)
    if has_a_level:
        set_levels(lesson.room.store, lesson.guest(first).people, {"topic": topic})
        lesson.room.forget()
        lesson.room.follow()
    lesson.deal()
    lesson.order(orders.StartTables())
    seen = []
    for _ in range(6):
        for table in lesson.room.tables:
            for move, seat in list(table.game.children_play(table.state, children)):
                table.play(move, seat)
        lesson.wait(2)
        seen += [table["play"] for table in lesson.wall["tables"]]
    assert len({json.dumps(one) for one in seen}) > 2
    assert any(one[maths] for one in seen) != has_a_level
    assert lesson.wall["progress"].startswith(("Cards played", "Tallest tower"))


def test_the_weeks_goal_follows_the_last_answer_with_no_further_move(data_dir):
    lesson = Lesson(data_dir)
    ana, _ = lesson.fill(2)
    lesson.deal()
    lesson.move(Roll("722364"))
    wall, told = RoomSession(lesson.room, None), []
    wall.changed = lambda: told.append(wall.view().week)
    ana.play("Enter", text="4+2=6")
    wall.handle(Tick(), "first")
    lesson.wait(COUNT_SECONDS)
    wall.handle(Tick(), "second")
    turn(lesson.room.store, "goal", False)
    wall.handle(Tick(), "third")
    assert [week and week.done for week in told] == [0, 1, None]


def test_a_child_has_the_same_animal_in_the_lobby_and_at_their_table(data_dir):
    lesson = Lesson(data_dir, "klashe")
    lesson.fill(6)
    waiting = {one["name"]: one["animals"] for one in lesson.wall["guests"]}
    lesson.deal()
    seats = [seat for table in lesson.wall["tables"] for seat in table["seats"]]
    assert {seat["name"]: [seat["animal"]] for seat in seats} == waiting
    assert len({seat["animal"] for seat in seats}) == 6


def test_thirty_guests_are_lent_animals_so_that_no_table_has_two_of_a_kind(data_dir):
    lesson = Lesson(data_dir, "klashe")
    lesson.fill(30)
    lesson.deal()
    for table in lesson.wall["tables"]:
        assert len({seat["animal"] % 16 for seat in table["seats"]}) == len(table["seats"])


def test_the_code_on_the_wall_works_after_the_computer_has_slept(data_dir):
    lesson = Lesson(data_dir)
    wall = RoomSession(lesson.room, None)
    lesson.clock.time += 13 * 3600
    wall.handle(Tick(), "tick")
    assert "refused" not in lesson.join("Ana").joined
