"""A server's settings, as a moderator sees them, and a player's preferences."""

from collections.abc import Mapping
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.i18n import Translator
from bot.ui.custom_ids import custom_id
from bot.ui.names import plain
from bot.ui.screen import Block, Button, Divider, Menu, Screen
from data.preferences import Preferences, ServerSettings

MOST_CHANNELS = 25
"""As many as a menu holds."""


def settings_screen(
    server: ServerSettings,
    channel_names: Mapping[int, str],
    now: float,
    t: Translator,
    thread_needs: str,
    morning: tuple[int, int] | None,
    note: str,
) -> Screen:
    language = t(f"language-{server.language}" if server.language else "settings-language-host")
    time = f"{datetime.fromtimestamp(now, ZoneInfo(server.time_zone)):%H:%M}"
    channels = " ".join(f"<#{channel_id}>" for channel_id in server.channels)
    blocks: list[Block] = [
        note,
        Divider() if note else "",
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
            Button(f"#{plain(channel_names.get(channel, ''), 60)}", custom_id("disallow", channel))
            for channel in server.channels
        )
        anywhere = Button(t("settings-button-anywhere"), custom_id("anywhere"))
        blocks += [Menu(t("settings-remove"), entries), (anywhere,)]
    if morning:
        stop = Button(t("settings-button-morning-off"), custom_id("nomorning"))
        blocks += [
            t("settings-morning", channel=f"<#{morning[0]}>", hour=morning[1]),
            (stop,),
        ]
    else:
        blocks.append(t("settings-morning-off"))
    return Screen([*blocks, f"-# {t('settings-how')}"])


def zone_note(dailies_from: float | None, t: Translator) -> str:
    """When a change of time zone takes effect."""
    if dailies_from is None:
        return t("settings-zone-now")
    return t("settings-zone-later", when=f"<t:{int(dailies_from)}:f>")


def preferences_text(chosen: Preferences, t: Translator) -> str:
    return t(
        "preferences",
        language=t(f"language-{chosen.language or 'auto'}"),
        pings=t("on" if chosen.pings else "off"),
        cpus=t("cpus-card-by-card" if chosen.card_by_card else "cpus-together"),
        dms=t("on" if chosen.takes_dms else "off"),
        words=t("on" if chosen.card_words else "off"),
        only=t("preferences-only-card-on") if chosen.only_card else f"**{t('off')}**",
    )
