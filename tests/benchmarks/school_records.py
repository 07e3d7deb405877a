"""A simulated school's years of play, written straight to a database of schema 1.

Each class has two lessons a week, of any game and at tables of two to five, and homework every
week. One player in fifty is a guest. A third of the entries are on the larger topics, whose
questions seldom come twice. There are no moves, which no tab reads.
"""

import sqlite3
import time
from contextlib import closing
from itertools import count, product
from random import Random

from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.games.equation_dice.rules.settings import configure
from mathdice_widgets.maths import standards
from mathdice_widgets.maths.equations.notation import printed
from mathdice_widgets.maths.misconceptions import chances_in_answer, shown_in
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.storage.folder import FILE_NAME
from mathdice_widgets.storage.schema import APPLICATION_ID, MIGRATIONS

CLASS_SIZE = 30
EACH = 16
"""A child's entries in a game."""
WEEK = 7 * 86400
TABLES = [("equation_dice", 5), ("klashe", 2), ("ten_tower", 3)]


def _larger_sums(random):
    """One of each operation, for a written method."""
    a, b = random.randrange(100, 5000), random.randrange(100, 5000)
    yield from ((a, "+", b, a + b), (a + b, "-", b, a))
    a, b = random.randrange(13, 1000), random.randrange(3, 30)
    yield from ((a, "*", b, a * b), (a * b, "/", b, a))


def _entries(random):
    """Sums in four operations, of which one in seven is wrong and one in ten had help."""
    small = list(product(range(1, 13), repeat=2))
    large = [(random.randrange(11, 60), random.randrange(2, 40)) for _ in range(70)]
    sums = [(a, "*", b, a * b) for a, b in small] + [(a * b, "/", b, a) for a, b in small]
    for a, b in small + large:
        sums += [(a, "+", b, a + b), (a + b, "-", b, a)]
    sums *= 70
    sums += [one for _ in range(len(sums) // 8) for one in _larger_sums(random)]
    random.shuffle(sums)
    for number, (a, sign, b, answer) in enumerate(sums):
        wrong = random.random() < 1 / 7
        given = answer + wrong * random.choice([-1, 1, 2, a, b, 10])
        question = Question(a, sign, b)
        yield (
            number,
            printed(f"{a}{sign}{b}={given}"),
            "wrong" if wrong else "right",
            random.random() > 0.1,
            standards.of_calculation(a, sign, b),
            question.key if sign in "+*" and max(a, b) <= 12 else "",
            shown_in(chances_in_answer(question, given)),
        )


class _School:
    def __init__(self, db, classes):
        self.db, self.random, self.numbers = db, Random(1), count()
        self.classes = [[self.child(group) for _ in range(CLASS_SIZE)] for group in range(classes)]

    def insert(self, table, *values):
        self.db.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(values))})", values)

    def named(self, name):
        self.insert("names", name_id := self.random.randbytes(8).hex(), name, 1, None)
        return name_id

    def child(self, group):
        number = next(self.numbers)
        name_id = self.named(f"Child {number}")
        self.insert("children", name_id, f"{group + 1}B", None, f"{number:06}")
        return name_id

    def play(self, game, players, at, code=None):
        game_id = ("hand-in " if code else "") + self.random.randbytes(8).hex()
        replaced = bool(code) and self.random.random() < 0.05
        self.insert("games", game_id, game, "{}", "1", at, at + 900, None, code, replaced)
        for seat, who in enumerate(players):
            who = self.named("Fox") if self.random.random() < 0.02 else who
            self.insert("seats", game_id, seat, who, None, 0, self.random.randrange(40))

    def week(self, start):
        code = make_challenge("equation_dice", configure("rulebook", {}), int(start)).code
        self.db.execute("INSERT OR IGNORE INTO challenges VALUES (?, ?)", (code, start))
        for children in self.classes:
            for day in (1, 3):
                game, size = self.random.choice(TABLES)
                at = start + day * 86400 + self.random.randrange(6 * 3600)
                self.random.shuffle(children)
                for first in range(0, CLASS_SIZE, size):
                    self.play(game, children[first : first + size], at)
            for child in children:
                self.play("equation_dice", [child], start + self.random.random() * 6 * 86400, code)


def write_records(folder, classes, entries):
    """At least that many entries, the last of them made this week. Returns how many."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript(
            "PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-200000;"
            f"PRAGMA application_id={APPLICATION_ID}; PRAGMA user_version=1;"
            f"{';'.join(MIGRATIONS[0])};"
            "CREATE TEMP TABLE pool (id INTEGER PRIMARY KEY, a, b, c, d, e, f)"
        )
        school = _School(db, classes)
        pool = list(_entries(school.random))
        db.executemany("INSERT INTO pool VALUES (?, ?, ?, ?, ?, ?, ?)", pool)
        for ago in range(-(-entries // (3 * EACH * CLASS_SIZE * classes)), 0, -1):
            school.week(time.time() - ago * WEEK)
        db.execute(
            "INSERT INTO attempts SELECT game_id, key * 8 + seat, game, name_id,"
            " started_at + key * 45 + seat, seat, a, b, c, d, e, f"
            " FROM games CROSS JOIN json_each(?) CROSS JOIN seats ON game_id = games.id"
            " CROSS JOIN pool"
            " ON pool.id = (seats.rowid * 7919 + key * (key + seats.rowid) * 613) % ?"
            " ORDER BY games.rowid",
            (str(list(range(EACH))), len(pool)),
        )
        db.commit()
        return db.execute("SELECT count(*) FROM attempts").fetchone()[0]
