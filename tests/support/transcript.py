"""All that happens in seeded games, as text. It runs in CPython and in the site's Python alike."""

import json
import re
from random import Random
from typing import get_args

import msgspec
from msgspec import inspect

from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.engine.registry import games
from mathdice_widgets.engine.seats import Skip
from mathdice_widgets.locales import say
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.storage.memory import MemoryStore
from tests.support.random_play import Children, any_value
from tests.support.stories import Clock, Story

TOPICS = (None, "times:7 divide:7", "pairs:10", "next", "order", "fractions signed tenths")
ODD = ("", "2**99=1", "1/0=0", "1/3", "-4", "0.5", "٤", "4²=16", "((2)", "2<3<4", "9" * 300)
STEPS = 10


def transcript(cases):
    """`cases` is the text of `equations.jsonl`."""
    played = {f"{one.name} {topic}": _game(one, topic) for one in games() for topic in TOPICS}
    return json.dumps(played | {"equations": list(map(_verdict, cases.splitlines()))})


def _game(game, topic):
    random, clock = Random(f"{game.name} {topic}"), Clock()
    options = {"topic": topic} if topic else {}
    plan = Plan(game.name, ["Ana", "Ben"], None, ["medium"], "rulebook", options)
    try:
        table = open_table(MemoryStore(), plan, seed=7, clock=clock)
    except Refusal as refusal:
        return {"refused": say(refusal.reason)}
    session, rules, shown = BoardSession(table), table.game, []
    kinds = [inspect.type_info(kind) for kind in get_args(rules.move_type) if kind is not Skip]

    def play(move, seat):
        request = {"type": "Play", "move": move, "seat": seat, "turn": rules.turn(table.state)}
        shown.append(dispatch.respond(session, {"id": str(len(shown)), "request": request}))

    for _ in range(STEPS):
        for move, seat in list(rules.children_play(table.state, Children(random)))[:4]:
            move = msgspec.to_builtins(move)
            for field in [name for name in move if name != "type" and type(move[name]) is str]:
                play(move | {field: random.choice(ODD)}, seat)
            play(move, seat)
        play(msgspec.to_builtins(any_value(random.choice(kinds), random)), random.randrange(2))
        clock.run(table, 2)
        shown.append(dispatch.view_of(session)["play"])
    # A level's event names its children by their ids, which are random.
    events = [re.sub(r'"people":\[.*?\]', "", row.event) for row, _ in table.history()]
    return {"events": events, "shown": shown}


def _verdict(line):
    case, story = json.loads(line), Story("equation_dice", 1)
    story.play(dispatch.read({"type": "Roll", "dice": case["roll"]}, story.game.move_type))
    try:
        move = dispatch.read({"type": "Enter", "text": case["text"]}, story.game.move_type)
        event = story.play(move, 0)
    except Refusal as refusal:
        return say(refusal.reason)
    return [msgspec.to_builtins(event), say(story.game.feedback(event).reason)]
