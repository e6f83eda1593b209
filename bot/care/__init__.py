"""Looking after servers and people: settings, exports and erasure."""
