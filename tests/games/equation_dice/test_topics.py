from random import Random

import pytest

from mathdice_widgets import Dice, check
from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.engine.seats import SetLevel
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.rolling import roll_dice
from mathdice_widgets.games.equation_dice.rules.settings import PRESETS, configure
from mathdice_widgets.games.equation_dice.rules.topics import held
from mathdice_widgets.games.equation_dice.worksheets import exercises
from mathdice_widgets.locales import spoken
from mathdice_widgets.maths.equations.rules import Help
from mathdice_widgets.maths.pictures import Array, Run
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.reasons import Refusal
from tests.support.stories import Story

FACTS = [
    *(f"times:{table}" for table in (0, 1, 7, 10, 11, 12)),
    *(f"divide:{table}" for table in (1, 6, 9, 12)),
    *("add:5", "add:20", "subtract:10", "pairs:10", "pairs:20", "carry:100", "borrow:30"),
    *("times:3,4,8 to:12", "facts:7*8,6*7,42/6,8*6", "next"),
]
FORMS = ["compare", "balance", "order"]
ROLL = "782346"


def game(seats=2, topic="times:7", roll=ROLL, **options):
    story = Story("equation_dice", seats, topic=topic, **options)
    story.play(moves.Roll(roll))
    return story


def facts_in(roll, topic, rules):
    """Counted by the referee, and not by what chose the roll."""
    facts = (fact._replace(gap=False) for fact in read_topic(topic).questions)
    likely = (fact for fact in facts if set(f"{fact.a}{fact.b}") <= set(roll))
    return {fact.key for fact in likely if judge(f"{fact}={fact.value}", roll, rules).found}


def points_for(*steps, **options):
    story = game(1, **options)
    for step in steps:
        story.play(moves.AskValues() if step == "show" else moves.Enter(step), 0)
    story.play(moves.EndRound())
    return story.points[0][0]


@pytest.mark.parametrize("topic", FACTS)
def test_every_roll_holds_several_of_the_topics_facts_at_any_grade(topic):
    for preset in PRESETS:
        rules = configure(preset, {"topic": topic})
        assert len(facts_in(roll_dice(rules, Random(preset)), topic, rules)) >= 3


@pytest.mark.parametrize("topic", ["times:7", "times:12", "divide:6", "pairs:10"])
def test_the_rolls_get_round_the_whole_topic(topic):
    rules, random = configure("rulebook", {"topic": topic}), Random(1)
    seen = set().union(*(facts_in(roll_dice(rules, random), topic, rules) for _ in range(40)))
    assert seen == {fact._replace(gap=False).key for fact in read_topic(topic).questions}


@pytest.mark.parametrize("topic", [*FACTS, *FORMS])
def test_the_first_hints_are_the_topics_and_earn_less(topic):
    story = game(1, topic, None, preset="grade2")
    for _ in range(3):
        hint = story.play(moves.AskHint(), 0).hint
        assert story.play(moves.Enter(hint.key), 0).judgement.found.bonus == 1


def test_a_seed_repeats_its_rolls():
    one, other = (Dice(topic="times:7", seed=3) for _ in range(2))
    rolls = [one.roll() for _ in range(5)]
    assert (rolls, len(set(rolls))) == ([other.roll() for _ in range(5)], 5)


@pytest.mark.parametrize(
    ("steps", "points"),
    [
        (["7*8=56"], 4),
        (["56=8*7"], 4),
        (["7*8=54", "8*7=56"], 2),
        (["7*8=54", "7*8=55", "7*8=56"], 0),
        (["7*8=1", "show", "4+2=6", "7*8=56"], 1),
        (["4+2=6"], 1),
        (["7*8=56", "8*7=56"], 4),
    ],
)
def test_points_are_earned(steps, points):
    assert points_for(*steps) == points


def test_a_fact_earns_its_bonus_once_where_reverses_count():
    assert points_for("7*8=56", "8*7=56", reverses_once=False) == 5


