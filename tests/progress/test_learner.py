from collections import Counter
from random import Random

import pytest

from mathdice_widgets.maths.questions import read_fact
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.progress.learner import KNOWN_CHANCE, Learner, State, kin, weigh
from mathdice_widgets.progress.next_facts import GAP, choose
from mathdice_widgets.progress.tries import Try
from tests.support.learners import ABILITIES, DAY, Answerer, games_of, learn, share_right

HOW = {
    "q": {"right": True, "seconds": 2.5},
    "s": {"right": True, "seconds": 14},
    "r": {"right": True},
    "c": {"right": True, "chosen": True},
    "x": {"right": False},
}


def after(tries, at=0):
    """Such as "7*8:xq 6*6:s"."""
    learner = Learner()
    for fact, marks in (one.split(":") for one in tries.split()):
        for mark in marks:
            learn(learner, Try(at, "", fact=read_fact(fact), **HOW[mark]))
    return learner


@pytest.mark.parametrize(
    ("tries", "state"),
    [
        ("", "unseen"),
        ("56/7:qqq 7*7:qqq 7*9:qqq", "unseen"),
        ("7*8:x", "learning"),
        ("7*8:r", "known"),
        ("7*8:q", "known"),
        ("7*8:q 8*7:q", "fluent"),
        ("7*8:ssssss", "known"),
        ("7*8:rrrrrr", "known"),
        ("7*8:c", "known"),
        ("7*8:c 7*7:xx 7*9:xx", "learning"),
        ("7*8:cc", "known"),
        ("7*8:xxxxxxxxqqqqq", "fluent"),
        ("7*8:qqqqqqqqxx", "learning"),
        ("7*8:qqqsss", "known"),
        ("7*8:qqqqqx 7*7:qqq 7*9:qqq 6*8:qqq", "known"),
        ("7*8:r 7*7:xx 7*9:xx 7*6:xx", "learning"),
    ],
)
def test_the_state_of_7_times_8(tries, state):
    assert after(tries).state(read_fact("7*8")) == state


def test_counting_up_is_told_from_knowing():
    assert [after(f"7*8:{marks}").works_out("7*8") for marks in ("ss", "qq", "rr", "ssqq")] == [
        *(True, False, False, False)
    ]


def test_a_nearer_relative_says_more():
    relatives = ["56/7", "7*9", "7*4", "3*4", "3+4"]
    chances = [after(f"{one}:xx").chance(read_fact("7*8")) for one in relatives]
    right = [after(f"{one}:rr").chance(read_fact("7*8")) for one in relatives]
    usual = Learner().chance(read_fact("7*8"))
    assert max(chances) < usual < min(right)
    assert right == sorted(right, reverse=True)


def listed(learner, topic, count=20, day=1, seed=1):
    return [one.key for one in choose(learner, read_topic(topic), count, Random(seed), day * DAY)]


@pytest.mark.parametrize("topic", ["next times:2-10", "next add:20"])
@pytest.mark.parametrize("ability", ["struggling", "middling"])
def test_simulated_children_are_right_four_times_in_five(topic, ability):
    played = [list(games_of(Answerer(ABILITIES[ability], seed), topic, 8)) for seed in range(8)]
    assert 0.76 <= share_right(game for games in played for game in games[2:]) <= 0.85


def test_a_child_with_no_record_starts_gently():
    assert all(read_fact(key).value <= 20 for key in listed(Learner(), "next"))
    assert not set(listed(Learner(), "next times:2-10", 12)) & {"6*7", "6*8", "7*8", "7*9", "8*9"}


SURE = " ".join(f"{a}*{b}:qqq" for a in (2, 5, 10) for b in range(1, 11))


@pytest.mark.parametrize("seed", range(5))
def test_a_missed_fact_comes_back_twice_with_others_between(seed):
    keys = listed(after(f"{SURE} 7*8:x"), "next times:2-10", seed=seed)
    first, second = [place for place, key in enumerate(keys) if key == "7*8"]
    assert first > 0
    assert second - first > GAP


@pytest.mark.parametrize(
    ("marks", "day", "due"),
    [("xq", 0.1, False), ("xq", 1, True), ("xqq", 1, False), ("xqq", 3, True)],
)
def test_a_fact_that_was_put_right_rests_for_longer_each_time(marks, day, due):
    assert ("7*8" in listed(after(f"{SURE} 7*8:{marks}"), "next times:2-10", 10, day)) == due


@pytest.mark.parametrize("topic", ["facts:7*8", "facts:7*8,6*6", "pairs:5", "add:100", "divide:7"])
def test_any_topic_gives_a_whole_list_of_its_own_facts(topic):
    keys = listed(after("7*8:x 6*6:x"), f"next {topic}", 30)
    assert len(keys) == 30
    assert set(keys) <= read_topic(topic).keys


def by_its_chance(learner, fact):
    """A fact's state, worked out from its marks and its chance alone."""
    own, chance = weigh(learner.marks.get(fact.key, "")), learner.chance(fact)
    typical = 1 - (kin(fact.key).usual_misses + 1e-9) / (own.tries + 1)
    known = own.settled or chance >= KNOWN_CHANCE or (not own.misses and chance >= typical)
    return own.at_best if known else State.LEARNING


def test_states_and_their_tally_follow_every_try():
    random, learner = Random(1), Learner()
    facts = {one.key: one for one in read_topic("times:6-8").questions}.values()
    for _ in range(300):
        how = HOW[random.choice("qqqsrcxx")]
        learn(learner, Try(0, "", fact=random.choice([*facts]), **how))
        states = [by_its_chance(learner, fact) for fact in facts]
        assert [learner.state(fact) for fact in facts] == states
        assert learner.tally() == Counter(one for one in states if one is not State.UNSEEN)
    assert learner.tally().keys() == {State.LEARNING, State.KNOWN, State.FLUENT}
