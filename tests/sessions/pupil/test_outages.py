"""An answer that was given in time counts, however late the device comes back."""

from collections import Counter
from random import Random

import msgspec
import pytest

from mathdice_widgets.classroom.class_lists.deleting import erase
from mathdice_widgets.classroom.rooms import games
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.registry import registered, stored_as
from mathdice_widgets.engine.seats import Skip
from mathdice_widgets.games.equation_dice.rules.moves import EndRound, Roll
from mathdice_widgets.sessions.pupil.open_rooms import OpenRooms
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.storage.local import open_store
from tests.games.doubles import DOUBLES
from tests.support.classes import Device, Lesson, authors, points
from tests.support.random_play import Children


class Faultless(Children):
    def slips(self, seat):
        return False

    def answer(self, seat, fact):
        return fact.answer

    def false_equations(self, seat):
        return []


@pytest.fixture(autouse=True)
def doubles():
    with registered(DOUBLES):
        yield


def wanted(lesson, device):
    """The moves that this child would make now, each with whether it is an answer."""
    number, seat = lesson.guest(device).spot
    table = lesson.room.tables[number]
    for luck in range(20):
        for move, mover in table.game.children_play(table.state, Faultless(Random(luck))):
            if mover == seat:
                attempt = table.game.attempt(table.game.judge(table.state, seat, move))
                if attempt is None or attempt.right:
                    yield msgspec.to_builtins(move), bool(attempt)


def asked(data_dir, game, names=("Ana", "Ben", "Cy"), **options):
    """A lesson, and the children's devices. The first has a question, and this right answer."""
    lesson = Lesson(data_dir, game, **options)
    devices = [lesson.join(name) for name in names]
    lesson.deal()
    if lesson.room.whole_class:
        table = lesson.room.tables[0]
        lesson.move(next(table.game.children_play(table.state, Faultless(Random(0))))[0])
    else:
        lesson.order(orders.StartTables())
    for _ in range(20):
        for device in devices:
            for move, is_answer in wanted(lesson, device):
                if is_answer:
                    return lesson, sorted(devices, key=lambda one: one is not device), move
                device.play(move.pop("type"), **move)
                break
        lesson.wait(1)
    raise AssertionError("Nobody was asked anything.")


def offline(device, *moves):
    """What a device keeps of the answers that are typed while it is cut off."""
    device.session.gone = True
    return [device.move(move["type"]) | {"move": move, "waited": True} for move in moves]


def back(device, waiting, **hello):
    """The replies on a new connection."""
    again = Device(device.lesson, device.secret)
    again.hello(**hello)
    return [again.ask("Play", f"kept {number}", **one) for number, one in enumerate(waiting)]


def record(lesson):
    return lesson.room.store.query(
        "SELECT label, text, result, unaided, seconds FROM attempts"
        " LEFT JOIN names ON id = name_id ORDER BY attempts.rowid"
    )


def writing(data_dir, *names, roll="722364", **options):
    lesson = Lesson(data_dir, **options)
    devices = [lesson.join(*name.split()) for name in names]
    lesson.deal()
    lesson.move(Roll(roll))
    return lesson, devices


def entries(*texts):
    return [{"type": "Enter", "text": text} for text in texts]


def others_go_on(lesson, ana, others):
    turn, game = ana.view["turn"], lesson.room.game
    for _ in range(400):
        lesson.room.follow()
        if game.turn(lesson.room.tables[0].state) != turn:
            return
        for device in others:
            if lesson.room.definition is DOUBLES:  # Its simulated children leave it to the first.
                device.play("Say", answer=2 * device.view["play"]["number"])
                break
            for move, _ in wanted(lesson, device):
                device.play(move.pop("type"), **move)
                break
        lesson.wait(2, silent=[ana])
    raise AssertionError("The game didn't go on.")


def another_game(lesson, *_):
    other = stored_as("klashe" if lesson.room.whole_class else "number_hunt")
    games.to_lobby(lesson.room)
    settings = other.rules.configure("rulebook", {}, ())
    lesson.room.save(game=other.name, settings=msgspec.to_builtins(settings))
    lesson.deal()


ENDINGS = {
    "the others go on": others_go_on,
    "a new deal": lambda lesson, *_: lesson.deal(),
    "another game": another_game,
    "the room is closed": lambda lesson, *_: lesson.order(orders.CloseRoom()),
}
GAMES = ["equation_dice", "klashe", "ten_tower", "number_hunt", "doubles"]


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("game", GAMES)
def test_it_is_recorded_once_and_changes_no_points_that_were_shown(data_dir, game, ending):
    lesson, (ana, *others), move = asked(data_dir, game)
    name, code, waiting = ana.view["name"], lesson.room.keys.code, offline(ana, move)
    ENDINGS[ending](lesson, ana, others)
    store, game_id = lesson.room.store, waiting[0]["game"]
    before, state = (record(lesson), points(store)), Table(store, game_id).state

    [reply] = back(ana, waiting, code=code, game=game_id)
    *earlier, (who, _, *verdict) = record(lesson)
    assert (earlier, who, verdict) == (before[0], name, ["right", 1, None])
    assert (reply["right"], reply["scores"]) == (True, False)
    assert not set("*/-") & set(reply["entry"])
    assert +Counter(points(store)) == +Counter(before[1])
    assert Table(store, game_id).state == state

    lesson.open_rooms = OpenRooms(open_store(data_dir), lesson.clock)
    assert back(ana, waiting, code=code, game=game_id) == [reply]
    assert len(record(lesson)) == len(earlier) + 1


