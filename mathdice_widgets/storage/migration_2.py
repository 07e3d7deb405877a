"""The second release's changes to the tables. Never edit this: add a migration in `schema.py`."""

import re
from functools import lru_cache

from mathdice_widgets.maths import standards
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.reasons import Refusal

QUARTER_HOUR = 900
"""Totals are kept by quarter of an hour, because midnight in every time zone falls on one."""
ALL_STANDARDS = "*"
"""Each try is also counted under this standard, so that a week's total reads fewer rows."""


def _counts(row: str) -> str:
    """SQL for whether a try counts: a first, unaided try at arithmetic by someone with a name."""
    return f"{row}.unaided AND {row}.result IN ('right', 'wrong') AND {row}.name_id IS NOT NULL"


def _keys(row: str) -> list[str]:
    quarter = f"CAST({row}.made_at / {QUARTER_HOUR} AS INTEGER)"
    standards = (f"{row}.standard", f"'{ALL_STANDARDS}'")
    return [f"{row}.name_id, {standard}, {quarter}, {row}.game" for standard in standards]


def _add(rows: str) -> str:
    return f"""INSERT INTO totals {rows} ON CONFLICT (name_id, standard, quarter, game)
        DO UPDATE SET correct = correct + excluded.correct, tried = tried + excluded.tried;"""


def _add_one(row: str, sign: int) -> str:
    return "".join(
        _add(
            f"SELECT {key}, {sign} * ({row}.result = 'right'), {sign} FROM games"
            f" WHERE id = {row}.game_id AND NOT set_aside AND {_counts(row)}"
        )
        for key in _keys(row)
    )


def _add_many(which: str, sign: str) -> list[str]:
    return [
        _add(
            f"SELECT {key}, {sign} * sum(result = 'right'), {sign} * count(*)"
            f" FROM attempts WHERE {which} AND {_counts('attempts')} GROUP BY 1, 2, 3, 4"
        )
        for key in _keys("attempts")
    ]


_TOTALS = (
    """CREATE TABLE totals (
        name_id TEXT NOT NULL,
        standard TEXT NOT NULL,
        quarter INTEGER NOT NULL,
        game TEXT NOT NULL,
        correct INTEGER NOT NULL,
        tried INTEGER NOT NULL,
        PRIMARY KEY (name_id, standard, quarter, game)
    ) WITHOUT ROWID""",
    *_add_many("game_id NOT IN (SELECT id FROM games WHERE set_aside)", "1"),
    f"CREATE TRIGGER try_added AFTER INSERT ON attempts BEGIN {_add_one('new', 1)} END",
    f"CREATE TRIGGER try_deleted AFTER DELETE ON attempts BEGIN {_add_one('old', -1)} END",
    f"""CREATE TRIGGER try_changed
        AFTER UPDATE OF game_id, game, name_id, made_at, result, unaided, standard ON attempts
        BEGIN {_add_one("old", -1)} {_add_one("new", 1)} END""",
    f"""CREATE TRIGGER game_set_aside AFTER UPDATE OF set_aside ON games
        WHEN new.set_aside != old.set_aside
        BEGIN {"".join(_add_many("game_id = new.id", "iif(new.set_aside, -1, 1)"))} END""",
    # Delete empty totals, which would show when a deleted child had played.
    """CREATE TRIGGER total_emptied AFTER UPDATE ON totals WHEN new.tried = 0 BEGIN
        DELETE FROM totals WHERE name_id = new.name_id AND standard = new.standard
        AND quarter = new.quarter AND game = new.game;
    END""",
)


def _quarter(row: str) -> str:
    return f"CAST({row}.made_at / {QUARTER_HOUR} AS INTEGER)"


_OLD_ROW = f"quarter = {_quarter('old')} AND game_id = old.game_id"

