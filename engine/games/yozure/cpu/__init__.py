"""How the CPU players play Yozure."""
