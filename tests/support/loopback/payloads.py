"""The world in Discord's JSON."""

from datetime import UTC, datetime
from email.utils import formatdate

from tests.support.loopback import world
from tests.support.loopback.world import APP_PERMISSIONS, BOT, EPOCH_MS

_JOINED = "2020-01-01T00:00:00+00:00"


def date():
    return formatdate(world.now(), usegmt=True)


def user(who):
    return {
        "id": str(who.id),
        "username": who.name,
        "global_name": who.name,
        "discriminator": "0",
        "avatar": None,
        "bot": who.bot,
    }


def member(who):
    return {
        "user": user(who),
        "roles": [],
        "joined_at": _JOINED,
        "flags": 0,
        "permissions": str(who.permissions.value),
    }


def application():
    return {
        "id": str(BOT.id),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(BOT),
        "privacy_policy_url": "https://host.invalid/privacy",
        "verify_key": "",
        "flags": 0,
    }


def channel(where):
    if where.recipient:
        return {"id": str(where.id), "type": where.kind, "recipients": [user(where.recipient)]}
    if not where.guild.id:
        return {"id": str(where.id), "type": where.kind, "name": where.name, "owner_id": "1"}
    common = {
        "id": str(where.id),
        "guild_id": str(where.guild.id),
        "type": where.kind,
        "name": where.name,
    }
    if not where.parent:
        granted = where.app_permissions.value
        ours = {"id": str(BOT.id), "type": 1, "allow": granted, "deny": APP_PERMISSIONS.value}
        voice = {"bitrate": 0, "user_limit": 0}
        return {**common, **voice, "position": 0, "permission_overwrites": [ours]}
    state = {"archived": where.archived, "auto_archive_duration": 60, "archive_timestamp": _JOINED}
    return {
        **common,
        "parent_id": str(where.parent.id),
        "owner_id": str(BOT.id),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": state,
    }


def guild(server):
    seen = [each for each in server.channels.values() if each.has_bot]
    everyone = {"id": str(server.id), "name": "@everyone", "permissions": APP_PERMISSIONS.value}
    return {
        "id": str(server.id),
        "name": server.name,
        "preferred_locale": server.locale,
        "unavailable": False,
        "member_count": 1,
        "members": [member(BOT)],
        "roles": [everyone],
        "channels": [channel(each) for each in seen if not each.parent],
        "threads": [channel(each) for each in seen if each.parent and not each.archived],
    }


def attachment(file):
    url = f"attachment://{file.name}"
    return {
        "id": str(file.id),
        "filename": file.name,
        "size": file.size,
        "url": url,
        "proxy_url": url,
    }


def message(version):
    created = datetime.fromtimestamp(((version.id >> 22) + EPOCH_MS) / 1000, UTC)
    return {
        "id": str(version.id),
        "channel_id": str(version.channel.id),
        **({"guild_id": str(version.channel.guild.id)} if version.channel.guild.id else {}),
        "type": 0,
        "author": user(version.author),
        # Without the message content intent, a bot reads only its own words.
        "content": version.content if version.author is BOT else "",
        "components": version.components,
        "attachments": [attachment(file) for file in version.attachments],
        "flags": version.flags,
        "timestamp": created.isoformat(),
        "edited_timestamp": None,
        "embeds": [],
        "mentions": [user(BOT)] if BOT.id in version.pings else [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def interaction(token, data):
    server, who = token.channel.guild, token.user
    in_server = {
        "guild_id": str(server.id),
        "guild": {"id": str(server.id), "locale": server.locale, "features": []},
        "guild_locale": server.locale,
        "member": member(who),
    }
    owners = {"1": str(who.id)} if token.channel.has_tokens_only else {"0": str(server.id)}
    return {
        "id": str(token.id),
        "application_id": str(BOT.id),
        "type": 3 if token.pressed else 2,
        "token": token.secret,
        "version": 1,
        "data": data,
        **(in_server if server.id else {"user": user(who)}),
        "channel_id": str(token.channel.id),
        "channel": channel(token.channel),
        "locale": token.user.locale,
        "app_permissions": str(token.channel.app_permissions.value),
        "attachment_size_limit": 10 << 20,
        "authorizing_integration_owners": owners,
        "context": token.channel.context,
        "entitlements": [],
    }
