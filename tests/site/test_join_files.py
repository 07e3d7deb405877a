"""`join/`, the pupils' page of a site with a relay."""

import html
import re

import msgspec
import pytest

from mathdice_widgets.engine.registry import games
from mathdice_widgets.locales.catalogues import LANGUAGES
from mathdice_widgets.server.pupil_page import EXTRA_SCRIPTS
from mathdice_widgets.sessions.pupil import session
from mathdice_widgets.site import building
from mathdice_widgets.site.joining import join_files
from tests.support.classes import Device, Lesson
from tests.support.gzipped import as_sent
from tests.support.join_page import write_join

BROKER = "wss://relay.example.org/mqtt"


def test_the_page_and_any_game_stay_under_120_kb_with_room_for_the_messages(tmp_path):
    sizes = {name: len(body) for name, (body, _) in as_sent(write_join(tmp_path, BROKER)).items()}
    page = sizes.pop("join/index.html")
    names = [*(game.name for game in games()), *EXTRA_SCRIPTS]
    wanted = [f"{name}-{language}.js" for name in names for language in LANGUAGES]
    assert sorted(name.partition("-")[2] for name in sizes) == sorted(wanted)
    assert page + max(sizes.values()) < 120_000 - 12_000


@pytest.mark.parametrize(
    ("broker", "allowed"),
    [
        (BROKER, "wss://relay.example.org"),
        ("wss://class:p%3Bw@relay.example.org:8884", "wss://relay.example.org:8884"),
    ],
)
def test_the_page_may_talk_only_to_its_site_and_its_broker(broker, allowed):
    page = join_files(broker)["join/index.html"].decode()
    policy = html.unescape(re.search(r'"Content-Security-Policy" content="(.*?)"', page)[1])
    assert policy.startswith("default-src 'none';")
    assert policy.endswith(f"; connect-src 'self' {allowed}")
    assert page.index("Content-Security-Policy") < page.index("<script")


def test_a_site_has_the_page_only_while_it_has_a_relay(built_site, tmp_path, monkeypatch):
    monkeypatch.setattr(building, "_python", lambda *_: {})
    folder = tmp_path / "site"
    building.build(folder, lambda _: None, relay=BROKER)
    assert {f"join/{file.name}" for file in folder.glob("join/*")} == set(join_files(BROKER))
    assert not list(folder.glob("files/*-join.js"))
    (folder / "join" / "ours.txt").write_text("The school's own")
    building.build(folder, lambda _: None)
    assert [file.name for file in folder.glob("join/*")] == ["ours.txt"]


@pytest.mark.parametrize(
    ("version", "language", "words"),
    [
        ("0.9.0", "en", "has MathDice 0.9.0, and theirs is 0.10.0. The site needs publishing"),
        ("0.10.1", "en", "has MathDice 0.10.1, and theirs is 0.10.0. They need to update"),
        ("1.0.0", "de", "Sie muss ihr MathDice aktualisieren"),
        ("1" * 40, "en", "didn't understand"),
        (["1"], "en", "didn't understand"),
    ],
)
def test_a_site_of_another_version_is_told_which_is_older(
    data_dir, monkeypatch, version, language, words
):
    monkeypatch.setattr(session, "__version__", "0.10.0")
    device = Device(Lesson(data_dir))
    hello = {"type": "Hello", "code": "34679", "secret": device.secret, "language": language}

    def greet(version, **more):
        message = {"id": "hello", "version": version, "request": hello | more}
        return device.session.receive(msgspec.json.encode(message))

    assert greet(version, a_later_field=True) is None
    assert words in device.replies["hello"]["refused"]
    assert greet("0.10.0").request.code == "34679"
