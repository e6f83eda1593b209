"""`/preferences` for a player."""

from functools import partial

from msgspec.structs import replace

from bot.app.client import Yozure
from bot.discord.reply import Reply
from bot.features.slow.feature import SlowFeature
from bot.features.slow.screens import away_button
from bot.i18n import LANGUAGES, Translator, language_of, translator
from bot.ui.screen import Screen
from cogs.base import Cog, Param
from data.preferences import Preferences

AUTOMATIC = "auto"
SWITCHES = ("pings", "card_by_card", "dms", "only_card", "card_words")
"""Each is a field of `Preferences`."""


class OwnPreferences(Cog):
    def __init__(self, bot: Yozure, slow: SlowFeature) -> None:
        super().__init__(bot)
        self._slow = slow

    async def cog_load(self) -> None:
        languages = {code: f"language-{code}" for code in (AUTOMATIC, *LANGUAGES)}
        self.command(
            "preferences",
            self.preferences,
            Param("language", "param-own-language", choices=languages),
            *(Param(name, f"param-{name.replace('_', '-')}", bool) for name in SWITCHES),
        )
        self.on_press(dms=partial(self.preferences, dms=True))

    async def preferences(
        self, reply: Reply, language: str | None = None, **switches: bool
    ) -> None:
        def change(chosen: Preferences) -> Preferences:
            if language is not None:
                chosen = replace(chosen, language=None if language == AUTOMATIC else language)
            if switches.get("only_card", chosen.only_card) != chosen.only_card:
                chosen = replace(chosen, changed_at=self.services.clock.now())
            return replace(chosen, **switches)

        is_refused = False
        if switches.get("dms"):
            is_refused = not await self._try_dm(reply)
            switches["dms"] = not is_refused
            if not is_refused:
                switches.setdefault("pings", True)
        chosen = await self._slow.choose(reply.person.id, change)
        t = translator(chosen.language or language_of(reply.interaction.locale.value))
        note = t("preferences-dm-refused") if is_refused else ""
        await reply.private(Screen([note, _text(chosen, t), (away_button(t),)]))

    async def _try_dm(self, reply: Reply) -> bool:
        direct, user_id = self.services.delivery.direct, reply.person.id
        direct.try_again(user_id)
        first = Screen([reply.t("preferences-first-dm")])
        return await direct.send(user_id, str(reply.interaction.id), "first", first) is not None


def _text(chosen: Preferences, t: Translator) -> str:
    return t(
        "preferences",
        language=t(f"language-{chosen.language or AUTOMATIC}"),
        pings=t("on" if chosen.pings else "off"),
        cpus=t("cpus-card-by-card" if chosen.card_by_card else "cpus-together"),
        dms=t("on" if chosen.takes_dms else "off"),
        words=t("on" if chosen.card_words else "off"),
        only=t("preferences-only-card-on") if chosen.only_card else f"**{t('off')}**",
    )


async def setup(bot: Yozure) -> None:
    await bot.add_cog(OwnPreferences(bot, bot.features.slow))
