"""Read the scores passed to `ScoreChart`: a dict, a list, or a pandas Series or DataFrame."""

import math
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from itertools import islice, zip_longest
from numbers import Rational, Real
from typing import TYPE_CHECKING, Any

from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.classroom.seating import read_name, read_names
from mathdice_widgets.engine.protocol import MOST_PLAYERS
from mathdice_widgets.reasons import Refusal, excerpt

if TYPE_CHECKING:
    import pandas as pd

MOST_ROUNDS = 10_000
BIGGEST = 10**9

Point = int | float | None
"""None is a round with no score."""
Points = dict[str, list[Point]]
# Headings, in the four languages.
_NAME = re.compile(r"(player|name|student|pupil|child|nombre|alumno|nom|élève|spieler)s?")
_POINTS = re.compile(r"(point|score|punto|punkte)s?")
_ROUND = re.compile(r"game|round|week|ronda|manche|runde")
_A_ROUND = re.compile(rf"(r|{_ROUND.pattern})[ _]?\d+")
_TOTAL = re.compile(r"total|sum|suma|somme|summe|gesamt")
_NO_SCORE = re.compile(r"id|#|index|unnamed: \d+")

Pairs = list[tuple[Any, Any]]


def read_points(given: Any) -> Points:
    if _is_a_plain_table(given):
        given = _as_a_frame(given)
    # Don't import pandas, which is slow. If this is a pandas object, it is imported already.
    pandas = sys.modules.get("pandas")
    is_a_table = pandas and isinstance(given, pandas.Series | pandas.DataFrame)
    pairs = read_table(given) if is_a_table else _pairs(given)
    names = read_names(name for name, _ in pairs)
    return {name: _rounds(name, points) for name, (_, points) in zip(names, pairs, strict=True)}


def _is_a_plain_table(given: Any) -> bool:
    """Whether this is a table made of lists and dicts: a list of rows, or a dict of columns."""
    if isinstance(given, Mapping):
        columns = [column for column in given.values() if isinstance(column, list) and column]
        names = [column for column in columns if all(isinstance(one, str) for one in column)]
        return bool(names) and len(columns) == len(given) > len(names)
    return isinstance(given, list) and bool(given) and all(isinstance(r, dict) for r in given)


def _as_a_frame(table: Any) -> Any:
    import pandas as pd

    try:
        return pd.DataFrame(table)
    except ValueError:
        raise Refusal("bad_scores") from None


def _pairs(given: Any) -> Pairs:
    try:
        every = given.items() if isinstance(given, Mapping) else given
        rows = list(islice(every, MOST_PLAYERS + 1))
        if not any(isinstance(row, str | Mapping) for row in rows):
            return [(name, points) for name, points in rows]
    except (TypeError, ValueError):
        pass
    raise Refusal("bad_scores")


def _rounds(name: str, given: Any) -> list[Point]:
    if getattr(given, "ndim", None) == 0:
        given = given[()]  # A NumPy array of one number claims to be iterable.
    if isinstance(given, str | bytes | Mapping | Set) or not isinstance(given, Iterable):
        given = [given]
    points = [read_point(name, point) for point in islice(given, MOST_ROUNDS + 1)]
    if len(points) > MOST_ROUNDS:
        raise Refusal("too_many_rounds", name=name, limit=MOST_ROUNDS)
    return points


def read_point(name: object, given: Any) -> Point:
    if given is None or given is getattr(sys.modules.get("pandas"), "NA", None):
        return None
    point: Any
    if isinstance(given, Rational):
        point = given
    elif isinstance(given, Real | Decimal):
        # Convert through text, so that a float32's 0.1 becomes 0.1 and not 0.10000000149.
        point = float(str(given).replace("sNaN", "NaN"))
        if math.isnan(point):
            return None
    else:
        raise Refusal("not_a_score", name=str(name), value=excerpt(given))
    if not -BIGGEST <= point <= BIGGEST:
        raise Refusal("score_too_big", name=str(name), value=excerpt(point))
    return int(point) if point == int(point) else float(point)


def exact(point: Point) -> Decimal:
    """The number as it was written, so that 0.1 + 0.2 is 0.3."""
    return Decimal(str(point or 0))


