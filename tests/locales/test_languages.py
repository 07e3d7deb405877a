import re
from collections import defaultdict
from string import Formatter

import pytest

from mathdice_widgets import Desk, EquationDice, EquationPad, Home, MathDiceError, ScoreChart
from mathdice_widgets.classroom.nicknames import made_up_names
from mathdice_widgets.classroom.rooms.admission import MOST_GUESTS
from mathdice_widgets.engine.registry import games
from mathdice_widgets.locales import extraction, sentence
from mathdice_widgets.locales.catalogues import LANGUAGES, sections, speaking
from mathdice_widgets.server.pupil_page import game_script, page
from tests.support.comms import ask, play
from tests.support.desks import add_class, play_round


def gaps(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def forms(value):
    return [value] if isinstance(value, str) else list(value)


@pytest.mark.parametrize("folder", extraction.folders(), ids=lambda folder: folder.parent.name)
@pytest.mark.parametrize("code", extraction.TRANSLATED)
def test_every_text_is_translated_with_the_same_gaps(folder, code):
    catalogue, wanted = extraction.read(folder, code), list(extraction.template(folder))[1:]
    assert len(catalogue) == len(wanted) > 20
    for english in wanted:
        message = catalogue.get(english.id, english.context)
        assert message is not None, english.context
        assert (forms(message.id), message.fuzzy) == (forms(english.id), False), english.context
        source = forms(english.id)[-1]
        assert gaps(forms(message.string)[-1]) == gaps(source), english.context
        for text in forms(message.string):
            assert text, english.context
            assert gaps(text) <= gaps(source), english.context
            assert text.count("|") == source.count("|"), english.context
            assert code != "de" or not re.search("[×÷]", text), english.context


@pytest.mark.parametrize("code", LANGUAGES)
def test_there_are_made_up_names_for_a_full_room(code):
    with speaking(code):
        assert len(set(made_up_names())) >= 2 * MOST_GUESTS


def test_each_language_counts_in_its_own_way():
    for code, words in [("fr", "0 élève ajouté."), ("de", "0 Kinder wurden hinzugefügt.")]:
        with speaking(code):
            assert sentence("children_added", count=0) == words


def test_german_children_see_and_type_their_own_signs_and_names_are_left_alone():
    game = EquationDice(["3 × 4"], language="Deutsch")
    play(game, "Roll", dice="722364")
    assert play(game, "Enter", 0, text="6·4=25")["message"] == "Wie viel ist 6 · 4?"
    play(game, "Enter", 0, text="24:6=4")
    assert game._view["play"]["places"]["0"]["written"][0]["text"] == "24 : 6 = 4"
    assert game._view["seats"][0]["name"] == "3 × 4"
    assert "Punkte bisher" in str(ScoreChart(game)._view)
    assert ask(EquationPad("722364"), {"type": "Enter", "text": "6·4=25"})["message"].endswith(
        "6 × 4 make?"
    )


def test_the_teachers_choice_is_kept_and_reaches_the_desk_and_its_files(store):
    add_class(store)
    play_round(store, {"Mia Berg": "4+2=6"})
    home = Home()
    ask(home.children[0], {"type": "ChooseLanguage", "language": "es"})
    for shown in (home, Home()):
        assert shown.children[0]._view["games"][1]["title"] == "Torre del Diez"
    assert Desk().entries()[["Alumno", "Resultado"]].to_numpy().tolist() == [["Mia Berg", "bien"]]
    with pytest.raises(MathDiceError, match="Hay dos que se llaman Ana"):
        EquationDice(["Ana", "Ana"])
    with pytest.raises(MathDiceError, match="en, es, fr, de"):
        EquationDice(language="Klingon")


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_pupils_page_stays_under_90_kb(code):
    largest = max(len(game_script(game, code).zipped) for game in games())
    assert len(page(code).zipped) + largest < 90_000


MEAN_THE_SAME = [
    "all|anything|everyone|everything",
    "rulebook|as in the box",
    "play on devices|on devices",
    "roll|roll the dice",
    "done|i'm done",
    "right|correct|true",
    "wrong|false",
    "of|from",
    "a part|one part",
    "name|its name|first name",
    "all done!|finished!|you got there!",
    "order of operations|the order of operations|× and ÷ before + and −",
    "times tables|multiplication facts",
    "read aloud|reading aloud",
    "delete|delete them",
    "edit|change",
    "yes, finish|yes, stop",
    "add|adding",
    "subtract|subtracting",
    "multiply|multiplying",
    "divide|dividing",
    "compare|comparing",
    "{count} more|{count} extra",
    "whole class|the whole class",
    "yes, close it|yes, put it away",
    "all have left|they have all left",
    "the longer decimal as the larger|the longer decimal taken as the larger",
]


@pytest.mark.parametrize("code", extraction.TRANSLATED)
def test_what_english_tells_apart_has_two_names_in_every_language(code):
    meaning = {text: group for group in MEAN_THE_SAME for text in group.split("|")}
    meanings = defaultdict(set)
    with speaking(code):
        for words in sections():
            for name, english in words.english.items():
                if isinstance(english, str):
                    text = english.casefold()
                    meanings[words[name].casefold()].add(meaning.get(text, text))
    assert {text: meant for text, meant in meanings.items() if len(meant) > 1} == {}
