"""How the CPU players play Tokyo Line."""