def test_wrong_answers_use_up_the_chances_of_a_bonus():
    wrong = [f"{a}+{b}=1" for a, b in ("78", "72", "73", "74", "76")]
    assert points_for(*wrong, "2+3=5", topic="add:20") == 1
    assert points_for(*wrong, "7+8=15", topic="add:20") == 2


@pytest.mark.parametrize(
    ("topic", "entry", "points"),
    [
        *[("compare", "26<37", 4), ("compare", "4+2=6", 1), ("order", "2+3*4=14", 4)],
        *[("order", "(2+3)*4=20", 4), ("order", "2+3+4=9", 1), ("balance", "7+2=6+3", 4)],
        *[("balance", "4+2=6", 1), ("pairs:10", "7+3=10", 4), ("pairs:10", "7+2=9", 1)],
    ],
)
def test_what_is_on_a_topic(topic, entry, points):
    assert points_for(entry, topic=topic) == points


def test_a_free_answer_is_no_farm():
    assert check("4*8=32", "481111").verdict == "not_rolled"
    assert check("4*8=32", "481111", free_answer=True).verdict == "correct"
    assert check("4*8=32", "481111", topic="times:4", free_answer=False).verdict == "not_rolled"
    assert check("4*8=30+2", "481111", topic="times:4").verdict == "not_rolled"
    farm = [f"{big}+2={big + 2}" for big in (78, 87, 73, 37, 47, 67, 83)]
    assert points_for(*farm) == points_for(*farm, topic="", free_answer=True) == 3


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"topic": "times:7", "operations": "+-"}, "topic_needs_signs"),
        ({"topic": "compare", "relations": "="}, "topic_needs_signs"),
        ({"topic": "compare", "max_comparisons": 2}, "topic_needs_comparisons"),
        ({"topic": "add:10", "two_digits": True}, "topic_has_small_numbers"),
        ({"topic": "times:7", "faces": "12345"}, "topic_needs_faces"),
        ({"topic": "facts:7*8,7*9,7*6", "free_answer": False}, "topic_needs_free_answer"),
    ],
)
def test_an_option_that_is_in_the_topics_way_is_refused(options, code):
    with pytest.raises(Refusal, match=code):
        game(**options)


def test_robots_earn_the_bonus_and_nobody_found_is_the_topics():
    story = game([None, "easy"])
    story.play(moves.Done(), 0)
    reveal = story.view()["reveal"]
    assert reveal["lists"]["1"]["topic_bonus"] == 9
    assert [text.count("7 ×") for text in reveal["nobody_found"]] == [1, 1]


def guesses(key):
    """Each answer in turn, from the smallest."""
    calculation, _, answer = key.partition("=")
    return [f"{calculation}={guess}" for guess in range(int(answer) + 1)]


@pytest.mark.parametrize("topic", ["times:7", "divide:6", "subtract:10", "add:10"])
def test_a_guesser_never_beats_a_child_who_is_right_four_times_in_five(topic):
    """The guesser has 60 entries a round. The child tries five facts, and corrects none."""
    for seed in range(4):
        story, random = Story("equation_dice", 2, seed=seed, topic=topic, rounds=3), Random(seed)
        while not story.winners:
            story.play(moves.Roll())
            keys = [example.key for example in held(story.state.roll, topic, True)]
            for guess in [guess for key in keys for guess in guesses(key)][:60]:
                story.play(moves.Enter(guess), 0)
            for key in keys[:5]:
                story.play(moves.Enter(key if random.random() < 0.8 else key + "0"), 1)
            story.play(moves.EndRound())
        assert story.winners == (1,)


