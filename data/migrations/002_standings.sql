-- Standings. A ledger, with the ledger_* rows under it, is a cache of one server's results in
-- one game. After erasing a person or a server from `games` and `results`, call
--
--     await data.ledgers.discard(database, guild_id)
--
-- outside any transaction. When it returns, nothing derived is left for that server; whatever
-- the remaining results give is rebuilt when next needed. If the process dies before that call,
-- the triggers below have already dropped the ledgers, and the next start clears them away.

-- The order in which games were committed. Ids give the order of opening, and clocks can step back.
CREATE TABLE finishes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL UNIQUE REFERENCES games (id) ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL
);
CREATE INDEX finishes_by_guild ON finishes (guild_id, game, number);
INSERT INTO finishes (game_id, guild_id, game)
SELECT id, guild_id, game FROM games ORDER BY finished_at, id;

CREATE INDEX games_by_sitting ON games (sitting);
CREATE INDEX void_games ON games (guild_id, id) WHERE is_void;

CREATE TABLE ledgers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    state TEXT NOT NULL,                    -- shown; draft, until it has caught up; or dropped
    method TEXT,                            -- names the way of rating; NULL once a result changed
    time_zone TEXT NOT NULL,
    counted INTEGER NOT NULL DEFAULT 0      -- the last finish that it holds
);
CREATE INDEX ledgers_by_guild ON ledgers (guild_id, game);

CREATE TABLE ledger_totals (
    ledger_id INTEGER NOT NULL REFERENCES ledgers (id) ON DELETE CASCADE,
    period TEXT NOT NULL,                   -- all, or such as 2030-01 or 2030-01-31
    company TEXT NOT NULL,                  -- all, or humans: games with other people
    user_id INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    places INTEGER NOT NULL,                -- their sum
    best INTEGER,
    gain INTEGER NOT NULL,                  -- in rating
    PRIMARY KEY (ledger_id, period, company, user_id)
) WITHOUT ROWID;

CREATE TABLE ledger_ratings (
    ledger_id INTEGER NOT NULL REFERENCES ledgers (id) ON DELETE CASCADE,
    company TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (ledger_id, company, user_id)
) WITHOUT ROWID;

CREATE TABLE ledger_changes (
    ledger_id INTEGER NOT NULL REFERENCES ledgers (id) ON DELETE CASCADE,
    game_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    rating INTEGER NOT NULL,                -- after the game
    gain INTEGER NOT NULL,
    games INTEGER NOT NULL,                 -- rated, this one included
    PRIMARY KEY (ledger_id, game_id, user_id)
) WITHOUT ROWID;

CREATE TABLE ledger_careers (
    ledger_id INTEGER NOT NULL REFERENCES ledgers (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    career TEXT NOT NULL,                   -- JSON: places, figures and recent ratings
    PRIMARY KEY (ledger_id, user_id)
) WITHOUT ROWID;

CREATE TABLE ledger_rivals (
    ledger_id INTEGER NOT NULL REFERENCES ledgers (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    rival_id INTEGER NOT NULL,
    games INTEGER NOT NULL,
    ahead INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    PRIMARY KEY (ledger_id, user_id, rival_id)
) WITHOUT ROWID;

CREATE TRIGGER game_finished AFTER INSERT ON games BEGIN
    INSERT INTO finishes (game_id, guild_id, game) VALUES (new.id, new.guild_id, new.game);
END;

CREATE TRIGGER game_voided AFTER UPDATE OF is_void ON games WHEN new.is_void != old.is_void BEGIN
    UPDATE ledgers SET method = NULL WHERE guild_id = new.guild_id AND game = new.game;
END;

CREATE TRIGGER game_erased AFTER DELETE ON games BEGIN
    UPDATE ledgers SET state = 'dropped'
    WHERE guild_id = old.guild_id AND game = old.game AND state != 'dropped';
END;

CREATE TRIGGER player_erased AFTER UPDATE OF user_id ON results BEGIN
    UPDATE ledgers SET state = 'dropped' WHERE state != 'dropped'
    AND (guild_id, game) = (SELECT guild_id, game FROM games WHERE id = new.game_id);
END;
