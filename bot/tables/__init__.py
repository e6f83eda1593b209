"""Lobbies, seats, turns, clocks and recovery. Nothing here knows Discord, or any one game."""
