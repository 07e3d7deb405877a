"""Accuracy, points and wrong answers, for the desk. Each is a table, and most have a chart."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from mathdice_widgets.classroom.class_lists.children import MOST_GUESTS_LISTED
from mathdice_widgets.engine.registry import games
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.progress import charts, totals
from mathdice_widgets.progress.charts import Section
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.totals import Share
from mathdice_widgets.progress.words import GRADEBOOK_WORDS

MOST_GUESTS_DRAWN = 40
_HEADINGS = {
    "accuracy": ("accuracy_title", "accuracy_note"),
    "points": ("points_title", "points_note"),
    "growth": ("growth_title", "growth_note"),
    "standards": ("standards_title", ""),
    "misconceptions": ("misconceptions_title", "misconceptions_note"),
}
"""Each section's title and note."""


def _section(
    name: str,
    head: Sequence[str],
    rows: Iterable[Sequence[object]],
    figure: Any,
    empty: str = "no_tries",
) -> Section:
    cells = [list(map(str, row)) for row in rows]
    title, note = _HEADINGS[name]
    about = (note and GRADEBOOK_WORDS[note]) if cells else GRADEBOOK_WORDS[empty]
    figure = figure if cells else None
    return Section(name, GRADEBOOK_WORDS[title], about, list(head), cells, figure)


def _shares(
    name: str,
    first: str,
    rows: Mapping[str, Share],
    draw: Callable[[list[str], list[float]], Any] = charts.share_bars,
) -> Section:
    head = [GRADEBOOK_WORDS[word] for word in (first, "right", "tried", "share")]
    cells = ([label, *one, f"{one.right / one.tried:.0%}"] for label, one in rows.items())
    figure = draw(list(rows), [right / tried for right, tried in rows.values()])
    return _section(name, head, cells, figure)


def scores(chosen: Selection) -> list[Section]:
    shares, shown = totals.by_child_and_standard(chosen).items(), chosen.distinct_labels()
    children = totals.added_up((shown[who], *share) for (who, _), share in shares)
    codes = totals.added_up((code, *share) for (_, code), share in shares)
    standards = {f"{GRADEBOOK_WORDS[code]} ({code})": codes[code] for code in sorted(codes)}
    weeks = {str(monday): share for monday, share in totals.by_week(chosen).items()}
    return [
        _shares("accuracy", "child", dict(sorted(children.items()))),
        _points(chosen),
        _shares("growth", "week", weeks, charts.share_line),
        _shares("standards", "standard", standards),
    ]


def _points(chosen: Selection) -> Section:
    points = totals.points(chosen)
    everyone = [who for who in points if who not in chosen.children]
    guests = everyone[-MOST_GUESTS_LISTED:]
    shown = chosen.distinct_labels(guests)
    listed = sorted((who for who in shown if who in points), key=shown.__getitem__)
    played = {game for who in listed for game in points[who].by_game}
    titles = {game.name: game.title for game in games() if game.name in played}
    head = [GRADEBOOK_WORDS["child"], *titles.values(), GRADEBOOK_WORDS["games_played"]]
    rows = (
        [shown[who], *(points[who].by_game[game] for game in titles), points[who].played]
        for who in listed
    )
    drawn = [who for who in listed if who in chosen.children or who in guests[-MOST_GUESTS_DRAWN:]]
    bars = {title: [points[who].by_game[game] for who in drawn] for game, title in titles.items()}
    figure = charts.stacked_bars([shown[who] for who in drawn], bars)
    section = _section("points", head, rows, figure, "no_points")
    if guests == everyone:
        return section
    newest = GRADEBOOK_WORDS["newest_guests"].format(shown=len(guests), all=len(everyone))
    return replace(section, note=f"{section.note} {newest}")


def misconceptions(chosen: Selection) -> list[Section]:
    """List each child's repeated kinds of wrong answer, without claiming to know their cause."""
    head = [GRADEBOOK_WORDS[word] for word in ("child", "seen", "times", "last_seen", "evidence")]
    shown = chosen.distinct_labels()
    patterns = sorted(totals.patterns(chosen), key=lambda one: shown[one.who])
    rows = (
        [shown[who], MISCONCEPTIONS[kind].seen, times, last, local_signs("\n".join(entries))]
        for who, kind, times, last, entries in patterns
    )
    return [_section("misconceptions", head, rows, None, "no_misconceptions")]


REPORTS = {"scores": scores, "misconceptions": misconceptions}


def report(chosen: Selection, name: str) -> list[Section]:
    """Return the sections of the report called `name`. An empty one has a note that says why."""
    sections = REPORTS[name](chosen)
    if reason := totals.nothing_matches(chosen):
        return [replace(one, note=reason, rows=[], figure=None) for one in sections]
    if totals.only_uncounted_tries(chosen):
        usual, truer = GRADEBOOK_WORDS["no_tries"], GRADEBOOK_WORDS["no_first_tries"]
        return [replace(one, note=truer) if one.note == usual else one for one in sections]
    return sections
