"""Game nights and leagues: who is in, who sits where, and who leads. It knows no Discord."""
