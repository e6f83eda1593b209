"""The tables, for both databases. A change here needs a file in `migrations/`.

Erasing a scope deletes its rows from every table that has a `scope_id`.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    column,
    text,
)

# PostgreSQL's INTEGER is too small for Discord's ids, and SQLite numbers only an INTEGER key.
Whole = BigInteger().with_variant(Integer, "sqlite")

metadata = MetaData()


_STORED_AS = {
    "scope_id": "guild_id",
    "series": "sitting",
    "refs": "placement",
    "cache_id": "ledger_id",
}
"""Columns keep the spelling that they were released with."""


def _column(name: str, kind: Any, *refers: ForeignKey, **options: Any) -> Column[Any]:
    return Column(_STORED_AS.get(name, name), kind, *refers, key=name, **options)


def optional(name: str, kind: Any) -> Column[Any]:
    return _column(name, kind)


def key(name: str, kind: Any, *refers: ForeignKey) -> Column[Any]:
    return _column(name, kind, *refers, primary_key=True, autoincrement=False)


def serial(name: str) -> Column[Any]:
    return _column(name, Whole, primary_key=True, autoincrement=True)


def required(name: str, kind: Any, *refers: ForeignKey, default: str | None = None) -> Column[Any]:
    return _column(name, kind, *refers, nullable=False, server_default=default and text(default))


def part_of(parent: str) -> ForeignKey:
    return ForeignKey(parent, ondelete="CASCADE")


def _where(condition: Any) -> dict[str, Any]:
    return {"sqlite_where": condition, "postgresql_where": condition}


# Tables that are open, or whose last message is still to be delivered.
tables = Table(
    "tables",
    metadata,
    serial("id"),
    required("scope_id", Whole),
    required("channel_id", Whole),
    optional("series", Whole),  # for a rematch, the first table of the series
    required("is_open", Boolean),
    required("is_unreadable", Boolean, default="false"),
    required("version", Whole),  # counts changes
    required("shown", Whole, default="0"),  # the last version known to have reached Discord
    required("since", Double),  # when the present wait began
    optional("wake_at", Double),  # when the table next needs attention unasked
    optional("message_id", Whole),
    optional("refs", Text),  # JSON: what else delivery must remember
    required("body", Text),  # JSON: setup, players and seed
    optional("state", Text),  # JSON: the engine's snapshot
    Index("tables_by_guild", "scope_id"),
    Index("tables_by_message", "message_id"),
    sqlite_autoincrement=True,
)

# Everyone whom a table names, so that nobody is looked for in its JSON.
table_users = Table(
    "table_users",
    metadata,
    key("table_id", Whole, part_of("tables.id")),
    key("user_id", Whole),  # negative once they have erased their data
    required("role", Text),  # see `Role` in data/tables.py
    Index("table_users_by_user", "user_id"),
    sqlite_with_rowid=False,
)

# The move log of an open table. It becomes the record when the game ends.
steps = Table(
    "steps",
    metadata,
    key("table_id", Whole, part_of("tables.id")),
    key("version", Whole),
    required("steps", Text),  # JSON: the steps that this change added
    sqlite_with_rowid=False,
)

games = Table(
    "games",
    metadata,
    key("id", Whole),  # its table's
    required("scope_id", Whole),
    required("game", Text),
    required("finished_at", Double),
    required("is_complete", Boolean),  # false if abandoned
    required("is_hinted", Boolean),
    required("is_void", Boolean, default="false"),
    optional("day", Text),  # for a daily deal, its date
    required("series", Whole),
    required("seats", Whole),
    required("humans", Whole),  # at the start
    required("level", Text),
    required("places", Text),  # JSON, by seat, with forfeits last
    required("setup", Text),  # JSON
    optional("channel_id", Whole),  # of its public message, once its table's row is deleted
    optional("message_id", Whole),
    Index("games_by_sitting", "series"),
    Index("void_games", "scope_id", "id", **_where(column("is_void"))),
    Index("games_by_day", "scope_id", "game", "day", **_where(column("day").is_not(None))),
)

# One row for each person who held a seat. CPU players have none.
results = Table(
    "results",
    metadata,
    key("game_id", Whole, part_of("games.id")),
    key("user_id", Whole),  # negative once they have erased their data
    required("seat", Whole),
    required("place", Whole),
    optional("score", Whole),
    required("is_substitute", Boolean),
    required("is_forfeit", Boolean),
    required("figures", Text),  # JSON: the game's own counts
    required("own_moves", Text),  # JSON: which of the game's moves they made, from 0
    optional("comings", Text),  # JSON: before which moves they came, went or ran out of time
    Index("results_by_player", "user_id"),
    sqlite_with_rowid=False,
)

# Whom a rematch calls after a game that was ended early, which may have no results.
early_end_players = Table(
    "early_end_players",
    metadata,
    key("game_id", Whole, part_of("games.id")),
    key("user_id", Whole),
    required("scope_id", Whole),
    required("stayed", Boolean),
    Index("early_end_players_by_player", "user_id"),
    sqlite_with_rowid=False,
)

records = Table(
    "records",
    metadata,
    key("game_id", Whole, part_of("games.id")),
    required("record", LargeBinary),  # JSON, compressed with zlib
)

# The order in which games were committed: ids give that of opening, and clocks can step back.
# Numbers commit out of order between servers, never within one, so a cursor follows one server.
finishes = Table(
    "finishes",
    metadata,
    serial("number"),
    _column("game_id", Whole, part_of("games.id"), nullable=False, unique=True),
    required("scope_id", Whole),
    required("game", Text),
    Index("finishes_by_guild", "scope_id", "game", "number"),
    sqlite_autoincrement=True,
)

members = Table(
    "members",
    metadata,
    key("scope_id", Whole),
    key("user_id", Whole),
    required("name", Text),
    sqlite_with_rowid=False,
)

preferences = Table(
    "preferences",
    metadata,
    key("user_id", Whole),
    optional("language", Text),
    required("pings", Boolean),
    required("card_by_card", Boolean, default="false"),
    required("dms", Boolean, default="false"),
    required("only_card", Boolean, default="false"),
    optional("away_ends_at", Double),
    optional("allowance_full_at", Double),
    optional("back_at", Double),
    optional("changed_at", Double),
    required("card_words", Boolean, default="false"),
)

servers = Table(
    "servers",
    metadata,
    key("scope_id", Whole),
    optional("language", Text),
    required("time_zone", Text, default="'UTC'"),
    required("channels", Text, default="'[]'"),  # JSON: where tables may open; anywhere if empty
    optional("removed_at", Double),  # when it removed the bot
    required("threads", Boolean, default="false"),
)

# Who has asked to be called when a table opens.
calls = Table(
    "calls",
    metadata,
    key("scope_id", Whole),
    key("user_id", Whole),
    required("games", Text),  # their names, with spaces between; empty for any game
    required("lapses_at", Double),
    optional("called_at", Double),
    optional("table_id", Whole),  # to which they were last called
    sqlite_with_rowid=False,
)

# Threads that have held a table or an event.
threads = Table(
    "threads",
    metadata,
    key("scope_id", Whole),
    key("thread_id", Whole),
    required("parent_id", Whole),
    required("is_private", Boolean),
    sqlite_with_rowid=False,
)

# Erasures under way. The process that serves the server carries one out, and deletes its row.
erasures = Table(
    "erasures",
    metadata,
    key("scope_id", Whole),
    key("user_id", Whole),
    required("alias", Whole),
    sqlite_with_rowid=False,
)

# Notes of a process to the others, and to its next self.
notes = Table("notes", metadata, key("key", Text), required("value", Text), sqlite_with_rowid=False)

# A row, with the `cached_*` rows under it, is a cache of one scope's results in one game.
caches = Table(
    "ledgers",
    metadata,
    serial("id"),
    required("scope_id", Whole),
    required("game", Text),
    required("state", Text),  # shown; draft, until it has caught up; or dropped
    optional("method", Text),  # names the way of rating; NULL once a result changed
    required("time_zone", Text),
    required("counted", Whole, default="0"),  # the last finish that it holds
    Index("ledgers_by_guild", "scope_id", "game"),
    sqlite_autoincrement=True,
)


def _in_cache(name: str, *columns: Column[Any]) -> Table:
    cache_id = key("cache_id", Whole, part_of("ledgers.id"))
    return Table(f"ledger_{name}", metadata, cache_id, *columns, sqlite_with_rowid=False)


cached_totals = _in_cache(
    "totals",
    key("period", Text),  # all, or such as 2030-01 or 2030-01-31
    key("company", Text),  # all, or humans: games with other people
    key("user_id", Whole),
    required("games", Whole),
    required("wins", Whole),
    required("places", Whole),  # their sum
    optional("best", Whole),
    required("gain", Whole),  # in rating
)

cached_ratings = _in_cache(
    "ratings",
    key("company", Text),
    key("user_id", Whole),
    required("mu", Double),
    required("sigma", Double),
    required("games", Whole),
)

cached_changes = _in_cache(
    "changes",
    key("game_id", Whole),
    key("user_id", Whole),
    required("rating", Whole),  # after the game
    required("gain", Whole),
    required("games", Whole),  # rated, this one included
)

cached_careers = _in_cache(
    "careers",
    key("user_id", Whole),
    required("career", Text),  # JSON: places, figures and recent ratings
)

cached_rivals = _in_cache(
    "rivals",
    key("user_id", Whole),
    key("rival_id", Whole),
    required("games", Whole),
    required("ahead", Whole),
    required("behind", Whole),
)

daily_deals = Table(
    "daily_deals",
    metadata,
    key("scope_id", Whole),
    key("game", Text),
    key("day", Text),
    required("closes_at", Double),  # fixed when the deal is made, whatever the time zone does
    optional("seed", Text),  # secret; NULL once the day is over
    optional("par", Text),  # JSON: the strongest CPU's result, once it has played
    Index("daily_deals_running", "closes_at", **_where(column("seed").is_not(None))),
    sqlite_with_rowid=False,
)

# Erasing a person must leave these alone, or it would buy a second attempt.
# They hold no user id, and are deleted when their day ends.
daily_attempts = Table(
    "daily_attempts",
    metadata,
    key("scope_id", Whole),
    key("game", Text),
    key("day", Text),
    key("mark", Text),  # a hash of the user id, keyed with the deal's seed
    required("is_spent", Boolean, default="false"),  # false if it was only ever reserved
    ForeignKeyConstraint(
        ["scope_id", "game", "day"], [*daily_deals.primary_key], ondelete="CASCADE"
    ),
    sqlite_with_rowid=False,
)

# The servers that have asked for a morning post.
morning_posts = Table(
    "morning_posts",
    metadata,
    key("scope_id", Whole),
    required("channel_id", Whole),
    required("language", Text),  # of the moderator who asked, for a server that has set none
    required("day", Text),  # the latest whose post has been begun or passed over
    optional("tried_at", Double),  # when it was first sent, until it is known to have arrived
)

# See `Event` and its parts in data/event.py. Its message is kept up as a table's is.
events = Table(
    "events",
    metadata,
    serial("id"),
    *(required(name, Whole) for name in ("scope_id", "channel_id", "user_id")),
    *(required(name, Text) for name in ("name", "game", "language", "pace")),
    optional("best", Whole),
    optional("starts_at", Double),
    required("seed", Text),
    required("since", Double),
    optional("wake_at", Double),
    required("is_open", Boolean),
    required("has_begun", Boolean),
    required("round", Whole),
    required("version", Whole),
    required("shown", Whole, default="0"),
    optional("message_id", Whole),
    optional("refs", Text),
    required("created_at", Double, default="0"),
    required("scoring", Whole, default="1"),
    required("description", Text, default="''"),
    required("rules", Text, default="'{}'"),  # JSON
    required("repeat_days", Whole, default="0"),
    required("time_zone", Text, default="'UTC'"),
    optional("rounds", Whole),
    required("has_final", Boolean, default="false"),
    optional("role_id", Whole),
    optional("next_at", Double),
    optional("called_at", Double),
    optional("notice", Text),
    required("notices", Whole, default="0"),
    required("changes", Text, default="'[]'"),  # JSON
    Index("events_by_guild", "scope_id"),
    sqlite_autoincrement=True,
)

event_entrants = Table(
    "event_entrants",
    metadata,
    key("event_id", Whole, part_of("events.id")),
    key("number", Whole),
    required("scope_id", Whole),
    required("user_id", Whole),  # negative once they have erased their data
    required("name", Text),
    required("is_in", Boolean),
    required("joined_in", Whole),
    optional("wish", Text),
    optional("sat_out_at", Double),
    required("is_checked_in", Boolean, default="true"),
    optional("has_won", Boolean),
    Index("event_entrants_by_player", "user_id"),
    sqlite_with_rowid=False,
)

event_tables = Table(
    "event_tables",
    metadata,
    key("event_id", Whole, part_of("events.id")),
    key("round", Whole),
    key("number", Whole),
    required("is_final", Boolean),
    required("entrants", Text),  # JSON: their numbers
    optional("table_id", Whole),  # and so its game's; set by the commit that opens it
    Index("event_tables_by_table", "table_id"),
    sqlite_with_rowid=False,
)
