"""What a message is made of. Nothing here knows Discord, a table or a game."""
