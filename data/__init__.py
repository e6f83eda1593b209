"""The store, on SQLite or PostgreSQL. All SQL lives here."""
