"""Other schools' rooms on a broker. They send sealed-looking text, and only count what arrives."""

import select
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import websocket

from tests.support.bad_broker import PUBLISH, counted, greeting, packet


def _connect(address, name, topics):
    client = websocket.create_connection(address, subprotocols=["mqtt"], timeout=60)
    client.send_binary(greeting(name, *topics))
    client.recv()
    return client.sock


def _frame(topic, size):
    message = packet(PUBLISH << 4, counted(topic) + b"A" * size)
    return websocket.ABNF.create_frame(message, websocket.ABNF.OPCODE_BINARY).format()


def keep_busy(address, rooms, pupils, rate, size, pipe):
    """Send `rate` messages a second, of `size` bytes, from when it tells `pipe` until it is told.

    Then tell it how many were sent and how many arrived, each second.
    """

    def open_room(room):
        topics = [b"mathdice/1/%016x%016x" % (room, number) for number in range(2 * pupils)]
        teacher = _connect(address, b"teacher%d" % room, topics[:pupils])
        for up, down in zip(topics[:pupils], topics[pupils:], strict=True):
            device = _connect(address, down[-24:-16] + down[-8:], [down])
            turns.extend([(device, _frame(up, size)), (teacher, _frame(down, size))])

    turns = []
    with ThreadPoolExecutor(rooms) as together:
        list(together.map(open_room, range(rooms)))
    Random(0).shuffle(turns)
    sockets = {socket.fileno(): socket for socket, _ in turns}
    with select.epoll() as readable:
        for number in sockets:
            readable.register(number, select.EPOLLIN)
        pipe.send("busy")
        start, sent, received = time.perf_counter(), 0, 0
        while not pipe.poll():
            for _ in range(min(200, int((time.perf_counter() - start) * rate) - sent)):
                socket, frame = turns[sent % len(turns)]
                with suppress(ConnectionError):  # A broker may hang up, and then less arrives.
                    socket.sendall(frame)
                sent += 1
            for number, _ in readable.poll(0):
                with suppress(ConnectionError):
                    received += sockets[number].recv(1 << 16).count(b"A") / size
            time.sleep(0.001)
    seconds = time.perf_counter() - start
    pipe.send((sent / seconds, received / seconds))
