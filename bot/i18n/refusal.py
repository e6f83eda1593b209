"""Saying no to a player."""


class Refusal(Exception):
    """Nothing was changed. `key` and `arguments` make the message that explains why."""

    def __init__(self, key: str, **arguments: str | int) -> None:
        super().__init__(key)
        self.key, self.arguments = key, arguments