_ALBUMS_AND_GOALS = (
    # If a child's records were merged, her animal is the one that was chosen last.
    """CREATE TABLE animals (
        id TEXT PRIMARY KEY REFERENCES names,
        animal INTEGER NOT NULL,
        chosen_at REAL NOT NULL
    )""",
    # A thing in a child's picture, or a badge. Days are written as 2030-01-31.
    """CREATE TABLE keeps (
        id TEXT NOT NULL REFERENCES names,
        day TEXT NOT NULL,
        maths TEXT NOT NULL,
        kind TEXT NOT NULL,
        found_on TEXT NOT NULL,
        PRIMARY KEY (id, day, maths, kind)
    ) WITHOUT ROWID""",
    # `class` is a hash of its name. `correct` is filled in when the week is over.
    """CREATE TABLE goals (
        class TEXT NOT NULL,
        monday TEXT NOT NULL,
        target INTEGER NOT NULL,
        correct INTEGER NOT NULL,
        PRIMARY KEY (class, monday)
    ) WITHOUT ROWID""",
    """CREATE TABLE right_answers (
        quarter INTEGER NOT NULL,
        game_id TEXT NOT NULL,
        correct INTEGER NOT NULL,
        PRIMARY KEY (quarter, game_id)
    ) WITHOUT ROWID""",
    f"""INSERT INTO right_answers SELECT {_quarter("attempts")}, game_id, count(*)
        FROM attempts WHERE result = 'right' GROUP BY 1, 2""",
    f"""CREATE TRIGGER right_answer_added AFTER INSERT ON attempts WHEN new.result = 'right' BEGIN
        INSERT INTO right_answers VALUES ({_quarter("new")}, new.game_id, 1)
        ON CONFLICT (quarter, game_id) DO UPDATE SET correct = correct + 1;
    END""",
    f"""CREATE TRIGGER right_answer_deleted AFTER DELETE ON attempts WHEN old.result = 'right' BEGIN
        UPDATE right_answers SET correct = correct - 1 WHERE {_OLD_ROW};
        DELETE FROM right_answers WHERE {_OLD_ROW} AND correct <= 0;
    END""",
    "CREATE INDEX names_of_codes ON names (code) WHERE code IS NOT NULL",
)

