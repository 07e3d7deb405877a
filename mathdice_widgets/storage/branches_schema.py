"""Games that go on in two places, and hand-ins that add up. This is part of migration 3."""

_HANDED_IN = "GLOB 'hand-in *'"
_NOW = "CAST(strftime('%s', 'now') AS REAL)"

BRANCHES = (
    # The id that a game had before it branched, and how many moves an earlier branch has too.
    "ALTER TABLE games ADD COLUMN family TEXT",
    "ALTER TABLE games ADD COLUMN shared INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX games_of_families ON games (family) WHERE family IS NOT NULL",
    # How often its work was said to be another child's.
    "ALTER TABLE games ADD COLUMN reassigned INTEGER NOT NULL DEFAULT 0",
    # The points that are left out of `points`, since an earlier branch has them.
    "ALTER TABLE seats ADD COLUMN inherited INTEGER NOT NULL DEFAULT 0",
    # A random number for the program that wrote it, so that no clock can make two moves alike.
    "ALTER TABLE moves ADD COLUMN origin INTEGER",
    # Tells one go at a challenge from another by the same child.
    "ALTER TABLE games ADD COLUMN go TEXT",
    # Of a hand-in: 'finished' or 'unfinished' if it is the child's best go, and otherwise 'other'.
    "ALTER TABLE games ADD COLUMN standing TEXT",
    f"""UPDATE seats SET points = 0
        WHERE game_id IN (SELECT id FROM games WHERE set_aside AND id {_HANDED_IN})""",
    f"UPDATE games SET set_aside = 0, standing = 'other' WHERE set_aside AND id {_HANDED_IN}",
    # Schema 2 believed a hand-in's clock.
    f"""UPDATE games SET started_at = {_NOW}
        WHERE id {_HANDED_IN} AND started_at > {_NOW} + 86400""",
    f"""CREATE TEMP TABLE ahead AS SELECT * FROM attempts
        WHERE game_id {_HANDED_IN} AND made_at > {_NOW} + 86400""",
    "DELETE FROM attempts WHERE (game_id, number) IN (SELECT game_id, number FROM ahead)",
    f"UPDATE ahead SET made_at = {_NOW}",
    "INSERT INTO attempts SELECT * FROM ahead",
    "DROP TABLE ahead",
    f"UPDATE challenges SET made_at = {_NOW} WHERE made_at > {_NOW} + 86400",
    # Schema 2 copied a challenge each time that it was carried on.
    f"""UPDATE games SET closed_at = started_at WHERE closed_at IS NULL AND id IN (
        SELECT id FROM (
            SELECT games.id, row_number() OVER (
                PARTITION BY challenge, coalesce(code, name)
                ORDER BY (SELECT count(move) FROM moves WHERE game_id = games.id) DESC,
                    games.rowid DESC
            ) AS place
            FROM games JOIN seats ON game_id = games.id AND seat = 0
            JOIN names ON names.id = name_id
            WHERE challenge IS NOT NULL AND games.id NOT {_HANDED_IN}
        ) WHERE place > 1
    )""",
    "CREATE TABLE deleted_set_ups (id TEXT PRIMARY KEY)",
)
