"""Where the messages of each table or event are, for a later process to edit or clear away."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct, field
from sqlalchemy import Table, bindparam, select

from data.archive import as_json
from data.db.database import Database
from data.db.sql import named
from data.schema import tables


class DirectPing(Struct, frozen=True):
    occasion: str
    seat: int
    channel_id: int = 0
    message_id: int = 0


class SentNotice(Struct):
    """A ping that stands beside the turn's, such as the call to a lobby."""

    message_id: int | None = None
    news_at: float = 0.0
    """When what it tells of happened."""
    sent_at: float = 0.0
    people: int = 0
    """How many were seated."""


class HeldToken(Struct, frozen=True):
    """An interaction's, where nothing else can change a message."""

    secret: str
    expires: float
    is_original: bool = False
    """Whether the message is the interaction's own, and no follow-up."""

    def __repr__(self) -> str:
        return "<a token>"


class MessageRefs(Struct):
    message_id: int | None = None
    posted_at: float = 0.0
    is_moving: bool = False
    """Whether a message to replace this one may already have been posted."""
    ping_id: int | None = None
    """Where earlier releases stored a table's ping."""
    pinged_turn: int | None = None
    pinged_seats: list[int] = []
    pending_deletes: list[int] = field(name="litter", default_factory=list)
    """Our messages that are to be deleted."""
    ping_ids: list[int] = []
    """A ping can take several messages. 0 stands for one that was deleted."""
    unconfirmed: str | None = None
    """The occasion of a ping that may have been posted, though we have not heard its id."""
    dms: list[DirectPing] = []
    told: list[str] = []
    """The occasions of news that has reached all whom it concerns."""
    notices: dict[str, SentNotice] = {}
    """By kind, the last of each."""

    @property
    def in_use(self) -> set[int | None]:
        notices = (notice.message_id for notice in self.notices.values())
        return {self.message_id, *self.ping_ids, *notices}

    tokens: dict[int, HeldToken] = {}
    """In a chat: by message."""

    def __post_init__(self) -> None:
        if self.ping_id:
            self.ping_ids, self.ping_id = [self.ping_id], None


class MessageRefStore:
    def __init__(self, database: Database, of: Table = tables) -> None:
        self._database, this = database, of.c.id == bindparam("table_id")
        self._load = select(of.c.refs, of.c.shown).where(this)
        self._save = of.update().where(this).values(named(("message_id", "refs")))
        self._mark_shown = of.update().where(this).values(shown=bindparam("shown"))
        self._shown_in = select(of.c.id).where(
            of.c.message_id == bindparam("message"), of.c.is_open
        )

    async def load(self, table_id: int) -> tuple[MessageRefs, int]:
        """Where its messages are, and the last version known to have been delivered."""
        row = await self._database.quick.one(self._load, {"table_id": table_id})
        text, shown = row or (None, 0)
        try:
            return msgspec.json.decode(text or "{}", type=MessageRefs), shown
        except msgspec.MsgspecError:
            return MessageRefs(), 0

    async def save(self, table_id: int, refs: MessageRefs) -> None:
        where = {"message_id": refs.message_id, "refs": as_json(refs)}
        await self._database.write(self._save, {"table_id": table_id, **where})

    async def mark_shown(self, versions: Mapping[int, int]) -> None:
        rows = [{"table_id": table_id, "shown": version} for table_id, version in versions.items()]
        async with self._database.transaction() as connection:
            await connection.run_many(self._mark_shown, rows)

    async def table_shown_in(self, message_id: int) -> int | None:
        return await self._database.quick.one_as(int, self._shown_in, {"message": message_id})
