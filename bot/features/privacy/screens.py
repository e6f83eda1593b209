"""What is stored about a person, and the way to erase it."""

from typing import NamedTuple

from bot.i18n import Words
from bot.ui.custom_ids import route
from bot.ui.screen import Button, Divider, Screen, Style


class Host(NamedTuple):
    """The application's owner, and the address of their privacy policy."""

    user_id: int
    username: str
    policy: str | None


def privacy_screen(grace_days: int, host: Host, t: Words) -> Screen:
    download = Button(t("privacy-button-download"), route("mydata"), Style.BLUE)
    erase = Button(t("privacy-button-erase"), route("erasing"))
    policy = t("privacy-policy", link=host.policy) if host.policy else ""
    profile = f"https://discord.com/users/{host.user_id}"
    report = t("privacy-report", link=profile, username=host.username)
    return Screen([t("privacy", days=grace_days), (download, erase), policy, report])


def confirm_erasure_screen(user_id: int, t: Words) -> Screen:
    cancel = Button(t("button-cancel"), route("privacy"))
    erase = Button(t("privacy-button-confirm"), route("erase", user_id), Style.RED)
    return Screen([t("privacy-confirm"), (cancel,), Divider(), (erase,)])