def test_comparisons_earn_nothing_after_two_wrong_ones_since_half_of_all_guesses_are_right():
    story = game(topic="compare")
    for text in ("2<3", "7<4", "7<4", "3<4", "8<6", "2<6", "23<46", "2+4=6"):
        story.play(moves.Enter(text), 0)
    written = story.state.places[0].sheet.written
    assert [found.bonus for found in written] == [3, 3, 0, 0, 0]
    assert [found.key for found in written if found.help is Help.ALL] == ["2<6", "23<46"]


GROUPS = ["add:10", "times:2,5,10", "times:6,7,8"]


def three_groups(topics=GROUPS, **options):
    story = Story("equation_dice", 3, "grade1", **options)
    for seat, topic in enumerate(topics):
        story.play(SetLevel(seat, topic))
    return story


def test_one_roll_holds_several_facts_for_each_of_three_groups():
    story, rules = three_groups(rounds=30), configure("rulebook", {"free_answer": True})
    while not story.winners:
        story.play(moves.Roll())
        assert min(len(facts_in(story.state.roll, topic, rules)) for topic in GROUPS) >= 4
        story.play(moves.EndRound())


def test_each_seat_has_its_own_bonus_and_one_with_no_topic_has_the_games_facts():
    story = three_groups(["add:10", "times:7", ""])
    story.play(moves.Roll(ROLL))
    earned = [
        [
            story.play(moves.Enter(key), seat).judgement.found.bonus
            for key in ("2+3=5", "7*8=56", "8-6=2")
        ]
        for seat in range(3)
    ]
    assert earned == [[3, 0, 0], [0, 3, 0], [3, 0, 3]]
    assert "×" in spoken(story.game.feedback(story.play(moves.AskBonus(), 1)).reason)


def test_nothing_public_says_who_has_which_topic():
    seen = []
    for topics in (GROUPS, GROUPS[::-1]):
        story = three_groups(topics)
        for move, seat in [
            (moves.Roll(ROLL), None),
            *[(moves.Enter(key), seat) for key in ("2+4=6", "7*8=56") for seat in (0, 2)],
            (moves.EndRound(), None),
        ]:
            story.play(move, seat)
            seen.append((story.view(), story.game.wall_view(story.state, True)))
    assert seen[:6] == seen[6:]


def test_a_device_has_the_keys_for_its_own_topic_and_no_title():
    story = three_groups(topic="add:20")
    story.state = story.game.start(story.game.on_devices(story.settings), story.seats)
    story.play(SetLevel(1, "times:7"))
    views = [story.game.own_view(story.state, seat) for seat in (0, 1)]
    assert [(view.keys.operations, view.bonus.title) for view in views] == [("+-", ""), ("+-*", "")]


def test_pictures_come_with_one_childs_hints_and_misses_at_no_cost():
    story = game()
    story.play(SetLevel(0, pictures=True))
    drawn = [
        story.game.feedback(story.play(moves.Enter("7*8=54"), seat)).picture for seat in (0, 1)
    ]
    assert drawn == [Array(8, [Run(7, "one")]), None]
    assert story.play(moves.Enter("7*6=42"), 0).judgement.found.bonus == 3
    assert isinstance(story.game.feedback(story.play(moves.AskHint(), 0)).picture, Array)


@pytest.mark.parametrize(
    "options", [{"topic": "times:3,4,8"}, {"topic": "compare"}, {"free_answer": True}]
)
def test_a_homework_code_carries_it(options):
    settings = configure("grade2", {"rounds": 3, **options})
    assert make_challenge("equation_dice", settings).settings == settings


@pytest.mark.parametrize("topic", ["times:3,4,8", "divide:6", "pairs:10", "times:0", *FORMS])
def test_a_worksheets_puzzles_are_on_the_topic_and_its_answers_are_right(topic):
    rules = configure("grade2", {"topic": topic})
    for roll, puzzles, _ in exercises(rules, 1):
        solved = [judge(key.replace("□", answer), roll, rules).found for key, answer in puzzles]
        assert [bool(found.question) for found in solved] == [True] * 4
