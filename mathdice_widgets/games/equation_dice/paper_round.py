"""Score a round that was played on paper and typed up as "name: equation" lines."""

import re
from collections.abc import Iterable, Iterator

from mathdice_widgets.classroom.class_lists.typed_names import unnumbered
from mathdice_widgets.classroom.seating import read_name, same_name
from mathdice_widgets.engine.protocol import MOST_PLAYERS
from mathdice_widgets.games.equation_dice.marking import as_spoken
from mathdice_widgets.games.equation_dice.rules.scoring import judge_on, score_round
from mathdice_widgets.games.equation_dice.rules.settings import Settings
from mathdice_widgets.locales import say, sentence
from mathdice_widgets.maths.equations.sheet import Sheet
from mathdice_widgets.reasons import Refusal

MOST_LINES = 10_000
# Not 1.5, nor (1) + 2, nor the minus of - 2 < 3.
_ITEM = re.compile(
    r"\s*(?:#?\d{1,3}\.[-)]?\s|\(?(?:\d{1,3}|[a-z])\)|[•◦▪‣●])\s*(?=[\d(\[]|[-−.][\d(])"
)
_DASH = re.compile(r"\s*[-–*]\s+")
_NAMED = re.compile(r"[^:]*[^\W\dxX][^:]*:|\d+:\s")


def score_lines(
    lines: Iterable[str], roll: str, settings: Settings
) -> tuple[dict[str, int], list[str]]:
    """Each player's points, and a note on each line that earned nothing."""
    spellings: dict[str, str] = {}
    lists: dict[str, Sheet] = {}
    notes = []
    for number, name, text in _entries(lines):
        name = spellings.setdefault(same_name(name), name)
        sheet = lists.setdefault(name, Sheet())
        if len(lists) > MOST_PLAYERS:
            raise Refusal("too_many_players", limit=MOST_PLAYERS)
        judgement = judge_on(sheet, as_spoken(text, settings), roll, settings)
        if judgement.found or settings.topic:
            lists[name] = sheet.after_entry(judgement)
        if not judgement.found and text.strip():  # A name alone is a player who wrote nothing.
            message = say(judgement.reason)
            notes.append(sentence("line_not_counted", line=number, name=name, message=message))
    if not lists:
        raise Refusal("no_equations")
    scores = score_round([sheet.written for sheet in lists.values()], settings)
    return {name: score.points for name, score in zip(lists, scores, strict=True)}, notes


def _entries(lines: Iterable[str]) -> Iterator[tuple[int, str, str]]:
    """Each line's number, player and equation. A numbered list may run on under its name."""
    owner = None
    for number, line in enumerate(lines, 1):
        if number > MOST_LINES:
            raise Refusal("too_many_lines", limit=MOST_LINES)
        if not line.strip():
            continue
        item = _ITEM.match(line) or _DASH.match(line)
        if owner and item and not _NAMED.match(line, item.end()):
            yield number, owner, line[item.end() :]
            continue
        name, text = _split(unnumbered(line), number)
        item = _ITEM.match(text)
        owner = name if item or not text.strip() else None
        yield number, name, text[item.end() :] if item else text


def _split(line: str, number: int) -> tuple[str, str]:
    name, colon, text = line.replace("：", ":").partition(":")
    # A colon also divides: 6:3=2 and 6 : 3 = 2 have no name, but "6: 2=2" is team 6's.
    divides = not any(map(str.isalpha, name)) and (name.endswith(" ") or text[:1].strip())
    if not colon or divides:
        raise Refusal("line_without_name", line=number)
    try:
        return read_name(name), text
    except Refusal as refusal:
        raise Refusal("line_problem", line=number, problem=say(refusal.reason)) from None
