"""The desk's preview of a class list, and its questions."""

import pytest

from mathdice_widgets import Desk
from mathdice_widgets.classroom.class_lists.children import Children
from tests.support.comms import ask
from tests.support.desks import add_class, upload


@pytest.fixture
def desk(store):
    return Desk().children[0]


def changes(desk, text=None, **fields):
    if text:
        upload(desk, "roster", text.encode())
    return ask(desk, {"type": "Preview", **fields})["changes"]


def test_one_tap_answers_for_a_class_but_not_for_which_namesake_is_which(store, desk):
    old = add_class(store, ["Ana", "Ben", "Mia", "Mia"])
    assert changes(desk, "Ana\nBen\nMia\nMia") is None
    [doubts] = changes(desk, group="4B")["doubts"]
    assert doubts["title"] == "On the list for 4B, with the name of a child in 3B"
    assert doubts["same"] == [[0, old["Ana"].id], [1, old["Ben"].id]]
    saving = {"type": "SaveClass", "group": "4B", "answers": doubts["same"]}
    assert "2 questions are still open" in ask(desk, saving)["refused"]
    assert Children(store).classes() == ["3B"]


def test_a_reused_id_is_asked_about_in_its_own_words(store, desk):
    Children(store).add("3B", [("Cy Dale", "S7")])
    found = changes(desk, "Name,ID,Class\nZoe Roth,S7,3B")
    assert "with the ID of a child in 3B but another name" in found["doubts"][0]["title"]
    assert [words for _, words in found["lines"][0]["options"]] == [
        "Same child as Cy Dale · S7 · 3B",
        "A different child",
    ]


def test_a_double_tap_on_save_adds_a_namesake_once(store, desk):
    add_class(store, ["Ana", "Mia"])
    fields = {"group": "3B", "answers": [[0, "different"]]}
    saving = {"type": "SaveClass", "stamp": changes(desk, "Mia", **fields)["stamp"], **fields}
    assert [ask(desk, saving)["message"] for _ in range(2)] == ["1 child was added."] * 2
    changes(desk, "Mia", **fields)
    assert "nothing was saved" in ask(desk, saving)["refused"]
    assert [child.label for child in Children(store).all()] == ["Ana", "Mia", "Mia (2)"]
