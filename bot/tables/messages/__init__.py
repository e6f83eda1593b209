"""Keeps a table's messages up to date."""
