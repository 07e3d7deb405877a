import ast
from importlib import import_module

import pytest

from mathdice_widgets.classroom.lessons import cells_of, notebooks_folder, notebooks_in
from mathdice_widgets.engine.registry import game_called
from mathdice_widgets.progress.needs.advice import Practice
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.site.building import lesson_files
from mathdice_widgets.site.carrier import Page
from mathdice_widgets.site.lesson_parts import shows_a_part
from mathdice_widgets.storage.rooms import RoomStore

LESSONS = [file.name for file in notebooks_in(notebooks_folder() / "lessons")]
TWO_PLAYERS = {"players": ["Ana", "Ben"], "computers": [], "preset": "rulebook", "options": {}}


class Tab:
    """What a page has been told of each slot. In a lesson, its parts are numbered from 1."""

    def __init__(self, store, lesson=None, language="en"):
        self.page, self.shown, self.asked = Page(store, language), {}, 0
        self.note(self.page.news())
        if lesson:
            self.ask(0, "ShowLesson", lesson=lesson)

    def note(self, news):
        for slot, new in enumerate(news):
            if new:
                self.shown[slot] = self.shown.get(slot, {}) | new

    def ask(self, slot, kind, **fields):
        message = {"id": str(self.asked), "request": {"type": kind, **fields}}
        answer = self.page.answer(slot, self.shown[slot]["screen"], message)
        self.asked += 1
        self.note(answer["news"])
        return answer["reply"]

    def view(self, slot):
        return self.shown[slot]["view"]

    def play(self, slot, kind, seat=None, **fields):
        move = {"type": kind, **fields}
        reply = self.ask(slot, "Play", move=move, turn=self.view(slot)["turn"], seat=seat)
        assert "refused" not in reply, reply


def sessions_in_a_notebook(lesson):
    names = {}
    for cell in cells_of(lesson):
        if cell.is_code and not cell.needs_a_notebook:
            lines = [ast.unparse(line) for line in ast.parse(cell.source).body]
            last = lines.pop() if shows_a_part(cell) else None
            exec("\n".join(lines), names)
            if last:
                widget = eval(last, names)
                yield getattr(widget, "children", [widget])[0]._session


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_the_parts_of_its_notebook(store, tmp_path, lesson):
    tab, real = Tab(store, lesson), list(sessions_in_a_notebook(lesson))
    text = lesson_files({}, tmp_path)[f"lessons/{lesson}.html"].decode()
    assert text.count('"lesson-part"') == len(real) == len(tab.shown) - 1
    assert ("needs-a-notebook" in text) == lesson.startswith(("7", "9", "11", "12"))
    for slot, session in enumerate(real, 1):
        assert session.script.as_posix().endswith(tab.shown[slot]["script"])
        view = dispatch.view_of(session)
        for name in view.keys() - {"games", "no_server", "unfinished", "roll", "id", "now"}:
            assert tab.view(slot)[name] == view[name], name


def test_a_chart_follows_the_game_that_was_begun_last(store):
    tab = Tab(store, LESSONS[1])
    for entries in (["4+2=6", "6=4+2"], ["3+4=7"]):
        tab.ask(2, "Begin", game="equation_dice", **TWO_PLAYERS)
        assert tab.view(3)["rows"] == []
        tab.play(2, "Roll", dice="722364")
        for text in entries:
            tab.play(2, "Enter", 0, text=text)
        assert len(tab.view(3)["rows"]) == len(entries)
        tab.ask(2, "GoHome")
        assert len(tab.view(3)["rows"]) == len(entries)


def test_families_wait_for_points(store):
    tab = Tab(store, LESSONS[2])
    tab.ask(2, "Begin", game="equation_dice", **TWO_PLAYERS)
    tab.play(2, "Roll", dice="722364")
    tab.play(2, "Enter", 0, text="4+2=6")
    assert tab.view(3)["rows"] == []
    tab.play(2, "EndRound")
    assert len(tab.view(3)["rows"]) == 1


def test_the_pad_follows_the_dice(store):
    tab = Tab(store, LESSONS[6])
    before = tab.view(2)["roll"]
    tab.ask(1, "Shake")
    assert before != tab.view(2)["roll"] == tab.view(1)["roll"]


def test_a_lesson_speaks_the_chosen_language_and_one_that_was_left_is_deaf(store):
    tab = Tab(store, LESSONS[0])
    tab.ask(0, "ChooseLanguage", language="de")
    first = tab.ask(0, "ShowLesson", lesson=LESSONS[0])["first"]
    assert tab.shown[first]["kit"]["language"] == "de"
    assert tab.ask(1, "Fill", count=2) is None
    assert tab.view(first)["count"] == 9


def test_a_request_that_is_asked_again_for_a_missing_module_acts_once(store, monkeypatch):
    tab = Tab(store, LESSONS[5])
    with monkeypatch.context() as without:
        without.setattr(dispatch, "view_of", lambda _: import_module("not_downloaded_yet"))
        with pytest.raises(ModuleNotFoundError):
            tab.ask(1, "Simulate", games=1)
    tab.ask(1, "Simulate", games=1)
    assert tab.view(1)["games"] == tab.view(3)["games"] == 1


def test_with_no_server_devices_are_explained_and_no_room_is_opened(store):
    tab = Tab(store)
    assert not any(way["devices"] for game in tab.view(0)["games"] for way in game["ways"])
    refused = tab.ask(0, "Begin", game="klashe", devices=True, **TWO_PLAYERS)["refused"]
    assert refused == tab.view(0)["no_server"]
    assert "installed" in refused
    assert list(RoomStore(store).recent()) == []


@pytest.mark.parametrize(("children", "sittings"), [(1, 1), (16, 1), (17, 2), (32, 2), (33, 3)])
def test_a_group_too_big_for_one_screen_takes_turns(children, sittings):
    assert Practice(game_called("klashe"), "rulebook", {}).sittings(children) == sittings
