"""`/preferences` for a player."""

from functools import partial

from msgspec.structs import replace

from bot.discord.direct import DirectMessages
from bot.discord.reply import Reply
from bot.features.settings.screens import preferences_text
from bot.features.slow.feature import SlowFeature
from bot.features.slow.screens import away_button
from bot.i18n import language_of, translator
from bot.i18n.sources import LANGUAGES
from bot.runtime.clock import Clock
from bot.ui.screen import Screen
from cogs.base import Buttons, Cog, Command, Declarations, Param
from data.preferences import Preferences

AUTOMATIC = "auto"
SWITCHES = ("pings", "card_by_card", "dms", "only_card", "card_words")
"""Each is a field of `Preferences`."""


class OwnPreferences(Cog):
    slow: SlowFeature
    direct: DirectMessages
    clock: Clock

    def declare(self) -> Declarations:
        languages = {code: f"language-{code}" for code in (AUTOMATIC, *LANGUAGES)}
        language = Param("language", "param-own-language", choices=languages)
        switches = (Param(name, f"param-{name.replace('_', '-')}", bool) for name in SWITCHES)
        yield Command("preferences", self.preferences, [language, *switches])
        yield Buttons(dms=partial(self.preferences, dms=True))

    async def preferences(
        self, reply: Reply, language: str | None = None, **switches: bool
    ) -> None:
        def change(chosen: Preferences) -> Preferences:
            if language is not None:
                chosen = replace(chosen, language=None if language == AUTOMATIC else language)
            if switches.get("only_card", chosen.only_card) != chosen.only_card:
                chosen = replace(chosen, changed_at=self.clock.now())
            return replace(chosen, **switches)

        is_refused = False
        if switches.get("dms"):
            is_refused = not await self._try_dm(reply)
            switches["dms"] = not is_refused
            if not is_refused:
                switches.setdefault("pings", True)
        chosen = await self.slow.choose(reply.person.id, change)
        t = translator(chosen.language or language_of(reply.interaction.locale.value))
        note = t("preferences-dm-refused") if is_refused else ""
        await reply.private(Screen([note, preferences_text(chosen, t), (away_button(t),)]))

    async def _try_dm(self, reply: Reply) -> bool:
        user_id, first = reply.person.id, Screen([reply.t("preferences-first-dm")])
        self.direct.try_again(user_id)
        return bool(await self.direct.send(user_id, str(reply.interaction.id), "first", first))
