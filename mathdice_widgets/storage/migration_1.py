"""The tables of the first release. Never edit this: add a migration in `schema.py`."""

MIGRATION_1 = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    # `twin` numbers classmates who share a name. `child` is the child whose work this name's counts
    # as.
    """CREATE TABLE names (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            twin INTEGER NOT NULL DEFAULT 1,
            child TEXT,
            label TEXT AS (CASE WHEN twin > 1 THEN name || ' (' || twin || ')' ELSE name END)
        )""",
    """CREATE TABLE children (
            id TEXT PRIMARY KEY REFERENCES names,
            class TEXT NOT NULL,
            school_id TEXT,
            code TEXT NOT NULL UNIQUE
        )""",
    "CREATE TABLE challenges (code TEXT PRIMARY KEY, made_at REAL NOT NULL)",
    """CREATE TABLE rooms (
            id TEXT PRIMARY KEY,
            code TEXT UNIQUE,
            ticket TEXT NOT NULL,
            touched_at REAL NOT NULL,
            version INTEGER NOT NULL,
            state TEXT NOT NULL,
            presence TEXT NOT NULL
        )""",
    # A challenge is `set_aside` until it is handed in, and so is a hand-in that was replaced.
    """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            settings TEXT NOT NULL,
            seed TEXT NOT NULL,
            started_at REAL NOT NULL,
            closed_at REAL,
            room_id TEXT REFERENCES rooms,
            challenge TEXT,
            set_aside INTEGER NOT NULL
        )""",
    "CREATE INDEX open_games ON games (started_at) WHERE closed_at IS NULL",
    """CREATE TABLE seats (
            game_id TEXT NOT NULL REFERENCES games,
            seat INTEGER NOT NULL,
            name_id TEXT NOT NULL REFERENCES names,
            computer TEXT,
            late INTEGER NOT NULL,
            points INTEGER NOT NULL,
            PRIMARY KEY (game_id, seat)
        )""",
    """CREATE TABLE members (
            game_id TEXT NOT NULL,
            seat INTEGER NOT NULL,
            place INTEGER NOT NULL,
            name_id TEXT NOT NULL REFERENCES names,
            PRIMARY KEY (game_id, seat, place),
            FOREIGN KEY (game_id, seat) REFERENCES seats
        )""",
    """CREATE TABLE moves (
            game_id TEXT NOT NULL REFERENCES games,
            number INTEGER NOT NULL,
            move_id TEXT,
            entered_by TEXT REFERENCES names,
            game_time REAL NOT NULL,
            made_at REAL NOT NULL,
            event TEXT NOT NULL,
            move TEXT,
            PRIMARY KEY (game_id, number),
            UNIQUE (game_id, move_id)
        )""",
    """CREATE TABLE attempts (
            game_id TEXT NOT NULL REFERENCES games,
            number INTEGER NOT NULL,
            game TEXT NOT NULL,
            name_id TEXT REFERENCES names,
            made_at REAL NOT NULL,
            seat INTEGER NOT NULL,
            text TEXT NOT NULL,
            result TEXT NOT NULL,
            unaided INTEGER NOT NULL,
            standard TEXT NOT NULL,
            fact TEXT NOT NULL,
            mistake TEXT NOT NULL,
            PRIMARY KEY (game_id, number)
        )""",
    """CREATE VIEW players AS
            SELECT game_id, coalesce(members.name_id, seats.name_id) AS name_id, points
            FROM seats LEFT JOIN members USING (game_id, seat) WHERE computer IS NULL""",
    """CREATE TABLE leases (
            game_id TEXT PRIMARY KEY REFERENCES games,
            holder TEXT NOT NULL,
            game_time REAL NOT NULL,
            renewed_at REAL NOT NULL
        )""",
)
