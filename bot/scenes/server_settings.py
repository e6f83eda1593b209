"""A server's settings, as a moderator sees them."""

from collections.abc import Mapping
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.locales import Words
from bot.scenes.names import plain
from bot.scenes.routes import route
from bot.scenes.screen import Block, Button, Menu, Screen
from data.preferences import ServerSettings

MOST_CHANNELS = 25
"""As many as a menu holds."""


def settings_screen(
    server: ServerSettings,
    channel_names: Mapping[int, str],
    now: float,
    t: Words,
    thread_needs: str = "",
) -> Screen:
    language = t(f"language-{server.language}" if server.language else "settings-language-host")
    time = f"{datetime.fromtimestamp(now, ZoneInfo(server.time_zone)):%H:%M}"
    channels = " ".join(f"<#{channel_id}>" for channel_id in server.channels)
    blocks: list[Block] = [
        f"### {t('settings-heading')}",
        t("settings-language", language=language),
        t("settings-time-zone", zone=server.time_zone.replace("_", " "), time=time),
        t("settings-channels", channels=channels) if channels else t("settings-anywhere"),
        t("settings-threads", state=t("on" if server.threads else "off")),
        t("settings-threads-missing", names=thread_needs)
        if server.threads and thread_needs
        else "",
    ]
    if server.channels:
        entries = tuple(
            Button(f"#{plain(channel_names.get(channel, ''), 60)}", route("disallow", channel))
            for channel in server.channels
        )
        anywhere = Button(t("settings-button-anywhere"), route("anywhere"))
        blocks += [Menu(t("settings-remove"), entries), (anywhere,)]
    return Screen([*blocks, f"-# {t('settings-how')}"])
