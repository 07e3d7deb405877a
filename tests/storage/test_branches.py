"""Nothing that arrives takes anything away."""

import time
from collections import Counter
from datetime import date, timedelta
from random import Random

import msgspec
import pytest

from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.classroom.homework.hand_ins import find_hand_ins
from mathdice_widgets.classroom.homework.intake import take_in
from mathdice_widgets.classroom.homework.playing import (
    begin_challenge,
    go_on_with_challenge,
    hand_in,
)
from mathdice_widgets.classroom.homework.scoring import Marks
from mathdice_widgets.classroom.levels import set_levels
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.rescue import rescue
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.locales import say
from mathdice_widgets.progress import exports, totals
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.albums import AlbumItem, AlbumStore
from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.goals import GoalStore, Week
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.memory import MemoryStore, copy_of_folder
from mathdice_widgets.storage.room_work import WorkStore
from tests.support import random_play
from tests.support.desks import add_class, play_round
from tests.support.gradebook import entries_of, places

DAY, NOW = 86_400, 1_798_000_000
CLOCKS = [0, 0, -DAY, DAY, 120 * DAY, 260 * 365 * DAY, -25 * 365 * DAY]
GAMES = ["equation_dice", "klashe", "ten_tower", "number_hunt"]


@pytest.fixture(autouse=True)
def _one_moment(monkeypatch):
    """Everything arrives at once, and a clock that stands still can't tell two moves apart."""
    monkeypatch.setattr(time, "time", lambda: NOW)


@pytest.fixture
def other(tmp_path):
    return open_store(tmp_path / "other")


def play_on(table, turns, children):
    """Simulated children make so many moves, however long the game takes between them."""
    for _ in range(200):
        if (due := table.game.due(table.state)) is not None and due < table.position.now + 9:
            table.skip_to(due)
        for move, seat in table.game.children_play(table.state, children):
            if turns == 0:
                return table
            try:
                table.play(move, seat)
                turns -= 1
            except Refusal:
                pass
    return table


def dated(text, **changes):
    [(_, handed)] = find_hand_ins(text)
    return msgspec.structs.replace(handed, **changes).text()


def challenge_of(game, **options):
    return make_challenge(game, stored_as(game).rules.configure("rulebook", options, ())).code


def gradebook(store, codes):
    book, marks = Selection(store), Marks(store)
    named = {child.id: child.label for child in Children(store).all()}
    return {
        "classes": places(store),
        "entries": Counter(map(tuple, exports.entries(book))),
        "points": {book.labels[who]: won for who, won in totals.points(book).items()},
        "accuracy": {
            (named[who], code): share
            for (who, code), share in totals.by_child_and_standard(book).items()
        },
        "levels": {named[who]: level for who, level in LevelStore(store).of(named).items()},
        "homework": [
            (marks.results(one), marks.unfinished(one), marks.missing(one)) for one in codes
        ],
    }


