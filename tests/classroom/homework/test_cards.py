"""A card goes home, the phone plays on by itself, and its messages come back in any order."""

import base64
import re
import textwrap
import time
import zlib
from datetime import date, datetime
from random import Random

import pytest
from msgspec.structs import replace

from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.homework.cards import link_to, next_stamp, read_home_link
from mathdice_widgets.classroom.homework.family import Family
from mathdice_widgets.classroom.homework.hand_ins import HomePractice, find_hand_ins
from mathdice_widgets.classroom.homework.home_games import recipe_in
from mathdice_widgets.classroom.homework.intake import MOST_GAMES_AT_ONCE, take_in
from mathdice_widgets.classroom.levels import set_levels
from mathdice_widgets.classroom.table import Screen
from mathdice_widgets.classroom.term import Term, change_term, propose, weeks_topic
from mathdice_widgets.classroom.today import choose_today, class_topic
from mathdice_widgets.progress.at_home import album_at_home, standing_at_home
from mathdice_widgets.progress.ladder import standings
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk.cards import MakeForHome, at_home, cards_printed, make_for_home
from mathdice_widgets.sessions.home import family
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.memory import MemoryStore
from tests.support import random_play
from tests.support.desks import add_class
from tests.support.stories import Clock

pytestmark = pytest.mark.usefixtures("seeded_ids")

SITE = "https://school.github.io/mathdice/"
DAY = 86400
BEGINS = datetime(2025, 3, 3, 12).timestamp()
"""A Monday. The day chooses the game that a phone plays."""
TRIES = (
    "SELECT game_id, number, game, text, result, unaided, seconds FROM attempts"
    " WHERE name_id IS NOT NULL ORDER BY 1, 2"
)


def school_with(store, topic="times:3", group="3B", names=("Ana Okafor", "Ben")):
    add_class(store, list(names), group)
    plan(store, topic, group)
    return Children(store).of_class(group)


def plan(store, topic, group="3B"):
    change_term(store, group, lambda _: Term(date(2025, 1, 6), (topic,), 8))


def link(store, child=None, group="3B"):
    what, group = ("card_link", child.group) if child else ("class_link", group)
    return make_for_home(store, MakeForHome(what, group, SITE, child and child.id)).text


def outcomes(store, *texts):
    return [one.reason.code for one in take_in(store, [("", text) for text in texts])]


class Phone:
    def __init__(self, store=None, at=BEGINS):
        self.store, self.clock = store or MemoryStore(), Clock()
        self.clock.time = at
        self.navigator = Navigator(self.store, Surroundings(None), HomeSession, self.clock)

    @property
    def day(self):
        return date.fromtimestamp(self.clock())

    def open(self, link=""):
        fragment = "".join(link.partition("#")[1:])
        return family.answer(self.navigator, family.OpenFamily(self.day, fragment))

    def begin(self, who):
        family.answer(self.navigator, family.BeginAtHome(who, self.day))
        return self.navigator.showing.table

    def play(self, who, random, turns=400, slips=True):
        table = self.begin(who)
        children, screen = random_play.Children(random), Screen(self.clock(), shared=True)
        if not slips:
            children.slips = lambda _: False
        table.set_paused(False)
        for _ in range(turns):
            if table.game.outcome(table.state):
                break
            self.clock.run(table, 2)
            for move, seat in table.game.children_play(table.state, children):
                try:
                    table.play(move, seat, screen=screen)
                except Refusal:
                    continue
        return table

    def send(self, who):
        [text] = [one.message for one in self.open().members if one.id == who]
        family.answer(self.navigator, family.MarkSent(who))
        return text

    def member(self, who):
        return Family(self.store).member(who)


def test_a_card_holds_no_name_and_gives_the_childs_own_level(store):
    ana, _ = school_with(store)
    set_levels(store, [ana.id], {"topic": "add:20", "pictures": True, "language": "es"})
    card = link(store, ana)
    assert re.fullmatch(f"{SITE}#today/1/es/[A-Z2-7]+", card)
    for one in (card, link(store)):
        held = str(read_home_link(one.partition("#")[2]))
        assert not [word for word in ("Ana", "Okafor", "3B", ana.id) if word in held]
    assert ana.code not in held
    phone = Phone()
    table = phone.begin(phone.open(card + "?utm_source=x").opened)
    assert (table.settings.topic, table.position.level_of(0).pictures) == ("add:20", True)
    assert phone.navigator.showing.language == "es"


