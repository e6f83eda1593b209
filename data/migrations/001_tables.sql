-- Tables that are open, or whose last message is still to be delivered.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    sitting INTEGER,                        -- for a rematch, the first table of the sitting
    is_open INTEGER NOT NULL,
    is_unreadable INTEGER NOT NULL DEFAULT 0,
    members TEXT NOT NULL,                  -- JSON: the users who hold a seat
    version INTEGER NOT NULL,               -- counts changes
    shown INTEGER NOT NULL DEFAULT 0,       -- the last version known to have reached Discord
    since REAL NOT NULL,                    -- when the present wait began
    wake_at REAL,                           -- when the table next needs attention unasked
    message_id INTEGER,
    placement TEXT,                         -- JSON: what else delivery must remember
    body TEXT NOT NULL,                     -- JSON: setup, players and seed
    state TEXT                              -- JSON: the engine's snapshot
);
CREATE INDEX tables_by_guild ON tables (guild_id);
CREATE INDEX tables_by_message ON tables (message_id);

-- The move log of an open table. It becomes the record when the game ends.
CREATE TABLE steps (
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    steps TEXT NOT NULL,                    -- JSON: the steps that this change added
    PRIMARY KEY (table_id, version)
) WITHOUT ROWID;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,                 -- its table's
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    finished_at REAL NOT NULL,
    is_complete INTEGER NOT NULL,           -- 0 if abandoned; then only forfeits have results
    is_hinted INTEGER NOT NULL,
    is_void INTEGER NOT NULL DEFAULT 0,
    day TEXT,                               -- for a daily deal, its date
    sitting INTEGER NOT NULL,
    seats INTEGER NOT NULL,
    humans INTEGER NOT NULL,                -- at the start
    level TEXT NOT NULL,
    places TEXT NOT NULL,                   -- JSON, by seat, with forfeits last
    setup TEXT NOT NULL                     -- JSON
);

-- One row for each person who held a seat. CPU players have none.
CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER,
    is_substitute INTEGER NOT NULL,
    is_forfeit INTEGER NOT NULL,
    figures TEXT NOT NULL,                  -- JSON: the game's own counts
    own_moves TEXT NOT NULL,                -- JSON: which of the game's moves they made, from 0
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;

CREATE TABLE records (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    record BLOB NOT NULL                    -- JSON, compressed with zlib
);

-- The name that each player last finished a game under.
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    language TEXT,
    pings INTEGER NOT NULL
);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    language TEXT,
    time_zone TEXT NOT NULL DEFAULT 'UTC',
    channels TEXT NOT NULL DEFAULT '[]',    -- JSON: where tables may open; anywhere if empty
    removed_at REAL                         -- when it removed the bot
);

-- Notes of the process to its next self.
CREATE TABLE notes (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
