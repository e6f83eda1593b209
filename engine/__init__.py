"""Rules and CPU players. Pure: no clock, I/O or display text."""