MIGRATION_2 = (
    # Some of schema 1's tags were wrong.
    """UPDATE attempts SET standard = standard_in(game, text, standard)
            WHERE standard != '' AND standard != standard_in(game, text, standard)""",
    # `cell` is a hash of the place in a notebook that a game or a room belongs to.
    "ALTER TABLE rooms ADD COLUMN cell TEXT",
    "ALTER TABLE games ADD COLUMN cell TEXT",
    "ALTER TABLE games ADD COLUMN table_number INTEGER",
    "CREATE INDEX games_of_cells ON games (cell) WHERE cell IS NOT NULL",
    "CREATE INDEX games_of_rooms ON games (room_id) WHERE room_id IS NOT NULL",
    """UPDATE games SET table_number = coalesce((
            SELECT key FROM rooms, json_each(state, '$.games')
            WHERE rooms.id = room_id AND value = games.id
        ), 0) WHERE room_id IS NOT NULL""",
    # A child's former names and classes. Each has a row in `names`, whose `child` is her id.
    # `record` is her id too or, after a merge, the id of the record that had this listing.
    """CREATE TABLE former (
            id TEXT PRIMARY KEY REFERENCES names,
            class TEXT NOT NULL,
            school_id TEXT,
            code TEXT UNIQUE,
            record TEXT NOT NULL
        )""",
    "CREATE INDEX names_of_children ON names (child) WHERE child IS NOT NULL",
    # The personal code that a challenge was played under. Schema 1 had it as the name.
    "ALTER TABLE names ADD COLUMN code TEXT",
    """UPDATE names SET code = name, name = iif(handed, 'Unknown code', 'Fox'),
            twin = iif(handed, place, 1)
        FROM (
            SELECT name_id, max(games.id LIKE 'hand-in %') AS handed,
                row_number() OVER (ORDER BY min(started_at)) AS place
            FROM games JOIN seats ON game_id = games.id AND seat = 0
            WHERE challenge IS NOT NULL AND name_id NOT IN (SELECT id FROM children)
            GROUP BY name_id
        ) WHERE id = name_id AND length(name) = 6 AND name NOT GLOB '*[^A-Z0-9]*'""",
    # A restore could give two classmates one label.
    """UPDATE names SET twin = place FROM (
            SELECT id AS child_id, class, name AS shared,
                row_number() OVER (PARTITION BY class, name ORDER BY twin, names.rowid) AS place
            FROM children JOIN names USING (id)
        ) WHERE id = child_id AND (class, shared) IN (
            SELECT class, name FROM children JOIN names USING (id)
            GROUP BY class, name, twin HAVING count(*) > 1
        )""",
    *_TOTALS,
    """CREATE INDEX mistakes ON attempts (name_id, mistake, made_at, game, game_id)
            WHERE mistake != ''""",
    "CREATE INDEX games_counted ON games (id, set_aside, game, started_at)",
    "CREATE INDEX games_set_aside ON games (id) WHERE set_aside",
    "CREATE INDEX games_of_challenges ON games (challenge) WHERE challenge IS NOT NULL",
    # Players who changed seats in mid-game. Their points are `carried` plus their new seat's.
    """CREATE TABLE movers (
            game_id TEXT NOT NULL REFERENCES games,
            name_id TEXT NOT NULL REFERENCES names,
            seat INTEGER,
            carried INTEGER NOT NULL,
            PRIMARY KEY (game_id, name_id)
        )""",
    # The level that a teacher gave a child or a room's guest. After a merge, the latest counts.
    """CREATE TABLE levels (
            id TEXT PRIMARY KEY REFERENCES names,
            topic TEXT NOT NULL,
            more_time INTEGER NOT NULL,
            pictures INTEGER NOT NULL,
            aloud INTEGER NOT NULL,
            language TEXT NOT NULL,
            set_at REAL NOT NULL
        )""",
    # Schema 1 stored "more time" in the room. Carry it over for lessons that are under way.
    """INSERT OR IGNORE INTO levels SELECT person.value, '', 1, 0, 0, '', 0
            FROM rooms, json_each(state, '$.guests') AS guest,
                json_each(guest.value, '$.people') AS person
            WHERE rooms.code IS NOT NULL AND touched_at > strftime('%s', 'now') - 12 * 3600
            AND json_extract(guest.value, '$.more_time')
            AND person.value IN (SELECT id FROM names)""",
    # Everybody plays the game's topic, whatever their own.
    "ALTER TABLE games ADD COLUMN one_topic INTEGER NOT NULL DEFAULT 0",
    "DROP VIEW players",
    """CREATE VIEW players AS
            SELECT game_id, coalesce(members.name_id, seats.name_id) AS name_id, points, seat
            FROM seats LEFT JOIN members USING (game_id, seat)
            WHERE computer IS NULL AND NOT EXISTS (
                SELECT 1 FROM movers WHERE movers.game_id = seats.game_id
                AND movers.name_id = coalesce(members.name_id, seats.name_id)
            )
            UNION ALL
            SELECT game_id, movers.name_id, carried + coalesce(points, 0), seat
            FROM movers LEFT JOIN seats USING (game_id, seat)""",
    "ALTER TABLE attempts ADD COLUMN seconds REAL",
    # A day, as 2030-01-31.
    "ALTER TABLE challenges ADD COLUMN due TEXT",
    # Schema 1 named only the facts of its grids. `fact_in` is in `old_tries.py`.
    """UPDATE attempts SET fact = fact_in(game, text)
            WHERE fact = '' AND result IN ('right', 'wrong') AND fact_in(game, text) != '' """,
    "CREATE INDEX tries_in_order ON attempts (name_id, made_at)",
    """CREATE INDEX tries_of_facts
            ON attempts (name_id, fact, made_at, result, unaided, seconds, game)
            WHERE fact != '' """,
    *_ALBUMS_AND_GOALS,
    # For today's five minutes. `class` is empty on a computer that has none.
    "CREATE TABLE grades (class TEXT PRIMARY KEY, grade INTEGER, chosen_at REAL NOT NULL)",
    # `name` is the teacher's own text, from which a deleted child's name is taken out.
    """CREATE TABLE set_ups (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            choices TEXT NOT NULL,
            class TEXT,
            whole_class INTEGER NOT NULL,
            saved_at REAL NOT NULL
        )""",
    """CREATE TABLE set_up_players (
            set_up TEXT NOT NULL REFERENCES set_ups,
            place INTEGER NOT NULL,
            name_id TEXT NOT NULL REFERENCES names,
            PRIMARY KEY (set_up, place)
        )""",
)


_UNEVEN = re.compile(r"(\d+) ÷ (\d+) = (.*)")


@lru_cache(maxsize=8192)
def standard_in(game: str, text: str, stored: str) -> str:
    """The right Common Core tag for a try from schema 1. One that can't be read keeps its tag."""
    if game == "ten_tower":
        return standards.of_pair(20) if text.endswith("= 20") else stored
    if game == "klashe":
        found = _UNEVEN.fullmatch(text)
        return (
            standards.of_calculation(int(found[1]), "/", int(found[2]), found[3])
            if found
            else stored
        )
    try:
        return standards.of_equation(parse(text))
    except Refusal:
        return stored
