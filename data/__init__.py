"""The SQLite store. All SQL lives here."""

import engine.moved  # noqa: F401
