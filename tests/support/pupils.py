"""Simulated children, whose true needs are known. Their answers owe nothing to the product."""

from dataclasses import dataclass, replace
from random import Random

from mathdice_widgets.maths.entries import read_entry
from mathdice_widgets.progress.needs.finding import find_needs
from mathdice_widgets.progress.tries import Try

DAY = 86_400
TODAY = 1_796_115_600
TRIES = 240
ALL = tuple(range(2, 13))
MIXES = {
    "many tables": ({"*": 1}, tuple(range(2, 11))),
    "few tables": ({"*": 3, "/": 1}, 3),
    "tables to 12": ({"*": 2, "/": 1}, ALL),
    "four operations": ({"*": 4, "/": 2, "+": 2, "-": 2}, tuple(range(2, 11))),
    "everything": (
        {"*": 8, "/": 2, "+": 2, "-": 2, "carry": 2, "borrow": 2, "order": 1.5, "balance": 1},
        ALL,
    ),
}
"""What is asked, and the tables or how many of them."""
MISCONCEPTIONS = {
    "left_to_right": "order",
    "lost_carry": "carry",
    "smaller_from_larger": "borrow",
    "running_equals": "chain",
    "answer_next": "balance",
    "reversed_sign": "compare",
    "reversed_order": "-",
    "times_zero": "zero",
    "wrong_operation": "*",
}
"""The kind of question in which each shows."""


@dataclass(frozen=True)
class Pupil:
    asked: dict
    tables: tuple
    slips: float
    pace: float
    size_effect: float
    """How much slower and less sure they are at large facts, as every child is."""
    days: int
    timed: bool = True
    weak: tuple = ()
    weak_wrong: float = 0.5
    weak_slower: float = 2.5
    weak_in: str = "*/"
    misconception: str = ""
    chances: int = 0
    weak_kinds: tuple = ()


def pupil(random, mix, **traits):
    asked, tables = MIXES[mix]
    weak = traits.get("weak", ())
    if isinstance(tables, int):
        tables = random.sample([table for table in ALL if table not in weak], tables - len(weak))
    usual = {
        "slips": random.uniform(0.05, 0.08),
        "pace": random.choice([1.5, 2.5, 4, 7]),
        "size_effect": random.uniform(0, 0.35),
        "days": random.choice([1, 14, 42, 84]),
        "weak_slower": random.uniform(2, 3.5),
        "weak_in": random.choice(["*", "*/"]),
    }
    return Pupil(asked, **usual | {"tables": tuple(sorted({*tables, *weak}))} | traits)


def play(random, child, tries=TRIES, until=TODAY):
    """Rows of when, entry and seconds, in lessons of 20 tries."""
    asked = dict(child.asked)
    kinds = []
    if child.chances:
        asked.pop(MISCONCEPTIONS[child.misconception], None)
        kinds = [MISCONCEPTIONS[child.misconception]] * child.chances
    kinds += random.choices(list(asked or "+"), list(asked.values()) or [1], k=tries - len(kinds))
    random.shuffle(kinds)
    rows = []
    for number, kind in enumerate(kinds):
        lessons_ago = (tries - 1 - number) // 20
        at = until - lessons_ago * 20 * child.days * DAY // tries + number * 15
        entry, slower = _entry(random, child, kind)
        distracted = 4 if random.random() < 0.03 else 1
        seconds = round(child.pace * slower * distracted * random.lognormvariate(0, 0.4), 1)
        rows.append((at, entry, seconds if child.timed else None))
    return rows


