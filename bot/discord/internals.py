"""Every use of what discord.py does not document. A contract test holds each one."""

import asyncio
from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

import aiohttp
import discord
from discord.ext import commands
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.http import HTTPClient, Route
from discord.webhook.async_ import async_context
from yarl import URL

_LISTENER_TASKS = ("discord.py: on_", "CommandTree-invoker")
_POLL_SECONDS = 0.05
_EPHEMERAL = discord.MessageFlags(ephemeral=True).value
_COMPONENTS_V2 = discord.MessageFlags(components_v2=True).value


class FinishedView(discord.ui.LayoutView):
    """discord.py never stores it, times it out or routes a press to it, so it needs no set-up."""

    timeout = None

    def __init__(self) -> None:
        self._children = []

    def is_finished(self) -> bool:
        return True

    def is_dispatchable(self) -> bool:
        return False


class ShardedBot(commands.AutoShardedBot):
    """discord.py's, with its faults in reconnecting mended."""

    def __init__(self, gateway_url: str | None, **options: Any) -> None:
        super().__init__(**options)
        self._gateway_url = gateway_url
        # Discord echoes each of our edits, and nothing here listens for those.
        self._connection.parsers["MESSAGE_UPDATE"] = lambda _: None
        self._connection.parsers["INTERACTION_CREATE"] = self._parse_interaction
        self._last_session: dict[int, list[discord.Guild]] = {}

    def _parse_interaction(self, data: Any) -> None:
        """Nothing reads the cards of a hand that was pressed."""
        if (message := data.get("message")) and message.get("flags", 0) & _EPHEMERAL:
            data = data | {"message": message | {"components": []}}
        self._connection.parse_interaction_create(data)

    async def find_gateway(self) -> str:
        raise NotImplementedError

    def shard_launched(self, shard_id: int) -> None:
        raise NotImplementedError

    async def launch_shards(self) -> None:
        # Given a shard count, discord.py would not ask where the gateway is.
        DiscordWebSocket.DEFAULT_GATEWAY = URL(await self.find_gateway())
        await super().launch_shards()

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        # A shard that starts afresh dials the default, whatever it was launched with.
        gateway = DiscordWebSocket.DEFAULT_GATEWAY = URL(self._gateway_url or gateway)
        await super().launch_shard(gateway, shard_id, initial=initial)
        # Or a close before HELLO would end the client, if it followed another failure.
        self.shards[shard_id]._parent._handled_exceptions += (ReconnectWebSocket,)
        self.shard_launched(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._last_session[shard_id] = [each for each in self.guilds if each.shard_id == shard_id]

    async def on_shard_connect(self, shard_id: int) -> None:
        """discord.py replaces each server that a new session lists, and keeps those that left."""
        for guild in self._last_session.pop(shard_id, ()):
            if self.get_guild(guild.id) is guild:
                self._connection.parse_guild_delete({"id": guild.id})


def cancel_listeners() -> list[asyncio.Task[Any]]:
    """Returns those that have yet to end. None is cancelled twice, so each can tidy up."""
    tasks = [task for task in asyncio.all_tasks() if task.get_name().startswith(_LISTENER_TASKS)]
    for task in tasks:
        if not task.cancelling():
            task.cancel()
    return tasks


async def heartbeat(client: discord.AutoShardedClient, shard_id: int) -> None:
    """Returns when the gateway answers. discord.py itself asks only every 41 s."""
    socket = client._get_websocket(shard_id=shard_id)
    if (keep_alive := socket._keep_alive) is None:
        raise ConnectionError
    answered = keep_alive._last_recv
    await socket.send_heartbeat(keep_alive.beat())
    while keep_alive._last_recv == answered:  # noqa: ASYNC110
        await asyncio.sleep(_POLL_SECONDS)


async def request(client: discord.Client, method: str, path: str, **options: Any) -> Any:
    return await client.http.request(Route(method, path), **options)


async def look_up_member(client: discord.Client, guild_id: int, user_id: int) -> None:
    """Fails as `fetch_member` does, but needs no `Guild`, which may be another process's."""
    await client.http.get_member(guild_id, user_id)


def webhook_of(client: discord.Client, token: str) -> discord.Webhook:
    """An interaction's `followup`, from no more than its token."""
    data: Any = {"id": client.application_id, "type": 3, "token": token}
    return discord.Webhook.from_state(data, client._connection)


async def edit_original(
    client: discord.Client,
    token: str,
    view: discord.ui.LayoutView,
    attachments: Sequence[discord.File] | None = None,
) -> None:
    """`edit_original_response`, without building a message and all its components from the echo."""
    path = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
    route = Route("PATCH", path, webhook_id=client.application_id, webhook_token=token)
    await _send(client, route, _edit(view, attachments), attachments or ())


async def edit_pressed(
    interaction: discord.Interaction,
    view: discord.ui.LayoutView,
    attachments: Sequence[discord.File],
) -> None:
    """`response.edit_message`, without asking for an echo."""
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    kind = discord.InteractionResponseType.message_update
    payload = {"type": kind.value, "data": _edit(view, attachments)}
    await _send(interaction.client, route, payload, attachments)
    interaction.response._response_type = kind


def unlink_response(interaction: discord.Interaction) -> None:
    """Once it is given. The two refer to each other, and a collection stalls every press."""
    interaction.response._parent = None  # type: ignore[assignment]


def _edit(view: discord.ui.LayoutView, files: Sequence[discord.File] | None) -> dict[str, Any]:
    edit = {
        "components": view.to_components(),  # type: ignore[no-untyped-call]
        "flags": _COMPONENTS_V2,
        "allowed_mentions": {"parse": []},
    }
    if files is not None:
        edit["attachments"] = [file.to_dict(index) for index, file in enumerate(files)]
    return edit


async def _send(
    client: discord.Client, route: Route, payload: dict[str, Any], files: Sequence[discord.File]
) -> None:
    parts: list[dict[str, Any]] = [
        {"name": f"files[{index}]", "value": file.fp, "filename": file.filename}
        | {"content_type": "application/octet-stream"}
        for index, file in enumerate(files)
    ]
    if parts:
        parts.insert(0, {"name": "payload_json", "value": discord.utils._to_json(payload)})
    http: Any = client.http
    await async_context.get().request(
        route,
        http._HTTPClient__session,
        payload=None if parts else payload,
        multipart=parts,
        files=files,
        proxy=http.proxy,
        proxy_auth=http.proxy_auth,
    )


async def gateway_of(client: discord.Client) -> tuple[int, str, Any]:
    """The advised number of shards, the gateway's address, and the limits on logins."""
    return await client.http.get_bot_gateway()


async def dial(client: discord.Client, address: str) -> aiohttp.ClientWebSocketResponse:
    return await client.http.ws_connect(address)


def api_url() -> str:
    return Route.BASE


def redirect(
    client: discord.Client,
    api: str,
    gateway: str | None,
    proxy_to: Callable[[str], str | None],
) -> None:
    Route.BASE, client.http.proxy = api, proxy_to(api)

    async def ws_connect(url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
        # Discord names a host of its own to resume at, so every dial has to be turned.
        if gateway:
            url = str(URL(gateway).update_query(URL(url).query))
        # discord.py has one proxy for everything, but NO_PROXY may name only one of the hosts.
        dialler = copy(client.http)
        dialler.proxy = proxy_to(url)
        return await HTTPClient.ws_connect(dialler, url, compress=compress)

    client.http.ws_connect = ws_connect  # type: ignore[method-assign]
