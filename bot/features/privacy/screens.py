"""What is stored about a person, and the way to erase it."""

from typing import NamedTuple

from bot.i18n import Translator
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Button, Divider, Screen, Style


class Host(NamedTuple):
    """The application's owner, and the address of their privacy policy."""

    user_id: int
    username: str
    policy: str | None


def privacy_screen(grace_days: int, host: Host, t: Translator) -> Screen:
    download = Button(t("privacy-button-download"), custom_id("mydata"), Style.BLUE)
    erase = Button(t("privacy-button-erase"), custom_id("erasing"))
    policy = t("privacy-policy", link=host.policy) if host.policy else ""
    profile = f"https://discord.com/users/{host.user_id}"
    report = t("privacy-report", link=profile, username=host.username)
    return Screen([t("privacy", days=grace_days), (download, erase), policy, report])


def confirm_erasure_screen(user_id: int, t: Translator) -> Screen:
    cancel = Button(t("button-cancel"), custom_id("privacy"))
    erase = Button(t("privacy-button-confirm"), custom_id("erase", user_id), Style.RED)
    return Screen([t("privacy-confirm"), (cancel,), Divider(), (erase,)])
