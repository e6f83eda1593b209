"""Each scope belongs to one shard, and the host gives each shard to one process."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, true

from data import scopes


class Shards(NamedTuple):
    """Some of the `total` shards."""

    total: int = 1
    ids: tuple[int, ...] = (0,)

    def __str__(self) -> str:
        return f"{', '.join(map(str, self.ids))} of {self.total}"

    @property
    def share(self) -> float:
        return len(self.ids) / self.total

    def each(self) -> list["Shards"]:
        return [Shards(self.total, (shard,)) for shard in self.ids]

    def has(self, scope_id: int) -> bool:
        return scopes.shard_of(scope_id, self.total) in self.ids

    def having(self, scope_id: ColumnElement[int]) -> ColumnElement[bool]:
        """`has`, in SQL."""
        return (
            true() if self.share == 1 else scopes.shard_in_sql(scope_id, self.total).in_(self.ids)
        )


EVERY_SERVER = Shards()