@pytest.mark.parametrize(("site", "kept"), [(SITE, SITE), ("javascript:go()", None), (7, None)])
def test_a_new_computer_knows_that_the_cards_are_printed_and_where_they_lead(
    store, tmp_path, site, kept
):
    link(store, school_with(store)[0])
    store.set_setting("site", site)
    restore(other := open_store(tmp_path / "other"), backup(store.folder))
    assert (cards_printed(other, "3B"), other.setting("site")) == (True, kept)


def test_a_years_plan_fits_a_qr_code_that_scans_from_a_card(store):
    school_with(store)
    weeks = [topic for age in (7, 8, 9) for topic in propose(age, [], date(2025, 1, 6)).weeks]
    change_term(store, "3B", lambda old: replace(old, weeks=tuple(weeks)))
    pages = make_for_home(store, MakeForHome("cards", "3B", SITE)).text
    [across] = set(re.findall(r'viewBox="0 0 (\d+)', pages))
    assert 64 / int(across) > 0.7  # Millimetres for each square.


@pytest.mark.parametrize("topic", ["times:3", "pairs:10", "fractions", "add:20"])
def test_every_game_of_today_arrives_as_it_was_played_with_its_times(store, topic):
    ana, _ = school_with(store)
    set_levels(store, [ana.id], {"topic": topic, "more_time": True, "pictures": True})
    phone = Phone()
    who, games = phone.open(link(store, ana)).opened, set()
    for day in range(3):
        table = phone.play(who, Random(day))
        assert table.game.outcome(table.state)
        assert phone.open().members[0].done
        games.add(table.definition.name)
        phone.clock.time += DAY
    quoted = "\n> ".join(textwrap.wrap(f"Hello! {phone.send(who)} Thanks", 60))
    assert outcomes(store, quoted, quoted) == ["practice_taken", "hand_in_known"]
    # The desk's log has no pauses, so its moves may be numbered differently.
    there, here = ([(row[0], *row[2:]) for row in one.query(TRIES)] for one in (phone.store, store))
    assert here == there != []
    assert any(row[-1] for row in here) or "klashe" not in games


@pytest.mark.parametrize("seed", range(4))
def test_messages_in_any_order_and_from_any_clock_count_once(store, tmp_path, seed):
    random = Random(seed)
    ana, _ = school_with(store)
    other = open_store(tmp_path / "other")
    restore(other, backup(store.folder))
    phone, messages = Phone(), []
    who = phone.open(link(store, ana)).opened
    for _ in range(6):
        phone.play(who, random, random.choice([3, 6, 400]))
        messages.append(phone.send(who))
        phone.clock.time = random.choice([phone.clock(), phone.clock() + DAY, 10**6, 4 * 10**9])
    for text in random.sample(messages * 2, 12):
        outcomes(store, text)
    outcomes(other, *messages)
    assert store.query(TRIES) == other.query(TRIES)
    assert len(store.query(TRIES)) == len(phone.store.query(TRIES))
    assert set(outcomes(store, *messages)) == {"hand_in_known"}
    restore(store, backup(other.folder))
    assert store.query(TRIES) == other.query(TRIES)
    assert store.query("SELECT max(made_at) FROM attempts")[0][0] <= time.time()


def test_one_lost_message_is_made_good_and_two_are_noticed(store):
    ana, _ = school_with(store)
    phone, messages = Phone(), []
    who = phone.open(link(store, ana)).opened
    for day in range(6):
        phone.play(who, Random(day))
        messages.append(phone.send(who))
        assert phone.send(who) == messages[-1]
        phone.clock.time += DAY
    assert outcomes(store, messages[0], messages[2]) == ["practice_taken"] * 2
    assert outcomes(store, messages[5]) == ["practice_with_gap"]
    assert [one.missing for one in at_home(store, "3B")] == [1, 0]
    outcomes(store, family.answer(phone.navigator, family.SendEverything(who)).text)
    assert [one.missing for one in at_home(store, "3B")] == [0, 0]
    assert len(store.query(TRIES)) == len(phone.store.query(TRIES))


