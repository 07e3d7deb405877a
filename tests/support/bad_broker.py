"""An MQTT broker of our own, on loopback, that mistreats what it carries in a seeded order."""

import asyncio
import base64
import re
import threading
from collections import Counter
from contextlib import contextmanager, suppress
from random import Random

import websocket
from tornado.httpserver import HTTPServer
from tornado.web import Application
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from tests.support.brokers import address_at
from tests.support.servers import free_port

CONNECT, PUBLISH, SUBSCRIBE, UNSUBSCRIBE, PING = 1, 3, 8, 10, 12
FAULTS = ("drop", "repeat", "reorder", "delay", "alter", "replay", "rubbish", "flood")
FAITHFUL = 24
"""Each fault comes once among this many faithful deliveries."""


def packet(first, body=b""):
    length, left = bytearray(), len(body)
    while left > 127:
        length.append(left & 127 | 128)
        left >>= 7
    return bytes([first, *length, left]) + body


def counted(text):
    return len(text).to_bytes(2) + text


def take_counted(body):
    end = 2 + int.from_bytes(body[:2])
    return body[2:end], body[end:]


def take_packets(waiting):
    """Remove each whole packet from a bytearray, and give its first byte and its body."""
    while head := re.match(rb"(?s).([\x80-\xff]{0,3}[\x00-\x7f])", bytes(waiting[:5])):
        end = head.end() + sum((byte & 127) << 7 * place for place, byte in enumerate(head[1]))
        if len(waiting) < end:
            return
        whole = bytes(waiting[:end])
        del waiting[:end]
        yield whole[0], whole[head.end() :]


def _matches(wanted, topic):
    pattern = re.escape(wanted).replace(rb"\+", rb"[^/]*").replace(rb"/\#", rb"(/.*)?")
    return re.fullmatch(pattern, topic)


def legible(messages):
    """All that a broker can read in (topic, payload) pairs, with the base64 of a JWE undone."""
    found = []
    for topic, payload in messages:
        is_jwe = re.fullmatch(rb"([\w-]*\.){4}[\w-]*", payload)
        parts = [base64.urlsafe_b64decode(part + b"==") for part in payload.split(b".") if is_jwe]
        found += [topic, *(parts or [payload])]
    return b"\n".join(found)


def greeting(name, *filters):
    """The packets with which a client connects and subscribes."""
    hello = packet(CONNECT << 4, counted(b"MQTT") + b"\4\2\0\0" + counted(name))
    asking = (packet(SUBSCRIBE << 4 | 2, b"\0\1" + counted(one) + b"\0") for one in filters)
    return hello + b"".join(asking)


@contextmanager
def overheard(address):
    """A list that grows by each (topic, payload) that a real broker carries."""
    seen, waiting = [], bytearray()
    socket = websocket.create_connection(address, subprotocols=["mqtt"])
    socket.send_binary(greeting(b"listener", b"mathdice/1/#"))

    def listen():
        with suppress(websocket.WebSocketException, OSError):
            while data := socket.recv():
                waiting.extend(data)
                packets = take_packets(waiting)
                seen.extend(take_counted(body) for first, body in packets if first >> 4 == PUBLISH)

    listener = threading.Thread(target=listen, daemon=True)
    listener.start()
    try:
        yield seen
    finally:
        socket.abort()
        listener.join()
        socket.shutdown()