@pytest.mark.parametrize("game", GAMES)
def test_it_scores_while_its_question_is_open_though_the_seat_was_skipped(data_dir, game):
    lesson, (ana, *others), move = asked(data_dir, game)
    name, waiting = ana.view["name"], offline(ana, move)
    lesson.room.tables[0].play(Skip(ana.view["you"]))
    [reply] = back(ana, waiting)
    assert (reply["right"], reply["scores"]) == (True, True)
    assert back(ana, waiting) == [reply]
    others_go_on(lesson, ana, others)
    table = lesson.room.tables[0]
    [row, *_] = [one for one in table.game.results(table.state) if one["seat"] == ana.view["you"]]
    assert row["points"] or row["first_try"]
    assert [one[2:] for one in record(lesson) if one[0] == name] == [("right", 1, None)]


def in_the_steps(data_dir):
    """Ana is at the first step of 8 + 5, which is 8 + □ = 10."""
    lesson, (ana, *_) = writing(data_dir, "Ana", "Ben", roll="851234")
    ana.play("Enter", text="8+5=12")
    ana.play("AskSteps")
    assert ana.view["steps"][ana.view["you"]]["step"] == 0
    return lesson, ana


def next_round(lesson, *_):
    lesson.move(EndRound())
    lesson.move(Roll("851234"))


def step_answers(*texts):
    return [{"type": "AnswerStep", "text": text, "step": 0} for text in texts]


@pytest.mark.parametrize(("text", "result"), [("2", "right"), ("3", "wrong")])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_steps_answer_is_recorded_once_after_its_steps_have_closed(
    data_dir, ending, text, result
):
    lesson, ana = in_the_steps(data_dir)
    waiting = offline(ana, *step_answers(text, text), *entries("1+2=3"))
    hello = {"code": lesson.room.keys.code, "game": waiting[0]["game"]}
    (ENDINGS | {"the others go on": next_round})[ending](lesson)
    state = Table(lesson.room.store, hello["game"]).state
    for _ in range(2):
        step, double_tap, entry = back(ana, waiting, **hello)
        assert (step["right"], step["scores"], entry["right"]) == (result == "right", False, True)
        assert "refused" in double_tap
        assert [(who, *verdict) for who, _, *verdict in record(lesson)[1:]] == [
            ("Ana", result, 0, None),
            ("Ana", "right", 0, None),
        ]
        lesson.open_rooms = OpenRooms(open_store(data_dir), lesson.clock)
    assert Table(lesson.room.store, hello["game"]).state == state


def test_a_double_tap_on_a_step_is_not_taken_for_a_late_answer(data_dir):
    lesson, ana = in_the_steps(data_dir)
    first, second = back(ana, offline(ana, *step_answers("2", "2")))
    assert first["right"]
    assert "refused" in second
    assert len(record(lesson)) == 2


def test_a_hint_that_was_on_the_screen_counts_as_help(data_dir):
    lesson, (ana, *_), move = asked(data_dir, "ten_tower")
    lesson.wait(11)
    waiting = offline(ana, move)
    lesson.deal()
    back(ana, waiting)
    assert record(lesson)[-1][2:4] == ("right", 0)


def test_a_skipped_childs_answer_can_win_the_card(data_dir):
    lesson, (ana, ben), move = asked(data_dir, "klashe", ("Ana", "Ben"), topic="times:6")
    waiting = offline(ana, move)
    lesson.wait(25, silent=[ana])
    assert back(ana, waiting)[0]["scores"]
    ben.play("Answer", text="1")
    others_go_on(lesson, ana, [ben])
    assert points(lesson.room.store)["Ana"] == 6


def test_late_entries_are_judged_after_one_another_against_their_own_dice(data_dir):
    lesson, (ana, _) = writing(data_dir, "Ana", "Ben")
    ana.play("Enter", text="2=2")
    waiting = offline(ana, *entries("2=2", "3*2=7", "3*2=6", "6/2=3", "6/2=3", "1+4=5"))
    lesson.move(EndRound())
    lesson.move(Roll("145145"))
    replies = back(ana, waiting)
    assert [(one["entry"], one["right"]) for one in replies] == [
        ("2 = 2", None),
        ("3 × 2 = 7", False),
        ("3 × 2 = 6", True),
        ("6 ÷ 2 = 3", True),
        ("6 ÷ 2 = 3", None),
        ("1 + 4 = 5", None),
    ]
    assert [one[2:4] for one in record(lesson)[2:5]] == [("wrong", 1), ("right", 0), ("right", 1)]
    assert back(ana, waiting) == replies


