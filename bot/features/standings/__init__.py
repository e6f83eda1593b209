"""Ratings and totals, derived from the results."""