def outgrown(random, child):
    """Half of the tries are from two terms ago, with the need, and half from now, without."""
    child = replace(child, days=min(child.days, 42), chances=child.chances // 2)
    then = play(random, child, TRIES // 2, TODAY - random.randint(170, 240) * DAY)
    if child.misconception:
        usual = {
            MISCONCEPTIONS[child.misconception]: sum(child.asked.values())
            * random.choice([0, 0.05, 0.2])
        }
        child = replace(child, asked=usual | child.asked)
    return then + play(random, replace(child, weak=(), misconception="", chances=0), TRIES // 2)


def _entry(random, child, kind):
    shows = MISCONCEPTIONS.get(child.misconception) == kind and random.random() < 0.6
    wrong, slower, near = 0.45 if kind in child.weak_kinds else child.slips, 1, [1, 1, 2]
    a, b, c = (random.randint(2, 9) for _ in range(3))
    if kind in "*/":
        a, b = random.choice(child.tables), random.randint(1, max(10, *child.tables))
        slower = (a * b / 30) ** child.size_effect
        wrong = wrong if kind in child.weak_kinds else wrong * slower
        if {a, b} & set(child.weak) and kind in child.weak_in:
            wrong, slower = child.weak_wrong, slower * child.weak_slower
        if kind == "*":
            a, b = random.sample([a, b], 2)
            form, right, misconception, near = f"{a} × {b} = {{}}", a * b, a + b, [a, b, a, b, 1, 2]
        else:
            form, right, misconception = f"{a * b} ÷ {a} = {{}}", b, None
    elif kind == "+":
        form, right, misconception = f"{a} + {b} = {{}}", a + b, None
    elif kind == "-":
        form, right, misconception = (
            f"{b} − {a + b} = {{}}" if shows else f"{a + b} − {b} = {{}}",
            a,
            a,
        )
    elif kind == "pairs":
        form, right, misconception = f"{a} + {{}} = 10", 10 - a, None
    elif kind == "zero":
        form, right, misconception, near = f"{a} × 0 = {{}}", 0, a, [1, a]
    elif kind in ("carry", "borrow"):
        x, y = 10 * random.randint(1, 4) + a, 10 * random.randint(1, 3) + random.randint(10 - a, 9)
        near, slower = [1, 2, 10, 10], 2.5
        if kind == "carry":
            form, right, misconception = f"{x} + {y} = {{}}", x + y, x + y - 10
        else:
            misconception = 10 * ((x + y) // 10 - y // 10) + y % 10 - (x + y) % 10
            form, right = f"{x + y} − {y} = {{}}", x
    elif kind == "order":
        form, right, misconception, slower = f"{a} + {b} × {c} = {{}}", a + b * c, (a + b) * c, 3
    elif kind == "balance":
        c = min(c, a + b - 1)
        form, right, misconception = f"{a} + {b} = {{}} + {c}", a + b - c, a + b
    elif kind == "chain":
        form = f"{a} + {b} = {a + b} + {c} = {{}}" if shows else f"{a} + {b} + {c} = {{}}"
        right = misconception = a + b + c
    else:
        small, large = sorted(random.sample(range(100), 2))
        return f"{small} {'>' if shows or random.random() < wrong else '<'} {large}", 1
    if shows:
        return form.format(misconception), slower
    if random.random() < wrong:
        out = random.choice(near) * random.choice([-1, 1])
        right += out if right + out >= 0 else abs(out)
    return form.format(right), slower


def cases(seed, count):
    """Children for each line of the benchmark: its name, their mix, rows, and their true need."""
    random = Random(seed)
    for number in range(count):
        mix = list(MIXES)[number % len(MIXES)]
        table, misconception = (
            ALL[number % len(ALL)],
            list(MISCONCEPTIONS)[number % len(MISCONCEPTIONS)],
        )
        timed = random.random() < 0.5
        weak = pupil(random, mix, weak=(table,))
        muddled = pupil(
            random, mix, timed=timed, misconception=misconception, chances=random.randint(15, 40)
        )
        yield "secure", mix, play(random, pupil(random, mix, timed=timed)), None
        yield "weak table", mix, play(random, weak), f"times_{table}"
        yield "untimed table", mix, play(random, replace(weak, timed=False)), f"times_{table}"
        yield (
            "slow table",
            mix,
            play(random, replace(weak, weak_wrong=weak.slips)),
            f"times_{table}",
        )
        yield "misconception", mix, play(random, muddled), misconception
        if number % 2:
            yield "outgrown", mix, outgrown(random, replace(weak, timed=timed)), f"times_{table}"
        else:
            yield "outgrown", mix, outgrown(random, muddled), misconception
        yield "weak everywhere", mix, play(random, pupil(random, mix, timed=timed, slips=0.4)), None
        apart = Random(f"{seed} {number}")
        large = pupil(apart, mix, timed=timed, tables=tuple(range(2, 11)))
        yield "large tables", mix, play(apart, replace(large, weak=(6, 7, 8, 9))), "times_large"


def finding_of(rows):
    return find_needs(
        Try(at, entry, right, seconds=seconds, work=work)
        for at, entry, seconds in rows
        for right, work in [read_entry(entry)]
    )


def needs_of(rows):
    return [need.name for need in finding_of(rows).needs]


def as_wanted(line, found, true):
    """Whether the names that were found, in their order, are what that line asks for."""
    if line == "secure":
        return not found
    if line == "outgrown":
        return true not in found
    if line == "weak everywhere":
        return len(found) == 1
    return true in found if line == "misconception" else found[:1] == [true]
