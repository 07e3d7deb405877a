"""Write the manual's tables from the records in `maths/`: `python -m tests.doc_tables`."""

import re
from itertools import groupby
from pathlib import Path

from mathdice_widgets.engine.registry import games
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.maths.topics import in_rank_order, read_topic, topic_title
from mathdice_widgets.reasons import Refusal

DOCS = Path(__file__).parents[1] / "docs"


def topic_kinds():
    yield "Example", "Meaning", "Sample", "After the colon", "Played in"
    for kind in in_rank_order():
        topic = read_topic(kind.example)
        places = [game.title for game in games() if plays(game, topic)]
        places += ["homework"] * (kind.code_id is not None)
        sample = kind.stages[-1].shown if kind.stages else ""
        yield f"`{topic}`", topic_title(str(topic)), sample, values_of(kind), ", ".join(places)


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


TABLES = {DOCS / "reference/topics.md": topic_kinds, DOCS / "needs.md": misconceptions}


def up_to_date(page):
    """The page's text with its table written afresh. The table is found by its row of headings."""
    headings, *rows = (f"| {' | '.join(row)} |\n".replace("|  ", "| ") for row in TABLES[page]())
    table = headings + "|---" * (headings.count("|") - 1) + "|\n" + "".join(rows)
    before, after = re.split(re.escape(headings) + r"(?:\|.*\n)*", page.read_text("utf-8"))
    return before + table + after


if __name__ == "__main__":
    for page in TABLES:
        page.write_text(up_to_date(page), "utf-8")
