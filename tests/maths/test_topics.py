import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from mathdice_widgets.locales import say
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.topics import KINDS, read_topic, topic_title
from mathdice_widgets.reasons import Refusal


def asked(topic):
    return set(map(str, read_topic(topic).questions))


def test_a_table_is_asked_either_way_round_and_divides_back():
    assert asked("times:7") == {f for n in range(1, 11) for f in (f"7*{n}", f"{n}*7")}
    assert asked("divide:7 to:12") == {f"{7 * n}/7" for n in range(1, 13)}
    assert len(read_topic("times:3,4,8").keys) == 27


def test_sums_and_their_inverses_keep_within_their_limit():
    sums = {(a, b) for a in range(1, 20) for b in range(1, 20) if a + b <= 20}
    assert asked("add:20") == {f"{a}+{b}" for a, b in sums}
    assert asked("subtract:20") == {f"{a + b}-{b}" for a, b in sums}
    assert asked("pairs:100") == {f"{a}+?=100" for a in range(10, 100, 10)}


def test_every_carry_and_borrow_crosses_a_ten():
    assert all(
        f.a % 10 + f.b % 10 > 9 and f.value <= 100 for f in read_topic("carry:100").questions
    )
    assert all(f.a % 10 < f.b % 10 and f.value > 0 for f in read_topic("borrow:100").questions)
    assert {"27+15", "42-17"} <= asked("carry:100 borrow:100")


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (" Times: 8, 4,3 ", "times:3,4,8"),
        ("times 3 4 8, divide=2–4", "times:3,4,8 divide:2,3,4"),
        ("times:3 times:4 to:10", "times:3,4"),
        ("add:20;next", "next add:20"),
        ("facts: 7 x 8, 42÷6, 3+?=10, 7×8", "facts:7*8,42/6,3+?=10,7*8"),
        (None, ""),
    ],
)
def test_a_topic_is_read_as_people_type_it(typed, stored):
    assert str(read_topic(typed)) == stored


@pytest.mark.parametrize(
    ("typed", "would_work"),
    [
        *((bad, "times:3,4,8") for bad in ["tims:3", "3,4,8", 7, "times", "times:13", "times:8-3"]),
        ("times:2²", "times:3,4,8"),
        ("times:" + "3," * 600, "times:3,4,8"),
        ("divide:0", "from 1 to 12"),
        ("add:1000", "add:100"),
        ("add:10,20", "add:20"),
        ("pairs:30", "pairs:10"),
        ("to:12", "times:7 to:12"),
        ("order:3", "by itself"),
        ("facts:7/2", "facts:7*8"),
    ],
)
def test_a_topic_that_cannot_be_read_is_told_what_would_work(typed, would_work):
    with pytest.raises(Refusal) as refused:
        read_topic(typed)
    assert would_work in say(refused.value.reason)


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from([*KINDS, *":, -*/", "3", "7", "10", "12", "40"]), max_size=8))
def test_what_is_stored_reads_back_as_the_same_topic(pieces):
    try:
        topic = read_topic("".join(pieces))
    except Refusal:
        return
    assert read_topic(str(topic)) == topic
    assert all(read_question(str(one)) == one for one in topic.questions)


def test_a_topic_has_a_title_in_each_language():
    assert topic_title("times:2-6,9 to:12") == "2–6 and 9 times tables · Tables to 12"
    with speaking("es"):
        assert topic_title("times:7") == "Tabla del 7"
