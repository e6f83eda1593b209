"""`/preferences`: a player's language, their pings, and the pace of their solo games."""

from msgspec.structs import replace

from bot.app.client import Yozure
from bot.discord.reply import Reply
from bot.i18n import LANGUAGES, language_of, translator
from bot.ui.screen import Screen
from cogs.base import Cog, Param

AUTOMATIC = "auto"


class Preferences(Cog):
    async def cog_load(self) -> None:
        languages = {code: f"language-{code}" for code in (AUTOMATIC, *LANGUAGES)}
        self.command(
            "preferences",
            self.preferences,
            Param("language", "param-own-language", choices=languages),
            Param("pings", "param-pings", bool),
            Param("card_by_card", "param-card-by-card", bool),
            in_dms=True,
        )

    async def preferences(
        self,
        reply: Reply,
        language: str | None = None,
        pings: bool | None = None,
        card_by_card: bool | None = None,
    ) -> None:
        store = self.services.preferences
        before = chosen = await store.of_player(reply.person.id)
        if language is not None:
            chosen = replace(chosen, language=None if language == AUTOMATIC else language)
        if pings is not None:
            chosen = replace(chosen, pings=pings)
        if card_by_card is not None:
            chosen = replace(chosen, card_by_card=card_by_card)
        if chosen != before:
            await store.set_player(reply.person.id, chosen)
        t = translator(chosen.language or language_of(reply.interaction.locale.value))
        shown = t(f"language-{chosen.language or AUTOMATIC}")
        cpus = t("cpus-card-by-card" if chosen.card_by_card else "cpus-together")
        text = t("preferences", language=shown, pings=t("on" if chosen.pings else "off"), cpus=cpus)
        await reply.private(Screen([text]))


async def setup(bot: Yozure) -> None:
    await bot.add_cog(Preferences(bot))
