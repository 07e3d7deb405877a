import pytest

from mathdice_widgets.locales.catalogues import LANGUAGES, speaking
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.offers import every_offer
from mathdice_widgets.maths.topics.search import search
from mathdice_widgets.reasons import Refusal


def found(text, language="en", grade=3):
    with speaking(language):
        return [one.topic for one in search(text, grade)]


@pytest.mark.parametrize(
    ("language", "text", "topic"),
    [
        ("en", "7 times table", "times:7"),
        ("en", "seven times tables", "times:7"),
        ("en", "3, 4 and 8 times tables", "times:3,4,8"),
        ("en", "6x table", "times:6"),
        ("en", "x7", "times:7"),
        ("en", "7 tiems table", "times:7"),
        ("en", "dividing by 4", "divide:4"),
        ("en", "number bonds to 10", "pairs:10"),
        ("en", "number bonds to 8", "pairs:8"),
        ("en", "adding to 20", "add:20"),
        ("en", "subtraction within 20", "subtract:20"),
        ("en", "order of operations", "order"),
        ("en", "2 + 3 × 4", "order"),
        ("en", "making ten", "pairs:10"),
        ("en", "equations", "balance"),
        ("en", "take away within 20", "subtract:20"),
        ("de", "Minusaufgaben bis 20", "subtract:20"),
        ("en", "BODMAS", "order"),
        ("en", "pemdas", "order"),
        ("en", "times:6,7", "times:6,7"),
        ("en", "Times 3-4", "times:3,4"),
        ("en", "times:7 to:12 add:20", "times:7 add:20 to:12"),
        ("en", "facts:7*8,42/6", "facts:7*8,42/6"),
        ("de", "7er Reihe", "times:7"),
        ("de", "Einmaleins mit 8", "times:8"),
        ("es", "tabla del 7", "times:7"),
        ("fr", "table de 9", "times:9"),
        ("fr", "compléments à 10", "pairs:10"),
    ],
)
def test_these_words_mean_one_topic(language, text, topic):
    assert found(text, language)[0] == topic


@pytest.mark.parametrize(
    ("language", "text", "question"),
    [
        ("en", "long division", "864 ÷ 24"),
        ("en", "long divison", "864 ÷ 24"),
        ("en", "long div", "864 ÷ 24"),
        ("en", "bus stop method", "852 ÷ 4"),
        ("en", "remainders", "38 ÷ 5"),
        ("en", "long multiplication", "47 × 36"),
        ("en", "borrowing", "42 - 7"),
        ("en", "regrouping", "38 + 7"),
        ("en", "carrying", "347 + 125"),
        ("en", "subtraction with regrouping", "462 - 125"),
        ("en", "column addition", "467 + 258"),
        ("en", "number bonds", "3 + ? = 10"),
        ("en", "adding fractions", "1/2 + 1/3"),
        ("en", "addign fractoins", "1/2 + 1/3"),
        ("en", "equivalent fractions", "1/2 = ?/4"),
        ("en", "percentages", "25% of 80"),
        ("en", "negative numbers", "-3 + 5"),
        ("en", "4.NBT.B.5", "47 × 6"),
        ("en", "4.nbt.5", "47 × 6"),
        ("en", "schriftliche Division", "852 ÷ 6"),
        ("de", "schriftliche Division", "852 ÷ 6"),
        ("de", "Brüche addieren", "1/2 + 1/3"),
        ("de", "bruche addieren", "1/2 + 1/3"),
        ("de", "verliebte Zahlen", "3 + ? = 10"),
        ("de", "long division", "864 ÷ 24"),
        ("es", "restas con llevadas", "42 - 7"),
        ("es", "sumar fracciones", "1/2 + 1/3"),
        ("fr", "division posée", "852 ÷ 6"),
        ("fr", "addition avec retenue", "38 + 7"),
    ],
)
def test_a_teachers_words_find_a_topic_that_asks_this(language, text, question):
    topics = found(text, language)[:6]
    assert any(read_topic(one).holds(read_question(question)) for one in topics), topics


@pytest.mark.parametrize(
    "text", ["2/3 + 1/4", "⅔ + ¼", "7x8", "56 : 7", "0,3 · 0,4", "38+25=", "3 + □ = 10", "864÷24"]
)
def test_an_example_finds_a_topic_that_could_ask_it(text):
    assert read_topic(found(text)[0]).holds(read_question(text.rstrip("=")))


@pytest.mark.parametrize(
    ("language", "text"), [("de", "Bruchrechnen"), ("en", "Bruchrechnen"), ("es", "fracciones")]
)
def test_a_strands_name_finds_its_topics(language, text):
    with speaking(language):
        assert all("⁄" in one.example for one in search(text, 5)[:4])


@pytest.mark.parametrize(
    ("language", "text", "measure", "number"),
    [
        ("en", "year 4 fractions", "year", 4),
        ("en", "Y6 fractions", "year", 6),
        ("en", "5th grade fractions", "grade", 5),
        ("en", "fractions age 9", "age", 9),
        ("de", "Brüche Klasse 5", "grade", 5),
        ("fr", "fractions CM1", "grade", 4),
    ],
)
def test_a_school_year_narrows_the_search(language, text, measure, number):
    with speaking(language):
        offers = search(text, 1)
    assert {getattr(rung.stage, measure) for one in offers for rung in one.rungs} == {number}
    assert "⁄" in offers[0].example


def test_borrowing_does_not_begin_with_a_stage_that_has_none():
    assert "column_subtraction:1" not in found("borrowing", grade=2)[:6]
    assert "column_subtraction:1" in found("subtraction without regrouping", grade=2)[:2]


def test_the_class_decides_between_equal_matches():
    assert search("adding", 1)[0].ages == [6]
    assert search("adding", 4)[0].ages == [9]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_topic_is_found_by_its_title(language):
    with speaking(language):
        lost = [one.title for one in every_offer() if one not in search(one.title, 3)]
    assert lost == []


@pytest.mark.parametrize("text", ["", "?!", "volcanoes", "1/0 + 2", "9" * 900, "x " * 400, "٣"])
def test_anything_else_finds_nothing(text):
    assert found(text) == []


def test_a_mistyped_topic_says_how_to_write_it():
    with pytest.raises(Refusal, match="topic_tables"):
        search("times:14", 3)
