"""How the CPU players play Koira."""
