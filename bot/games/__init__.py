"""How each game is shown and taught."""
