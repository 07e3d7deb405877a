"""A class through real brokers and a bad one, and the teacher's test of the relay."""

import re
from contextlib import ExitStack, closing, contextmanager

from playwright.sync_api import expect

from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.folder import FILE_NAME
from mathdice_widgets.storage.local import open_store
from tests.support import brokers, servers, site
from tests.support.bad_broker import FAULTS, BadBroker, legible, overheard
from tests.support.classes import EVERYTHING, authors
from tests.support.devices import join, open_room
from tests.support.pages import PHONE, place, roll_real_dice, tap
from tests.support.site_page import stored

NAMES = ["Wilhelmina", "Bartholomew"]
EQUATIONS = ["4+2=6", "3*2=6", "6/2=3", "7-3=4", "7-4=3"]
AS_TYPED = str.maketrans("×÷−", "*/-", " ")
ASLEEP_SECONDS = 17
"""Longer than any device or game waits for the teacher's page."""


@contextmanager
def asleep(page):
    debugger = page.context.new_cdp_session(page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    yield
    debugger.detach()


class Lesson:
    """Two children in a round of Equation Dice that has no timer."""

    def __init__(self, visitor, address):
        self.board = visitor.open(address)
        self.link = open_room(self.board, "Equation Dice", steps={"Time for a round": 7})
        self.phones = [join(visitor, self.link, name) for name in NAMES]
        expect(self.board.locator(".arrivals li")).to_have_count(len(NAMES))
        tap(self.board, "Let's play!")
        roll_real_dice(self.board, "722364")
        self.written = []

    def write(self):
        """Each child enters the next equation, whether or not anybody hears."""
        self.written.append(EQUATIONS[len(self.written)])
        for seat, phone in enumerate(self.phones):
            place(phone, seat).locator("input").focus()
            phone.keyboard.type(f"{self.written[-1]}\n")

    def is_acknowledged(self):
        for phone in self.phones:
            expect(phone.locator(".own .equation")).to_have_count(len(self.written))
            expect(phone.locator(".lost")).to_be_hidden()
            expect(phone.locator(".shown")).to_have_text("")

    def check_records(self, folder):
        with closing(open_store(folder)) as store:
            texts = [
                row[2].translate(AS_TYPED) for row in EntryStore(store).entries(EVERYTHING).rows
            ]
            found = sorted(zip(authors(store), texts, strict=True))
        assert found == sorted((name, text) for name in NAMES for text in self.written)

    def check_site_records(self, folder):
        (folder / FILE_NAME).write_bytes(stored(self.board))
        self.check_records(folder)

    def check_secrecy(self, seen):
        messages = [(topic, payload) for topic, payload in seen if topic]
        assert len(messages) > len(NAMES) * len(self.written)
        for topic, payload in messages:
            assert re.fullmatch(rb"mathdice/1(/[0-9a-f]+)+", topic)
            assert re.fullmatch(rb"([\w-]*\.){4}[\w-]+|", payload)
        *_, key, code, ticket = self.link.split("/")
        secrets = [*NAMES, *self.written, "equation_dice", key, f'"{code}"', ticket]
        readable = legible(seen)
        assert [secret for secret in secrets if secret.encode() in readable] == []


def test_a_class_through_mosquitto_while_the_sites_page_reloads_and_sleeps(
    visitor, relay_host, mosquitto, tmp_path
):
    with overheard(mosquitto.address) as seen:
        lesson = Lesson(visitor, relay_host.url)
        lesson.write()
        lesson.is_acknowledged()
        lesson.board.reload(wait_until="commit")
        lesson.write()
        lesson.is_acknowledged()
        with asleep(lesson.board):
            lesson.write()
            lesson.phones[0].wait_for_timeout(ASLEEP_SECONDS * 1000)
            expect(lesson.phones[0].locator(".lost")).to_contain_text("1 answer is waiting")
        lesson.is_acknowledged()
    lesson.check_site_records(tmp_path)
    lesson.check_secrecy(seen)


def test_a_class_through_nats_with_the_teacher_on_the_kiosk(visitor, relay_host, nats, tmp_path):
    setting = ("--relay", nats.address, "--site", relay_host.url)
    with servers.kiosk(tmp_path / "kiosk", *setting) as kiosk:
        with overheard(nats.address) as seen:
            lesson = Lesson(visitor, kiosk.url())
            lesson.write()
            lesson.is_acknowledged()
        lesson.check_secrecy(seen)
        nats.stop(forget=True)
        lesson.write()
        nats.start()
        lesson.is_acknowledged()
        lesson.check_records(kiosk.data)


def test_a_class_goes_on_through_a_bad_broker(visitor, relay_host, bad_broker, tmp_path):
    lesson = Lesson(visitor, relay_host.url)
    for _ in range(2):
        lesson.write()
        lesson.is_acknowledged()
    bad_broker.stop(forget=True)
    lesson.write()
    bad_broker.start()
    lesson.is_acknowledged()
    lesson.write()
    lesson.board.reload(wait_until="commit")
    lesson.is_acknowledged()
    assert set(bad_broker.done) >= set(FAULTS)
    lesson.check_site_records(tmp_path)
    lesson.check_secrecy(bad_broker.seen)


def test_the_relays_test_says_what_is_wrong(visitor, relay_host, relay_port, tmp_path):
    def finds(words):
        tap(board, "Nobody getting in?")
        expect(board.get_by_role("dialog")).to_contain_text("Test the relay")
        expect(board.locator(".findings")).to_contain_text(words)
        link = board.locator(".testing .qr").get_attribute("data-link")
        if "works" in words:
            expect(visitor.open(link, PHONE).locator("main")).to_contain_text("connection works")
            expect(board.locator(".testing")).to_contain_text("A device got through")
        tap(board, "Done")

    board = visitor.open(relay_host.url)
    with BadBroker(relay_port, faults=()) as broker:
        open_room(board, "Equation Dice")
        finds("The relay works")
        assert broker.kept == {}
        broker.refuses_login = True
        finds("refuses our login")
        relay_host.missing.add("relay.json")
        finds("has no relay")
    finds(f"can't reach 127.0.0.1:{relay_port}")


def test_the_relays_test_tells_brokers_and_sites_apart(visitor, relay_host, relay_port, tmp_path):
    def found(check, relays):
        asking = "(relays) => Promise.all(relays.map([...mathdiceRelays.values()][0].%s))"
        return board.evaluate(asking % check, relays)

    with ExitStack() as running:
        own = running.enter_context(BadBroker(relay_port, faults=()))
        real = [brokers.Broker(kind, tmp_path, secure=True) for kind in brokers.PROGRAMS]
        deaf, small, forgetful = (BadBroker(faults=()) for _ in range(3))
        deaf.echoes, small.most_bytes, forgetful.keeps = False, 2000, False
        tried = [running.enter_context(one) for one in (*real, deaf, small, forgetful)]
        board = visitor.open(relay_host.url, ignore_https_errors=True)
        open_room(board, "Equation Dice")
        faults = found("checkBroker", [{"broker": one.address} for one in tried])
        assert faults == [None, None, "relay_no_echo", "relay_small", "relay_forgets"]

        elsewhere = running.enter_context(site.hosting(tmp_path))
        pairs = [
            (own.address, relay_host.url),
            (deaf.address, relay_host.url),
            (own.address, elsewhere.url),
            (own.address, f"http://127.0.0.1:{servers.free_port()}/"),
        ]
        faults = found("checkSite", [{"broker": broker, "site": url} for broker, url in pairs])
        assert faults == [None, "relay_site_has_another", "relay_site_unknown", "relay_site_gone"]
