"""Today, on one screen."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.grades import grade_in_name
from mathdice_widgets.classroom.levels import set_levels
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.rewards.goals import class_goal, latest_goal
from mathdice_widgets.classroom.term import Term, change_term
from mathdice_widgets.classroom.today import todays_game
from mathdice_widgets.games.quiz.rules.moves import Answer, AskToStart
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.curriculum import every_rung, rungs_in
from mathdice_widgets.maths.topics.kinds import Content
from mathdice_widgets.progress import exports, totals
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.progress.tries import histories
from mathdice_widgets.storage.entries import TODAY, EntryStore
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.goals import class_key
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.local import open_store
from tests.support.desks import add_class, play_round
from tests.support.homes import Tab
from tests.support.stories import Clock

DAY = "2030-01-30"


def follow(store, topic, group="3B"):
    change_term(store, group, lambda _: Term(date(2030, 1, 28), (topic,), 8))


def released_hunt(store, tab):
    """Today as it was stored when it was a hunt, with a seat for the class and for each child."""
    plan = Plan("number_hunt", ["Everyone", "Ana", "Ben"], None, (), "grade3", {"day": DAY}, "3B")
    tab.navigator.play(open_table(store, plan, seed=f"{TODAY}{DAY}/{class_key('3B')}"))
    tab.play("Roll")


@pytest.mark.parametrize(
    ("name", "grade"),
    [
        *[("3B", 3), ("Year 4", 3), ("Y5 Oak", 4), ("2º A", 2), ("Klasse 4e", 4), ("3/4", 3)],
        *[("CE1", 2), ("CM1-CM2", 4), ("6ème B", 6), ("1º ESO", 7), ("Year 9", 7), ("4 K", 4)],
        *[("Kindergarten", 0), ("Fifth grade", 5), ("2025-26 2C", 2), ("Room 6, grade 2", 2)],
        *[("Room 4", None), ("Owls 2025/6", None), ("Oak", None), ("B12", None)],
    ],
)
def test_a_class_s_name_may_say_its_grade(name, grade):
    assert grade_in_name(name) == grade


@pytest.mark.parametrize(
    ("language", "grade", "names"),
    [
        ("en", 0, "Reception|Year R|Year 1|P1|Reception/Year 1|Senior Infants|Pre-K"),
        ("en", 1, "Y2|P2|CP|Grade 1"),
        ("en", 2, "Year 3|Years 3/4|Y3-Y4|Y4/Y3|Year 3 and 4|P3|Primary Three|2nd grade"),
        ("en", 3, "Year 4|Y4|yr 4|Year4B|Year Four|Year 04|Year group 4|Oak_Y4|P4b|Primary 4"),
        ("en", 3, "Grade 3|Grade Three|Grade 03|Year 4 2025/26|Year 4, Room 12|25-26 Y4|Ms Fay 3"),
        ("en", 6, "Year 7|P7|Grade 6|6th grade|6e"),
        ("en", 7, "Year 8|Year 10|S1|Grade 10|11th grade"),
        ("de", 4, "Klasse 4|4e|04a|4. Klasse|Vierte Klasse|Jahrgang 4|Year 5"),
        ("es", 0, "Infantil 5 años|4 años B|P4"),
        ("es", 1, "1º Primaria|Primero A"),
        ("es", 3, "3.º|3ºB|Tercero|3º y 4º|3er grado|3º EP"),
        ("es", 7, "1ºESO|1ESO A|Cuarto de ESO|2º de Secundaria"),
        ("fr", 0, "MS|PS-MS|GS|GS/CP"),
        ("fr", 1, "CP|CP/CE1|1re année"),
        ("fr", 3, "CE2|CE2-CM1|3e année|3ème primaire|P3"),
        ("fr", 6, "6e|6eB|6e2|6ème 3|Sixième"),
        ("fr", 7, "5e|4e B|3ème|Cinquième"),
    ],
)
def test_each_school_system_s_classes_get_the_grade_of_their_age(language, grade, names):
    with speaking(language):
        found = {name: grade_in_name(name) for name in names.split("|")}
    assert found == dict.fromkeys(found, grade)


def test_a_grade_is_offered_with_its_children_s_ages(store):
    presets = [preset for game in Tab(store).view["games"] for preset in game["presets"]]
    ages = {preset["title"]: preset["ages"] for preset in presets}
    assert [ages[name] for name in ("Kindergarten", "Grade 3", "Rulebook")] == [
        *("ages 5–6", "ages 8–9", "")
    ]


def test_french_classes_count_down():
    with speaking("fr"):
        assert [grade_in_name(name) for name in ("6e A", "5e")] == [6, 7]


def level(tab):
    today = tab.view["today"]
    return today["group"], today["grade"]


def test_a_choice_beats_the_name_which_beats_the_records(store):
    tab = Tab(store)
    assert level(tab) == (None, 3)
    add_class(store, group="Owls")
    for _ in range(5):
        play_round(store, {"Mia Berg": "4+2=6 7-3=4 2+2=4 4+3=7"}, "Owls")
    assert level(tab) == ("Owls", 1)
    Children(store).rename_class("Owls", "5A")
    assert level(tab) == ("5A", 5)
    tab.ask("ChooseToday", grade=6)
    Children(store).rename_class("5A", "2A")
    tab.ask("BeginToday", day=DAY)
    assert [rung.age for rung in rungs_in(tab.showing.table.settings.topic)] == [11]


def test_each_class_has_its_own_level_and_its_own_game(store):
    add_class(store, group="3A")
    add_class(store, ["Ana"], "3B")
    follow(store, "times:6", "3A")
    follow(store, "times:6")
    tab, games = Tab(store), []
    for group in ("3A", "3B", "3A"):
        tab.ask("ChooseToday", group=group)
        tab.ask("BeginToday", day=DAY)
        if len(games) < 2:
            tab.play("Roll")
        games.append(tab.view["id"])
        tab.ask("GoHome")
    assert games[0] == games[2] != games[1]
    tab.ask("ChooseToday", group="3B", grade=1)
    tab.ask("ChooseToday", group="3A")
    assert level(tab) == ("3A", 3)
    tab.ask("BeginToday", day=DAY, devices=True)
    assert len(tab.showing.room.state.invited) == 3


def test_it_moves_the_goal_of_its_own_class_under_any_name(store):
    add_class(store, group="3A")
    add_class(store, ["Ana"], "3B")
    follow(store, "times:6")
    tab = Tab(store)
    tab.ask("ChooseToday", group="3B")
    tab.ask("BeginToday", day=DAY)
    tab.play("Roll", dice="623451")
    game = tab.view["id"]
    tab.play("Enter", 0, text="6*2=12")
    assert [class_goal(store, group).done for group in ("3A", "3B")] == [0, 1]
    tab.ask("GoHome")
    Children(store).rename_class("3B", "3C")
    assert (latest_goal(store).group, latest_goal(store).done) == ("3C", 1)
    tab.ask("BeginToday", day=DAY)
    assert tab.view["id"] == game


@pytest.mark.parametrize(
    ("topic", "expected"),
    [
        ("pairs:10", {"equation_dice", "klashe", "quiz", "ten_tower"}),
        ("times:6", {"equation_dice", "klashe", "quiz"}),
        ("add_fractions:1", {"klashe", "quiz"}),
    ],
)
def test_the_games_that_can_play_the_week_s_topic_take_turns(store, topic, expected):
    add_class(store)
    follow(store, topic)
    tab, played = Tab(store), set()
    for day in (28, 29, 30, 31):
        tab.ask("BeginToday", day=f"2030-01-{day}")
        assert (tab.showing.table.settings.topic, tab.seated[0]) == (topic, "Everyone")
        played.add(tab.view["game"])
        tab.ask("GoHome")
    assert played == expected


def test_no_step_has_the_same_game_on_two_school_days_running():
    days = [date(2030, 1, 28) + timedelta(day) for day in (0, 1, 2, 3, 4, 7)]
    topics = [rung.topic for rung in every_rung() if rung.kind.content is not Content.EQUATIONS]
    assert len(topics) > 190
    for topic in topics:
        played = [todays_game(topic, day).game for day in days]
        assert all(one != other for one, other in pairwise(played)), topic


def test_the_board_has_reviews_and_shows_no_child_s_level(store):
    children = add_class(store, ["Ana"])
    follow(store, "add_fractions:1")
    set_levels(store, [children["Ana"].id], {"topic": "add:10"})
    tab = Tab(store)
    tab.ask("BeginToday", day=DAY)
    table = tab.showing.table
    asked = read_topic(table.game.level_of(table.state, 0).topic).listed
    assert 6 < sum(map(read_topic("add_fractions:1").holds, asked)) < len(asked)
    assert not any(map(read_topic("add:10").holds, asked))
    assert "Ana" not in str(tab.view)


def test_in_a_stored_hunt_a_try_is_the_named_child_s_unless_help_was_shown(store):
    children = add_class(store, ["Ana", "Ben"])
    tab = Tab(store)
    released_hunt(store, tab)
    a, b, c, d = sorted(map(int, tab.view["play"]["dice"]))
    tab.play("Enter", 0, text=f"{a}+{b}={a + b}")
    tab.play("Enter", 1, text=f"{a}+{b}+{c}={a + b + c}")
    tab.play("Enter", 2, text=f"{c}+{d}={c + d}", helped=True)
    ids = [children[name].id for name in ("Ana", "Ben")]
    assert [len(one.keys) for one in histories(store, ids).values()] == [1, 0]


def test_what_a_class_found_together_is_the_class_s_and_only_those_who_tried_have_played(store):
    children = add_class(store, ["Ana", "Ben"])
    add_class(store, ["Cy"], "4A")
    tab = Tab(store)
    released_hunt(store, tab)
    a, b, c, _ = map(int, tab.view["play"]["dice"])
    tab.play("Enter", 0, text=f"{a}+{b}={a + b}")
    tab.play("Enter", 1, text=f"{a}+{b}+{c}={a + b + c}")
    Children(store).rename_class("3B", "3C")

    def exported(**filters):
        _, *rows = exports.entries(Selection(store, Filters(**filters)))
        return [tuple(row[:2]) for row in rows]

    assert exported() == exported(group="3C") == [("3C", "Everyone"), ("3C", "Ana")]
    assert exported(group="4A") == []
    assert exported(child=children["Ana"].id) == [("3C", "Ana")]
    assert Children(store).guests() == []
    book = Selection(store)
    assert list(totals.points(book)) == [children["Ana"].id]
    with_points = [book.labels[who] for who, *_ in EntryStore(store).points(book.scope).rows]
    assert sorted(with_points) == ["Ana", "Everyone"]


def test_with_no_class_it_plays_and_yesterday_s_game_is_put_away(store):
    tab = Tab(store)
    tab.ask("BeginToday", day=DAY)
    tab.showing.table.set_paused(True)
    assert len(GameStore(store).open_games()) == 1
    tab.ask("GoHome")
    assert tab.refusal("BeginToday", day="2030-02-31")
    tab.ask("BeginToday", day="2030-02-01")
    assert GameStore(store).open_games() == []


def test_a_chosen_grade_is_in_a_backup_and_goes_with_its_class(store, tmp_path):
    children = add_class(store)
    Tab(store).ask("ChooseToday", grade=7)
    other = open_store(tmp_path / "other")
    restore(other, backup(store.folder))
    assert level(Tab(other)) == ("3B", 7)
    Children(store).erase([child.id for child in children.values()])
    assert GradeStore(store).all() == {}


def test_unfinished_games_differ_by_topic_and_answers_but_tell_no_listed_childs_level(store):
    add_class(store, ["Mia"])
    clock = Clock()
    for name, group, topic in [
        ("Fox", None, "times:3"),
        ("Fox", None, "times:4"),
        ("Mia", "3B", "times:2"),
    ]:
        plan = Plan("quiz", [name], None, (), "rulebook", {"topic": topic, "kind": "check"}, group)
        table = open_table(store, plan, seed=topic, clock=clock)
        table.play(AskToStart(), 0)
        clock.run(table, 1)
        if topic == "times:3":
            table.play(Answer(0, "1"), 0)
    rows = {(*one["names"], one["topic"], one["answers"]) for one in Tab(store).view["unfinished"]}
    assert rows == {("Fox", "3 times table", 1), ("Fox", "4 times table", 0), ("Mia", "", 0)}
