"""The built-in games: each one's rules, with its CPU players in `cpu/`."""
