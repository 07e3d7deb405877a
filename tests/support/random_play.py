"""Play any game through a real table: simulated children, among moves made up from their types."""

from contextlib import suppress
from random import Random
from typing import get_args

import msgspec
from msgspec import inspect

from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.engine.seats import Skip
from mathdice_widgets.engine.teaching import AskSteps, MoveInSteps, working
from mathdice_widgets.locales import say
from mathdice_widgets.reasons import Refusal
from tests.support.stories import Clock

MOST_STEPS = 5000


class Children:
    def __init__(self, random):
        self.random = random

    def answer(self, seat, fact):
        return fact.answer + self.slips(seat)

    def slips(self, seat):
        return self.random.random() < 0.2

    def false_equations(self, seat):
        return ["1=2", "3+4=7+2=9"]


def play_out(table, clock, seed, right, asks=False):
    """To the end, with this share of answers right. One who `asks` opens the steps every time."""
    children = Children(Random(seed))
    children.slips = lambda _: children.random.random() >= right
    children.false_equations = lambda _: []
    table.tick()
    for _ in range(MOST_STEPS):
        clock.run(table, 2)
        if table.game.outcome(table.state):
            return
        if asks and not working(table.state):
            with suppress(Refusal):
                table.play(AskSteps(), 0)
        for move, seat in table.game.children_play(table.state, children):
            with suppress(Refusal):
                table.play(move, seat)
    raise AssertionError("The game didn't end.")


def any_value(kind, random):
    match kind:
        case inspect.StructType():
            return kind.cls(**{field.name: any_value(field.type, random) for field in kind.fields})
        case inspect.UnionType():
            return any_value(random.choice(kind.types), random)
        case inspect.IntType():
            return random.randint(-1 if kind.ge is None else kind.ge, kind.le or 30)
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.StrType():
            return random.choice(["", "x", "7", "2=2", "4+2=6", "722364"])
        case inspect.LiteralType():
            return random.choice(kind.values)
        case inspect.NoneType():
            return None
    raise AssertionError(f"Add {kind} here.")


def any_table(store, game, random, clock):
    """From the game's own page of choices, with as few turns as its steppers allow."""
    menu = game.menu()
    for _ in range(100):
        way = random.choice([way for way in menu.ways if not way.devices])
        options = {one.name: one.choices[0].value for one in menu.options if one.kind == "steps"}
        options |= {
            one.name: random.choice(one.choices).value
            for one in menu.options
            if random.random() < 0.3 and one.name != "teams"
        }
        options.pop("teams", None)
        names = ["Ana", "Ben", "Cy"][: min(max(random.randint(2, 3), way.fewest), way.most)]
        robots, preset = ["medium"] * way.computer, random.choice(menu.presets).id
        plan = Plan(game.name, names, None, robots, preset, options | way.options)
        try:
            return open_table(store, plan, seed=random.random(), clock=clock)
        except Refusal:
            continue
    raise AssertionError(f"The choices of {game.name} make no game.")


def random_play(store, game, seed, opened=any_table):
    """Yields the table and a seat after each move, until the game has ended."""
    store._db.execute("PRAGMA synchronous=OFF")
    random, clock = Random(seed), Clock()
    table = opened(store, game, random, clock)
    table.tick()  # As its page does, so that a first question isn't dealt by a refused move.
    rules, children = table.game, Children(random)
    kinds = [inspect.type_info(kind) for kind in get_args(rules.move_type) if kind is not Skip]
    for _ in range(MOST_STEPS):
        clock.run(table, random.choice([0, 0.5, 2]))
        if rules.outcome(table.state):
            return
        seat = random.randrange(len(table.seats))
        wild = any_value(random.choice(kinds), random), random.choice([seat, seat, seat, None])
        for move, mover in [*rules.children_play(table.state, children), wild]:
            stale, before = random.random() < 0.1, table.position
            sent = msgspec.convert(msgspec.to_builtins(move), rules.move_type)
            try:
                event = table.play(sent, mover, turn=rules.turn(table.state) - stale)
            except Refusal as refusal:
                assert say(refusal.reason)  # noqa: PT017
                assert table.position == before
            else:
                assert not stale or isinstance(move, MoveInSteps)
                assert (feedback := rules.feedback(event)) is None or say(feedback.reason)
        yield table, seat
    raise AssertionError("The game never ended.")
