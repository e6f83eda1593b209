"""Whose clocks are running. Each shard's, and each server's, stop apart from the others'."""

from data import scopes
from data.db.shards import Shards


class Clocks:
    def __init__(self) -> None:
        self.running: set[Shards] = set()
        self.stopped_at: dict[Shards, float] = {}
        self.servers_stopped_at: dict[int, float] = {}

    def shard_runs(self, scope_id: int) -> bool:
        return any(shard.has(scope_id) for shard in self.running)

    def run_in(self, scope_id: int) -> bool:
        is_in_outage = scopes.server_of(scope_id) in self.servers_stopped_at
        return not is_in_outage and self.shard_runs(scope_id)

    def stop(self, shards: Shards | None, at: float) -> None:
        for shard in self.running.intersection(shards.each() if shards else self.running):
            self.running.remove(shard)
            self.stopped_at[shard] = at

    def start(self, shard: Shards, downtime: float, now: float) -> None:
        """Its servers have had `downtime` back, and must not get it twice."""
        self.running.add(shard)
        for server_id, since in self.servers_stopped_at.items():
            if shard.has(server_id):
                self.servers_stopped_at[server_id] = min(since + downtime, now)