def test_the_phone_moves_a_child_on_and_no_card_sets_them_back(store):
    ana, _ = school_with(store, "times:2,5,10,3,4")
    phone, card = Phone(), link(store, ana)
    who = phone.open(card).opened

    def standing():
        return standing_at_home(phone.store, Family(phone.store), phone.member(who), phone.clock())

    first = standing()
    for day in range(6):
        phone.play(who, Random(day), slips=False)
        phone.clock.time += DAY
    later, things = standing(), album_at_home(phone.store, phone.member(who), phone.day)[0].things
    rungs = [one.rung for one in later.footings]
    assert later != first
    assert things
    for again in (card, link(store, ana), card):
        phone.open(again)
        assert [one.rung for one in standing().footings] == rungs
    outcomes(store, phone.send(who))
    assert [one.rung for one in standings(store, [ana.id], time.time())[ana.id].footings] == rungs
    phone.open(link(store, ana))
    assert [one.rung for one in standing().footings] == rungs
    assert album_at_home(phone.store, phone.member(who), phone.day)[0].things == things


def test_a_class_link_changes_only_that_class_and_is_never_undone(store):
    ana, _ = school_with(store)
    [cy] = school_with(store, "add:20", "1A", ["Cy"])
    phone, late, card, old = Phone(), Phone(), link(store, ana), link(store)
    ids = [phone.open(one).opened for one in (card, link(store, cy))]
    plan(store, "times:7")
    set_levels(store, [ana.id], {"aloud": True})
    Children(store).rename_class("3B", "4B", False)
    new = link(store, group="4B")
    assert phone.open(new).notice.code == "plan_taken"
    for older in (old, card):
        phone.open(older)
    cards = [phone.member(one).card for one in ids]
    assert [(one.term.weeks, one.level.aloud) for one in cards] == [
        (("times:7",), True),
        (("add:20",), False),
    ]
    assert late.open(new).notice.code == "plan_needs_card"
    assert late.member(late.open(card).opened).card.term.weeks == ("times:7",)


def test_brothers_and_sisters_keep_their_own_animals_and_work(store):
    ana, _ = school_with(store)
    phone = Phone()
    card = read_home_link(link(store, ana).partition("#")[2])
    [cy] = school_with(store, "add:20", "1A", ["Cy"])
    same_animal = replace(read_home_link(link(store, cy).partition("#")[2]), animal=card.animal)
    ids = [phone.open(link_to(SITE, one, "en")).opened for one in (card, same_animal)]
    phone.play(ids[1], Random(1))
    first, second = phone.open().members
    assert first.animal != second.animal
    assert (first.done, first.message, second.done, second.unsent) == (False, "", True, 1)
    assert [one.name for one in take_in(store, [("", second.message)])] == ["Cy"]


def test_a_removed_card_leaves_the_page_and_comes_back_with_its_unsent_work(store):
    ana, ben = school_with(store)
    phone, card = Phone(), link(store, ana)
    who, brother = phone.open(card).opened, phone.open(link(store, ben)).opened
    phone.play(who, Random(1), 6)
    before = phone.open().members[0]
    family.answer(phone.navigator, family.RemoveCard(who))
    assert [one.id for one in phone.open().members] == [brother]
    assert GameStore(phone.store).open_games() == []
    with pytest.raises(Refusal, match="not_now"):
        phone.begin(who)
    plan(store, "times:7")
    assert [one.id for one in phone.open(link(store)).members] == [brother]
    back = phone.open(card).members[0]
    assert (back.id, back.animal, back.unsent) == (who, before.animal, 1)
    assert phone.member(who).card.term.weeks == ("times:7",)
    assert outcomes(store, phone.send(who)) == ["practice_taken"]
    assert len(store.query(TRIES)) == len(phone.store.query(TRIES))


def test_a_game_that_was_sent_unfinished_is_unsent_only_if_it_went_on(store):
    phone = Phone()
    who = phone.open(link(store, school_with(store)[0])).opened
    phone.play(who, Random(1), 3)
    phone.send(who)
    phone.play(who, Random(1), 3)
    assert phone.open().members[0].unsent == 1
    phone.send(who)
    phone.clock.time += DAY
    phone.play(who, Random(2))
    assert phone.open().members[0].unsent == 1


