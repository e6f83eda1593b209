"""What a room was sent beside its tables."""


def pings(room):
    """All but the news of a slow game's end, which alone has no button."""
    return [sent for sent, seen in room.posts.values() if sent.buttons and not seen.is_board]
