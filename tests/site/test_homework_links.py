"""Homework by link, through the site's carrier."""

import base64
import hashlib
import json
from datetime import date, timedelta

import pytest

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.homework.codes import read_address
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.desk.pin import check_pin, set_pin
from mathdice_widgets.site.carrier import Page
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.store import Store
from tests.support.desks import add_class

SITE = "https://school.example/maths/"
DUE = str(date.today() + timedelta(7))


class Tab:
    """A page that has just been opened."""

    def __init__(self, folder, language="en"):
        self.store = Store(folder, wal=False)
        self._page, self._asked = Page(self.store, language), 0
        self._shown = self._page.news()[0]

    @property
    def view(self):
        return self._shown["view"]

    def ask(self, kind, **fields):
        self._asked += 1
        message = {"id": f"{id(self)}-{self._asked}", "request": {"type": kind, **fields}}
        answer = json.loads(self._page.hear(json.dumps([0, self._shown["screen"], message])))
        self._shown = answer["news"][0] or self._shown
        return answer["reply"]

    def play(self, kind, seat=0, **fields):
        return self.ask("Play", move={"type": kind, **fields}, turn=self.view["turn"], seat=seat)

    def score(self):
        self.play("Roll", None)
        low, *_, high = sorted(self.view["play"]["roll"])
        self.play("Enter", text=f"{low}<{high}")
        self.play("Done")

    def upload(self, purpose, data):
        piece = {"size": len(data), "first": True, "number": 0, "name": "a file"}
        self.ask("Upload", purpose=purpose, data=base64.b64encode(data).decode(), **piece)


def desk(folder, language="en"):
    tab = Tab(folder, language)
    tab.ask("OpenDesk")
    tab.ask("SetPin", pin="2468")
    return tab


def make(tab, **fields):
    return tab.ask("MakeChallenge", game="equation_dice", preset="rulebook", options={}, **fields)


def latest(tab, **fields):
    return tab.ask("Look", tab="homework", **fields)["challenges"][0]


@pytest.fixture
def teacher(tmp_path):
    tab = desk(tmp_path / "teacher")
    make(tab, site=SITE, due=DUE)
    return tab


@pytest.fixture
def fragment(teacher):
    return latest(teacher)["link"].removeprefix(SITE)


def test_the_link_has_the_language_and_the_day_and_binders_stays(tmp_path):
    tab = desk(tmp_path, "de")
    make(tab, site="school.example/maths", repo="owner/name", due=DUE)
    made = latest(tab)
    assert made["link"] == f"{SITE}#homework/1/de/equation_dice/{DUE}/{made['code']}"
    assert made["binder_link"].startswith("https://mybinder.org/v2/gh/owner/name/")
    assert latest(tab, site="http://own/")["link"].startswith("http://own/#homework/1/")


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" school.example/maths ", SITE),
        (f"{SITE}?a=b#homework/1/en", SITE),
        ("HTTP://intranet:8000", "http://intranet:8000/"),
        (f"{SITE}index.html", f"{SITE}index.html"),
    ],
)
def test_an_address_is_read_however_it_is_typed(typed, address):
    assert read_address(typed) == address


@pytest.mark.parametrize(
    "wrong",
    [{"site": "owner/name"}, {"site": "javascript:1"}, {"site": "my site"}, {"due": "2020-01-01"}],
)
def test_a_wrong_address_or_day_makes_nothing(teacher, wrong):
    assert make(teacher, **wrong)["refused"]
    tab = teacher.ask("Look", tab="homework")
    assert (tab["site"], len(tab["challenges"])) == (SITE, 1)


