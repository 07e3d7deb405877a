"""Many pupils' devices at once, over real sockets, sending what the real page sends."""

import asyncio
import json
import time
from contextlib import suppress
from functools import cache
from itertools import islice
from random import Random
from statistics import median
from uuid import uuid4

from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import WebSocketClosedError, websocket_connect

from mathdice_widgets.games.equation_dice.rules.solver import solve
from mathdice_widgets.maths.equations.rules import Rules
from tests.benchmarks.report import p95
from tests.support.sockets import code_in, socket_address

ROLL = "722364"
QUIET_SECONDS = 1.5  # As in web/pupil/socket.js.


@cache
def entries(roll):
    """What pupils enter on a roll. A fifth of it is false."""
    right = list(islice(solve(roll, Rules(relations="=")), 4000))
    return right + ["4+2=7"] * (len(right) // 4)


def fetcher():
    return AsyncHTTPClient(force_instance=True, max_clients=400, defaults={"request_timeout": 900})


class Device:
    def __init__(self):
        self.view, self.waiting, self.playing = {}, {}, asyncio.Event()
        self.answered_at = 0

    async def arrive(self, client, link, name):
        await client.fetch(link)
        self.socket = await websocket_connect(socket_address(link), on_message_callback=self.hear)
        self.socket.protocol.set_nodelay(True)  # As browsers do.
        self.pinging = asyncio.create_task(self.ping())
        for request in (
            {"type": "Hello", "code": code_in(link), "secret": uuid4().hex},
            {"type": "Join", "who": [{"typed": name}]},
        ):
            assert "refused" not in await self.ask(request)
        return self

    async def ping(self):
        with suppress(WebSocketClosedError):
            while True:
                await asyncio.sleep(1)
                if time.monotonic() - self.answered_at >= QUIET_SECONDS:
                    self.socket.write_message(".")

    def hear(self, text):
        message = {} if text in (".", None) else json.loads(text)
        if "view" not in message:
            self.answered_at = time.monotonic()
            if message:
                self.waiting.pop(message["id"]).set_result(message)
            return
        self.view |= message["view"]
        if self.view.get("play", {}).get("phase") == "writing":
            self.playing.set()

    async def ask(self, request):
        sent = {"id": uuid4().hex, "request": request}
        self.waiting[sent["id"]] = reply = asyncio.get_running_loop().create_future()
        self.socket.write_message(json.dumps(sent))
        return await asyncio.wait_for(reply, 30)

    async def play(self, seed, seconds):
        """An entry each 2 s. Gives each one's delay, or None if it was refused."""
        choices = entries(self.view["play"]["roll"])
        random, delays = Random(seed), []
        await asyncio.sleep(random.random() * 2)
        for _ in range(seconds // 2):
            text, start = random.choice(choices), time.perf_counter()
            move = {"move": {"type": "Enter", "text": text}, "game": self.view["id"]}
            reply = await self.ask({"type": "Play", "turn": self.view["turn"], **move})
            delays.append(time.perf_counter() - start if "tone" in reply else None)
            for typed in (2, 4):
                await asyncio.sleep(start + typed / 2 - time.perf_counter())
                draft = {"type": "Draft", "text": text[:typed]}
                self.socket.write_message(json.dumps({"id": "", "request": draft}))
        return delays


async def arrive(links, each):
    client = fetcher()
    names = [(link, f"Child {number}") for link in links for number in range(each)]
    return await asyncio.gather(*(Device().arrive(client, *pair) for pair in names))


async def can_play(devices):
    await asyncio.gather(*(device.playing.wait() for device in devices))


async def play(devices, seconds):
    """The delays in milliseconds, and the number of errors."""
    played = await asyncio.gather(*(one.play(seed, seconds) for seed, one in enumerate(devices)))
    delays = [delay for one in played for delay in one]
    return [1000 * delay for delay in delays if delay], delays.count(None)


def summary(delays, errors):
    spread = f"median {median(delays):.1f} ms, p95 {p95(delays):.1f} ms"
    return f"{spread}, {errors} errors in {len(delays):,}"


async def leave(devices):
    for device in devices:
        device.pinging.cancel()
        device.socket.close()
