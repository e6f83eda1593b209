"""What a room was sent beside its tables."""


def pings(room):
    return [message for message, seen in room.posts.values() if not seen.is_board]
