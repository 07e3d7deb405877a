"""The database's tables. `PRAGMA user_version` counts the migrations that a file has had."""

from mathdice_widgets.storage.branches_schema import BRANCHES
from mathdice_widgets.storage.decisions_schema import DECISIONS
from mathdice_widgets.storage.keeps_schema import KEEPS
from mathdice_widgets.storage.totals_schema import TOTALS

APPLICATION_ID = int.from_bytes(b"MDic")

# Never edit a released migration: add one. Only `names` holds anything that a person is called.
MIGRATIONS = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        # `twin` numbers classmates who share a name. `child` is whose record a guest's games join.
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
    ),
    (
        # Some of schema 1's tags were wrong. `standard_in` is in `old_standards.py`.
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
        # How a child was once listed, under a name whose `child` she is. `record` is her id or,
        # if two records were merged, the id of the one that this was.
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
        *TOTALS,
        """CREATE INDEX mistakes ON attempts (name_id, mistake, made_at, game, game_id)
            WHERE mistake != ''""",
        "CREATE INDEX games_counted ON games (id, set_aside, game, started_at)",
        "CREATE INDEX games_set_aside ON games (id) WHERE set_aside",
        "CREATE INDEX games_of_challenges ON games (challenge) WHERE challenge IS NOT NULL",
        # Who changed seats in mid-game. They have what they `carried`, and their seat's points.
        """CREATE TABLE movers (
            game_id TEXT NOT NULL REFERENCES games,
            name_id TEXT NOT NULL REFERENCES names,
            seat INTEGER,
            carried INTEGER NOT NULL,
            PRIMARY KEY (game_id, name_id)
        )""",
        # What a teacher gave a child or a room's guest. A child's is the latest of her listings'.
        """CREATE TABLE levels (
            id TEXT PRIMARY KEY REFERENCES names,
            topic TEXT NOT NULL,
            more_time INTEGER NOT NULL,
            pictures INTEGER NOT NULL,
            aloud INTEGER NOT NULL,
            language TEXT NOT NULL,
            set_at REAL NOT NULL
        )""",
        # Schema 1 kept more time in the room. A lesson that is under way doesn't lose it.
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
        # Schema 1 named only the facts of its grids. `fact_in` is in `tried_facts.py`.
        """UPDATE attempts SET fact = fact_in(game, text)
            WHERE fact = '' AND result IN ('right', 'wrong') AND fact_in(game, text) != '' """,
        "CREATE INDEX tries_in_order ON attempts (name_id, made_at)",
        """CREATE INDEX tries_of_facts
            ON attempts (name_id, fact, made_at, result, unaided, seconds, game)
            WHERE fact != '' """,
        *KEEPS,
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
    ),
    (
        *DECISIONS,
        *BRANCHES,
        # Schema 2 gave a longer equation no fact. `fact_shown` is in `tried_facts.py`.
        """UPDATE attempts SET fact = fact_shown(game, text)
            WHERE fact = '' AND result = 'right' AND fact_shown(game, text) != '' """,
    ),
)