def a_term(random, folder):
    """What three computers and some phones, each with its own clock, give out; and their tries."""
    children = random_play.Children(random)
    desks = [open_store(folder / name) for name in "abc"]
    for desk in desks:
        desk.query("PRAGMA synchronous=OFF")
    ahead = {desk: random.choice(CLOCKS) for desk in desks}
    listed = list(add_class(desks[0], ["Ana", "Ben", "Dev"]).values())
    codes = [challenge_of(random.choice(GAMES))]
    plan = Plan(random.choice(GAMES), ["Ana", "Ben"], None, (), "rulebook", {}, "3B")
    play_on(open_table(desks[0], plan, seed=random.random()), 4, children)
    copies, texts, tries = [backup(desks[0].folder)], [], len(entries_of_all(desks[0]))
    for desk in desks[1:]:
        restore(desk, copies[0])
    goes = [
        begin_challenge(MemoryStore(), codes[0], who) for who in [listed[0].code] * 2 + ["Owl 4821"]
    ]
    for step in range(24):
        desk = random.choice(desks)
        before = len(entries_of_all(desk))
        match random.choice(["play", "play", "play", "homework", "homework", "decide", "take"]):
            case "play" if GameStore(desk).open_games():
                at = NOW + ahead[desk]
                game = Table(desk, random.choice(GameStore(desk).open_games()).id, lambda at=at: at)
                game.set_paused(False)
                play_on(game, random.randint(0, 6), children)
                tries += len(entries_of_all(desk)) - before
            case "homework":
                go = play_on(random.choice(goes), random.randint(1, 8), children)
                texts.append(dated(hand_in(go), made_at=NOW + random.choice(CLOCKS) - step))
            case "decide":
                child = Children(desk).get(random.choice(listed).id)
                Children(desk).change(child.id, f"{child.name[:3]} {step}", child.group)
                set_levels(desk, [child.id], {"topic": f"add:{10 + step}"})
                Children(desk).attach([one.id for one in Children(desk).guests()], child.id)
            case "take":
                restore(desk, random.choice(copies))
                take_in(desk, [("", text) for text in texts[-2:]])
        if random.random() < 0.2:
            copies.append(backup(desk.folder))
    tries += sum(len(EntryStore(go.store).attempts(go.id)) for go in goes)
    return [*copies, *(backup(desk.folder) for desk in desks), *texts], codes, tries


def entries_of_all(store):
    return store.query("SELECT 1 FROM attempts")


@pytest.mark.parametrize("seed", range(5))
def test_any_copies_and_hand_ins_in_any_order_give_the_same_gradebook(tmp_path, seed):
    random = Random(seed)
    arrivals, codes, tries = a_term(random, tmp_path)
    books = []
    for _ in range(3):
        store, order = MemoryStore(), arrivals + random.sample(arrivals, 3)
        random.shuffle(order)
        for arrival in order:
            before = len(entries_of_all(store))
            if isinstance(arrival, bytes):
                restore(store, arrival)
            else:
                assert take_in(store, [("", arrival)])[0].ok
            assert len(entries_of_all(store)) >= before
        assert store.query("SELECT count(*), max(made_at) <= ? FROM attempts", NOW) == [(tries, 1)]
        books.append(gradebook(store, codes))
    assert books[0] == books[1] == books[2]


def test_a_game_that_went_on_at_two_computers_keeps_each_entry_and_point_once(store, other):
    add_class(store, ["Mia"])
    table = open_table(store, Plan("equation_dice", ["Mia"], None, (), "rulebook", {}, "3B"))

    def one_round(table, *entries):
        table.play(moves.Roll("722364"))
        for entry in entries:
            table.play(moves.Enter(entry), 0)
        table.play(moves.EndRound())

    one_round(table, "4+2=6", "7-3=4", "2=2", "2+2=4")
    restore(other, backup(store.folder))
    one_round(table, "3+4=7", "6-2=4", "3*2=6", "6/2=3")
    one_round(Table(other, table.id), "7-4=3")
    for into, data in [(store, backup(other.folder)), (other, backup(store.folder))] * 2:
        restore(into, data)
        assert len(set(entries_of(into)["3B Mia"])) == len(entries_of(into)["3B Mia"]) == 9
        [won] = totals.points(Selection(into)).values()
        assert (won.by_game, won.played, len(GameStore(into).open_games())) == (
            {"equation_dice": 9},
            2,
            2,
        )
    for game in GameStore(store).open_games():
        one_round(Table(store, game.id), "2<3")
    assert [won.by_game for won in totals.points(Selection(store)).values()] == [
        {"equation_dice": 11}
    ]


def lose_a_move(store, game_id, number):
    store.query("UPDATE moves SET event = '{' WHERE game_id = ? AND number = ?", game_id, number)
    rescue(store)


