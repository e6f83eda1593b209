"""Talking to Discord: replies, writers, limits and emoji."""
