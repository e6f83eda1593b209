"""Looking back: replays, reviews, and the daily deal whose games open when its day ends."""
