"""The application: tables, scenes, delivery and the command line."""

import engine.moved  # noqa: F401
