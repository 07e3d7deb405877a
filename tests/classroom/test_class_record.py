"""What is seen on whiteboards is the class's, and no child's."""

import time
from random import Random

import pytest

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.plans import rematch
from mathdice_widgets.engine.whiteboards import ALL_RIGHT, ANOTHER, See
from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.maths import answers
from mathdice_widgets.maths.calculations import worked
from mathdice_widgets.maths.likely import likely_wrong
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.offers import every_offer
from mathdice_widgets.progress import class_record
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.sessions.desk.tabs import look
from mathdice_widgets.storage.backups import fingerprint
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.sightings import SightingRow
from tests.support.desks import add_class, exported
from tests.support.whiteboards import TWO_SUMS, Halves


@pytest.fixture
def store(tmp_path):
    store = open_store(tmp_path / "school")
    add_class(store)
    add_class(store, ["Ola Nyberg", "Tom Reyes"], "4A")
    return store


def see(store, *answers, group="3B", days_ago=0):
    """The left half holds up its boards for 38 + 25."""
    game = Halves(store, group, time.time() - 60 - days_ago * 86400, topic=TWO_SUMS)
    game.turn_a_card()
    game.table.play(moves.HoldUp())
    for answer in answers:
        game.table.play(See(answer))
    return game


def needs(store, group="3B"):
    return [(one.title, one.examples) for one in look(store, "next", Filters(group)).class_needs]


def record(store, group="3B"):
    return [(list(one.wrong), one.all_right) for one in class_record.looks(Selection(store), group)]


LOST_CARRY = [("A lost carry", ["38 + 25 = 53"])]


def test_the_desk_says_what_to_teach_that_class_and_no_other(store):
    see(store, "53")
    assert (needs(store), needs(store, "4A")) == (LOST_CARRY, [])
    [need] = look(store, "next", Filters("3B")).class_needs
    asked = [worked(one).pairs[0] for one in need.questions]
    assert len(asked) > 1
    assert all(one.a % 10 + one.b % 10 >= 10 for one in asked)
    [table] = look(store, "progress", Filters("3B")).growth
    assert [row[1:] for row in table.rows] == [["1", "0", "A lost carry"]]


def test_the_desk_opens_on_the_class_that_was_last_at_the_board(store):
    for days_ago, group in ((2, "3B"), (1, "4A")):
        see(store, ALL_RIGHT, group=group, days_ago=days_ago)
        assert look(store, "next", Filters()).group == group


def test_a_need_goes_after_three_clean_first_tries_or_four_weeks(store):
    see(store, "53", group="4A", days_ago=29)
    assert needs(store, "4A") == []
    game = see(store, "53", days_ago=1)
    for _ in range(3):
        for move in (moves.HoldUp(False), moves.HoldUp(), See(ALL_RIGHT)):
            game.table.play(move)
    for _ in range(3):
        assert needs(store) == LOST_CARRY
        see(store, ALL_RIGHT)
    assert needs(store) == []


def test_another_wrong_answer_is_asked_again_until_it_is_right(store):
    see(store, ANOTHER, days_ago=1)
    assert needs(store) == [("Questions to ask again", ["38 + 25"])]
    see(store, ALL_RIGHT)
    assert needs(store) == []


@pytest.mark.parametrize("group", ["3B", None])
def test_no_child_is_invented_or_given_anything(store, group):
    child = Children(store).of_class("3B")[0]

    def about_children():
        tabs = [look(store, tab, Filters("3B")) for tab in ("classes", "rewards", "levels")]
        page = look(store, "child", Filters(child=child.id))
        return tabs, page, Children(store).guests(), exported(Selection(store), "csv")

    before = about_children()
    see(store, "53", group=group).show_answers()
    assert about_children() == before
    assert store.query("SELECT * FROM players") == store.query("SELECT * FROM totals") == []
    assert len(store.query("SELECT * FROM sightings")) == bool(group)


def test_it_travels_in_a_backup_and_an_old_one_brings_back_no_mistap(store, tmp_path):
    unseen = fingerprint(store, 0)
    game = see(store, "53", "513")
    assert fingerprint(store, 0) != unseen
    old = backups.backup(store.folder)
    game.table.play(See("513", seen=False))
    new, other = backups.backup(store.folder), open_store(tmp_path / "home")
    for copy, expected in ((old, ["53", "513"]), (new, ["53"]), (old, ["53"])):
        backups.restore(other, copy)
        assert record(other) == [(expected, False)]
    assert Children(other).guests() == []


def test_it_follows_a_renamed_class_even_in_mid_game_or_from_an_old_backup(store):
    game, old = see(store, "53"), backups.backup(store.folder)
    Children(store).rename_class("3B", "4B")
    game.table.play(See("513"))
    backups.restore(store, old)
    assert (record(store), record(store, "4B")) == ([], [(["53", "513"], False)])
    game.table = rematch(game.table)
    game.turn_a_card()
    game.table.play(moves.HoldUp())
    game.table.play(See(ALL_RIGHT))
    assert len(record(store, "4B")) == 2


def test_it_goes_with_a_deleted_class_and_no_backup_gives_it_to_a_namesake(store):
    game, old = see(store, "53"), backups.backup(store.folder)
    Children(store).erase([one.id for one in Children(store).of_class("3B")])
    add_class(store, ["Eva Lind"])
    game.table.play(See("513"))
    backups.restore(store, old)
    assert store.query("SELECT * FROM sightings") == store.query("SELECT * FROM whiteboards") == []


def test_a_cell_resumes_its_own_classs_game_and_not_anothers(store):
    game = see(store, "53")
    assert Halves(store, "3b", resume=True, topic=TWO_SUMS).table.id == game.table.id
    for group in ("4A", None):
        assert Halves(store, group, resume=True, topic=TWO_SUMS).table.id != game.table.id


def test_every_likely_answer_of_every_topic_is_wrong_and_reads_back():
    for offer in every_offer():
        topic = read_topic(offer.topic)
        for question in [*topic.questions[:2], *topic.sample(Random(1), 2)]:
            for text in likely_wrong(own := OwnQuestion.of(question)):
                assert answers.mark(text, question).is_miss, (question, text)
                seen = class_record.read_look(
                    SightingRow(1, "quiz", own.calculation, False, [text])
                )
                assert list(seen.wrong) == [text]
                assert worked(seen.question.calculation).value == question.answer
