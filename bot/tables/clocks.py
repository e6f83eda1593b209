"""Whose clocks are running. Each shard's stop and start apart from the others'."""

from data.shards import Shards


class Clocks:
    def __init__(self) -> None:
        self.running: set[Shards] = set()
        self.stopped_at: dict[Shards, float] = {}

    def run_in(self, guild_id: int) -> bool:
        return any(shard.has(guild_id) for shard in self.running)

    def stop(self, shards: Shards | None, at: float) -> None:
        for shard in self.running.intersection(shards.each() if shards else self.running):
            self.running.remove(shard)
            self.stopped_at[shard] = at
