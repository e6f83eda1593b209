"""The gateway: one session a shard, with a backlog to resume from."""

import asyncio
from collections import deque
from contextlib import contextmanager, suppress

from aiohttp import WSMsgType, web
from msgspec import json

from tests.support.loopback import payloads, world
from tests.support.loopback.world import BOT

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
_BACKLOG = 2000
_INTERVAL = 41.25
_LOGINS, _DAY = 1000, 86400
_GUILD_MESSAGES = 1 << 9


class Connection:
    """A socket that can be written to without awaiting. A number in its outbox closes it."""

    def __init__(self, socket):
        self.socket = socket
        self.opened_at = world.now()
        self.flowing = asyncio.Event()
        self.flowing.set()
        self.session = None
        self.outbox = asyncio.Queue()

    def send(self, op, data=None):
        self.outbox.put_nowait(json.encode({"op": op, "d": data}))

    def close(self, code):
        self.detach()
        self.outbox.put_nowait(code)

    def detach(self):
        if self.session and self.session.connection is self:
            self.session.connection, self.session.ready = None, False

    async def write(self):
        with suppress(ConnectionError):
            while isinstance(item := await self.outbox.get(), bytes):
                await self.flowing.wait()
                await self.socket.send_frame(item, WSMsgType.TEXT)
            await self.socket.close(code=item)


class Session:
    def __init__(self, number, intents):
        self.number = number
        self.intents = intents
        self.connection = None
        self.sequence = 0
        self.backlog = deque(maxlen=_BACKLOG)
        self.ready = False
        self.ready_at = 0

    def dispatch(self, event, data):
        self.sequence += 1
        frame = json.encode({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.backlog.append(frame)
        if self.connection:
            self.connection.outbox.put_nowait(frame)

    def attach(self, connection):
        if self.connection:
            self.connection.close(4000)
        self.connection, connection.session = connection, self

    def ask_if_ready(self):
        """The heartbeat that answers shows that the bot has read everything so far."""
        self.ready_at = self.sequence
        self.connection.send(HEARTBEAT)


class Gateway:
    def __init__(self, token, shards, guilds):
        self.token = token
        self.shards = shards
        self.url = None
        self.identifies = 0
        self.resumes = 0
        self.early_heartbeats = 0
        self.logins_left, self.logins_reset_at = _LOGINS, world.now() + _DAY
        self.stumbles = deque()  # for the next dials: an HTTP status, or a close before HELLO
        self.held_dials = deque()  # for the next dials: an event that each waits for
        self._guilds = guilds
        self._sessions = {}
        self._connections = set()

    def session_start_limit(self):
        if world.now() >= self.logins_reset_at:
            self.logins_left, self.logins_reset_at = _LOGINS, world.now() + _DAY
        return {
            "total": _LOGINS,
            "remaining": self.logins_left,
            "reset_after": int((self.logins_reset_at - world.now()) * 1000),
            "max_concurrency": 1,
        }

    def shard_of(self, guild):
        return (guild.id >> 22) % self.shards if guild.has_bot else 0

    def connected(self, guild):
        session = self._sessions.get(self.shard_of(guild))
        return bool(session and session.connection) and not guild.unavailable

    def is_ready(self, after=0):
        """Whether every shard is ready, on a session newer than the first `after` identifies."""
        sessions = self._sessions.values()
        return sum(each.ready and each.number > after for each in sessions) == self.shards

    def dispatch(self, guild, event, data):
        session = self._sessions.get(self.shard_of(guild))
        if session and (session.intents & _GUILD_MESSAGES or not event.startswith("MESSAGE_")):
            session.dispatch(event, data)

    def drop(self, *, resumable=True, shard=None, code=4000):
        for number, session in list(self._sessions.items()):
            if shard in (None, number):
                if session.connection:
                    session.connection.close(code)
                if not resumable:
                    del self._sessions[number]

    @contextmanager
    def silenced(self, shard=None):
        """The sockets stay open, and all that is sent to the bot arrives only afterwards."""
        sessions = [each for number, each in self._sessions.items() if shard in (None, number)]
        events = [each.connection.flowing for each in sessions if each.connection]
        for event in events:
            event.clear()
        try:
            yield
        finally:
            for event in events:
                event.set()

    def close(self):
        for connection in self._connections:
            connection.close(1001)

    async def serve(self, request):
        if self.held_dials:
            await self.held_dials.popleft().wait()
        stumble = self.stumbles.popleft() if self.stumbles else 0
        if 0 < stumble < 1000:
            return web.Response(status=stumble)
        socket = web.WebSocketResponse(compress=False, timeout=1)
        socket.headers["Date"] = payloads.date()
        try:
            await socket.prepare(request)
        except ConnectionError:
            return web.Response(status=400)
        if stumble:
            await socket.close(code=stumble)
            return socket
        connection = Connection(socket)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send(HELLO, {"heartbeat_interval": int(_INTERVAL * 1000)})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(connection, json.decode(frame.data))
        finally:
            self._connections.discard(connection)
            connection.close(1000)
            await writer
        return socket

    def _receive(self, connection, frame):
        op, data = frame["op"], frame.get("d")
        if op == HEARTBEAT:
            self.early_heartbeats += (world.now() - connection.opened_at) % _INTERVAL > 0.1
            connection.send(ACK)
            session = connection.session
            if session and session.connection is connection and (data or 0) >= session.ready_at:
                session.ready = True
        elif op in (IDENTIFY, RESUME) and data["token"] != self.token:
            connection.close(4004)
        elif op == IDENTIFY:
            self._identify(connection, data)
        elif op == RESUME:
            self._resume(connection, data)

    def _identify(self, connection, data):
        if not self.session_start_limit()["remaining"]:
            self.token = "reset by Discord"
            self.drop(resumable=False, code=4004)
            connection.close(4004)
            return
        self.logins_left -= 1
        shard, shards = data.get("shard", (0, 1))
        if shards != self.shards or not 0 <= shard < shards:
            connection.close(4010)
            return
        self.drop(resumable=False, shard=shard)
        self.identifies += 1
        self._sessions[shard] = session = Session(self.identifies, data["intents"])
        session.attach(connection)
        guilds = [guild for guild in self._guilds.values() if self.shard_of(guild) == shard]
        ready = {
            "v": 10,
            "user": payloads.user(BOT),
            "application": payloads.application(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": str(session.number),
            "resume_gateway_url": self.url,
            "shard": [shard, shards],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if not guild.unavailable:
                session.dispatch("GUILD_CREATE", payloads.guild(guild))
        session.ask_if_ready()

    def _resume(self, connection, data):
        sessions = {str(each.number): each for each in self._sessions.values()}
        session = sessions.get(data["session_id"])
        missed = session.sequence - (data["seq"] or 0) if session else -1
        if missed < 0 or missed > len(session.backlog):
            connection.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.attach(connection)
        for frame in list(session.backlog)[len(session.backlog) - missed :]:
            connection.outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})
        session.ask_if_ready()
