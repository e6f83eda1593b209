"""What is stored about a person, and the way to erase it."""

from bot.locales import Words
from bot.scenes.routes import route
from bot.scenes.screen import Button, Divider, Screen, Style


def privacy_screen(grace_days: int, t: Words) -> Screen:
    download = Button(t("privacy-button-download"), route("mydata"), Style.BLUE)
    erase = Button(t("privacy-button-erase"), route("erasing"))
    return Screen([t("privacy", days=grace_days), (download, erase)])


def confirm_erasure_screen(user_id: int, t: Words) -> Screen:
    cancel = Button(t("button-cancel"), route("privacy"))
    erase = Button(t("privacy-button-confirm"), route("erase", user_id), Style.RED)
    return Screen([t("privacy-confirm"), (cancel,), Divider(), (erase,)])
