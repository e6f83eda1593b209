"""Slash commands and the routing of presses. No rules and no SQL."""
