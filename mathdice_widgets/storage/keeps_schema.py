"""The tables of what children and classes keep. This is part of migration 2."""

from mathdice_widgets.storage.totals_schema import QUARTER_HOUR


def _quarter(row: str) -> str:
    return f"CAST({row}.made_at / {QUARTER_HOUR} AS INTEGER)"


_OLD_ROW = f"quarter = {_quarter('old')} AND game_id = old.game_id"

KEEPS = (
    # A child's is the latest of her listings'.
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