def test_a_link_that_is_cut_anywhere_or_changed_gets_a_sentence(tmp_path, fragment):
    phone = Tab(tmp_path / "phone")
    added = ("", ".", "?authuser=0", "&utm_source=x", "?a=b/c&d=e", "%3Fauthuser%3D0", "#top")
    for whole in (*(fragment + end for end in added), fragment.replace("/", "%2F")):
        assert phone.ask("ReadLink", fragment=whole)["title"] == "Equation Dice, Rulebook"
    cut = [fragment[:end] for end in range(len(fragment))]
    changed = [fragment.replace("equation_dice", "klashe"), fragment.replace(DUE, "2030-02-31")]
    for mangled in cut + changed:
        assert "cut short or changed" in phone.ask("OpenLink", fragment=mangled, who=0)["refused"]
    newer = fragment.replace("/1/", "/3/")
    assert "newer" in phone.ask("ReadLink", fragment=newer)["refused"]


def test_each_sibling_goes_on_with_their_own_game_and_is_marked(tmp_path, teacher, fragment):
    mia = add_class(teacher.store)["Mia Berg"]
    games, texts = {}, []
    for chosen in (1, mia.code.lower()):
        phone = Tab(tmp_path / "phone", "de")
        who = phone.ask("OpenLink", fragment=fragment, who=chosen)["who"]
        phone.score()
        games[who] = phone.view["id"]
    owl = next(iter(games))
    assert (owl[:-4], list(games)[1], len(set(games.values()))) == ("Eule ", mia.code, 2)
    for who, game in games.items():
        phone = Tab(tmp_path / "phone")
        assert phone.ask("OpenLink", fragment=fragment, who=who)["animal"] == (who == owl)
        assert phone.view["id"] == game
        texts.append(phone.view["challenge"]["hand_in"])

    teacher.upload("hand_ins", "\n".join(texts).encode())
    assert [line["ok"] for line in teacher.ask("TakeIn")["taken"]] == [True, True]
    marked = latest(teacher)
    assert ([name for name, _ in marked["results"]], marked["due"]) == ([owl, "Mia Berg"], DUE)
    assert sorted(marked["missing"][0][1]) == ["Lia O'Dell", "Søren Ibáñez"]


def test_a_kept_hand_in_is_used_only_where_it_has_got_further(tmp_path, fragment):
    behind, ahead = Tab(tmp_path / "behind"), Tab(tmp_path / "ahead")
    who = behind.ask("OpenLink", fragment=fragment, who=0)["who"]
    ahead.ask("OpenLink", fragment=fragment, who=who)
    ahead.score()
    kept = ahead.view["challenge"]["hand_in"]
    for folder, same_game in (("behind", False), ("ahead", True)):
        again = Tab(tmp_path / folder)
        again.ask("OpenLink", fragment=fragment, who=who, kept=kept)
        assert again.view["challenge"]["hand_in"]
        assert (again.view["id"] in (behind.view["id"], ahead.view["id"])) == same_game


def test_a_real_name_is_not_taken(tmp_path, fragment):
    assert Tab(tmp_path / "phone").ask("OpenLink", fragment=fragment, who="Mia 1234")["refused"]


def test_a_backup_brings_the_day_to_a_desk_that_had_a_hand_in_first(tmp_path, teacher, fragment):
    phone, other = Tab(tmp_path / "phone"), desk(tmp_path / "other")
    phone.ask("OpenLink", fragment=fragment, who=0)
    phone.score()
    other.upload("hand_ins", phone.view["challenge"]["hand_in"].encode())
    other.ask("TakeIn")
    assert latest(other)["due"] is None
    backups.restore(other.store, backups.backup(teacher.store.folder))
    assert latest(other)["due"] == DUE


def test_a_pin_is_the_same_without_openssl(store, monkeypatch):
    set_pin(store, "2468")
    monkeypatch.delattr(hashlib, "pbkdf2_hmac")
    check_pin(store, "2468")
    with pytest.raises(Refusal):
        check_pin(store, "2469")


def test_no_message_in_a_browser_names_a_folder(teacher, monkeypatch):
    def full(*_):
        raise StorageTrouble("data_full", path="/data")

    monkeypatch.setattr(dispatch, "IN_A_BROWSER", True)
    monkeypatch.setattr(teacher.store, "set_setting", full)
    assert "this browser's storage" in make(teacher)["refused"]
