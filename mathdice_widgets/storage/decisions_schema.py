"""What a teacher decides about who is who. This is part of migration 3.

Each decision counts how many came before it on the same matter. Of two copies' decisions the
higher count stands, so no clock is asked, and an old backup undoes nothing.
"""

from mathdice_widgets.storage.wiping import wiping

DECISIONS = (
    "ALTER TABLE names ADD COLUMN renamed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE names ADD COLUMN moved INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE names ADD COLUMN attached INTEGER NOT NULL DEFAULT 0",
    # The record that a guest was said to be. `child` is whom that has since been merged into.
    "ALTER TABLE names ADD COLUMN attached_to TEXT",
    """UPDATE names SET attached = 1, attached_to = child
        WHERE child IS NOT NULL AND id NOT IN (SELECT id FROM former)""",
    """UPDATE names SET renamed = changes, moved = changes FROM (
        SELECT child AS whose, count(*) AS changes FROM former JOIN names USING (id) GROUP BY 1
    ) WHERE id = whose""",
    # Whether two records are one child's. `gone` is the one that a teacher merged into the other.
    # It is null where a restore found one list on two computers.
    """CREATE TABLE merges (
        id TEXT PRIMARY KEY,
        one TEXT NOT NULL,
        other TEXT NOT NULL,
        gone TEXT,
        same INTEGER NOT NULL,
        count INTEGER NOT NULL
    )""",
    """INSERT OR IGNORE INTO merges
        SELECT min(id, kept) || max(id, kept), min(id, kept), max(id, kept), gone, 1, 1 FROM (
            SELECT id, iif(id = record, child, record) AS kept, iif(id = record, id, NULL) AS gone
            FROM former JOIN names USING (id) WHERE id = record OR former.code IS NOT NULL
        )""",
    "UPDATE former SET record = id WHERE code IS NOT NULL",
    # Schema 2 gave the record that was kept the other's ID, which a split must give back.
    """UPDATE children SET school_id = NULL WHERE (id, school_id) IN (
        SELECT child, school_id FROM merges JOIN former ON former.id = gone
        JOIN names ON names.id = gone
    )""",
    # `code` is a hash of a personal code.
    "CREATE TABLE deletions (id TEXT PRIMARY KEY, code TEXT)",
    """INSERT INTO deletions SELECT id, NULL FROM names WHERE name = '—' AND child IS NULL
        AND id NOT IN (SELECT id FROM children)
        AND NOT EXISTS (SELECT 1 FROM attempts WHERE name_id = names.id)""",
    # Schema 2 left a deleted child's equations in the log.
    *wiping("(SELECT id FROM deletions)"),
    "INSERT OR REPLACE INTO settings SELECT 'scrub_due', 'true' FROM deletions LIMIT 1",
)