def as_scores(points: Points, game: str = "") -> Scores:
    rounds = list(zip_longest(*points.values()))
    exactly = [[exact(point).as_integer_ratio() for point in row] for row in rounds]
    parts = math.lcm(*(below for row in exactly for _, below in row))
    gaps = frozenset(
        (number, seat)
        for number, row in enumerate(rounds)
        for seat, point in enumerate(row)
        if point is None
    )
    counts = [[above * parts // below for above, below in row] for row in exactly]
    return Scores(list(points), counts, game, parts=parts, gaps=gaps)


def read_table(given: "pd.Series[Any] | pd.DataFrame") -> Pairs:
    """Find the names and rounds in a pandas table, and return each name with its points."""
    import pandas as pd

    if not len(given):
        return []
    if isinstance(given, pd.Series):
        if given.index.nlevels == 1 and _is_text(given.index):
            return list(zip(given.index, given.array, strict=True))
        given = given.to_frame("points")
    table = _with_index_as_columns(given)
    rounds = _called(_ROUND, table)
    texts = [column for column in table if column not in rounds and _is_text(table[column])]
    labels = [column for column in texts if _are_rounds(table[column])]
    rounds, texts = rounds + labels, [column for column in texts if column not in labels]
    names = [column for column in _called(_NAME, table) if column in texts] or texts
    if len(names) > 1:
        raise Refusal("which_names", columns=", ".join(map(excerpt, names)))
    others = [
        column
        for column in table
        if column not in [*names, *rounds, *_called(_NO_SCORE, table)]
        and not pd.api.types.is_datetime64_any_dtype(table[column])
    ]
    if not names:
        if _called(_POINTS, table) or not all(isinstance(column, str) for column in others):
            raise Refusal("scores_unnamed")
        return [(name, table[name].array) for name in others if not _is(_TOTAL, name)]
    if not others:
        raise Refusal("no_score_columns")
    unnamed = table[names[0]].isna()
    if table.loc[unnamed, others].notna().any(axis=None):
        raise Refusal("score_unnamed")
    table = table[~unnamed]
    points = _called(_POINTS, table)
    if len(points) > 1 or not points:
        points = others
    if len(points) == 1:
        return _a_row_for_each_score(table, names[0], points[0], rounds)
    return _a_column_for_each_round(table, names[0], points)


def _with_index_as_columns(table: "pd.DataFrame") -> "pd.DataFrame":
    """Turn the index into ordinary columns, unless it only numbers the rows."""
    index = table.index
    levels = [index.get_level_values(level) for level in range(index.nlevels)]
    kept = [level for level in levels if level.name is not None or _is_text(level)]
    table = table.reset_index(drop=True).set_axis(table.columns.to_flat_index(), axis="columns")
    if table.columns.has_duplicates:
        raise Refusal("column_repeated", name=excerpt(table.columns[table.columns.duplicated()][0]))
    for level in kept:
        heading = level.name if level.name is not None else "the index"
        if heading not in table:
            table[heading] = level.array
    return table


def _is(kind: re.Pattern[str], heading: object) -> bool:
    return bool(kind.fullmatch(str(heading).strip().casefold()))


def _called(kind: re.Pattern[str], table: "pd.DataFrame") -> list[Any]:
    return [column for column in table if _is(kind, column)]


def _is_text(values: Any) -> bool:
    found = values.dropna()
    return len(found) > 0 and all(isinstance(value, str) for value in found)


def _are_rounds(labels: Any) -> bool:
    return all(_is(_A_ROUND, label) for label in labels.dropna())


def _a_row_for_each_score(
    table: "pd.DataFrame", names: Any, points: Any, rounds: list[Any]
) -> Pairs:
    """Read a table with one score a row. With no `rounds` column, each row is a new round."""
    who = _players(table, names)
    if rounds:
        in_order = not any(_is_text(table[one]) for one in rounds)
        numbers = table.groupby(rounds, sort=in_order, dropna=False).ngroup()
    else:
        numbers = who.groupby(who).cumcount()
    found: dict[str, dict[int, list[Point]]] = defaultdict(lambda: defaultdict(list))
    for name, number, point in zip(who, numbers, table[points].array, strict=True):
        found[name][number].append(read_point(name, point))
    read_names(found)  # Too many are refused before every round is filled in for each.
    every_round = sorted(set(numbers))
    return [(name, [_added(own[one]) for one in every_round]) for name, own in found.items()]


def _players(table: "pd.DataFrame", names: Any) -> Any:
    """Return the names. One that is at several tables, like a robot's, gets its table's number."""
    who = table[names].astype(object).map(read_name)
    if "table" not in table:
        return who
    games = [table[column] for column in _called(_ROUND, table)]
    twins = table["table"].groupby([who, *games]).transform("nunique") > 1
    numbered = who + " (" + table["table"].astype(str) + ")"
    return who.where(~who.isin(who[twins]), numbered)


def _added(points: list[Point]) -> Point:
    given = [point for point in points if point is not None]
    return float(sum(map(exact, given))) if given else None


def _a_column_for_each_round(table: "pd.DataFrame", names: Any, columns: list[Any]) -> Pairs:
    """Read a table that has one row for each player. A column of totals is checked and left out."""
    for name in table[names][table[names].duplicated()]:
        raise Refusal("name_repeated", name=excerpt(name))
    totals = [column for column in columns if _is(_TOTAL, column)]
    pairs: Pairs = []
    for row, name in enumerate(table[names]):
        points = {column: read_point(name, table[column].array[row]) for column in columns}
        rounds = [point for column, point in points.items() if column not in totals]
        for column in totals:
            if points[column] is not None and not math.isclose(
                exact(points[column]), sum(map(exact, rounds)), abs_tol=1e-9
            ):
                raise Refusal("total_differs", column=excerpt(column), name=str(name))
        pairs.append((name, rounds))
    return pairs