class _Client(WebSocketHandler):
    def initialize(self, broker):
        self.broker, self.waiting, self.filters, self.held = broker, bytearray(), set(), []

    def check_origin(self, _):
        return True

    def select_subprotocol(self, offered):
        return offered[0] if offered else None

    def open(self):
        self.set_nodelay(True)
        self.broker.clients.append(self)

    def on_close(self):
        with suppress(ValueError):
            self.broker.clients.remove(self)

    def send(self, first, body=b""):
        with suppress(WebSocketClosedError):
            sending = self.write_message(packet(first, body), binary=True)
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def deliver(self, topic, payload, retained=False):
        self.send(PUBLISH << 4 | retained, counted(topic) + payload)

    def on_message(self, data):
        self.waiting += data
        for first, body in take_packets(self.waiting):
            if len(body) > self.broker.most_bytes:
                self.close()
                return
            self._hear(first, body)

    def _hear(self, first, body):
        kind, broker = first >> 4, self.broker
        if kind == CONNECT:
            broker.seen.append((b"", body))
            self.send(0x20, bytes([0, 5 if broker.refuses_login else 0]))
            if broker.refuses_login:
                self.close()
        elif kind == PUBLISH:
            broker.carry(*take_counted(body), retain=first & 1)
        elif kind == SUBSCRIBE:
            rest = body[2:]
            while rest:
                wanted, rest = take_counted(rest)
                rest = rest[1:]
                self.filters.add(wanted)
                self.send(0x90, body[:2] + b"\0")
                for topic, payload in broker.kept.items():
                    if _matches(wanted, topic):
                        self.deliver(topic, payload, retained=True)
        elif kind == UNSUBSCRIBE:
            self.filters.discard(take_counted(body[2:])[0])
            self.send(0xB0, body[:2])
        elif kind == PING:
            self.send(0xD0)


class BadBroker:
    """With `faults=()` it is faithful, and its attributes can give it one lasting defect."""

    def __init__(self, port=None, faults=FAULTS, seed=1):
        self.port = port or free_port()
        self.address = address_at(self.port)
        self.faults = faults
        self.refuses_login, self.echoes, self.keeps, self.most_bytes = False, True, True, 262_144
        self.seen = []
        """Each (topic, payload) that it was sent."""
        self.done = Counter()
        """How often it has committed each fault."""
        self.clients, self.kept = [], {}
        self._random, self._deck = Random(seed), []
        self._loop = asyncio.new_event_loop()

    def carry(self, topic, payload, retain):
        self.seen.append((topic, payload))
        if retain and self.keeps:
            self.kept[topic] = payload
            if not payload:
                del self.kept[topic]
        for client in list(self.clients):
            if self.echoes and any(_matches(wanted, topic) for wanted in client.filters):
                self._mistreat(client, topic, payload)

    def _mistreat(self, client, topic, payload):
        random = self._random
        if not self._deck:
            self._deck = random.sample(
                [*self.faults, *[None] * FAITHFUL], FAITHFUL + len(self.faults)
            )
        fault = self._deck.pop() if self.faults else None
        self.done[fault] += 1
        sent = [payload]
        match fault:
            case "drop":
                sent = []
            case "repeat":
                sent *= 3
            case "reorder":
                client.held.append((topic, payload))
                return
            case "delay":
                self._loop.call_later(random.uniform(0.2, 2), client.deliver, topic, sent.pop())
            case "alter":
                at = random.randrange(len(payload) or 1)
                other = b"B" if payload[at : at + 1] == b"A" else b"A"
                sent = [payload[:at] + other + payload[at + 1 :]]
            case "replay":
                # Its own old messages, and others' under this topic.
                own = [old for place, old in self.seen if place == topic]
                sent += [own[0], *random.choices(own, k=3), random.choice(self.seen)[1]]
            case "rubbish":
                sent[:0] = [b"", b"null", b"a.b.c.d.e", payload[:40], random.randbytes(300)]
            case "flood":
                sent[:0] = [b"A" * 1_000_000, *[payload[:-4] + b"AAAA"] * 50]
        for one in sent:
            client.deliver(topic, one)
        while client.held:
            client.deliver(*client.held.pop())

    def _run(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def start(self):
        async def starting():
            self._server = HTTPServer(Application([(".*", _Client, {"broker": self})]))
            self._server.listen(self.port, "127.0.0.1")

        self._run(starting())

    def stop(self, forget=False):
        """`forget` loses the retained messages too."""

        async def stopping():
            self._server.stop()
            await self._server.close_all_connections()
            for client in list(self.clients):
                if client.ws_connection:
                    client.ws_connection.stream.close()
            if forget:
                self.kept.clear()
            await asyncio.sleep(0.05)

        self._run(stopping())

    def __enter__(self):
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
