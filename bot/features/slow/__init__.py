"""Keeping up with slow games: the inbox, and being away."""
