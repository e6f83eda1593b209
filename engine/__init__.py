"""Rules and CPU players. Pure: no clock, I/O or display text."""

import engine.moved  # noqa: F401
