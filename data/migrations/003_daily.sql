-- A server's deal of the day. Erasing a server deletes its rows here, and its attempts follow.
CREATE TABLE daily_deals (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    closes_at REAL NOT NULL,                -- fixed when the deal is made, whatever the time zone does
    seed TEXT,                              -- secret; NULL once the day is over
    PRIMARY KEY (guild_id, game, day)
) WITHOUT ROWID;
CREATE INDEX daily_deals_running ON daily_deals (closes_at) WHERE seed IS NOT NULL;

-- Erasing a person must leave both tables alone, or it would buy a second attempt.
-- They hold no user id, and an attempt is deleted when its day ends.
CREATE TABLE daily_attempts (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    mark TEXT NOT NULL,                     -- a hash of the user id, keyed with the deal's seed
    is_spent INTEGER NOT NULL DEFAULT 0,    -- 0 until its table opens; at most one such in a server
    PRIMARY KEY (guild_id, game, day, mark),
    FOREIGN KEY (guild_id, game, day) REFERENCES daily_deals ON DELETE CASCADE
) WITHOUT ROWID;

-- An attempt is spent in the commit that opens its table, so a failure never leaves only one.
CREATE TRIGGER daily_table_opened AFTER INSERT ON tables BEGIN
    UPDATE daily_attempts SET is_spent = 1 WHERE guild_id = NEW.guild_id AND NOT is_spent
        AND day = json_extract(NEW.body, '$.setup.day');
END;

CREATE INDEX games_by_day ON games (guild_id, game, day) WHERE day IS NOT NULL;
CREATE INDEX results_by_player ON results (user_id);
