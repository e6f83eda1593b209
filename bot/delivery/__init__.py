"""Follows the tables, and alone sends and edits their messages."""
