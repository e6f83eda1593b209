"""What all pictures are drawn with. Nothing here knows a game.

A phone shows a picture at about 40% of its size, so no text that matters is under 24 pixels.
"""
