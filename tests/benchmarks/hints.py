"""A class that asks for hints when few are left, and hand-ins that are full of them."""

import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.classroom.homework.intake import take_in
from mathdice_widgets.games.equation_dice.rules import suggestions
from mathdice_widgets.games.equation_dice.rules.moves import Roll
from mathdice_widgets.games.equation_dice.rules.settings import configure
from mathdice_widgets.storage.local import open_store
from tests.benchmarks.report import heading, report, timed
from tests.support.classes import Device, Lesson
from tests.support.desks import homework_by_hints

STRICT = {"operations": "/", "relations": "=", "brackets": False, "reverses_once": True}
ROLL = "437995"
MOVES = (200, 800, 2800)


def other_rooms_wait(folder):
    """Thirty children with nothing left to find ask at once, just ahead of another room's entry."""
    lesson, other = Lesson(folder, teams=False, **STRICT), Lesson(folder)
    children, ana = lesson.fill(30), Device(lesson)
    ana.hello(other.room.keys.code)
    ana.ask("Join", who=[{}])
    for room in (other, lesson):
        room.deal()
        room.move(Roll(ROLL))
    for found in suggestions.suggest(ROLL, lesson.room.settings):
        lesson.open_rooms.work(
            [c.asking("Play", **c.move("Enter", text=found.key)) for c in children]
        )
    suggestions._shared.cache_clear()
    asked = [child.asking("Play", "hint", **child.move("AskHint")) for child in children]
    asked.append(ana.asking("Play", **ana.move("Enter", text="4+3=7")))
    start = time.perf_counter()
    lesson.open_rooms.work(asked)
    entry = time.perf_counter() - start
    assert ana.written == ["4+3=7"]
    while not all("hint" in child.replies for child in children):
        lesson.open_rooms.work([])
    return entry, time.perf_counter() - start


def replay_seconds(folder, code, count):
    text = homework_by_hints(folder / "home", code, None, count)

    def once(desk):
        suggestions._shared.cache_clear()
        assert take_in(desk, [("a file", text)])[0].reason.code == "hand_in_taken_guest"

    return median(timed(partial(once, open_store(folder / f"{count} {n}"))) for n in range(3))


def main():
    heading("Hints")
    with tempfile.TemporaryDirectory() as name:
        entry, everyone = other_rooms_wait(Path(name, "rooms"))
        figure = f"{entry * 1000:.0f} ms; all 30 answered in {everyone * 1000:.0f} ms"
        report("another room's entry behind 30 late hints", figure, "250 ms", entry <= 0.25)
        code = make_challenge("equation_dice", configure("rulebook", {})).code
        each = [replay_seconds(Path(name), code, count) / count for count in MOVES]
        figure = ", ".join(f"{n} moves {n * one:.2f} s" for n, one in zip(MOVES, each, strict=True))
        report("a hand-in by hints", figure, "within 2× a move", max(each) <= 2 * each[0])


if __name__ == "__main__":
    main()
