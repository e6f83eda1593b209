"""The REST routes, and the way of a request: faults, authorisation, limits, effect."""

import asyncio
import re
from functools import partial
from typing import NamedTuple

from aiohttp import web
from msgspec import json

from tests.support.loopback import payloads, world
from tests.support.loopback.errors import ApiError, Violation, require, too_many_requests
from tests.support.loopback.faults import Fault
from tests.support.loopback.limits import RateLimiter
from tests.support.loopback.world import BOT

_UPLOAD = re.compile(rb'name="files\[(\d+)\]"; filename="([^"]*)"')
_NO_FAULT = Fault()
_AN_HOUR = 3_600_000 << 22  # between two ids


class Call(NamedTuple):
    method: str
    path: dict
    query: dict
    body: dict
    uploads: dict


class Rest:
    def __init__(self, server):
        self._server = server
        self._limiter = RateLimiter(server.limits)

    def routes(self):
        channel, webhook = "/channels/{channel:\\d+}/messages", "/webhooks/{app}/{token}"
        table = [
            ("callback", "POST", "/interactions/{id}/{token}/callback", self._callback),
            ("token", "POST", webhook, self._follow_up),
            ("token", "GET PATCH DELETE", webhook + "/messages/{message}", self._token_message),
            ("channel", "POST", channel, self._send),
            ("channel", "GET PATCH DELETE", channel + "/{message:\\d+}", self._channel_message),
            ("channel", "POST", "/channels/{channel:\\d+}/threads", self._start_thread),
            ("channel", "POST", "/users/@me/channels", self._open_dm),
            ("member", "GET", "/guilds/{guild}/members/{user}", self._member),
            ("login", "GET", "/users/@me", lambda _: payloads.user(BOT)),
            ("login", "GET", "/users/@me/guilds", self._guilds),
            ("application", "GET", "/oauth2/applications/@me", self._application),
            ("application", "GET", "/applications/@me", self._application),
            ("gateway", "GET", "/gateway/bot", self._gateway),
            ("commands", "GET PUT", "/applications/{app}/commands", self._commands),
            ("emoji", "GET POST", "/applications/{app}/emojis", self._emoji),
            ("emoji", "DELETE", "/applications/{app}/emojis/{emoji}", self._emoji),
        ]
        for route, methods, path, effect in table:
            for method in methods.split():
                yield web.route(method, "/api/v10" + path, partial(self._serve, route, effect))

    @web.middleware
    async def unknown_routes(self, request, handler):
        if request.match_info.http_exception:
            self._server.violations.append(f"{request.method} {request.path}: not modelled")
        return await handler(request)

    async def _serve(self, route, effect, request):
        server = self._server
        try:
            raw = await request.read()
        except ConnectionError:
            return web.Response(status=400)
        channel, user = self._origin(request)
        fault = server.faults.draw(request.method, route, channel, user) or _NO_FAULT
        travel = server.faults.latency / 2
        await _pause(travel + (0 if fault.after else fault.delay))
        if fault.held_until:
            await fault.held_until.wait()
        error = fault.error()
        if fault.after or not error:
            status, body, headers = self._perform(route, effect, request, raw)
        if error:
            status, body, headers = error.status, error.body, error.headers
        server.requests[request.method, route, status] += 1
        if channel:
            channel.requests[request.method, route] += 1
        await _pause(travel + (fault.delay if fault.after else 0))
        if fault.is_ban:
            return web.Response(status=status, text=body, headers=headers)
        headers = {**headers, "Via": "1.1 google", "Date": payloads.date()}
        if body is None:
            return web.Response(status=status, headers=headers)
        headers["Content-Type"] = "application/json"
        return web.Response(status=status, body=json.encode(body), headers=headers)

    def _perform(self, route, effect, request, raw):
        headers = {}
        try:
            headers = self._admit(route, request)
            body, uploads = _parse(request.headers.get("Content-Type", ""), raw)
            result = effect(Call(request.method, request.match_info, request.query, body, uploads))
        except ApiError as error:
            if isinstance(error, Violation):
                self._server.violations.append(f"{request.method} {route}: {error}")
            return error.status, error.body, headers | error.headers
        except Exception as error:
            # The bot would retry a 500 in silence, so a request we cannot read must be heard of.
            self._server.violations.append(f"{request.method} {route}: unreadable: {error!r}")
            return 400, ApiError(50035).body, headers
        return 204 if result is None else 200, result, headers

    def _admit(self, route, request):
        if route == "callback":
            return {}
        if route == "token":
            return self._limiter.spend("token", request.match_info["token"])
        if request.headers.get("Authorization") != f"Bot {self._server.token}":
            raise ApiError(0, 401, "401: Unauthorized")
        self._limiter.spend_overall()
        if request.path.endswith("/threads") and (channel := self._origin(request)[0]):
            return self._limiter.spend("threads", channel.guild.id)
        if route == "channel" and "channel" in request.match_info:
            return self._limiter.spend(f"channel-{request.method}", request.match_info["channel"])
        return {}

    def _origin(self, request):
        if "channel" in request.match_info:
            return self._server.channels.get(int(request.match_info["channel"])), None
        token = self._server.interactions.tokens.get(request.match_info.get("token"))
        return (token.channel, token.user) if token else (None, None)

    def _member(self, call):
        user = self._server.users[int(call.path["user"])]
        if user.member_refusal:
            raise ApiError(user.member_refusal)
        return payloads.member(user)

    def _application(self, _):
        installs = {"0": {}, **({"1": {}} if self._server.commands.user_installs else {})}
        return {"integration_types_config": installs} | payloads.application()

    def _gateway(self, _):
        gateway = self._server.gateway
        starts = gateway.session_start_limit()
        return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": starts}

    def _guilds(self, call):
        later = sorted(
            each for each in self._server.guilds if each > int(call.query.get("after", 0))
        )
        page = later[: int(call.query.get("limit", 200))]
        return [{"id": str(each), "name": self._server.guilds[each].name} for each in page]

    def _commands(self, call):
        if call.method == "PUT":
            return self._server.commands.overwrite(call.body)
        localised = call.query.get("with_localizations", "").lower() in ("1", "true")
        return self._server.commands.listing(localised=localised)

    def _emoji(self, call):
        emoji = self._server.emoji
        if call.method == "DELETE":
            return emoji.delete(int(call.path["emoji"]))
        return emoji.create(call.body) if call.method == "POST" else emoji.listing()

    def _callback(self, call):
        result = self._server.interactions.respond(call.path["token"], call.body, call.uploads)
        return result if call.query.get("with_response", "").lower() in ("1", "true") else None

    def _follow_up(self, call):
        interactions = self._server.interactions
        return payloads.message(interactions.follow_up(call.path["token"], call.body, call.uploads))

    def _token_message(self, call):
        interactions = self._server.interactions
        secret, which = call.path["token"], call.path["message"]
        if call.method == "PATCH":
            return payloads.message(interactions.edit(secret, which, call.body, call.uploads))
        return self._get_or_delete(call, interactions.post(secret, which))

    def _send(self, call):
        channel = self._open_channel(call)
        if channel.recipient and channel.recipient.dm_refusal:
            raise ApiError(channel.recipient.dm_refusal)
        granted = channel.app_permissions
        may_send = granted.send_messages_in_threads if channel.parent else granted.send_messages
        if not (may_send or channel.recipient):
            raise ApiError(50013)
        require(channel.kind != world.FORUM, "a forum takes only posts")
        channel.archived = False
        return payloads.message(self._server.messages.send(channel, call.body, call.uploads))

    def _open_dm(self, call):
        """It opens even where nothing can be sent."""
        user = self._server.users[int(call.body["recipient_id"])]
        if user.dm_refusal == 40003:
            raise ApiError(user.dm_refusal)
        return payloads.channel(self._server.dm(user))

    def _start_thread(self, call):
        channel = self._open_channel(call)
        if not channel.app_permissions.create_public_threads:
            raise ApiError(50013)
        require(1 <= len(call.body["name"]) <= 100, "a thread's name has 1 to 100 characters")
        return payloads.channel(self._server.add_thread(channel, call.body["name"]))

    def _channel_message(self, call):
        channel = self._open_channel(call)
        post = channel.posts.get(int(call.path["message"]))
        if post and post.message.author is not BOT and call.method != "GET":
            if call.method == "PATCH":
                raise ApiError(50005, 403, "Cannot edit a message authored by another user")
            raise ApiError(50013)
        if call.method == "PATCH":
            require("allowed_mentions" in call.body, "an edit that allows every mention")
            if channel.archived:
                raise ApiError(50083)
            if post and world.snowflake() - post.message.id > _AN_HOUR:
                raise too_many_requests(3600, code=30046)
            return payloads.message(self._server.messages.edit(post, call.body, call.uploads))
        return self._get_or_delete(call, post)

    def _get_or_delete(self, call, post):
        if call.method == "GET":
            return payloads.message(self._server.messages.get(post))
        return self._server.messages.delete(post)

    def _open_channel(self, call):
        channel = self._server.channels.get(int(call.path["channel"]))
        if channel is None:
            raise ApiError(10003)
        if channel.recipient:
            return channel
        if channel.guild.id not in self._server.guilds or not channel.app_permissions.view_channel:
            raise ApiError(50001)
        is_shut_out = channel.kind == world.VOICE and not channel.app_permissions.connect
        if is_shut_out or not channel.has_bot:
            raise ApiError(50001)
        if channel.guild.unavailable:
            raise ApiError(0, 503, "Service Unavailable")
        if call.uploads and not channel.app_permissions.attach_files:
            raise ApiError(50013)
        return channel


async def _pause(seconds):
    if seconds:
        await asyncio.sleep(seconds)


def _parse(content_type, raw):
    """The JSON, and each upload's name and size. One split is far cheaper than a stream reader."""
    if not content_type.startswith("multipart/"):
        return (json.decode(raw) if raw else {}), {}
    boundary = content_type.partition("boundary=")[2].strip('"').encode()
    body, uploads = {}, {}
    for part in raw.split(b"--" + boundary)[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        if upload := _UPLOAD.search(head):
            uploads[int(upload[1])] = upload[2].decode(), len(content) - len(b"\r\n")
        else:
            body = json.decode(content)
    return body, uploads
