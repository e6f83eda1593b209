"""Leaderboards, statistics, and what a table says of the standings."""
