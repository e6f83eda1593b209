"""One search for all games, and what is built on it."""
