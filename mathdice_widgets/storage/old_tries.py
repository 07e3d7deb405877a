"""The SQL functions with which migrations read tries that were stored only as text."""

import json
from functools import lru_cache

from mathdice_widgets.maths.entries import read_entry, read_statement, with_a_gap
from mathdice_widgets.maths.misconceptions import shown_in
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.work import Work, work_in, work_on
from mathdice_widgets.reasons import Refusal

_GAMES_OF_EQUATIONS = ("equation_dice", "number_hunt")


@lru_cache(maxsize=8192)
def fact_in(game: str, text: str) -> str:
    """For migration 2: the key of the fact in an entry, or "" if it isn't one fact."""
    fact = _answered(text, has_a_gap=game == "ten_tower").fact
    return fact.key if fact else ""


def work_stored_as(game: str, text: str, fact: str, result: str) -> str:
    """For migration 3: a JSON list of a try's question, answer, outline, fact and misconception."""
    if game in _GAMES_OF_EQUATIONS:
        try:
            statement = read_statement(text)
            work, hardest = work_in(statement), statement.hardest_fact()
        except (Refusal, ZeroDivisionError):
            work, hardest = Work(), None
        if hardest and result == "right" and not (fact or work.question):
            fact = hardest.key
    else:
        work = _answered(text, has_a_gap="?" in fact or game == "ten_tower")
        if "?" in fact and (asked := read_question(fact)) and asked != work.question:
            work = work_on(asked, None)
    return json.dumps([*work.stored(), fact, shown_in(work.chances) if result == "wrong" else ""])


def _answered(text: str, has_a_gap: bool) -> Work:
    work = marked.work._replace(outline=None) if (marked := read_entry(text)) else Work()
    return with_a_gap(work) if has_a_gap else work