@pytest.mark.parametrize("lost", [0, 2, 4, 5])
@pytest.mark.parametrize("damaged", ["before they meet", "our branch", "their branch"])
def test_a_rescued_game_that_went_on_elsewhere_keeps_each_entry_once(store, other, damaged, lost):
    def enter(table, entries):
        for entry in entries.split():
            table.play(moves.Enter(entry), 0)

    def swap():
        for into, data in [(store, backup(other.folder)), (other, backup(store.folder))]:
            restore(into, data)
            assert len(set(entries_of(into)[" Mia"])) == len(entries_of(into)[" Mia"]) == 7

    table = open_table(store, Plan("equation_dice", ["Mia"], None, (), "rulebook", {}))
    table.play(moves.Roll("722364"))
    enter(table, "4+2=6 7-3=4")
    restore(other, backup(store.folder))
    enter(table, "2+2=4 3+4=7 6-2=4")
    enter(Table(other, table.id), "3*2=6 6/2=3")
    if damaged != "before they meet":
        swap()
    whole, ids = backup(store.folder), store.query("SELECT id FROM games ORDER BY id")
    lose_a_move(store, ids[-1][0] if damaged == "their branch" else table.id, lost)
    swap()
    restore(other, whole)
    swap()
    assert [len(one.query("SELECT id FROM games")) for one in (store, other)] == [2, 2]


@pytest.mark.parametrize("lost", [0, 1])
def test_an_earlier_backup_takes_no_points_from_a_rescued_game(store, other, lost):
    table = open_table(store, Plan("equation_dice", ["Mia"], None, (), "rulebook", {}))
    table.play(moves.Roll("722364"))
    table.play(moves.Enter("4+2=6"), 0)
    restore(other, earlier := backup(store.folder))
    table.play(moves.Enter("7-3=4"), 0)
    table.play(moves.EndRound())
    lose_a_move(store, table.id, lost)
    restore(other, backup(store.folder))
    restore(store, earlier)
    for one in (store, other):
        [won] = totals.points(Selection(one)).values()
        assert won.by_game == {"equation_dice": 2}


@pytest.mark.parametrize("lost", [0, 1, 9])
def test_sending_a_hand_in_again_mends_what_a_rescue_left_of_it(store, lost):
    mia, code = add_class(store, ["Mia"])["Mia"], challenge_of("klashe")
    children = random_play.Children(Random(1))
    early = hand_in(go := play_on(begin_challenge(MemoryStore(), code, mia.code), 6, children))
    take_in(store, [("", whole := hand_in(play_on(go, 20, children)))])
    before = gradebook(store, [code])
    lose_a_move(store, store.query("SELECT id FROM games")[0][0], lost)
    take_in(store, [("", early)])
    assert gradebook(store, [code])["entries"] == before["entries"]
    take_in(store, [("", whole)])
    assert gradebook(store, [code]) == before


def test_a_game_that_was_only_opened_here_gives_way_to_the_one_that_went_on(store, other):
    table = open_table(store, Plan("equation_dice", ["Mia"], None, (), "rulebook", {}))
    table.play(moves.Roll("722364"))
    restore(other, backup(store.folder))
    table.arrive()
    Table(other, table.id).play(moves.Enter("4+2=6"), 0)
    restore(store, backup(other.folder))
    [game] = GameStore(store).open_games()
    assert [one.text for one in EntryStore(store).attempts(game.id)] == ["4 + 2 = 6"]


def test_who_a_guest_is_and_whose_work_it_was_travel(store, other):
    listed, code = add_class(store, ["Dev", "Mia"]), challenge_of("klashe")
    go = play_on(
        begin_challenge(MemoryStore(), code, "Owl 4821"), 9, random_play.Children(Random(1))
    )
    game = play_round(store, {"Mia": "4+2=6"})
    take_in(store, [("", hand_in(go))])
    restore(other, old := backup(store.folder))
    Children(store).attach([Children(store).guests()[0].id], listed["Dev"].id)
    WorkStore(store).hand_over([game.id], listed["Mia"].id, listed["Dev"].id)
    for data in (backup(store.folder), old):
        restore(other, data)
        assert list(entries_of(other)) == ["3B Dev"]
        assert Marks(other).missing(code) == [("3B", ["Mia"])]