@pytest.mark.parametrize("had_a_plan", [False, True])
def test_a_class_link_takes_last_years_card_into_the_new_year(store, had_a_plan):
    add_class(store, ["Ana"], "3B")
    if had_a_plan:
        plan(store, "times:3")
    phone, [ana] = Phone(), Children(store).of_class("3B")
    card, reprinted = link(store, ana), link(store, ana)
    who = phone.open(card).opened
    choose_today(store, "3B", 5, time.time())
    for one in (link(store), reprinted):
        phone.open(one)
        held = phone.member(who).card
        topic = weeks_topic(held.term, held.standing.age, phone.day)
        assert (held.standing.age, topic) == (10, class_topic(store, "3B", phone.day, time.time()))


def test_a_new_computers_link_is_followed_though_the_old_ones_clock_was_ahead(store, tmp_path):
    ana, _ = school_with(store)
    next_stamp(store, time.time() + 400 * DAY)
    phone = Phone()
    who = phone.open(link(store, ana)).opened
    restore(other := open_store(tmp_path / "other"), backup(store.folder))
    plan(other, "times:7")
    phone.open(link(other))
    assert phone.member(who).card.term.weeks == ("times:7",)


@pytest.mark.parametrize(
    "sender",
    [
        "[31/01/2030, 07:39:01] Ana's Mum: ",
        "\u200e[31.01.30, 07:39:01] +44 7700 900123: ",
        "[7:39 PM, 1/31/2030] Mum: ",
        "[07:39, 31/01] Mum: ",
        "1/31/30, 7:39\u202fPM - Mum: ",
        "Mum, [31.01.2030 07:39]\n",
    ],
)
def test_a_message_that_a_chat_split_up_is_put_together(store, sender):
    phone, card = Phone(), link(store, school_with(store)[0])
    who = phone.open(f"{card[:150]}%0D%0A{card[150:]}").opened
    phone.play(who, Random(1), 6)
    parts = textwrap.wrap(phone.send(who), 150)
    assert len(parts) > 1
    assert outcomes(store, "".join(f"{sender}{part}\n" for part in parts)) == ["practice_taken"]


def test_a_card_in_the_teachers_own_browser_counts_once_and_goes_with_the_child(store):
    ana, ben = school_with(store)
    tablet = Phone(store)
    who = tablet.open(link(store, ana)).opened
    table = tablet.play(who, Random(1))
    before = store.query(TRIES)
    assert (who, recipe_in(table.seed).number) == (ana.id, 0)
    assert outcomes(store, tablet.send(who)) == ["hand_in_known"]
    assert store.query(TRIES) == before != []
    tablet.open(link(store, ben))
    Children(store).erase([ana.id])
    assert ana.code not in str(store.query("SELECT * FROM settings"))
    assert [one.id for one in tablet.open().members] == [ben.id]


def test_a_deleted_childs_messages_bring_nothing_back(store):
    ana, _ = school_with(store)
    phone = Phone()
    who = phone.open(link(store, ana)).opened
    phone.play(who, Random(1))
    outcomes(store, phone.send(who))
    Children(store).erase([ana.id])
    phone.play(who, Random(2))
    assert outcomes(store, phone.send(who)) == ["hand_in_deleted"]
    assert store.query(TRIES) == []


def test_bad_links_and_messages_are_refused_and_lose_nothing(store):
    ana, _ = school_with(store)
    phone, card = Phone(), link(store, ana)
    who = phone.open(card).opened
    huge = base64.b32encode(zlib.compress(b"[" + b" " * 10**6)).decode().rstrip("=")
    for bad in (
        card[:-9],
        card[:60],
        f"#today/1/en/{huge}",
        "#plan",
        card.replace("today", "plan"),
    ):
        view = phone.open(bad)
        assert (view.notice.code, len(view.members)) == ("bad_card", 1)
    assert phone.open(card.replace("/1/", "/2/")).notice.code == "newer_card"
    phone.play(who, Random(1), 4)
    text = phone.send(who)
    [(_, sent)] = find_hand_ins(text)
    odd = replace(sent.games[0], recipe=replace(sent.games[0].recipe, game="chess"))
    assert outcomes(store, text[:-60], HomePractice(sent.who, [odd]).text()) == [
        "damaged_hand_in",
        "newer_hand_in",
    ]
    with pytest.raises(Refusal, match="too_many_games"):
        outcomes(store, HomePractice(sent.who, sent.games * 20).text() * (MOST_GAMES_AT_ONCE // 19))
    assert store.query(TRIES) == []
