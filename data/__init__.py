"""The store, on SQLite or PostgreSQL. All SQL lives here."""

import engine.moved  # noqa: F401
