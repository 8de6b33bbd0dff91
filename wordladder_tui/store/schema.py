"""The database's shape. Released migrations never change: append a new one."""

APPLICATION_ID = int.from_bytes(b"WLdr")

MIGRATIONS = [
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE problems (
        id TEXT PRIMARY KEY,
        started INTEGER NOT NULL DEFAULT 0,
        attempt TEXT,
        puzzle TEXT
    );
    CREATE TABLE own_cases (problem TEXT, puzzle TEXT, UNIQUE (problem, puzzle));
    CREATE TABLE attempts (
        id INTEGER PRIMARY KEY,
        problem TEXT NOT NULL,
        kind TEXT NOT NULL,
        ended REAL NOT NULL,
        seconds REAL NOT NULL,
        hints INTEGER NOT NULL,
        solved INTEGER NOT NULL
    );
    CREATE INDEX attempts_by_problem ON attempts (problem, solved, seconds);
    CREATE TABLE cards (line TEXT PRIMARY KEY, memory TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE reviews (
        id INTEGER PRIMARY KEY,
        line TEXT NOT NULL,
        rating INTEGER NOT NULL,
        reviewed REAL NOT NULL
    );
    CREATE TABLE interviews (
        id INTEGER PRIMARY KEY,
        problem TEXT NOT NULL,
        finished INTEGER NOT NULL,
        record TEXT NOT NULL
    );
    CREATE INDEX interviews_by_problem ON interviews (problem, finished);
    """,
    """
    CREATE TABLE wordings (
        problem TEXT NOT NULL,
        line TEXT NOT NULL,
        wording TEXT NOT NULL,
        UNIQUE (problem, line)
    );
    """,
    """
    UPDATE cards SET memory = json_set(memory, '$.failed', json('true')) WHERE line IN (
        SELECT line FROM (SELECT line, rating, max(id) FROM reviews GROUP BY line) WHERE rating = 1
    );
    CREATE TABLE slips (
        day TEXT NOT NULL,
        kind TEXT NOT NULL,
        said TEXT NOT NULL,
        better TEXT NOT NULL,
        sentence TEXT NOT NULL,
        repaired TEXT NOT NULL
    );
    CREATE TABLE sentences_checked (day TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE dismissed_notes (said TEXT NOT NULL, better TEXT NOT NULL, UNIQUE (said, better));
    CREATE TABLE speech (at REAL NOT NULL, occasion TEXT NOT NULL, fluency TEXT NOT NULL);
    CREATE TABLE days (day TEXT PRIMARY KEY, plan TEXT NOT NULL) WITHOUT ROWID;
    INSERT OR REPLACE INTO settings SELECT 'day_minutes', value FROM settings
        WHERE name = 'drill_minutes' AND CAST(value AS INTEGER) > ifnull(
            (SELECT CAST(value AS INTEGER) FROM settings WHERE name = 'day_minutes'), 60
        );
    """,
]
