"""Reviews of past games, and trying a decision again."""