def test_a_move_that_rounding_puts_ahead_of_its_turn_is_still_taken(store):
    children = random_play.Children(Random(2))
    go = begin_challenge(MemoryStore(), challenge_of("klashe", cards=3), None)
    [(_, handed)] = find_hand_ins(hand_in(play_on(go, 999, children)))
    # Rolls come a millisecond late, and so does each card, which is then behind its answer.
    moves = [(at + (move["type"] == "Roll"), seat, move) for at, seat, move in handed.moves]
    [taken] = take_in(store, [("", msgspec.structs.replace(handed, moves=moves).text())])
    assert taken.reason.code == "hand_in_taken_guest"


@pytest.mark.parametrize("ahead", CLOCKS[1:])
def test_a_second_phone_adds_its_tries_and_the_best_go_is_the_result(store, ahead):
    mia, code = add_class(store, ["Mia"])["Mia"], challenge_of("klashe", cards=20)
    children = random_play.Children(Random(2))
    children.slips = lambda _: False
    first, second = (begin_challenge(MemoryStore(), code, mia.code) for _ in "ab")
    while len(EntryStore(first.store).attempts(first.id)) < 3:
        play_on(first, 1, children)
    early = dated(hand_in(first), made_at=NOW + ahead)
    take_in(store, [("", early)])
    assert say(Marks(store).unfinished(code)["Mia"]) == "Not finished: 3 of 3 right so far"
    whole = hand_in(play_on(first, 999, children))
    while not EntryStore(second.store).attempts(second.id):
        play_on(second, 1, children)
    taken = take_in(store, [("", text) for text in (whole, hand_in(second), whole, early)])
    assert [one.reason.code[8:] for one in taken] == ["added", "added", "known", "known"]
    assert len(entries_of(store)["3B Mia"]) == len(EntryStore(first.store).attempts(first.id)) + 1
    [points] = first.game.against_each_other([first.state])
    assert (Marks(store).results(code), Marks(store).unfinished(code)) == ([("Mia", points)], {})
    assert [won.by_game for won in totals.points(Selection(store)).values()] == [{"klashe": points}]
    [(oldest, newest)] = store.query("SELECT min(made_at), max(made_at) FROM attempts")
    assert NOW - DAY <= oldest <= newest <= NOW


def test_a_fast_clocks_album_and_goal_are_not_dated_ahead(store, other):
    mia, today = add_class(other, ["Mia"])["Mia"], date.today()
    days = [today - timedelta(7), today + timedelta(120)]
    AlbumStore(other).add(mia.id, [AlbumItem(day, "7*8", "known") for day in days], today)
    GoalStore(other).keep("3B", {str(day): Week(10, 12) for day in days})
    restore(store, backup(other.folder))
    assert [kept.day for kept in AlbumStore(store).of(mia.id)] == days[:1]
    assert list(GoalStore(store).weeks("3B")) == [str(days[0])]


def test_carrying_on_with_homework_leaves_one_game_and_one_go(store, other):
    code, children = challenge_of("klashe"), random_play.Children(Random(3))
    table = play_on(begin_challenge(store, code, "Owl 4821"), 6, children)
    kept = hand_in(table)
    assert go_on_with_challenge(store, code.lower(), "Owl 4821", kept).id == table.id
    further = play_on(go_on_with_challenge(other, code, "Owl 4821", kept), 6, children)
    again = go_on_with_challenge(store, code, "Owl 4821", hand_in(further))
    assert [game.id for game in GameStore(store).open_games()] == [again.id]
    desk = copy_of_folder(store.folder)
    take_in(desk, [("", text) for text in (kept, hand_in(again), hand_in(further))])
    assert len(entries_of(desk)[" Owl 4821"]) == len(EntryStore(other).attempts(further.id))


def test_a_hand_in_is_found_in_an_email_that_is_nested_too_deeply_to_parse(store):
    go = play_on(
        begin_challenge(MemoryStore(), challenge_of("klashe"), "Owl 4821"),
        4,
        random_play.Children(Random(4)),
    )
    text = "MIME-Version: 1.0\n" + "Content-Type: message/rfc822\n\n" * 3000 + "\n" + hand_in(go)
    assert [one.ok for one in take_in(store, [("", text)])] == [True]
