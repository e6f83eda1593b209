"""Watching a public table, and opening the hands of its deals that are over."""
