"""Write the manual's tables from the records in `maths/`: `python -m tests.doc_tables`."""

import re
from itertools import groupby
from pathlib import Path

from mathdice_widgets.engine.registry import games
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.maths.topics import in_rank_order, read_topic, topic_title
from mathdice_widgets.maths.topics.shapes import ShapedKind
from mathdice_widgets.reasons import Refusal

DOCS = Path(__file__).parents[1] / "docs"


def topic_kinds():
    yield "Example", "Meaning", "Sample", "After the colon", "Played in"
    for kind in (kind for kind in in_rank_order() if not isinstance(kind, ShapedKind)):
        topic = read_topic(kind.example)
        places = [game.title for game in games() if plays(game, topic)]
        places += ["homework"] * (kind.code_id is not None)
        sample = kind.stages[-1].shown if kind.stages else ""
        yield f"`{topic}`", topic_title(str(topic)), sample, values_of(kind), ", ".join(places)


def staged_kinds():
    yield "Topic", "Ages", "Stages, from 1"
    for kind in (kind for kind in in_rank_order() if isinstance(kind, ShapedKind)):
        examples = (re.sub(r" ([-+−×÷=<>]) ", r"\1", one.shown) for one in kind.stages)
        listed = ", ".join(examples).replace(" to the nearest ", "~")
        yield f"`{kind.name}`", f"{kind.stages[0].age}–{kind.stages[-1].age + 1}", listed


def plays(game, topic):
    try:
        return bool(game.check_topic) and game.check_topic(topic) is None
    except Refusal:
        return False


def values_of(kind):
    """What may follow a kind's colon, with each long run of numbers as a range."""
    values = getattr(kind, "allowed", kind.every_stage)
    if len(values) < 2:
        return ""
    if not kind.separator:
        return f"Any of `{''.join(map(kind.spell, values))}`"
    runs = groupby(enumerate(values), lambda pair: pair[1] - pair[0])
    spans = [[value for _, value in run] for _, run in runs]
    return ", or ".join(f"{one[0]} to {one[-1]}" if one[1:] else str(one[0]) for one in spans)


def misconceptions():
    yield "Name", "Misconception", "Example", "Topic to practise"
    for one in sorted(MISCONCEPTIONS.values(), key=lambda one: one.rank):
        yield f"`{one.name}`", one.title, one.example, one.topic and f"`{one.topic}`"


TABLES = {
    DOCS / "reference/topics.md": [topic_kinds, staged_kinds],
    DOCS / "needs.md": [misconceptions],
}


def up_to_date(page):
    """The page's text with its tables written afresh. Each is found by its row of headings."""
    text = page.read_text("utf-8")
    for cells in TABLES[page]:
        headings, *rows = (f"| {' | '.join(row)} |\n".replace("|  ", "| ") for row in cells())
        table = headings + "|---" * (headings.count("|") - 1) + "|\n" + "".join(rows)
        before, after = re.split(re.escape(headings) + r"(?:\|.*\n)*", text)
        text = before + table + after
    return text


if __name__ == "__main__":
    for page in TABLES:
        page.write_text(up_to_date(page), "utf-8")