def test_an_entry_after_time_is_up_scores_nothing_whatever_the_device_claims(data_dir):
    lesson, (ana, _) = writing(data_dir, "Ana", "Ben", seconds=30)
    [claim] = offline(ana, *entries("4+2=6"))
    lesson.wait(33, silent=[ana])
    assert not back(ana, [claim])[0]["scores"]
    lesson.room.follow()
    turn = lesson.wall["turn"]
    for number, lie in enumerate([{"turn": turn}, {"turn": 99}, {"seat": 1}, {"game": "none"}]):
        assert "refused" in ana.ask("Play", str(number), **claim | lie)
    assert (points(lesson.room.store), len(record(lesson))) == ({"Ana": 0, "Ben": 0}, 1)


def test_a_second_answer_to_a_card_that_was_right_is_no_second_try(data_dir):
    lesson, (ana, *others), move = asked(data_dir, "klashe")
    waiting = offline(ana, {"type": "Answer", "text": "999"}, move, move)
    others_go_on(lesson, ana, others)
    replies = back(ana, waiting)
    assert [one.get("right", "refused") for one in replies] == [False, True, "refused"]
    assert [one[2:4] for one in record(lesson)[-2:]] == [("wrong", 1), ("right", 0)]


def test_a_child_who_has_moved_is_judged_on_the_question_of_the_seat_they_had(data_dir):
    lesson, (ana, ben, _), move = asked(data_dir, "klashe", topic="times:6,7")
    name, waiting = ana.view["name"], offline(ana, move)
    lesson.order(orders.SeatGuest(lesson.guest(ana).id, lesson.guest(ben).spot))
    assert back(ana, waiting)[0]["right"]
    assert [one[::2] for one in record(lesson)] == [(name, "right", None)]


def test_a_pairs_late_entry_is_kept_as_their_others_are(data_dir):
    lesson, (pair, ben) = writing(data_dir, "Ana Cy", "Ben")
    pair.play("Enter", text="2=2")
    waiting = offline(pair, *entries("4+2=6"))
    lesson.move(EndRound())
    lesson.order(orders.SeatGuest(lesson.guest(pair).id, (0, 1)))
    lesson.order(orders.SeatGuest(lesson.guest(ben).id, (0, 0)))
    assert back(pair, waiting)[0]["right"]
    assert authors(lesson.room.store) == [None, None]


def test_a_team_mate_who_is_done_does_not_shut_out_a_waiting_entry(data_dir):
    _, (ana, *others) = writing(data_dir, "Ana", "Ben", "Cy", "Di", teams=2)
    waiting = offline(ana, *entries("4+2=6"))
    next(one for one in others if one.view["you"] == ana.view["you"]).play("Done")
    assert back(ana, waiting)[0]["scores"]


def test_answers_on_a_device_that_the_child_has_given_up_still_reach_her(data_dir):
    lesson, (ana, _) = writing(data_dir, "Ana", "Ben")
    waiting = offline(ana, *entries("4+2=6"))
    lesson.order(orders.ChangeDevice(lesson.guest(ana).id))
    spare = Device(lesson)
    spare.hello()
    spare.tap_name("Ana")
    assert back(ana, waiting) == [{"id": "kept 0"}]
    assert (authors(lesson.room.store), spare.written) == (["Ana"], ["4+2=6"])
    lesson.move(EndRound())
    lesson.move(Roll("722364"))
    back(ana, [waiting[0], waiting[0] | {"turn": spare.view["turn"]}])
    assert (authors(lesson.room.store), spare.written) == (["Ana"], [])


def test_they_reach_her_from_another_room_whose_child_is_told_nothing(data_dir):
    lesson, (ana,) = writing(data_dir, "Ana")
    waiting = offline(ana, *entries("4+2=6"))
    ana.lesson = Lesson(data_dir, "klashe")
    assert back(ana, waiting) == [{"id": "kept 0"}]
    assert authors(lesson.room.store) == ["Ana"]


def test_a_deleted_child_loses_her_late_entries_and_gains_none(data_dir):
    lesson, (ana, _) = writing(data_dir, "Ana", "Ben")
    waiting = offline(ana, *entries("4+2=6", "6-4=2"))
    lesson.move(EndRound())
    back(ana, waiting[:1])
    erase(lesson.room.store, list(lesson.guest(ana).people))
    back(ana, waiting)
    stored = lesson.room.store.query("SELECT event, move FROM moves WHERE move_id LIKE '%/kept%'")
    assert (record(lesson), stored) == ([], [('{"type":"Wiped"}', None)])
